"""What is kept of a game once it is over: facts, which no later change to a rule can rewrite."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct, structs

from companion.games.colours import Seat
from companion.games.protocol import ComputerStanding, Event, Level, Standing, TimeTaken
from companion.language import Message, message_of, with_message
from companion.store.shelves import Damaged, Shelves


class Line(Struct, frozen=True, omit_defaults=True):
    """A line of the log. Its English is kept beside its message, which may one day be unknown."""

    n: int
    text: str
    cue: str
    seat: Seat | None
    game: int | None  # the number of the game whose record keeps it
    message: Message | None = None
    call: str | None = None
    call_message: Message | None = None

    @classmethod
    def of(cls, n: int, event: Event, game: int | None) -> "Line":
        call = event.call and str(event.call)
        messages = (message_of(event.text), call, message_of(event.call))
        return cls(n, str(event.text), event.cue, event.seat, game, *messages)

    @property
    def phrase(self) -> str:
        return with_message(self.text, self.message)

    @property
    def call_phrase(self) -> str | None:
        return self.call and with_message(self.call, self.call_message)


class Record(Struct, frozen=True):
    number: int
    kind: str
    options: dict[str, Any]
    started: str  # by the wall clock, which a Pi with no network may have wrong
    played_ms: int
    finished: bool  # as opposed to ended early
    standings: list[Standing]
    faces: str  # a digit for each die, in the order thrown
    commitment: str
    seed: str
    seed_shown: bool  # play went on after the seed was published
    seeded: bool  # the seed came from --seed, and so was never secret
    first_line: int
    last_line: int
    # These three go by each standing's `who`.
    guests: tuple[str, ...] = ()  # seats at which nobody gave a name
    names: dict[str, Message] = {}
    notes: dict[str, Message] = {}
    spreadsheet: tuple[tuple[str | int, ...], ...] = ()  # the game's own, such as races and bets
    times: tuple[TimeTaken, ...] = ()
    computers: dict[str, Level] = {}  # by each standing's `who`

    @property
    def phrased(self) -> list[Standing]:
        """The standings, fit to be said in any language."""
        said = (
            structs.replace(
                each,
                name=with_message(each.name, self.names.get(each.who)),
                note=with_message(each.note, self.notes.get(each.who)),
            )
            for each in self.standings
        )
        return [ComputerStanding.of(each, self.computers.get(each.who)) for each in said]

    @property
    def real_dice(self) -> bool:
        return self.options.get("dice") == "real"


class Records:
    """Reads the records one at a time, oldest first. A damaged one costs only itself."""

    def __init__(self, shelves: Shelves) -> None:
        self.shelves = shelves
        self.unreadable: list[int] = []  # the numbers of those met so far
        self._last = next((number for number, _ in shelves.latest("records", 1)), 0)

    def __iter__(self) -> Iterator[Record]:
        return filter(None, map(self.numbered, range(1, self._last + 1)))

    def before(self, number: int | None = None) -> Iterator[Record]:
        """Newest first."""
        first = self._last if number is None else min(self._last, number - 1)
        return filter(None, map(self.numbered, range(first, 0, -1)))

    def numbered(self, number: int) -> Record | None:
        try:
            value = self.shelves.get("records", number) if 0 < number <= self._last else None
            return None if value is None else msgspec.json.decode(value, type=Record)
        except (Damaged, msgspec.DecodeError):
            self.unreadable.append(number)
            return None


def log_of(record: Record, shelves: Shelves) -> list[Line]:
    rows = shelves.between("log", record.first_line, record.last_line)
    lines = (msgspec.json.decode(value, type=Line) for _, value in rows)
    return [line for line in lines if line.game == record.number]  # others were played meanwhile


def records(shelves: Shelves) -> Iterator[Record]:
    return iter(Records(shelves))
