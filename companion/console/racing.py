"""Counter Racing on the box: one button runs the race, and every station shows the course."""

from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.console import sounds
from companion.console.controls import Controls, Play
from companion.console.drawing.layouts import BESIDE, Hint
from companion.console.drawing.marks import Face
from companion.console.faces import racing as faces
from companion.console.gestures import Binding, Deed, Hold, refuse
from companion.console.glance import Glance, split
from companion.console.halted import halted_button, halted_face, result
from companion.console.parts.colour_die import colour_light
from companion.console.parts.footer import FREEZE
from companion.games.colours import COLOURS, Seat
from companion.games.dice import Throw
from companion.games.messages import COLOUR_NAMES
from companion.games.racing.commands import Close, Next, RollBoth
from companion.games.racing.details import RacingDetails
from companion.language import phrase, plural_wording
from companion.store.records import Line
from companion.table.commands import Freeze
from companion.table.views import Action
from hardware.led import Light

PACE_SECONDS = 2.5  # long enough to move a real counter
FINISH_SECONDS = 5.0  # the finish, then as long again the leaders, and so on
_LAST_FINISH_SECONDS = 3.0

_HAVE_BET = plural_wording(
    "display.have_bet", "{count} of {total} have bet", "{count} of {total} have bet"
)


class RacingControls(Controls):
    SOUNDS: ClassVar = {
        **sounds.BY_CUE,
        "closed": sounds.FALLING,
        "finish": sounds.FANFARE,
        "open": sounds.RISING,
    }
    # Translators: short for "Counter Racing".
    SHORT_TITLE: ClassVar = phrase("Racing")
    LONGER_HINTS: ClassVar = {
        "go": phrase("close the betting"),
        "run it all": phrase("run the race"),
    }

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._running: int | None = None  # the race that is running by itself
        self._roll_at = self._finished_at = 0.0
        self._entered = Throw()  # of real dice, so far

    def button(self, glance: Glance, button: str) -> Binding | None:
        key, phase = split(button)[1], glance.game.phase
        if phase == "settled":
            # A tap of START does not freeze here, so a mistyped finish is undone directly.
            undo = halted_button(glance, button) if key == "roll" else None
            freeze = Hold(phrase("Freeze, to save or end"), Freeze())
            return (
                Binding(tap=glance.offer(Next), hold=freeze, once=True) if key == "start" else undo
            )
        if phase == "betting":
            go = glance.offer(Close) or glance.offer(RollBoth)
            hold = Hold(_bets_so_far(glance.details(RacingDetails)), go)
            ask = refuse(phrase("Hold ROLL to close the betting."))
            return Binding(tap=ask, hold=hold) if key == "roll" else None
        if glance.real_dice:
            return self._entering(glance, key)
        if key != "roll":
            return None
        if self._runs_by_itself(glance):
            return Binding(press=partial(self._run, None))
        run = partial(self._run, glance.details(RacingDetails).race)
        return Binding(tap=glance.offer(RollBoth), hold=Hold(phrase("Run the whole race"), run))

    def _run(self, race: int | None) -> None:
        self._running, self._roll_at = race, 0.0

    def _runs_by_itself(self, glance: Glance) -> bool:
        return (
            glance.game.phase == "running" and self._running == glance.details(RacingDetails).race
        )

    def _entering(self, glance: Glance, key: str) -> Binding | None:
        colour, number = self._entered.colour, self._entered.number
        if key == "reset":
            following = COLOURS[(COLOURS.index(colour) + 1) % len(COLOURS) if colour else 0]
            return Binding(press=partial(self._enter, colour=following))
        if key == "pause":
            return Binding(press=partial(self._enter, number=(number or 0) % 6 + 1))
        if key != "roll":
            return None
        if colour and number and (roll := glance.offer(RollBoth)):
            return Binding(press=Action(RollBoth(colour, number), roll.prompt))
        advice = phrase("What did you throw? RESET sets the colour, PAUSE the pips.")
        return Binding(press=refuse(advice))

    def _enter(self, **die: object) -> None:
        self._entered = replace(self._entered, **die)

    def hear(self, glance: Glance, line: Line) -> None:
        if line.cue in ("roll", "thaw", "undo"):
            self._roll_at, self._entered = glance.now + PACE_SECONDS, Throw()
        elif line.cue == "finish":
            self._finished_at = glance.now

    def tick(self, glance: Glance) -> Deed | None:
        if not self._runs_by_itself(glance) or glance.now < self._roll_at:
            return None
        self._roll_at = glance.now + PACE_SECONDS
        return glance.offer(RollBoth)

    def face(self, glance: Glance, seat: Seat) -> Face:
        if glance.game.phase == "betting":
            go = Hint("HOLD ROLL", glance.tc("hint", "go"))
            return *faces.betting(glance), *self.footer.face(glance, seat, [go, go, FREEZE], BESIDE)
        leaders = glance.game.phase == "settled" and glance.game.standings
        if leaders and int((glance.now - self._finished_at) / FINISH_SECONDS) % 2:
            top = faces.leaders(glance)
        else:
            top = faces.course(glance, self._entered)
        return *top, *self.footer.face(glance, seat, self._hints(glance))

    def _hints(self, glance: Glance) -> list[Hint]:
        if glance.game.phase == "settled":
            undo = (
                [Hint("HOLD ROLL", glance.tc("hint", "undo last roll"))] if glance.view.undo else []
            )
            freeze = Hint("HOLD START", FREEZE.does)
            return [Hint("START", glance.tc("hint", "next race")), freeze, *undo]
        if self._runs_by_itself(glance):
            return [Hint("ROLL", glance.tc("hint", "stop running"))]
        if not glance.real_dice:
            return [
                Hint("ROLL", glance.tc("hint", "roll")),
                Hint("HOLD ROLL", glance.tc("hint", "run it all")),
                FREEZE,
            ]
        if self._entered.colour and self._entered.number:
            return [Hint("ROLL", glance.tc("hint", "enter this throw"))]
        return [
            Hint("RESET", glance.tc("hint", "colour")),
            Hint("PAUSE", glance.tc("hint", "pips")),
            FREEZE,
        ]

    def frozen_face(self, glance: Glance, seat: Seat) -> Face:
        # Translators: in a display's header. About 12 letters.
        race = glance.t("Race {number}", number=glance.details(RacingDetails).race)
        face = halted_face(glance, seat, glance.t("Frozen"), race)
        return *face, *faces.throw_beside(glance, face)

    def lead_in(self, glance: Glance) -> float:
        """The last race's finish comes before the meeting's result, unless it was called off."""
        return _LAST_FINISH_SECONDS if glance.details(RacingDetails).result else 0

    def last_face(self, glance: Glance, seat: Seat) -> Face:
        return faces.course(glance, Throw())

    def over_face(self, glance: Glance, seat: Seat) -> Face:
        race = glance.details(RacingDetails)
        last = race.past_winners[-1] if race.result else None
        # Translators: in a display's header. About 12 letters.
        won = glance.t("{colour} won", colour=COLOUR_NAMES[last]) if last else ""
        # The winning throw keeps coming round.
        if won and int(glance.halted_seconds / FINISH_SECONDS) % 3 == 2:
            hints = [
                Hint("START", glance.tc("hint", "again")),
                Hint("HOLD START", glance.tc("hint", "exit")),
            ]
            return *faces.course(glance, Throw()), *self.footer.face(glance, seat, hints)
        # The result is nobody's station's, so no sitter's name stands over it.
        if won and not glance.game.standings:
            return halted_face(glance, seat, won, name=self.SHORT_TITLE)
        return halted_face(glance, seat, result(glance), won, self.SHORT_TITLE)

    def is_busy(self, glance: Glance) -> bool:
        return self._runs_by_itself(glance)

    def light(self, glance: Glance) -> Light:
        return colour_light(glance)


def _bets_so_far(race: RacingDetails) -> str:
    if not race.chips:
        return phrase("No bets yet")
    return _HAVE_BET(count=len(race.chips) - len(race.yet_to_bet), total=len(race.chips))


CONTROLS = RacingControls
