"""A first game of Score: short, with each rule told as it comes up."""

from collections.abc import Iterator

from companion.games.computer import Guide
from companion.games.grid import line
from companion.games.protocol import Event, Moment
from companion.games.score.board import TileColour, board_from
from companion.games.score.moves import WAYS, moves
from companion.games.score.referee import QUIET_LIMIT, RefereeScore
from companion.language import Wording, plural_wording, wording

# Translators: lessons for a first game, for a slow reader and a small display: 60 letters at most.
GOAL = plural_wording(
    "score.lesson.goal",
    "Take the other side’s pieces. {count} point wins.",
    "Take the other side’s pieces. {count} points win.",
)
SQUARE = wording("score.lesson.square", "The square under a piece says how it moves.")
COLOURS: dict[TileColour, Wording] = {
    # Translators: a lesson, of 60 letters at most. The colour is a square's.
    "red": wording("score.lesson.red", "From a red square, move diagonally."),
    "blue": wording("score.lesson.blue", "From a blue square, move up, down or sideways."),
    "green": wording("score.lesson.green", "From a green square, move in any direction."),
}
# Translators: lessons for a first game, for a slow reader and a small display: 60 letters at most.
NUMBER = wording("score.lesson.number", "A square’s number is the most steps you can go.")
NO_JUMPING = wording("score.lesson.no_jumping", "A piece cannot jump over another.")
TAKING = wording("score.lesson.taking", "Land on the other side’s piece to take it.")
POINTS = wording("score.lesson.points", "Take a piece and you score the number on it.")
SKIP = wording("score.lesson.skip", "If you cannot move, you miss your turn.")
STALLING = plural_wording(
    "score.lesson.stalling",
    "Nothing taken in {count} more move? The top score wins.",
    "Nothing taken in {count} more moves? The top score wins.",
)

_WARNING = 20  # moves before the limit, which is when the page warns too


def lessons(game: RefereeScore, events: tuple[Event, ...], moment: Moment) -> Iterator[str]:
    """At most two: the colour that was just moved from, and the most pressing of the rest."""
    if game.over:
        return
    if not game.moves_made:
        yield from (GOAL(count=game.options.target), SQUARE())
    elif game.last_move:
        yield COLOURS[board_from(game.board)[game.last_move.origin].colour]()
        if pressing := _pressing(game, {event.cue for event in events}):
            yield pressing


def _pressing(game: RefereeScore, cues: set[str]) -> str | None:
    board, pieces, side = board_from(game.board), game.position.pieces, game.position.turn
    if "skip" in cues:
        return SKIP()
    if game.quiet_moves == QUIET_LIMIT - _WARNING:
        return STALLING(count=_WARNING)
    if "capture" in cues:
        return POINTS()
    if game.moves_made <= 2:
        return NUMBER() if game.moves_made == 2 else None
    if any(target in pieces for _, target in moves(board, pieces, side)):
        return TAKING()
    passed_over = (
        square
        for origin, piece in pieces.items()
        if piece.side == side
        for way in WAYS[board[origin].colour]
        for square in line(origin, way, board[origin].number)[:-1]
    )
    return NO_JUMPING() if any(square in pieces for square in passed_over) else None


GUIDE = Guide({"mode": "referee", "target": 30, "distance": "up_to"}, lessons)
