"""What the box adds around any game: the ways out, setting it up again, and its ending."""

from dataclasses import replace
from functools import partial

from companion.console import _celebration
from companion.console._computer_menus import handing_over
from companion.console._leaving import ways_out
from companion.console._menu_pages import Menu
from companion.console._setting_up import SettingUp
from companion.console.drawing.layouts import banner, covered
from companion.console.drawing.marks import Face
from companion.console.gestures import Binding, Hold
from companion.console.glance import Glance, split
from companion.console.halted import LEAVE_SECONDS, halted_button, may_hand_over
from companion.games.colours import Seat
from companion.language import phrase
from companion.store.records import Line
from companion.table._messages import FROZE_AT_STALL

_LONG_AGO = 60.0  # seconds
_EXPLAIN_SECONDS = 5.0
_LAST_CALL_SECONDS = 6.0
_LONGEST_CLAIM = 1.5  # seconds from a station's press to the win that its hold claims


class Interlude:
    def __init__(self) -> None:
        self.leaving, self.setting_up = Menu(), SettingUp()
        self._halted_at = 0.0
        self._cause: str | None = None  # the alarm, or else the first thing heard once it was over
        self._station_pressed_at = self._stalled_at = float("-inf")
        self._claimed = False  # someone at a station ended it, so the end is no surprise
        self._last_mover: Seat | None = None  # if a move ended it

    def note_press(self, glance: Glance, button: str) -> None:
        self._station_pressed_at = glance.now if split(button)[0] else float("-inf")

    def begin(self, glance: Glance, *, new_game: bool, witnessed: bool) -> None:
        """The game has come, frozen, thawed or ended. One found over at boot is old news."""
        self.leaving.close()
        long_over = glance.game.phase == "over" and not witnessed
        self._halted_at, self._cause = glance.now - _LONG_AGO * long_over, None
        self._stalled_at, self._last_mover = float("-inf"), None
        self._claimed = glance.now < self._station_pressed_at + _LONGEST_CLAIM
        if new_game or glance.view.frozen:
            self.setting_up.show(glance)
        else:
            self.setting_up.put_away()

    def hear(self, glance: Glance, line: Line) -> None:
        if line.message and line.message.key == FROZE_AT_STALL.key:
            self._stalled_at = glance.now
        elif line.cue == "undo":  # the game may end again at once, and otherwise than before
            self._halted_at, self._cause, self._last_mover = glance.now, None, None
        elif glance.game.phase == "over" and (self._cause is None or line.cue == "alarm"):
            self._cause = "" if line.cue == "over" else line.phrase  # the headline says who won

    def note_move(self, glance: Glance, seat: Seat | None) -> None:
        self._last_mover = seat if glance.game.phase == "over" else None

    def is_calling(self, glance: Glance, seat: Seat) -> bool:
        """A computer whose move ended the game still needs someone to move its piece."""
        recent = glance.now < self._halted_at + _LAST_CALL_SECONDS
        return recent and seat == self._last_mover and bool(glance.computer(seat))

    def timed(self, glance: Glance) -> Glance:
        return replace(glance, halted_seconds=glance.now - self._halted_at)

    def explained(self, glance: Glance, face: Face) -> Face:
        """A game that froze by itself says why at first."""
        stalled = glance.now < self._stalled_at + _EXPLAIN_SECONDS
        return covered(face, banner(glance.say(FROZE_AT_STALL()))) if stalled else face

    def is_celebrating(self, glance: Glance, lead_in: float) -> bool:
        over = glance.game.phase == "over"
        return over and glance.now < self._halted_at + lead_in + _celebration.SECONDS

    def button(self, glance: Glance, button: str, lead_in: float) -> Binding | None:
        """In a game that is frozen or over."""
        if self.leaving.is_open(glance):
            return self.leaving.button(glance, button)
        binding = halted_button(glance, button)
        if binding and binding.hold and (seat := split(button)[0]) and may_hand_over(glance):
            menu = partial(self.leaving.open, glance, partial(handing_over, seat=seat))
            return Binding(hold=Hold(phrase("Hand over or retire"), menu, binding.hold.seconds))
        if binding is None or button != "start":
            return binding
        if self.is_celebrating(glance, lead_in) and not self._claimed:
            return Binding(hold=binding.hold)  # a tap was meant for the game that has just ended
        menu = partial(self.leaving.open, glance, ways_out)
        ways = Hold(phrase("Save, finish or end"), menu, LEAVE_SECONDS)
        return replace(binding, hold=binding.hold or ways)

    def captioned(self, glance: Glance, seat: Seat, face: Face) -> Face:
        return covered(face, _celebration.caption(glance, seat, self._cause or ""))
