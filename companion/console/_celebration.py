"""The first seconds after a game ends. Only a few sparks move, so the bus has little to carry."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw

from companion.console._results import standing_at
from companion.console.drawing.layouts import FOOT, centred, paragraph
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import DARK, LIT, Block, Dots, Face, Shape
from companion.console.glance import Glance
from companion.games.colours import Seat
from hardware.oled import WIDTH

SECONDS = 3.5

_BEAT_SECONDS = 0.5
_TOP, _HEIGHT = 16, 38  # of all between the header and the last row
_MIDDLE = _TOP + _HEIGHT // 2
_WORDS = 40  # where they begin, beside the cup
_SPARKS = ((5, 36), (34, 43), (44, 20), (63, 50), (80, 20), (100, 50), (121, 21))
_CONFETTI = tuple((6 + 19 * n, 50 if n % 2 else 19) for n in range(7))


def is_on(glance: Glance) -> bool:
    return glance.game.phase == "over" and glance.halted_seconds < SECONDS


def body(glance: Glance, seat: Seat, headline: str) -> Face:
    """A winner's display lights up with the cup, and so do all if the winners have no stations."""
    winners = [each.seat for each in glance.game.standings if each.won]
    beat = int(glance.halted_seconds / _BEAT_SECONDS)
    if not winners:
        rules = Dots(19, _TOP + 3, 91), Dots(19, _TOP + _HEIGHT - 4, 91)
        return *rules, centred(headline, _MIDDLE - 7, Size.TITLE, Size.BODY, Size.SMALL)
    if seat in winners or not any(winners):
        card = Block(0, _TOP, WIDTH, _HEIGHT, radius=5), _Cup(7, _TOP + 4)
        return *card, *_beside_the_cup(headline), *_sparks(_SPARKS, beat, DARK)
    shapes = tuple(filter(None, winners))
    words = centred(headline, _MIDDLE - 7, Size.TITLE, Size.BODY, Size.SMALL)
    confetti = (
        Shape(shapes[n % len(shapes)], x - 3 + 4 * ((n + beat) % 2), y - 3, 7, (n + beat) % 2 == 1)
        for n, (x, y) in enumerate(_CONFETTI)
    )
    return words, *confetti


def caption(glance: Glance, seat: Seat, cause: str) -> Face:
    """In place of the hints: how a winner did, and elsewhere what ended the game."""
    mine = standing_at(glance, seat)
    words = glance.say(mine.note if mine and mine.won and mine.note else cause)
    fits = width(words, Size.TINY) <= WIDTH
    return Block(0, FOOT, WIDTH, 8, DARK), centred(words * fits, FOOT, Size.SMALL, Size.TINY)


@lru_cache(maxsize=4)
def _beside_the_cup(headline: str) -> Face:
    room = WIDTH - _WORDS - 3
    size = Size.TITLE if width(headline, Size.TITLE) <= room else Size.BODY
    middle, top = _WORDS + room // 2, _MIDDLE - 12
    return paragraph(headline, middle, top, room, 23, size, align="centre", ink=DARK)


def _sparks(places: tuple[tuple[int, int], ...], beat: int, ink: int) -> Face:
    face: Face = ()
    for n, (x, y) in enumerate(places):
        arm = 2 * ((n + beat) % 2)
        face += Block(x - arm, y, 2 * arm + 1, 1, ink), Block(x, y - arm, 1, 2 * arm + 1, ink)
    return face


@dataclass(frozen=True, slots=True)
class _Cup:
    """Dark, 27 pixels by 30."""

    x: int
    y: int

    def draw(self, picture: Image.Image) -> None:
        mask = Image.new("1", (27, 30))
        pen = ImageDraw.Draw(mask)
        pen.ellipse((0, 2, 10, 13), outline=LIT, width=2)
        pen.ellipse((16, 2, 26, 13), outline=LIT, width=2)
        pen.rectangle((5, 0, 21, 10), LIT)
        pen.ellipse((5, 2, 21, 19), LIT)
        pen.rectangle((12, 19, 14, 24), LIT)
        pen.rectangle((9, 24, 17, 25), LIT)
        pen.rounded_rectangle((6, 26, 20, 29), 1, LIT)
        pen.line((8, 3, 8, 11), DARK)
        picture.paste(DARK, (self.x, self.y), mask)
