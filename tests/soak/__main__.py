"""The full soak: `make soak`. Prints the counts, and fails if the promise is broken."""

import argparse
import asyncio
import os
import sys
import time
from statistics import median

from tests.soak.faults import FAULTS
from tests.soak.soak import soak

NODES = 3
TABLES = 12
LONG_S = 5
"""Longer than a node waits for Redis, and than its presence lasts."""
RESUME_WITHIN_S = 2
CLOCK_TOLERANCE_MS = 50
"""A node's reading of Redis's clock is only as exact as its quickest round trip."""
LIMIT_S = 30 * 60


def _progress(report):
    if (done := report.faults.total()) % 50 == 0:
        print(f"{done} faults", file=sys.stderr)


def _print(report):
    print(f"{'fault':36}{'count':>6}   play resumed after: median, worst")
    for name in (fault.name for fault in FAULTS):
        times_s = report.resumed_after_s.get(name)
        resumed = f"   {median(times_s):.2f} s, {max(times_s):.2f} s" if times_s else ""
        print(f"{name:36}{report.faults[name]:6}{resumed}")
    findings = report.findings
    print(f"{'all':36}{report.faults.total():6}\n")
    print(f"entries in the logs: {report.entries}")
    print(f"moves acknowledged: {findings.acknowledged}")
    print(
        f"confirmed and then lost by Redis: {findings.lost_by_the_store}, in {report.lost_branches} branches"
    )
    print(f"clocks that met an outage: {len(findings.clocks_ran_ms)}")
    print(f"most of an outage that a clock counted: {max(findings.clocks_ran_ms, default=0):.0f} ms")


def _breaches(report):
    yield from report.findings.broken
    for name, times_s in report.resumed_after_s.items():
        yield from (f"play resumed {s:.2f} s after: {name}" for s in times_s if s > RESUME_WITHIN_S)
    for ran_ms in report.findings.clocks_ran_ms:
        if ran_ms > CLOCK_TOLERANCE_MS:
            yield f"a clock ran for {ran_ms:.0f} ms of an outage"


def main():
    parser = argparse.ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="chooses the faults' order and their victims")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of each fault")
    arguments = parser.parse_args()
    faults = [fault for fault in FAULTS for _ in range(round(fault.times * arguments.scale))]

    began_s = time.monotonic()
    run = soak(faults, arguments.seed, nodes=NODES, tables=TABLES, long_s=LONG_S, progress=_progress)
    report = asyncio.run(asyncio.wait_for(run, LIMIT_S * max(arguments.scale, 1)))
    print(f"seed {arguments.seed}, {NODES} nodes, {TABLES} tables, {time.monotonic() - began_s:.0f} s")
    print(f"load average {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores\n")
    _print(report)
    breaches = list(_breaches(report))
    print("", *breaches[:50], sep="\n")
    if breaches:
        sys.exit(f"The promise is broken, {len(breaches)} times.")
    print("The promise is kept.")


main()
