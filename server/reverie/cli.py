"""The `reverie` command. A failure is one line on standard error and a non-zero exit."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from typing import NoReturn

from reverie.refusal import Refusal

COMMANDS = {
    "serve": "host games",
    "doctor": "check that this computer is ready to host",
    "backup": "copy every room to a new folder",
    "deck": "check a deck file",
    "judge": "judge tellings from a file",
    "simulate": "let bots play, and sum up their games",
}


def _fail(cause: str, status: int = 1) -> NoReturn:
    print(f"reverie: {cause}", file=sys.stderr)
    sys.exit(status)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _fail(f"{message} (see `{self.prog} --help`)", status=2)


def _parser(wanted: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(prog="reverie", description="A server for memory party games.")
    parser.add_argument("--version", action="version", version=f"reverie {version('reverie')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if name in wanted:  # Each command pays for its own imports alone.
            module = import_module(f"reverie.commands.{name}")
            command.description = module.__doc__
            command.set_defaults(run=module.run)
            module.add_arguments(command)
    return parser


def _print_any_text() -> None:
    """Windows gives a pipe or a file a code page in which most of the world's letters are an error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        chosen = sys.stdout.isatty() or os.environ.get("PYTHONIOENCODING")
        sys.stdout.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")


def main(argv: Sequence[str] | None = None) -> None:
    _print_any_text()
    words = sys.argv[1:] if argv is None else argv
    try:
        arguments = _parser(words[:1]).parse_args(words)
        arguments.run(arguments)
    except Refusal as refusal:
        _fail(refusal.message)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Python flushes standard output again as it exits, and would report the same error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
