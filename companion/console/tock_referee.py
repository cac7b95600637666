"""Refereed Tock on the box. The squares work the watches, so RESET chooses and PAUSE confirms."""

from dataclasses import replace

from companion.console.controls import Play
from companion.console.drawing.layouts import Hint, centred, header, line, paragraph
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import DARK, LIT, Block, Die, Face, Text
from companion.console.faces import _calls, _computer
from companion.console.faces import tock as faces
from companion.console.gestures import Binding
from companion.console.glance import Glance, split
from companion.console.parts._hints import said_row
from companion.console.parts.chooser import HINT, Chooser, choosing
from companion.console.parts.footer import FREEZE, Footer, offered
from companion.console.parts.rolling import RealDie, roll, roll_hint
from companion.console.tock import TockControls
from companion.games.colours import Seat
from companion.games.grid import Square
from companion.games.tock.referee import MovePiece, RefereeDetails
from companion.language import phrase
from companion.store.records import Line
from companion.table import _hints
from companion.table.views import Action
from hardware.oled import WIDTH

MOVE_SECONDS = 4.0  # long enough to copy a move onto a real board


class RefereeControls(TockControls):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._die, self._chooser = RealDie(), Chooser(phrase("a move"))
        self._choosing_footer = Footer()  # news must not hide what a chooser's buttons do
        self._last_moves: dict[Seat, tuple[Square, Square]] = {}

    def _moves(self, glance: Glance, seat: Seat) -> list[Action]:
        moves = glance.offers(MovePiece, seat=seat)
        if len(moves) == 1:
            self._chooser.suggest(glance, seat, moves)
        return moves

    def button(self, glance: Glance, button: str) -> Binding | None:
        seat, key = split(button)
        if entering := self._die.button(glance, button):
            return entering
        if seat and (moves := self._moves(glance, seat)):
            binding = self._chooser.button(glance, seat, key, moves)
            return replace(binding, harmless=True) if len(moves) == 1 else binding
        return Binding(press=roll(glance)) if key == "roll" else None

    def hear(self, glance: Glance, line: Line) -> None:
        if line.cue in ("undo", "place"):
            self._last_moves.clear()
        if line.cue == "move" and line.seat and line.message:
            # From the line, since a quick computer may have moved again by now.
            who, facts = glance.player(line.seat), line.message.arguments
            start, end = str(facts["start"]), str(facts.get("end", facts["to"]))
            self._last_moves[line.seat] = start, end
            news = phrase("{player}: {start} to {end}", player=who, start=start, end=end)
            self.footer.announce(glance, news, MOVE_SECONDS)
        elif line.cue == "lost" and line.seat:
            news = phrase("{player} cannot move", player=glance.player(line.seat))
            self.footer.announce(glance, news)
        elif line.cue == "place":
            self.footer.announce(glance, phrase("The board was fixed"))
        elif line.cue not in ("miss", "missed"):  # these would hide the move that led to them
            super().hear(glance, line)

    def face(self, glance: Glance, seat: Seat) -> Face:
        middle = self._die.face(glance, seat)
        if moves := self._moves(glance, seat):
            middle = _squares(glance, seat, self._chooser.at(glance, seat, moves))
        if not middle:
            return super().face(glance, seat)
        time = self.watch(glance, seat)  # a computer's die may be counted in at an empty station
        top = header(seat, glance.name(seat), time, loud=bool(time))
        return *top, *middle, *self._choosing_footer.face(glance, seat, self.hints(glance, seat))

    def computer_face(self, glance: Glance, seat: Seat) -> Face:
        details, top = glance.details(RefereeDetails), _computer.top(glance, seat)
        if self._die.face(glance, seat):
            return self.face(glance, seat)
        if details.watches[seat].state in ("home", "out"):
            foot = self.footer.face(glance, seat, [FREEZE])
            return *top, *faces.middle(details, seat, glance.language), *foot
        if move := self._last_moves.get(seat):
            call = _calls.from_and_to(*move, 15)
        else:
            # Translators: where a computer's piece stands. About 12 letters.
            stands = glance.t("On {square}", square=details.position.pieces[seat].square)
            call = (centred(stands, 22, Size.TITLE),)
        throw = self._die.hints(glance, seat) if glance.computer(glance.turn) else []
        watch = _calls.small_watch(glance, seat, 44 if throw else 52)
        return *top, *call, *watch, *said_row(glance, throw)

    def last_call(self, glance: Glance, seat: Seat) -> Face:
        return *_computer.top(glance, seat), *_calls.from_and_to(*self._last_moves[seat], 22)

    def may_hint(self, glance: Glance, seat: Seat) -> bool:
        return glance.view.may_hint and len(glance.offers(MovePiece, seat=seat)) > 1

    def advise(self, glance: Glance, seat: Seat, hint: _hints.Hint) -> str:
        self._chooser.point_at(glance, seat, hint.action)
        return hint.why

    def hints(self, glance: Glance, seat: Seat) -> list[Hint]:
        if not (moves := self._moves(glance, seat)):
            usual = offered((roll(glance), roll_hint(glance)), (True, FREEZE))
            return self._die.hints(glance, seat) or usual
        if self._chooser.chosen(glance, seat, moves):
            return choosing(glance.tc("hint", "move"), len(moves))
        choose = Hint("RESET", glance.tc("hint", "choose a move"))
        return offered((True, choose), (self.may_hint(glance, seat), HINT))


def _squares(glance: Glance, seat: Seat, chosen: int | None) -> Face:
    """The squares in a row with the chosen one lit, and under them what it would lead to."""
    details = glance.details(RefereeDetails)
    number, start = details.rolls[seat], details.position.pieces[seat].square
    face: Face = (Die(number, 101, 17),)
    if glance.large and chosen is not None:
        to, outcome = details.choices[chosen].to, glance.say(details.choices[chosen].outcome)
        below = line(outcome, WIDTH, 43, WIDTH - 18, Size.BODY, align="right")  # clear of a g
        return Die(number, 104, 16, 24), line(to, 0, 16, 97, Size.BIG), below
    if glance.large:
        squares = " ".join(choice.to for choice in details.choices)
        return Die(number, 104, 16, 24), *paragraph(
            squares, 50, 16, 100, 36, Size.BIG, align="centre"
        )
    x = 0
    for i, choice in enumerate(details.choices):
        room, lit = width(choice.to, Size.BODY) + 6, i == chosen
        face += (Block(x, 16, room, 16, radius=3),) if lit else ()
        face += (Text(choice.to, x + 3, 18, Size.BODY, ink=DARK if lit else LIT),)
        x += room + 2
    if chosen is None:
        # Translators: beside a die on a display. About 18 letters.
        return *face, line(glance.t("You are on {square}", square=start), 0, 36, 99, Size.SMALL)
    choice = details.choices[chosen]
    # Translators: as in "Go 3 north-east".
    go = glance.t("Go {number} {direction}", number=number, direction=choice.direction)
    outcome = glance.say(choice.outcome)
    return (
        *face,
        line(go, 0, 36, 99, Size.SMALL),
        line(outcome[:1].upper() + outcome[1:], 0, 46, WIDTH, Size.SMALL, Size.TINY),
    )


CONTROLS = RefereeControls
