"""Drawings as the pages of a vector PDF. Importing this loads ReportLab."""

import io
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from companion.language import ENGLISH, Language
from companion.printing.drawing.fonts import SLANTED, as_set, font, font_for, width_of
from companion.printing.drawing.shapes import Group, Path, Shape, Text, in_language

_ROUND = 1
_SLANT = 0.194  # 11°, as the italic has
_NON_ZERO = 1  # the rule by which SVG fills too
_SHARE_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


def to_pdf(
    title: str, pages: Iterable[Shape], width: float, height: float, language: Language = ENGLISH
) -> bytes:
    """The same drawings always give the same bytes."""
    file = io.BytesIO()
    size = (width * mm, height * mm)
    first_font: Any = font("regular")  # else it names Helvetica, which is not embedded
    code = "en-GB" if language is ENGLISH else language.code
    canvas = Canvas(file, size, invariant=True, initialFontName=first_font, lang=code)
    canvas.setTitle(language.say(title))
    canvas.setAuthor("Tabletop Companion")
    canvas.setSubject(language.t("A print-and-play kit"))
    canvas.setViewerPreference("PrintScaling", "None")  # "fit to page" would shrink the squares
    for page in pages:
        canvas.transform(mm, 0, 0, -mm, 0, height * mm)
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        _draw(canvas, in_language(page, language))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw(canvas: Canvas, shape: Shape) -> None:
    canvas.saveState()
    if isinstance(shape, Path):
        _path(canvas, shape)
    elif isinstance(shape, Text):
        _text(canvas, shape)
    else:
        _group(canvas, shape)
    canvas.restoreState()


def _path(canvas: Canvas, path: Path) -> None:
    if path.fill:
        canvas.setFillColor(path.fill)
    if path.stroke:
        canvas.setStrokeColor(path.stroke)
        canvas.setLineWidth(path.width)
    if path.dash:
        canvas.setDash(list(path.dash))
    stroke, fill = bool(path.stroke), bool(path.fill)
    canvas.drawPath(_outline(path.d), stroke, fill, _NON_ZERO)


def _text(canvas: Canvas, text: Text) -> None:
    ems, name = width_of(text.text, 1, text.face), font_for(text.text, text.face)
    text = replace(text, size=text.size_for(ems))
    before = ems * text.size * _SHARE_BEFORE_ANCHOR[text.anchor]
    canvas.transform(1, 0, _SLANT if name == SLANTED else 0, -1, text.x - before, text.baseline)
    canvas.setFont(name, text.size)
    canvas.setFillColor(text.fill)
    canvas.drawString(0, 0, as_set(text.text))


def _group(canvas: Canvas, group: Group) -> None:
    if group.x or group.y:
        canvas.translate(group.x, group.y)
    if group.turn:
        canvas.rotate(group.turn)
    if group.scale != 1:
        canvas.scale(group.scale, group.scale)
    if group.clip:
        canvas.clipPath(_outline(group.clip.d), stroke=0)
    for part in group.parts:
        _draw(canvas, part)


@lru_cache(maxsize=512)
def _outline(d: str) -> PDFPathObject:
    parsed, outline = SvgPath(d), PDFPathObject()
    steps = ((outline.moveTo, 2), (outline.lineTo, 2), (outline.curveTo, 6), (outline.close, 0))
    numbers = iter(parsed.points)
    for operator in parsed.operators:
        step, count = steps[int(operator)]
        step(*(next(numbers) for _ in range(count)))
    return outline
