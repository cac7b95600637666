"""Tock's computer player. Pieces never meet, so all that it plays against is its watch."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from companion.games.commands import Command
from companion.games.computer import Computer, Situation
from companion.games.grid import Square
from companion.games.tock import _advice as say
from companion.games.tock._hurry import AMPLE_ROUNDS, hurry_on, pace_of, ticks_in
from companion.games.tock._routes import Routes, routes_on
from companion.games.tock.referee import MovePiece, RefereeTock

SLIGHT = 0.05  # turns: it leaves the quickest way only for more than this
LEVEL = 1e-5  # turns: two ways that differ by less are as quick as each other


class Habits(NamedTuple):
    blur: float  # it misjudges each move by up to this many turns
    worry: float  # with fewer rounds than this on its watch, it takes any reset


HABITS = {"easy": Habits(blur=30, worry=1), "normal": Habits(blur=6, worry=3)}


class TockComputer(Computer[RefereeTock]):
    def choose(self, situation: Situation[RefereeTock]) -> Command:
        commands, game = situation.commands, situation.game
        if len(commands) == 1:
            return commands[0]
        began = time.process_time()
        routes = routes_on(game.board)
        if not routes.ready:
            routes.work_until(began + situation.seconds)
        ends = routes.landings(game.stance, game.rolls[game.turn])
        if routes.home in ends.values():
            to = next(to for to, end in ends.items() if end == routes.home)
        elif situation.level == "hard":
            to = _best(situation, routes, ends, began + situation.seconds)
        else:
            to = _by_eye(situation, routes, ends)
        return next(each for each in commands if isinstance(each, MovePiece) and each.to == to)

    def explain(self, situation: Situation[RefereeTock], command: Command) -> str:
        if not isinstance(command, MovePiece):
            return say.JUST_ROLL()
        game = situation.game
        routes = routes_on(game.board)
        ends = routes.landings(game.stance, game.rolls[game.turn])
        end = ends[command.to]
        if end == routes.home:
            return say.GETS_HOME()
        if len(ends) == 1:
            return say.ONLY_MOVE()
        kind = routes.kinds[end]
        slower = routes.costs[end] > min(routes.costs[each] for each in ends.values()) + LEVEL
        if kind == "reset":
            return say.RESETS_IN_TIME() if slower else say.RESETS()
        if kind == "stop":
            return say.PAUSES()
        if slower:
            return say.SAFER()
        if routes.ready and (rolls := sum(routes.home in each for each in routes.ends[end])):
            return say.HOME_IN_REACH(count=rolls)
        others = [routes.kinds[each] for to, each in ends.items() if to != command.to]
        if kind != "miss" and "miss" in others:
            return say.AVOIDS_MISS()
        return say.QUICKEST()


def _best(
    situation: Situation[RefereeTock], routes: Routes, ends: dict[Square, int], deadline: float
) -> Square:
    quickest = min(ends, key=lambda to: routes.costs[ends[to]])
    costs = _against_the_watch(situation, routes, deadline) if routes.ready else None
    if costs is None:
        return quickest
    safest = min(ends, key=lambda to: costs[ends[to]])
    return safest if costs[ends[safest]] < costs[ends[quickest]] - SLIGHT else quickest


def _against_the_watch(
    situation: Situation[RefereeTock], routes: Routes, deadline: float
) -> Sequence[float] | None:
    """What each end would cost; None if time is ample, or that is not worked out yet."""
    game, turn_ms = situation.game, max(1, situation.turn_ms)
    watch, racing = game.watches[game.turn], len(game.racing)
    left = watch.remaining(situation.moment.now)
    if left > AMPLE_ROUNDS * racing * turn_ms:
        return None
    pace, tick_ms = pace_of(watch.full, turn_ms, racing, game.options.pause_seconds * 1000)
    hurry = hurry_on(routes, pace)
    if not hurry.ready:
        hurry.work_until(deadline)
    return hurry.costs[ticks_in(left, tick_ms)] if hurry.costs else None


def _by_eye(situation: Situation[RefereeTock], routes: Routes, ends: dict[Square, int]) -> Square:
    game, habits = situation.game, HABITS[situation.level]
    left = game.watches[game.turn].remaining(situation.moment.now)
    if left < habits.worry * len(game.racing) * situation.turn_ms:
        ends = {to: end for to, end in ends.items() if routes.kinds[end] == "reset"} or ends
    luck = situation.luck(game.last_move.n if game.last_move else 0, *ends)
    return min(ends, key=lambda to: routes.costs[ends[to]] + habits.blur * luck.random())


COMPUTER = TockComputer()
