"""What `reverie schema` prints describes what really travels."""

import json

import httpx
import pytest
from jsonschema import Draft202012Validator

from reverie.store.sqlite import open_sqlite
from reverie_client import Client, Refused, create_hall
from reverie_protocol.published import FOR_OUR_PAGES, published
from tests.harness.nodes import node
from tests.harness.party import party, until

SCHEMA = published()


def closed(schema):
    """With no room for a field that it does not name, other than those of our own pages."""
    definitions = json.loads(json.dumps(schema["$defs"]))
    for name, definition in definitions.items():
        if "properties" in definition:
            definition["properties"] |= dict.fromkeys(FOR_OUR_PAGES.get(name, ()), True)
            definition["additionalProperties"] = False
    return definitions


DEFINITIONS = closed(SCHEMA)


def faults(name, *values):
    validator = Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": DEFINITIONS})
    return [error.message for value in values for error in validator.iter_errors(value)]


@pytest.fixture
async def url(tmp_path):
    async with node(open_sqlite(tmp_path)) as url:
        yield url


def test_it_is_a_json_schema():
    Draft202012Validator.check_schema(SCHEMA)


async def test_the_frames_of_both_games_and_an_audience_fit(url):
    async with party(url, players=2, start=False) as group:
        fan = await group.connect(role="audience")
        await group.start()
        for _ in range(4):
            await group.tell()
        await until(fan, lambda: fan.quiz.get("questions") and "fan" in fan.you)
        await group.tell(terms=[])
        assert group.host.view["verdict"]
        with pytest.raises(Refused):
            await fan.act({"type": "start"})
        await group.act(group.host, type="configure", game="sky-of-memories")
        await group.start()
        sent = [{"t": "act", "id": "1", "action": each} for each in group.teller.you["legal"]]
        await group.act(group.teller, **sent[0]["action"])

    frames = [frame for client in (group.players[0], fan) for frame in group.frames[client]]
    assert {frame["t"] for frame in frames} == {"welcome", "update", "ack", "error"}
    assert faults("FromServer", *frames) == faults("ToServer", *sent) == []

    whole = next(frame for frame in frames if "view" in frame)
    assert faults("FromServer", whole | {"view": whole["view"] | {"turn": "Ada"}})
    assert faults("FromServer", whole | {"you": whole["you"] | {"unheard_of": 1}})
    assert faults("ToServer", sent[0] | {"action": {"type": "step", "to": "home"}})


async def test_a_hall_and_the_bodies_of_the_routes_fit(url):
    hall, frames = await create_hall(url), []
    async with (
        Client(url, hall.code, token=hall.host_token, on_message=frames.append) as teacher,
        Client(url, hall.code, name="Ada", on_message=frames.append) as ada,
        httpx.AsyncClient(
            base_url=url, verify=False, headers={"Authorization": f"Bearer {teacher.token}"}
        ) as http,
    ):
        await until(teacher, lambda: teacher.hall.get("pupils"))
        await teacher.act({"type": "start"})
        await until(ada, lambda: ada.you["legal"])
        await until(teacher, lambda: teacher.hall["tables"])
        assert faults("FromServer", *frames) == []

        for path, name, body, answer in (
            ("/api/rooms", "NewRoom", {"game": "sky-of-memories"}, "RoomCreated"),
            ("/api/halls", "NewHall", {"table_size": 0}, "Problem"),
            (f"/api/rooms/{hall.code}/poll", "Poll", {"hello": {"t": "hello", "name": "Bo"}}, "PollReply"),
            ("/api/shelf", "SaveDeck", {"draft": {"cards": [{"label": "owl"}]}}, "Shelf"),
        ):
            assert faults(name, body) == faults(answer, (await http.post(path, json=body)).json()) == []
        assert faults("Results", (await http.get(f"/api/halls/{hall.code}/results")).json()) == []
        assert faults("Options.sweet-dreams", ada.room["options"]) == []
