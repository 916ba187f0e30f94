import asyncio
import re
import sys
from pathlib import Path

import pytest

from reverie.store.sqlite import open_sqlite
from reverie_client import Client, Disconnected, create_room
from tests.harness.nodes import node
from tests.harness.party import until
from tests.harness.ports import free_port

MANUAL = Path(__file__).parents[2] / "docs" / "protocol.md"


async def test_the_manual_s_bot_plays(tmp_path):
    program = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    async with node(open_sqlite(tmp_path)) as url:
        room, events = await create_room(url, "sky-of-memories"), []
        bot = await asyncio.create_subprocess_exec(sys.executable, "-c", program, url, room.code)
        try:
            async with Client(
                url, room.code, token=room.host_token, on_message=lambda m: events.extend(m.get("events", ()))
            ) as host:
                await until(host, lambda: host.room["players"])
                await host.act(
                    {"type": "configure", "options": {"first_player": host.room["players"][0]["id"]}}
                )
                await host.act({"type": "add_bot"})
                await host.act({"type": "start"})
                await until(host, lambda: any(e["type"] == "turn_ended" for e in events))
        finally:
            bot.kill()
            await bot.wait()
    assert next(event["seat"] for event in events if event["type"] == "boat_stepped") == 0


async def test_a_server_that_was_never_there_is_reported_at_once():
    with pytest.raises(Disconnected, match="BCDFGH"):
        await Client(f"http://127.0.0.1:{free_port()}", "BCDFGH", name="Ada")
    with pytest.raises(Disconnected, match="127"):
        await create_room(f"http://127.0.0.1:{free_port()}")


async def test_a_move_fails_once_the_server_has_been_gone_too_long(tmp_path):
    async with node(open_sqlite(tmp_path)) as url:
        room = await create_room(url)
        ada = await Client(url, room.code, name="Ada", reconnect_seconds=0.2)
    with pytest.raises(Disconnected):
        await ada.act({"type": "leave"})
    await ada.close()
