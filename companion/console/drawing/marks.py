"""A face is a tuple of marks. Marks are values, so an unchanged face is never drawn again."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, Protocol

import segno
from PIL import Image, ImageDraw, ImageFilter

from companion.console.drawing.lettering import HEADROOM, Size, lettering, rise
from companion.games.colours import SHAPES, Colour, Outline
from hardware.oled import HEIGHT, WIDTH

Align = Literal["left", "centre", "right"]

LIT, DARK = 255, 0
OVERSAMPLE = 8
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # on a 3×3 grid, by rows


class Mark(Protocol):
    def draw(self, picture: Image.Image, /) -> None: ...


Face = tuple[Mark, ...]


def render(face: Face) -> Image.Image:
    picture = Image.new("1", (WIDTH, HEIGHT))
    for mark in face:
        mark.draw(picture)
    return picture


@dataclass(frozen=True, slots=True)
class Text:
    text: str
    x: int
    y: int  # the top of the capitals
    size: Size = Size.SMALL
    align: Align = "left"
    ink: int = LIT
    cells: bool = False

    def draw(self, picture: Image.Image) -> None:
        mask, width = lettering(self.text, self.size, self.cells)
        left = self.x - {"left": 0, "centre": width // 2, "right": width}[self.align]
        if width:
            y = max(self.y, rise(self.text, self.size))  # an accent must stay on the display
            picture.paste(self.ink, (left, y - HEADROOM), mask)


@dataclass(frozen=True, slots=True)
class Block:
    x: int
    y: int
    width: int
    height: int
    ink: int = LIT
    radius: int = 0

    def draw(self, picture: Image.Image) -> None:
        if self.width > 0:
            corners = (self.x, self.y, self.x + self.width - 1, self.y + self.height - 1)
            ImageDraw.Draw(picture).rounded_rectangle(corners, self.radius, self.ink)


@dataclass(frozen=True, slots=True)
class Dots:
    """A dotted rule."""

    x: int
    y: int
    width: int

    def draw(self, picture: Image.Image) -> None:
        ImageDraw.Draw(picture).point([(self.x + x, self.y) for x in range(0, self.width, 3)], LIT)


@dataclass(frozen=True, slots=True)
class Shape:
    colour: Colour
    x: int
    y: int
    size: int = 12
    hollow: bool = False
    ink: int = LIT

    def draw(self, picture: Image.Image) -> None:
        mask = silhouette(SHAPES[self.colour], self.size, self.hollow)
        picture.paste(self.ink, (self.x, self.y), mask)


@cache
def silhouette(outline: Outline, size: int, hollow: bool = False) -> Image.Image:
    half = size * OVERSAMPLE // 2
    sheet = Image.new("L", (2 * half, 2 * half))
    corners = [(half * (1 + x) - 0.5, half * (1 + y) - 0.5) for x, y in outline]
    ImageDraw.Draw(sheet).polygon(corners, LIT)
    mask = sheet.reduce(OVERSAMPLE).point(lambda grey: LIT * (grey > 110))
    if hollow:
        padded = mask.crop((-1, -1, size + 1, size + 1))
        cross = ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), scale=1, offset=-4 * LIT)
        mask.paste(DARK, (0, 0), padded.filter(cross).crop((1, 1, size + 1, size + 1)))
    return mask.convert("1")


@dataclass(frozen=True, slots=True)
class Die:
    number: int | None  # None for a blank one
    x: int
    y: int
    size: int = 27
    hollow: bool = False

    def draw(self, picture: Image.Image) -> None:
        x, y, size = self.x, self.y, self.size
        Block(x, y, size, size, LIT, size // 5).draw(picture)
        if self.hollow:
            Block(x + 1, y + 1, size - 2, size - 2, DARK, size // 5 - 1).draw(picture)
        pip, step = size // 5 + (size - size // 5) % 2, round(size * 0.27)
        for spot in PIPS.get(self.number or 0, ""):
            row, column = divmod(int(spot), 3)
            left, top = (o + (size - pip) // 2 + (n - 1) * step for o, n in ((x, column), (y, row)))
            corners = (left, top, left + pip - 1, top + pip - 1)
            ImageDraw.Draw(picture).ellipse(corners, LIT if self.hollow else DARK)


@dataclass(frozen=True, slots=True)
class Qr:
    """Dark on a lit card as high as the display, since not every phone reads the reverse."""

    text: str
    width: int

    def draw(self, picture: Image.Image) -> None:
        code = _qr(self.text, self.width)
        Block(0, 0, self.width, HEIGHT, LIT, 3).draw(picture)
        picture.paste(DARK, ((self.width - code.width) // 2, (HEIGHT - code.height) // 2), code)


@lru_cache(maxsize=4)
def _qr(text: str, room: int) -> Image.Image:
    rows = segno.make_qr(text, error="L").matrix
    code = Image.frombytes("L", (len(rows), len(rows)), bytes(LIT * m for r in rows for m in r))
    side = len(rows) * max(1, (room - 2) // len(rows))
    return code.resize((side, side), Image.Resampling.NEAREST).convert("1")
