"""Every way home on one board, as tables that make a computer's choice a look-up.

`analysis` solves the same problem to the last digit, however long that takes. This does a bounded
amount of work, in slices, so that a slow machine can stop for a move and carry on at the next.
"""

import math
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter

from companion.games.grid import HEADINGS, SQUARES, Square
from companion.games.tock.board import CENTRE, CORNERS, Board, Kind, board_from
from companion.games.tock.moves import Stance, after_lost_turn, moves

FACES = range(1, 7)
MOST_SWEEPS = 400  # so a dead end costs 400 turns, which is enough to keep clear of it
TOLERANCE = 1e-7


class Table:
    """It can be read at any time, and is right once `_work` has run out."""

    def __init__(self) -> None:
        self._slices = self._work()
        self.ready = False

    def _work(self) -> Iterator[None]:
        raise NotImplementedError

    def work_until(self, deadline: float = math.inf) -> None:
        """The deadline is on the clock of `time.process_time`."""
        for _ in self._slices:
            if time.process_time() >= deadline:
                return
        self.ready = True


class Routes(Table):
    """Stances go by their numbers here, and a turn's *end* is a number too.

    It is the stance that the piece landed in, or `home`, or, for a turn in which no move fitted
    and so no square acted, `lost` plus the stance.
    """

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self.stances = list(_stances(board))
        self.numbers = {stance: number for number, stance in enumerate(self.stances)}
        self.kinds: list[Kind] = [board[stance.square].kind for stance in self.stances]
        self.home = len(self.stances)
        self.lost = self.home + 1
        self.missed = [float(kind == "miss") for kind in self.kinds]
        self.ends: list[list[tuple[int, ...]]] = []  # by stance, and then by roll
        self.turns = [0.0] * self.home  # expected from each stance, with best play
        self.costs = self.by_end(self.turns)  # the turns still to come after each end
        self._landings: dict[tuple[Stance, int], dict[Square, int]] = {}

    def landings(self, stance: Stance, roll: int) -> dict[Square, int]:
        """The end of each move, by the square that the die reaches."""
        found = self._landings.get((stance, roll))
        if found is None:
            found = self._landings[stance, roll] = self._find(stance, roll)
        return found

    def _find(self, stance: Stance, roll: int) -> dict[Square, int]:
        fitting = moves(self._board, stance, roll)
        return {move.to: self.numbers.get(move.after, self.home) for move in fitting}

    def by_end(self, turns: Sequence[float]) -> list[float]:
        landed = [each + missed for each, missed in zip(turns, self.missed, strict=True)]
        return [*landed, 0.0, *turns]

    def turn_before(self, costs: Sequence[float]) -> list[float]:
        """From each stance: one turn, and then the cheapest end that the die allows."""
        choices = zip(*(column(costs) for column in self._columns), strict=True)
        best = iter([a if a < b and a < c else b if b < c else c for a, b, c in choices])
        rolls = zip(*[best] * 6, strict=True)
        return [1 + (a + b + c + d + e + f) / 6 for a, b, c, d, e, f in rolls]

    def _work(self) -> Iterator[None]:
        for stance in self.stances:
            stuck = (self.lost + self.numbers[after_lost_turn(stance)],)
            self.ends.append([tuple(self._find(stance, roll).values()) or stuck for roll in FACES])
            yield
        # No roll offers more than three moves, and repeating one changes nothing.
        padded = [(ends * 3)[:3] for rolls in self.ends for ends in rolls]
        self._columns = [itemgetter(*column) for column in zip(*padded, strict=True)]
        for _ in range(MOST_SWEEPS):
            before, self.turns = self.turns, self.turn_before(self.costs)
            self.costs = self.by_end(self.turns)
            if sum(self.turns) - sum(before) < TOLERANCE * self.home:
                return
            yield


@lru_cache(maxsize=4)
def routes_on(board: str | None) -> Routes:
    return Routes(board_from(board))


def _stances(board: Board) -> Iterator[Stance]:
    """The corners, and all that a turn can end in short of home."""
    yield from map(Stance, CORNERS.values())
    for square in SQUARES:
        if square not in CENTRE:
            yield from (Stance(square, heading) for heading in HEADINGS)
        if board[square].kind == "diagonal":
            yield from (Stance(square, heading, True) for heading in HEADINGS)
