"""Who in this process hears which log."""

import logging

from reverie.store.interface import Heard, Listener

logger = logging.getLogger(__name__)


class Listeners:
    def __init__(self) -> None:
        # Tuples, so that a listener may come or go while a record is being told.
        self._by_log: dict[str, tuple[Listener, ...]] = {}

    def __contains__(self, log: str) -> bool:
        return log in self._by_log

    def add(self, log: str, listener: Listener) -> None:
        present = self._by_log.get(log, ())
        if listener not in present:
            self._by_log[log] = (*present, listener)

    def remove(self, log: str, listener: Listener) -> None:
        if others := tuple(each for each in self._by_log.get(log, ()) if each != listener):
            self._by_log[log] = others
        else:
            self._by_log.pop(log, None)

    def tell(self, log: str, heard: Heard) -> None:
        for listener in self._by_log.get(log, ()):
            try:
                listener(heard)
            except Exception:
                # One room's bug would otherwise cut off every room told after it.
                logger.exception("A listener of log %s failed", log)
