"""What `reverie schema` prints describes what really travels."""

import json

import httpx
import pytest
from jsonschema import Draft202012Validator

from reverie.app import room_machine
from reverie.decks.library import Library
from reverie.engine.fold import Fold
from reverie.rooms import views
from reverie.store.sqlite import open_sqlite
from reverie_client import Client, Refused, create_hall
from reverie_protocol.published import FOR_OUR_PAGES, published
from tests.harness.nodes import node
from tests.harness.party import party, until
from tests.harness.tabletop import plain
from tests.recorded import recordings as kept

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


def outline(value):
    """What the schema cares about, since validating every frame of a long game takes minutes."""
    if isinstance(value, dict):
        return tuple(
            (key, each if key in ("type", "phase") else outline(each)) for key, each in value.items()
        )
    return frozenset(map(outline, value)) if isinstance(value, list) else type(value)


async def test_every_moment_of_every_recorded_game_fits(tmp_path):
    store, parts = await open_sqlite(tmp_path), {}
    try:
        machine = room_machine(Library(store.blobs))
        for recording in kept.recordings():
            if (log := kept.log_of(recording)).startswith("hall-"):
                continue
            await kept.fill(store, log, [], recording.parent)
            fold = Fold(machine, store, log)
            for record in kept.records_of(recording):
                before, entry = fold.state, await fold.replay(record)
                for part in parts_of_updates(machine.games, before, entry, fold.state):
                    parts.setdefault(outline(part), part)
    finally:
        await store.close()

    update = {"t": "update", "log": "", "seq": 1, "now_ms": 0, "events": []}
    assert {key for part in parts.values() for key in part} == {"events", "room", "view", "you"}
    assert faults("FromServer", *(update | part for part in parts.values())) == []


def parts_of_updates(games, before, entry, room):
    return plain(
        [
            {"room": views.room_view(games, room)},
            {"view": views.game_view(games, room)},
            *({"events": [each]} for each in views.news(games, before, entry)),
            *({"you": views.you(games, room, who, entry.events)} for who in (None, *room.participants)),
        ]
    )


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
