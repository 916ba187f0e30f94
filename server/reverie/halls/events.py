"""What a hall's log records, beside a room's events. This is a stored format: add to it, never change it."""

from msgspec.structs import replace

from reverie.halls.hall import Former, Hall, as_hall
from reverie.rooms.events import Annexed
from reverie.rooms.room import Room
from reverie_protocol.action import snake_case
from reverie_protocol.room import Announcement

FORMER_KEPT = 1000


class Event(Annexed, frozen=True, tag=lambda name: f"hall.{snake_case(name)}"):
    def applied_to(self, room: Room) -> Room:
        return _step(as_hall(room), self)


class TableSizeSet(Event, frozen=True):
    table_size: int


class TablesDealt(Event, frozen=True):
    tables: tuple[tuple[str, ...], ...]


class Placed(Event, frozen=True):
    pupils: tuple[str, ...]
    table: int
    by_hand: bool


class PupilLeft(Event, frozen=True):
    who: str
    name: str
    kicked: bool


class LessonBegan(Event, frozen=True):
    """Every table starts afresh."""


class LessonStopped(Event, frozen=True):
    pass


class Announced(Event, frozen=True):
    text: str


class Noted(Event, frozen=True):
    who: str
    text: str


EVENT_TYPES = tuple(Event.__subclasses__())


def _step(hall: Hall, event: Event) -> Hall:
    match event:
        case TableSizeSet(table_size):
            return replace(hall, table_size=table_size)
        case TablesDealt(tables):
            places = {who: number for number, table in enumerate(tables) for who in table}
            return _with_places(replace(hall, arranged=False), places, len(tables))
        case Placed(pupils, table, by_hand):
            places = _without(hall.places, *pupils) | dict.fromkeys(pupils, table)
            return _with_places(
                replace(hall, arranged=hall.arranged or by_hand), places, max(hall.tables, table + 1)
            )
        case PupilLeft(who, name, kicked):
            former = dict([*hall.former.items(), (who, Former(name, kicked))][-FORMER_KEPT:])
            return replace(hall, places=_without(hall.places, who), former=former)
        case LessonBegan():
            return replace(hall, playing=True, lesson=hall.lesson + 1)
        case LessonStopped():
            return replace(hall, playing=False)
        case Announced(text):
            count = hall.announcements + 1
            return replace(
                hall, announcements=count, announcement=Announcement(count, text) if text else None
            )
        case Noted(who, text):
            return replace(hall, notes=hall.notes | {who: text})
    raise LookupError(type(event).__name__)


def _with_places(hall: Hall, places: dict[str, int], tables: int) -> Hall:
    return replace(hall, places=places, tables=tables, opened=max(hall.opened, tables))


def _without(places: dict[str, int], *pupils: str) -> dict[str, int]:
    return {who: table for who, table in places.items() if who not in pupils}
