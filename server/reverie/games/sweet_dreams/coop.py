"""The cooperative mode's set-up: who holds the Dream-eater's cards, and who starts."""

from random import Random

from reverie.games.sweet_dreams.table import Table
from reverie.games.sweet_dreams.twists import TWISTS
from reverie_protocol.sweet_dreams.cards import TwistId

TABLE_SIZES = range(1, 14)
TWO_DECKS_FROM = 7
FALSE_ALARMS_FORGIVEN = 1


def first_holder(previous: Table, players: tuple[str, ...], dice: Random) -> int:
    """Whoever told last, so that the turn works its way round a big table; at first, chance."""
    if previous.players and (teller := previous.players[previous.turn]) in players:
        return players.index(teller)
    return dice.randrange(len(players))


def eater_decks(holder: int, seats: int, dice: Random) -> dict[int, tuple[TwistId, ...]]:
    cards = list(TWISTS)
    dice.shuffle(cards)
    if seats < TWO_DECKS_FROM:
        return {holder: tuple(cards)}
    opposite = (holder + seats // 2) % seats
    return {holder: tuple(cards[:9]), opposite: tuple(cards[9:])}


def heir(table: Table, holder: int) -> int | None:
    """Who takes the deck of a holder who is away or has left: the next present player who has none."""
    others = [seat for seat in table.clockwise_from(holder) if seat != holder]
    free = [seat for seat in others if seat not in table.eater_decks]
    present = [seat for seat in free if seat not in table.away]
    candidates = (present or free or others) if holder in table.left else present
    return candidates[0] if candidates else None
