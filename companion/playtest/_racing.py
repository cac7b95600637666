"""Counter Racing in the lab. It has no computer player, so here are three simple bettors."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from companion.games.colours import COLOURS
from companion.games.commands import Command
from companion.games.computer import Level
from companion.games.protocol import Moment, Outcome, Person
from companion.games.racing.commands import Bet, Next, RollBoth
from companion.games.racing.meeting import Meeting
from companion.games.racing.options import RacingOptions
from companion.playtest._study import Cell, Study

if TYPE_CHECKING:
    from companion.playtest._plan import Plan

BETTING_TURNS = 10  # how long the bets on one race take


class RacingStudy(Study[Meeting]):
    """A game is a meeting, and a turn is one throw."""

    PLAYERS = tuple(str(number) for number in range(1, 33))
    FEWEST = 1
    GAMES = 500
    TURN_SECONDS = 3
    BATCH = 10
    MOST_TURNS = 12_000  # more than the most races can take on the longest lanes

    def __init__(self, plan: "Plan", number: int, levels: Mapping[str, Level]) -> None:
        super().__init__(plan, number, levels)
        self.people = tuple(Person(n, name) for n, name in enumerate(plan.players, 1))
        self._yet_to_bet = self._in_any_order()

    @classmethod
    def cells(cls, plan: "Plan") -> Iterator[Cell]:
        options = plan.options()
        assert isinstance(options, RacingOptions)
        for row, lane in enumerate(COLOURS):
            for column in range(options.lane_length):
                yield Cell(f"{lane}-{column + 1}", column, row, colour=None if column else lane)

    def _in_any_order(self) -> list[Person]:
        """Bets are public, so nobody may always be last."""
        return self.luck.sample(self.people, len(self.people))

    def next_command(self, game: Meeting, moment: Moment) -> Command:
        if game.phase == "settled":
            self._yet_to_bet = self._in_any_order()
            return Next()
        return self._bet(game, self._yet_to_bet.pop()) if self._yet_to_bet else RollBoth()

    def _bet(self, game: Meeting, person: Person) -> Bet:
        """Easy bets on a whim. Normal shuns the crowd. Hard also plays the last race to win."""
        book, level = game.book, self.levels[person.name]
        chips, colours = book.holding(person.id), self.luck.sample(COLOURS, len(COLOURS))
        colour = colours[0] if level == "easy" else min(colours, key=book.pool)
        stake = self.luck.randint(1, max(1, chips // 2))
        if level == "hard" and game.race == game.options.races:
            worths = _worths(game)
            own = worths.pop(person.name)
            stake = 0 if own > max(worths.values(), default=0) else chips
        return Bet(person.name, colour, stake)

    def note(self, before: Meeting, command: Command, outcome: Outcome[Meeting]) -> int:
        if not isinstance(command, RollBoth):
            return 0
        game = outcome.game
        self.turns += 1
        if lane := game.throws[-1].colour:
            self.squares[f"{lane}-{game.lanes()[lane]}"] += 1
        if game.phase != "running":
            self.note_lead(_worths(game))
        return self.turn_ms * (1 + BETTING_TURNS if before.phase == "betting" else 1)

    def measures(self, game: Meeting) -> dict[str, float]:
        races = game.past_winners
        return {f"lane {lane}": races.count(lane) / len(races) for lane in COLOURS}


def _worths(game: Meeting) -> dict[str, float]:
    purses = game.book.purses.items()
    return {purse.name: purse.worth + game.book.staked(person) for person, purse in purses}
