"""How well Ludo's computer plays: one player against three of a kind, in the full game."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks._ludo_matches import Result, play
from benchmarks.figures import Figure, share

# The player, its rivals, the games, and the least that it must win. A fair share is 25%.
MATCHES = (
    ("greedy", "random", 300, None),
    ("keen greedy", "random", 300, None),
    ("hard", "random", 200, 80),
    ("hard", "greedy", 100, 35),
    ("hard", "keen greedy", 200, 35),
    ("hard", "normal", 200, 33),
    ("normal", "easy", 60, 33),
)


def strength() -> Iterator[Figure]:
    hard: list[Result] = []
    with ProcessPoolExecutor(2) as pool:
        for player, rivals, games, target in MATCHES:
            results = list(pool.map(partial(play, player, rivals), range(games), chunksize=10))
            hard += results if player == "hard" else []
            won = [each.won for each in results]
            yield share(f"Ludo: {player} against three {rivals}", won, target)
    yield Figure("Ludo: most CPU for a move", 1000 * max(each.slowest for each in hard), "ms", 500)
    speed = sum(each.positions for each in hard) / sum(each.seconds for each in hard)
    yield Figure("Ludo: positions a second", speed, "/s")
