"""What many games add up to, with margins. These structs are the report's JSON."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from msgspec import Struct

from companion.playtest._plan import Plan
from companion.playtest._study import Played

Z = 1.96  # every margin is for 95% confidence
# These measures lie between 0 and 1.
SHARES = ("draws", "unfinished", "skill", "alarms", "out_of_time", "stalled")
MOST_BARS = 16

Ending = Literal["complete", "stopped", "endless"]


class Spread(Struct, frozen=True):
    p10: float
    p50: float
    p90: float
    mean: float


class Histogram(Struct, frozen=True):
    """Bar n is the share of games from `start + n * step` minutes up to the next bar."""

    start: float
    step: float
    shares: tuple[float, ...]


class Token(Struct, frozen=True):
    used: float  # the share of its rounds in which it did something
    gain: float  # squares gained on the average rival in such a round, used or not


class Figures(Struct, frozen=True, kw_only=True, omit_defaults=True):
    games: int
    wins: dict[str, float]
    draws: float
    unfinished: float
    turns: Spread
    minutes: Spread
    lead_changes: float
    skill: float | None  # the stronger player's share of the wins, among easy ones
    skill_games: int
    alarms: float | None = None
    out_of_time: float | None = None
    resets: float | None = None
    stalled: float | None = None
    tokens: dict[str, Token] = {}
    lanes: dict[str, float] = {}
    margins: dict[str, float]  # by a measure's name, or as in "wins red" and "gain A"
    histogram: Histogram
    squares: dict[str, float]  # landings a game


class Report(Figures, frozen=True, kw_only=True, omit_defaults=True):
    plan: Plan
    ending: Ending
    standard: Figures | None  # None if this is the standard game, or none of it was played


class Estimate(Struct, frozen=True):
    value: float
    margin: float


def estimate(figures: Figures, name: str) -> Estimate | None:
    """Any measure that has a margin, by its name in `margins`."""
    if name not in figures.margins:
        return None
    match name.split():
        case "wins", who:
            value = figures.wins[who]
        case "lane", lane:
            value = figures.lanes[lane]
        case part, token:
            value = getattr(figures.tokens[token], part)
        case _:
            value = getattr(figures, name)
    return Estimate(value.mean if isinstance(value, Spread) else value, figures.margins[name])


class Tally:
    """One plan's games so far."""

    def __init__(self, players: Sequence[str]) -> None:
        self.games = self.unfinished = self.skill_games = 0
        self._players = players
        self._samples = defaultdict[str, list[float]](list)
        self._squares = Counter[str]()

    def add(self, played: Played) -> None:
        self.games += 1
        self.unfinished += not played.finished
        self._squares.update(played.squares)
        wins = {f"wins {who}": _share_of(who, played) for who in self._players}
        endings = {"draws": not played.winners, "unfinished": not played.finished}
        for name, value in (played.measures | wins | endings).items():
            self._samples[name].append(value)

    def add_uneven(self, played: Played, stronger: str) -> None:
        self.skill_games += 1
        if played.winners:
            self._samples["skill"].append(_share_of(stronger, played))

    def figures(self) -> Figures:
        means = {name: round(fmean(values), 6) for name, values in self._samples.items()}

        def each(prefix: str) -> dict[str, float]:
            return {n.removeprefix(prefix): v for n, v in means.items() if n.startswith(prefix)}

        gains = sorted(each("gain ").items())
        return Figures(
            games=self.games,
            wins=each("wins "),
            draws=means["draws"],
            unfinished=means["unfinished"],
            turns=_spread(self._samples["turns"]),
            minutes=_spread(self._samples["minutes"]),
            lead_changes=means["lead_changes"],
            skill=means.get("skill"),
            skill_games=self.skill_games,
            alarms=means.get("alarms"),
            out_of_time=means.get("out_of_time"),
            resets=means.get("resets"),
            stalled=means.get("stalled"),
            tokens={token: Token(means[f"used {token}"], gain) for token, gain in gains},
            lanes=each("lane "),
            margins={n: round(_margin(n, v), 6) for n, v in sorted(self._samples.items())},
            histogram=_histogram(self._samples["minutes"]),
            squares={at: round(n / self.games, 4) for at, n in sorted(self._squares.items())},
        )


def is_share(name: str) -> bool:
    return name in SHARES or name.startswith(("wins ", "lane ", "used "))


def _share_of(who: str, played: Played) -> float:
    return 1 / len(played.winners) if who in played.winners else 0


def _margin(name: str, values: Sequence[float]) -> float:
    if is_share(name):
        return margin_of_share(values)
    count = len(values)
    return Z * math.sqrt(_squares(values) / (count - 1) / count) if count > 1 else abs(values[0])


def margin_of_share(values: Sequence[float]) -> float:
    """The wider side of Wilson's interval, which still holds at none and at all."""
    spread = Z * math.sqrt(_squares(values) + Z * Z / 4)
    return (spread + Z * Z * abs(fmean(values) - 0.5)) / (len(values) + Z * Z)


def _squares(values: Sequence[float]) -> float:
    mean = fmean(values)
    return math.fsum((value - mean) ** 2 for value in values)


def _spread(values: Sequence[float]) -> Spread:
    """By nearest rank, so each is the length of a game that was played."""
    ranked = sorted(values)
    tenths = (ranked[math.ceil(len(ranked) * tenth / 10) - 1] for tenth in (1, 5, 9))
    return Spread(*(round(value, 3) for value in (*tenths, fmean(values))))


def _histogram(minutes: Sequence[float]) -> Histogram:
    least, most = min(minutes), max(minutes)
    steps = (size * 10**power for power in range(6) for size in (0.5, 1, 2))
    step = next(step for step in steps if most // step - least // step < MOST_BARS)
    bars = Counter(int(each // step) for each in minutes)
    shares = (round(bars[bar] / len(minutes), 4) for bar in range(min(bars), max(bars) + 1))
    return Histogram(min(bars) * step, step, tuple(shares))
