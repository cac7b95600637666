"""What a computer player is told, and what it answers. It gives hints and plays playtests too.

    class Bold(Computer[Twenty]):
        def choose(self, situation):
            return situation.commands[0]

        def explain(self, situation, command):
            return GETS_AHEAD()

A game names its player in `Kind.computers`, so that only the process that thinks ever loads it.
"""

import pkgutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, get_args

from companion.games.colours import Seat
from companion.games.commands import Command
from companion.games.options import Mode
from companion.games.protocol import Event, G, Game, Kind, Moment
from companion.games.protocol import Level as Level

LEVELS: tuple[Level, ...] = get_args(Level)

THINKING_SECONDS = 0.45  # of CPU, which leaves a move inside half a second
USUAL_TURN_MS = 6000


@dataclass(frozen=True)
class Situation(Generic[G]):
    """All that a computer knows when it chooses. The dice's seed is not here, nor anyone's pick."""

    game: G  # from `Game.without_secrets`
    seat: Seat
    commands: tuple[Command, ...]  # the seat's legal ones, of which there is at least one
    moment: Moment
    level: Level = "hard"
    seconds: float = THINKING_SECONDS  # the most CPU time that it may take
    turn_ms: int = USUAL_TURN_MS  # how long one player's turn takes at this table
    occasion: int = 0  # the game's number, so that two games do not go alike

    def luck(self, *facts: object) -> Random:
        """Its only source of chance. Give facts that all can see, such as the round, and no time.

        So it chooses the same from the same view, and an undo cannot fish for a blunder.
        """
        return Random(repr((self.occasion, self.seat, facts)))


class Computer(Generic[G]):
    def choose(self, situation: Situation[G]) -> Command:
        """One of `situation.commands`."""
        raise NotImplementedError

    def explain(self, situation: Situation[G], command: Command) -> str:
        """Why that is a good choice, in one short line that is true of this position."""
        raise NotImplementedError


@dataclass(frozen=True)
class Guide(Generic[G]):
    """A first game, against an easy computer, that teaches each rule when it first comes up."""

    rules: Mapping[str, object]  # as they are sent in JSON; they include the mode
    # Given the game, what has just happened and the moment: the rules that have come up, each from
    # a `wording` of its own. The table shows each once, two at a time. It runs under its lock.
    lessons: Callable[[G, tuple[Event, ...], Moment], Iterable[str]]


def computer_for(kind: Kind, mode: Mode) -> Computer[Any]:
    computer: Computer[Any] = pkgutil.resolve_name(kind.computers[mode])
    return computer


def guide_for(kind: Kind) -> Guide[Any] | None:
    return pkgutil.resolve_name(kind.guide) if kind.guide else None


def computer_seats(moment: Moment) -> set[Seat]:
    return {each.seat for each in moment.people if each.computer and each.seat}


def seat_of(game: Game, command: Command, moment: Moment) -> Seat | None:
    """Whose move this is, even while anyone may make it for them."""
    seat: Seat | None = game.owner(command, moment).seat or getattr(command, "seat", None)
    return seat


def commands_of(game: Game, seat: Seat, moment: Moment) -> tuple[Command, ...]:
    offered = (offer.command for offer in game.offers(moment))
    return tuple(command for command in offered if seat_of(game, command, moment) == seat)
