"""How well Tock's computer plays, with time to spare and without."""

import math
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor

from benchmarks._tock_races import Result, choice_with_ample_time, race
from benchmarks.figures import Figure, share
from companion.games.colours import SEATS, Seat
from companion.games.computer import Level
from companion.games.tock._routes import FACES, Routes
from companion.games.tock.analysis import best_turns
from companion.games.tock.board import CORNERS, default_board
from companion.games.tock.moves import Stance, after_lost_turn

GAMES = 4000
SHORT_WATCHES = ((4, 180), (4, 90), (1, 60))  # players, and seconds
LADDER: tuple[tuple[Level, Level], ...] = (("hard", "normal"), ("normal", "easy"))


def strength() -> Iterator[Figure]:
    yield Figure("Tock: hard’s expected turns, time being ample", _expected_turns(), "", 13.235)
    played: list[Result] = []
    with ProcessPoolExecutor(2) as pool:
        for players, seconds in SHORT_WATCHES:
            yield from _against_the_watch(pool, players, seconds, played)
        for level, rivals in LADDER:
            results = _races(pool, level, rivals)
            won = [each.places[:1] == (SEATS[n % 4],) for n, each in enumerate(results)]
            played += results
            yield share(f"Tock: {level} against three {rivals}", won, 26.5)
    yield Figure(
        "Tock: most CPU for a move", 1000 * max(each.slowest for each in played), "ms", 500
    )
    mean = statistics.median(each.seconds / each.choices for each in played if each.choices)
    yield Figure("Tock: usual CPU for a move", 1e6 * mean, "µs")
    yield Figure("Tock: positions a second", _positions_a_second() / 1e6, "M/s")


def _races(
    pool: Executor, level: Level | None, rivals: Level | None, players: int = 4, seconds: int = 180
) -> list[Result]:
    """In game `n` the one player has seat `n`, counted round the table."""
    tables: list[dict[Seat, Level | None]] = [
        {**dict.fromkeys(SEATS if players == 4 else (), rivals), SEATS[n % 4]: level}
        for n in range(GAMES)
    ]
    return list(pool.map(race, tables, range(GAMES), [seconds] * GAMES, chunksize=200))


def _against_the_watch(
    pool: Executor, players: int, seconds: int, played: list[Result]
) -> Iterator[Figure]:
    """Hard, and then the quickest way in its place, with the same dice and the same rivals."""
    hard, quickest = (_races(pool, level, None, players, seconds) for level in ("hard", None))
    played += hard
    ours, theirs = (
        [SEATS[n % 4] in each.places for n, each in enumerate(results)]
        for results in (hard, quickest)
    )
    table = f"Tock: {players} at {seconds} s"
    yield share(f"{table}, hard gets home", ours)
    yield share(f"{table}, quickest gets home", theirs)
    gains = [100 * (a - b) for a, b in zip(ours, theirs, strict=True)]
    margin = 1.96 * statistics.stdev(gains) / math.sqrt(GAMES)
    yield Figure(f"{table}, hard’s gain", statistics.mean(gains), "pt", None, margin, margin)


def _expected_turns() -> float:
    """Hard is asked about every position and roll, and those choices are then valued exactly."""
    turns = dict.fromkeys(best_turns(default_board()), 0.0)
    policy = {
        stance: [
            (1 + (move.effect.kind == "miss"), move.after) if move else (1, after_lost_turn(stance))
            for move in (choice_with_ample_time(stance, roll) for roll in FACES)
        ]
        for stance in turns
    }
    for _ in range(400):
        for stance, rolls in policy.items():
            turns[stance] = sum(cost + turns.get(after, 0) for cost, after in rolls) / 6
    return max(turns[Stance(corner)] for corner in CORNERS.values())


def _positions_a_second(sweeps: int = 1000) -> float:
    """A position is a stance with a roll, whose moves are compared as the tables are made."""
    routes = Routes(default_board())
    routes.work_until()
    began = time.process_time()
    for _ in range(sweeps):
        routes.turn_before(routes.costs)
    return sweeps * len(routes.stances) * len(FACES) / (time.process_time() - began)
