"""A first game of Tock, which teaches each rule as it comes up."""

from collections.abc import Iterator

from companion.games.computer import Guide, computer_seats
from companion.games.protocol import Event, Moment
from companion.games.tock import _advice as say
from companion.games.tock.board import CENTRE, board_from
from companion.games.tock.referee import RefereeTock
from companion.games.tock.telling import path

SHORT_MS = 60_000
_CUES = {"reset": "reset", "pause": "stop", "miss": "miss", "diagonal": "diagonal"}


def _lessons(game: RefereeTock, events: tuple[Event, ...], moment: Moment) -> Iterator[str]:
    cues = [event.cue for event in events]
    if game.phase == "ready":
        yield say.GOAL()
    if "move" in cues and game.last_move:
        # Its path goes on to the end of a leap, but the roll says where the die reached.
        reached = game.last_move.path[game.rolls[game.last_move.seat]]
        if (effect := board_from(game.board)[reached]).distance:
            yield say.SQUARES[effect.kind]()
    yield from (say.SQUARES[_CUES[cue]]() for cue in cues if cue in _CUES)
    if "lost" in cues:
        yield say.MUST_FIT()
    if "home" in cues:
        yield say.PLAY_ON()
    if game.phase == "moving" and game.turn not in computer_seats(moment):
        yield from _on_choosing(game, moment)


def _on_choosing(game: RefereeTock, moment: Moment) -> Iterator[str]:
    """The rarer lessons come first, as only two are put up at once."""
    stance = game.stance
    if stance.heading is None:
        yield say.STRAIGHT()
        return
    if game.watches[game.turn].remaining(moment.now) < SHORT_MS:
        yield say.RUNNING_OUT()
    crossed = (
        square for move in game.legal_moves() for square in path(stance.square, move.to)[:-1]
    )
    if any(square in CENTRE for square in crossed):
        yield say.EXACTLY()
    if not stance.diagonal:
        yield say.NEVER_BACK()


GUIDE = Guide[RefereeTock](
    rules={"mode": "referee", "watch_seconds": 300, "finish": "places"},
    lessons=_lessons,
)
