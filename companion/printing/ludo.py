"""Token Ludo's kit: the classic cross, counters, and a hand of six tokens for each player."""

import math

from companion.games.colours import INK, PAINT, PAPER, SEATS, Seat
from companion.games.ludo import track
from companion.games.ludo.tokens import NAMES, Token
from companion.language import Language, phrase, wording
from companion.printing._token_pictures import picture
from companion.printing.drawing.design import Artwork, Cutouts, Design, Edition, Entry, Rules
from companion.printing.drawing.motifs import (
    GOLD,
    SAND,
    WHITE,
    counter,
    cut,
    frame,
    icon,
    mark,
    seams,
)
from companion.printing.drawing.shapes import (
    Path,
    Point,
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

CELL = 30.5  # leaves 30 between the lines
FRAME = 7
SIDE = track.CELLS * CELL + 2 * FRAME

_UP = "M12 21V3M5 10l7 -7 7 7"
_HINTS: dict[Token, str] = {
    # Translators: this and the other paper tokens have room for two lines of about 20 letters.
    "A": wording("ludo.hint.shield", "No token can\ntouch you")(),
    "B": wording("ludo.hint.double", "You may move\ntwice your roll")(),
    "C": wording("ludo.hint.come_out", "Bring out\nanother counter")(),
    "D": wording("ludo.hint.reverse", "Send a move\nthe other way")(),
    "E": wording("ludo.hint.swap", "Two counters\nwithin 5 spaces")(),
    "F": wording("ludo.hint.fate", "Two Fs: move 13\nMore: to the yard")(),
}
_HINT_LEVELS = (14.2, 17.5)
# Translators: where a counter's journey ends.
_HOME = wording("ludo.caption.home", "HOME")()


def artwork(edition: Edition) -> Artwork:
    cells = {f"track-{n}": cell for n, cell in enumerate(track.TRACK)}
    for seat in SEATS:
        column = enumerate(track.COLUMNS[seat], track.LAST_ON_TRACK + 1)
        cells |= {f"{seat}-{progress}": cell for progress, cell in column}
        cells |= {f"{seat}-yard-{n}": cell for n, cell in enumerate(track.YARDS[seat])}
        cells[f"{seat}-home"] = track.HOMES[seat]
    shape = group(frame(SIDE, SIDE), *(_quarter(seat, edition.language) for seat in SEATS))
    lines = seams(FRAME, CELL, track.CELLS)
    spots = {name: _centre(cell) for name, cell in cells.items()}
    return Artwork(shape, SIDE, SIDE, CELL, spots, lines, lines)


def _centre(cell: track.Cell) -> Point:
    return FRAME + CELL * (cell[0] + 0.5), FRAME + CELL * (cell[1] + 0.5)


def _cell(fill: str) -> Path:
    return Path(square(CELL), fill, INK, 0.5)


def _start(seat: Seat, turn: float = 0) -> Shape:
    return group(
        _cell(PAINT[seat]), mark(seat, 12, WHITE, 0.07), at(0, 1, icon(_UP, 10), turn=turn)
    )


def _turn_off(seat: Seat, turn: float = 0) -> Shape:
    arrow = polygon(((0, -11), (10, 0), (4, 0), (4, 10), (-4, 10), (-4, 0), (-10, 0)))
    return group(_cell(WHITE), at(0, 0, Path(arrow, PAINT[seat], INK, 0.9), turn=turn))


def _chevron(n: int) -> Shape:
    """Points from a track square to the next."""
    (x, y), (to_x, to_y) = track.TRACK[n], track.TRACK[(n + 1) % track.TRACK_LENGTH]
    turn = math.degrees(math.atan2(to_y - y, to_x - x))
    return at(*_centre((x, y)), Path("M-2 -4l4 4 -4 4", None, tint(INK, 0.25), 1.4), turn=turn)


def _column(seat: Seat) -> Shape:
    return group(_cell(tint(PAINT[seat], 0.6)), mark(seat, 7, WHITE, 0.09))


def _quarter(seat: Seat, language: Language) -> Shape:
    """A seat's yard, column and home, and the thirteen track squares from its start."""
    turn, start = 90 * SEATS.index(seat), track.STARTS[seat]
    squares = [track.TRACK[start + n] for n in range(1, 13)]
    following = SEATS[(SEATS.index(seat) + 1) % len(SEATS)]
    wedge = polygon(((0, 0), (1.5, 1.5), (-1.5, 1.5)), CELL)
    return group(
        _yard(seat, turn, language.t("TOKEN LUDO")),
        *(at(*_centre(cell), _cell(PAPER if n % 2 else WHITE)) for n, cell in enumerate(squares)),
        small_print(*(_chevron(start + n) for n in (*range(1, 11), 12))),
        at(*_centre(squares[-2]), _turn_off(following, turn + 90)),
        at(*_centre(track.TRACK[start]), _start(seat, turn)),
        *(at(*_centre(cell), _column(seat)) for cell in track.COLUMNS[seat]),
        at(
            SIDE / 2,
            SIDE / 2,
            Path(wedge, PAINT[seat], INK, 1),
            small_print(Text(_HOME, 0, 41.5, 5, room=60)),
            turn=turn,
        ),
        at(*_centre(track.turned((7, 7.88), seat)), mark(seat, 9.5, WHITE, 0.1)),
    )


def _yard(seat: Seat, turn: float, title: str) -> Shape:
    paint, half = PAINT[seat], 3 * CELL
    corners = [(x * (half - 17), y * (half - 17)) for x in (-1, 1) for y in (-1, 1)]
    nest = group(
        Path(circle(21), tint(paint, 0.3), INK, 1),
        mark(seat, 10, tint(paint, 0.6), 0),
        small_print(mark(seat, 10, tint(paint, 0.6), 0.04)),  # yellow's would vanish in grey
    )
    return group(
        at(
            *_centre(track.turned((2.5, 11.5), seat)),
            Path(square(2 * half), tint(paint, 0.4), INK, 0.5),
            Path(circle(80), paint, INK, 1.2),
            Path(circle(66), WHITE, INK, 1.2),
            *(at(x, y, mark(seat, 8.5, line=0.1)) for x, y in corners),
            small_print(at(0, 0, *_lettering(title), turn=turn)),
        ),
        *(at(*_centre(cell), nest) for cell in track.YARDS[seat]),
    )


def _lettering(text: str) -> list[Shape]:
    """Round the bottom of a yard's ring."""
    middle = (len(text) - 1) / 2
    return [at(0, 0, Text(c, 0, 73, 10), turn=(middle - n) * 7) for n, c in enumerate(text)]


def _badge(letter: Token) -> Shape:
    return group(
        Path(square(31, 5), SAND),
        at(3.5, 3.5, picture(letter, 20)),
        Path(circle(7, -9, -9), INK),
        Text(letter, -9, -9, 10, GOLD),
    )


def rules(edition: Edition) -> Rules:
    powers: dict[Token, str] = {
        "A": phrase("No token can be used against your counters. [They can still be captured.]"),
        "B": phrase("You may move double your roll. [Choose after rolling.]"),
        "C": phrase("Bring another counter out of your yard, [as your turn starts.]"),
        "D": phrase(
            "After another’s turn, send them the other way: [take the move back, then go as far "
            "backwards, at most to their start.] If they picked D too, they may cancel it."
        ),
        "E": phrase(
            "Swap two counters within 5 spaces, [after any turn. They must differ in colour, "
            "each alone on a track square.]"
        ),
        "F": phrase(
            "Count who picked it. *One:* nothing. *Two:* each moves a counter 13. *Three:* the "
            "other player loses a counter to the yard. *Four:* everyone does. "
            "[Owners choose which.]"
        ),
    }
    return Rules(
        facts=(phrase("2 to 4 players"), phrase("One die"), phrase("Secret powers")),
        aim=phrase(
            "Bring all four counters home first, with a secret token to help you each round."
        ),
        steps=(
            (
                wording("ludo.step.set_up", "Set up")(),
                # Translators: on a rule sheet, *stars* make words bold and [brackets] italic.
                phrase(
                    "Take four counters and the tokens A to F. [One counter begins on your start, "
                    "and three in your yard. Red opens, and in each new game the next player does.]"
                ),
            ),
            (
                phrase("Pick a token in secret"),
                phrase(
                    "Then all reveal at once. You cannot pick it again until you have used the "
                    "other five. [It works once, in this round. Settle F straight away.]"
                ),
            ),
            (
                phrase("Roll and move, in turn"),
                phrase(
                    "You need no six to come out. [With nothing on the track, a counter comes out "
                    "free. A six gives no extra roll, and you must move if you can. Go clockwise, "
                    "then follow your big arrow home, which takes the exact number.]"
                ),
            ),
            (
                phrase("Capture and block"),
                phrase(
                    "[Land on an opponent to send it to its yard: no track square is safe. Two of "
                    "one colour are a block, which others cannot pass or land on.]"
                ),
            ),
            (
                phrase("Spring your token"),
                phrase(
                    "After each turn, others may use tokens: [first D, then E.] Whoever went last "
                    "goes first in the next round."
                ),
            ),
        ),
        legend_title=phrase("The tokens"),
        legend=[Entry(_badge(each), NAMES[each], text) for each, text in powers.items()],
        key=_key(),
        with_the_box=phrase(
            "Pick on your phone or station, and leave the paper tokens aside. The box keeps the "
            "hands, reveals the picks together, says what they mean and rolls the die."
        ),
    )


def _key() -> list[Entry]:
    return [
        Entry(
            _start("red"),
            wording("ludo.legend.start", "Start")(),
            # Translators: about 15 letters fit.
            phrase("Come out here."),
        ),
        Entry(
            _turn_off("red"),
            # Translators: the square where a counter turns off the track.
            wording("ludo.legend.turn", "Turn")(),
            # Translators: about 15 letters fit.
            phrase("Leave the track."),
        ),
        Entry(
            _column("red"),
            wording("ludo.legend.column", "Column")(),
            # Translators: said of the home column. About 15 letters fit.
            phrase("Yours alone."),
        ),
    ]


def cutouts(edition: Edition) -> list[Cutouts]:
    counters = [counter(seat, 10.5) for seat in SEATS for _ in range(4)]
    tokens = [_token(seat, letter, edition.language) for seat in SEATS for letter in NAMES]
    how = phrase(
        "Print or stick them on card, so that nobody can see through one that lies face down."
    )
    return [
        Cutouts(phrase("Counters"), phrase("Four for each player."), 21, 21, counters),
        Cutouts(phrase("Tokens"), how, 29, 42, tokens),
    ]


def _token(seat: Seat, letter: Token, language: Language) -> Shape:
    lines = language.say(_HINTS[letter]).splitlines()
    # A third line is run on to the second, so that none is lost.
    hint = zip((lines[0], " ".join(lines[1:])), _HINT_LEVELS, strict=True)
    return group(
        cut(box(-14.5, -21, 29, 42, 2.5)),
        Path(box(-13, -19.5, 26, 11, 1.5), PAINT[seat]),
        Text(letter, -7.5, -14, 9.5),
        at(7.5, -14, mark(seat, 3.4, WHITE)),
        at(0, -0.7, picture(letter, 13.5)),
        Text(NAMES[letter], 0, 9.5, 4.4, room=26),
        *(Text(line, 0, y, 3, face="regular", room=27) for line, y in hint),
    )


DESIGN = Design(phrase("Token Ludo"), PAINT["blue"], artwork, rules, cutouts)
