"""How a Tock piece moves, and what it meets. Pieces never get in each other's way."""

from dataclasses import dataclass

from companion.games.grid import DIAGONAL, HEADINGS, Heading, Square, Step, backwards, line
from companion.games.tock.board import Board, Effect


@dataclass(frozen=True)
class Stance:
    """All that decides where a piece may go."""

    square: Square
    heading: Heading | None = None
    diagonal: bool = False


@dataclass(frozen=True)
class Landing:
    square: Square
    effect: Effect  # plain if the square does not act, as when one leap ends on another


@dataclass(frozen=True)
class Move:
    landings: tuple[Landing, ...]  # where the die reaches, then where any leap or go-back ends
    after: Stance

    @property
    def to(self) -> Square:
        """The square that the die reaches, before any leap."""
        return self.landings[0].square

    @property
    def effect(self) -> Effect:
        """What acts on the player where the piece comes to rest."""
        return self.landings[-1].effect


def moves(board: Board, stance: Stance, roll: int) -> tuple[Move, ...]:
    """Every move that fits. If there is none the turn is lost: see `after_lost_turn`."""
    key = (stance.square, stance.heading, stance.diagonal, roll)
    found: tuple[Move, ...] | None = board.known_moves.get(key)
    if found is None:
        paths = ((line(stance.square, step, roll), heading) for step, heading in _ways(stance))
        found = tuple(_land(board, way[-1], heading) for way, heading in paths if len(way) == roll)
        board.known_moves[key] = found
    return found


def after_lost_turn(stance: Stance) -> Stance:
    """A roll that does not fit ends a diagonal duty. A missed turn has no roll, and keeps it."""
    return Stance(stance.square, stance.heading)


def _ways(stance: Stance) -> list[tuple[Step, Heading | None]]:
    """Each direction open to the piece, with the heading that it would then have."""
    east, north = HEADINGS[stance.heading] if stance.heading else (0, 0)
    if stance.diagonal:
        return [(s, stance.heading) for s in DIAGONAL if s[0] * east + s[1] * north >= 0]
    return [(s, heading) for heading, s in HEADINGS.items() if s != backwards((east, north))]


def _land(board: Board, square: Square, heading: Heading | None) -> Move:
    effect = board[square]
    landings = [Landing(square, effect)]
    if effect.distance:
        if heading:
            step = HEADINGS[heading] if effect.kind == "leap" else backwards(HEADINGS[heading])
            square = (square, *line(square, step, effect.distance))[-1]
        effect = Effect("plain") if board[square].distance else board[square]
        landings.append(Landing(square, effect))
    return Move(tuple(landings), Stance(square, heading, effect.kind == "diagonal"))
