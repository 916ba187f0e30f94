"""Inflicts faults on a deployment while its tables play, and then has the checker judge every table."""

import asyncio
import re
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random
from traceback import format_exception

from tests.faults.checker import Findings, check
from tests.soak.deployment import deploy
from tests.soak.patience import waiting_for
from tests.soak.tables import GAMES, Table


@dataclass
class Report:
    faults: Counter = field(default_factory=Counter)
    resumed_after_s: dict = field(default_factory=lambda: defaultdict(list))
    """By fault: how long after each outage every table had made a move, and all its players had seen it."""
    entries: int = 0
    lost_branches: int = 0
    findings: Findings = field(default_factory=Findings)


@dataclass
class Outage:
    from_s: float
    to_s: float | None = None


class Soak:
    def __init__(self, deployment, tables, dice, long_s):
        self.deployment, self.tables, self.dice, self._long_s = deployment, tables, dice, long_s
        self.devices = [device for table in tables for device in table.devices]
        self.report = Report()
        self._outages_ms = []
        self._records = {}
        self._fault = None
        self._heard = {table: table.heard for table in tables}

    async def play_through(self, faults, progress):
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(each.play()) for table in self.tables for each in table.participants]
            for fault in faults:
                self._fault = fault
                await fault.inflict(self)
                await asyncio.gather(*(table.agree(self.dice.choice(table.players)) for table in self.tables))
                self.report.faults[fault.name] += 1
                self._heard = {table: table.heard for table in self.tables}
                progress(self.report)
            for task in playing:
                task.cancel()

    def a_while_s(self):
        return self._long_s if self.dice.random() < 0.12 else self.dice.uniform(0.1, 1)

    async def some_moves(self):
        table = self.dice.choice(self.tables)
        await table.agree(self.dice.choice(table.players))
        await asyncio.sleep(self.dice.uniform(0, 0.5))

    @asynccontextmanager
    async def outage(self, *, idle_share=0.5):
        """No write succeeds from the start of this block until the `to_s` that it sets.

        A move that fails tells its node of the outage, so `idle_share` of the tables are not made to try.
        """
        outage, over = Outage(time.time()), asyncio.Event()

        async def move(table, player, waits):
            if waits:
                await over.wait()
            await table.agree(player)

        async with asyncio.TaskGroup() as moves:
            self.dice.choice(self.devices).relay.drop()
            for table in self.tables:
                waits = self.dice.random() < idle_share
                moves.create_task(move(table, self.dice.choice(table.players), waits))
            yield outage
            over.set()
        self._outages_ms.append((outage.from_s * 1000, outage.to_s * 1000))
        self.report.resumed_after_s[self._fault.name].append(time.time() - outage.to_s)

    async def logs_on(self, redis):
        """Each record is held once, however many branches share it."""
        return {
            table: [self._records.setdefault(record.id, record) for record in await redis.read(table.log)]
            for table in self.tables
        }

    async def keep_what_was_lost(self, logs):
        """Gives how many of these logs end in something that the primary does not have."""
        lost = 0
        for table, records in logs.items():
            last = records[-1]
            if await self.deployment.primary.read(table.log, last.seq, last.seq) != [last]:
                table.lost_branches.append(records)
                lost += 1
        self.report.lost_branches += lost
        return lost

    async def judge(self, ends, *, converged):
        for table, (records, heard) in zip(self.tables, ends, strict=True):
            histories = [device.history(count) for device, count in zip(table.devices, heard, strict=True)]
            self.report.entries += len(records)
            # On a thread, or the relays would stand still and the nodes would lose their store.
            self.report.findings += await asyncio.to_thread(
                check,
                histories,
                records,
                table.lost_branches,
                outages_ms=self._outages_ms,
                converged=converged,
            )

    async def end(self, table):
        """The log, and how many messages each device had had when it stood at the log's end."""
        await table.come_to_rest()
        async with waiting_for(f"the clients of {table.log} to reach its end"):
            while True:
                records = await self.deployment.primary.read(table.log)
                if all(device.client.seq == len(records) for device in table.devices):
                    return records, table.heard
                await asyncio.sleep(0.1)

    async def cut_short(self):
        """As `end`, for every table, as of the last fault that ran its course."""
        primary = self.deployment.primary
        primary.crash()
        await primary.start()
        return [(await primary.read(table.log), self._heard[table]) for table in self.tables]


async def soak(faults, seed, *, nodes, tables, long_s, progress=lambda report: None):
    """The seed chooses the faults' order and their victims. `long_s` is how long the longest ones last."""
    dice = Random(seed)
    async with AsyncExitStack() as stack:
        deployment = await deploy(stack, nodes)
        seated = [
            await Table().open(stack, deployment.nodes, dice, options)
            for options in islice(cycle(GAMES), tables)
        ]
        run = Soak(deployment, seated, dice, long_s)
        try:
            await run.play_through(dice.sample(faults, len(faults)), progress)
            ends = await asyncio.gather(*map(run.end, seated))
        except Exception as error:
            # What happened until now is still judged: it may be the cause.
            run.report.findings.broken.append(f"stopped early:\n{''.join(format_exception(error))}")
            await run.judge(await run.cut_short(), converged=False)
        else:
            await run.judge(ends, converged=True)
        for node in deployment.nodes:
            failures = re.findall(r"^.*(?:ERROR|Traceback).*(?:\n(?!\d{4}-).*)*", node.output, re.MULTILINE)
            run.report.findings.broken += [f"a node failed: {failure}" for failure in failures]
    return run.report
