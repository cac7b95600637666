"""Runs a playtest."""

from collections.abc import Callable
from contextlib import closing

from msgspec.structs import asdict

from companion.playtest._batches import batches
from companion.playtest._figures import Ending, Report, Tally
from companion.playtest._plan import Plan
from companion.playtest._workers import play_in_order, usable_cores

# The playtest is given up once this many games have been, if they are a fifth of those played.
ENOUGH_UNFINISHED = 10


def playtest(
    plan: Plan,
    *,
    cores: int | None = None,
    progress: Callable[[int, int], None] = lambda played, of: None,
    stopped: Callable[[], bool] = lambda: False,
) -> Report | None:
    """None if it is stopped before any game ends. `progress` counts the games of every series."""
    work = batches(plan)
    own, standard = Tally(plan.players), Tally(plan.players)
    done, total, endless = 0, sum(len(batch.numbers) for batch in work), False
    progress(done, total)
    with closing(play_in_order(work, cores or usable_cores(), stopped)) as results:
        for batch, games in zip(work, results, strict=False):
            tally = own if batch.plan is plan else standard
            for number, played in zip(batch.numbers, games, strict=False):
                if batch.uneven:
                    tally.add_uneven(played, batch.stronger(number))
                else:
                    tally.add(played)
            done += len(games)
            progress(done, total)
            endless = own.unfinished >= max(ENOUGH_UNFINISHED, own.games / 5)
            if endless and (standard.games or plan.is_standard):
                break
    if not own.games:
        return None
    ending: Ending = "endless" if endless else "complete" if done == total else "stopped"
    return Report(
        **asdict(own.figures()),
        plan=plan,
        ending=ending,
        standard=standard.figures() if standard.games else None,
    )
