"""Gathers the displays' faces, and checks their text pixel by pixel."""

from contextlib import closing
from functools import lru_cache, partial, reduce
from operator import or_
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from companion.cli.walkthrough import pattern
from companion.console.drawing.lettering import Cut, Size, lettering, width
from companion.console.drawing.marks import DARK, LIT, Block, Text
from companion.games.colours import SEATS
from hardware.oled import HEIGHT, WIDTH
from tests.console import tours
from tests.console.wanderer import Wanderer
from tests.fitting.misfits import Misfit
from tests.support import Evening

# Of a usual length. A longer name is shortened on purpose.
PEOPLE = {"red": "Élise", "blue": "Jürgen", "green": "Дарья"}

_TOUCHING = 2  # pixels
_SCREEN = (1 << WIDTH * HEIGHT) - 1


def every_face(language, quick=False):
    """Each tour's name, with the different faces that it showed."""
    for name, tour in (tours.QUICK if quick else tours.ALL).items():
        for large in (False,) if quick else (False, True):
            yield name + "-large" * large, _faces(tour, language, large)
    yield "doctor", [pattern(seat, language) for seat in SEATS]


def _faces(tour, language, large):
    with (
        TemporaryDirectory() as folder,
        closing(Evening(Path(folder), language=language)) as evening,
    ):
        box = Wanderer(evening, power_off=tours.failing_once(), large_type=large, people=PEOPLE)
        tour(box)
    return list(dict.fromkeys(box.faces))


def misfits_on(face, where):
    """A dark block with square corners is a cover, and what it hides is hidden on purpose.

    Not so one as thin as a row, which a hint has taken for want of room.
    """
    lit, showing = 0, []
    for mark in face:
        bright, dark = _pixels(mark)
        ink = bright | dark
        if isinstance(mark, Block) and mark.ink == DARK and not mark.radius and not _is_row(mark):
            showing = [each for each in showing if not each[1] & ink]
        for text, theirs, faults in showing:
            if (theirs & _band(text) & ink).bit_count() > _TOUCHING:
                faults.append(f"runs into {_called(mark)}")
        if isinstance(mark, Text):
            tails = reduce(or_, (each[1] for each in showing), 0) & ~_band(mark)
            wasted = bright & _band(mark) & lit | dark & ~lit & ~tails
            lost = wasted.bit_count() > _TOUCHING
            showing.append((mark, ink, ["runs into something, or off its card"] if lost else []))
        lit = (lit | bright) & ~dark
    for text, ink, faults in showing:
        yield from map(partial(_misfit, text, where), [*_faults(text, ink), *faults][:1])


def _is_row(block):
    return block.height == 9 and block.x + block.width == WIDTH


def _band(text):
    """The rows of its capitals. Outside them, a tail may touch what is in the next row."""
    return ((1 << WIDTH * text.size) - 1) << WIDTH * max(0, HEIGHT - text.y - text.size)


def _called(mark):
    return "other text" if isinstance(mark, Text) else "a picture"


def _faults(mark, ink):
    if isinstance(mark.text, Cut):
        yield "is cut short"
    if ink.bit_count() < _ink_in(mark.text, mark.size, mark.cells):
        yield "runs off the display"
    if lacking := [letter for letter in mark.text if not width(letter, mark.size)]:
        yield f"has “{lacking[0]}”, which cannot be drawn"


def _misfit(mark, where, fault):
    text = mark.text
    if not isinstance(text, Cut):
        room = f"less than the {width(text, mark.size)} pixels that it takes"
        return Misfit(text, fault, room, where)
    letters = len(text.whole) * text.room // width(text.whole, mark.size)
    rows = f"{text.rows} rows of " * (text.rows > 1)
    type_ = "tiny capitals" if mark.size is Size.TINY else "letters"
    return Misfit(text.whole, fault, f"{rows}{text.room} pixels, about {letters} {type_}", where)


@lru_cache(maxsize=4096)
def _ink_in(text, size, cells):
    mask = lettering(text, size, cells).mask
    return int.from_bytes(mask.tobytes()).bit_count()


@lru_cache(maxsize=4096)
def _pixels(mark):
    """Those that it lights and those that it darkens, as bits."""
    drawn = []
    for ground in (DARK, LIT):
        mark.draw(picture := Image.new("1", (WIDTH, HEIGHT), ground))
        drawn.append(int.from_bytes(picture.tobytes()))
    return drawn[0], _SCREEN ^ drawn[1]
