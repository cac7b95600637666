"""Score in the lab."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion.games.colours import Seat
from companion.games.commands import Command
from companion.games.grid import ROWS
from companion.games.protocol import Outcome
from companion.games.score.board import board_from
from companion.games.score.referee import QUIET_LIMIT, Move, RefereeScore
from companion.games.score.tally import ARMY, SEAT_OF, SIDES
from companion.playtest._study import Cell, Study

if TYPE_CHECKING:
    from companion.playtest._plan import Plan


class ScoreStudy(Study[RefereeScore]):
    PLAYERS = SIDES
    GAMES = 40
    TURN_SECONDS = 10
    MOST_TURNS = 2 * len(ARMY) * QUIET_LIMIT  # the rules themselves allow no more

    @classmethod
    def seats(cls, players: tuple[str, ...]) -> tuple[Seat, ...]:
        return tuple(SEAT_OF.values())

    @classmethod
    def cells(cls, plan: "Plan") -> Iterator[Cell]:
        board = board_from(plan.board)
        for row, squares in enumerate(ROWS):
            yield from (Cell(at, column, row, str(board[at])) for column, at in enumerate(squares))

    def note(self, before: RefereeScore, command: Command, outcome: Outcome[RefereeScore]) -> int:
        assert isinstance(command, Move)
        self.turns += 1
        self.squares[command.target] += 1
        # Only once the captures stop, or every exchange would change the lead twice.
        if outcome.game.quiet_moves == 1:
            self.note_lead({side: outcome.game.score(side) for side in SIDES})
        return self.turn_ms

    def measures(self, game: RefereeScore) -> dict[str, float]:
        return {"stalled": max(map(game.score, SIDES)) < game.options.target}
