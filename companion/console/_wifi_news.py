"""Says how a move to another Wi-Fi went, as the phone that asked has lost the box by then."""

from companion.console.drawing.layouts import BESIDE, centred, invitation, line, paragraph
from companion.console.drawing.lettering import Size, wrapped
from companion.console.drawing.marks import DARK, Block, Face, Text
from companion.console.drawing.spelling import legible
from companion.console.faces import lobby as faces
from companion.console.glance import Glance
from companion.games.colours import SEATS, Seat
from companion.language import Message, message_of, phrase
from hardware.oled import WIDTH

TURN_SECONDS = 9  # long enough to aim a phone at the codes that it takes turns with

_JOINED, _TRYING = "wifi.joined", "wifi.trying"
# Translators: headings on a display, of about 20 letters. A network's name follows.
_HEADINGS = {
    _TRYING: phrase("Joining the Wi-Fi"),
    "wifi.wrong_password": phrase("Wrong password"),
    "wifi.not_found": phrase("Wi-Fi not found"),
    "wifi.no_address": phrase("No address given"),
    "wifi.failed": phrase("Could not join"),
}


class WifiNewsFaces:
    """News fills every display at first, and then one turn in three, until a button is pressed."""

    def __init__(self) -> None:
        self._news: Message | None = None
        self._since: float | None = None

    def dismiss(self) -> None:
        self._since = None

    def face(self, glance: Glance, seat: Seat) -> Face | None:
        if not glance.view.notices and self._news is None:
            return None
        messages = (message_of(notice) for notice in glance.view.notices)
        news = next((m for m in messages if m and (m.key in _HEADINGS or m.key == _JOINED)), None)
        if news != self._news:
            self._news, self._since = news, glance.now
        if news is None or self._since is None:
            return None
        turn = int((glance.now - self._since) / TURN_SECONDS)
        if turn and news.key != _TRYING and (turn + SEATS.index(seat)) % 3:
            return None
        name = legible(str(news.arguments["name"])) or ""
        return _arrived(glance, name) if news.key == _JOINED else _told(glance, news.key, name)


def _arrived(glance: Glance, name: str) -> Face:
    join = glance.view.join
    if join.wifi:
        return faces.wifi(join.wifi, glance.language)
    # Translators: the box has moved to another network. About 10 letters.
    heading = line(glance.t("Moved!"), BESIDE, 2, faces.ROOM, Size.BODY, Size.SMALL, Size.TINY)
    # Translators: above the name of the network that the box has moved to. About 11 letters.
    label = line(glance.t("Now on"), BESIDE, 36, faces.ROOM, Size.SMALL, Size.TINY)
    named = (label, *_in_two_rows(name)) if name else ()
    return (*invitation(join, glance.language), heading, *named)


def _in_two_rows(name: str) -> Face:
    """Routers' names are often one long word, which is cut in the middle."""
    wrappings = (wrapped(name, faces.ROOM, size) for size in (Size.SMALL, Size.TINY))
    halves = name[: len(name) // 2], name[len(name) // 2 :]
    rows = next((each for each in wrappings if len(each) <= 2 and " ".join(each) == name), halves)
    return tuple(
        line(row.strip(), BESIDE, 46 + 9 * n, faces.ROOM, Size.SMALL, Size.TINY)
        for n, row in enumerate(rows)
    )


def _told(glance: Glance, key: str, name: str) -> Face:
    if key == _TRYING:
        advice = glance.t("This can take a minute.")
    elif hotspot := glance.view.join.wifi:
        # Translators: on a display, in up to three rows of about 24 letters.
        advice = glance.t("Put your phone back on {name}, and try again.", name=hotspot.name)
    else:
        advice = glance.t("Try again from your phone.")
    heading = line(
        glance.say(_HEADINGS[key]), WIDTH // 2, 4, WIDTH - 4, Size.BODY, Size.SMALL, align="centre"
    )
    return (
        Block(0, 0, WIDTH, 18, radius=3),
        Text(heading.text, heading.x, heading.y, heading.size, "centre", DARK),
        centred(name, 22, Size.BODY, Size.SMALL, Size.TINY),
        *paragraph(advice, WIDTH // 2, 38, WIDTH, 25, align="centre"),
    )
