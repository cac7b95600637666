"""What the box shows in place of a game's own controls, when they or the game have failed."""

from companion.console.controls import Controls
from companion.console.drawing.layouts import Hint, centred, header, line
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import DARK, Block, Face, Text
from companion.console.glance import Glance
from companion.console.halted import ways_out
from companion.console.parts._hints import said_row
from companion.console.parts.footer import FREEZE
from companion.games.colours import Seat
from hardware.oled import WIDTH

_SIGN = 19  # pixels across
_BESIDE_SIGN = _SIGN + 6


class FailedControls(Controls):
    """They bind nothing, so START freezes, and they read nothing that the game works out."""

    def face(self, glance: Glance, seat: Seat) -> Face:
        # Translators: the buttons cannot play this game just now. Two rows of about 24 letters.
        first, _, second = glance.t("Play on a phone, or\nfreeze to try again").partition("\n")
        return (
            *header(seat, glance.name(seat)),
            *_warning(glance, 15),
            centred(first, 37, Size.SMALL, Size.TINY),
            centred(second, 46, Size.SMALL, Size.TINY),
            *said_row(glance, [FREEZE]),
        )

    def computer_face(self, glance: Glance, seat: Seat) -> Face:
        return self.face(glance, seat)

    def frozen_face(self, glance: Glance, seat: Seat) -> Face:
        if not glance.view.fault:
            return super().frozen_face(glance, seat)
        return (
            *header(seat, glance.name(seat), glance.t("Frozen")),
            *_warning(glance, 15 if glance.view.undo or glance.view.host else 24),
            *ways_out(glance, Hint("START", glance.tc("hint", "retry"))),
        )


def _warning(glance: Glance, y: int) -> Face:
    # Translators: on a display, in two rows of about 18 letters.
    first, _, second = glance.t("Something went\nwrong in this game").partition("\n")
    room = WIDTH - _BESIDE_SIGN
    return (
        Block(0, y, _SIGN, _SIGN, radius=5),
        Text("!", _SIGN // 2, y + 3, Size.TITLE, "centre", DARK),
        line(first, _BESIDE_SIGN, y + 1, room, Size.SMALL, Size.TINY),
        line(second, _BESIDE_SIGN, y + 10, room, Size.SMALL, Size.TINY),
    )
