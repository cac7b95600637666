"""The page's charts. They use no style attributes, which a strict CSP would drop."""

import math
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from companion.games.colours import INK, PAINT, SHAPES
from companion.playtest._figures import Histogram
from companion.playtest._markup import tag
from companion.playtest._sections import Bar, Bars, HeatMap, Lengths
from companion.playtest._study import Cell

_FILLS = {"white": "#fffdf7", "black": "#4a4566"} | {str(c): paint for c, paint in PAINT.items()}
_GOLD = PAINT["yellow"]
# From cold to hot, ever darker, so that it reads in grey too.
_HEATS = ((255, 251, 238), (251, 214, 104), (247, 145, 58), (205, 60, 62), (104, 26, 74))
_CELL = 30


def bars(section: Bars) -> Iterator[Element]:
    reach = [e.value + e.margin for b in section.bars for e in (b.found, b.usual) if e]
    most = min(1, 1.05 * max(reach))
    for bar in section.bars:
        yield tag(
            "div.bar",
            tag("span", bar.label),
            tag("small", bar.usual_figure if bar.usual else None),
            tag("b", bar.figure),
            tag("svg", *_bar(bar, most, section.even), height=30, aria_hidden="true"),
        )


def _bar(bar: Bar, most: float, even: float | None) -> Iterator[Element]:
    def at(share: float) -> str:
        return f"{100 * min(1, max(0, share / most)):.2f}%"

    value, margin, fill = bar.found.value, bar.found.margin, _FILLS.get(bar.colour, _GOLD)
    yield tag("rect.track", y=2, width="100%", height=20, rx=5)
    yield tag("rect.solid", y=2, width=at(value), height=20, rx=5, fill=fill)
    if even:
        yield tag("line.even", x1=at(even), x2=at(even), y1=-1, y2=25)
    low, high = at(value - margin), at(value + margin)
    for name in ("line.halo", "line.whisker"):
        yield tag(name, x1=low, x2=high, y1=12, y2=12)
        yield from (tag(name, x1=end, x2=end, y1=8, y2=16) for end in (low, high))
    if bar.usual:
        yield tag("rect.usual", y=25, width=at(bar.usual.value), height=4, rx=2)


def lengths(section: Lengths) -> Element:
    """The standard game's bars may be of another width, so heights are shares a minute."""
    both = [each for each in (section.usual, section.own) if each]
    first, last = min(each.start for each in both), max(map(_end, both))
    tallest = max(max(each.shares) / each.step for each in both)

    def x(minutes: float) -> float:
        return 12 + 276 * (minutes - first) / (last - first)

    def boxes(bars: Histogram) -> Iterator[tuple[float, float, float]]:
        for n, share in enumerate(bars.shares):
            start = bars.start + n * bars.step
            yield x(start), x(start + bars.step), 126 - 120 * share / bars.step / tallest

    parts = [
        tag("rect.solid", x=left, y=top, width=right - left, height=126 - top, fill=_GOLD)
        for left, right, top in boxes(section.own)
    ]
    if section.usual:
        steps = " ".join(f"V{top:.1f} H{right:.1f}" for _, right, top in boxes(section.usual))
        parts.append(tag("path.outline", d=f"M{x(section.usual.start):.1f} 126 {steps} V126"))
    parts.append(tag("line.whisker", x1=6, x2=294, y1=126, y2=126))
    sizes = (size * 10**power for power in range(7) for size in (1, 2, 5))
    step = next(size for size in sizes if (last - first) / size <= 7)
    for tick in range(math.ceil(first / step) * step, math.floor(last) + 1, step):
        parts.append(tag("line.whisker", x1=x(tick), x2=x(tick), y1=126, y2=130))
        parts.append(tag("text.tick", str(tick), x=x(tick), y=144))
    return _picture(section.title, 300, 148, parts)


def _end(bars: Histogram) -> float:
    return bars.start + bars.step * len(bars.shares)


def heat_map(section: HeatMap) -> Element:
    width = _CELL * (1 + max(cell.column for cell, _ in section.cells))
    height = _CELL * (1 + max(cell.row for cell, _ in section.cells))
    return _picture(section.title, width, height, [_square(*each) for each in section.cells])


def _square(cell: Cell, heat: float) -> Element:
    x, y = _CELL * (cell.column + 0.5), _CELL * (cell.row + 0.5)
    parts = [tag("rect", x=x - 14.2, y=y - 14.2, width=28.4, height=28.4, rx=4, fill=_heat(heat))]
    for colour, outline in SHAPES.items():
        if colour == cell.colour:
            points = " ".join(f"{x + 9 * a:.1f},{y + 9 * b:.1f}" for a, b in outline)
            parts.append(tag("polygon", points=points, fill=PAINT[colour]))
    if cell.mark:
        parts.append(tag("text", cell.mark, x=x, y=y + 4.5, fill="#fff" if heat > 0.66 else INK))
    return tag("g.square", tag("title", cell.name), *parts)


def heat_scale() -> Element:
    steps = (
        tag("rect", x=f"{5 * n}%", width="5.2%", height=12, fill=_heat(n / 19)) for n in range(20)
    )
    return tag("svg", *steps, height=12, aria_hidden="true")


def _heat(heat: float) -> str:
    along = heat * (len(_HEATS) - 1)
    below = min(int(along), len(_HEATS) - 2)
    pairs = zip(_HEATS[below], _HEATS[below + 1], strict=True)
    return "#" + "".join(f"{round(a + (b - a) * (along - below)):02x}" for a, b in pairs)


def _picture(title: str, width: float, height: float, parts: list[Element]) -> Element:
    return tag("svg", *parts, viewBox=f"0 0 {width:g} {height:g}", role="img", aria_label=title)
