"""Large type in play: the hints go, and their room is given to whose turn it is."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from companion.console.drawing.layouts import FOOT, Aside, News, centred, page, paragraph
from companion.console.drawing.lettering import Cut, Size, pitch, width, wrapped
from companion.console.drawing.marks import DARK, LIT, Block, Die, Face, Mark, Text
from hardware.oled import HEIGHT, WIDTH

_HEADER = 14  # rows
_BAND = 21
_ROOM = WIDTH - 6
_DROP = HEIGHT - FOOT  # a whole page, so that a change costs the bus no more than before


def enlarged(face: Face) -> Face:
    """A face with no header keeps its place, and one whose header would gain nothing keeps that."""
    news = next((mark.text for mark in face if isinstance(mark, News)), "")
    kept = tuple(mark for mark in face if _top(mark) < FOOT - 1)
    aside = next((mark for mark in face if isinstance(mark, Aside)), None)
    if aside is None:
        return kept
    header = tuple(mark for mark in kept if _top(mark) < _HEADER)
    body = [mark for mark in kept if _top(mark) >= _HEADER]
    drop = 0 if any(_is_in_the_foot(mark) for mark in body) else _DROP
    lit = aside.ink == DARK  # it is this player's go, which matters more than any news
    words = aside.whole if lit else news or aside.whole
    if drop and words and (news or lit or width(words, Size.BODY) <= _ROOM):
        header = _band(words, lit=lit)
    return *header, *lowered(body, drop)


def large_page(sentences: Iterable[str], y: int, height: int, seconds: float) -> Face:
    """So many rows of large type. Each sentence starts a page, and pages take turns."""
    rows = page((part for each in sentences for part in _parts(each, height)), height, seconds)
    top = y + pitch(Size.BODY) * (height - len(rows)) // 2
    return tuple(centred(row, top + pitch(Size.BODY) * n, Size.BODY) for n, row in enumerate(rows))


@lru_cache(maxsize=32)
def _parts(sentence: str, height: int) -> list[list[str]]:
    """A long one breaks at a comma if it can, leaves no word alone, and shows that it goes on."""
    if len(whole := _rows(sentence)) <= height:
        return [whole]
    words = sentence.split(" ")
    heads = {n: _rows(" ".join(words[:n]).rstrip(",") + "…") for n in range(1, len(words))}
    fitting = [n for n, rows in heads.items() if len(rows) <= height] or [1]

    def merit(n: int) -> tuple[bool, bool, int]:
        return len(words) - n > 1, words[n - 1].endswith(",") and 2 * n > fitting[-1], n

    n = max(fitting, key=merit)
    return [heads[n], *_parts("…" + " ".join(words[n:]), height)]


def _rows(sentence: str) -> list[str]:
    """A word that is too long for a row stays whole, to be set smaller."""
    rows = wrapped(sentence, WIDTH, Size.BODY)
    return [row.whole if isinstance(row, Cut) else row for row in rows]


@lru_cache(maxsize=16)
def _band(words: str, *, lit: bool) -> Face:
    size = Size.TITLE if width(words, Size.TITLE) <= _ROOM else Size.BODY
    ink = DARK if lit else LIT
    said = paragraph(words, WIDTH // 2, 0, _ROOM, _BAND - 1, size, align="centre", ink=ink)
    return (Block(0, 0, WIDTH, _BAND, radius=4), *said) if lit else said


def _top(mark: Mark) -> int:
    return getattr(mark, "y", 0)


def _is_in_the_foot(mark: Mark) -> bool:
    return isinstance(mark, Text | Die) and mark.y + mark.size > FOOT


def lowered(marks: Iterable[Any], rows: int) -> Face:
    return tuple(replace(mark, y=mark.y + rows) for mark in marks)
