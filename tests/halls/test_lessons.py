"""A hall from outside, on one node with SQLite and on two with Redis."""

import asyncio

import httpx
import pytest

from reverie.halls.live import LiveHall
from reverie.sessions.hall_stay import HallStay
from reverie.sessions.room_stay import RoomStay
from reverie.store.interface import StoreUnavailable
from reverie.store.sqlite import open_sqlite
from reverie_client import Client, Refused, create_hall
from tests.halls.lesson import lesson
from tests.harness.nodes import node
from tests.harness.party import until
from tests.harness.refusals import refused


async def board_shows(viewer, condition):
    await until(viewer, lambda: viewer.hall and condition(viewer.hall))


async def test_one_start_seats_the_class_evenly_and_each_socket_follows_its_pupil(urls):
    async with lesson(*urls, pupils=11, table_size=4, start=False) as hall:
        first = hall.players[0]
        assert (first.you["table"], first.you["seat"]) == (None, None)
        assert [player["id"] for player in first.room["players"]] == [first.you["id"]]
        halls_log = first.log
        await hall.start()

        assert hall.sizes == [4, 4, 3]
        assert len({halls_log, *(pupil.log for pupil in hall.players)}) == 4
        assert all(hall.code not in pupil.log for pupil in hall.players)
        assert [frame["t"] for frame in hall.frames[first]].count("welcome") == 1
        assert sorted(pupil.you["seat"] for pupil in hall.at_table(2)) == [0, 1, 2]

        for _ in range(3):
            await hall.play_turn(1)
        await board_shows(hall.host, lambda board: board["total"] == 3)
        assert [table["length"] > 0 for table in hall.host.hall["tables"]] == [False, True, False]


async def test_a_second_lesson_counts_its_own_cards_even_at_fewer_tables(url):
    async with lesson(url, pupils=6, table_size=3, twists="none") as hall:
        for number in (0, 1, 1):
            await hall.play_turn(number)
        await hall.host.act({"type": "finish"})
        assert hall.host.hall["total"] == 3

        await hall.host.act({"type": "set_table_size", "table_size": 6})
        await hall.start()
        assert (hall.host.hall["total"], [table["best"] for table in hall.host.hall["tables"]]) == (0, [0])


async def test_a_pupil_who_is_slow_to_follow_is_told_what_was_played_meanwhile(url, monkeypatch):
    sit, hurry = HallStay._enter_table, asyncio.Event()
    async with lesson(url, pupils=2, start=False, twists="none") as hall:

        async def slowly(stay, number):
            await stay._hall.reconcile()
            table = stay._hall.tables[number].state
            if table.table[table.play.turn] != stay.who:
                await hurry.wait()
            return await sit(stay, number)

        monkeypatch.setattr(HallStay, "_enter_table", slowly)
        await hall.host.act({"type": "start"})
        waits = [asyncio.create_task(until(p, lambda p=p: p.you["hand"])) for p in hall.players]
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        teller, other = sorted(hall.players, key=lambda pupil: not pupil.you["hand"])
        card = teller.you["hand"][0]["id"]
        await teller.act({"type": "tell", "cards": [card], "terms": []})
        hurry.set()
        await asyncio.gather(*waits)
        assert other.memory.telling() == [card]


async def test_a_pupil_who_polls_is_told_what_was_played_on_their_way_and_only_once(url, http):
    async with lesson(url, pupils=1, table_size=2, start=False, twists="none") as hall:

        async def poll(cursor=None):
            hello = {"t": "hello", "name": "Poller", "secret": "theirs"}
            acts = [{"t": "act", "id": "so that it does not wait", "action": {"type": "none"}}]
            body = {"hello": hello, "cursor": cursor, "acts": acts}
            reply = (await http.post(f"/api/rooms/{hall.code}/poll", json=body)).json()
            return reply["cursor"], [event["type"] for event in reply["messages"][1]["events"]]

        in_the_halls_log, _ = await poll()
        (teller,) = hall.players
        await hall.host.act({"type": "configure", "options": {"first_player": teller.you["id"]}})
        await hall.start()
        await hall.play_turn(0)
        at_the_table, events = await poll(in_the_halls_log)
        assert events[2:] == ["round_started", "turn_started", "card_added", "turn_started"]
        await hall.host.act({"type": "announce", "text": "One more entry"})
        assert [(await poll(cursor))[1] for cursor in (at_the_table, None)] == [[], []]


async def test_a_table_s_first_move_goes_stale_like_any_and_its_next_round_begins_by_itself(url):
    async with lesson(url, pupils=2, twists="none") as hall:
        first = {pupil: pupil.you["at"] for pupil in hall.players}
        teller = await hall.play_turn(0)
        assert teller.you["at"] != first[teller]
        await hall.play_turn(0, slip=True)
        await until(teller, lambda: len(hall.events(teller, "round_started")) == 2)


async def test_a_move_that_reaches_a_table_after_its_pupil_was_moved_is_stale(url, monkeypatch):
    act = RoomStay.act
    async with lesson(url, pupils=5) as hall:
        pupil = hall.at_table(0)[0]

        async def overtaken(stay, move):
            await hall.host.act({"type": "seat_at", "player": pupil.you["id"], "table": 1})
            return await act(stay, move)

        monkeypatch.setattr(RoomStay, "act", overtaken)
        with refused("stale"):
            await pupil.act({"type": "tell", "cards": [pupil.you["hand"][0]["id"]], "terms": []})
        await until(pupil, lambda: pupil.you["table"] == 1)


async def test_a_latecomer_goes_to_the_emptiest_table_or_to_a_new_one_when_all_are_full(urls):
    async with lesson(*urls, pupils=5) as hall:
        before = [pupil.you["table"] for pupil in hall.players]
        late = await hall.join("Late", 1)
        assert (late.you["table"], late.you["seat"]) == (1, None)
        later = await hall.join("Later")
        assert (later.you["table"], later.room["stage"]) == (2, "playing")
        assert [pupil.you["table"] for pupil in hall.players[:5]] == before


async def test_a_pupil_s_token_leads_back_to_their_seat_and_a_ticket_to_a_new_device(urls):
    async with lesson(*urls) as hall:
        pupil = hall.players[0]
        seat = {key: pupil.you[key] for key in ("id", "table", "seat", "hand")}
        await pupil.close()
        back = await hall.connect(1, token=pupil.token)
        assert seat.items() <= back.you.items()

        async with httpx.AsyncClient(verify=False) as http:
            ticket = await http.post(
                f"{urls[0]}/api/rooms/{hall.code}/tickets",
                json={"player": seat["id"]},
                headers={"Authorization": f"Bearer {hall.created.host_token}"},
            )
            hello = {"t": "hello", "ticket": ticket.json()["url"].partition("#ticket=")[2]}
            reply = await http.post(f"{urls[-1]}/api/rooms/{hall.code}/poll", json={"hello": hello})
        assert seat.items() <= reply.json()["messages"][1]["you"].items()
        with refused("seat_moved"):
            await until(back, lambda: False)


async def test_the_teacher_moves_pauses_speaks_to_and_ends_every_table_at_once(urls):
    async with lesson(*urls) as hall:

        async def everyone(action, condition):
            await hall.host.act(action)
            for pupil in hall.players:
                await until(pupil, lambda pupil=pupil: condition(pupil.room))

        mover, other = hall.at_table(0)[:2]
        await hall.host.act({"type": "seat_at", "player": mover.you["id"], "table": 1})
        await until(mover, lambda: mover.you["table"] == 1)
        with refused("table_full"):
            await hall.host.act({"type": "seat_at", "player": other.you["id"], "table": 1})
        await hall.host.act({"type": "swap", "player": other.you["id"], "other": mover.you["id"]})
        await until(mover, lambda: mover.you["table"] == 0)
        await until(other, lambda: other.you["table"] == 1)

        await everyone({"type": "pause"}, lambda room: room["paused"] == "host")
        with refused("not_host"):
            await mover.act({"type": "resume"})
        await everyone({"type": "resume"}, lambda room: not room["paused"])
        said = {"number": 1, "text": "<b>Two minutes</b>"}
        await everyone(
            {"type": "announce", "text": " <b>Two\nminutes</b>"}, lambda r: r["table"]["announcement"] == said
        )
        await everyone({"type": "end"}, lambda room: room["stage"] == "lobby")
        await hall.start()
        await everyone({"type": "set_finish", "minutes": 0.002}, lambda room: room["ending"] == "finale")
        await until(hall.host, lambda: hall.host.room["ending"] == "finale")
        await hall.start()


async def test_a_pupil_has_none_of_the_teacher_s_powers_and_the_projector_singles_nobody_out(url):
    async with lesson(url) as hall:
        pupil, screen = hall.players[0], await hall.connect(role="screen")
        for action in ("kick", "end", "skip", "close_room", "shuffle"):
            with refused("not_host"):
                await pupil.act({"type": action, "player": hall.players[1].you["id"]})
        with refused("no_seat"):
            await screen.act({"type": "end"})
        await hall.host.act({"type": "note", "player": pupil.you["id"], "text": "Ada Lovelace"})
        await hall.play_turn(0)
        card = hall.at_table(0)[0].memory.row[0]["id"]
        await hall.players[1].close()
        await board_shows(hall.host, lambda board: not all(each["present"] for each in board["pupils"]))
        await board_shows(screen, lambda board: board["total"] == 1)

        assert {each["present"] for each in screen.hall["pupils"]} == {None}
        assert {(each["turn"], each["stuck"]) for each in screen.hall["tables"]} == {(None, False)}
        assert "Lovelace" not in str(list(hall.frames.values()))
        assert f"'{card}'" not in str([hall.frames[screen], hall.frames[hall.host]])
        assert not pupil.hall


async def test_the_teacher_watches_a_table_and_a_late_skip_hits_nobody(url):
    async with lesson(url, twists="none") as hall:
        watching = await hall.connect(token=hall.created.host_token, table=1)
        assert (watching.you["hand"], watching.room["table"]["number"]) == ([], 1)
        await board_shows(hall.host, lambda board: board["tables"][1]["turn"])
        turn, skip = (
            watching.view["turn"],
            {"type": "skip_at", "table": 1, "at": hall.host.hall["tables"][1]["at"]},
        )
        await hall.host.act(skip)
        await until(watching, lambda: watching.view["turn"] != turn)
        with refused("stale"):
            await hall.host.act(skip)
        with refused("unknown_table"):
            await hall.connect(role="screen", table=2)


async def test_two_pupils_who_share_a_device_sit_together_and_a_kick_takes_one_from_the_table(url):
    async with lesson(url, pupils=4, start=False) as hall:
        sharer = hall.players[0]
        await sharer.act({"type": "add_companion", "name": "Friend"})
        await hall.start()
        assert len({seat["seat"] for seat in sharer.you["seats"]} - {None}) == 2

        await sharer.act({"type": "profile", "name": "Renamed"})
        await until(sharer, lambda: "Renamed" in [player["name"] for player in sharer.room["players"]])
        (mate,) = set(hall.at_table(sharer.you["table"])) - {sharer}
        holder, friend = sharer.you["seats"]
        await hall.host.act({"type": "kick", "player": holder["id"]})
        await until(sharer, lambda: sharer.you["id"] == friend["id"])
        assert (sharer.you["hand"], len(sharer.room["players"])) == (friend["hand"], 2)
        await hall.host.act({"type": "kick", "player": friend["id"]})
        with refused("kicked"):
            await until(sharer, lambda: False)
        await until(mate, lambda: len(mate.room["players"]) == 1)


async def test_a_bot_makes_up_a_table_that_is_too_small_for_the_game(url):
    async with lesson(url, pupils=3, table_size=2, game="sky-of-memories") as hall:
        (alone,) = hall.at_table(1)
        assert [player["bot"] for player in alone.room["players"]] == [None, "forgetful"]


async def test_a_crash_halfway_through_seating_mends_itself(tmp_path, monkeypatch):
    send = LiveHall._send

    async def only_the_first(hall, table, order):
        if order.assignment.number:
            raise StoreUnavailable("the node is dying")
        await send(hall, table, order)

    with monkeypatch.context() as patch:
        patch.setattr(LiveHall, "_send", only_the_first)
        async with (
            node(open_sqlite(tmp_path)) as url,
            lesson(url, pupils=6, table_size=2, start=False) as hall,
        ):
            await hall.host.act({"type": "start"})
            tokens = [pupil.token for pupil in hall.players]
            assert not any(pupil.you["hand"] for pupil in hall.players)

    async with node(open_sqlite(tmp_path)) as url:
        seats = []
        for token in tokens:
            async with Client(url, hall.code, token=token) as pupil:
                seats.append((pupil.you["table"], pupil.you["seat"], len(pupil.you["hand"])))
    assert sorted(seats) == [(table, seat, 7) for table in range(3) for seat in range(2)]


async def test_closing_a_hall_erases_its_tables_too(tmp_path):
    store = await open_sqlite(tmp_path)
    async with node(asyncio.sleep(0, store)) as url, lesson(url) as hall:
        logs = await store.names.logs()
        assert len(logs) == 3
        await hall.host.act({"type": "close_room"})
        with refused("room_closed"):
            await until(hall.players[0], lambda: False)
        assert (await store.names.logs(), [await store.logs.read(log, 1) for log in logs]) == ([], [[]] * 3)


@pytest.mark.parametrize(
    ("game", "size", "cause"),
    [("sweet-dreams", 14, "1 to 13"), ("sweet-dreams", 0, "1 to 13"), ("sky-of-memories", 6, "2 to 4")],
)
async def test_a_table_size_that_the_game_does_not_seat_is_refused_with_those_it_does(url, game, size, cause):
    with pytest.raises(Refused, match=cause):
        await create_hall(url, game, table_size=size)


async def test_a_table_size_among_the_options_is_refused_and_not_ignored(url):
    async with httpx.AsyncClient(verify=False) as http:
        answer = await http.post(f"{url}/api/halls", json={"options": {"table_size": 4}})
    assert (answer.status_code, answer.json()["error"]) == (400, "bad_option")


async def test_a_table_s_first_turn_is_timed_by_its_own_clock_once_pupils_have_settled(url):
    async with lesson(url, pupils=3, kind_clock=True) as hall:
        assert hall.players[0].view["countdown"] == {"from_ms": 20_000, "to_ms": 40_000}
        await hall.play_turn(0)
        assert hall.players[0].view["countdown"]["from_ms"] < 20_000


async def test_pupils_wait_in_the_hall_for_a_table_whose_first_order_a_restore_took_back(url, monkeypatch):
    async def taken_back(hall, table, order):
        pass

    async with lesson(url, pupils=3, start=False) as hall:
        with monkeypatch.context() as patch:
            patch.setattr(LiveHall, "_send", taken_back)
            await hall.host.act({"type": "start"})
            screen = await hall.connect(role="screen", table=0)
        for viewer in (screen, *hall.players):
            await until(viewer, lambda viewer=viewer: viewer.room["table"])
        await hall.play_turn(0)
