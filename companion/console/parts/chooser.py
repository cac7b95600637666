"""RESET steps through the answers to a station's question, and PAUSE gives the one chosen."""

from collections.abc import Sequence
from functools import partial
from math import inf

from companion.console.drawing.layouts import Hint
from companion.console.gestures import Binding, refuse
from companion.console.glance import Glance
from companion.games.colours import Seat
from companion.language import phrase, wording
from companion.table.views import Action

_NEXT = Hint("RESET", wording("hint.next_choice", "next")())

# Translators: ask the box which move it would make.
HINT = Hint("HOLD RESET", wording("hint.ask_for_a_hint", "hint")())


class Chooser:
    """A choice is an action, prompt and all, so it never outlives its question."""

    def __init__(self, what: str, lapse_seconds: float = inf) -> None:
        self._what, self._lapse_seconds = what, lapse_seconds
        self._choices: dict[Seat, tuple[Action, float]] = {}

    def at(self, glance: Glance, seat: Seat, answers: Sequence[Action]) -> int | None:
        """Which is chosen. None is at first, so a PAUSE slapped from habit answers nothing."""
        action, since = self._choices.get(seat, (None, 0.0))
        if action in answers and glance.now - since < self._lapse_seconds:
            return answers.index(action)
        return None

    def chosen(self, glance: Glance, seat: Seat, answers: Sequence[Action]) -> Action | None:
        at = self.at(glance, seat, answers)
        return None if at is None else answers[at]

    def suggest(self, glance: Glance, seat: Seat, answers: Sequence[Action]) -> int:
        """Like `at`, but the first answer is chosen from the start."""
        if (at := self.at(glance, seat, answers)) is None:
            self._step(glance, seat, answers)
        return at or 0

    def point_at(self, glance: Glance, seat: Seat, answer: Action) -> None:
        self._choices[seat] = answer, glance.now

    def age(self, glance: Glance, seat: Seat) -> float:
        """How long the choice has been showing."""
        return glance.now - self._choices[seat][1]

    def forget(self, seat: Seat) -> None:
        self._choices.pop(seat, None)

    def button(self, glance: Glance, seat: Seat, key: str, answers: Sequence[Action]) -> Binding:
        if key == "reset":
            return Binding(press=partial(self._step, glance, seat, answers))
        if chosen := self.chosen(glance, seat, answers):
            return Binding(press=chosen, once=True)
        return Binding(press=choose_first(self._what), harmless=True)

    def _step(self, glance: Glance, seat: Seat, answers: Sequence[Action]) -> None:
        at = self.at(glance, seat, answers)
        self._choices[seat] = answers[0 if at is None else (at + 1) % len(answers)], glance.now


def choose_first(what: str) -> partial[None]:
    # Translators: {what} is "a move", "a piece", "your throw" or the like.
    return refuse(phrase("First choose {what} with RESET.", what=what))


def choosing(verb: str, answers: int = 2) -> list[Hint]:
    """The hints while something is chosen."""
    confirm = Hint("PAUSE", verb)
    return [_NEXT, confirm] if answers > 1 else [confirm]
