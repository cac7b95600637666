"""The turn clock on the box: slap your own station to end your turn."""

from typing import ClassVar

from companion.console import _celebration, sounds
from companion.console.controls import Controls, Play
from companion.console.drawing.layouts import Hint
from companion.console.drawing.marks import Face
from companion.console.faces import _clock as faces
from companion.console.gestures import Binding, Hold
from companion.console.glance import Glance, split
from companion.console.halted import halted_face
from companion.console.parts.colour_die import LIGHTS
from companion.console.parts.footer import FREEZE, offered
from companion.games.clock._commands import Done, Give, Go, SitOut, Stop, TurnOver, Win
from companion.games.clock._figures import TENTHS_BELOW
from companion.games.clock._options import ClockOptions
from companion.games.clock._view import ClockDetails, WatchView
from companion.games.colours import SEATS, Seat
from companion.games.commands import Roll
from companion.games.turns import next_seat
from companion.language import phrase
from companion.store.records import Line
from companion.table.views import Action
from hardware.led import DARK, Light

_TICKING_MS = 5_000
_SECOND_SLAP_SECONDS = 0.5
_HOLD_SECONDS = 1.5  # longer than usual, as a hand often rests on the button that it has slapped
_DICE_SECONDS = 8.0
_NEWS = ("pass", "round", "alarm", "retired", "undo")


class ClockControls(Controls):
    SOUNDS: ClassVar = {**sounds.BY_CUE, "reset": sounds.RISING, "pass": sounds.FALLING}
    # Translators: a game's title in the lobby. About 8 letters.
    SHORT_TITLE: ClassVar = phrase("Clock")
    SPLIT_SECONDS = True

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._slap: tuple[Seat | None, int, float] = (None, 0, 0.0)  # who, in which turn, and when
        self._heard_turn = self._ticked = 0
        self._dice_until = float("-inf")

    def button(self, glance: Glance, button: str) -> Binding | None:
        seat, key = split(button)
        if key == "start":
            return Binding(press=go, once=True) if (go := _go(glance)) else None
        if seat is None:
            return _roll_button(glance)
        return (
            self._sand_button(glance, key) if _is_sand(glance) else self._station(glance, seat, key)
        )

    def _station(self, glance: Glance, seat: Seat, key: str) -> Binding:
        details = glance.details(ClockDetails)
        watch = details.watches.get(seat)
        if watch is None or watch.state == "out":
            return Binding()
        # As on a chess clock, the first slap starts the next player's time.
        playing = [each for each in details.watches if each not in details.retired]
        slap = glance.offer(Done, seat=seat) or glance.offer(Go, seat=next_seat(playing, seat))
        if self._is_second_slap(glance, seat, details.turn_number):
            return Binding(urgent=True)
        if slap:
            self._slap = (seat, details.turn_number, glance.now)
        if slap and len(details.watches) == 2:  # chess players leave a hand on the clock
            return Binding(press=slap, urgent=True)
        return Binding(press=slap, hold=_hold(glance, seat, key), urgent=True)

    def _is_second_slap(self, glance: Glance, seat: Seat, turn_number: int) -> bool:
        """It begins no hold, and ends no turn that came straight back, as when the rest passed."""
        who, turn, when = self._slap
        return (who, turn + 1) == (seat, turn_number) and glance.now < when + _SECOND_SLAP_SECONDS

    def _sand_button(self, glance: Glance, key: str) -> Binding:
        """A hand that lands on both buttons, or two hands at once, do one thing."""
        if glance.now < self._slap[2] + _SECOND_SLAP_SECONDS:
            return Binding()
        self._slap = (None, 0, glance.now)
        stop = glance.offer(Stop) if key == "pause" else None
        return Binding(press=stop or glance.offer(TurnOver), urgent=True)

    def hear(self, glance: Glance, line: Line) -> None:
        if line.cue == "roll":
            self._dice_until = glance.now + _DICE_SECONDS
        elif line.cue in _NEWS:
            self._dice_until = float("-inf")
            self.footer.announce(glance, line.phrase)

    def tick(self, glance: Glance) -> None:
        details = glance.details(ClockDetails)
        if details.turn_number != self._heard_turn and glance.game.phase == "running":
            self._heard_turn, self._dice_until = details.turn_number, float("-inf")
            self.play(glance.turn, sounds.RISING)
        left = _time_left(_running(details))
        second = -(-left // 1000) if left and 0 < left <= _TICKING_MS else 0
        if second and second != self._ticked:
            self.play(glance.turn, sounds.TICK)
        self._ticked = second

    def face(self, glance: Glance, seat: Seat) -> Face:
        sand, thrown = _is_sand(glance), glance.game.dice.last
        watch = _watch_at(glance, seat)
        if thrown and glance.now < self._dice_until:
            foot = faces.dice(thrown.numbers)
        else:
            hints = _sand_hints(glance) if sand else _hints(glance, seat)
            foot = *faces.status(glance, watch), *self.footer.face(glance, seat, hints)
        return *faces.top(glance, seat), *faces.middle(glance, watch), *foot

    def frozen_face(self, glance: Glance, seat: Seat) -> Face:
        watch = _watch_at(glance, seat)
        time = glance.say(faces.reading(watch)) if watch else ""
        # Translators: a display's headline. About 12 letters, or it is set smaller.
        headline = glance.t("Frozen: your go") if seat == glance.turn else glance.t("Frozen")
        return halted_face(glance, seat, headline, time)

    def over_face(self, glance: Glance, seat: Seat) -> Face:
        if _celebration.is_on(glance) or not glance.details(ClockDetails).times:
            return super().over_face(glance, seat)
        hints = offered(
            (True, Hint("START", glance.tc("hint", "again"))),
            (True, Hint("HOLD START", glance.tc("hint", "exit"))),
            (glance.view.undo, Hint("HOLD ROLL", glance.tc("hint", "undo"))),
        )
        return *faces.chart(glance, seat), *self.footer.face(glance, seat, hints)

    def is_busy(self, glance: Glance) -> bool:
        return glance.game.phase == "running"

    def calm_for(self, glance: Glance) -> float:
        """Until the next of the figures changes."""
        details = glance.details(ClockDetails)
        watch = _running(details)
        if watch is None:
            return 1
        if (left := watch.delay_ms or watch.remaining_ms) is None:
            return min(1000 - ms % 1000 for ms in (watch.used_ms, details.turn_ms)) / 1000
        step = 100 if 0 < left <= TENTHS_BELOW else 1000
        return ((left - 1) % step + 1) / 1000

    def light(self, glance: Glance) -> Light:
        return LIGHTS[glance.turn] if glance.turn and glance.game.phase == "running" else DARK


def _hold(glance: Glance, seat: Seat, key: str) -> Hold | None:
    if key == "pause" and (sit_out := glance.offer(SitOut, seat=seat)):
        return Hold(phrase("I pass for this round"), sit_out, _HOLD_SECONDS)
    if key == "reset" and (give := glance.offer(Give, seat=seat)):
        return Hold(phrase("It is my turn"), give, _HOLD_SECONDS)
    return None


def _is_sand(glance: Glance) -> bool:
    return glance.options(ClockOptions).method == "sand"


def _go(glance: Glance) -> Action | None:
    """The first player's is offered first. Once the sand has run, START only freezes."""
    watches = glance.details(ClockDetails).watches.values()
    return None if any(watch.used_ms for watch in watches) else glance.offer(Go)


def _watch_at(glance: Glance, seat: Seat) -> WatchView | None:
    """Every station shows the sand timer, whether or not anyone sits there."""
    return glance.details(ClockDetails).watches.get(
        glance.game.seats[0] if _is_sand(glance) else seat
    )


def _running(details: ClockDetails) -> WatchView | None:
    return next((watch for watch in details.watches.values() if watch.state == "running"), None)


def _time_left(watch: WatchView | None) -> int | None:
    if watch is None or watch.remaining_ms is None:
        return None
    return watch.remaining_ms + watch.delay_ms


def _roll_button(glance: Glance) -> Binding:
    """Only those who are waiting can claim the win, so that a slap is never taken for a claim."""
    chords = {
        f"{seat}.reset": win
        for seat in SEATS
        if seat != glance.turn and (win := glance.offer(Win, seat=seat))
    }
    hold = Hold(phrase("Winner: tap RESET"), None) if chords else None
    return Binding(tap=glance.offer(Roll), hold=hold, chords=chords, grave=True)


def _hints(glance: Glance, seat: Seat) -> list[Hint]:
    roll = glance.offer(Roll), Hint("ROLL", glance.tc("hint", "dice"))
    if glance.game.phase == "ready":
        return offered((True, Hint("START", glance.tc("hint", "start the clock"))), roll)
    # After a player's first turn they stay the same, so that a slap need not redraw them.
    watch = glance.details(ClockDetails).watches.get(seat)
    has_rivals = glance.offer(Win, seat=seat) and glance.offer(Give)
    return offered(
        (
            seat == glance.turn and watch and not watch.turns,
            Hint("RESET", glance.tc("hint", "end my turn")),
        ),
        (True, FREEZE),
        roll,
        (has_rivals, Hint("HOLD PAUSE", glance.tc("hint", "pass round"))),
        (has_rivals, Hint("HOLD RESET", glance.tc("hint", "take turn"))),
        (has_rivals, Hint("HOLD ROLL + RESET", glance.tc("hint", "I won"))),
    )


def _sand_hints(glance: Glance) -> list[Hint]:
    running = glance.offer(Stop)
    return offered(
        (True, Hint("RESET", glance.tc("hint", "turn it over"))),
        (running, Hint("PAUSE", glance.tc("hint", "stop"))),
        (not _go(glance), FREEZE),
        (glance.offer(Roll), Hint("ROLL", glance.tc("hint", "dice"))),
    )


CONTROLS = ClockControls
