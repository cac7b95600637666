"""Puts hints into a display's language, with each button as its key cap is printed."""

from collections.abc import Iterable
from functools import lru_cache

from companion.console.drawing.layouts import FOOT, Hint, hint_row, in_turn, row_width
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import Face
from companion.console.glance import Glance
from companion.language import Language, Phrase, wording
from hardware.oled import WIDTH

KEY_CAPS = {
    # Translators: key caps on the displays, in tiny capitals. A row has about 24 letters in all,
    # for the cap and for what it does, which has the context "hint".
    "ROLL": wording("key.roll", "ROLL")(),
    "START": wording("key.start", "START")(),
    "RESET": wording("key.reset", "RESET")(),
    "PAUSE": wording("key.pause", "PAUSE")(),
    # Translators: hold down the button that the hint before this one names.
    "HOLD": wording("key.hold", "HOLD")(),  # deprecated: name the button
    "HOLD ROLL": wording("key.hold_roll", "HOLD ROLL")(),
    "HOLD START": wording("key.hold_start", "HOLD START")(),
    "HOLD RESET": wording("key.hold_reset", "HOLD RESET")(),
    "HOLD PAUSE": wording("key.hold_pause", "HOLD PAUSE")(),
    "HOLD ROLL + RESET": wording("key.hold_roll_and_reset", "HOLD ROLL + RESET")(),
}


def said_hints(glance: Glance, hints: Iterable[Hint]) -> tuple[Hint, ...]:
    said = [Hint(h.button, glance.say(h.does)) if isinstance(h.does, Phrase) else h for h in hints]
    return with_key_caps(tuple(said), glance.language)


def said_row(glance: Glance, hints: Iterable[Hint], y: int = FOOT, x: int = 0) -> Face:
    """Hints that would not fit together even in tiny type take turns."""
    said = said_hints(glance, hints)
    if len(said) > 1 and row_width(said, Size.TINY) > WIDTH - x:
        said = (in_turn(said, glance.now),)
    return hint_row(said, y, x)


@lru_cache(maxsize=64)
def with_key_caps(hints: tuple[Hint, ...], language: Language) -> tuple[Hint, ...]:
    return tuple(Hint(language.say(KEY_CAPS.get(button, button)), does) for button, does in hints)
