"""The benchmark's figures are worth something only if its load is real play."""

import os
import sys
import time

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bench import load
from bench.dreamers import ROUND_CARDS
from bench.process import Process
from bench.systems import SQLITE, running
from bench.table import SEATS
from bench.wire import request
from tests.project.machine import write_program

MOVES = 45


@pytest.fixture(autouse=True)
def any_system(monkeypatch, tmp_path):
    """Pinning and /proc are Linux's. Elsewhere they have stand-ins, and the play is just as real."""
    if sys.platform != "linux":
        write_program(tmp_path / "taskset", 'shift 2; exec "$@"')
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
        monkeypatch.setattr(Process, "cpu_s", lambda _: time.process_time())


async def accepted(port):
    families = text_string_to_metric_families((await request(port, "/metrics")).decode())
    samples = (sample for family in families for sample in family.samples)
    return next(
        s.value for s in samples if s.name == "reverie_actions_total" and "accepted" in s.labels.values()
    )


async def test_a_table_plays_a_whole_round_and_begins_the_next_with_every_frame_counted():
    async with running(SQLITE, tables=1) as server:
        (table,), (node,) = server.tables, server.servers
        await load.seat([table])
        before = await accepted(node.port)
        window = await server.play(every_s=0.001, seconds=MOVES * 0.001)
        assert await accepted(node.port) - before == window.moves == MOVES

    assert table.scores == [ROUND_CARDS]
    assert table.cards > 0
    assert window.frames == SEATS + 1
    (record,) = window.records
    copied = [
        shape.ack + shape.shared * (SEATS - len(shape.own)) + sum(size for _, size in shape.own)
        for shape in record.shapes
    ]
    assert sum(copied) == record.seats.size
    assert window.cpu_us > 0
    with pytest.raises(ProcessLookupError):
        os.killpg(node.pid, 0)
