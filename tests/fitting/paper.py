"""Makes the kits, and checks where each text lands on its page."""

import math
from dataclasses import replace
from itertools import combinations
from unittest.mock import patch

from companion.cli._box_kit import box_kit
from companion.cli.config import Config
from companion.games.refusals import Malformed
from companion.printing import edition_of, printable
from companion.printing._box import kit as box_pages
from companion.printing._dimensions import USUAL_BUTTON
from companion.printing.drawing.fonts import as_set, font_for, letters_of, width_of
from companion.printing.drawing.pdf import to_pdf
from companion.printing.drawing.shapes import CAP_HEIGHT, Group, Text, in_language
from companion.printing.paper import kit as game_pages
from companion.printing.paper.sizes import MARGIN, PAPERS
from tests.fitting.misfits import Misfit

SMALLEST = 1.9  # millimetres, which is about 5½ points
_THUMBNAIL = 0.5  # a drawing at less than this scale is a picture of something, and is not read
_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


def every_kit(language, quick=False):
    """Each kit's name, its PDF and its misfits. Letter is the shortest paper."""
    for paper in ("letter",) if quick else PAPERS:
        for kind in printable():
            edition = edition_of(kind, language=language)
            arguments = game_pages.make_kit, kind, edition, PAPERS[paper]
            yield _checked(f"kit-{kind}-{paper}", game_pages, quick, *arguments)
        if not quick:  # it plays every game, to find out what the buttons do
            arguments = box_kit, Config(), PAPERS[paper], language, None, USUAL_BUTTON
            yield _checked(f"kit-box-{paper}", box_pages, quick, *arguments)


def _checked(name, module, quick, make, *arguments):
    found = []

    def watching(title, pages, width, height, language):
        pages = [in_language(page, language) for page in pages]
        for number, page in enumerate(pages, 1):
            found.extend(misfits_on(page, width, height, f"{name}, page {number}"))
        return None if quick else to_pdf(title, pages, width, height, language)

    with patch.object(module, "to_pdf", watching):
        try:
            return name, make(*arguments), found
        except Malformed:
            return name, None, [Misfit(name, "has rules that are too long", "one page", name)]


def misfits_on(page, width, height, where):
    boxes = []
    for text, place, scale, clipped in _texts(page, 0, 1, False):
        if abs(scale) < _THUMBNAIL or not text.text.strip():
            continue
        ems = width_of(text.text, 1, text.face)
        size = text.size_for(ems)
        room = f"less than the {ems * size * abs(scale):.0f} mm that it takes"
        if lacking := set(as_set(text.text)) - letters_of(font_for(text.text, text.face)):
            yield Misfit(text.text, f"has “{min(lacking)}”, which cannot be printed", "any", where)
        if size * abs(scale) < SMALLEST:
            wide = min(text.room, ems * size) * abs(scale)
            most = f"{wide:.0f} mm, about {len(text.text) * wide / ems / SMALLEST:.0f} letters"
            yield Misfit(text.text, "is too small to read", most, where)
        if clipped or min(abs(scale.real), abs(scale.imag)) > 1e-6:  # a board's, or on a slant
            continue
        left, top, right, foot = edges = _edges(replace(text, size=size), place, scale)
        if min(left, top, width - right, height - foot) < MARGIN - 1:
            yield Misfit(text.text, "runs off the page", room, where)
        boxes.append((text.text, room, edges))
    for (text, room, a), (other, _, b) in combinations(boxes, 2):
        across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
        if text != other and across > 0.3 and down > 0.3:  # a title's shadow has the same words
            yield Misfit(text, f"runs into “{other}”", room, where)


def _texts(shape, place, scale, clipped):
    """Places are complex numbers, so that `scale` holds the turn as well."""
    if isinstance(shape, Text):
        yield shape, place, scale, clipped
    elif isinstance(shape, Group):
        turn = math.radians(shape.turn)
        place += scale * complex(shape.x, shape.y)
        scale *= shape.scale * complex(math.cos(turn), math.sin(turn))
        for part in shape.parts:
            yield from _texts(part, place, scale, clipped or bool(shape.clip))


def _edges(text, place, scale):
    left = text.x - width_of(text.text, text.size, text.face) * _BEFORE_ANCHOR[text.anchor]
    right = left + width_of(text.text.rstrip(), text.size, text.face)
    half = text.size * CAP_HEIGHT / 2
    a, b = (place + scale * complex(*at) for at in ((left, text.y - half), (right, text.y + half)))
    return min(a.real, b.real), min(a.imag, b.imag), max(a.real, b.real), max(a.imag, b.imag)
