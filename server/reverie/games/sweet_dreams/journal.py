"""What each player did, read back from the log."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from reverie.games.journal import Attempt, Leaf, Occasion, Word, award
from reverie.games.sweet_dreams import events as ev
from reverie.games.sweet_dreams.book import Book
from reverie.games.sweet_dreams.deck import Deck, Decks
from reverie.games.sweet_dreams.dream import Dream
from reverie.games.sweet_dreams.judge import Slip
from reverie.games.sweet_dreams.script import cards_by_line
from reverie.games.sweet_dreams.table import Listening, Table, Told, Verdict
from reverie.games.sweet_dreams.verdicts import examine
from reverie_protocol.recap import Credit

_Combine = Callable[[Iterable[int]], int]
_greatest: _Combine = partial(max, default=0)


class _Deed(NamedTuple):
    """Something that one player did, as amounts under the names of figures and of credits."""

    player: str
    evening: int
    amounts: Mapping[str, int]
    attempts: Sequence[Attempt] = ()


class DreamJournal:
    figures: Mapping[str, _Combine] = {
        "turns": sum,
        "right_tellings": sum,
        "longest_dream": _greatest,
        "hints_used": sum,
        "tell_along_score": sum,
    }

    def __init__(self, decks: Decks) -> None:
        self._decks = decks
        self._book = Book(decks)
        self._deeds: list[_Deed] = []
        self._tellings: dict[int, list[_Deed]] = {}
        """By number, since a verdict that is overruled replaces what was noted of it."""
        self._unscored: list[_Deed] = []
        """Goes at a telling that is still under way."""

    def note(self, before: Table, event: ev.Event, occasion: Occasion) -> None:
        self._book.note(before, event, occasion)
        if not before.players:
            return
        teller, evening, phase = before.players[before.turn], occasion.evening, before.phase
        passes = isinstance(event, ev.CardLaid | ev.TurnStarted) and before.tellings not in self._tellings
        if isinstance(phase, Listening) and passes:
            self._tellings[before.tellings] = [self._unchallenged(before, evening, phase.told)]
        match event:
            case ev.Ruled(right) if isinstance(phase, Verdict) and phase.cause != "perfect":
                heard = before.options.telling != "spoken" and (right or phase.slip is not None)
                deeds = [self._telling(before, evening, right, None if right else phase.slip, heard)]
                if phase.challenger is not None and not right:
                    deeds.append(_Deed(before.players[phase.challenger], evening, {"watchful": 1}))
                self._tellings[before.tellings] = deeds
            case ev.RowTurnedUp(cause="perfect"):
                self._tellings[before.tellings] = [self._telling(before, evening, True, None, heard=False)]
            case ev.ToldAlong() | ev.AlongClosed():
                self._note_along(before, event, evening)
            case ev.GameEnded(winners):
                self._deeds += [_Deed(before.players[seat], evening, {"winner": 1}) for seat in winners]
            case ev.Suggested(player):
                self._deeds.append(_Deed(player, evening, {"helper": 1}))
            case _ if amounts := _amounts(event):
                self._deeds.append(_Deed(teller, evening, amounts))

    def _note_along(self, before: Table, event: ev.ToldAlong | ev.AlongClosed, evening: int) -> None:
        if isinstance(event, ev.AlongClosed):
            self._deeds, self._unscored = self._deeds + self._unscored, []
            return
        along = next(each for each in before.alongs if each.number == event.telling)
        attempts = self._attempts(before, along.dream, event.lines_right, event.missed_next)
        deed = _Deed(event.player, evening, {"tell_along_score": event.go.right}, attempts)
        (self._unscored if along.closed_ms is None else self._deeds).append(deed)

    def _unchallenged(self, table: Table, evening: int, told: Told) -> _Deed:
        """The log holds no verdict on a telling that passed, so it is judged here."""
        heard = told.terms is not None or told.text is not None
        _, slip = examine(table, self._deck(table), told) if heard else ((), None)
        return self._telling(table, evening, slip is None, slip, heard)

    def _deck(self, table: Table) -> Deck:
        return self._decks(table.deck, table.options.language)

    def _telling(self, table: Table, evening: int, right: bool, slip: Slip | None, heard: bool) -> _Deed:
        dream = table.dreams[table.turn % len(table.dreams)]
        added = table.phase.told.cards if isinstance(table.phase, Listening | Verdict) else ()
        amounts = {
            "turns": 1,
            "right_tellings": right,
            "longest_dream": (len(dream.row) + len(added)) * right,
        }
        lines_right = slip.due if slip and slip.due is not None else None
        attempts = self._attempts(table, dream, lines_right, missed_next=True) if heard else []
        return _Deed(table.players[table.turn], evening, amounts | {"brave": len(dream.row)}, attempts)

    def _attempts(
        self, table: Table, dream: Dream, lines_right: int | None, missed_next: bool
    ) -> list[Attempt]:
        """Nothing is known of the words after the first slip."""
        deck, cards = self._deck(table), cards_by_line(dream)
        reached = cards if lines_right is None else cards[: lines_right + missed_next]
        return [
            Attempt(Word(table.deck, card, deck.cards[card].label), missed=line == lines_right)
            for line, card in enumerate(reached)
            if card
        ]

    def cut_short(self, state: Table, occasion: Occasion) -> None:
        self._book.cut_short(state, occasion)
        self._deeds, self._unscored = self._deeds + self._unscored, []

    def leaves(self) -> Sequence[Leaf]:
        return self._book.leaves

    def games(self, evening: int) -> int:
        return sum(leaf.occasion.evening == evening for leaf in self._book.leaves)

    def _all_deeds(self) -> Iterator[_Deed]:
        yield from self._deeds
        for deeds in self._tellings.values():
            yield from deeds

    def results(self) -> Mapping[str, Mapping[str, int]]:
        by_player = defaultdict(list)
        for deed in self._all_deeds():
            by_player[deed.player].append(deed.amounts)
        return {
            player: {
                name: int(combine(a.get(name, 0) for a in amounts)) for name, combine in self.figures.items()
            }
            for player, amounts in by_player.items()
        }

    def attempts(self) -> Iterable[Attempt]:
        return (attempt for deed in self._all_deeds() for attempt in deed.attempts)

    def credits(self, evening: int, players: Sequence[str]) -> list[Credit]:
        sums, peaks = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
        for deed in self._all_deeds():
            for name, amount in deed.amounts.items() if deed.evening == evening else ():
                sums[name][deed.player] += amount
                peaks[name][deed.player] = max(peaks[name][deed.player], amount)
        flawless = {p: n for p, n in sums["right_tellings"].items() if n == sums["turns"][p] > 1}
        merits: dict[str, Mapping[str, int]] = {
            "winner": sums["winner"],
            "longest": peaks["longest_dream"],
            "chorus": sums["tell_along_score"],
            "steady": flawless,
            "mischief": sums["mischief"],
            "helper": sums["helper"],
            "watchful": sums["watchful"],
            "weaver": {player: cards for player, cards in sums["weaver"].items() if cards > 1},
        }
        credits = award(merits, players)
        brought, credited = self._book.cards_brought(evening), {credit.player for credit in credits}
        for player in players:
            if player in credited:
                continue
            if player in brought:
                credits.append(Credit(player, "brought", card=brought[player]))
            elif peaks["brave"][player] > 1:
                credits.append(Credit(player, "brave", peaks["brave"][player]))
            elif sums["tell_along_score"][player]:
                credits.append(Credit(player, "hummed", sums["tell_along_score"][player]))
        return credits


def _amounts(event: ev.Event) -> Mapping[str, int]:
    match event:
        case ev.CardLaid():
            return {"weaver": 1}
        case ev.TwistPlayed(crowd=False):
            return {"mischief": 1}
        case ev.TableAsked():
            return {"hints_used": 1}
        case ev.TurnSkipped(out_of_time=True):
            return {"turns": 1}
    return {}
