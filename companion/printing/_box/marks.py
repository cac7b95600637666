"""What the box's pages share: a plate's artwork, a heading and the ruler."""

from dataclasses import replace

from companion.games.colours import INK, PAINT
from companion.games.messages import COLOUR_NAMES
from companion.language import Language, phrase
from companion.printing._box.cables import KEY_CAPS
from companion.printing._box.plates import SIDE, Part, Plate
from companion.printing.drawing.motifs import FAINT, SAND, WHITE, cut, mark
from companion.printing.drawing.shapes import Path, Shape, Text, at, box, circle, group, tint
from companion.printing.paper.prose import paragraph

RULER = 100
_SOUND_HOLES = ((0, 0), (-2.6, -2.6), (2.6, -2.6), (-2.6, 2.6), (2.6, 2.6))

Block = tuple[Shape, float]  # drawn from (0, 0), with its height


def fitted(text: Text, room: float, language: Language) -> Text:
    """Said, and made smaller if a translation needs it."""
    return replace(text, text=language.say(text.text), room=room)


def name_of(plate: Plate) -> str:
    # Translators: where ROLL and START are, between the stations.
    return COLOUR_NAMES[plate.seat] if plate.seat else phrase("The middle")


def paint_of(plate: Plate) -> str:
    return tint(PAINT[plate.seat], 0.4) if plate.seat else SAND


def headed(title: str, how: str, width: float, language: Language) -> Block:
    words, depth = paragraph(language.say(how), 0, 7.5, width, 3.5)
    heading = fitted(Text(title, 0, 3.2, 6, anchor="start"), width, language)
    return group(heading, words), 7.5 + depth


def ruler() -> Shape:
    """It hangs from the x axis, and is 9 deep."""
    ticks = "".join(f"M{x} 0v{1.5 if x % 10 else 3}" for x in range(0, RULER + 1, 5))
    words = phrase("{length} mm, if printed at 100%", length=RULER)
    return group(
        Path(f"M0 0H{RULER}{ticks}", None, INK, 0.25),
        Text(words, RULER / 2, 6, 3, FAINT, "regular"),
    )


def drill(diameter: float) -> Shape:
    """A hole at the origin, with a cross for the punch."""
    return group(cut(circle(diameter / 2)), Path("M-2 0H2M0 -2V2", None, INK, 0.2))


def unseen(d: str) -> Path:
    """The outline of something that lies behind."""
    return Path(d, None, FAINT, 0.25, (0.1, 0.9))


def plate_art(plate: Plate, language: Language) -> Shape:
    """All but its background and its edge."""
    parts = [at(part.x, part.y, _part(part, plate, language)) for part in plate.parts]
    if plate.seat is None:
        title = fitted(Text(phrase("Tabletop Companion"), SIDE / 2, 15, 6.4), SIDE - 10, language)
        return group(title, *parts)
    window = [cut(box(*plate.window, 1))] if plate.window else []
    # The emblem has no outline, which would be taken for a line to cut.
    return group(at(11, 13, mark(plate.seat, 6, line=0)), *parts, *window)


def _part(part: Part, plate: Plate, language: Language) -> Shape:
    if part.name == "display":
        y = (part.length / 2 - 1.8) * (1 if plate.upside_down else -1)
        pins = "".join(circle(0.4, 2.54 * (n - 1.5), y) for n in range(4))
        outline = box(-part.width / 2, -part.length / 2, part.width, part.length)
        return group(unseen(outline), Path(pins, FAINT))
    if part.name == "buzzer":
        holes = "".join(circle(1, x, y) for x, y in _SOUND_HOLES)
        return group(unseen(circle(part.width / 2)), Path(holes, WHITE, INK, 0.25))
    if part.name == "led":
        return drill(part.width)
    # Beside the display's outline, where no button's rim hides it.
    name = Text(KEY_CAPS[part.name], -7.5 if part.x < SIDE / 2 else 7.5, 0, 4.4)
    return group(
        at(0, -plate.button.flange / 2 - 3.2, fitted(name, 16, language)),
        drill(part.width),
        Text(phrase("{size} mm", size=round(part.width)), 0, 5.5, 3, FAINT, "regular"),
    )
