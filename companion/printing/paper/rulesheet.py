"""The rules, on one page."""

from collections.abc import Sequence
from dataclasses import replace

from companion.games.colours import INK, PAPER
from companion.games.refusals import Malformed
from companion.language import ENGLISH, Language, wording
from companion.printing.drawing.design import Artwork, Entry, Rules
from companion.printing.drawing.fonts import width_of
from companion.printing.drawing.motifs import FAINT, WHITE
from companion.printing.drawing.shapes import Path, Shape, Text, at, box, circle, group, tint
from companion.printing.paper.prose import paragraph, within
from companion.printing.paper.sizes import Area

WIDTH = 190  # it is laid out this wide, then scaled to the paper
BANNER = 62
FOOT = 31
COLUMN = 98
GUTTER = 8
_LEGEND = WIDTH - COLUMN - GUTTER
SIZES = (4.4, 4.2, 4.0, 3.8, 3.6, 3.4, 3.2, 3.0, 2.8)  # of the text: the largest that fits is used
GAPS = (2.5, 9)  # the least and most between two steps

Block = tuple[Shape, float]  # drawn from (0, 0), with its height


_DO_NOT_FIT = wording("kit.rules_too_long", "These rules do not fit on one page.")


class _TooLong(Malformed, ValueError):
    """The fault of a design, or of a translation."""


def rule_sheet(
    title: str, paint: str, rules: Rules, art: Artwork, area: Area, language: Language = ENGLISH
) -> Shape:
    title, rules = language.say(title), _said(rules, language)
    scale = area.width / WIDTH
    height = area.height / scale
    top = BANNER + 17
    steps, legend = _columns(rules, paint, height - FOOT - 5 - top)
    return at(
        0,
        0,
        _banner(title, paint, rules, art),
        Text(language.t("How to play"), 0, top - 7, 6.5, anchor="start", room=COLUMN),
        at(0, top, *steps),
        Text(rules.legend_title, COLUMN + GUTTER, top - 7, 6.5, anchor="start", room=_LEGEND),
        at(COLUMN + GUTTER, top, *legend),
        at(0, height - FOOT, _foot(rules, language)),
        scale=scale,
    )


def _said(rules: Rules, language: Language) -> Rules:
    """Text can be measured and wrapped only once its words are chosen."""
    say = language.say

    def entries(given: Sequence[Entry]) -> list[Entry]:
        return [replace(entry, name=say(entry.name), text=say(entry.text)) for entry in given]

    return Rules(
        facts=[say(fact) for fact in rules.facts],
        aim=say(rules.aim),
        steps=[(say(heading), say(text)) for heading, text in rules.steps],
        legend_title=say(rules.legend_title),
        legend=entries(rules.legend),
        with_the_box=say(rules.with_the_box),
        key=entries(rules.key),
    )


def _banner(title: str, paint: str, rules: Rules, art: Artwork) -> Shape:
    size = min(27, 112 / width_of(title, 1))
    parts: list[Shape] = [
        Path(box(0.4, 0.4, WIDTH - 0.8, BANNER, 6), tint(paint, 0.3), INK, 0.8),
        Text(title, 8.9, 18.9, size, paint, anchor="start"),
        Text(title, 8, 18, size, anchor="start"),
        within(f"*{rules.aim}*", 8, 32, 112, 16, 5),
    ]
    x, letters = 8.0, sum(width_of(fact, 1) for fact in rules.facts)
    small = min(3.5, (120 - 8 * len(rules.facts)) / (letters or 1))
    for fact in rules.facts:
        width = width_of(fact, small) + 6
        parts += [Path(box(x, 49, width, 7.4, 3.6), WHITE, INK, 0.4)]
        parts += [Text(fact, x + width / 2, 52.7, small)]
        x += width + 2
    scale = min(56 / art.width, 50 / art.height)
    board = at(-art.width / 2, -art.height / 2, art.shape)
    return group(*parts, at(WIDTH - 34, BANNER / 2 + 0.4, board, scale=scale, turn=5))


def _columns(rules: Rules, paint: str, room: float) -> list[list[Shape]]:
    key = [_key(rules.key)] if rules.key else []
    for size in SIZES:
        columns = (
            [_step(n, *step, paint, size) for n, step in enumerate(rules.steps, 1)] + key,
            [_entry(entry, size - 0.2) for entry in rules.legend],
        )
        if all(_gap(column, room) >= GAPS[0] for column in columns):
            return [_stacked(column, min(_gap(column, room), GAPS[1])) for column in columns]
    raise _TooLong(_DO_NOT_FIT())


def _gap(blocks: Sequence[Block], room: float) -> float:
    return (room - sum(height for _, height in blocks)) / (len(blocks) - 1)


def _stacked(blocks: Sequence[Block], gap: float) -> list[Shape]:
    placed: list[Shape] = []
    y = 0.0
    for shape, height in blocks:
        placed.append(at(0, y, shape))
        y += height + gap
    return placed


def _step(n: int, heading: str, text: str, paint: str, size: float) -> Block:
    words, height = paragraph(text, 11, 6.5, COLUMN - 11, size)
    disc = at(4.2, 3.6, Path(circle(3.8), tint(paint, 0.6), INK, 0.5), Text(str(n), 0, 0, 4.8))
    name = Text(heading, 11, 3.4, size + 0.7, anchor="start", room=COLUMN - 11)
    return group(disc, name, words), height + 6.5


def _entry(entry: Entry, size: float) -> Block:
    words, height = paragraph(entry.text, 18, 5, _LEGEND - 18, size)
    picture = at(7.5, 7.5, entry.picture, scale=15 / 32)
    name = Text(entry.name, 18, 2.4, size + 0.6, anchor="start", room=_LEGEND - 18)
    return group(picture, name, words), max(15, height + 5)


def _key(entries: Sequence[Entry]) -> Block:
    width = COLUMN / len(entries)
    parts: list[Shape] = []
    for n, entry in enumerate(entries):
        picture = at(4.5, 5, entry.picture, scale=9 / 32)
        name = Text(entry.name, 10.5, 2.6, 3.5, anchor="start", room=width - 11)
        text = Text(entry.text, 10.5, 7, 3.2, face="regular", anchor="start", room=width - 11)
        parts.append(at(n * width, 0, picture, name, text))
    return group(*parts), 10


def _foot(rules: Rules, language: Language) -> Shape:
    # Translators: on a rule sheet, *stars* make words bold and [brackets] make them italic.
    note = language.t(
        "Upright type is the game’s authors’. [Italics are our rulings, where they are silent.]"
    )
    return group(
        Path(box(0.3, 0, WIDTH - 0.6, 23, 4), PAPER, INK, 0.5),
        Text(language.t("With Tabletop Companion"), 6, 5.8, 4.6, anchor="start"),
        within(rules.with_the_box, 6, 9.8, WIDTH - 12, 12.5, 3.9),
        within(note, 0, 26, WIDTH - 54, 5, 3.2),
        Text(
            language.t("Print at actual size (100%)."), WIDTH, 28, 3.2, FAINT, "regular", "end", 52
        ),
    )
