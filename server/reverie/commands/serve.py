"""Host games. Each flag is also a REVERIE_* variable."""

import argparse
import asyncio
import os
import sys

from reverie.commands.banner import print_banner
from reverie.commands.logs import start_logging
from reverie.refusal import Refusal
from reverie.serving import serve
from reverie.settings import FLAGS, read_settings
from reverie.store.interface import StoreUnavailable

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name, (metavar, explanation) in FLAGS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", metavar=metavar, help=explanation)


def run(arguments: argparse.Namespace) -> None:
    settings = read_settings(vars(arguments), os.environ)
    start_logging(as_json=settings.json_logs)
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(serve(settings, print_banner))
    except StoreUnavailable as error:
        raise Refusal("unavailable", str(error)) from None
