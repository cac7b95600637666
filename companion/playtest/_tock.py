"""Tock in the lab."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion.games.commands import Command, Roll
from companion.games.grid import ROWS
from companion.games.protocol import Moment, Outcome
from companion.games.tock._routes import routes_on
from companion.games.tock._square_names import SQUARE_NAMES
from companion.games.tock.board import CORNERS, board_from
from companion.games.tock.referee import RefereeTock
from companion.playtest._study import Cell, Study

if TYPE_CHECKING:
    from companion.playtest._plan import Plan

_MARKS = {"reset": "↺", "stop": "‖", "miss": "×", "diagonal": "◇", "home": "★"}
_SIGNS = {"leap": "+", "back": "−"}


class TockStudy(Study[RefereeTock]):
    FEWEST = 1
    GAMES = 1000
    LEVEL = "hard"
    TURN_SECONDS = 6
    BATCH = 20
    MOST_TURNS = 1000

    resets = 0

    @classmethod
    def cells(cls, plan: "Plan") -> Iterator[Cell]:
        board, owners = board_from(plan.board), {at: seat for seat, at in CORNERS.items()}
        for row, squares in enumerate(ROWS):
            for column, square in enumerate(squares):
                kind, far = board[square].kind, board[square].distance
                mark = f"{_SIGNS[kind]}{far}" if far else _MARKS.get(kind, "")
                yield Cell(
                    square, column, row, mark, owners.get(square), SQUARE_NAMES.get(kind, "")
                )

    def next_command(self, game: RefereeTock, moment: Moment) -> Command:
        return super().next_command(game, moment) if game.phase == "moving" else Roll(game.turn)

    def note(self, before: RefereeTock, command: Command, outcome: Outcome[RefereeTock]) -> int:
        game = outcome.game
        if not isinstance(command, Roll):
            self.squares[game.stances[before.turn].square] += 1
            self.resets += any(event.cue == "reset" for event in outcome.events)
            return 0
        if self.turns % len(game.seats) == 0 and not game.places:
            self.note_lead(_nearness(game))
        self.turns += 1
        # With every turn alike, each alarm would ring on the same seat's turn.
        return round(self.turn_ms * (0.5 + self.luck.random()))

    def measures(self, game: RefereeTock) -> dict[str, float]:
        out = sum(watch.state == "out" for watch in game.watches.values())
        return {"alarms": out > 0, "out_of_time": out / len(game.seats), "resets": self.resets}


def _nearness(game: RefereeTock) -> dict[str, float]:
    """By the turns that each piece still needs, with best play."""
    routes = routes_on(game.board)
    routes.work_until()
    needed = {seat: routes.turns[routes.numbers[game.stances[seat]]] for seat in game.racing}
    return {seat: -round(turns, 3) for seat, turns in needed.items()}
