"""The sizes of the bought parts, in millimetres, for the faceplates and the printed cases.

They come from published drawings, not from parts in hand, and makers differ.
"""

from typing import NamedTuple


class Size(NamedTuple):
    width: float
    depth: float
    height: float = 0.0


class Display(NamedTuple):
    """Seen from the front, with the pins at the top. Its holes vary, so hold it by its edges."""

    board: Size  # the largest that is sold
    glass: Size  # in the middle of the board
    picture: Size
    picture_rise: float  # above the middle of the glass, as the driver chip lies below it


class Button(NamedTuple):
    hole: float
    flange: float
    depth: float  # behind the panel's front, terminals included


class Port(NamedTuple):
    middle: float  # along the Pi's long edge, from the end that has the card
    width: float
    height: float


class Pi(NamedTuple):
    """Seen from above, with the card on the left, the header at the back and power in front."""

    title: str
    board: Size
    holes: Size  # between centres, the first being PI_HOLE_INSET from the front left corner
    power: Port
    other_ports: tuple[Port, ...]
    tallest: float  # above the board, header aside
    overhang: float  # of the USB and network sockets, beyond the right-hand end


DISPLAYS = {
    "0.96": Display(Size(27.5, 28, 1.2), Size(26.7, 19.3, 1.4), Size(21.7, 10.9), 2),
    "1.3": Display(Size(35.4, 33.5, 1.2), Size(34.5, 23, 1.4), Size(29.4, 14.7), 2),
}
USUAL_DISPLAY = "0.96"

BUTTONS = {"24": Button(24.3, 28, 33), "30": Button(30.4, 34, 38)}
USUAL_BUTTON = "24"
SNAP_IN_PANEL = 3.0  # the thickest panel that a snap-in button grips

BUZZER = Size(12.2, 12.2, 9.5)  # as wide as a piezo and as tall as a magnetic one
BUZZER_BOARD = Size(76.2, 35.6, 12)  # stripboard with the four transistors, parts included

MULTIPLEXER = Size(30.5, 17.8, 1.6)
MULTIPLEXER_HOLES_APART = 25.4

CABLE = 5.5  # network cable, across
POWER_PLUG = Size(12.5, 22, 8)  # its moulded body
JUMPER = 23.0  # a header, the jumper plug on it and the bend in its wire, above their board

PI_HOLE_INSET = 3.5
PI_HEADER = Size(50.8, 5.1, 8.5)  # midway between the two holes at the back
PI_CARD = Size(15, 12, 1.5)

_FULL_SIZE, _FULL_SIZE_HOLES = Size(85, 56, 1.6), Size(58, 49)
_USB_C = Port(11.2, 9, 3.3)
PIS = {
    "zero": Pi(
        "Zero 2 W", Size(65, 30, 1.6), Size(58, 23), Port(54, 8, 3),
        (Port(12.4, 11.5, 3.5), Port(41.4, 8, 3)), tallest=3.5, overhang=0,
    ),
    "3": Pi(
        "3", _FULL_SIZE, _FULL_SIZE_HOLES, Port(10.6, 8, 3),
        (Port(32, 15, 6.5), Port(53.5, 7, 6)), tallest=16, overhang=2.5,
    ),
    "4": Pi(
        "4", _FULL_SIZE, _FULL_SIZE_HOLES, _USB_C,
        (Port(26, 7.2, 3.5), Port(39.5, 7.2, 3.5), Port(54, 7, 6)), tallest=16, overhang=3,
    ),
    "5": Pi(
        "5", _FULL_SIZE, _FULL_SIZE_HOLES, _USB_C,
        (Port(25.8, 7.2, 3.5), Port(39.2, 7.2, 3.5)), tallest=16, overhang=3,
    ),
}  # fmt: skip
