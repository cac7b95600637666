"""The report for a terminal, and for a program."""

import math
import textwrap
from collections.abc import Iterator

import msgspec

from companion.language import ENGLISH, Language
from companion.playtest._figures import Report
from companion.playtest._sections import Bars, HeatMap, Lengths, Table, sections
from companion.playtest._verdict import verdict
from companion.playtest._words import changes, conditions, heading

WIDTH = 88
BAR_WIDTH = 24
_SHADES = "·123456789"


def as_json(report: Report, language: Language = ENGLISH) -> bytes:
    whole = msgspec.to_builtins(report) | {"verdict": verdict(report, language)}
    return msgspec.json.format(language.to_json(whole))


def as_text(report: Report, language: Language = ENGLISH) -> str:
    lines = [heading(report, language)]
    for facts in (changes(report.plan, language), conditions(report, language)):
        lines += _wrapped(" · ".join(facts))
    for section in sections(report, language):
        match section:
            case Bars():
                body = _aligned(_bars(section, language), left=(0, 2))
            case Table():
                body = _aligned([row for row in section.rows if row], left=(0,))
            case Lengths():
                body = _aligned(list(_lengths(section)), left=(1,))
            case HeatMap():
                body = list(_heat_map(section))
        lines += ["", section.title, *(f"  {line}".rstrip() for line in body)]
        lines += _wrapped(section.note)
    lines += ["", language.t("Verdict")]
    return "\n".join(
        lines + [line for each in verdict(report, language) for line in _wrapped(each)]
    )


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent="  ", subsequent_indent="    ")


def _aligned(rows: list[list[str]], left: tuple[int, ...]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            text.ljust(widths[n]) if n in left else text.rjust(widths[n])
            for n, text in enumerate(row)
        )
        for row in rows
    ]


def _bar(value: float, most: float) -> str:
    return "#" * round(BAR_WIDTH * value / (most or 1))


def _bars(section: Bars, language: Language) -> list[list[str]]:
    most = max(bar.found.value for bar in section.bars)
    rows = [
        [bar.label, bar.figure, _bar(bar.found.value, most), bar.usual_figure if bar.usual else ""]
        for bar in section.bars
    ]
    headings = ["", language.t("Tested"), "", language.t("Standard")]
    return [headings, *rows] if section.bars[0].usual else rows


def _lengths(section: Lengths) -> Iterator[list[str]]:
    bars = section.own
    for n, share in enumerate(bars.shares):
        start = bars.start + n * bars.step
        yield [f"{start:g}–{start + bars.step:g}", _bar(share, max(bars.shares))]


def _heat_map(section: HeatMap) -> Iterator[str]:
    shades = {
        (round(cell.column), round(cell.row)): _SHADES[math.ceil(9 * heat)]
        for cell, heat in section.cells
    }
    columns, rows = (range(max(each) + 1) for each in zip(*shades, strict=True))
    yield from (" ".join(shades.get((column, row), " ") for column in columns) for row in rows)
    yield f"{_SHADES[0]} = {section.scale[0]}, {_SHADES[-1]} = {section.scale[1]}"
