"""The lobby's displays, apart from the invitation, which a game may show too."""

from functools import lru_cache

from companion.console.drawing.layouts import BESIDE, centred, line, paragraph
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import DARK, Block, Face, Qr, Text
from companion.language import ENGLISH, Language
from companion.table.views import Wifi
from hardware.oled import WIDTH

ROOM = WIDTH - BESIDE
WIFI_CARD = 66  # its code is one version larger than the invitation's
BESIDE_WIFI = WIFI_CARD + 3


def goodbye(language: Language) -> Face:
    # Translators: on a display, in two rows of about 24 letters.
    first, _, second = language.t("Unplug me once the\ngreen light has stopped").partition("\n")
    return (
        # Translators: a display's headline. About 12 letters, or it is set smaller.
        centred(language.t("Goodnight!"), 12, Size.TITLE, Size.BODY),
        centred(first, 40, Size.SMALL, Size.TINY),
        centred(second, 50, Size.SMALL, Size.TINY),
    )


GOODBYE = goodbye(ENGLISH)  # deprecated: call `goodbye`


@lru_cache(maxsize=4)
def wifi(network: Wifi, language: Language = ENGLISH) -> Face:
    """A long password takes its label's row too: one cut short would be no use."""
    x, room, password = BESIDE_WIFI, WIDTH - BESIDE_WIFI, network.password
    whole = width(password, Size.SMALL) <= room
    half = (len(password) + 1) // 2
    # Translators: about 14 letters.
    label = language.tc("display", "password")
    above = line(label, x, 48, room, Size.TINY) if whole else Text(password[:half], x, 47)
    return (
        _wifi_code(network),
        # Translators: join the Wi-Fi before scanning the other code. About 11 letters.
        line(language.t("Wi-Fi first"), x, 19, room, Size.SMALL, Size.TINY),
        line(network.name, x, 31, room, Size.BODY, Size.SMALL, Size.TINY),
        above,
        Text(password if whole else password[half:], x, 56),
    )


@lru_cache(maxsize=4)
def stay_connected(network: Wifi, language: Language = ENGLISH) -> Face:
    """Android finds no internet here, and goes by mobile data until it is told otherwise."""
    x, room = BESIDE_WIFI, WIDTH - BESIDE_WIFI
    # Translators: what Android's notification complains of. About 13 letters.
    heading = language.t("No internet?")
    # Translators: on a display, in up to four rows of about 11 letters. Use Android's own words.
    advice = language.t("Tap that notice, then Yes to stay on")
    return (
        _wifi_code(network),
        Block(x, 15, room, 13, radius=2),
        *paragraph(heading, x + room // 2, 16, room - 2, 11, Size.TINY, align="centre", ink=DARK),
        *paragraph(advice, x, 30, room, 33),
    )


def _wifi_code(network: Wifi) -> Qr:
    return Qr(f"WIFI:T:WPA;S:{network.name};P:{network.password};;", WIFI_CARD)


def title(words: str, note: str) -> Face:
    if note:
        return line(words, BESIDE, 33, ROOM, Size.SMALL), line(note, BESIDE, 41, ROOM, Size.TINY)
    return (line(words, BESIDE, 34, ROOM, Size.BODY, Size.SMALL),)
