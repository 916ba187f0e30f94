"""Has jobs done away from the event loop: a week's words on a thread, anything more in a process.

A thread cannot be stopped and fights the loop for the interpreter; and a spreadsheet can make its reader
run out of memory, which would take every game with it.
"""

import asyncio
import logging
import sys
from contextlib import suppress

import msgspec

from reverie.decks import jobs
from reverie.decks.jobs import Bind, Job, Look, Outcome, Read
from reverie.decks.own import OwnDeck
from reverie.decks.reading.file import is_workbook
from reverie.refusal import Refusal
from reverie_protocol.decks import Draft, Preview

logger = logging.getLogger(__name__)

SMALL_CHARACTERS = 2500
MAX_PROCESSES, MAX_WAITING = 2, 32
TIMEOUT_S = 30.0


class Workshop:
    def __init__(self) -> None:
        self._thread = asyncio.Semaphore(1)
        self._processes = asyncio.Semaphore(MAX_PROCESSES)
        self._waiting = 0

    async def preview(self, job: Read | Look) -> Preview:
        preview = (await self._run(job)).preview
        assert preview is not None
        return preview

    async def bind(self, draft: Draft) -> OwnDeck:
        deck = (await self._run(Bind(draft))).deck
        assert deck is not None
        return deck

    async def _run(self, job: Job) -> Outcome:
        if _is_small(job):
            async with self._thread:
                outcome = await asyncio.to_thread(jobs.perform, job)
        elif self._waiting >= MAX_WAITING:
            raise Refusal("busy", "Too many decks are being read just now. Try again in a moment.")
        else:
            self._waiting += 1
            try:
                async with self._processes:
                    outcome = await _in_a_process(job)
            finally:
                self._waiting -= 1
        if outcome.refusal:
            raise Refusal(*outcome.refusal)
        return outcome


def _is_small(job: Job) -> bool:
    if isinstance(job, Read):
        return len(job.data) <= SMALL_CHARACTERS and not is_workbook(job.data)
    draft = job.draft
    texts = [draft.title, *draft.words.values()]
    for card in draft.cards[:SMALL_CHARACTERS]:
        texts += (card.label, card.translation, card.sound, card.emoji, *card.names[:SMALL_CHARACTERS])
        if len(texts) > SMALL_CHARACTERS:
            return False
    return sum(map(len, texts)) <= SMALL_CHARACTERS


async def _in_a_process(job: Job) -> Outcome:
    pipe = asyncio.subprocess.PIPE
    try:
        # -P: a file in the working folder must not stand in for a module.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", jobs.__name__, stdin=pipe, stdout=pipe, stderr=pipe
        )
    except OSError as error:
        logger.warning("A deck could not be read: %s", error)
        raise Refusal("busy", "The server has no room to read a deck just now.") from None
    try:
        async with asyncio.timeout(TIMEOUT_S):
            output, complaint = await process.communicate(msgspec.msgpack.encode(job))
    except TimeoutError:
        raise _too_heavy() from None
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
    if not process.returncode:
        return msgspec.msgpack.decode(output, type=Outcome)
    if b"MemoryError" in complaint or b"memory allocation" in complaint:
        raise _too_heavy()
    logger.info(
        "The deck worker ended with %s: %s", process.returncode, complaint[-2000:].decode(errors="replace")
    )
    raise Refusal("unreadable_deck", "This file is damaged. Save it again as xlsx, ods or CSV.")


def _too_heavy() -> Refusal:
    return Refusal("deck_too_large", "This deck takes too much time or memory. Copy the list to a new file.")
