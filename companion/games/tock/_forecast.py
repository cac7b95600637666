"""What four players can expect of a board, for its check. A playtest is slower and tells more."""

import math
from random import Random

from companion.games.colours import SEATS
from companion.games.computer import USUAL_TURN_MS
from companion.games.tock._routes import Routes
from companion.games.tock.board import CORNERS, Board, Kind
from companion.games.tock.moves import Stance
from companion.games.tock.options import TockOptions

GAMES = 500
MOST_TURNS = 300
WORRY_ROUNDS = 3  # with less on their watch, a player takes any reset


class Forecast:
    def __init__(self, board: Board) -> None:
        self._routes = routes = Routes(board)
        routes.work_until()
        self._starts = [routes.numbers[Stance(CORNERS[seat])] for seat in SEATS]
        self._quickest = [
            [min(ends, key=routes.costs.__getitem__) for ends in rolls] for rolls in routes.ends
        ]

    def chances(self) -> list[float]:
        """Of being first home, for each seat in playing order, with best play and no watches."""
        routes, wins = self._routes, [0.0] * len(SEATS)
        # The chance, from each stance, of not being home after so many turns, and after one fewer.
        away = earlier = [1.0] * routes.home
        for _ in range(MOST_TURNS):
            landed = [earlier[n] if missed else away[n] for n, missed in enumerate(routes.missed)]
            ends = [*landed, 0.0, *away]
            earlier, away = away, [sum([ends[end] for end in row]) / 6 for row in self._quickest]
            before, now = ([each[start] for start in self._starts] for each in (earlier, away))
            for n in range(len(SEATS)):
                wins[n] += math.prod(now[:n]) * (before[n] - now[n]) * math.prod(before[n + 1 :])
            if math.prod(now) < 1e-5:
                break
        return [each / sum(wins) for each in wins]

    def home_in_time(self, without: Kind | None = None) -> float:
        """The share of players who beat the usual watch at the usual pace.

        The dice are the same each time, so `without` shows what one kind of square is worth.
        """
        kinds: list[Kind] = ["plain" if kind == without else kind for kind in self._routes.kinds]
        return sum(self._race(kinds, Random(n)) for n in range(GAMES)) / GAMES / len(SEATS)

    def _race(self, kinds: list[Kind], luck: Random) -> int:
        """How many get home. Time is counted in turns, and a player moves as their turn ends."""
        routes, usual = self._routes, TockOptions()
        full = usual.watch_seconds * 1000 / USUAL_TURN_MS
        pause = usual.pause_seconds * 1000 / USUAL_TURN_MS
        stances, rings = dict(enumerate(self._starts)), [full] * len(SEATS)
        now, home, missing = 0, 0, set[int]()
        for _ in range(MOST_TURNS):
            for seat, roll in enumerate(luck.choices(range(6), k=len(SEATS))):
                if seat not in stances or seat in missing:
                    missing.discard(seat)
                    continue
                if rings[seat] <= now + 1:
                    del stances[seat]
                    continue
                now += 1
                worried = rings[seat] - now < WORRY_ROUNDS * len(stances)
                end = self._end(stances[seat], roll, kinds, worried=worried)
                stances[seat] = end % routes.lost
                match "home" if end == routes.home else kinds[end] if end < routes.home else None:
                    case "home":
                        del stances[seat]
                        home += 1
                    case "reset":
                        rings[seat] = now + full
                    case "stop":
                        rings[seat] += min(pause, len(stances) - 0.5)
                    case "miss":
                        missing.add(seat)
            if not stances:
                break
        return home

    def _end(self, stance: int, roll: int, kinds: list[Kind], *, worried: bool) -> int:
        routes, quickest = self._routes, self._quickest[stance][roll]
        if not worried or quickest >= routes.home:
            return quickest
        resets = [end for end in routes.ends[stance][roll] if kinds[end] == "reset"]
        return min(resets, key=routes.costs.__getitem__, default=quickest)
