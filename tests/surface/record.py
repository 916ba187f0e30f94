"""Records today's surface. It refuses a break, unless it is told `--breaking`."""

import argparse
import json

from tests.surface.changes import SNAPSHOT, changes, recorded
from tests.surface.survey import survey


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--breaking", action="store_true", help="for what has never been released")
    breaking, today = parser.parse_args().breaking, survey()
    breaks, additions = changes(recorded(), today)
    print("\n".join([*(f"added  {each}" for each in additions), *(f"BREAK  {each}" for each in breaks)]))
    if breaks and not breaking:
        raise SystemExit(
            "Nothing was recorded. Undo each break; or, if it was never released, add --breaking."
        )
    lines = (f"{json.dumps(subject)}: {json.dumps(facts)}" for subject, facts in today.items())
    SNAPSHOT.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
