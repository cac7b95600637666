"""Counter Racing's kit: six lanes of any length, their counters, and a colour die to fold."""

from companion.games.colours import COLOURS, INK, PAINT, PAPER, Colour
from companion.games.racing.options import RacingOptions
from companion.language import phrase, wording
from companion.printing.drawing.design import Artwork, Cutouts, Design, Edition, Entry, Rules
from companion.printing.drawing.motifs import (
    FRAME,
    GLUE,
    GOLD,
    SQUARE,
    WHITE,
    counter,
    cut,
    fold,
    frame,
    mark,
    seams,
    tile,
)
from companion.printing.drawing.shapes import (
    Path,
    Shape,
    Text,
    at,
    box,
    circle,
    group,
    polygon,
    small_print,
    square,
    tint,
)

USUAL_LENGTH = RacingOptions().lane_length
LENGTHS = range(6, 41)
EDGE = 3.5  # the frame at each end, which lets the usual lanes fit one sheet of A3

# Each is whole, as a colour's word may have to agree with its shape's.
_RUNNERS: dict[Colour, str] = {
    "red": phrase("Red circle"),
    "blue": phrase("Blue square"),
    "green": phrase("Green triangle"),
    "yellow": phrase("Yellow star"),
    "orange": phrase("Orange diamond"),
    "purple": phrase("Purple cross"),
}


def artwork(edition: Edition) -> Artwork:
    length = edition.length or USUAL_LENGTH
    width, height = length * SQUARE + 2 * EDGE, len(COLOURS) * SQUARE + 2 * FRAME
    across = {n: EDGE + SQUARE * (n - 0.5) for n in range(1, length + 1)}
    spots = {}
    parts = [frame(width, height)]
    for lane, colour in enumerate(COLOURS):
        for n, x in across.items():
            spots[f"{colour}-{n}"] = x, FRAME + SQUARE * (lane + 0.5)
            parts.append(at(*spots[f"{colour}-{n}"], _square(colour, n, length)))
    for n, x in across.items():
        parts.append(Text(str(n), x, height - FRAME / 2 - 0.3, 8.5, PAPER))
        parts.append(small_print(at(x, FRAME / 2 + 0.3, *_heading(n, length))))
    down = seams(FRAME, SQUARE, len(COLOURS))
    return Artwork(group(*parts), width, height, SQUARE, spots, seams(EDGE, SQUARE, length), down)


def _heading(n: int, length: int) -> list[Shape]:
    words = {
        # Translators: above the first square of the lanes. About 8 letters fit.
        1: wording("racing.heading.start", "START")(),
        # Translators: the first half of the game's title. About 8 letters fit.
        3: wording("racing.heading.title_1", "COUNTER")(),
        # Translators: the second half of the game's title. About 8 letters fit.
        4: wording("racing.heading.title_2", "RACING")(),
        # Translators: above the last square of the lanes. About 8 letters fit.
        length: wording("racing.heading.finish", "FINISH")(),
    }
    return (
        [Text(words[n], 0, 0, 6.2, PAPER if n in (1, length) else GOLD, room=SQUARE - 1)]
        if n in words
        else []
    )


def _square(colour: Colour, n: int, length: int) -> Shape:
    paint = PAINT[colour]
    if n == 1:
        return group(tile(paint), mark(colour, 9.5, WHITE))
    if n == length:
        checks = (
            box(6 * x - 15, 6 * y - 15, 6, 6) for x in range(5) for y in range(5) if (x + y) % 2
        )
        flag = Path("".join(checks), INK)
        return group(tile(WHITE), flag, Path(circle(10), WHITE, INK, 0.8), mark(colour, 6.2))
    return group(
        tile(tint(paint, 0.28 if n % 2 else 0.42)),
        mark(colour, 5.5, tint(paint, 0.85), 0),
        small_print(mark(colour, 5.5, line=0.07)),
        small_print(Path("M9.5 -3l3 3 -3 3", None, WHITE, 1.2), Text(str(n), -11, -11, 4)),
    )


def rules(edition: Edition) -> Rules:
    length = edition.length or USUAL_LENGTH
    return Rules(
        facts=(phrase("Up to 32 players"), phrase("Two dice"), phrase("Play chips only")),
        aim=phrase("Six counters race, and nobody steers. Back the winner and collect the chips."),
        steps=(
            (
                wording("racing.step.line_up", "Line up")(),
                # Translators: on a rule sheet, *stars* make words bold and [brackets] italic.
                phrase(
                    "Put each counter *on square 1* of its lane. [Everyone begins with 100 chips.]"
                ),
            ),
            (
                phrase("Place your bets"),
                phrase(
                    "Bet on the winner before the race. [Back as many colours as you like with "
                    "the chips that you hold. You may change your mind until the first roll.]"
                ),
            ),
            (
                wording("racing.step.race", "Race")(),
                phrase(
                    "Throw the *colour die* and a *number die* together. That colour moves that "
                    "far. The first counter to reach or pass *square {last}* wins. [An ordinary "
                    "die can stand in for the colour die.]",
                    last=length,
                ),
            ),
            (
                phrase("Pay out"),
                phrase(
                    "[The bank pays a winning bet 5 to 1, and gives its stake back. Other stakes "
                    "are lost. Anyone left with nothing is lent 10 chips for the next race.]"
                ),
            ),
            (
                phrase("Win the meeting"),
                phrase(
                    "[After five races, whoever has the most chips, less their loans, wins. "
                    "A tie is shared.]"
                ),
            ),
        ),
        legend_title=phrase("The runners"),
        legend=[
            Entry(
                counter(colour, 15),
                _RUNNERS[colour],
                phrase("[A {number} on an ordinary die.]", number=face),
            )
            for face, colour in enumerate(COLOURS, 1)
        ],
        key=(
            Entry(
                _square("red", 1, length),
                wording("racing.legend.start", "Start")(),
                phrase("Square 1."),
            ),
            Entry(
                _square("red", length, length),
                wording("racing.legend.finish", "Finish")(),
                # Translators: about 25 letters fit.
                phrase("Reach it or pass it."),
            ),
        ),
        # Translators: ROLL is the label of one of the box's buttons.
        with_the_box=phrase(
            "The box rolls both dice and is the bank. Bet on your phone, hold ROLL to begin, "
            "and watch each colour’s exact chance of winning change with every roll."
        ),
    )


def cutouts(edition: Edition) -> list[Cutouts]:
    counters = [counter(colour, 13.5) for _ in range(2) for colour in COLOURS]
    chips = [_chip(value) for value in (5, 10, 50) for _ in range(8)]
    pairs = phrase("Glue each pair back to back, with card between.")
    die = phrase("Fold on the dashes, and glue the tabs inside.")
    bank = phrase("For play without the box. Print more copies for a bigger bank.")
    return [
        Cutouts(phrase("Counters"), pairs, 27, 27, counters),
        Cutouts(phrase("Colour die"), die, 94, 66, [_die()]),
        Cutouts(phrase("Chips"), bank, 21, 21, chips),
    ]


def _chip(value: int) -> Shape:
    fill, ink = {5: (WHITE, INK), 10: (GOLD, INK), 50: (INK, WHITE)}[value]
    notches = (at(0, 0, Path(box(-1.4, -10, 2.8, 2.4), ink), turn=t) for t in range(0, 360, 45))
    ring = Path(circle(6.6), None, ink, 0.4)
    return group(cut(circle(10.5), fill), *notches, ring, Text(str(value), 0, 0, 7, ink))


def _die() -> Shape:
    """A cross of faces, with a tab on one side of each of the seven edges that must be glued."""
    side = 22
    places = ((-1.5, 0), (-0.5, 0), (0.5, 0), (1.5, 0), (-0.5, -1), (-0.5, 1))
    tab = group(
        cut(polygon(((-11, -11), (-6, -17), (6, -17), (11, -11)))),
        Text(GLUE, 0, -14, 3, face="regular", room=14),
    )
    tabs = [(face, turn) for face in (0, 2, 3) for turn in (0, 180)] + [(3, 90)]
    return at(
        -3,
        0,
        *(at(side * places[n][0], side * places[n][1], tab, turn=turn) for n, turn in tabs),
        *(
            at(side * x, side * y, Path(square(side), PAINT[colour]), mark(colour, 7, WHITE))
            for (x, y), colour in zip(places, COLOURS, strict=True)
        ),
        Path("M-22 -11V-33H0V-11M-22 11V33H0V11M-44 -11V11", None, INK, 0.35),
        fold("M-44 -11H44V11H-44M-22 -11V11M0 -11V11M22 -11V11"),
    )


DESIGN = Design(
    phrase("Counter Racing"), PAINT["orange"], artwork, rules, cutouts, LENGTHS, "lane_length"
)
