"""A hall: each table tells a dream until someone slips, and the teacher reads the results."""

import asyncio

from tests.soak.checks.results import Telling, check_hall
from tests.soak.patience import until
from tests.soak.play.party import UNHURRIED

PUPILS = ("Ann", "Ben", "Cleo", "Dev")
TABLE_SIZE = 2


class Hall:
    name = "a hall"

    def __init__(self, party):
        self._party, self._tellings = party, []
        party.acks_only = True

    async def play(self):
        party = self._party
        options = UNHURRIED | {"twists": "none"}
        self._hall, host = await party.open("/api/halls", options=options, table_size=TABLE_SIZE)
        party.unseen_logs = {f"{host.client.log}.{number}" for number in range(len(PUPILS) // TABLE_SIZE)}
        code = self._hall["code"]
        pupils = {name: await party.join(name, code, name=name) for name in PUPILS}
        await party.join("projector", code, role="screen")
        await party.control(host, "start")
        await until("a hall to be seated", lambda: all(each.client.you["hand"] for each in pupils.values()))
        tables = {}
        for name, device in pupils.items():
            tables.setdefault(device.client.you["table"], {})[name] = device
        async with asyncio.TaskGroup() as group:
            for table in tables.values():
                group.create_task(self._dream(table))
        name = party.dice.choice(PUPILS)
        await party.ask(name, "GET", f"/api/halls/{code}/results", pupils[name].client.token, statuses=[403])

    async def _dream(self, table):
        party, row = self._party, []
        length = party.dice.randint(3, 7)
        while True:
            await until("a pupil's turn", lambda: _teller(table, row))
            name, told = _teller(table, row), len(row) if len(row) < length else party.dice.randrange(length)
            if card := await self._tell(table[name], row, told):
                self._tellings.append(Telling(name, tuple(row), told))
                party.counts["tellings in halls"] += 1
                if told < len(row):
                    return
                row.append(card)

    async def _tell(self, device, row, told):
        """Gives the card that was added, if the telling was acknowledged."""

        def telling():
            hand = device.client.you["hand"]
            return _may_tell(device, row) and {"type": "tell", "cards": [hand[0]["id"]], "terms": row[:told]}

        action = await self._party.move(device, telling)
        return action and action["cards"][0]

    async def check(self):
        path, token = f"/api/halls/{self._hall['code']}/results", self._hall["host_token"]
        results = await self._party.ask("host", "GET", path, token)
        sheet = await self._party.ask("host", "GET", f"{path}.csv", token)
        return check_hall(PUPILS, self._tellings, results, sheet)


def _may_tell(device, row):
    client = device.client
    return len(client.view["row"]) == len(row) and {"type": "tell"} in client.you["legal"]


def _teller(table, row):
    return next((name for name, device in table.items() if _may_tell(device, row)), None)
