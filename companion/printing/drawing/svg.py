"""A drawing as SVG that stands alone, as it must inside an <img>: it uses the device's fonts."""

from html import escape

from companion.language import ENGLISH, Language
from companion.printing.drawing.shapes import Group, Path, Shape, Text, in_language, number

_FONTS = "ui-rounded,'Arial Rounded MT Bold',Roboto,Arial,sans-serif"


def to_svg(shape: Shape, width: float, height: float, language: Language = ENGLISH) -> str:
    inside = _element(in_language(shape, language))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {number(width)} {number(height)}" '
        f'fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="{_FONTS}" '
        f'font-weight="700" text-anchor="middle">{inside}</svg>'
    )


def _element(shape: Shape) -> str:
    if isinstance(shape, Path):
        return _path(shape)
    return _text(shape) if isinstance(shape, Text) else _group(shape)


def _path(path: Path) -> str:
    paint = f' fill="{path.fill}"' if path.fill else ""
    if path.stroke:
        paint += f' stroke="{path.stroke}" stroke-width="{number(path.width)}"'
    if path.dash:
        paint += f' stroke-dasharray="{" ".join(map(number, path.dash))}"'
    return f'<path d="{path.d}"{paint}/>'


def _text(text: Text) -> str:
    anchor = "" if text.anchor == "middle" else f' text-anchor="{text.anchor}"'
    return (
        f'<text x="{number(text.x)}" y="{number(text.baseline)}" font-size="{number(text.size)}" '
        f'fill="{text.fill}"{anchor}>{escape(text.text)}</text>'
    )


def _group(group: Group) -> str:
    if group.small_print:
        return ""
    inside = "".join(map(_element, group.parts))
    steps = (
        f"translate({number(group.x)} {number(group.y)})" if group.x or group.y else "",
        f"rotate({number(group.turn)})" if group.turn else "",
        f"scale({group.scale:.4g})" if group.scale != 1 else "",
    )
    return f'<g transform="{"".join(steps)}">{inside}</g>' if any(steps) else inside
