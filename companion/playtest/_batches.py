"""Cuts a playtest into batches. A game follows from the plan and its number, and nothing else."""

import math
from collections.abc import Callable
from typing import NamedTuple

from companion.games.computer import Level
from companion.games.protocol import Setup
from companion.playtest._plan import Plan
from companion.playtest._studies import STUDIES
from companion.playtest._study import Played

MOST_STANDARD_GAMES = 2000
FEWEST_SKILL_GAMES, MOST_SKILL_GAMES = 24, 1000


class Batch(NamedTuple):
    plan: Plan
    numbers: range
    uneven: bool  # one stronger player among easy ones, in each seat by turns

    def stronger(self, number: int) -> str:
        return self.plan.players[number % len(self.plan.players)]

    def levels(self, number: int) -> dict[str, Level]:
        if not self.uneven:
            return dict.fromkeys(self.plan.players, self.plan.level)
        easy: dict[str, Level] = dict.fromkeys(self.plan.players, "easy")
        return easy | {self.stronger(number): self.plan.stronger_level}

    def play(self, stopped: Callable[[], bool]) -> list[Played]:
        """Fewer than were asked for, if it is stopped."""
        plan, study, games = self.plan, STUDIES[self.plan.game], []
        setup = Setup(study.seats(plan.players), plan.options(), plan.board)
        for number in self.numbers:
            played = study(plan, number, self.levels(number)).play(setup, stopped)
            if played is None:
                break
            games.append(played)
        return games


def batches(plan: Plan) -> list[Batch]:
    """The series are mixed, so that a playtest that is stopped has its share of each."""
    series = [(plan, plan.games)]
    if not plan.is_standard:
        series.append((plan.standard(), min(plan.games, MOST_STANDARD_GAMES)))
    size, placed = STUDIES[plan.game].BATCH, []
    for each, even in series:
        for uneven, games in ((False, even), (True, _skill_games(plan))):
            for first in range(0, games, size):
                numbers = range(first, min(games, first + size))
                placed.append((first / games, Batch(each, numbers, uneven)))
    return [batch for _, batch in sorted(placed, key=lambda each: each[0])]


def _skill_games(plan: Plan) -> int:
    """About a quarter as many, and the same number in each seat."""
    seats, fewest = len(plan.players), min(plan.games, FEWEST_SKILL_GAMES)
    games = min(max(fewest, plan.games / 4), MOST_SKILL_GAMES)
    return seats * math.ceil(games / seats) if seats > 1 else 0
