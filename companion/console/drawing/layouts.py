"""The pieces that every face shares, so that all the games look like one box.

Rows of small type sit on multiples of eight, where a change costs the bus a single page.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from companion.console.drawing.lettering import Size, boxed, fitted, pitch, rise, width
from companion.console.drawing.marks import (
    DARK,
    LIT,
    Align,
    Block,
    Die,
    Dots,
    Face,
    Mark,
    Qr,
    Shape,
    Text,
)
from companion.games.colours import Colour
from companion.language import ENGLISH, Language
from companion.table.views import JoinView
from hardware.oled import HEIGHT, WIDTH

FOOT = 56  # the last row
CARD = 60  # the width of the QR code's card
BESIDE = CARD + 3  # where the column beside it begins
ASIDE = 66  # the room in a header for words about someone else
TURN_SECONDS = 3  # how long each row of hints, or page of text, stays
HINT_GAP = 6
BAR_STEP = 4  # pixels, so that a filling bar leaves the bus some room

T = TypeVar("T")


class Hint(NamedTuple):
    button: str  # "RESET", "HOLD START", …, which a footer translates
    does: str  # said already, or a phrase for the footer to say

    @property
    def width(self) -> int:
        return self.width_in(Size.SMALL)

    def width_in(self, size: Size) -> int:
        return width(self.button, Size.TINY) + 7 + width(self.does, size)


@dataclass(frozen=True, slots=True)
class Aside(Text):
    """The words on the right of a header, marked so that large type can find them."""

    whole: str = ""


@dataclass(frozen=True, slots=True)
class News(Text):
    """Likewise, what has just happened, in the last row."""


@lru_cache(maxsize=128)
def line(text: str, x: int, y: int, room: int, *sizes: Size, align: Align = "left") -> Text:
    """Text in the first size that fits, standing on the baseline of the first size.

    Sooner than cut it short, it goes on to smaller sizes than those given.
    """
    text, size = fitted(text, room, *_and_smaller(sizes))
    return Text(text, x, y + sizes[0] - size, size, align)


@lru_cache(maxsize=64)
def centred(text: str, y: int, *sizes: Size) -> Text:
    return line(text, WIDTH // 2, y, WIDTH, *sizes, align="centre")


@lru_cache(maxsize=32)
def paragraph(
    text: str,
    x: int,
    y: int,
    room: int,
    height: int,
    size: Size = Size.SMALL,
    *,
    align: Align = "left",
    ink: int = LIT,
) -> Face:
    """Wrapped, in this size or the largest below it that fits. Centred text is so both ways."""
    rows, size = boxed(text, room, height, *_and_smaller((size,)))
    gaps = len(rows) - 1
    step = pitch(size) + (size + gaps * (pitch(size) + 1) <= height)
    top = y + (height - size - gaps * step) // 2 * (align == "centre")
    return tuple(Text(row, x, top + step * n, size, align, ink) for n, row in enumerate(rows))


def _and_smaller(sizes: tuple[Size, ...]) -> tuple[Size, ...]:
    return *sizes, *(size for size in reversed(Size) if size < sizes[-1])


def in_turn(things: Sequence[T], seconds: float) -> T:
    return things[int(seconds / TURN_SECONDS) % len(things)]


def page(paragraphs: Iterable[Sequence[str]], height: int, seconds: float) -> Sequence[str]:
    """The rows whose turn it is. Each paragraph starts a page."""
    pages = [rows[at : at + height] for rows in paragraphs for at in range(0, len(rows), height)]
    return in_turn(pages, seconds) if pages else ()


@lru_cache(maxsize=64)
def hint_row(hints: tuple[Hint, ...], y: int = FOOT, x: int = 0) -> Face:
    """Each button as a key cap, with what it does, in tiny type if the row needs it.

    A lone hint that is too wide even so takes the row above for its cap.
    """
    size = Size.SMALL if row_width(hints, Size.SMALL) <= WIDTH - x else Size.TINY
    if len(hints) == 1 and hints[0].does and row_width(hints, size) > WIDTH - x:
        words = line(hints[0].does, x, y, WIDTH - x, Size.SMALL)
        return Block(x, y - 9, WIDTH - x, 9, DARK), *_key_cap(hints[0].button, x, y - 8), words
    face: Face = ()
    for hint in hints:
        left = x + width(hint.button, Size.TINY) + 7
        does = fitted(hint.does, WIDTH - left, size)[0] if hint.does else ""
        face += *_key_cap(hint.button, x, y), Text(does, left, y + (size is Size.TINY), size)
        x += hint.width_in(size) + HINT_GAP
    return face


def row_width(hints: Iterable[Hint], size: Size) -> int:
    return sum(hint.width_in(size) + HINT_GAP for hint in hints) - HINT_GAP


def _key_cap(button: str, x: int, y: int) -> Face:
    button, above = fitted(button, WIDTH - x - 4, Size.TINY)[0], rise(button, Size.TINY)
    return (
        Block(x, y - above, width(button, Size.TINY) + 4, 7 + above, radius=1),
        Text(button, x + 2, y + 1, Size.TINY, ink=DARK),
    )


@lru_cache(maxsize=64)
def header(colour: Colour, name: str, aside: str = "", *, loud: bool = False) -> Face:
    """The top two rows: whose station this is, and on the right a few words, lit up if loud."""
    margins = 8 * loud
    room = max(ASIDE - margins, min(74, WIDTH - 19 - margins - width(name, Size.TINY)))
    words, size = fitted(aside, room, Size.SMALL, Size.TINY)
    taken = width(words, size) + margins
    face = nameplate(colour, name, 0, WIDTH - taken - 4)
    if loud:
        badge = Block(WIDTH - taken, 0, taken, 13, radius=4)
        return (
            *face,
            badge,
            Aside(words, WIDTH - 4, (13 - size) // 2, size, "right", DARK, whole=aside),
        )
    return *face, Aside(words, WIDTH, 12 - size, size, "right", whole=aside)


@lru_cache(maxsize=16)
def nameplate(
    colour: Colour, name: str, x: int, room: int, *, y: int = 0, hollow: bool = False
) -> Face:
    shape = Shape(colour, x, y + 1, 12, hollow)
    return shape, line(name, x + 15, y + 2, room - 15, Size.BODY, Size.SMALL, Size.TINY)


@lru_cache(maxsize=8)
def gauge(x: int, y: int, length: int, share: float) -> Face:
    return Dots(x, y + 1, length), Block(x, y, round(length * max(0, min(1, share))), 3)


@lru_cache(maxsize=4)
def invitation(join: JoinView, language: Language = ENGLISH) -> Face:
    """The QR code on the left, and beside it, from row 15 to row 30, the address and the code."""
    room = WIDTH - BESIDE
    if not join.network:
        # Translators: on a display, in two rows of about 11 letters.
        first, _, second = language.t("Play on the\nbuttons").partition("\n")
        return (
            Die(5, 2, 6),
            Die(3, 27, 18, hollow=True),
            line(
                # Translators: beside the code on a display. About 11 letters.
                language.t("No network"),
                CARD // 2,
                52,
                CARD,
                Size.SMALL,
                Size.TINY,
                align="centre",
            ),
            line(first, BESIDE, 15, room, Size.SMALL, Size.TINY),
            line(second, BESIDE, 24, room, Size.SMALL, Size.TINY),
        )
    host, colon, port = urlsplit(join.url).netloc.partition(":")
    whole = width(host + colon + port, Size.TINY) <= room
    # Translators: before the join code on a display. About 5 letters.
    label = language.tc("display", "code")
    return (
        Qr(join.url.upper(), CARD),  # capitals make a coarser code
        line(host + colon + port if whole else host, BESIDE, 15, room, Size.TINY),
        line(colon + port if port and not whole else label, BESIDE, 25, 28, Size.TINY),
        line(join.code, WIDTH, 23, room - 24, Size.SMALL, Size.TINY, align="right"),
    )


def covered(face: Face, cover: Face) -> Face:
    """A face under a hold bar or a banner, less the lines of which only the tops would show."""
    if not cover:
        return face
    top = min(mark.y for mark in cover if isinstance(mark, Block))
    texts = [mark for mark in face if isinstance(mark, Text)]
    cut = [each for each in texts if each.y + min(each.size, Size.TITLE) > top]

    def is_emptied(card: Mark) -> bool:
        on_it = [text for text in texts if _is_behind(card, text)]
        return bool(on_it) and all(text in cut for text in on_it)

    return (*(mark for mark in face if mark not in cut and not is_emptied(mark)), *cover)


def _is_behind(mark: Mark, text: Text) -> bool:
    if not isinstance(mark, Block) or (mark.ink, text.ink) != (LIT, DARK):
        return False
    return mark.x <= text.x <= mark.x + mark.width and mark.y <= text.y < mark.y + mark.height


def hold_bar(label: str, share: float, *, large: bool = False) -> Face:
    """Covers the last two rows while a button is being held, or more for a long label."""
    filled = int(min(1, share) * (WIDTH - 4) / BAR_STEP) * BAR_STEP
    rows, size = boxed(label, WIDTH, 40, *_and_smaller((Size.BODY if large else Size.SMALL,)))
    top = 57 - pitch(size) * len(rows)
    above = 3 if size is Size.BODY else 1
    return (
        Block(0, top - above, WIDTH, HEIGHT - top + above, DARK),
        *(centred(row, top + pitch(size) * n, size) for n, row in enumerate(rows)),
        Block(0, 57, WIDTH, 7, LIT, 2),
        Block(1, 58, WIDTH - 2, 5, DARK, 1),
        Block(2, 59, filled, 3),
    )


def banner(text: str, *, large: bool = False) -> Face:
    """Covers the foot of a face with a message."""
    rows, size = boxed(text, WIDTH - 6, 52, *_and_smaller((Size.BODY if large else Size.SMALL,)))
    step = pitch(size) + (size is Size.SMALL)
    top = HEIGHT - step * len(rows) - 4
    return (
        Block(0, top - 2, WIDTH, HEIGHT, DARK),
        Block(0, top, WIDTH, HEIGHT - top, LIT, 3),
        *(
            Text(row, WIDTH // 2, top + 3 + step * n, size, "centre", DARK)
            for n, row in enumerate(rows)
        ),
    )
