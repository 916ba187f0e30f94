"""Check the settings and the port. It takes the flags and variables of `reverie serve`."""

import argparse
import os

from reverie.commands import serve
from reverie.settings import read_settings
from reverie.web.server import listen

add_arguments = serve.add_arguments


def run(arguments: argparse.Namespace) -> None:
    settings = read_settings(vars(arguments), os.environ)
    with listen(settings.host, settings.port):
        print(f"The settings are valid, and port {settings.port} is free.")
