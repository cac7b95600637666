"""A short list on every display. As in the lobby, ROLL moves on and START takes what is lit."""

from collections.abc import Sequence

from companion.console.drawing.layouts import Hint, line, paragraph
from companion.console.drawing.lettering import Size, fitted
from companion.console.drawing.marks import DARK, LIT, Block, Dots, Face, Text
from companion.console.glance import Glance
from companion.console.parts._hints import said_row
from hardware.oled import WIDTH

_ROWS = 4
_TOP, _PITCH = 11, 11


def menu_face(glance: Glance, title: str, labels: Sequence[str], at: int) -> Face:
    """A list of more than four scrolls. In large type, only what is lit shows."""
    hints = Hint("ROLL", glance.tc("hint", "down")), Hint("START", glance.tc("hint", "choose"))
    if glance.large:
        return *_large(title, labels, at), *said_row(glance, hints)
    first = max(0, min(at - _ROWS + 2, len(labels) - _ROWS))
    shown = labels[first : first + _ROWS]
    top = _TOP + _PITCH * (_ROWS - len(shown)) // 2
    face: Face = (line(title, 0, 0, WIDTH, Size.SMALL, Size.TINY), Dots(0, 9, WIDTH))
    for row, label in enumerate(shown):
        y, lit = top + _PITCH * row, first + row == at
        text, size = fitted(label, WIDTH - 8, Size.SMALL, Size.TINY)
        face += (Block(0, y, WIDTH, _PITCH, radius=3),) if lit else ()
        face += (Text(text, 4, y + 2 + (size is Size.TINY), size, ink=DARK if lit else LIT),)
    return *face, *said_row(glance, hints)


def _large(title: str, labels: Sequence[str], at: int) -> Face:
    """A dot for each choice shows how many there are."""
    left = WIDTH // 2 - 4 * len(labels) + 2
    return (
        line(title, 0, 0, WIDTH, Size.SMALL),
        Block(0, _TOP, WIDTH, 36, radius=4),
        *paragraph(labels[at], WIDTH // 2, 14, WIDTH - 6, 28, Size.TITLE, align="centre", ink=DARK),
        *(
            Block(left + 8 * n, 51 - 2 * (n == at), 4, 1 + 3 * (n == at))
            for n in range(len(labels))
        ),
    )
