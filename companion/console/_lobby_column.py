"""The column beside the lobby's QR code: the game, and in turn all that there is to say of it."""

import logging
from functools import cache

from msgspec import to_builtins

from companion.console.controls import declared_controls
from companion.console.drawing.layouts import BESIDE, Hint, invitation, line, paragraph
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import DARK, Block, Face, Text
from companion.console.faces import lobby as faces
from companion.console.glance import Glance
from companion.console.parts._hints import said_row
from companion.console.parts._rule_words import length_of, minutes_for
from companion.console.parts.house_rules import HouseRules
from companion.games.colours import SEATS, Seat
from companion.games.kinds import kinds
from companion.games.protocol import Kind
from companion.table.views import LobbyView

_logger = logging.getLogger(__name__)


def turns(glance: Glance, lobby: LobbyView, seat: Seat, rules: HouseRules) -> list[Face]:
    """All but the name and the last row. A warning comes first, and stays longest."""
    kind, view = kinds()[lobby.game], glance.view
    title, code = short_title(glance, kind, faces.ROOM), invitation(view.join, glance.language)
    beside_code = tuple(m for m in code if not (isinstance(m, Text) and m.x >= BESIDE))
    # Translators: in the lobby, with half a row. About 6 letters.
    play = Hint("START", glance.tc("hint", "play"))
    if lobby.needs_referee:
        # Translators: switch the game to the mode "On screen". About 7 letters.
        play = Hint("START", glance.tc("hint", "switch"))
    start = (
        () if lobby.why_not and not lobby.needs_referee else said_row(glance, [play], 48, BESIDE)
    )
    usual = [
        (*code, *faces.title(title, note), *start)
        for note in _notes(glance, lobby, kind, rules) or [""]
    ]
    if warning := _warning(glance, lobby, seat):
        card = (*_card(title, warning), *start) if lobby.needs_referee else _card(title, warning, 4)
        warned = (*beside_code, *card)
        usual = [face for each in usual for face in (warned, warned, each)]
    company = _company(glance, kind)
    if company and _is_alone(glance, kind):
        usual[1:2] = [(*beside_code, *company.pop())] * 2 + usual[1:2] * (not warning)
    cards = [
        *_host(glance),
        # Translators: beside the code on a display. About 11 letters.
        *((*_card(glance.t("House rules"), each), *start) for each in rules.unusual(glance, kind)),
        *_shorter(glance, lobby, kind, seat),
        *company,
    ]
    # The address and the code must never be away for long.
    plain = [usual[-1]] if len(cards) > 1 else []
    return [*usual, *(face for card in cards for face in ((*beside_code, *card), *plain))]


def _warning(glance: Glance, lobby: LobbyView, seat: Seat) -> str | None:
    if lobby.needs_referee:
        computer = glance.name(next(each for each in lobby.seats if glance.computer(each)))
        # Translators: {player} is a computer. Up to three rows of about 11 letters.
        return glance.t("{player} cannot see a real board", player=computer)
    if lobby.why_not:
        return glance.say(lobby.why_not)
    if lobby.seats and seat in glance.view.taken and seat not in lobby.seats:
        # Translators: on a display, in up to four rows of about 11 letters.
        return glance.t("You would not play in this game")
    return None


def _notes(glance: Glance, lobby: LobbyView, kind: Kind, rules: HouseRules) -> list[str]:
    notes = rules.surprises(glance, kind)
    if minutes := minutes_for(kind.options, to_builtins(lobby.options)):
        notes.insert(0, _about(glance, minutes))
    if kind.tool and not notes:
        # Translators: under the name of a tool, such as the dice. About 16 letters.
        notes.append(glance.t("For any game"))
    if saved := len(glance.view.parked):
        # Translators: about 16 letters.
        notes.append(glance.tn("{count} saved game", "{count} saved games", saved))
    return ["", *notes] if glance.large else notes  # with no note, the title is larger


def _about(glance: Glance, minutes: int) -> str:
    # Translators: how long a game takes. About 16 letters.
    return glance.t("About {minutes} min", minutes=minutes)


def _host(glance: Glance) -> list[Face]:
    if (host := glance.view.host) is None:
        return []
    # Translators: the host's name follows, and then how to do without one.
    card = _card(glance.t("The host is"), glance.say_name(host), 1)
    if glance.view.claims:  # until one is answered, RESET is held for that
        return [card]
    return [(*card, *_how(glance, "HOLD RESET", glance.tc("hint", "for no host")))]


def offers_computers(glance: Glance, kind: Kind) -> bool:
    """Whoever asks for one sits down first. A host or a claim needs the same hold."""
    view = glance.view
    return bool(kind.computers and view.taken) and not (view.host or view.claims)


def _is_alone(glance: Glance, kind: Kind) -> bool:
    return len(glance.view.taken) < kind.fewest


def _company(glance: Glance, kind: Kind) -> list[Face]:
    taken = glance.view.taken
    if not offers_computers(glance, kind) or len(taken) == len(SEATS):
        return []
    # Translators: this and the next are headings of about 11 letters.
    heading = glance.t("Alone?") if len(taken) == 1 else glance.t("Computer?")
    # Translators: on a display, in up to three rows of about 11 letters.
    words = glance.t("to learn, or play a computer")
    return [
        (
            *_card(heading, ""),
            *said_row(glance, [Hint("HOLD RESET", "")], 24, BESIDE),
            *paragraph(words, BESIDE, 32, faces.ROOM, 23),
        )
    ]


def _shorter(glance: Glance, lobby: LobbyView, kind: Kind, seat: Seat) -> list[Face]:
    length = length_of(kind.options)
    minutes = length and length.minutes.get(str(length.short))
    if not minutes or minutes >= (minutes_for(kind.options, to_builtins(lobby.options)) or 0):
        return []
    seated = seat in glance.view.taken
    # Translators: in the lobby, with half a row. About 6 letters.
    does = glance.tc("hint", "twice") if seated else glance.tc("hint", "3 times")
    # Translators: beside the code on a display. About 11 letters.
    card = _card(glance.t("Short game?"), _about(glance, minutes), 1)
    return [(*card, *said_row(glance, [Hint("RESET", does)], 42, BESIDE))]


def _how(glance: Glance, button: str, does: str) -> Face:
    """A hint that is too wide for the column, in two rows."""
    words = line(does, BESIDE, 46, faces.ROOM, Size.SMALL, Size.TINY)
    return *said_row(glance, [Hint(button, "")], 38, BESIDE), words


def _card(heading: str, words: str, most_rows: int = 3) -> Face:
    """It takes the place of the address and the game. Tiny type is the last resort."""
    room, top = faces.ROOM, 24 if most_rows > 1 else 27
    return (
        Block(BESIDE, 14, room, 9, radius=2),
        *paragraph(heading, BESIDE + room // 2, 15, room - 2, 7, align="centre", ink=DARK),
        *paragraph(words, BESIDE, top, room, 8 * most_rows - 1),
    )


def short_title(glance: Glance, kind: Kind, room: int) -> str:
    title = glance.say(kind.title)
    if width(title, Size.BODY) <= room:
        return title
    return glance.say(_declared_short_title(kind.name) or title)


@cache
def _declared_short_title(kind: str) -> str | None:
    try:
        return declared_controls(kind, next(iter(kinds()[kind].modes))).SHORT_TITLE
    except Exception:
        _logger.exception("The controls of %s could not be loaded", kind)
        return None
