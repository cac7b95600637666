"""Score on the box: RESET steps through the pieces a player could have taken, and PAUSE scores."""

from typing import ClassVar

from companion.console import sounds
from companion.console._results import has_retired, name_in, outcome
from companion.console.controls import Controls, Play
from companion.console.drawing.layouts import Hint
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import Face
from companion.console.faces import score as faces
from companion.console.gestures import Binding
from companion.console.glance import Glance, split
from companion.console.halted import halted_face
from companion.console.parts.chooser import Chooser, choosing
from companion.games.colours import Seat
from companion.games.messages import RETIRED_NOTE
from companion.games.score.companion import Capture
from companion.games.score.moves import Side
from companion.games.score.tally import SIDE_NAMES, SIDES, VALUES
from companion.language import phrase, wording
from companion.table.views import Action

CHOICE_SECONDS = 30  # then it lapses, so that a stray RESET cannot be scored much later
UNDO = Hint("START", wording("hint.freeze_to_undo", "freeze, to undo")())


class EitherMode(Controls):
    SOUNDS: ClassVar = {**sounds.BY_CUE, "capture": sounds.RISING, "skip": sounds.FALLING}

    def player_face(self, glance: Glance, seat: Seat) -> tuple[Face, list[Hint]]:
        """What is beside a player's points, and their hints."""
        raise NotImplementedError

    def face(self, glance: Glance, seat: Seat) -> Face:
        if (side := faces.side_at(seat, faces.sides_in(glance))) is None:
            return *faces.scoreboard(glance), *self.footer.face(glance, seat, [UNDO])
        beside, hints = self.player_face(glance, seat)
        foot = self.footer.face(glance, seat, hints)
        return *faces.top(glance, side), *faces.standing(glance, side), *beside, *foot

    def frozen_face(self, glance: Glance, seat: Seat) -> Face:
        return _halted(glance, seat, glance.t("Frozen"))

    def over_face(self, glance: Glance, seat: Seat) -> Face:
        winners = [side for side in SIDES if side in glance.game.winners]
        if not winners:
            # Translators: a display's headline. About 12 letters, or it is set smaller.
            return _halted(glance, seat, glance.t("A draw"))
        if faces.side_at(seat, faces.sides_in(glance)) in winners and not glance.computer(seat):
            shared = len(winners) > 1
            return _halted(glance, seat, glance.t("Both win!") if shared else glance.t("You win!"))
        names = [_holder(glance, side) for side in winners]
        return _halted(glance, seat, outcome(glance, names, Size.BODY))

    def pieces_name(self, glance: Glance, seat: Seat) -> str:
        side = faces.side_at(seat, faces.sides_in(glance))
        return SIDE_NAMES[side] if side else super().pieces_name(glance, seat)


def _holder(glance: Glance, side: Side) -> str:
    standing = next(each for each in glance.game.standings if each.who == side)
    return name_in(glance, standing, SIDE_NAMES[side])


def _halted(glance: Glance, seat: Seat, headline: str) -> Face:
    side = faces.side_at(seat, faces.sides_in(glance))
    name = _holder(glance, side) if side else None
    aside = RETIRED_NOTE() if has_retired(glance, seat) else faces.both_scores(glance, side)
    return halted_face(glance, seat, headline, aside, name)


class ScoreControls(EitherMode):
    LONGER_HINTS: ClassVar = {f"+{value}": phrase("score it") for value in VALUES}

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._chooser = Chooser(phrase("a piece"), CHOICE_SECONDS)

    def button(self, glance: Glance, button: str) -> Binding | None:
        seat, key = split(button)
        if seat and (captures := _captures(glance, seat)):
            return self._chooser.button(glance, seat, key, list(captures))
        return None

    def player_face(self, glance: Glance, seat: Seat) -> tuple[Face, list[Hint]]:
        captures = _captures(glance, seat)
        if (chosen := self._chooser.chosen(glance, seat, list(captures))) is None:
            took = Hint("RESET", glance.tc("hint", "I took a piece"))
            return faces.rack(glance, seat, None), [took, took, UNDO]
        value = captures[chosen]
        return faces.rack(glance, seat, value), choosing(f"+{value}", len(captures))


def _captures(glance: Glance, seat: Seat) -> dict[Action, int]:
    """Those on offer, with their values, lowest first."""
    side = faces.side_at(seat, faces.sides_in(glance))
    return {
        action: value
        for value in VALUES
        if (action := glance.offer(Capture, seat=side, value=value))
    }


CONTROLS = ScoreControls
