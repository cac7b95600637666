"""Refereed Score on the box: the mover chooses a piece and picks it up, then chooses its square."""

from functools import partial
from typing import ClassVar

from companion.console import sounds
from companion.console.controls import Play
from companion.console.drawing.layouts import Hint, line
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import Face, Text
from companion.console.faces import _calls, _computer
from companion.console.faces import score as faces
from companion.console.gestures import Binding
from companion.console.glance import Glance, split
from companion.console.parts.chooser import HINT, Chooser, choosing
from companion.console.parts.footer import offered
from companion.console.score import UNDO, EitherMode
from companion.games.colours import Seat
from companion.games.grid import coordinates
from companion.games.score.referee import LastMove, Move, RefereeDetails
from companion.games.score.tally import SIDE_NAMES
from companion.language import phrase
from companion.store.records import Line
from companion.table import _hints
from companion.table.views import Action
from hardware.oled import WIDTH


class RefereeControls(EitherMode):
    SOUNDS: ClassVar = {**EitherMode.SOUNDS, "move": sounds.CHIRP}
    MOVES: ClassVar = ("move", "capture")

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._pieces, self._squares = Chooser(phrase("a piece")), Chooser(phrase("a square"))
        self._lifted: Action | None = None  # a piece goes by the first of its moves
        self._calls: dict[Seat, tuple[LastMove, int]] = {}  # with the value of the piece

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

    def may_hint(self, glance: Glance, seat: Seat) -> bool:
        return glance.view.may_hint and bool(_pieces(glance, seat))

    def advise(self, glance: Glance, seat: Seat, hint: _hints.Hint) -> str:
        origin = _move(hint.action).origin
        piece = next(each for each in _pieces(glance, seat) if _move(each).origin == origin)
        self._pieces.point_at(glance, seat, piece)
        self._lift(seat, piece)
        self._squares.point_at(glance, seat, hint.action)
        return hint.why

    def hear(self, glance: Glance, line: Line) -> None:
        details = glance.details(RefereeDetails)
        if line.cue in ("undo", "place"):
            self._calls.clear()
        elif line.cue in self.MOVES and (move := details.last_move):
            moved = details.position.pieces[move.target]
            self._calls[details.sides[moved.side]] = move, moved.value

    def computer_face(self, glance: Glance, seat: Seat) -> Face:
        side = faces.side_at(seat, faces.sides_in(glance))
        assert side
        top = _computer.top(glance, seat)
        if seat not in self._calls:
            plays = line(glance.say(SIDE_NAMES[side]), faces.BESIDE, 22, 78, Size.TITLE)
            return *top, *faces.standing(glance, side), plays
        (move, value), points = self._calls[seat], faces.both_scores(glance, side)
        prey = move.captured
        # Translators: beside a piece on a display. About 15 letters.
        note = glance.t("takes {value}!", value=prey.value) if prey else ""
        return (
            *top,
            faces.PieceMark(value, 0, 24),
            *_calls.from_and_to(move.origin, move.target, 18, faces.PIECE + 2),
            line(note, 0, 52, WIDTH - width(points, Size.SMALL) - 4, Size.BODY),
            Text(points, WIDTH, 55, align="right"),
        )

    def player_face(self, glance: Glance, seat: Seat) -> tuple[Face, list[Hint]]:
        details, pieces = glance.details(RefereeDetails), _pieces(glance, seat)
        if (piece := self._pieces.chosen(glance, seat, pieces)) is None:
            choose = Hint("RESET", glance.tc("hint", "choose a piece"))
            hints = offered((pieces, choose), (self.may_hint(glance, seat), HINT), (pieces, choose))
            return faces.last_move(details, glance.language, large=glance.large), [*hints, UNDO]
        origin = _move(piece).origin
        if not (moves := self._moves(glance, pieces)):
            note = _counted(glance, piece, pieces)
            hints = choosing(glance.tc("hint", "pick up"), len(pieces))
            return faces.piece(details, origin, origin, note, large=glance.large), hints
        if (move := self._squares.chosen(glance, seat, moves)) is None:
            # Translators: beside a piece on a display. About 15 letters.
            note = glance.t("picked up")
            lifted = faces.piece(details, origin, f"{origin}-?", note, large=glance.large)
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
