"""The `reverie` command. A failure is one line on standard error and a non-zero exit."""

import argparse
import asyncio
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from typing import NoReturn

from reverie.settings import FLAGS, BadSetting, read_settings


def _fail(cause: object, status: int = 1) -> NoReturn:
    print(f"reverie: {cause}", file=sys.stderr)
    sys.exit(status)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _fail(f"{message} (see `{self.prog} --help`)", status=2)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="reverie", description="A server for memory party games.")
    parser.add_argument("--version", action="version", version=f"reverie {version('reverie')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    serve = commands.add_parser("serve", help="host games", epilog="Each flag is also a REVERIE_* variable.")
    for name, (metavar, explanation) in FLAGS.items():
        serve.add_argument(f"--{name.replace('_', '-')}", metavar=metavar, help=explanation)
    serve.set_defaults(run=_serve)
    return parser


def _serve(arguments: argparse.Namespace) -> None:
    from reverie import app
    from reverie.banner import print_banner
    from reverie.store.interface import StoreUnavailable
    from reverie.web.server import CannotListen

    try:
        from uvloop import new_event_loop
    except ImportError:
        from asyncio import new_event_loop  # type: ignore[assignment]

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    try:
        settings = read_settings(vars(arguments), os.environ)
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(app.serve(settings, print_banner))
    except (BadSetting, CannotListen, StoreUnavailable) as error:
        _fail(error)


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    with suppress(KeyboardInterrupt):
        arguments.run(arguments)
