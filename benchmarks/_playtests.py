"""How fast the lab plays, timed as a user would: the whole command, start-up and all."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.figures import Figure

TOCK_GAMES = 4000
CORES = 2


def playtests() -> Iterator[Figure]:
    """Only the games that were asked for are counted, not those that measure skill."""
    report, seconds = _timed("tock", "--games", str(TOCK_GAMES))
    what = f"four-player Tock games a second, on {CORES} cores"
    yield Figure(what, report["games"] / seconds, "", at_least=200)
    for game in ("tock", "racing", "ludo", "score"):
        report, seconds = _timed(game)
        yield Figure(f"the default playtest of {game}, {report['games']} games", seconds, "s")


def _timed(*arguments: str) -> tuple[dict[str, int], float]:
    command = [sys.executable, "-m", "companion.cli", "playtest", *arguments]
    began = time.perf_counter()
    printed = subprocess.run(
        [*command, "--seed", "1", "--cores", str(CORES), "--format", "json"],
        capture_output=True,
        check=True,
    ).stdout
    return json.loads(printed), time.perf_counter() - began
