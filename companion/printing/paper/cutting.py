"""Pages of things to cut out, at their true size."""

from collections.abc import Sequence

from companion.language import ENGLISH, Language
from companion.printing.drawing.design import Cutouts
from companion.printing.drawing.shapes import Shape, Text, at, group
from companion.printing.paper.prose import paragraph
from companion.printing.paper.sizes import Area

GAP = 2.5
BETWEEN_SETS = 6


def cutting_pages(
    title: str, sets: Sequence[Cutouts], area: Area, language: Language = ENGLISH
) -> list[Shape]:
    """A set is never split between pages."""
    pages: list[list[Shape]] = [[]]
    y = 0.0
    for cutouts in sets:
        shape, height = _laid_out(title, cutouts, area.width, language)
        if y + height > area.height:
            pages.append([])
            y = 0
        pages[-1].append(at(0, y, shape))
        y += height + BETWEEN_SETS
    return [group(*page) for page in pages]


def _laid_out(
    title: str, cutouts: Cutouts, width: float, language: Language
) -> tuple[Shape, float]:
    how, depth = paragraph(language.say(cutouts.how), 0, 6.5, width, 3.6)
    heading = language.t("{game} · {pieces}", game=title, pieces=cutouts.title)
    parts = [Text(heading, 0, 3, 5.5, anchor="start", room=width), how]
    top = 6.5 + depth + GAP
    across, down = cutouts.width + GAP, cutouts.height + GAP
    count = len(cutouts.shapes)
    most = int((width - 1 + GAP) // across)
    # Rows of one length keep each player's pieces together.
    columns = max(n for n in range(1, most + 1) if count % n == 0)
    for n, shape in enumerate(cutouts.shapes):
        row, column = divmod(n, columns)
        x, y = 0.5 + column * across + cutouts.width / 2, top + row * down + cutouts.height / 2
        parts.append(at(x, y, shape))
    return group(*parts), top + count // columns * down - GAP + 0.5
