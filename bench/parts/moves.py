"""CPU, latency and bytes for a move, on each store and on the peers."""

from bench import load
from bench.figures import Figure, Section, ratios
from bench.load import Window
from bench.plan import Plan, say
from bench.systems import COLYSEUS, NAMES, PEERS, REDIS, SOCKETIO, SQLITE, TWO_NODES, Scripts, running
from bench.table import SEATS

CPU = "CPU for a move"
RATIOS = (
    ("SQLite against Colyseus", SQLITE, COLYSEUS, 1.4),
    ("Redis, the node's share, against Colyseus", REDIS, COLYSEUS, 1.8),
    ("SQLite against python-socketio", SQLITE, SOCKETIO, 0.5),
    ("a table spread over two nodes against one", TWO_NODES, REDIS, None),
)
WARM_UP_S = 1


async def one_run(plan: Plan, system: str, scripts: Scripts = ()) -> Window:
    every_s = plan.tables / plan.moves_a_second
    async with running(system, plan.tables, scripts) as server:
        await load.seat(server.tables)
        await load.play_in(server.tables)
        await server.play(every_s, WARM_UP_S)
        window = await server.play(every_s, plan.seconds)
    say(f"  {system}: {window.cpu_us:,.0f} µs a move")
    return window


def columns(windows: list[Window]) -> list[Figure]:
    return [
        Figure(CPU, "µs", [window.cpu_us for window in windows]),
        Figure("Redis's CPU", "µs", [window.redis_us for window in windows]),
        Figure("p50", "ms", [window.latency_ms(0.5) for window in windows]),
        Figure("p99", "ms", [window.latency_ms(0.99) for window in windows]),
        Figure("frames", "", [window.frames for window in windows]),
        Figure("bytes", "", [window.size for window in windows]),
        Figure("server's load", "%", [window.server_load * 100 for window in windows]),
        Figure("generator's load", "%", [window.generator_load * 100 for window in windows]),
    ]


async def measure(plan: Plan) -> Section:
    # The peers imitate what Reverie sent, so it has to play first.
    wanted = {*plan.systems, *([SQLITE] if set(plan.systems) <= set(PEERS) else [])}
    windows: dict[str, list[Window]] = {system: [] for system in NAMES if system in wanted}
    for _ in range(plan.runs):
        scripts: Scripts = ()
        for system, done in windows.items():
            done.append(await one_run(plan, system, scripts))
            scripts = scripts or [record.shapes for record in done[-1].records]

    cpu = {system: [window.cpu_us for window in done] for system, done in windows.items()}
    return Section(
        f"A move: {plan.tables:,} tables of {SEATS}, {plan.moves_a_second:g} moves a second in all",
        servers={NAMES[system]: columns(done) for system, done in windows.items()},
        figures=[
            Figure(f"{CPU}: {name}", "x", ratios(cpu[ours], cpu[theirs]), limit)
            for name, ours, theirs, limit in RATIOS
            if ours in cpu and theirs in cpu
        ],
    )
