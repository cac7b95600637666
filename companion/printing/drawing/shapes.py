"""A drawing is a tree of values. Lengths are millimetres, y points down, turns are clockwise."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from companion.games.colours import INK
from companion.language import ENGLISH, Language

Point = tuple[float, float]
Face = Literal["display", "regular", "bold", "italic"]
Anchor = Literal["start", "middle", "end"]

CAP_HEIGHT = 0.7  # of a font's size


@dataclass(frozen=True)
class Path:
    """Ends and corners of lines are round."""

    d: str  # as in SVG
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.5
    dash: tuple[float, ...] = ()


@dataclass(frozen=True)
class Text:
    text: str
    x: float
    y: float  # halfway up the capitals
    size: float
    fill: str = INK
    face: Face = "display"
    anchor: Anchor = "middle"
    room: float = math.inf  # on paper, a translation that is any wider is set smaller

    def size_for(self, ems: float) -> float:
        """Its size, if its words are so many times as wide as their type is large."""
        return min(self.size, self.room / ems) if ems else self.size

    @property
    def baseline(self) -> float:
        return self.y + self.size * CAP_HEIGHT / 2


@dataclass(frozen=True)
class Group:
    """Its parts are clipped, scaled, turned and then moved."""

    parts: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    clip: Path | None = None  # on paper only
    small_print: bool = False  # too fine for a screen, so only on paper


Shape: TypeAlias = Path | Text | Group


def at(x: float, y: float, *parts: Shape, scale: float = 1, turn: float = 0) -> Group:
    return Group(parts, x, y, scale, turn)


def group(*parts: Shape) -> Group:
    return Group(parts)


def small_print(*parts: Shape) -> Group:
    return Group(parts, small_print=True)


def in_language(shape: Shape, language: Language) -> Shape:
    """The same drawing, with every phrase in it said in this language."""
    if language is ENGLISH or isinstance(shape, Path):
        return shape
    if isinstance(shape, Text):
        return replace(shape, text=language.say(shape.text))
    return replace(shape, parts=tuple(in_language(part, language) for part in shape.parts))


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(points: Iterable[Point], scale: float = 1) -> str:
    return polyline((x * scale, y * scale) for x, y in points) + "Z"


def circle(radius: float, x: float = 0, y: float = 0) -> str:
    r, left, right, level = map(number, (radius, x - radius, x + radius, y))
    return f"M{left} {level}A{r} {r} 0 0 1 {right} {level}A{r} {r} 0 0 1 {left} {level}Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return polygon(((x, y), (x + width, y), (x + width, y + height), (x, y + height)))
    r, w, h = map(number, (radius, width - 2 * radius, height - 2 * radius))
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{number(x + radius)} {number(y)}h{w}{arc} {r} {r}v{h}{arc} -{r} {r}"
        f"h-{w}{arc} -{r} -{r}v-{h}{arc} {r} -{r}Z"
    )


def square(side: float, radius: float = 0) -> str:
    """Centred on the origin."""
    return box(-side / 2, -side / 2, side, side, radius)


def tint(colour: str, strength: float) -> str:
    """The colour, thinned with white."""
    channels = (round(255 - (255 - value) * strength) for value in bytes.fromhex(colour[1:]))
    return f"#{bytes(channels).hex()}"
