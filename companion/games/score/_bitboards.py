"""Score's rules again, on sets of squares held as bits, for a computer that looks far ahead.

A test plays them beside the referee's, move for move.
"""

from functools import lru_cache
from typing import NamedTuple

from companion.games.grid import SQUARES, Square, line
from companion.games.score.board import Tile, board_from
from companion.games.score.moves import WAYS, Distance, Side
from companion.games.score.referee import QUIET_LIMIT, RefereeScore
from companion.games.score.tally import other

INDEX = {square: index for index, square in enumerate(SQUARES)}
BITS = tuple(1 << index for index in range(len(SQUARES)))
_REMEMBERED = 400  # arrangements of blockers, for each square: about 3 MB a board


class Reach(dict[int, int]):
    """From one square: given the pieces on `between`, the squares attacked or guarded."""

    __slots__ = ("_exact", "_paths", "between", "span", "targets")

    def __init__(self, square: Square, tile: Tile, distance: Distance) -> None:
        self._exact = distance == "exact"
        shortest = tile.number if self._exact else 1
        lines = (line(square, step, tile.number) for step in WAYS[tile.colour])
        self._paths = [[BITS[INDEX[at]] for at in path] for path in lines if len(path) >= shortest]
        self.between = sum(bit for path in self._paths for bit in path[:-1])
        self.span = self[0]  # on an empty board
        self.targets = tuple((at, bit) for at, bit in enumerate(BITS) if bit & self.span)

    def __missing__(self, blockers: int) -> int:
        reached = 0
        for path in self._paths:
            for bit in path:
                if not self._exact or bit == path[-1]:
                    reached |= bit
                if bit & blockers:
                    break
        if len(self) >= _REMEMBERED:
            self.clear()
        self[blockers] = reached
        return reached


# Its square, that square's bit, its points, and the square's `between` and `Reach`.
# A plain tuple unpacks faster than a named one.
Man = tuple[int, int, int, int, Reach]
Army = tuple[Man, ...]
FromTo = tuple[int, int]
Men = tuple[dict[int, Man], ...]  # every piece that there could be, by square and then by points


@lru_cache(maxsize=2)
def men_on(board: str | None, distance: Distance) -> Men:
    tiles = board_from(board)
    reaches = (Reach(square, tiles[square], distance) for square in SQUARES)
    return tuple(
        {points: (at, BITS[at], points, reach.between, reach) for points in (5, 10, 15, 20)}
        for at, reach in enumerate(reaches)
    )


def covered(army: Army, occupied: int) -> int:
    """Every square that an army attacks or guards."""
    squares = 0
    for _, _, _, between, reach in army:
        squares |= reach[occupied & between]
    return squares


class State(NamedTuple):
    """A position as the side to move sees it."""

    men: Men
    side: Side
    mine: Army
    theirs: Army
    own: int  # the squares that `mine` stand on
    enemy: int
    need: int  # points still to take
    their_need: int
    quiet: int

    @classmethod
    def of(cls, game: RefereeScore) -> "State":
        men, side = men_on(game.board, game.options.distance), game.position.turn
        # Sorted, as the order in which pieces came to their squares must not sway a choice.
        pieces = sorted((INDEX[at], piece) for at, piece in game.position.pieces.items())
        mine = tuple(men[at][piece.value] for at, piece in pieces if piece.side == side)
        theirs = tuple(men[at][piece.value] for at, piece in pieces if piece.side != side)
        own, enemy = (sum(man[1] for man in army) for army in (mine, theirs))
        need, their_need = (game.options.target - game.score(s) for s in (side, other(side)))
        return cls(men, side, mine, theirs, own, enemy, need, their_need, game.quiet_moves)

    def moves(self) -> list[FromTo]:
        occupied, free = self.own | self.enemy, ~self.own
        found = []
        for origin, _, _, between, reach in self.mine:
            open_to = reach[occupied & between] & free
            for target, bit in reach.targets:
                if bit & open_to:
                    found.append((origin, target))
        return found

    def can_move(self) -> bool:
        occupied, free = self.own | self.enemy, ~self.own
        return any(reach[occupied & between] & free for _, _, _, between, reach in self.mine)

    def points_on(self, square: int) -> int:
        return next((man[2] for man in self.mine + self.theirs if man[0] == square), 0)

    def after(self, move: FromTo) -> "State":
        """As the other side then sees it, whether or not that side can move."""
        men, side, mine, theirs, own, enemy, need, their_need, quiet = self
        origin, target = move
        bit, quiet = BITS[target], quiet + 1
        if bit & enemy:
            need, enemy, quiet = need - self.points_on(target), enemy ^ bit, 0
            theirs = tuple([man for man in theirs if man[0] != target])
        mine = tuple([men[target][man[2]] if man[0] == origin else man for man in mine])
        own ^= BITS[origin] | bit
        return State(men, other(side), theirs, mine, enemy, own, their_need, need, quiet)

    def passed(self) -> "State":
        men, side, mine, theirs, own, enemy, need, their_need, quiet = self
        return State(men, other(side), theirs, mine, enemy, own, their_need, need, quiet)

    def next_turn(self) -> "State | None":
        """With a side that has no move skipped, or None if the game is over."""
        if self.their_need <= 0 or self.quiet >= QUIET_LIMIT:
            return None
        if self.can_move():
            return self
        skipped = self.passed()
        return skipped if skipped.can_move() else None

    @property
    def lead(self) -> int:
        return self.their_need - self.need
