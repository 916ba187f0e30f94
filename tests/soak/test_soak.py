"""The soak in short. Whatever depends on the machine's speed is left to `make soak`."""

from tests.soak.faults import FAULTS
from tests.soak.soak import soak


async def test_each_fault_once_on_real_processes_loses_nothing_and_doubles_nothing():
    faults = [fault for fault in FAULTS if fault.is_brief]
    report = await soak(faults, seed=0, nodes=2, tables=3, long_s=1)
    assert report.findings.broken == []
    assert report.faults == {fault.name: 1 for fault in faults}
    assert report.findings.acknowledged > report.findings.lost_by_the_store > 0
