"""The faces used on paper. Importing this loads ReportLab."""

from functools import cache
from typing import cast

import font_fredoka_one
import font_source_sans_pro
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from companion.printing.drawing.shapes import Face

SLANTED = "slanted"  # upright letters, for whoever draws them to lean over

_SOURCE_SANS = font_source_sans_pro.font_files_ttf
_FILES: dict[str, str] = {
    "display": font_fredoka_one.font_files["FredokaOne"],
    "regular": _SOURCE_SANS["SourceSansPro"],
    "bold": _SOURCE_SANS["SourceSansProBold"],
    "italic": _SOURCE_SANS["SourceSansProIt"],
    "black": _SOURCE_SANS["SourceSansProBlack"],
    SLANTED: _SOURCE_SANS["SourceSansPro"],
}
# The display face has only Western European letters, and the italic has no Cyrillic.
_STAND_INS: dict[Face, str] = {"display": "black", "italic": SLANTED}
_SPACES = str.maketrans("\xa0\u202f\u2009", "   ")


def font(face: Face) -> str:
    """The name that ReportLab knows a face by."""
    return _registered(face)


@cache
def _registered(name: str) -> str:
    pdfmetrics.registerFont(TTFont(name, _FILES[name]))
    return name


def as_set(text: str) -> str:
    """Once lines are broken, a space that may not break is just a space, which every face has."""
    return text.translate(_SPACES)


def font_for(text: str, face: Face) -> str:
    """A face that lacks any of the letters gives way for them all."""
    name = font(face)
    if face in _STAND_INS and not letters_of(name).issuperset(as_set(text)):
        return _registered(_STAND_INS[face])
    return name


@cache
def letters_of(name: str) -> frozenset[str]:
    return frozenset(map(chr, cast(TTFont, pdfmetrics.getFont(name)).face.charToGlyph))


def width_of(text: str, size: float, face: Face = "display") -> float:
    return pdfmetrics.stringWidth(as_set(text), font_for(text, face), size)
