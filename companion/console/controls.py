"""What a game supplies to be played on the box.

A game's `Kind.controls` names a subclass of `Controls` for each mode. Freezing, undo, leaving,
playing again, hold bars, press chirps and refusals are the console's business. So are the
celebration, which `halted_face` draws, and the stations that `retired` names in a game's details.
"""

import math
from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import ClassVar

from companion.console import sounds
from companion.console.drawing.layouts import centred, header, paragraph
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import Face
from companion.console.faces import _computer
from companion.console.gestures import Binding, Deed
from companion.console.glance import Glance
from companion.console.halted import halted_face, verdict
from companion.console.parts.footer import FREEZE, Footer
from companion.games.colours import Seat
from companion.games.kinds import declared, kinds
from companion.games.messages import COLOUR_NAMES
from companion.store.records import Line
from companion.table._hints import Hint
from companion.table.views import GameView
from hardware.buzzers import Sound
from hardware.led import DARK, Light
from hardware.oled import WIDTH

LOOK_SECONDS = 0.05

Play = Callable[[Seat | None, Sound], None]  # at one station, or with None at all of them


class Controls:
    """One is made for each game, so it may keep what only the box knows, such as a half-made pick.

    Every method is called on the button thread and must not wait. All but `button` and `hear` are
    called again and again, so anything timed need only look at `glance.now`: as often as `calm_for`
    asks, or else twenty times a second for a few seconds after any change or press, and then twice.

    If one raises, the box only offers to freeze the game, and makes new controls when it goes on.
    """

    # By the log's cue. It sounds at once: at the line's seat, or everywhere if it has none.
    SOUNDS: ClassVar[Mapping[str, Sound]] = sounds.BY_CUE
    # A phrase for the lobby, where the game's title has room for about eight letters.
    SHORT_TITLE: ClassVar[str | None] = None
    # Phrases for the printed card, which has room to spell out a hint. By the hint's English,
    # or for a button that has no hint, by its command's tag.
    LONGER_HINTS: ClassVar[Mapping[str, str]] = {}
    # Presses are timed or put in order, so the buttons are read at their fastest throughout play.
    SPLIT_SECONDS: ClassVar[bool] = False
    # Everyone presses at once, so the stations' buttons act without delay however many are down.
    SCRAMBLE: ClassVar[bool] = False
    # The cues of the lines that tell of a move. A computer's sound softly at its station.
    MOVES: ClassVar[tuple[str, ...]] = ("move",)

    def __init__(self, play: Play) -> None:
        self.play = play
        self.footer = Footer()

    def button(self, glance: Glance, button: str) -> Binding | None:
        """What "roll", "start", "red.reset", … does in play. Left unbound, START freezes."""
        return None

    def face(self, glance: Glance, seat: Seat) -> Face:
        """A station's display in play."""
        return (
            *header(seat, glance.name(seat)),
            centred(glance.say(kinds()[glance.game.kind].title), 20, Size.TITLE, Size.BODY),
            centred(glance.t("Play on a phone"), 41, Size.SMALL, Size.TINY),
            *self.footer.face(glance, seat, [FREEZE]),
        )

    def computer_face(self, glance: Glance, seat: Seat) -> Face:
        """In place of `face` where a computer sits. It calls its last move until the next."""
        own = (each for each in reversed(glance.view.log) if each.seat == seat)
        last = next((each.phrase for each in own if each.game == glance.game.number), "")
        return (
            *_computer.top(glance, seat),
            *paragraph(glance.say(last), WIDTH // 2, 16, WIDTH, 38, Size.BODY, align="centre"),
            *self.footer.face(glance, seat, [FREEZE]),
        )

    def last_call(self, glance: Glance, seat: Seat) -> Face:
        """A computer's station just after its move has ended the game, before its result."""
        return self.computer_face(glance, seat)

    def may_hint(self, glance: Glance, seat: Seat) -> bool:
        """Whether the station has a choice on which `advise` could act."""
        return False

    def advise(self, glance: Glance, seat: Seat, hint: Hint) -> str:
        """Chooses the hinted action at the station. Returns the reason, unless that is secret."""
        return hint.why

    def watch(self, glance: Glance, seat: Seat) -> str:
        """The station's time, if it has one, to show above a lesson."""
        return ""

    def frozen_face(self, glance: Glance, seat: Seat) -> Face:
        return halted_face(glance, seat, glance.t("Frozen"))

    def over_face(self, glance: Glance, seat: Seat) -> Face:
        return halted_face(glance, seat, *verdict(glance, seat))

    def lead_in(self, glance: Glance) -> float:
        """Seconds for which a finished game shows its `last_face`, before the celebration."""
        return 0

    def last_face(self, glance: Glance, seat: Seat) -> Face:
        """How the game ended, if that is worth seeing. The last row is the console's."""
        return ()

    def pieces_name(self, glance: Glance, seat: Seat) -> str:
        """The phrase by which the game's `whereabouts` name this station's pieces."""
        return COLOUR_NAMES[seat]

    def hear(self, glance: Glance, line: Line) -> None:
        """Each new line of the log, whoever caused it."""

    def tick(self, glance: Glance) -> Deed | None:
        """Time passes in play. May play sounds, and return something for the box to do."""
        return None

    def is_busy(self, glance: Glance) -> bool:
        """Whether the displays must stay bright in play although nobody has pressed anything."""
        return False

    def calm_for(self, glance: Glance) -> float:
        """Seconds until a face next changes by itself in play, or `tick` has something to do."""
        return LOOK_SECONDS if self.is_busy(glance) else math.inf

    def light(self, glance: Glance) -> Light:
        """The RGB LED."""
        return DARK


def controls_for(game: GameView) -> type[Controls]:
    return declared_controls(game.kind, game.mode)


def declared_controls(kind: str, mode: str) -> type[Controls]:
    names = {str(each): name for each, name in declared(kind).controls.items()}
    found: type[Controls] = resolve_name(names[mode]) if mode in names else Controls
    return found
