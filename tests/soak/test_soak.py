"""The soak in short. Whatever depends on the machine's speed is left to `make soak`."""

from reverie.store.redis import keys
from tests.soak.faults import FAULTS, Fault
from tests.soak.patience import Stuck
from tests.soak.soak import soak


async def test_each_fault_once_on_real_processes_loses_nothing_and_doubles_nothing():
    faults = [fault for fault in FAULTS if fault.is_brief]
    report = await soak(faults, seed=0, nodes=2, tables=3, long_s=1)
    assert report.findings.broken == []
    assert report.faults == {fault.name: 1 for fault in faults}
    assert report.findings.acknowledged > report.findings.lost_by_the_store > 0


async def test_a_store_that_loses_moves_unannounced_breaks_the_promise_even_in_a_run_cut_short():
    async def lose_a_log(run):
        await run.deployment.primary.call("DEL", keys.stream(run.tables[0].log))
        raise Stuck("as planted")

    report = await soak([Fault(lose_a_log, 1)], seed=0, nodes=1, tables=1, long_s=1)
    assert report.findings.broken[0].startswith("stopped early")
    assert any(line.startswith("lost: ") for line in report.findings.broken)
