"""What each of Ludo's tokens does, drawn as the phones draw it (`games/ludo/_pictures.js`)."""

from companion.games.colours import INK
from companion.games.ludo.tokens import Token
from companion.printing.drawing.motifs import GOLD, WHITE
from companion.printing.drawing.shapes import Path, Shape, at, box, circle, group

_GRID = 48
_PAWN = "M-2.6 -2a4.6 4.6 0 1 1 5.2 0C3 3 7 6 7 10.5H-7C-7 6 -3 3 -2.6 -2z"


def _part(d: str, fill: str | None) -> Path:
    return Path(d, fill, INK, 2.2)


_OVER = at(
    -24, -25.5, _part("M9 13C14 2 28 1 35 7l3 -3.5L41 17l-13.5 -1l3 -3.5C25 8 16 8 9 13z", GOLD)
)
_PICTURES: dict[Token, tuple[Shape, ...]] = {
    "A": (
        _part(
            "M24 2.5C18 6 12 7.5 5 7.5C4 27 11 39 24 45.5C37 39 44 27 43 7.5C36 7.5 30 6 24 2.5z",
            GOLD,
        ),
        at(24, 21.5, _part(_PAWN, WHITE), scale=1.05),
    ),
    "B": (
        _part(box(2, 2.5, 27, 27, 5), WHITE),
        *(_part(circle(1.4, x, y), INK) for x, y in ((9, 9.5), (22, 9.5), (9, 22.5), (15.5, 16))),
        _part(circle(14.5, 31.5, 31.5), GOLD),
        _part("M22.5 29l6 6M28.5 29l-6 6M33 28c0 -5 7.5 -5 7.5 -0.5c0 3 -7.5 7 -7.5 10h8", None),
    ),
    "C": (
        _part("M2.5 44V16a11.5 11.5 0 0 1 23 0v28z", INK),
        _part("M7 25h10v-6l11 10l-11 10v-6H7z", WHITE),
        at(37, 30.5, _part(_PAWN, GOLD), scale=1.28),
    ),
    "D": (
        _part(
            "M9 43v-9h20a6.5 6.5 0 0 0 0 -13H19v8L2.5 16.5L19 4v8h10a15.5 15.5 0 0 1 0 31z", GOLD
        ),
    ),
    "E": (
        *(at(24, 24, _OVER, turn=turn) for turn in (0, 180)),
        _part(circle(7, 9, 22), WHITE),
        _part(circle(7, 39, 26), INK),
    ),
    "F": (
        _part("M11 27a8.5 8.5 0 0 1 -0.5 -17A11.5 11.5 0 0 1 31 8.5A9.5 9.5 0 1 1 37 27z", WHITE),
        _part("M21 15h12l-5 11h8L17 46l4 -14h-7z", GOLD),
    ),
}


def picture(token: Token, side: float) -> Shape:
    """Centred on the origin."""
    return at(-side / 2, -side / 2, group(*_PICTURES[token]), scale=side / _GRID)
