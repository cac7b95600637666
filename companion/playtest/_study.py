"""Plays one game by the real rules on a simulated clock, and takes notes."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, cast

from companion.games.colours import SEATS, Seat
from companion.games.commands import Command
from companion.games.computer import Computer, Level, Situation, computer_for, seat_of
from companion.games.dice import Dice
from companion.games.kinds import kind_named
from companion.games.protocol import G, Moment, Outcome, Person, Setup

if TYPE_CHECKING:
    from companion.playtest._plan import Plan


class Played(NamedTuple):
    """The notes on one game."""

    winners: tuple[str, ...]
    finished: bool
    measures: dict[str, float]
    squares: Counter[str]  # how often a piece came to rest on each


class Cell(NamedTuple):
    """One square of a heat map."""

    name: str
    column: float
    row: float  # from the top
    mark: str = ""  # what is printed on it
    colour: str | None = None  # whose it is
    meaning: str = ""  # of the mark


class Study(Generic[G]):
    """A subclass says how long its game's steps take, and what is worth noting."""

    PLAYERS: ClassVar[tuple[str, ...]] = SEATS
    FEWEST: ClassVar[int] = 2
    # The defaults, with which an answer takes seconds.
    GAMES: ClassVar[int]
    LEVEL: ClassVar[Level] = "normal"
    TURN_SECONDS: ClassVar[float]
    BATCH: ClassVar[int] = 1  # games enough to be worth sending to another process
    MOST_TURNS: ClassVar[int]  # after which a game is given up

    def __init__(self, plan: "Plan", number: int, levels: Mapping[str, Level]) -> None:
        self.plan, self.levels, self.kind = plan, levels, kind_named(plan.game)
        self.luck = Random(f"{plan.seed} {number}")
        self.dice, self.occasion = Dice(self.luck.randbytes(32)), self.luck.getrandbits(32)
        self.turn_ms = round(plan.turn_seconds * 1000)
        self.people: tuple[Person, ...] = ()
        self.turns = 0
        self.leaders: list[str] = []
        self.squares = Counter[str]()

    @classmethod
    def seats(cls, players: tuple[str, ...]) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if seat in players)

    @classmethod
    def cells(cls, plan: "Plan") -> Iterator[Cell]:
        raise NotImplementedError

    def note(self, before: G, command: Command, outcome: Outcome[G]) -> int:
        """Notes one step, and says how many milliseconds pass before the next."""
        raise NotImplementedError

    def measures(self, game: G) -> dict[str, float]:
        """The game's own figures, once it has ended."""
        return {}

    def note_lead(self, progress: Mapping[str, float]) -> None:
        """Once a round. A tie leaves the lead where it was."""
        best = max(progress.values(), default=None)
        ahead = [who for who, far in progress.items() if far == best]
        if len(ahead) == 1:
            self.leaders += ahead

    def next_command(self, game: G, moment: Moment) -> Command:
        offered: dict[str, list[Command]] = {}
        for offer in game.offers(moment):
            offered.setdefault(getattr(offer.command, "seat", ""), []).append(offer.command)
        who = next(who for who in offered if not game.has_answered(cast(Seat, who)))
        commands = tuple(offered[who])
        if len(commands) == 1:
            return commands[0]
        situation = Situation(
            game.without_secrets(),
            cast(Seat, seat_of(game, commands[0], moment)),
            commands,
            moment,
            self.levels[who],
            seconds=math.inf,  # a limit on time would make the result depend on the machine
            turn_ms=self.turn_ms,
            occasion=self.occasion,
        )
        return self._computer.choose(situation)

    @cached_property
    def _computer(self) -> Computer[G]:
        return computer_for(self.kind, "referee")

    def play(self, setup: Setup, stopped: Callable[[], bool]) -> Played | None:
        """None if it was stopped."""
        moment = Moment(0, self.people)
        game = cast(G, self.kind.modes["referee"].set_up(setup).with_people(moment))
        while not game.over and self.turns < self.MOST_TURNS:
            if stopped():
                return None
            command = self.next_command(game, moment)
            outcome = game.apply(command, moment, self.dice)
            ms, game = self.note(game, command, outcome), outcome.game
            if ms:
                game, moment = self._wait(game, moment.now + ms)
        winners = tuple(standing.who for standing in game.standings(moment) if standing.won)
        self.note_lead(dict.fromkeys(winners, 1))
        measures = {
            "turns": self.turns,
            "minutes": moment.now / 60_000,
            "lead_changes": sum(was != now for was, now in pairwise(self.leaders)),
        }
        return Played(winners, game.over, measures | self.measures(game), self.squares)

    def _wait(self, game: G, until: int) -> tuple[G, Moment]:
        """Each deadline passes at its own time, as it does at the table."""
        while not game.over and (due := game.deadline()) is not None and due <= until:
            game = game.expire(Moment(due, self.people)).game
            until = due if game.over else until
        return game, Moment(until, self.people)
