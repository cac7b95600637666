"""Token Ludo in the lab."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import TYPE_CHECKING

from companion.games.colours import SEATS, Seat
from companion.games.commands import Command, Roll
from companion.games.computer import Level
from companion.games.ludo._messages import CAME_OUT_WITH_C
from companion.games.ludo.referee import RefereeLudo
from companion.games.ludo.referee_commands import Move, Parry, Reverse, Swap
from companion.games.ludo.tokens import fate
from companion.games.ludo.track import COLUMNS, HOME, HOMES, LAST_ON_TRACK, STARTS, TRACK, square_of
from companion.games.protocol import Outcome
from companion.language import message_of
from companion.playtest._study import Cell, Study

if TYPE_CHECKING:
    from companion.playtest._plan import Plan

PICKING_TURNS = 1.25  # how long a round's picks and reveal take


class LudoStudy(Study[RefereeLudo]):
    GAMES = 40
    TURN_SECONDS = 8
    MOST_TURNS = 4000

    def __init__(self, plan: "Plan", number: int, levels: Mapping[str, Level]) -> None:
        super().__init__(plan, number, levels)
        self._at_the_reveal: dict[str, int] = {}
        self._used: set[Seat] = set()  # whose token has done something in this round
        self._rounds = defaultdict[str, list[float]](list)

    @classmethod
    def cells(cls, plan: "Plan") -> Iterator[Cell]:
        owners = {square: seat for seat, square in STARTS.items()}
        for square, cell in enumerate(TRACK):
            yield Cell(f"track-{square}", *cell, colour=owners.get(square))
        for seat in SEATS:
            for progress, cell in enumerate((*COLUMNS[seat], HOMES[seat]), LAST_ON_TRACK + 1):
                yield Cell(_spot(seat, progress), *cell, "★" if progress == HOME else "")

    def note(self, before: RefereeLudo, command: Command, outcome: Outcome[RefereeLudo]) -> int:
        game, ms = outcome.game, 0
        if before.phase == "picking" and game.phase != "picking":
            self._at_the_reveal, self._used = _progress(before), set()
            ms = round(PICKING_TURNS * self.turn_ms)
        if isinstance(command, Roll):
            self.turns += 1
            ms = self.turn_ms
        if game.last.n != before.last.n:
            # Not those that come out, or the four start squares would outshine all the rest.
            ends = ((hop.seat, hop.end) for hop in game.last.hops if hop.start is not None)
            self.squares.update(_spot(seat, end) for seat, end in ends if end is not None)
        self._used.update(_users(before, command, outcome))
        if game.round != before.round or game.over:
            self._close_round(game)
        return ms

    def _close_round(self, game: RefereeLudo) -> None:
        now = _progress(game)
        gains = {seat: far - self._at_the_reveal[seat] for seat, far in now.items()}
        for seat, token in game.revealed.items():
            rivals = fmean(gain for other, gain in gains.items() if other != seat)
            self._rounds[f"gain {token}"].append(gains[seat] - rivals)
            self._rounds[f"used {token}"].append(seat in self._used or _works_unasked(game, seat))
        self.note_lead(now)

    def measures(self, game: RefereeLudo) -> dict[str, float]:
        return {name: fmean(values) for name, values in self._rounds.items()}


def _spot(seat: Seat, progress: int) -> str:
    if (square := square_of(seat, progress)) is not None:
        return f"track-{square}"
    return f"{seat}-{'home' if progress == HOME else progress}"


def _progress(game: RefereeLudo) -> dict[str, int]:
    """The squares covered by as many of each seat's best counters as must get home."""
    covered = {
        seat: sorted((at + 1 for at in row if at is not None), reverse=True)
        for seat, row in game.position.counters.items()
    }
    return {seat: sum(row[: game.options.counters_to_win]) for seat, row in covered.items()}


def _users(before: RefereeLudo, command: Command, outcome: Outcome[RefereeLudo]) -> Iterator[Seat]:
    """Whose B, C, D or E did something in this step."""
    match command:
        case Reverse(seat) | Parry(seat) | Swap(seat):
            yield seat
        case Move(seat, _, steps) if before.phase == "moving" and steps != before.rolls[seat]:
            yield seat
    for event in outcome.events:
        message = message_of(event.text)
        if event.seat and message and message.key == CAME_OUT_WITH_C.key:
            yield event.seat


def _works_unasked(game: RefereeLudo, seat: Seat) -> bool:
    """An F works if the count is right, and an A if there was a D, an E or an F to keep off."""
    effect = fate(game.revealed)
    if game.revealed[seat] == "F":
        return bool(effect.movers or effect.losers)
    threats = bool(effect.spared or {"D", "E"} & set(game.revealed.values()))
    return game.revealed[seat] == "A" and threats
