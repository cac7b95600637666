"""What marks a station as a computer's, and its display in the lobby."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from companion.console.drawing.layouts import Hint, header, line, paragraph
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import DARK, LIT, Block, Dots, Face, Text
from companion.console.glance import Glance
from companion.console.parts._hints import said_row
from companion.games.colours import Seat
from companion.games.computer import LEVELS
from companion.games.protocol import Level
from companion.table.views import LobbyView
from hardware.oled import WIDTH

_ROBOT = 13  # pixels each way
_BESIDE_ROBOT = 3 * _ROBOT + 8


@dataclass(frozen=True, slots=True)
class Robot:
    x: int
    y: int
    scale: int = 1

    def draw(self, picture: Image.Image) -> None:
        mask = Image.new("1", (_ROBOT, _ROBOT))
        pen = ImageDraw.Draw(mask)
        pen.rounded_rectangle((1, 3, 11, 12), 1, LIT)
        for lit in (5, 0, 7, 0), (6, 1, 6, 2), (0, 6, 12, 8):
            pen.rectangle(lit, LIT)
        for dark in (3, 5, 4, 7), (8, 5, 9, 7), (4, 10, 8, 10):
            pen.rectangle(dark, DARK)
        picture.paste(LIT, (self.x, self.y), mask.resize((_ROBOT * self.scale,) * 2))


def level_name(glance: Glance, level: Level) -> str:
    if level == "easy":
        return glance.tc("level", "Easy")
    return glance.tc("level", "Normal") if level == "normal" else glance.tc("level", "Hard")


def top(glance: Glance, seat: Seat) -> Face:
    """The header, with a robot before the level."""
    level = glance.computer(seat)
    assert level
    *named, aside = header(seat, glance.name(seat), level_name(glance, level))
    assert isinstance(aside, Text)
    x = WIDTH - width(aside.text, aside.size) - _ROBOT - 3
    return *named, Block(x - 2, 0, _ROBOT + 4, _ROBOT + 1, DARK), Robot(x, 0), aside


def waiting(glance: Glance, lobby: LobbyView, seat: Seat) -> Face:
    """In the lobby."""
    level = glance.computer(seat)
    assert level
    hints = [
        # Translators: make the computer easier or harder.
        Hint("RESET", glance.tc("hint", "level")),
        # Translators: take the computer out of its seat.
        Hint("PAUSE", glance.tc("hint", "remove")),
    ]
    if seat not in lobby.seats:
        words = paragraph(
            glance.t("Not in this game"), WIDTH // 2, 16, WIDTH, 36, Size.BODY, align="centre"
        )
        return *top(glance, seat), *words, *said_row(glance, hints)
    if lobby.needs_referee:
        # Translators: a computer speaks, on a display, in up to three rows of about 24 letters.
        why = glance.t("I cannot see a real board. The box must follow our moves.")
        # Translators: switch the game to the mode "On screen".
        switch = Hint("START", glance.tc("hint", "play on screen"))
        return (
            *top(glance, seat),
            *paragraph(why, 0, 17, WIDTH, 27),
            *said_row(glance, [switch], 47),
            *said_row(glance, hints),
        )
    room = WIDTH - _BESIDE_ROBOT
    return (
        *header(seat, glance.name(seat), glance.t("Computer")),
        Robot(0, 15, 3),
        line(level_name(glance, level), _BESIDE_ROBOT, 20, room, Size.TITLE),
        *_strength(level, room),
        *said_row(glance, hints),
    )


def _strength(level: Level, room: int) -> Face:
    step = room // len(LEVELS)
    return tuple(
        Block(x, 41, step - 3, 7, radius=2) if n <= LEVELS.index(level) else Dots(x, 44, step - 3)
        for n, x in enumerate(range(_BESIDE_ROBOT, WIDTH - step + 1, step))
    )
