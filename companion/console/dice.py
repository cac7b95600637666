"""Plain dice on the box."""

from functools import lru_cache

from companion.console.controls import Controls
from companion.console.drawing.layouts import Hint, line
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import Die, Face, Shape, Text
from companion.console.faces import _dice as faces
from companion.console.gestures import Binding, Hold, refuse
from companion.console.glance import Glance, split
from companion.console.halted import LEAVE_SECONDS
from companion.console.parts.colour_die import colour_light
from companion.games.colours import Colour, Seat
from companion.games.dice import Throw
from companion.games.dice_roller.roller import (
    COUNTS,
    HANDFULS,
    Handful,
    RollerDetails,
    RollThem,
    Take,
    TakeCount,
)
from companion.games.messages import COLOUR_NAMES
from companion.language import Language, phrase, wording
from companion.table.commands import End
from hardware.led import Light
from hardware.oled import WIDTH

_WORTH_KEEPING = 10  # throws
_HOLD_TO_LEAVE = phrase("Hold START to leave and lose the tally.")
_HANDFUL_HINTS: dict[Handful, str] = {
    "number": wording("hint.number_die", "number")(),
    "colour": wording("hint.colour_die", "colour")(),
    "both": wording("hint.both_dice", "both")(),
}


class DiceControls(Controls):
    def button(self, glance: Glance, button: str) -> Binding | None:
        match split(button)[1]:
            case "roll":
                return Binding(press=glance.offer(RollThem))
            case "reset":
                return Binding(press=glance.offer(Take, handful=_following(glance)))
            case "pause":
                return Binding(press=glance.offer(TakeCount, count=_next_count(glance)))
            case "start":
                leave = Hold(phrase("Back to the lobby"), End(), LEAVE_SECONDS)
                tap = refuse(_HOLD_TO_LEAVE) if _has_a_tally(glance) else End()
                return Binding(tap=tap, hold=leave, once=True)
        return None

    def face(self, glance: Glance, seat: Seat) -> Face:
        details, throw = glance.details(RollerDetails), glance.game.dice.last or Throw()
        blank = throw.number is None
        dice: Face = (*_colour(glance, throw.colour, 33), Die(throw.number, 74, 2, 48, blank))
        hints = _hints(_following(glance), _next_count(glance), glance.language)
        if details.handful == "colour":
            dice = _colour(glance, throw.colour, WIDTH // 2)
        elif details.count > 1:
            return *faces.several(glance, details, throw), *self.footer.face(glance, seat, hints)
        elif details.handful == "number":
            dice = (Die(throw.number, 40, 2, 48, blank),)
        # The count tells a new roll from the last one when they come up alike.
        count = Text(str(details.rolls or ""), 0, 0, Size.TINY)
        return count, *dice, *self.footer.face(glance, seat, hints)

    def light(self, glance: Glance) -> Light:
        return colour_light(glance)


def _has_a_tally(glance: Glance) -> bool:
    details = glance.details(RollerDetails)
    return details.count > 1 and sum(each.seen for each in details.tally) >= _WORTH_KEEPING


def _following(glance: Glance) -> Handful:
    return HANDFULS[(HANDFULS.index(glance.details(RollerDetails).handful) + 1) % len(HANDFULS)]


def _next_count(glance: Glance) -> int:
    details = glance.details(RollerDetails)
    return details.count if details.handful == "colour" else details.count % len(COUNTS) + 1


@lru_cache(maxsize=8)
def _hints(following: Handful, count: int, language: Language) -> tuple[Hint, ...]:
    return (
        Hint("ROLL", language.tc("hint", "roll")),
        Hint("RESET", language.say(_HANDFUL_HINTS[following])),
        Hint("PAUSE", language.tn("{count} die", "{count} dice", count)),
        Hint("START", language.tc("hint", "leave")),
    )


def _colour(glance: Glance, colour: Colour | None, middle: int) -> Face:
    picture = Shape(colour, middle - 16, 2, 32) if colour else Die(None, middle - 16, 2, 32, True)
    # Translators: under the dice on a display. About 9 letters.
    name = glance.say(COLOUR_NAMES[colour]) if colour else glance.t("Colour")
    return picture, line(name, middle, 39, 66, Size.BODY, align="centre")


CONTROLS = DiceControls
