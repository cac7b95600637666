"""The box's side of the This box page: unlocking it, its settings, and testing the stations."""

from dataclasses import replace
from functools import partial

from companion.console import sounds
from companion.console._display_menu import DisplayMenu
from companion.console.drawing.layouts import Hint, banner, centred, covered, nameplate, paragraph
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import DARK, LIT, Block, Face
from companion.console.drawing.spelling import legible
from companion.console.faces.lobby import goodbye
from companion.console.gestures import Binding, Hold
from companion.console.glance import Glance, split
from companion.console.lobby import GOODBYE_SECONDS
from companion.console.parts._hints import said_hints, said_row
from companion.games.colours import SEATS, Seat
from companion.games.messages import COLOUR_NAMES
from companion.language import language_named, phrase, supplied
from companion.table import Table
from companion.table._this_box import ButtonState, Request, Station, ThisBox, between_play
from hardware.box import Box
from hardware.oled import HEIGHT, WIDTH

UNLOCK_SECONDS = 1.0
UNLOCK = phrase("Yes, unlock it")
KEEP_LOCKED = phrase("No, keep it locked")

_READING_SECONDS = 0.7  # a hold that begins sooner after the question keeps its usual meaning
_TEST_SOUND = sounds.beeps((sounds.C, 0.15), (sounds.E, 0.15), (sounds.G, 0.3))


class ThisBoxControls:
    """While a game is being played it takes no button and draws nothing."""

    def __init__(self, this_box: ThisBox, box: Box, table: Table) -> None:
        self._this_box, self._box = this_box, box
        self._menu = DisplayMenu(table, this_box)
        self._question: Request | None = None
        self._asked_at = 0.0
        this_box.stations = self._stations

    def follow(self, glance: Glance) -> None:
        this_box, free = self._this_box, between_play(glance.view)
        # The box asks one thing at a time, and a new phone's claim has the same holds.
        question = this_box.asking if free and not glance.view.claims else None
        if question is not self._question:
            self._question, self._asked_at = question, glance.now
        if question or this_box.testing or glance.view.claims:
            self._menu.close()
        if this_box.testing and not free:
            this_box.end_test()
        while this_box.beeps:  # even in quiet mode
            self._box.buzzers.play(this_box.beeps.popleft(), _TEST_SOUND)
        if question or this_box.testing:
            self._box.panels.wake()

    def _is_going(self, glance: Glance) -> bool:
        return glance.now < self._this_box.switched_off_at + GOODBYE_SECONDS

    def button(self, glance: Glance, button: str) -> Binding | None:
        """For when the game and the lobby are not to hear of the press at all."""
        this_box = self._this_box
        if this_box.restoring or self._is_going(glance):
            return Binding()
        if not this_box.testing or not between_play(glance.view):
            return None
        this_box.tried |= {button}
        done = Hold(phrase("End the test"), this_box.end_test)
        return Binding(hold=done if button == "start" else None)

    def answering(self, glance: Glance, button: str, usual: Binding) -> Binding:
        """Taps do what they always do."""
        question, (seat, key) = self._question, split(button)
        if self._menu.is_open(glance):
            return self._menu.button(button, usual)
        if not (seat and question and between_play(glance.view)):
            return self._menu.opening(glance, usual) if key == "pause" else usual
        if usual.hold and glance.now < self._asked_at + _READING_SECONDS:
            return usual
        answer = partial(self._this_box.answer, question, key == "reset")
        hold = Hold(UNLOCK if key == "reset" else KEEP_LOCKED, answer, UNLOCK_SECONDS)
        return Binding(tap=usual.press or usual.tap, hold=hold, unhurried=True)

    def glance_at(self, glance: Glance, seat: Seat) -> Glance:
        """A station follows the phone of whoever sits there."""
        code = glance.view.seat_languages.get(seat, glance.language.code)
        if code == glance.language.code or code not in supplied():
            return glance
        return replace(glance, language=language_named(code))

    def face(self, glance: Glance, seat: Seat, usual: Face) -> Face:
        if self._is_going(glance):
            return goodbye(glance.language)
        if self._this_box.restoring:
            # Translators: a display's headline. About 12 letters, or it is set smaller.
            return (centred(glance.t("Restoring…"), 25, Size.TITLE, Size.BODY),)
        if self._this_box.testing:
            return self._test_face(glance, seat)
        if self._question:
            return covered(usual, banner(_question(glance, self._question), large=glance.large))
        return self._menu.face(glance) if self._menu.is_open(glance) else usual

    def _test_face(self, glance: Glance, seat: Seat) -> Face:
        """The frame shows up a picture that is shifted, and the name a display that is swapped."""
        face: Face = (Block(0, 0, WIDTH, HEIGHT), Block(1, 1, WIDTH - 2, HEIGHT - 2, DARK))
        face += nameplate(seat, glance.say(COLOUR_NAMES[seat]), 4, WIDTH - 8, y=3)
        buttons = (f"{seat}.reset", f"{seat}.pause", "roll", "start")
        caps = said_hints(glance, (Hint(split(button)[1].upper(), "") for button in buttons))
        for n, (button, (label, _)) in enumerate(zip(buttons, caps, strict=True)):
            if button in self._box.buttons.names:
                x, y, lit = 4 + 61 * (n % 2), 20 + 16 * (n // 2), button in self._this_box.tried
                face += (Block(x, y, 59, 14, radius=3),)
                face += () if lit else (Block(x + 1, y + 1, 57, 12, DARK, 2),)
                ink = DARK if lit else LIT
                face += paragraph(label, x + 30, y + 4, 55, 7, align="centre", ink=ink)
        return *face, *said_row(glance, [Hint("HOLD START", glance.tc("hint", "done"))], 54, 4)

    def _stations(self) -> list[Station]:
        box, tried = self._box, self._this_box.tried
        stuck, missing = box.buttons.stuck(), box.panels.missing()

        def state(button: str) -> ButtonState:
            return "stuck" if button in stuck else "works" if button in tried else "untried"

        def station(seat: Seat | None) -> Station:
            fitted = seat in box.panels.stations
            return Station(
                seat,
                ("missing" if seat in missing else "answers") if fitted else None,
                seat in box.buzzers.stations,
                {split(b)[1]: state(b) for b in box.buttons.names if split(b)[0] == seat},
            )

        stations = map(station, (*SEATS, None))
        return [each for each in stations if each.display or each.buzzer or each.buttons]


def _question(glance: Glance, request: Request) -> str:
    """The name is given whole, since a shortened one might be somebody else's."""
    if name := request.player and legible(request.player):
        return glance.t(
            "Unlock the box for {player}? Hold RESET for yes, PAUSE for no.", player=name
        )
    return glance.t(
        "Unlock the box for device {number}? Hold RESET for yes, PAUSE for no.",
        number=request.device,
    )
