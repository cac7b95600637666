"""What the buzzers say. Each differs in rhythm, since an active buzzer has only one pitch."""

from collections.abc import Mapping

from companion.games.colours import Seat
from hardware.buzzers import REST, Sound

C, E, G, HIGH_C = 2093, 2637, 3136, 4186  # small buzzers are loudest around here


def beeps(*notes: tuple[int, float], gap: float = 0.05, priority: int = 1) -> Sound:
    """Notes with a rest after each but the last."""
    spaced = [part for note in notes for part in (note, (REST, gap))]
    return Sound(tuple(spaced[:-1]), priority)


CHIRP = Sound(((E, 0.03),))
TICK = Sound(((G, 0.04),), priority=1)
REFUSED = beeps((700, 0.12), (500, 0.12))
RATTLE = beeps((C, 0.015), (G, 0.015), (E, 0.04), gap=0.04)
RISING = beeps((C, 0.05), (G, 0.09))
FALLING = beeps((G, 0.09), (C, 0.05))
CALL = beeps((C, 0.02), (E, 0.02), gap=0.15, priority=0)  # a computer has moved
NUDGE = beeps((E, 0.08), (E, 0.08), gap=0.12)
FANFARE = beeps((C, 0.08), (E, 0.08), (G, 0.08), (HIGH_C, 0.3), priority=2)
ALARM = Sound(((G, 0.125), (E, 0.125)) * 12, priority=9)  # unbroken, unlike all the rest
GO = Sound(((HIGH_C, 0.12),), priority=2)
CORRECT = beeps((E, 0.06), (G, 0.06), (HIGH_C, 0.15), priority=2)
MISTAKEN = beeps((700, 0.1), (500, 0.35), priority=2)

# In a quiz the room can hear who was first: one long note, two, four quick ones, or a call.
BUZZES: Mapping[Seat, Sound] = {
    "red": beeps((C, 0.6), priority=2),
    "blue": beeps((G, 0.25), (E, 0.25), gap=0.1, priority=2),
    "green": beeps((C, 0.08), (E, 0.08), (G, 0.08), (HIGH_C, 0.08), gap=0.08, priority=2),
    "yellow": beeps((HIGH_C, 0.35), (G, 0.06), (HIGH_C, 0.06), gap=0.07, priority=2),
}
HUSH = Sound(((REST, 0.001),), priority=2)  # cuts one of those short

BY_CUE: Mapping[str, Sound] = {
    "alarm": ALARM,
    "nudge": NUDGE,
    "roll": RATTLE,
    "start": RISING,
    "thaw": RISING,
    "freeze": FALLING,
    "undo": FALLING,
    "over": FANFARE,
    "park": FALLING,
    "unpark": RISING,
    "retired": FALLING,
    "host": RISING,
}
