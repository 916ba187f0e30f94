"""A turn from start to finish: the holder's twist, the telling, the listening, the next player."""

from reverie.games.contract import Setup
from reverie.games.sweet_dreams import coop, stock
from reverie.games.sweet_dreams import events as ev
from reverie.games.sweet_dreams.deck import Deck
from reverie.games.sweet_dreams.palette import SMALL_DECK
from reverie.games.sweet_dreams.play import Play
from reverie.games.sweet_dreams.table import Listening
from reverie_protocol.room import Countdown
from reverie_protocol.sweet_dreams.cards import TwistId
from reverie_protocol.sweet_dreams.options import Options

# In multiples of `listen_seconds`.
TWIST_SHOWN = 2.5
PER_TERM_SHOWN = 0.1
AFTER_SPEAKING = 0.5


def deal(play: Play, setup: Setup[Options]) -> None:
    assert setup.material is not None
    seats, previous = len(setup.players), play.table
    holder = coop.first_holder(previous, setup.players, play.dice)
    decoys = _uses_decoys(setup.options, play.deck)
    play.emit(
        ev.Dealt(
            options=setup.options,
            deck=setup.material,
            players=setup.players,
            away=tuple(sorted(setup.away)),
            stock=stock.deal(play.deck, seats, previous.latest_dream, decoys, play.dice),
            eater_decks=tuple(coop.eater_decks(holder, seats, play.dice).items()),
        )
    )
    begin_turn(play, (holder + 1) % seats)


def _uses_decoys(options: Options, deck: Deck) -> bool:
    return options.telling == "tapped" and len(deck.cards) > SMALL_DECK


def begin_turn(play: Play, seat: int) -> None:
    play.emit(ev.TurnStarted(seat))
    if cards := play.table.eater_decks.get(seat):
        if play.table.dream.targets(cards[0], play.deck.has_sound):
            play.emit(ev.TwistTurnedUp(cards[0], play.turn_clock()))
            return
        play.emit(ev.TwistPassed(cards[0]))
    begin_telling(play)


def next_turn(play: Play) -> None:
    if seats := play.table.taking_turns:
        begin_turn(play, seats[0])


def skip_turn(play: Play) -> None:
    play.emit(ev.TurnSkipped())
    if play.table.turn in play.table.away:
        hand_over(play, play.table.turn)
    next_turn(play)


def hand_over(play: Play, seat: int) -> None:
    if seat in play.table.eater_decks and (heir := coop.heir(play.table, seat)) is not None:
        play.emit(ev.DeckHandedOver(seat, heir))


def place(play: Play, twist: TwistId, target: int | None) -> None:
    countdown = play.showing(TWIST_SHOWN)
    play.emit(ev.TwistPlayed(twist, target, countdown))
    if countdown is None:
        begin_telling(play)


def begin_telling(play: Play) -> None:
    play.emit(ev.TellingBegan(play.turn_clock()))


def show_telling(play: Play, cards: tuple[str, ...], terms: tuple[str, ...] | None) -> None:
    options = play.table.options
    decoys = _uses_decoys(options, play.deck)
    for card in cards:
        play.emit(
            ev.CardPlayed(card, *stock.replacements(play.deck, play.table.stock, card, decoys, play.dice))
        )
    shown = play.showing(1 + PER_TERM_SHOWN * len(terms or ()))
    speaking = options.telling == "spoken" and shown is not None
    play.emit(ev.Told(cards, terms, speaking, play.now_ms, play.turn_clock() if speaking else shown))
    if shown is None:
        end_listening(play)


def finish_speaking(play: Play, listening: Listening) -> None:
    """The card stays up a little longer, so that a quick teller can neither hide it nor dodge a challenge."""
    listen_ms = round(play.table.options.listen_seconds * 1000)
    until_ms = max(listening.since_ms + listen_ms, play.now_ms + round(listen_ms * AFTER_SPEAKING))
    play.emit(ev.FinishedSpeaking(Countdown(play.now_ms, until_ms)))


def end_listening(play: Play) -> None:
    table = play.table
    assert isinstance(table.phase, Listening)
    for card in table.phase.cards:
        play.emit(ev.CardLaid(card))
    if table.phase.cards or any(table.stock.hands[seat] for seat in table.taking_turns):
        next_turn(play)
    else:
        play.emit(ev.RowTurnedUp("perfect", told=table.phase.terms))
        play.emit(ev.Ruled(right=True, eater_fault=False, final=True, countdown=None))
        play.emit(ev.RoundEnded(table.dream.length))
