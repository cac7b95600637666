"""A computer's move, as large as it will go, for whoever moves its piece on a real board."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from companion.console.drawing.layouts import gauge, line
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import LIT, Block, Die, Face, Text
from companion.console.glance import Glance
from companion.games.colours import Seat
from companion.games.grid import Square
from companion.games.tock.race import TockDetails
from companion.games.words import minutes
from hardware.oled import WIDTH

_ARROW = 14  # pixels long
_GAP = 3


@dataclass(frozen=True, slots=True)
class _Arrow:
    x: int
    y: int  # of its shaft

    def draw(self, picture: Image.Image) -> None:
        pen, tip = ImageDraw.Draw(picture), self.x + _ARROW - 1
        pen.rectangle((self.x, self.y - 1, tip - 5, self.y + 1), LIT)
        pen.polygon(((tip - 5, self.y - 5), (tip, self.y), (tip - 5, self.y + 5)), LIT)


def from_and_to(start: Square, end: Square, y: int, x: int = 0) -> Face:
    """In the 23 rows from `y`, with tails below them, and centred in what is right of `x`."""
    between = _ARROW + 2 * _GAP
    fits = width(start, Size.BIG) + between + width(end, Size.BIG) <= WIDTH - x
    size = Size.BIG if fits else Size.TITLE
    first = width(start, size)
    left, top = (x + WIDTH - first - between - width(end, size)) // 2, y + (Size.BIG - size) // 2
    return (
        Text(start, left, top, size),
        _Arrow(left + first + _GAP, top + size * 3 // 5),
        Text(end, left + first + between, top, size),
    )


def standing_still(x: int, y: int, height: int, ink: int = LIT) -> Face:
    """The sign of a watch that is not running, seven pixels wide."""
    return Block(x, y, 3, height, ink), Block(x + 4, y, 3, height, ink)


def small_watch(glance: Glance, seat: Seat, y: int) -> Face:
    """In one row, so that it can stay in sight under a call."""
    details = glance.details(TockDetails)
    watch, roll = details.watches[seat], details.rolls.get(seat)
    time = line(minutes(watch.remaining_ms), 0, y, 38, Size.BODY)
    seconds, still = -(-watch.remaining_ms // 1000), watch.state == "paused" or glance.view.lesson
    return (
        time,
        *(standing_still(39, y, 10) if still else ()),
        *gauge(50, y + 4, 60, 1000 * seconds / watch.full_ms),
        *((Die(roll, WIDTH - 12, y - 1, 12, hollow=details.roller != seat),) if roll else ()),
    )
