"""`python -m benchmarks [NAME ...]`: fails if any figure misses its target."""

from collections.abc import Callable, Iterator

import click

from benchmarks import (
    _crowds,
    _playtests,
    _slaps,
    _thinking,
    bus,
    chances,
    delays,
    starting,
    upkeep,
)
from benchmarks.figures import Figure


def _chances() -> Iterator[Figure]:
    for squares, ms in chances.measure().items():
        yield Figure(f"winning chances on {squares} squares", ms, "ms", chances.TARGETS_MS[squares])


def _score() -> Iterator[Figure]:
    from benchmarks._score_matches import strength  # only this one needs OpenSpiel

    return strength()


def _tock() -> Iterator[Figure]:
    from benchmarks._tock_strength import strength

    return strength()


def _ludo() -> Iterator[Figure]:
    from benchmarks._ludo_strength import strength

    return strength()


BENCHMARKS: dict[str, Callable[[], Iterator[Figure]]] = {
    "alarms": delays.alarms,
    "thinking": _thinking.alarms,
    "presses": delays.presses,
    "slaps": _slaps.slaps,
    "commands": delays.commands,
    "bus": bus.bytes_sent,
    "idle": upkeep.idle,
    "start": starting.start,
    "page": starting.page,
    "chances": _chances,
    "tock": _tock,
    "score": _score,
    "ludo": _ludo,
    "crowds": _crowds.crowds,
    "playtests": _playtests.playtests,
    "soak": upkeep.soak,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names: tuple[str, ...]) -> None:
    """Runs the named benchmarks, or all of them. They need Linux and an otherwise idle machine."""
    missed = False
    for name in names or BENCHMARKS:
        for figure in BENCHMARKS[name]():
            click.echo(str(figure))
            missed |= figure.missed
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
