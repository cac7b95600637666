"""Refereed Score on the box: the mover chooses a piece and picks it up, then chooses its square."""

from functools import partial
from typing import ClassVar

from companion.console import sounds
from companion.console.controls import Play
from companion.console.drawing.layouts import Hint
from companion.console.drawing.marks import Face
from companion.console.faces import score as faces
from companion.console.gestures import Binding
from companion.console.glance import Glance, split
from companion.console.parts.chooser import Chooser, choosing
from companion.console.score import UNDO, EitherMode
from companion.games.colours import Seat
from companion.games.grid import coordinates
from companion.games.score.referee import Move, RefereeDetails
from companion.language import phrase
from companion.table.views import Action


class RefereeControls(EitherMode):
    SOUNDS: ClassVar = {**EitherMode.SOUNDS, "move": sounds.CHIRP}

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._pieces, self._squares = Chooser(phrase("a piece")), Chooser(phrase("a square"))
        self._lifted: Action | None = None  # a piece goes by the first of its moves

    def button(self, glance: Glance, button: str) -> Binding | None:
        seat, key = split(button)
        if seat is None or not (pieces := _pieces(glance, seat)):
            return None
        if moves := self._moves(glance, pieces):
            if key == "reset" and self._squares.chosen(glance, seat, moves) == moves[-1]:
                return Binding(press=partial(self._lift, seat, None))
            return self._squares.button(glance, seat, key, moves)
        if key == "pause" and (piece := self._pieces.chosen(glance, seat, pieces)):
            return Binding(press=partial(self._lift, seat, piece), once=True)
        return self._pieces.button(glance, seat, key, pieces)

    def _lift(self, seat: Seat, piece: Action | None) -> None:
        self._lifted = piece
        self._squares.forget(seat)

    def _moves(self, glance: Glance, pieces: list[Action]) -> list[Action]:
        """Those of the piece that has been picked up, with its captures first."""
        if self._lifted not in pieces:
            return []
        taken = glance.details(RefereeDetails).position.pieces
        moves = glance.offers(Move, origin=_move(self._lifted).origin)
        return sorted(moves, key=lambda each: _move(each).target not in taken)

    def player_face(self, glance: Glance, seat: Seat) -> tuple[Face, list[Hint]]:
        details, pieces = glance.details(RefereeDetails), _pieces(glance, seat)
        if (piece := self._pieces.chosen(glance, seat, pieces)) is None:
            hints = [Hint("RESET", glance.tc("hint", "choose a piece"))] * 2 if pieces else []
            return faces.last_move(details, glance.language, large=glance.large), [*hints, UNDO]
        origin = _move(piece).origin
        if not (moves := self._moves(glance, pieces)):
            note = _counted(glance, piece, pieces)
            hints = choosing(glance.tc("hint", "pick up"), len(pieces))
            return faces.piece(details, origin, origin, note, large=glance.large), hints
        if (move := self._squares.chosen(glance, seat, moves)) is None:
            lifted = faces.piece(
                details, origin, f"{origin}-?", glance.t("picked up"), large=glance.large
            )
            return lifted, [Hint("RESET", glance.tc("hint", "choose a square"))]
        target = _move(move).target
        prey = details.position.pieces.get(target)
        note = (
            glance.t("takes {value}!", value=prey.value) if prey else _counted(glance, move, moves)
        )
        hints = choosing(glance.tc("hint", "move"))
        if move == moves[-1]:
            # Translators: put the piece back down.
            hints[0] = Hint("RESET", glance.tc("hint", "back"))
        return faces.piece(details, origin, f"{origin}-{target}", note, large=glance.large), hints


def _counted(glance: Glance, chosen: Action, among: list[Action]) -> str:
    return glance.t("{number} of {total}", number=among.index(chosen) + 1, total=len(among))


def _move(action: Action) -> Move:
    assert isinstance(action.command, Move)
    return action.command


def _pieces(glance: Glance, seat: Seat) -> list[Action]:
    """A move for each piece that has one, from the a file to the j."""
    moves = glance.offers(Move, seat=faces.side_at(seat, faces.sides_in(glance)))
    firsts = {_move(each).origin: each for each in reversed(moves)}
    return [firsts[origin] for origin in sorted(firsts, key=coordinates)]


CONTROLS = RefereeControls
