"""The report as one page of charts, which needs no script and no other file."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from companion.language import ENGLISH, Language
from companion.playtest import _charts
from companion.playtest._figures import Report
from companion.playtest._markup import tag
from companion.playtest._sections import Bars, HeatMap, Lengths, Table, sections
from companion.playtest._verdict import verdict
from companion.playtest._words import changes, conditions, heading


def as_page(report: Report, language: Language = ENGLISH) -> str:
    title = heading(report, language)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("link", rel="icon", href="data:,"),
        tag("style", Path(__file__).with_name("page.css").read_text("utf-8")),
    )
    facts = tag(
        "ul.facts",
        *(tag("li.changed", each) for each in changes(report.plan, language)),
        *(tag("li", each) for each in conditions(report, language)),
    )
    said = tag("ul", *(tag("li", each) for each in verdict(report, language)))
    cards = (
        tag(
            "section",
            tag("h2", section.title),
            *_contents(section, language),
            tag("p", section.note) if section.note else None,
        )
        for section in sections(report, language)
    )
    caution = language.t("Computers played these games. People may play differently.")
    body = tag(
        "body",
        tag("header", tag("h1", title), facts),
        tag(
            "main",
            tag("section.verdict", tag("h2", language.t("Verdict")), said),
            tag("div.cards", *cards),
        ),
        tag("footer", caution),
    )
    page = tag("html", head, body, lang=language.code)
    return f"<!doctype html>\n{tostring(page, 'unicode', 'html')}\n"


def _contents(section: Bars | Table | Lengths | HeatMap, language: Language) -> Iterator[Element]:
    standard = language.t("The standard game")
    match section:
        case Bars():
            yield from _charts.bars(section)
            # Translators: where every bar of a chart would end if all had the same chance.
            even = tag("li.even", language.t("An equal share")) if section.even else None
            yield tag("ul.key", even, tag("li.usual", standard) if section.bars[0].usual else None)
        case Table():
            yield _table(section)
        case Lengths():
            yield _charts.lengths(section)
            if section.usual:
                yield tag("ul.key", tag("li.usual", standard))
        case HeatMap():
            yield _charts.heat_map(section)
            coldest, hottest = (tag("span", each) for each in section.scale)
            yield tag("div.scale", coldest, _charts.heat_scale(), hottest)
            marks = {language.say(c.meaning): c.mark[0] for c, _ in section.cells if c.meaning}
            words = (tag("li", tag("b", marks[word]), tag("span", word)) for word in sorted(marks))
            yield tag("ul.key", *words)


def _table(section: Table) -> Element:
    headings, *rows = section.rows
    top = tag("tr", tag("td"), *(tag("th", each, scope="col") for each in headings[1:]))
    body = (
        tag("tr", tag("th", label, scope="row"), *map(_figure, figures)) for label, *figures in rows
    )
    return tag("table", tag("thead", top) if headings else None, tag("tbody", *body))


def _figure(text: str) -> Element:
    value, sign, margin = text.partition("±")
    return tag("td", tag("b", value), tag("small", sign + margin) if sign else None)
