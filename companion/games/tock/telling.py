"""Describes Tock's moves so that someone can follow them on a real board."""

from collections.abc import Sequence
from functools import lru_cache

from companion.games.colours import Seat
from companion.games.grid import HEADINGS, Square, Step, backwards, coordinates, line
from companion.games.messages import COLOUR_NAMES
from companion.games.tock import _messages as say
from companion.games.tock.moves import Move, Stance
from companion.language import listed, sentences

_LINES = 4096  # more than there are on a board


@lru_cache(_LINES)
def _way(start: Square, end: Square) -> tuple[Step | None, int]:
    """The direction, if the two are in line, and the distance."""
    (file, rank), (to_file, to_rank) = coordinates(start), coordinates(end)
    east, north = to_file - file, to_rank - rank
    far = max(abs(east), abs(north))
    in_line = far > 0 and east % far == north % far == 0
    return (east // far, north // far) if in_line else None, far


@lru_cache(_LINES)
def path(start: Square, end: Square) -> tuple[Square, ...]:
    """The squares of a straight or diagonal line, after the first."""
    step, far = _way(start, end)
    return line(start, step, far) if step else ()


@lru_cache(_LINES)
def direction(start: Square, end: Square) -> str:
    east, north = _way(start, end)[0] or (0, 0)
    parts = ("", "north", "south")[north], ("", "east", "west")[east]
    return say.DIRECTIONS.get("-".join(filter(None, parts)), "")


def told(name: str, start: Square, move: Move) -> str:
    effect, to, end = move.landings[0].effect, move.to, move.after.square
    facts: dict[str, int | str] = {"player": name, "start": start, "to": to}
    facts |= {"far": _way(start, to)[1], "direction": direction(start, to)}
    if not effect.distance:
        return say.MOVED(**facts)
    leap, gone = effect.kind == "leap", _way(to, end)[1]
    if not gone:
        return (say.NO_ROOM_TO_LEAP if leap else say.NO_ROOM_TO_GO_BACK)(**facts)
    if gone < effect.distance:
        return (say.LEAPT_TO_EDGE if leap else say.WENT_BACK_TO_EDGE)(**facts, gone=gone, end=end)
    return (say.LEAPT if leap else say.WENT_BACK)(**facts, gone=gone, end=end)


def foretold(move: Move) -> str:
    """What a move would lead to, in a few words; none for a plain square."""
    end = move.after.square
    jump = say.WOULD_LEAP if move.landings[0].effect.kind == "leap" else say.WOULD_GO_BACK
    parts = (jump(square=end) if end != move.to else None, say.WOULD_MEET.get(move.effect.kind))
    return listed(filter(None, parts), ",") if any(parts) else ""


def stands(seat: Seat, stance: Stance, *, home: bool) -> str:
    """Where a piece is. It goes by its colour, as its player may not be back yet."""
    facts = {"colour": COLOUR_NAMES[seat], "square": stance.square}
    if home or stance.heading is None:
        return (say.STANDS_HOME if home else say.STANDS)(**facts)
    words = say.STANDS_DIAGONAL if stance.diagonal else say.STANDS_HEADING
    return words(**facts, heading=say.DIRECTIONS[stance.heading])


def fault(stance: Stance, roll: int, to: Square, legal: Sequence[Move]) -> str:
    """Which rule a move breaks, and what could be done instead."""
    return sentences(
        _rule_broken(stance, roll, to), say.GO_TO(squares=listed((move.to for move in legal), "or"))
    )


def _rule_broken(stance: Stance, roll: int, to: Square) -> str:
    step, far = _way(stance.square, to)
    if far == 0:
        return say.MOVE_FITS()
    if stance.diagonal and (step is None or not all(step)):
        return say.NOT_DIAGONAL()
    if step is None or (all(step) and not stance.diagonal):
        return say.NOT_STRAIGHT()
    behind = backwards(HEADINGS[stance.heading]) if stance.heading else (0, 0)
    if stance.heading and step[0] * behind[0] + step[1] * behind[1] > 0:
        return say.BACKWARDS(heading=say.DIRECTIONS[stance.heading])
    return say.WRONG_DISTANCE(number=roll, square=to, count=far)
