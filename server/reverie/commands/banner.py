"""What `reverie serve` prints once it is ready."""

import io
import sys
from contextlib import suppress

import segno

from reverie.web.links import reach
from reverie_protocol.messages import Reach

_WHO: dict[Reach, str] = {
    "computer": "Only this computer can open it. Start with --host 0.0.0.0 to let phones on your Wi-Fi in.",
    "network": "Anyone on the same Wi-Fi or network can open it.",
    "anywhere": "Anyone who has the link can open it.",
}


def print_banner(url: str) -> None:
    qr = io.StringIO()
    segno.make_qr(f"{url}/").terminal(out=qr, compact=True, border=2)
    # White on black whatever the terminal's theme: many phones cannot read an inverted code.
    line = "  \x1b[97;40m{}\x1b[0m" if sys.stdout.isatty() else "  {}"
    print("\nReverie is ready. To host a game, open this link or scan the code:\n")
    with suppress(UnicodeEncodeError):
        print("\n".join(line.format(row) for row in qr.getvalue().splitlines()))
    print(f"\n  {url}/\n\n{_WHO[reach(url)]}\nPress Ctrl+C to stop. Games are saved as they go.", flush=True)
