"""What a computer, or a hint, is told about the game on the table."""

from typing import Any

from companion.games.colours import Seat
from companion.games.computer import USUAL_TURN_MS, Situation, commands_of
from companion.games.protocol import Level, Moment
from companion.table.play import AnyPlay

_FEWEST_TURNS = 4  # from which to judge the table's pace


def situation(play: AnyPlay, seat: Seat, level: Level, moment: Moment) -> Situation[Any]:
    game = play.game.without_secrets()
    return Situation(
        game=game,
        seat=seat,
        commands=commands_of(game, seat, moment),
        moment=moment,
        level=level,
        turn_ms=_turn_ms(len(play.faces), moment.now),
        occasion=play.number,
    )


def _turn_ms(turns: int, played_ms: int) -> int:
    """In whole seconds, so that what a computer has worked out for one pace serves for a while."""
    if turns < _FEWEST_TURNS:
        return USUAL_TURN_MS
    return 1000 * min(60, max(1, round(played_ms / turns / 1000)))
