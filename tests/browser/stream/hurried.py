"""The seeded server, with a clock that is ahead by as many seconds as the file `$SKIPPED` has bytes.

`$ASKING_SECONDS` gives the audience longer to predict, for which a host has no option.
"""

import math
import os
import runpy
from pathlib import Path

from reverie.engine import alarm
from reverie.games.sweet_dreams.rules import crowd
from reverie.store.sqlite.store import SqliteStore

skipped, now_ms = Path(os.environ["SKIPPED"]), SqliteStore.now_ms
SqliteStore.now_ms = lambda store: now_ms(store) + 1000 * skipped.stat().st_size
alarm.OVERSLEPT_MS = math.inf  # Or the rooms would take the jump for a sleeping laptop, and not count it.
crowd.ASKING_SECONDS = int(os.environ.get("ASKING_SECONDS", crowd.ASKING_SECONDS))
runpy.run_module("tests.harness.seeded")
