"""Measures Reverie, beside Colyseus and python-socketio. It prints Markdown, and needs Linux."""

import argparse
import os
import resource
import signal
import sys
from dataclasses import replace

import uvloop

from bench.parts import moves
from bench.plan import QUICK, Plan
from bench.process import Cores
from bench.systems import NAMES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--only", action="append", choices=NAMES)
    parser.add_argument("--runs", type=int)
    arguments = parser.parse_args()
    plan = QUICK if arguments.quick else Plan()
    plan = replace(plan, runs=arguments.runs or plan.runs, systems=tuple(arguments.only or NAMES))
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    os.sched_setaffinity(0, [Cores.generator])
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        print(uvloop.run(moves.measure(plan)).markdown())
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
