"""A measurement beside its target."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from companion.playtest._figures import margin_of_share

PEAK_MB = 80


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    at_most: float | None = None  # None for a figure that is only reported
    at_least: float | None = None
    margin: float | None = None  # either way, with 95% confidence

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        target = "" if self.at_most is None else f"target {self.at_most:.4g}"
        target += "" if self.at_least is None else f"target ≥ {self.at_least:.4g}"
        what = self.what if self.margin is None else f"{self.what} (± {self.margin:.2g})"
        verdict = "MISSED" if self.missed else ""
        return f"{what:<62}{self.value:>9.2f} {self.unit:<4}{target:<14}{verdict}".rstrip()


def percentiles(
    what: str, seconds: Sequence[float], targets: Mapping[int, float | None]
) -> list[Figure]:
    """By nearest rank, so each is a delay that really happened."""
    ranked = sorted(seconds)
    return [
        Figure(
            f"{what}, p{share} of {len(ranked)}",
            1000 * ranked[math.ceil(len(ranked) * share / 100) - 1],
            "ms",
            at_most,
        )
        for share, at_most in targets.items()
    ]


def share(what: str, points: Sequence[float], at_least: float | None = None) -> Figure:
    """The mean of each game's points, from 0 to 1, as a percentage with its margin."""
    mean, margin = 100 * sum(points) / len(points), 100 * margin_of_share(points)
    return Figure(f"{what}, {len(points)} games", mean, "%", at_least=at_least, margin=margin)
