"""Score's computer player."""

from time import process_time

from companion.games.commands import Command
from companion.games.computer import Computer, Situation
from companion.games.grid import SQUARES
from companion.games.score._beginner import beginners_move
from companion.games.score._bitboards import INDEX, FromTo, State
from companion.games.score._hints import reason
from companion.games.score._search import Search
from companion.games.score.referee import Move, RefereeScore

# Well under a desktop's speed, so that there the count ends a search, and the same view gives the
# same move. On a slower machine the clock ends it first.
POSITIONS_A_SECOND = 30_000
MOST_POSITIONS = 9_000  # which leaves room for a desktop that is busy
_WHIM = {"normal": 40, "hard": 3}  # tenths of a point by which chance may favour a square
_OPENING = 4  # moves in which hard is as whimsical as normal, so that its games differ


class ScoreComputer(Computer[RefereeScore]):
    def choose(self, situation: Situation[RefereeScore]) -> Command:
        origin, target = think(situation)[0]
        return Move(situation.game.position.turn, SQUARES[origin], SQUARES[target])

    def explain(self, situation: Situation[RefereeScore], command: Command) -> str:
        assert isinstance(command, Move)
        return reason(State.of(situation.game), (INDEX[command.origin], INDEX[command.target]))


def think(situation: Situation[RefereeScore]) -> tuple[FromTo, int]:
    """The move, and how many positions it looked at."""
    deadline = process_time() + situation.seconds
    state, luck = State.of(situation.game), situation.luck(situation.game.moves_made)
    if situation.level == "easy" or len(situation.commands) == 1:
        return beginners_move(state, luck), 0
    opening = situation.game.moves_made < _OPENING
    search = Search(state, luck, _WHIM["normal" if opening else situation.level])
    if situation.level == "normal":
        return search.best(0, deadline, deepest=1), search.positions
    positions = int(min(POSITIONS_A_SECOND * situation.seconds, MOST_POSITIONS))
    return search.best(positions, deadline), search.positions


COMPUTER = ScoreComputer()
