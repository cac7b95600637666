"""Score's displays: the points, the pieces and the onlookers' board."""

from dataclasses import dataclass

from PIL import Image

from companion.console.drawing.layouts import gauge, header, line, nameplate
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import DARK, LIT, Block, Face, Text, silhouette
from companion.console.glance import Glance
from companion.games.colours import Outline, Seat, ring
from companion.games.grid import Square
from companion.games.score.moves import Side
from companion.games.score.referee import RefereeDetails
from companion.games.score.tally import (
    SEAT_OF,
    SIDE_NAMES,
    SIDES,
    VALUES,
    ScoreDetails,
    Sides,
    other,
)
from companion.language import ENGLISH, Language
from hardware.oled import WIDTH

PIECE = 15  # pixels across
POINTS_ROOM = 42
RACK, SLOT = 44, 21  # where the row of pieces begins, and the width of each
BESIDE = 50  # where words about a move begin

_OUTLINES: dict[int, Outline] = {
    5: ring(32, 0.86),
    10: ((0, -0.95), (1, 0.85), (-1, 0.85)),
    15: ring(10, 1.1, 0.48, drop=0.08),
    20: ring(5, 1.02, drop=0.08),
}


@dataclass(frozen=True, slots=True)
class PieceMark:
    value: int
    x: int
    y: int
    ink: int = LIT

    def draw(self, picture: Image.Image) -> None:
        picture.paste(self.ink, (self.x, self.y), silhouette(_OUTLINES[self.value], PIECE))


def side_at(seat: Seat | None, sides: Sides = SEAT_OF) -> Side | None:
    return next((side for side in SIDES if sides[side] == seat), None)


def sides_in(glance: Glance) -> Sides:
    return glance.details(ScoreDetails).sides


def name(glance: Glance, side: Side) -> str:
    """The player, or the side where the station would only say its colour."""
    return glance.say(glance.player(sides_in(glance)[side], SIDE_NAMES[side]))


def top(glance: Glance, side: Side) -> Face:
    seat, side_name = sides_in(glance)[side], SIDE_NAMES[side]
    player = glance.player(seat, side_name)
    if glance.game.turn == side:
        return header(seat, glance.say(player), glance.t("YOUR GO"), loud=True)
    if glance.large and glance.game.turn:
        return header(seat, "", glance.t("{player}'s go", player=name(glance, other(side))))
    return header(seat, glance.say(player), "" if player is side_name else glance.say(side_name))


def standing(glance: Glance, side: Side) -> Face:
    """A player's points on the left, and in the last row but one, how the race stands."""
    details, rival = glance.details(ScoreDetails), other(side)
    points = details.scores[side]
    # Translators: in tiny capitals under a player's points, as in "of 80".
    target = glance.t("of {target}", target=details.target)
    theirs = glance.t("{side} {points}", side=SIDE_NAMES[rival], points=details.scores[rival])
    own = line(str(points), POINTS_ROOM // 2, 15, POINTS_ROOM, Size.BIG, Size.TITLE, align="centre")
    if glance.large:
        return (own,)
    return (
        own,
        line(target, POINTS_ROOM // 2, 41, POINTS_ROOM, Size.TINY, align="centre"),
        *gauge(0, 50, min(76, WIDTH - 4 - width(theirs, Size.SMALL)), points / details.target),
        Text(theirs, WIDTH, 48, align="right"),
    )


def scoreboard(glance: Glance) -> Face:
    """Both sides, for the two stations that are not playing."""
    details, face = glance.details(ScoreDetails), Face()
    for side, y in zip(SIDES, (0, 28), strict=True):
        points = details.scores[side]
        face += (
            *nameplate(details.sides[side], name(glance, side), 0, WIDTH - 30, y=y + 2),
            Text(str(points), WIDTH, y + 1, Size.TITLE, "right"),
            *gauge(0, y + 19, WIDTH, points / details.target),
        )
    return face


def both_scores(glance: Glance, side: Side | None) -> str:
    """A player's own comes first; onlookers get the leader's."""
    scores = glance.details(ScoreDetails).scores
    side = side or max(SIDES, key=scores.__getitem__)
    # Translators: a score, as in "45 to 30".
    return glance.t("{points} to {against}", points=scores[side], against=scores[other(side)])


def rack(glance: Glance, seat: Seat, chosen: int | None) -> Face:
    """The pieces that are there to be taken, with a dot for each."""
    rival = next(side for side in SIDES if sides_in(glance)[side] != seat)
    left, face = glance.details(ScoreDetails).left[rival], Face()
    size = Size.BODY if glance.large else Size.SMALL
    for n, value in enumerate(VALUES):
        if not (count := left.count(value)):
            continue
        x, ink = RACK + n * SLOT, DARK if value == chosen else LIT
        middle = x + SLOT // 2
        face += (
            *((Block(x, 14, SLOT, 25 + size, radius=3),) if value == chosen else ()),
            PieceMark(value, middle - PIECE // 2, 16, ink),
            Text(str(value), middle, 33, size, "centre", ink),
            *(Block(middle - 2 * count + 1 + 4 * i, 35 + size, 3, 2, ink) for i in range(count)),
        )
    return face


def piece(
    details: RefereeDetails, square: Square, words: str, note: str, *, large: bool = False
) -> Face:
    """The piece on a square, with words beside it and a note under it."""
    if large:
        room = WIDTH - RACK
        return line(words, WIDTH, 19, room, Size.TITLE, align="right"), line(
            note, WIDTH, 42, WIDTH, Size.BODY, align="right"
        )
    return (
        PieceMark(details.position.pieces[square].value, BESIDE - 3, 16),
        line(words, BESIDE + 16, 18, WIDTH - BESIDE - 16, Size.BODY),
        line(note, BESIDE - 3, 35, WIDTH - BESIDE + 3, Size.SMALL),
    )


def last_move(
    details: RefereeDetails, language: Language = ENGLISH, *, large: bool = False
) -> Face:
    if large and details.last_move is None:
        return ()
    if (move := details.last_move) is None:
        # Translators: on a display, in two rows of about 14 letters.
        first, _, second = language.t("Move here, or\non a phone").partition("\n")
        room = WIDTH - BESIDE
        return (
            line(first, BESIDE, 21, room, Size.SMALL, Size.TINY),
            line(second, BESIDE, 31, room, Size.SMALL, Size.TINY),
        )
    side = SIDE_NAMES[details.position.pieces[move.target].side]
    if move.captured:
        # Translators: beside a piece on a display. About 15 letters.
        note = language.t("{side} took {value}", side=side, value=move.captured.value)
    else:
        # Translators: beside a piece on a display. About 15 letters.
        note = language.t("{side} moved", side=side)
    return piece(details, move.target, f"{move.origin}-{move.target}", note, large=large)
