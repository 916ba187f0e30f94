import asyncio

import async_solipsism

from reverie.store.gathering import WINDOW_S, Gathering


def waits(*appends):
    """Each append is a time and a log. Gives when each goes on, in windows of a virtual clock."""

    async def append(gathering, at, log):
        await asyncio.sleep(at * WINDOW_S)
        await gathering.wait(log)
        return round(asyncio.get_running_loop().time() / WINDOW_S, 1)

    async def run():
        gathering = Gathering()
        return await asyncio.gather(*(append(gathering, *each) for each in appends))

    with asyncio.Runner(loop_factory=async_solipsism.EventLoop) as runner:
        return runner.run(run())


def test_appends_that_come_seldom_or_from_one_log_never_wait():
    assert waits((0, "a"), (2, "b"), (2.1, "b"), (2.2, "b"), (4, "a")) == [0, 2, 2.1, 2.2, 4]


def test_a_busy_node_s_appends_go_on_together_within_one_window():
    assert waits((0, "a"), (0.2, "b"), (0.7, "c"), (1.1, "d"), (1.5, "e")) == [0, 1.2, 1.2, 1.2, 2.5]


def test_a_log_with_commands_queued_is_not_slowed_to_one_a_window():
    assert waits((0, "a"), (0.2, "b"), (1.3, "c"), (1.4, "b"), (1.5, "b")) == [0, 1.2, 2.3, 1.4, 1.5]


async def test_letting_through_waits_for_those_whose_gate_has_only_just_opened():
    gathering = Gathering()
    await gathering.wait("a")
    gathering._passed_at_s += 3600
    waiting = asyncio.create_task(gathering.wait("b"))
    await asyncio.sleep(0)
    gathering._open(gathering._gate)
    await gathering.let_through()
    assert waiting.done()
