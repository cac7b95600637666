"""Score's kit. A square's arrows say what its colour does, and show round a piece that is on it."""

from companion.games.colours import INK, PAINT, PAPER, ring
from companion.games.messages import COLOUR_NAMES
from companion.games.score.board import Tile, TileColour, board_from
from companion.games.score.moves import BACK_RANK, WAYS, Side
from companion.games.score.tally import SIDES, TARGET
from companion.language import listed, phrase, plural_wording, wording
from companion.printing.drawing.design import Artwork, Cutouts, Design, Edition, Entry, Rules
from companion.printing.drawing.motifs import GOLD, SAND, WHITE, cut, grid_board, tile
from companion.printing.drawing.shapes import (
    Path,
    Shape,
    Text,
    at,
    box,
    circle,
    group,
    polygon,
    polyline,
    small_print,
)

# Three tones as well as three hues, for printing in grey. Each with the colour of its arrows.
_LOOKS: dict[TileColour, tuple[str, str]] = {
    "red": ("#e04a3f", "#ffe3dd"),
    "blue": ("#6fb0f5", "#173f73"),
    "green": ("#a9e4b6", "#23784a"),
}
# Each with the height of its number. None is wide enough to hide a square's arrows.
_OUTLINES = {
    5: (circle(10), 0.0),
    10: (polygon(ring(3, 14, drop=2)), 2.8),
    15: (polygon(ring(10, 13, 7.4)), 0.3),
    20: (polygon(ring(5, 12)), 0.3),
}
_POINTS = plural_wording("score.legend.points", "{count} point", "{count} points")
_EACH_SIDE_HAS = {
    5: plural_wording(
        "score.legend.circles", "Each side has {count} circle.", "Each side has {count} circles."
    ),
    10: plural_wording(
        "score.legend.triangles",
        "Each side has {count} triangle.",
        "Each side has {count} triangles.",
    ),
    15: plural_wording(
        "score.legend.stars", "Each side has {count} star.", "Each side has {count} stars."
    ),
    20: plural_wording(
        "score.legend.pentagons",
        "Each side has {count} pentagon.",
        "Each side has {count} pentagons.",
    ),
}
_OWNERS: dict[Side, str] = {
    "white": wording("score.card.white", "White")(),
    "black": wording("score.card.black", "Black")(),
}


def _target(edition: Edition) -> int:
    return dict(edition.rules).get("target", TARGET)


def artwork(edition: Edition) -> Artwork:
    board = board_from(edition.board)
    title = wording("score.caption.title", "SCORE")()
    motto = phrase("First to {target} points", target=_target(edition))
    return grid_board(title, motto, lambda name: _square(board[name]))


def _square(square: Tile) -> Shape:
    fill, ink = _LOOKS[square.colour]
    # Like a playing card's corner, it can be read with a piece on the square.
    index = at(-6.2, -12.1, Path(circle(2.8), INK), Text(str(square.number), 0, 0, 4.6, GOLD))
    return group(
        tile(fill),
        Path("".join(_arrow(*step) for step in WAYS[square.colour]), ink, ink, 1.1),
        Path(circle(7.8), INK),
        Text(str(square.number), 0, 0, 13.5, GOLD),
        small_print(index),
    )


def _arrow(x: int, y: int) -> str:
    tip, head = (13.0, 1.45) if x and y else (14.0, 2.1)
    neck = tip - 1.2 * head
    barbs = ((x * neck - y * s, y * neck + x * s) for s in (head, -head))
    return polyline(((0, 0), (x * neck, y * neck))) + polygon(((x * tip, y * tip), *barbs))


def _piece(side: Side, value: int) -> Shape:
    d, level = _OUTLINES[value]
    fill, ink = (WHITE, INK) if side == "white" else (INK, WHITE)
    return group(
        Path(d, fill, INK, 0.8),
        at(0, 0.4 if value == 10 else 0, Path(d, None, ink, 0.4), scale=0.84),
        Text(str(value), 0, level, 11 if value == 5 else 9 if value == 20 else 7.6, ink),
    )


def rules(edition: Edition) -> Rules:
    return Rules(
        facts=(phrase("2 players"), phrase("No dice, no luck"), phrase("Ten pieces each")),
        aim=phrase(
            "Capture pieces worth {target} points. The square, not the piece, decides the move.",
            target=_target(edition),
        ),
        steps=(
            (
                wording("score.step.line_up", "Line up")(),
                # Translators: on a rule sheet, *stars* make words bold and [brackets] italic.
                phrase(
                    "[Fill your back rank, from your own left:] *{values}*. "
                    "[White takes rank 1 and moves first. Swap sides for the next game.]",
                    values=listed(map(str, BACK_RANK), ","),
                ),
            ),
            (
                phrase("Read the square, then move"),
                phrase(
                    "Move one piece. The square that it *stands on* says which way it may go, and "
                    "the gold number says how far: up to that many squares. [Keep to one straight "
                    "line. Never jump over a piece, or land on one of your own.]"
                ),
            ),
            (
                wording("score.step.capture", "Capture")(),
                phrase("Land on an opposing piece to take it, and score the value printed on it."),
            ),
            (
                wording("score.step.win", "Win")(),
                phrase(
                    "The first to *{target} points* wins. [You may agree on any target from 20 to "
                    "100. A player who cannot move is skipped. If neither can, or 100 moves go by "
                    "without a capture, counting both sides, the higher score wins. Level scores "
                    "draw.]",
                    target=_target(edition),
                ),
            ),
        ),
        legend_title=phrase("Squares and pieces"),
        legend=(
            _way(Tile("red", 3), phrase("Move diagonally.")),
            _way(Tile("blue", 2), phrase("Move along a rank or a file.")),
            _way(Tile("green", 4), phrase("Move in any of the eight directions.")),
            *(
                Entry(
                    at(0, 0, _piece("white", value), scale=1.15),
                    _POINTS(count=value),
                    each_side_has(count=BACK_RANK.count(value)),
                )
                for value, each_side_has in _EACH_SIDE_HAS.items()
            ),
        ),
        # Translators: the words in capitals are the labels of the box's buttons.
        with_the_box=phrase(
            "The box keeps the score and calls the win. Sit at any two stations, and it says who "
            "is White. After a capture, press RESET until the piece is lit, then PAUSE."
        ),
    )


def _way(square: Tile, text: str) -> Entry:
    return Entry(_square(square), COLOUR_NAMES[square.colour], text)


def cutouts(edition: Edition) -> list[Cutouts]:
    how = phrase("Stick the page to card before you cut, and the pieces are easier to pick up.")
    pieces = [_piece(side, value) for side in SIDES for value in sorted(BACK_RANK)]
    tracks = [_track(side, _target(edition)) for side in SIDES]
    return [
        Cutouts(phrase("Pieces"), how, 34, 27, pieces),
        Cutouts(phrase("Tally cards"), phrase("Keep your score with a coin."), 186, 46, tracks),
    ]


def _track(side: Side, target: int) -> Shape:
    parts: list[Shape] = [
        cut(box(-93, -23, 186, 46, 3), PAPER),
        at(-82, -10, _piece(side, 20), scale=0.6),
        Text(_OWNERS[side], -82, 1.5, 4.5, room=19),
    ]
    steps = range(5, target + 5, 5)
    columns = 8 if len(steps) <= 16 else 10
    scale = 8 / columns
    for n, points in enumerate(steps):
        x, y = 20 * scale * (n % columns) - 60, 21 * (n // columns) - 10.5
        fill = GOLD if points >= target else WHITE if n % 2 else SAND
        spot = Path(circle(9 * scale, x, y), fill, INK, 0.5)
        parts += [spot, Text(str(points), x, y, 7.5 * scale)]
    return group(*parts)


DESIGN = Design(phrase("Score"), PAINT["green"], artwork, rules, cutouts, shown_rules=("target",))
