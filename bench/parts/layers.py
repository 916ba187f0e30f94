"""Where the server's time goes in a move. py-spy samples it from outside, so nothing is slowed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from bench import load
from bench.failure import Failure
from bench.figures import Figure, Section
from bench.peers import packages
from bench.plan import Plan
from bench.process import TOOLS, Cores, Process
from bench.systems import NAMES, PEERS, SQLITE, running

LAYERS = {
    "reverie/web/direct.py": "writing to sockets",
    "reverie_protocol/codec.py": "encoding and decoding messages",
    "reverie/games/": "games: rules and views",
    "reverie/decks/": "games: rules and views",
    "reverie/rooms/": "rooms",
    "reverie/engine/": "engine",
    "reverie/store/": "store",
    "reverie/audience/": "audience",
    "reverie/web/": "web: sessions and fan-out",
    "uvicorn/protocols/": "reading sockets, and pings",
    "websockets/": "reading sockets, and pings",
}
"""A sample belongs to its innermost frame that is in one of these."""
REST = "the event loop, with its system calls"
SAMPLES_A_SECOND, HOTTEST = 250, 15


def _place(stack: str) -> tuple[str, str]:
    """Its layer and its function."""
    for frame in reversed(stack.split(";")):
        for path, layer in LAYERS.items():
            if path in frame:
                return layer, f"{frame.partition(' (')[0]} ({frame[frame.rindex(path) :].partition(':')[0]})"
    return REST, REST


def shares(lines: Iterable[str], threads_s: Mapping[int, float]) -> tuple[dict[str, float], dict[str, float]]:
    """Of the CPU time, by layer and by function, from lines of `thread (id);outer (file:line);inner 12`.

    A thread that waits for the core is sampled too, so each counts only for the time that it really had.
    """
    samples = [
        (int(found[1]), found[2], int(found[3]))
        for line in lines
        if (found := re.fullmatch(r"thread \((\d+)\)(.*) (\d+)", line))
    ]
    counts = Counter[int]()
    for thread, _, count in samples:
        counts[thread] += count
    if not (total_s := sum(threads_s.get(thread, 0) for thread in counts)):
        raise Failure("py-spy took no sample of a working thread")
    layers, functions = defaultdict[str, float](float), defaultdict[str, float](float)
    for thread, stack, count in samples:
        layer, function = _place(stack)
        share = count / counts[thread] * threads_s.get(thread, 0) / total_s
        layers[layer] += share
        functions[function] += share
    return _largest_first(layers), _largest_first(functions)


def _largest_first(shares: Mapping[str, float]) -> dict[str, float]:
    return dict(sorted(shares.items(), key=lambda item: -item[1]))


async def _sample(plan: Plan, system: str, output: Path) -> tuple[load.Window, dict[int, float]]:
    spy = [packages.python() / "bin" / "py-spy", "record", "--format", "raw", "--output", output]
    spy += ["--rate", SAMPLES_A_SECOND, "--nonblocking", "--threads", "--full-filenames"]
    async with running(system, plan.tables) as server:
        await load.seat(server.tables)
        await load.play_in(server.tables)
        node = server.servers[0]
        with Process([*spy, "--pid", node.pid], Cores.generator) as sampler:
            before = node.threads_s()
            window = await server.play(plan.tables / plan.moves_a_second, plan.seconds * plan.runs)
            threads_s = {thread: now - before.get(thread, 0) for thread, now in node.threads_s().items()}
            sampler.interrupt()
            if not await sampler.succeeds(30):
                raise Failure(f"py-spy, which must be allowed to trace a process, said: {sampler.output}")
    return window, threads_s


async def measure(plan: Plan) -> Section:
    system = next((system for system in plan.systems if system not in PEERS), SQLITE)
    output = TOOLS / "stacks.txt"
    window, threads_s = await _sample(plan, system, output)
    layers, functions = shares(output.read_text().splitlines(), threads_s)
    return Section(
        f"Where a move's time goes: {NAMES[system]}",
        [Figure("CPU for a move, while sampled", "µs", [window.cpu_us])]
        + [Figure(layer, "%", [share * 100]) for layer, share in layers.items()],
        text="\n".join(f"{share:6.1%}  {name}" for name, share in list(functions.items())[:HOTTEST]),
    )
