"""The report's parts, worded once for both the text and the page."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.games.ludo.tokens import NAMES, TOKENS
from companion.language import Language, phrase
from companion.playtest._figures import Estimate, Histogram, Report, estimate
from companion.playtest._studies import STUDIES
from companion.playtest._study import Cell
from companion.playtest._words import name_of, percent, rounded, with_margin

_MEASURES = {
    "minutes": phrase("Minutes a game"),
    "turns": phrase("Turns a game"),
    "lead_changes": phrase("Changes of lead"),
    "draws": phrase("Games that nobody wins"),
    # Translators: games that went on for so long that the computer stopped playing them.
    "unfinished": phrase("Games given up"),
    "skill": phrase("A stronger player’s wins"),
    "alarms": phrase("Games with an alarm"),
    "out_of_time": phrase("Players out of time"),
    "resets": phrase("Resets a game"),
    "stalled": phrase("Games that end short of the target"),
}


@dataclass(frozen=True)
class Section:
    title: str
    note: str


@dataclass(frozen=True)
class Bar:
    label: str
    colour: str
    found: Estimate
    figure: str
    usual: Estimate | None
    usual_figure: str


@dataclass(frozen=True)
class Bars(Section):
    bars: list[Bar]
    even: float | None = None  # where they would all end, if nothing favoured any


@dataclass(frozen=True)
class Table(Section):
    rows: list[list[str]]  # the headings first


@dataclass(frozen=True)
class Lengths(Section):
    own: Histogram
    usual: Histogram | None


@dataclass(frozen=True)
class HeatMap(Section):
    cells: list[tuple[Cell, float]]  # each with its heat, from 0 to 1
    scale: tuple[str, str]  # what the coldest and the hottest stand for


def sections(report: Report, language: Language) -> Iterator[Bars | Table | Lengths | HeatMap]:
    wins = {f"wins {who}": (name_of(who, language), who) for who in report.wins}
    note = language.t("± is the margin of error, at 95% confidence.")
    even = (1 - report.draws) / len(wins) if len(wins) > 1 else None
    yield Bars(language.t("Who wins"), note, _bars(report, wins, language), even)
    yield _measures(report, language)
    yield _lengths(report, language)
    yield _heat_map(report, language)
    if report.lanes:
        lanes = {f"lane {lane}": (name_of(lane, language), lane) for lane in report.lanes}
        bars = _bars(report, lanes, language)
        yield Bars(language.t("Races won by each lane"), "", bars, 1 / len(lanes))
    if report.tokens:
        yield _tokens(report, language)


def _bars(report: Report, named: dict[str, tuple[str, str]], language: Language) -> list[Bar]:
    bars = []
    for name, (label, colour) in named.items():
        usual = estimate(report.standard, name) if report.standard else None
        beside = with_margin(name, usual, language)
        if found := estimate(report, name):
            figure = with_margin(name, found, language)
            bars.append(Bar(language.say(label), colour, found, figure, usual, beside))
    return bars


def _measures(report: Report, language: Language) -> Table:
    games = [report, report.standard] if report.standard else [report]
    # Translators: the headings of two narrow columns, for the tested game and the standard one.
    headings = ["", language.t("Tested"), language.t("Standard")] if report.standard else []
    rows = [
        [language.say(label), *(with_margin(name, estimate(g, name), language) for g in games)]
        for name, label in _MEASURES.items()
        if name in report.margins and (name != "unfinished" or report.unfinished)
    ]
    note = language.tn(
        "To measure skill, one stronger player met easy ones in {count} more game.",
        "To measure skill, one stronger player met easy ones in {count} more games.",
        report.skill_games,
    )
    return Table(language.t("In figures"), note if report.skill_games else "", [headings, *rows])


def _lengths(report: Report, language: Language) -> Lengths:
    note = language.t(
        "Half of the games are over in {middle} minutes, and nine in ten in {most}.",
        middle=rounded(report.minutes.p50),
        most=rounded(report.minutes.p90),
    )
    usual = report.standard.histogram if report.standard else None
    title = language.say(_MEASURES["minutes"])
    return Lengths(title, "" if report.unfinished else note, report.histogram, usual)


def _heat_map(report: Report, language: Language) -> HeatMap:
    most = max(report.squares.values(), default=0)
    cells = [
        (cell, report.squares.get(cell.name, 0) / (most or 1))
        for cell in STUDIES[report.plan.game].cells(report.plan)
    ]
    # Translators: how many pieces land on the busiest square, at the end of a colour scale.
    hottest = language.t("{number} a game", number=rounded(most))
    return HeatMap(language.t("Where pieces land"), "", cells, ("0", hottest))


def _tokens(report: Report, language: Language) -> Table:
    # Translators: headings of narrow columns: how often a token does something, and what it gains.
    headings = ["", language.t("Acts"), language.t("Gain")]
    rows = [
        [
            f"{token} · {language.say(NAMES[token])}",
            percent(report.tokens[token].used, language),
            with_margin("gain", estimate(report, f"gain {token}"), language),
        ]
        for token in TOKENS
        if token in report.tokens
    ]
    note = language.t(
        "How often each token does something, and how many squares its player gains on the "
        "others in that round."
    )
    return Table(language.t("How the tokens fare"), note, [headings, *rows])
