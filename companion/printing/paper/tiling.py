"""Spreads a board over pages, to be trimmed and glued together along the lines between squares."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from companion.games.colours import INK
from companion.language import phrase
from companion.printing.drawing.design import Artwork
from companion.printing.drawing.motifs import FAINT, GOLD, SAND, WHITE
from companion.printing.drawing.shapes import (
    Group,
    Path,
    Shape,
    Text,
    at,
    box,
    group,
    polygon,
    polyline,
)
from companion.printing.paper.sizes import Area

TAB = 8  # on a part's right and bottom, for the next part to be glued onto
BLEED = 1  # of the board onto a tab, so that a crooked join shows no white
MARKS = 4  # the room for trim marks on each side
CAPTION = 17
RULER = 50

Span = tuple[float, float]


@dataclass(frozen=True)
class Tiling:
    area: Area
    columns: list[Span]
    rows: list[Span]

    @property
    def count(self) -> int:
        return len(self.columns) * len(self.rows)

    def number(self, column: int, row: int) -> int:
        return row * len(self.columns) + column + 1


def plan(art: Artwork, area: Area) -> Tiling:
    """Upright or sideways, whichever takes fewer pages."""
    ways = (
        Tiling(
            way,
            _spans(art.seams_across, art.width, way.width - 2 * MARKS),
            _spans(art.seams_down, art.height, way.height - 2 * MARKS - CAPTION),
        )
        for way in (area, area.sideways)
    )
    return min(ways, key=lambda tiling: tiling.count)


def _spans(seams: Sequence[float], length: float, room: float) -> list[Span]:
    """As few as will fit, and as even as they can be."""
    best = _greedy(seams, length, room)
    if not best:
        raise ValueError("the board's seams are too far apart for this paper")
    while len(tighter := _greedy(seams, length, room := room - 1)) == len(best):
        best = tighter
    return best


def _greedy(seams: Sequence[float], length: float, room: float) -> list[Span]:
    """Nothing, if the seams are too far apart for this room."""
    cuts = [0.0]
    while length - cuts[-1] > room:
        within = [seam for seam in seams if cuts[-1] < seam and seam + TAB - cuts[-1] <= room]
        if not within:
            return []
        cuts.append(max(within))
    return list(pairwise((*cuts, length)))


def board_pages(title: str, art: Artwork, area: Area) -> list[Shape]:
    tiling = plan(art, area)
    pages: list[Shape] = [
        group(_part(art, tiling, column, row), _caption(title, tiling, column, row))
        for row in range(len(tiling.rows))
        for column in range(len(tiling.columns))
    ]
    # Every page of the file stays upright, so that no printer has to choose.
    return pages if tiling.area == area else [at(0, area.height, p, turn=-90) for p in pages]


def _part(art: Artwork, tiling: Tiling, column: int, row: int) -> Shape:
    (left, right), (top, bottom) = tiling.columns[column], tiling.rows[row]
    width, height = right - left, bottom - top
    beside, below = right < art.width, bottom < art.height
    parts: list[Shape] = []
    if beside:
        parts += [at(width, height / 2, _tab(height, tiling.number(column + 1, row)), turn=-90)]
    if below:
        parts += [at(width / 2, height, _tab(width, tiling.number(column, row + 1)))]
    window = Path(box(0, 0, width + BLEED * beside, height + BLEED * below))
    parts.append(Group((at(-left, -top, art.shape),), clip=window))
    if left:
        parts += [at(0, height / 2, _edge(height, tiling.number(column - 1, row)), turn=-90)]
    if top:
        parts += [at(width / 2, 0, _edge(width, tiling.number(column, row - 1)))]
    outer = width + TAB * beside, height + TAB * below
    return at((tiling.area.width - outer[0]) / 2, CAPTION + MARKS, *parts, _trim_marks(*outer))


def _tab(length: float, neighbour: int) -> Shape:
    """Along the x axis and below it."""
    half = length / 2
    outline = polygon(((-half, 0), (half, 0), (half - 5, TAB), (5 - half, TAB)))
    return group(
        Path(outline, SAND, INK, 0.25),
        Text(
            phrase("Glue part {part} over this tab", part=neighbour),
            0,
            4.5,
            3.4,
            face="bold",
            room=length - 30,
        ),
        at(0, BLEED, _join_marks(length, 3)),
    )


def _edge(length: float, neighbour: int) -> Shape:
    words = phrase("Cut exactly along this edge. It joins part {part}.", part=neighbour)
    line = Path(polyline(((-length / 2, -0.1), (length / 2, -0.1))), None, INK, 0.2)
    return group(
        line, Text(words, 0, -2.4, 2.8, FAINT, "regular", room=length - 30), _join_marks(length, -3)
    )


def _join_marks(length: float, depth: float) -> Shape:
    """A pair that points at the x axis, and meets a like pair on the neighbouring part."""
    places = (12 - length / 2, length / 2 - 12)
    return Path("".join(polygon(((x, 0), (x + 2, depth), (x - 2, depth))) for x in places), INK)


def _trim_marks(width: float, height: float) -> Shape:
    corner = Path("M-1.2 0H-3.8M0 -1.2V-3.8", None, INK, 0.25)
    corners = ((0, 0), (width, 0), (width, height), (0, height))
    return group(*(at(x, y, corner, turn=90 * n) for n, (x, y) in enumerate(corners)))


def _caption(title: str, tiling: Tiling, column: int, row: int) -> Shape:
    if tiling.count == 1:
        heading = phrase("{game} · Board", game=title)
        how = phrase("Cut it out at the corner marks.")
    else:
        part, parts = tiling.number(column, row), tiling.count
        # Translators: about 45 letters fit, with the game's title.
        heading = phrase(
            "{game} · Board, part {part} of {parts}", game=title, part=part, parts=parts
        )
        how = phrase("Cut out at the corner marks, keeping the tabs. Glue in order.")
    plan_width = 5.5 * len(tiling.columns)
    right = tiling.area.width - 0.5
    room = right - RULER - plan_width - 5
    return group(
        at(0.3, 0.5, _plan(tiling, column, row)),
        Text(heading, plan_width + 3, 3.5, 5, anchor="start", room=room),
        Text(how, plan_width + 3, 9.6, 3.2, face="regular", anchor="start", room=room + RULER),
        at(right - RULER, 1, _ruler()),
    )


def _plan(tiling: Tiling, column: int, row: int) -> Shape:
    """Where this part goes among the others."""
    height = min(5.5, 14 / len(tiling.rows))
    parts: list[Shape] = []
    for y in range(len(tiling.rows)):
        for x in range(len(tiling.columns)):
            fill, ink = (INK, GOLD) if (x, y) == (column, row) else (WHITE, INK)
            parts += [Path(box(5.5 * x, height * y, 5.5, height), fill, INK, 0.3)]
            parts += [Text(str(tiling.number(x, y)), 5.5 * (x + 0.5), height * (y + 0.5), 3, ink)]
    return group(*parts)


def _ruler() -> Shape:
    ticks = "".join(f"M{x} 0v{2 if x % RULER else 4}" for x in range(0, RULER + 1, 10))
    # Translators: under a ruler, with room for about 35 letters.
    words = phrase("{length} mm, if printed at 100%", length=RULER)
    return group(
        Path(f"M0 0H{RULER}{ticks}", None, INK, 0.3),
        Text(words, RULER / 2, 4.6, 2.8, FAINT, "regular", room=RULER - 2),
    )
