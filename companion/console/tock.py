"""Tock on the box: a watch at every station."""

from typing import ClassVar

from companion.console import sounds
from companion.console.controls import Controls, Play
from companion.console.drawing.layouts import (
    Hint,
)
from companion.console.drawing.marks import Face
from companion.console.faces import tock as faces
from companion.console.gestures import Binding, Hold
from companion.console.glance import Glance, split
from companion.console.halted import halted_face
from companion.console.parts.footer import FREEZE, offered
from companion.console.parts.rolling import roll, roll_hint
from companion.games.colours import SEATS, Seat
from companion.games.tock.companion import Go, Home, Miss, Pause, Reset, Resume
from companion.games.tock.race import TockDetails
from companion.games.words import minutes
from companion.language import phrase
from companion.store.records import Line

TICKING_MS = 10_000
_NEARLY_OUT_MS = 5_000
NEWS = ("roll", "miss", "missed", "alarm", "home", "undo")


class TockControls(Controls):
    SOUNDS: ClassVar = {
        **sounds.BY_CUE,
        "go": sounds.RISING,
        "reset": sounds.RISING,
        "resume": sounds.CHIRP,
        "miss": sounds.FALLING,
        "home": sounds.FANFARE,
    }
    LONGER_HINTS: ClassVar = {
        "full": phrase("my watch back to full"),
        "pause": phrase("pause my watch"),
        "now": phrase("restart it now"),
    }

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._ticked: dict[Seat, str] = {}

    def button(self, glance: Glance, button: str) -> Binding | None:
        seat, key = split(button)
        if key == "roll":
            return _roll_button(glance)
        if key == "start":
            go = glance.offer(Go)
            return Binding(press=go) if go else None
        if key == "reset":
            return Binding(press=glance.offer(Reset, seat=seat))
        return _pause_button(glance, seat) if seat else None

    def hear(self, glance: Glance, line: Line) -> None:
        if line.cue in NEWS:
            self.footer.announce(glance, line.phrase)

    def tick(self, glance: Glance) -> None:
        for seat, watch in glance.details(TockDetails).watches.items():
            time = minutes(watch.remaining_ms)
            ticking = watch.state == "running" and watch.remaining_ms <= TICKING_MS
            if ticking and self._ticked.get(seat) != time:
                self.play(seat, sounds.TICK)
            self._ticked[seat] = time

    def face(self, glance: Glance, seat: Seat) -> Face:
        details = glance.details(TockDetails)
        watch = details.watches.get(seat)
        if watch and watch.resumes_in_ms is not None:
            on_request = bool(glance.offer(Resume, seat=seat))
            foot = faces.pause_ends(watch.resumes_in_ms, on_request, glance.language)
        else:
            foot = self.footer.face(glance, seat, self.hints(glance, seat))
        return *faces.top(glance, seat), *faces.middle(details, seat, glance.language), *foot

    def hints(self, glance: Glance, seat: Seat) -> list[Hint]:
        if glance.offer(Go):
            return offered(
                (not glance.real_dice, Hint("ROLL", glance.tc("hint", "roll, and we're off!"))),
                (True, Hint("START", glance.tc("hint", "start the watches"))),
            )
        return offered(
            # Translators: put the watch back to its full time.
            (glance.offer(Reset, seat=seat), Hint("RESET", glance.tc("hint", "full"))),
            (glance.offer(Pause, seat=seat), Hint("PAUSE", glance.tc("hint", "pause"))),
            (glance.offer(Home, seat=seat), Hint("HOLD PAUSE", glance.tc("hint", "I am home"))),
            (roll(glance), roll_hint(glance)),
            (True, FREEZE),
            (
                glance.offer(Miss, seat=seat),
                Hint("HOLD ROLL + RESET", glance.tc("hint", "miss turn")),
            ),
        )

    def is_busy(self, glance: Glance) -> bool:
        return glance.game.phase != "ready"

    def calm_for(self, glance: Glance) -> float:
        """Until the next of the figures changes."""
        watches = glance.details(TockDetails).watches.values()
        counting = (w.remaining_ms if w.state == "running" else w.resumes_in_ms for w in watches)
        return min(((ms - 1) % 1000 + 1 for ms in counting if ms), default=1000) / 1000

    def frozen_face(self, glance: Glance, seat: Seat) -> Face:
        return halted_face(glance, seat, glance.t("Frozen"), self.watch(glance, seat))

    def watch(self, glance: Glance, seat: Seat) -> str:
        watch = glance.details(TockDetails).watches.get(seat)
        return minutes(watch.remaining_ms) if watch else ""


def _pause_button(glance: Glance, seat: Seat) -> Binding:
    if (home := glance.offer(Home, seat=seat)) is None:
        return Binding()
    # Whoever begins the hold before their alarm is home in time.
    nearly_out = glance.details(TockDetails).watches[seat].remaining_ms <= _NEARLY_OUT_MS
    return Binding(
        press=glance.offer(Pause, seat=seat),
        opposite=Resume(seat),
        tap=glance.offer(Resume, seat=seat),
        hold=Hold(phrase("I am home!"), home, against_the_clock=nearly_out),
    )


def _roll_button(glance: Glance) -> Binding:
    chords = {
        f"{seat}.{key}": miss
        for seat in SEATS
        if (miss := glance.offer(Miss, seat=seat))
        for key in ("reset", "pause")
    }
    hold = Hold(phrase("Tap RESET: miss a turn"), None) if chords else None
    return Binding(tap=roll(glance), hold=hold, chords=chords)


CONTROLS = TockControls
