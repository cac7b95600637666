"""The history as JSON and as CSV, a game at a time so that its length costs no memory."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from companion.games.protocol import Standing, TimeTaken
from companion.language import ENGLISH
from companion.store.records import Record, Records, log_of
from companion.store.shelves import Damaged

VERSION = 1  # of the JSON's layout


class ExportedDice(Struct, frozen=True):
    real: bool
    commitment: str
    seed: str
    faces: list[int]
    seed_shown: bool = False
    seeded: bool = False


class ExportedGame(Struct, frozen=True):
    number: int
    kind: str
    started: str
    played_ms: int
    finished: bool
    options: dict[str, Any]
    standings: list[Standing]
    dice: ExportedDice
    log: list[str] | None  # None if the store is damaged there
    times: tuple[TimeTaken, ...] | UnsetType = UNSET  # only from a game that times its turns


def exported(record: Record, records: Records) -> ExportedGame:
    try:
        log = [line.phrase for line in log_of(record, records.shelves)]
    except (Damaged, msgspec.DecodeError):
        log = None
    return ExportedGame(
        number=record.number,
        kind=record.kind,
        started=record.started,
        played_ms=record.played_ms,
        finished=record.finished,
        options=record.options,
        standings=record.phrased,
        dice=ExportedDice(
            real=record.real_dice,
            commitment=record.commitment,
            seed=record.seed,
            faces=[int(face) for face in record.faces],
            seed_shown=record.seed_shown,
            seeded=record.seeded,
        ),
        log=log,
        times=record.times or UNSET,
    )


def as_json(records: Records) -> Iterator[bytes]:
    yield b'{"version":%d,"games":[' % VERSION
    for i, record in enumerate(records):
        yield (b",\n" if i else b"\n") + ENGLISH.to_json(exported(record, records))
    yield b'\n],"unreadable":%s}\n' % msgspec.json.encode(records.unreadable)


COLUMNS = (
    *("game", "kind", "mode", "started", "seconds", "finished"),
    *("player", "seat", "place", "won", "note"),
    *("dice", "faces", "commitment", "seed"),
    "computer",
)


def as_csv(records: Records) -> Iterator[bytes]:
    """A row for each player of each game."""
    yield "\ufeff".encode() + _csv([COLUMNS])  # without the mark, Excel garbles accents
    for record in records:
        yield _csv(_rows(record))


def spreadsheet_csv(rows: Iterable[Iterable[str | int]]) -> bytes:
    """A game's own rows, such as a meeting's races and bets."""
    cells = ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return "\ufeff".encode() + _csv(cells)


def _rows(record: Record) -> Iterator[tuple[object, ...]]:
    mode, seconds = record.options.get("mode"), round(record.played_ms / 1000)
    game = (record.number, record.kind, mode, record.started, seconds, _yes(record.finished))
    # Spaced, because a spreadsheet would round a long run of digits.
    faces = " ".join(record.faces)
    dice = ("real" if record.real_dice else "electronic", faces, record.commitment, record.seed)
    for each in record.standings or [Standing("", "")]:
        player = (as_text(each.name), each.seat, each.place, _yes(each.won), as_text(each.note))
        yield (*game, *player, *dice, record.computers.get(each.who))


def _yes(flag: bool) -> str:
    return "yes" if flag else "no"


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


# Some spreadsheets begin a new cell at a semicolon, whatever the quoting.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@#＝＋－＠])""")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_VALUE = re.compile(rf"true|false|(?=.*\d)(?:[\W\d]|{_MONTH}|[ap]m?|[et])+", re.IGNORECASE)


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    guarded = _FORMULA.sub("'", cell)
    return f"'{cell}" if guarded == cell and _VALUE.fullmatch(cell) else guarded


FORMATS: dict[str, Callable[[Records], Iterator[bytes]]] = {"json": as_json, "csv": as_csv}
