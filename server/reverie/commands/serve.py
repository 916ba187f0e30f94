"""Host games. Each flag is also a REVERIE_* variable."""

import argparse
import asyncio
import logging
import os
import sys
from contextlib import suppress

from reverie.commands.banner import Banner
from reverie.commands.logs import start_logging
from reverie.refusal import Refusal
from reverie.serving import serve
from reverie.settings import FLAGS, read_settings, unknown_variables
from reverie.store.interface import StoreUnavailable

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name, (metavar, explanation) in FLAGS.items():
        flag = f"--{name.replace('_', '-')}"
        if metavar:
            parser.add_argument(flag, metavar=metavar, help=explanation)
        else:
            parser.add_argument(flag, action="store_const", const="on", help=explanation)


def run(arguments: argparse.Namespace) -> None:
    settings = read_settings(vars(arguments), os.environ)
    start_logging(as_json=settings.json_logs)
    for variable, meant in unknown_variables(os.environ).items():
        if meant:
            logger.warning("%s is not a setting, and is ignored. Did you mean %s?", variable, meant)
    _allow_many_sockets()
    try:
        with asyncio.Runner(loop_factory=_fastest_loop) as runner:
            runner.run(serve(settings, Banner(with_qr=not settings.json_logs)))
    except StoreUnavailable as error:
        raise Refusal("unavailable", str(error)) from None


def _fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def _allow_many_sockets() -> None:
    """A process starts with 256 open files on macOS and often 1024 on Linux, and may ask for more."""
    if sys.platform != "win32":
        with suppress(ImportError):
            import resource

            soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
            # macOS calls its ceiling unlimited, and may refuse more than 10,240.
            for wanted in (65_536, 10_240, hard):
                with suppress(ValueError, OSError):
                    if 0 <= soft < wanted:
                        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    return
