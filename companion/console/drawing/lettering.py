"""Turns text into pixels: bitmaps for small type, and Fredoka One for the rest.

Source Sans Pro has the letters that Fredoka lacks. It is opened only once one is wanted.
"""

import operator
import re
import unicodedata
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

import font_fredoka_one
import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

from companion.console.drawing import _small_type
from companion.console.drawing.spelling import plain


class Size(IntEnum):
    """Each is the height of its capitals, in pixels."""

    TINY = 5  # capitals only
    SMALL = 7
    BODY = 10
    TITLE = 14
    BIG = 23
    HUGE = 32


_POINTS = {Size.BODY: 14, Size.TITLE: 20, Size.BIG: 32, Size.HUGE: 44}
_SPARE_POINTS = {Size.BODY: 15, Size.TITLE: 21, Size.BIG: 34, Size.HUGE: 47}  # as high
_INKED = [255 * (grey >= 150) for grey in range(256)]  # a little lean, as lit pixels bloom
HEADROOM = 4  # above the capitals, for accents
FIGURES = "0123456789"


class Lettering(NamedTuple):
    mask: Image.Image  # the capitals begin HEADROOM from its top
    width: int


class Cut(str):
    """Text that did not fit. It remembers what it was, so that a check can tell a translator."""

    whole: str
    room: int  # in pixels, for each of its rows
    rows: int


@cache
def _fredoka(size: Size) -> ImageFont.FreeTypeFont:
    path = font_fredoka_one.font_files["FredokaOne"]
    return ImageFont.truetype(path, _POINTS[size], layout_engine=ImageFont.Layout.BASIC)


@cache
def _spare(size: Size) -> ImageFont.FreeTypeFont:
    path = font_source_sans_pro.font_files_ttf["SourceSansProBold"]
    return ImageFont.truetype(path, _SPARE_POINTS[size], layout_engine=ImageFont.Layout.BASIC)


def _height(size: Size) -> int:
    return HEADROOM + size + size // 3 + 1


def _drawn(letter: str, size: Size, font: ImageFont.FreeTypeFont) -> Image.Image:
    """With as much again above the headroom as the type is high."""
    wide, high = 3 * size, size + _height(size)
    sheet = Image.new("L", (3 * wide, high))
    baseline = HEADROOM + 2 * size - (size is Size.HUGE)  # round figures dip below the line
    pen = ImageDraw.Draw(sheet)
    pen.fontmode = "1" if size is Size.BODY else "L"  # this small, an unhinted o looks like an a
    # Pillow sets some hinted letters a pixel high, with all their line. An H shows by how much.
    gauged = size is Size.BODY and not letter.isascii()
    pen.text((size // 2, baseline), letter + f"{'H':>16}" * gauged, 255, font, anchor="ls")
    gauge = sheet.crop((wide, 0, sheet.width, high)).getbbox()
    top = gauge[3] - baseline if gauge else 0
    return sheet.crop((0, top, wide, top + high)).point(_INKED, "1")


def _outline_glyph(letter: str, size: Size) -> Image.Image | None:
    for font in (_fredoka, _spare):
        sheet = _drawn(letter, size, font(size))
        if letter.isascii() or (sheet.getbbox() and sheet != _drawn("\uffff", size, font(size))):
            whole = sheet.crop((0, size, sheet.width, sheet.height))
            return whole if letter.isascii() else _squashed(sheet, size)
    return None


def _squashed(sheet: Image.Image, size: Size) -> Image.Image:
    """A capital makes room for its accent by losing the rows that are most like the next."""
    dots, wide = sheet.convert("L").tobytes(), sheet.width
    rows = [dots[at : at + wide] for at in range(0, len(dots), wide)]
    highest = size + HEADROOM - min(HEADROOM, size // 4)
    while any(map(any, rows[:highest])):
        pairs = range(size + HEADROOM + size // 3, 2 * size + HEADROOM - size // 5)  # not the bars
        spare = min(pairs, key=lambda y: sum(map(operator.ne, rows[y], rows[y + 1])))
        rows = [bytes(wide), *rows[:spare], *rows[spare + 1 :]]
    return Image.frombytes("L", (wide, _height(size)), b"".join(rows[size:])).convert("1")


def _bitmap_glyph(letter: str, size: Size) -> Image.Image | None:
    rows = _small_type.tiny(letter) if size is Size.TINY else _small_type.small(letter)
    if rows is None:
        return None
    sheet = Image.new("1", (max(map(len, rows)), _height(size)))
    top = HEADROOM - (size is Size.TINY)
    ink = [(x, top + y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"]
    ImageDraw.Draw(sheet).point(ink, 255)
    return sheet


@lru_cache(maxsize=1024)
def _glyphs(letter: str, size: Size) -> tuple[Image.Image, ...]:
    """A letter trimmed to its ink, or the plainer letters that stand in for it."""
    draw = _outline_glyph if size in _POINTS else _bitmap_glyph
    sheet = draw(letter, size) if letter.isprintable() else None
    if sheet is None:
        return tuple(glyph for each in plain(letter) for glyph in _glyphs(each, size))
    left, _, right, _ = sheet.getbbox() or (0, 0, max(2, size // 4), 0)
    return (sheet.crop((left, 0, right, sheet.height)),)


@cache
def _cell(size: Size) -> int:
    return max(_glyphs(figure, size)[0].width for figure in FIGURES)


@lru_cache(maxsize=256)
def lettering(text: str, size: Size, cells: bool = False) -> Lettering:
    """With `cells` all figures are one width, so a changing number moves none of its neighbours."""
    gap, x, placed = 1 + size // 20, 0, []
    for letter in unicodedata.normalize("NFC", text):
        for glyph in _glyphs(letter, size):
            room = _cell(size) if cells and letter in FIGURES else glyph.width
            placed.append((glyph, x + (room - glyph.width) // 2))
            x += room + gap
    mask = Image.new("1", (max(0, x - gap), _height(size)))
    for glyph, left in placed:
        mask.paste(glyph, (left, 0))
    return Lettering(mask, mask.width)


def width(text: str, size: Size) -> int:
    return lettering(text, size).width


@lru_cache(maxsize=256)
def fitted(text: str, room: int, *sizes: Size) -> tuple[str, Size]:
    """The first of the sizes in which the text fits, or else the text cut short in the last."""
    for size in sizes:
        if width(text, size) <= room:
            return text, size
    return _cut(text, text, room, sizes[-1]), sizes[-1]


def _cut(row: str, whole: str, room: int, size: Size, rows: int = 1) -> Cut:
    while row and width(f"{row}..", size) > room:
        row = row[:-1].rstrip()
    cut = Cut(f"{row}..")
    cut.whole, cut.room, cut.rows = whole, room, rows
    return cut


@lru_cache(maxsize=64)
def wrapped(text: str, room: int, size: Size = Size.SMALL) -> tuple[str, ...]:
    return tuple(fitted(line, room, size)[0] for line in _lines(text, room, size))


def pitch(size: Size) -> int:
    """The least distance from one row to the next."""
    return size + (1 if size <= Size.SMALL else 3)


@lru_cache(maxsize=64)
def boxed(text: str, room: int, height: int, *sizes: Size) -> tuple[tuple[str, ...], Size]:
    """Rows in the first of the sizes in which they all fit, or else cut short in the last."""
    for size in sizes:
        rows, most = wrapped(text, room, size), max(1, (height - size) // pitch(size) + 1)
        if len(rows) <= most and not any(isinstance(row, Cut) for row in rows):
            return rows, size
    if len(rows) > most:
        rows = (*rows[: most - 1], _cut(rows[most - 1], text, room, size, most))
    return rows, size


def rise(text: str, size: Size) -> int:
    """How far its accents stand above the capitals."""
    if text.isascii():
        return 0
    inked = lettering(text, size).mask.getbbox()
    return max(0, HEADROOM - inked[1]) if inked else 0


def _lines(text: str, room: int, size: Size) -> Iterator[str]:
    line = ""
    for word in re.findall(r"[\S\xa0\u202f]+", text):  # French keeps its ? and ! with the word
        if line and width(f"{line} {word}", size) > room:
            yield line
            line = ""
        line = f"{line} {word}".strip()
    yield line
