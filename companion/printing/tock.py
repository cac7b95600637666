"""Tock's kit: a board with a clock at its centre, and hourglasses that stand up."""

from companion.games.colours import INK, PAINT, PAPER, SEATS, Seat
from companion.games.grid import Square, coordinates
from companion.games.messages import COLOUR_NAMES
from companion.games.tock._square_names import SQUARE_NAMES
from companion.games.tock.board import CORNERS, Board, Effect, board_from
from companion.language import Language, phrase, wording
from companion.printing.drawing.design import Artwork, Cutouts, Design, Edition, Entry, Rules
from companion.printing.drawing.motifs import (
    GLUE,
    GOLD,
    SAND,
    SQUARE,
    WHITE,
    cut,
    fold,
    grid_board,
    icon,
    mark,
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
    small_print,
    square,
    tint,
)

# Squares that help are light and those that hinder are dark, which survives printing in grey.
_LOOKS = {
    "reset": ("#9fe3d0", INK, "M4 4v5h5M4.5 9a8 8 0 1 1 -0.3 5"),
    "stop": ("#bfdcfb", INK, "M8.5 5v14M15.5 5v14"),
    "diagonal": ("#dcc8f7", INK, "M12 20L5 6M12 20l7 -14M3 11l2 -5 5 2M21 11l-2 -5 -5 2"),
    "leap": ("#ffc48a", INK, "M1 16C5 6 17 5 22 15M23.5 9.5L22 15l-5.5 -1"),
    "miss": ("#575180", WHITE, "M5 6v12l9 -6zM19 6v12"),
    "back": ("#a8406b", WHITE, "M23 16C19 6 7 5 2 15M0.5 9.5L2 15l5.5 -1"),
}
_HOUSE = "M3 12l9 -8 9 8M6 10v10h12V10"
_CAPTIONS = {
    # Translators: this and the other captions on Tock's squares have room for about 12 letters.
    "start": wording("tock.caption.start", "START")(),
    "reset": wording("tock.caption.reset", "RESET")(),
    "stop": wording("tock.caption.stop", "PAUSE")(),
    "diagonal": wording("tock.caption.diagonal", "DIAGONAL")(),
    "leap": wording("tock.caption.leap", "LEAP")(),
    "miss": wording("tock.caption.miss", "MISS")(),
    "back": wording("tock.caption.back", "GO BACK")(),
    # Translators: where the race ends. About 8 letters fit.
    "home": wording("tock.caption.home", "HOME")(),
}


def artwork(edition: Edition) -> Artwork:
    board = board_from(edition.board)
    title, motto = phrase("TOCK"), phrase("Beat your alarm")
    return grid_board(title, motto, lambda name: _square(board, name), _clock())


def _square(board: Board, name: Square) -> Shape:
    effect = board[name]
    if effect.kind == "start":
        return _corner(next(seat for seat in SEATS if CORNERS[seat] == name))
    if effect.kind == "home":
        return tile(GOLD)
    if effect.kind == "plain":
        return tile(PAPER if sum(coordinates(name)) % 2 else SAND)
    return _special(effect)


def _caption(kind: str, ink: str = INK) -> Shape:
    return small_print(Text(_CAPTIONS[kind], 0, 11.6, 3.7, ink, room=27))


def _corner(seat: Seat) -> Shape:
    return group(tile(PAINT[seat]), at(0, -1.5, mark(seat, 9, WHITE)), _caption("start"))


def _special(effect: Effect) -> Shape:
    fill, ink, d = _LOOKS[effect.kind]
    if not effect.distance:
        return group(tile(fill), at(0, -1.8, icon(d, 21, ink)), _caption(effect.kind, ink))
    sign = "+" if effect.kind == "leap" else "–"
    return group(
        tile(fill),
        at(0, -9, icon(d, 17, ink)),
        Text(f"{sign}{effect.distance}", 0, 2.4, 14.5, ink),
        _caption(effect.kind, ink),
    )


def _clock() -> Shape:
    """It covers the four centre squares, whose edges show through."""
    ticks = (
        at(0, 0, Path("M0 -25.5v3.5", None, INK, 1.5), turn=turn) for turn in range(0, 360, 30)
    )
    minutes = (at(0, 0, Path("M0 -25.5v1", None, INK, 0.4), turn=turn) for turn in range(0, 360, 6))
    house = group(
        at(0, -1, icon(_HOUSE, 12.5)), small_print(Text(_CAPTIONS["home"], 0, 6.3, 3, room=16))
    )
    return group(
        Path(circle(29), WHITE, INK, 2),
        Path("M0 -28V28M-28 0H28", None, SAND, 0.8),
        *ticks,
        small_print(*minutes),
        *(at(x, y, house) for x in (-10.5, 10.5) for y in (-11.5, 9.5)),
        Path("M0 -18V0H13", None, PAINT["red"], 2),
        Path(circle(2.2), INK),
    )


def rules(edition: Edition) -> Rules:
    home = group(Path(square(SQUARE - 1, 2.5), GOLD), at(0, 0, _clock(), scale=0.48))
    return Rules(
        facts=(
            phrase("1 to 4 players"),
            phrase("About 5 minutes"),
            phrase("One die, and a watch each"),
        ),
        aim=phrase("Get your hourglass to the centre of the board before your alarm rings."),
        steps=(
            (
                phrase("Take a corner"),
                # Translators: on a rule sheet, *stars* make words bold and [brackets] italic.
                phrase(
                    "Choose an hourglass, and a watch set to count down from *3 minutes*. "
                    "[Start on the corner with your shape. Play goes clockwise. Red begins, and "
                    "in each new game the next player does.]"
                ),
            ),
            (
                phrase("Start the watches"),
                phrase("They all start together with the first move, [which is the first roll.]"),
            ),
            (
                phrase("Roll and move"),
                phrase(
                    "Go as far as the die shows: *forwards, left or right*, never backwards. "
                    "[Move in one straight line, then leave your piece’s arrow pointing the way "
                    "you went: that is forwards. If a move fits on the board you must make one; "
                    "if none does, your turn is lost. Pieces may share a square.]"
                ),
            ),
            (
                phrase("Obey the square"),
                phrase(
                    "The square that you land on acts at once. [So does the one where a leap or a "
                    "go-back ends, unless it is another of those two.]"
                ),
            ),
            (
                phrase("Beat the alarm"),
                phrase(
                    "Reach the centre in time. [You must end a move there, not pass over. If your "
                    "alarm rings you are out, even in mid-turn. The first home wins and the rest "
                    "race on for places. Anyone may roll for a player who dawdles.]"
                ),
            ),
        ),
        legend_title=phrase("The squares"),
        legend=(
            *_legend(),
            Entry(
                home,
                SQUARE_NAMES["home"],
                phrase("[Any of the four centre squares.]"),
            ),
        ),
        # Translators: the words in capitals are the labels of the box's buttons.
        with_the_box=phrase(
            "The box is the die and all four watches. Press START, then ROLL. Press your own "
            "RESET or PAUSE when you land on Reset or Pause, and hold PAUSE when you are home."
        ),
    )


def _legend() -> list[Entry]:
    return [
        Entry(
            _special(Effect("reset")),
            SQUARE_NAMES["reset"],
            phrase("Your watch goes back to its full time."),
        ),
        Entry(
            _special(Effect("stop")),
            SQUARE_NAMES["stop"],
            phrase("Pause your watch for a turn: [until your next roll, or 30 seconds at most.]"),
        ),
        Entry(
            _special(Effect("miss")),
            SQUARE_NAMES["miss"],
            phrase("Miss your next turn. [Your watch runs on.]"),
        ),
        Entry(
            _special(Effect("leap", 2)),
            SQUARE_NAMES["leap"],
            phrase("Go on that many squares, [stopping at the edge.]"),
        ),
        Entry(
            _special(Effect("back", 2)),
            SQUARE_NAMES["back"],
            phrase("Go back that many squares, [stopping at the edge. Do not turn round.]"),
        ),
        Entry(
            _special(Effect("diagonal")),
            SQUARE_NAMES["diagonal"],
            phrase(
                "Your next move is diagonal, [forward-left or forward-right, without turning. "
                "If neither fits, the turn is lost instead.]"
            ),
        ),
    ]


def cutouts(edition: Edition) -> list[Cutouts]:
    how = phrase(
        "Fold each into a tent, and glue one end to the other. The arrows point forwards. "
        "Four are spares."
    )
    stands = [_stand(seat, edition.language) for seat in SEATS for _ in range(2)]
    cards = [_card(seat) for seat in SEATS]
    return [
        Cutouts(phrase("Hourglasses"), how, 21, 108, stands),
        Cutouts(phrase("Reminder cards"), phrase("One for each player."), 92, 50, cards),
    ]


def _hourglass(seat: Seat) -> Shape:
    glass = (
        "M-6.5 -10C-6.5 -3 -1.4 -2.5 -1.4 0S-6.5 3 -6.5 10H6.5C6.5 3 1.4 2.5 1.4 0S6.5 -3 6.5 -10Z"
    )
    sand = "M-4.2 -5.6H4.2C3 -3.4 0.6 -2.6 0 -0.6C-0.6 -2.6 -3 -3.4 -4.2 -5.6Z"
    heap = "M-5.6 9.6C-4.6 6.6 -1.8 6.2 0 4.4C1.8 6.2 4.6 6.6 5.6 9.6Z"
    return group(
        Path(glass, WHITE, INK, 0.9),
        Path(sand + heap, "#e09a1b"),
        Path("M0 0V4", None, "#e09a1b", 0.5, (0.1, 0.9)),
        *(Path(box(-8, y, 16, 3, 1.5), PAINT[seat], INK, 0.9) for y in (-12.5, 9.5)),
    )


def _stand(seat: Seat, language: Language) -> Shape:
    """Two faces that meet at the top, and two flaps that overlap as a base."""

    def face(arrow: str) -> Shape:
        return group(
            Path(box(-10.5, 28, 21, 10), PAINT[seat]),
            at(0, 14.5, _hourglass(seat), scale=0.92),
            at(-4.6 if arrow == ">" else 4.6, 33, mark(seat, 3.4, WHITE)),
            at(
                4.6 if arrow == ">" else -4.6,
                33,
                icon("M3 12H21M14 5l7 7 -7 7", 7.5),
                turn=0 if arrow == ">" else 180,
            ),
        )

    outline = box(-10.5, -54, 21, 108)
    return group(
        Path(outline, tint(PAINT[seat], 0.3)),
        face(">"),
        at(0, 0, face("<"), turn=180),
        Text(language.say(COLOUR_NAMES[seat]).upper(), 0, 46, 4, room=19),
        Path(box(-10.5, -54, 21, 16), WHITE),
        Text(GLUE, 0, -46, 3.5, face="regular", room=19),
        fold("M-10.5 0h21M-10.5 38h21M-10.5 -38h21"),
        Path(outline, None, INK, 0.35),
    )


def _card(seat: Seat) -> Shape:
    hints = (
        # Translators: this and the other hints on a reminder card have room for about 18 letters.
        wording("tock.hint.reset", "Full watch")(),
        wording("tock.hint.stop", "Pause a turn")(),
        wording("tock.hint.miss", "Lose a turn")(),
        wording("tock.hint.leap", "Go on")(),
        wording("tock.hint.back", "Go back")(),
        wording("tock.hint.diagonal", "Next move only")(),
    )
    # Translators: about 38 letters fit.
    heading = phrase("Forwards, left or right. Never back!")
    parts: list[Shape] = [
        cut(box(-46, -25, 92, 50, 3), tint(PAINT[seat], 0.16)),
        at(-38.5, -18, mark(seat, 3.6)),
        Text(heading, -32.5, -18, 4.2, anchor="start", room=76.5),
    ]
    for n, (entry, hint) in enumerate(zip(_legend(), hints, strict=True)):
        x, y = 29 * (n % 3 - 1), 17.5 * (n // 3) - 6
        parts += [
            at(x, y, entry.picture, scale=0.38),
            Text(hint, x, y + 8.3, 3.2, face="bold", room=28),
        ]
    return group(*parts)


DESIGN = Design(phrase("Tock"), PAINT["red"], artwork, rules, cutouts)
