"""The best way home against a watch: few turns, but not at the price of an alarm.

The watch is counted in ticks, a whole number of which make a round. An alarm costs `ALARM_TURNS`
on top of the turns that were still to go, so the longer the watch, the nearer this comes to the
quickest way.
"""

import math
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.games.tock._routes import Routes, Table

ALARM_TURNS = 30
AMPLE_ROUNDS = 40  # with more than this on the watch, it is ignored
MOST_TICKS = 40
MOST_ROWS = 400  # worked out in all, over as many sweeps as that allows
TOLERANCE = 0.01


class Pace(NamedTuple):
    """How many ticks the watch loses between one of its player's moves and the next."""

    plain: int
    miss: int
    stop: int
    full: int | None  # whole ticks on a watch that has just been reset; None if that is ample


@lru_cache(maxsize=64)
def pace_of(full_ms: int, turn_ms: int, racing: int, pause_ms: int) -> tuple[Pace, float]:
    """And the length of a tick. A player is taken to roll half way through their turn."""
    round_ms = racing * turn_ms
    rounds = full_ms / round_ms
    ticks = max(1, min(2 * racing, math.floor(MOST_TICKS / rounds)))
    tick_ms = round_ms / ticks
    # A missed turn is skipped at once, so it costs only the time of the others' turns.
    miss = round((2 * round_ms - turn_ms) / tick_ms)
    stop = max(1, round(max(turn_ms / 2, round_ms - pause_ms) / tick_ms))
    full = ticks_in(full_ms, tick_ms) if rounds <= AMPLE_ROUNDS else None
    return Pace(ticks, miss, stop, full), tick_ms


def ticks_in(ms: int, tick_ms: float) -> int:
    """How many can pass with the watch still running."""
    return max(0, int((ms - 1) / tick_ms))


class Hurry(Table):
    def __init__(self, routes: Routes, pace: Pace) -> None:
        super().__init__()
        self._routes, self._pace = routes, pace
        # By the ticks on the watch, and then by the stance landed in: what is still to come.
        self.costs: list[Sequence[float]] = []

    def _work(self) -> Iterator[None]:
        """A reset leads back to the top, so each sweep uses what the last found one to be worth."""
        routes, pace = self._routes, self._pace
        rows = AMPLE_ROUNDS if pace.full is None else pace.full + 1
        rung = [turns + ALARM_TURNS for turns in routes.turns]
        resets, misses, stops = (
            [number for number, kind in enumerate(routes.kinds) if kind == wanted]
            for wanted in ("reset", "miss", "stop")
        )
        fresh = routes.turns
        for _ in range(MOST_ROWS // rows):
            turns: dict[int, list[float]] = {}
            table: list[Sequence[float]] = []
            for left in range(rows):
                plain = turns.get(left - pace.plain, rung)
                costs = [*plain, 0.0, *plain]
                for numbers, then in (
                    (resets, fresh),
                    (misses, turns.get(left - pace.miss, rung)),
                    (stops, turns.get(left - pace.stop, rung)),
                ):
                    for number in numbers:
                        costs[number] = then[number] + routes.missed[number]
                turns[left] = routes.turn_before(costs)
                table.append(array("d", costs[: routes.lost]))
                yield
            self.costs = table
            if pace.full is None:
                return
            stale, fresh = fresh, turns.get(pace.full - pace.plain, rung)
            if all(abs(fresh[number] - stale[number]) < TOLERANCE for number in resets):
                return


@lru_cache(maxsize=16)
def hurry_on(routes: Routes, pace: Pace) -> Hurry:
    return Hurry(routes, pace)
