"""A hint from the hard computer, for whoever holds RESET while they have a choice to make."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

from companion.console.controls import Controls
from companion.console.drawing.layouts import banner, covered
from companion.console.drawing.marks import Face
from companion.console.gestures import Binding, Hold
from companion.console.glance import Glance, split
from companion.games.colours import Seat
from companion.games.refusals import Refusal
from companion.language import phrase
from companion.table._hints import Hint
from companion.table.views import Action

AskForHint = Callable[[Seat], Future[Hint]]

_READING_SECONDS = 6.0
_CHOICE_FIRST_SECONDS = 2.0  # in large type, where the reason covers the choice
_THINKING = phrase("Thinking…")


@dataclass(frozen=True)
class _Reason:
    words: str
    since: float
    action: Action | None = None  # it goes when this can no longer be played


class Advice:
    """Nothing here waits for the answer: each look sees whether it has come."""

    def __init__(self, ask: AskForHint | None) -> None:
        self._ask = ask
        self._asked: dict[Seat, Future[Hint]] = {}
        self._reasons: dict[Seat, _Reason] = {}

    def forget(self) -> None:
        self._asked.clear()
        self._reasons.clear()

    def button(self, glance: Glance, button: str, usual: Binding, controls: Controls) -> Binding:
        """A press drops a hint that is on its way, which would move the choice under the finger."""
        seat, key = split(button)
        if seat is None:
            return usual
        self._asked.pop(seat, None)
        self._reasons.pop(seat, None)
        if key != "reset" or usual.hold or not (self._ask and controls.may_hint(glance, seat)):
            return usual
        return replace(usual, hold=Hold(phrase("Give me a hint"), partial(self._ask_for, seat)))

    def _ask_for(self, seat: Seat) -> None:
        assert self._ask
        self._asked[seat] = self._ask(seat)

    def follow(self, glance: Glance, controls: Controls) -> None:
        later = _CHOICE_FIRST_SECONDS if glance.large else 0
        for seat in [seat for seat, asked in self._asked.items() if asked.done()]:
            try:
                hint = self._asked.pop(seat).result()
            except Refusal as refusal:
                self._reasons[seat] = _Reason(refusal.text, glance.now)
                continue
            if hint.action in glance.view.actions and (why := controls.advise(glance, seat, hint)):
                self._reasons[seat] = _Reason(why, glance.now + later, hint.action)

    def over(self, face: Face, glance: Glance, seat: Seat) -> Face:
        if seat in self._asked:
            return covered(face, banner(glance.say(_THINKING), large=glance.large))
        reason = self._reasons.get(seat)
        due = reason and 0 <= glance.now - reason.since < _READING_SECONDS
        if reason and due and reason.action in (None, *glance.view.actions):
            return covered(face, banner(glance.say(reason.words), large=glance.large))
        return face
