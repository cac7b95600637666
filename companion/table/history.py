"""What the finished games add up to: each player's record, and how the dice fell."""

import math
from collections import Counter
from statistics import NormalDist

from msgspec import UNSET, Struct, UnsetType, field

from companion.games.colours import Seat
from companion.games.protocol import Level, Standing
from companion.store.records import Record, Records
from companion.table.names import name_key

FEWEST_TO_JUDGE = 30  # five for each face, below which the chi-squared test misleads
# Fair dice keep all six counts within this many standard deviations 19 times in 20.
_SPREAD = NormalDist().inv_cdf(1 - 0.05 / 6 / 2)

_Key = tuple[str, Seat | None, Level | None]


class Results(Struct):
    played: int = 0
    won: int = 0


class PlayerRecord(Results, kw_only=True):
    name: str  # as last spelt
    seat: Seat | None  # only for a seat at which nobody gave a name
    by_kind: dict[str, Results] = field(default_factory=dict)
    computer: Level | UnsetType = UNSET


class Fall(Struct, frozen=True):
    counts: list[int]  # of ones to sixes
    fair: float  # what each would be on average
    usual: tuple[float, float]  # the range in which fair dice would keep them all
    chance: float | None  # that fair dice fall at least this unevenly; None for too few throws


class Summary(Struct, frozen=True):
    games: int
    played_ms: int
    players: list[PlayerRecord]  # most wins first, and computers last
    dice: dict[str, Fall]  # electronic and real, where any were thrown
    unreadable: int


def summary(records: Records) -> Summary:
    games = played_ms = 0
    players: dict[_Key, PlayerRecord] = {}
    faces = {"electronic": Counter[str](), "real": Counter[str]()}
    for record in records:
        games, played_ms = games + 1, played_ms + record.played_ms
        faces["real" if record.real_dice else "electronic"].update(record.faces)
        # Someone who took over a second seat played one game, and their better result counts.
        results = {_key(record, each): each for each in reversed(record.phrased)}
        for standing in reversed(results.values()) if record.finished else ():
            _count(players, record, standing)
    return Summary(
        games=games,
        played_ms=played_ms,
        players=sorted(
            players.values(),
            key=lambda each: (each.computer is not UNSET, bool(each.seat), -each.won, each.played),
        ),
        dice={
            sort: fall([seen[face] for face in "123456"]) for sort, seen in faces.items() if seen
        },
        unreadable=len(records.unreadable),
    )


def _key(record: Record, standing: Standing) -> _Key:
    """People are known from one evening to the next only by their names."""
    seat = standing.seat if standing.who in record.guests else None
    return name_key(standing.name), seat, record.computers.get(standing.who)


def _count(players: dict[_Key, PlayerRecord], record: Record, standing: Standing) -> None:
    key = _key(record, standing)
    player = players.setdefault(key, PlayerRecord(name=standing.name, seat=key[1]))
    player.name, player.computer = standing.name, key[2] or UNSET
    for results in (player, player.by_kind.setdefault(record.kind, Results())):
        results.played += 1
        results.won += standing.won


def fall(counts: list[int]) -> Fall:
    throws = sum(counts)
    fair = throws / 6
    spread = _SPREAD * math.sqrt(fair * 5 / 6)
    x = sum((count - fair) ** 2 for count in counts) / fair
    # The upper tail of chi-squared with five degrees of freedom.
    tail = math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
    usual = (max(0, fair - spread), fair + spread)
    return Fall(counts, fair, usual, tail if throws >= FEWEST_TO_JUDGE else None)
