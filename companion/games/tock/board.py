"""A Tock board: what each square does."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from companion.games.colours import Seat
from companion.games.grid import Square
from companion.games.refusals import Malformed
from companion.games.sheet import PLAIN, BadCell, read_squares, write_squares
from companion.language import Wording, listed, wording

Kind = Literal["plain", "start", "home", "reset", "stop", "miss", "leap", "back", "diagonal"]

CORNERS: dict[Seat, Square] = {"red": "a1", "blue": "a10", "green": "j10", "yellow": "j1"}
CENTRE: tuple[Square, ...] = ("e5", "f5", "e6", "f6")

_WORDS: dict[str, Kind] = {
    **dict.fromkeys(("", PLAIN, "-", "–", "plain"), "plain"),
    "start": "start",
    "home": "home",
    "reset": "reset",
    "pause": "stop",  # players read "pause", like the button; boards are written with "stop"
    "stop": "stop",
    "miss": "miss",
    "diagonal": "diagonal",
}
# A file's words are the same in every language, so refusals take them as arguments.
_EXAMPLES = ("reset", "pause", "miss", "diagonal", "leap 2", "back 2", "start", "home")

_UNKNOWN = wording(
    "tock.not_a_tock_square",
    "Square {square} (line {line}): {cell} is not a Tock square. Use {words}, or leave it empty.",
)
_NO_DISTANCE = wording(
    "tock.square_needs_distance",
    "Square {square} (line {line}): {cell} needs a distance from 1 to 9, as in “{example}”.",
)
_START_MISSING = wording(
    "tock.start_missing", "Square {square} must be “{word}”, as the four corners always are."
)
_START_ASTRAY = wording(
    "tock.start_misplaced", "Square {square} cannot be “{word}”: only the four corners are."
)
_HOME_MISSING = wording(
    "tock.home_missing", "Square {square} must be “{word}”, as the four centre squares always are."
)
_HOME_ASTRAY = wording(
    "tock.home_misplaced", "Square {square} cannot be “{word}”: only the four centre squares are."
)


@dataclass(frozen=True)
class Effect:
    kind: Kind
    distance: int = 0  # of a leap or a go-back

    def __str__(self) -> str:
        return PLAIN if self.kind == "plain" else f"{self.kind}{self.distance or ''}"


@dataclass(frozen=True)
class Board:
    squares: Mapping[Square, Effect]
    # For `moves` to keep its answers in, as a playtest asks for the same ones over and over.
    known_moves: dict[Any, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def __getitem__(self, square: Square) -> Effect:
        return self.squares[square]

    def canonical(self) -> str:
        return write_squares(self.squares)


def read_board(data: bytes) -> Board:
    board = Board(read_squares(data, _read_effect))
    _check_fixed(board, "start", tuple(CORNERS.values()), _START_MISSING, _START_ASTRAY)
    _check_fixed(board, "home", CENTRE, _HOME_MISSING, _HOME_ASTRAY)
    return board


def default_board() -> Board:
    return board_from(None)


@lru_cache(maxsize=8)
def board_from(text: str | None) -> Board:
    """The board with this canonical text, or ours for None."""
    if text is None:
        return read_board(Path(__file__).with_name("board.csv").read_bytes())
    return read_board(text.encode())


def _read_effect(cell: str) -> Effect:
    if cell in _WORDS:
        return Effect(_WORDS[cell])
    jump = re.fullmatch(r"(leap|back|go-?back)_?([-+]?[0-9.,]*)", cell)
    if jump is None:
        raise BadCell(_UNKNOWN, words=listed(_EXAMPLES, "or"))
    kind: Kind = "leap" if jump[1] == "leap" else "back"
    if not re.fullmatch("0?[1-9]", jump[2]):
        raise BadCell(_NO_DISTANCE, example=f"{kind} 2")
    return Effect(kind, int(jump[2]))


def _check_fixed(
    board: Board, kind: Kind, places: tuple[Square, ...], missing: Wording, astray: Wording
) -> None:
    for square in places:
        if board[square].kind != kind:
            raise Malformed(missing(square=square, word=kind))
    for square, effect in board.squares.items():
        if effect.kind == kind and square not in places:
            raise Malformed(astray(square=square, word=kind))
