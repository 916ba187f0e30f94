"""Everyone is a Dreamer, one or two of them turn up the Dream-eater's cards, and the first slip ends it."""

from reverie.games.sweet_dreams.modes.mode import Mode, Opening, Twists
from reverie.games.sweet_dreams.table import Table, Verdict

TWO_DECKS_FROM = 7
FALSE_ALARMS_FORGIVEN = 1


class Coop(Mode):
    table_sizes = range(1, 14)
    keeps_score = False

    def opening(self, table: Table, lead: int, shuffled: Twists) -> Opening:
        size = len(table.players)
        opposite = (lead + size // 2) % size
        held = {lead: shuffled} if size < TWO_DECKS_FROM else {lead: shuffled[:9], opposite: shuffled[9:]}
        return Opening(starter=(lead + 1) % size, held=held)

    def rounds(self, table: Table) -> None:
        return None

    def may_challenge(self, table: Table, seat: int) -> bool:
        """The server catches every slip that it can see."""
        return table.options.telling == "spoken"

    def ends_round(self, table: Table, verdict: Verdict) -> bool:
        return not verdict.right or verdict.cause == "perfect" or table.false_alarms >= FALSE_ALARMS_FORGIVEN


def heir(table: Table, holder: int) -> int | None:
    """Who takes the deck of a holder who is away or has left: the next present player who has none."""
    others = [seat for seat in table.clockwise_from(holder) if seat != holder]
    free = [seat for seat in others if seat not in table.twists]
    present = [seat for seat in free if seat not in table.away]
    candidates = (present or free or others) if holder in table.left else present
    return candidates[0] if candidates else None
