"""The button thread's work: it carries out gestures, and says what each display should show."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from companion.console import sounds
from companion.console._double_presses import DoublePresses
from companion.console._tentative import Tentative
from companion.console._this_box import ThisBoxControls
from companion.console.controls import LOOK_SECONDS
from companion.console.director import Director
from companion.console.drawing.layouts import banner, covered, hold_bar
from companion.console.drawing.marks import Face
from companion.console.gestures import Deed, Gestures
from companion.console.glance import Glance, split
from companion.games.colours import SEATS, Seat
from companion.games.commands import Command
from companion.games.refusals import Refusal
from companion.language import phrase
from companion.store.records import Line
from companion.table import Table
from companion.table._hints import Hint
from companion.table._this_box import ThisBox
from companion.table.views import Action
from hardware.box import Box
from hardware.buttons import DOZING_POLL_SECONDS, POLL_SECONDS, SETTLING_POLL_SECONDS
from hardware.buzzers import Sound

ROLL_LOCK_SECONDS = 0.4
REFUSAL_SECONDS = 2.5
IDLE_LOOK_SECONDS = 0.5
LIVELY_SECONDS = 4.0  # after a change or a press, while news, masks and the like time out
MOST_UNHEARD = 100
_PRESS_LASTS = 0.25
_HOLDING_POLL_SECONDS = 0.002  # a release is timed from when it is first seen
_SHORTEST_CALM, _LONGEST_CALM = 0.01, 1.0
_NEWS_LOOK_SECONDS = 0.5  # in a game that says when its faces change, only news is left to time out

_CROWDED = phrase("Too many buttons are down. Is something lying on them?")

_logger = logging.getLogger(__name__)


class Attendant:
    def __init__(
        self,
        table: Table,
        box: Box,
        clock: Callable[[], float],
        quiet: bool,
        power_off: Callable[[], object] | None,
        this_box: ThisBox | None = None,
    ) -> None:
        self._table, self._box, self._clock = table, box, clock
        self._this_box = this_box or ThisBox(clock, quiet)
        self._this_box.changed = self._look_again
        self._looking_after = ThisBoxControls(self._this_box, box, table)
        self._director = Director(self._play, power_off, self._ask_for_hint)
        box.buttons.watch_closely()
        self._gestures = Gestures(box.buttons, self._do)
        self._unheard: deque[Line] = deque(maxlen=MOST_UNHEARD)
        self._roll_locked_until = self._look_at = self._lively_until = float("-inf")
        self._refusal: tuple[Seat | None, str, float] = (None, "", float("-inf"))
        self._changed, self._undrawable = True, False
        self._double_presses = DoublePresses()
        self._taking_back = self._split_seconds = False
        self.dozing = False  # nothing is running, and nothing has happened lately

    def hear(self, lines: Sequence[Line]) -> None:
        """Called under the table's lock, by whichever thread changed it: an alarm never waits."""
        if self._taking_back:  # the table has no news in that, unless it sets off an alarm
            lines = [line for line in lines if line.cue not in ("undo", "resume")]
        for line in sorted(lines, key=lambda line: line.cue != "alarm"):
            if sound := self._director.controls.SOUNDS.get(line.cue):
                self._play(line.seat, sound)
            if line.cue in ("roll", "alarm"):
                self._roll_locked_until = self._clock() + ROLL_LOCK_SECONDS
            self._box.panels.wake()
        self._unheard.extend(lines)
        self._changed = True

    def _look_again(self) -> None:
        self._changed = True

    def _ask_for_hint(self, seat: Seat) -> Future[Hint]:
        hint = self._table.ask_for_hint(seat)
        hint.add_done_callback(lambda _: self._look_again())
        return hint

    def could_not_draw(self) -> None:
        """Called by the drawing thread: a game's face had a mark that failed."""
        self._undrawable = self._changed = True

    def poll(self) -> None:
        if edges := self._box.buttons.step():
            self._gestures.notice_crowding()
        for button, down in edges:
            self._changed = True
            self._box.panels.wake()
            if down:
                self._press(button)
            else:
                if seat := split(button)[0]:
                    self._box.panels.hurry(seat)
                self._double_presses.release(button, self._clock())
                self._gestures.release(button)
        self._gestures.step()
        self._table.expect_press(self._box.buttons.closing_since())

    @property
    def next_poll_in(self) -> float:
        """Polling is most of what the box costs, so it is no quicker than it must be."""
        if self._box.buttons.settling:
            return SETTLING_POLL_SECONDS
        if self._gestures.busy:
            return _HOLDING_POLL_SECONDS
        return POLL_SECONDS if self._split_seconds else DOZING_POLL_SECONDS

    @property
    def look_is_due(self) -> bool:
        return self._changed or self._clock() >= self._look_at

    def look(self) -> dict[Seat, Face]:
        """Lets the game's controls catch up, and returns what the displays should show."""
        if self._changed:
            self._lively_until = self._clock() + LIVELY_SECONDS
        self._changed, self._look_at = False, self._clock() + LOOK_SECONDS
        lines = [self._unheard.popleft() for _ in range(len(self._unheard))]
        glance = self._glance()
        if self._undrawable:
            self._undrawable = False
            self._director.set_controls_aside()
        self._looking_after.follow(glance)
        for line in lines:
            self._director.hear(glance, line)
        self._do("", glance.occasion, self._director.tick(glance))
        self._box.led.show(self._director.light(glance))
        busy = self._director.is_busy(glance)
        lively = glance.now < self._lively_until or self._gestures.busy
        self.dozing = not busy and not lively
        if busy:
            self._box.panels.wake()
        self._split_seconds = self._director.needs_split_seconds(glance)
        self._gestures.scramble = self._director.is_scramble(glance)
        calm = max(_SHORTEST_CALM, self._director.calm_for(glance))
        wait = calm if calm <= _LONGEST_CALM else IDLE_LOOK_SECONDS
        if lively:
            animated = self._gestures.busy or calm > _LONGEST_CALM
            wait = min(wait, LOOK_SECONDS if animated else _NEWS_LOOK_SECONDS)
        self._look_at = glance.now + wait
        stations = self._box.panels.stations
        return {seat: self._face(glance, seat) for seat in SEATS if seat in stations}

    def _face(self, glance: Glance, seat: Seat) -> Face:
        """No words are chosen before this, so each station can have its own language."""
        glance = self._looking_after.glance_at(glance, seat)
        face = self._looking_after.face(glance, seat, self._director.face(glance, seat))
        if self._gestures.busy or self._gestures.crowded or glance.now < self._refusal[2]:
            return covered(face, self._overlay(glance, seat))
        return face

    def _glance(self) -> Glance:
        language, large = self._table.settings.language, self._this_box.displays.large_type
        glance = Glance(self._table.view(), self._clock(), language, large=large)
        self._director.follow(glance)
        return glance

    def _press(self, button: str) -> None:
        glance = self._glance()
        if button == "roll" and glance.now < self._roll_locked_until:
            return
        if self._gestures.ignores(button):
            return
        usual = self._looking_after.button(glance, button) or self._looking_after.answering(
            glance, button, self._director.button(glance, button)
        )
        if (binding := self._double_presses.admit(button, usual, glance.now)) is None:
            return
        station = split(button)[0] or glance.turn or SEATS[0]
        self._box.panels.hurry(station)
        self._play(station, sounds.CHIRP)
        self._refusal = (None, "", glance.now)
        if binding.opposite and binding.press:
            others = partial(self._others_are_down, button)
            binding = Tentative(self._table, binding, self._send_quietly, others).binding
        self._gestures.press(button, binding, glance.occasion)

    def _others_are_down(self, button: str) -> bool:
        pressed = self._box.buttons.pressed()
        return any(each != button and not self._gestures.ignores(each) for each in pressed)

    def _send_quietly(self, action: Action) -> None:
        self._taking_back = True
        try:
            self._table.send(action.command, action.prompt)
        finally:
            self._taking_back = False

    def _do(self, button: str, occasion: object, deed: Deed | None) -> None:
        if deed is None or (glance := self._glance()).occasion != occasion:
            return
        # A phone may yet get in between that glance and the table's lock.
        game = glance.game.number if glance.view.game else 0
        send = partial(self._table.send, game_number=game, pressed_at=self._pressed_at(button))
        self._changed = True
        try:
            if isinstance(deed, Action):
                send(deed.command, deed.prompt)
            elif isinstance(deed, Command):
                send(deed)
            elif isinstance(command := deed(), Command):
                send(command)
        except Refusal as refusal:
            self._refuse(button, refusal.text)
        except Exception:
            _logger.exception("A deed of the box failed")
            self._director.set_controls_aside()
            self._refuse(button, phrase("That did not work."))

    def _pressed_at(self, button: str) -> float | None:
        """A hold or a repeat is timed from when it acts."""
        closed_at = self._box.buttons.closed_at(button) if button else float("-inf")
        return closed_at if self._clock() - closed_at < _PRESS_LASTS else None

    def _refuse(self, button: str, why: str) -> None:
        seat = split(button)[0]
        self._refusal = (seat, why, self._clock() + REFUSAL_SECONDS)
        self._play(seat, sounds.REFUSED)

    def _overlay(self, glance: Glance, seat: Seat) -> Face:
        for button, (label, share) in self._gestures.bars().items():
            if split(button)[0] in (seat, None):
                return hold_bar(glance.say(label), share, large=glance.large)
        if self._gestures.crowded:
            return banner(glance.say(_CROWDED), large=glance.large)
        where, text, until = self._refusal
        due = glance.now < until and where in (seat, None)
        return banner(glance.say(text), large=glance.large) if due else ()

    def _play(self, seat: Seat | None, sound: Sound) -> None:
        """A station with no buzzer borrows a neighbour's: no alarm may go unheard."""
        if self._this_box.quiet and sound is not sounds.ALARM:
            return
        fitted = self._box.buzzers.stations
        for station in fitted if seat is None else [seat] if seat in fitted else fitted[:1]:
            self._box.buzzers.play(station, sound)
