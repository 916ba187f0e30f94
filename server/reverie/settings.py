"""The settings of `reverie serve`. Each is a flag and a `REVERIE_*` variable; the flag wins."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from reverie.refusal import Refusal

MIN_KEEP_DAYS = 0.0001
"""About nine seconds. Any less, and a room in use could not be renewed in time."""

FLAGS = {
    "host": ("H", "the address to listen on (default: 127.0.0.1; 0.0.0.0 lets the local network in)"),
    "port": ("N", "the port to listen on (default: 8000)"),
    "data": ("DIR", "the folder for the SQLite store (default: your user's data folder)"),
    "redis": (
        "URL",
        "keep rooms in Redis instead: redis://, rediss://, redis+sentinel:// or redis+cluster://",
    ),
    "public_url": ("URL", "the address to put in links and QR codes, behind a proxy or a tunnel"),
    "keep_days": ("D", "delete a room and its pictures after this many idle days (default: 30; 0: never)"),
}


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    data: Path
    redis: str | None
    public_url: str | None
    keep_ms: int | None
    """How long an idle room is kept; None is for ever."""


def read_settings(flags: Mapping[str, str | None], environment: Mapping[str, str]) -> Settings:
    given = {name: value for name in FLAGS if (value := flags.get(name))}
    inherited = {name: value for name in FLAGS if (value := environment.get(f"REVERIE_{name.upper()}"))}
    store = given if given.keys() & {"data", "redis"} else inherited
    if "data" in store and "redis" in store:
        raise Refusal(
            "bad_setting", "choose one store: --data (REVERIE_DATA) or --redis (REVERIE_REDIS), not both"
        )
    values = inherited | given
    return Settings(
        host=values.get("host", "127.0.0.1"),
        port=_port(values.get("port", "8000")),
        data=Path(store["data"]).expanduser()
        if "data" in store
        else user_data_path("reverie", appauthor=False),
        redis=store.get("redis"),
        public_url=_public_url(values["public_url"]) if "public_url" in values else None,
        keep_ms=_keep_ms(values.get("keep_days", "30")),
    )


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise Refusal("bad_setting", f"--port (REVERIE_PORT) must be a number up to 65535, not {text!r}")
    return int(text)


def _keep_ms(text: str) -> int | None:
    with suppress(ValueError):
        if (days := float(text)) == 0 or MIN_KEEP_DAYS <= days < math.inf:
            return round(min(days, 1e6) * 24 * 60 * 60 * 1000) or None
    raise Refusal(
        "bad_setting",
        f"--keep-days (REVERIE_KEEP_DAYS) must be a number of days from {MIN_KEEP_DAYS} up, "
        f"or 0 to keep rooms for ever, not {text!r}",
    )


def _public_url(text: str) -> str:
    try:
        parts = urlsplit(text)
        fine = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        fine = False
    if not fine or set(text) & set("?#@ \t\r\n"):
        raise Refusal(
            "bad_setting",
            f"--public-url (REVERIE_PUBLIC_URL) must look like https://example.org/play, not {text!r}",
        )
    return text.rstrip("/")
