"""Chat dreams alone: the rules on a clock of the test's own, and then through real nodes."""

from contextlib import AsyncExitStack

import pytest

from reverie.audience import events as ev
from reverie.audience.alone import rules
from reverie.audience.alone.view import alone_view
from reverie.audience.chat.naming import Naming
from reverie.audience.chat.sayings import Sayings
from reverie.audience.replica import TallyReplica
from reverie.store.sqlite import open_sqlite
from reverie_client import Client, create_room
from tests.audience.chat.test_sources import calling, said
from tests.audience.stories import Site, Watcher
from tests.harness.files import bytes_in
from tests.harness.party import until
from tests.harness.refusals import refused
from tests.harness.tabletop import GAMES, Tabletop
from tests.recorded import recordings as kept

THREE = ("ada", "bo", "cy")


def deck_of(**options):
    room = Tabletop(0, start=False, **options).state
    return GAMES.of(room).audience_deck(room.play)


class Break:
    """One node's part, a second at a time. Chat sees the overlay `delay_s` late."""

    def __init__(self, store, delay_s=0):
        self.store, self.delay_s, self.now_ms, self.deck = store, delay_s, 0, deck_of()
        store.now_ms = lambda: self.now_ms
        self.replica = TallyReplica(store, "room")
        self.sayings = Sayings("room", self.replica)
        self.sayings.naming = Naming(self.deck)
        self.sayings.naming.load_word_forms()
        self.frames = []

    @property
    def dream(self):
        return self.replica.tally.dream

    @property
    def view(self):
        return alone_view(self.dream, self.replica.tally.answers, self.deck, self.now_ms)

    def say(self, who, text):
        return self.sayings.dream(who, text, self.now_ms - self.delay_s * 1000)

    async def wait(self, seconds=1):
        self.now_ms += seconds * 1000
        answers = self.replica.tally.answers
        if dream := rules.next_step(self.dream, answers, self.deck, self.now_ms, self.delay_s * 1000):
            self.replica.record(ev.Dreamed, ev.Dreamed(dream))
        await self.replica.exchange(0, needed=False)
        await self.replica.sum_up()
        self.frames = [*self.frames[-self.delay_s - 1 :], self.view]

    async def play(self, chatters, until, knows=lambda who, place: True, pace_s=1):
        """Each answers once to each thing that the stream asks."""
        answered = None
        while not until():
            await self.wait(pace_s)
            seen = self.frames[max(len(self.frames) - 1 - self.delay_s, 0)]
            if answered != (answered := (seen.turn, seen.asking)):
                for who in chatters():
                    if seen.choices:
                        self.say(who, seen.words[0])
                    elif seen.asking is not None and seen.asking < len(self.dream.row):
                        card = self.dream.row[seen.asking] if knows(who, seen.asking) else self.stray
                        self.say(who, self.deck.cards[card].label)

    @property
    def stray(self):
        return next(card for card in self.deck.cards if card not in self.dream.row)


@pytest.fixture
async def store(tmp_path):
    opened = await open_sqlite(tmp_path)
    await kept.fill(
        opened, "room", kept.chained([("an id", b"an entry")]), kept.HERE / "tally-of-three-chats"
    )
    yield opened
    await opened.close()


@pytest.mark.parametrize("delay_s", [0, 4, 30])
async def test_three_chatters_set_a_record_and_a_telling_waits_for_the_delay_only_once(store, delay_s):
    chat = Break(store, delay_s)

    def knows(who, place):
        return place < 3 and who != "cy"

    await chat.play(lambda: THREE, lambda: chat.dream.phase == "telling" and len(chat.dream.row) == 3, knows)
    began_ms = chat.now_ms
    assert [place.card for place in chat.view.row] == [None] * 3
    await chat.play(lambda: THREE, lambda: chat.dream.phase == "told", knows)
    assert chat.now_ms - began_ms <= 3 * rules.SLOWEST_BEAT_MS + delay_s * 1000 + rules.LATE_MS
    assert (chat.view.lives, chat.view.score) == (3, 3)

    await chat.play(lambda: THREE, lambda: chat.dream.phase == "ended", knows)
    assert (chat.view.score, chat.view.new_record, len(chat.view.row)) == (3, True, 5)
    await chat.play(lambda: THREE, lambda: chat.dream.phase == "adding", knows)
    assert (chat.view.row, chat.view.lives, chat.view.record, chat.view.new_record) == ([], 3, 3, False)


@pytest.mark.parametrize(("missed", "score"), [({0, 1}, 0), ({2}, 3)])
async def test_only_cards_that_were_named_rightly_score(store, missed, score):
    chat = Break(store)
    await chat.play(lambda: THREE, lambda: chat.dream.phase == "ended", lambda _, place: place not in missed)
    assert (chat.view.score, chat.view.record, chat.view.new_record) == (score, score, score > 0)


async def test_a_round_keeps_its_opening_and_the_next_has_another(store):
    chat, last = Break(store), None
    for _ in range(4):
        await chat.play(lambda: THREE, lambda: chat.dream.phase == "showing")
        opening = chat.view.opening
        await chat.play(lambda: THREE, lambda: chat.dream.phase == "ended", lambda who, place: False)
        assert chat.view.opening == opening != last
        last = opening


async def test_ten_thousand_go_by_the_card_that_most_name(store):
    chat, crowd = Break(store), [f"{number:016x}" for number in range(10_000)]
    await chat.play(
        lambda: crowd, lambda: len(chat.dream.told) == 2, lambda who, at: int(who, 16) % 100 < (51, 49)[at]
    )
    assert [place.right for place in chat.view.row] == [True, False]


async def test_a_late_answer_and_one_typed_ahead_count_for_the_places_that_they_mean(store):
    chat = Break(store)
    await chat.play(lambda: THREE, lambda: chat.dream.phase == "showing" and len(chat.dream.row) == 3)
    assert not chat.say("ada", chat.view.row[-1].card.label)
    await chat.wait(4)
    await chat.wait(rules.beat_ms(chat.dream) // 1000 + 1)
    assert chat.view.asking == 1
    for card in chat.dream.row:
        chat.say("ada", f"the {chat.deck.cards[card].label.upper()}!")
    await chat.play(tuple, lambda: chat.dream.phase != "telling")
    assert chat.dream.told == (True, True, True)


async def test_it_rests_in_silence_writing_nothing_and_an_outage_costs_no_life(store):
    chat = Break(store)
    await chat.play(lambda: THREE, lambda: chat.dream.phase == "telling")
    await chat.wait(600)
    assert (chat.view.phase, chat.view.lives, len(chat.view.row)) == ("resting", 3, 1)
    await chat.play(lambda: THREE, lambda: chat.dream.phase == "telling")
    await chat.play(tuple, lambda: chat.dream.phase == "resting")
    page = await store.tallies.read("room", "")
    assert not chat.say("ada", "hello, anyone here?")
    await chat.wait(3600)
    assert await store.tallies.read("room", "") == page
    chat.say("ada", chat.view.choices[1].label)
    await chat.wait()
    await chat.wait()
    assert (chat.view.phase, chat.view.counts) == ("adding", [0, 1, 0])


@pytest.mark.parametrize(
    ("text", "cards"),
    [("HORSES!!", ("horse",)), ("it was a horse", ("horse",)), ("cavallo", ("horse",)), ("🐴", ("horse",)),
     ("horse hat", ()), ("good evening", ()), ("horse " + "and so on " * 9, ())],
)  # fmt: skip
def test_a_short_line_names_one_card_in_any_of_its_forms(text, cards):
    (naming := Naming(deck_of())).load_word_forms()
    assert tuple(set(naming.cards(text, 0))) == cards


def phase(screen):
    return (screen.board.get("alone") or {}).get("phase")


async def test_one_action_pauses_the_game_and_chat_and_spectators_play_on_any_node(sites):
    async with sites.show(crowd=True) as table, calling(sites.urls, table.created) as call:
        screen, fan = await table.spectator(role="screen"), await table.spectator("a fan", node=1)
        await table.act(table.host, type="set_audience", alone=True)
        await fan.sees(lambda: phase(fan) == "resting")
        await screen.sees(lambda: phase(screen) == "resting")
        assert table.host.room["paused"]
        words, card = screen.board["alone"]["words"], screen.board["alone"]["choices"][2]
        await call.post(said("ada", words[2]), said("bo", words[0]), said("troll", "zzunmoderated"))
        await fan.act({"type": "say", "text": words[2]})
        await screen.sees(lambda: phase(screen) == "adding" and screen.board["alone"]["counts"] == [1, 0, 2])
        seq = table.host.seq
        for seconds, then in [(13, "showing"), (4, "telling")]:
            sites.pass_time(seconds)
            await screen.sees(lambda then=then: phase(screen) == then)
            await fan.sees(lambda then=then: phase(fan) == then)
        with refused("not_a_card"):
            await fan.act({"type": "say", "text": "no idea"})
        await call.post(said("ada", card["label"]), node=1)
        await screen.sees(lambda: screen.board["alone"]["answers"] == 1)
        sites.pass_time(11)
        await fan.sees(lambda: phase(fan) == "told" and fan.board["alone"]["record"] == 1)
        assert table.host.seq == seq
        assert "zzunmoderated" not in str(list(table.frames.values()))

        await table.act(table.host, type="resume")
        await screen.sees(lambda: phase(screen) is None)


async def test_it_goes_on_after_a_restart_and_youtube_is_read_while_it_rests(tmp_path):
    async with AsyncExitStack() as stack:
        (url,) = (site := await Site(stack, lambda: open_sqlite(tmp_path)).start(1)).urls
        created = await create_room(url)
        host = await stack.enter_async_context(Client(url, created.code, token=created.host_token))
        screen = await stack.enter_async_context(Watcher(url, created.audience_code, "screen", None))
        (fanout,) = site.nodes[0].fanouts
        assert fanout.audience.chat.need() is None
        await host.act({"type": "set_audience", "alone": True})
        await screen.sees(lambda: phase(screen) == "resting")
        assert fanout.audience.chat.need() == "soon"
        before = screen.board["alone"]
        async with calling([url], created) as call:
            await call.post(said("zzada", before["words"][1]))
    async with AsyncExitStack() as stack:
        (url,) = (await Site(stack, lambda: open_sqlite(tmp_path)).start(1)).urls
        screen = await stack.enter_async_context(Watcher(url, created.audience_code, "screen", None))
        await until(screen, lambda: phase(screen) == "adding")
        assert (screen.board["alone"]["choices"], screen.board["alone"]["counts"]) == (
            before["choices"],
            [0, 1, 0],
        )
    assert b"zzada" not in bytes_in(tmp_path)
