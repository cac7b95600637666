"""What makes the games look like one family."""

from collections.abc import Callable

from companion.games.colours import INK, PAINT, PAPER, SHAPES, Colour
from companion.games.grid import FILES, SIZE, SQUARES, Square, coordinates
from companion.language import wording
from companion.printing.drawing.design import Artwork
from companion.printing.drawing.shapes import (
    Path,
    Shape,
    Text,
    at,
    box,
    circle,
    group,
    polygon,
    small_print,
    square,
)

WHITE = "#ffffff"
GOLD = PAINT["yellow"]
SAND = "#f1e3c3"
FAINT = "#615c75"
RIM = "#7d77a8"  # keeps a board's edge visible on a dark page

SQUARE = 32
FRAME = 12

# Translators: on a tab that takes glue. About 8 letters fit.
GLUE = wording("kit.glue", "glue")()


def mark(colour: Colour, radius: float, fill: str | None = None, line: float = 0.13) -> Path:
    """The colour's own shape. `line` is the outline's share of the radius."""
    d = circle(0.92 * radius) if colour == "red" else polygon(SHAPES[colour], radius)
    return Path(d, fill or PAINT[colour], INK if line else None, radius * line)


def counter(colour: Colour, radius: float) -> Shape:
    return group(
        Path(circle(radius), PAINT[colour], INK, 0.8),
        Path(circle(radius * 0.8), None, WHITE, 0.5, (0.1, 1.4)),
        at(0, -0.08 * radius if colour == "green" else 0, mark(colour, radius * 0.52, WHITE)),
    )


def icon(d: str, size: float, stroke: str = INK, fill: str | None = None) -> Shape:
    """A line drawing on the pages' grid of 24 by 24, centred on the origin."""
    return at(-size / 2, -size / 2, Path(d, fill, stroke, 2.6), scale=size / 24)


def tile(fill: str) -> Path:
    return Path(square(SQUARE - 1, 2.5), fill)


def frame(width: float, height: float) -> Shape:
    return Path(box(0.4, 0.4, width - 0.8, height - 0.8, 6), INK, RIM, 0.8)


def seams(first: float, step: float, squares: int) -> list[float]:
    return [first + step * n for n in range(1, squares)]


def grid_board(title: str, motto: str, draw: Callable[[Square], Shape], *over: Shape) -> Artwork:
    """Ten squares by ten in a frame. `over` is drawn on top, with the origin at the centre."""
    side = SIZE * SQUARE + 2 * FRAME
    middles = [FRAME + SQUARE * (n + 0.5) for n in range(SIZE)]
    places = {name: coordinates(name) for name in SQUARES}
    spots = {name: (middles[file], middles[-1 - rank]) for name, (file, rank) in places.items()}
    near, far = FRAME / 2 + 0.3, side - FRAME / 2 - 0.3
    labels: list[Shape] = []
    for n, middle in enumerate(middles):
        file, rank = Text(FILES[n], 0, -0.3, 8.5, PAPER), Text(str(SIZE - n), 0, 0, 8.5, PAPER)
        labels += [at(middle, far, file), at(near, middle, rank)]
        labels += [small_print(at(far, middle, rank))]
    heading = (
        Text(title, middles[2], near, 8, GOLD, room=4 * SQUARE),
        Text(motto, middles[7], near, 6.5, GOLD, room=5 * SQUARE),
    )
    shape = group(
        frame(side, side),
        *labels,
        *(at(*spot, draw(name)) for name, spot in spots.items()),
        at(side / 2, side / 2, *over),
        small_print(*heading),
    )
    lines = seams(FRAME, SQUARE, SIZE)
    return Artwork(shape, side, side, SQUARE, spots, lines, lines)


def cut(d: str, fill: str = WHITE) -> Path:
    return Path(d, fill, INK, 0.35)


def fold(d: str) -> Path:
    return Path(d, None, INK, 0.3, (1.2, 1.2))
