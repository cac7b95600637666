"""The lists from which a computer is seated: in the lobby, and in place of someone who leaves."""

from companion.console._menu_pages import GO_BACK, Item
from companion.console._results import holder
from companion.console.glance import Glance
from companion.games.colours import SEATS, Seat
from companion.games.kinds import kinds
from companion.games.protocol import Kind, Level
from companion.games.turns import opposite
from companion.language import phrase
from companion.table.commands import Retire, Sit, Start

_COMPUTERS: dict[Level, str] = {
    # Translators: this and the next two are lines of a display's menu. About 20 letters.
    "easy": phrase("Easy computer"),
    "normal": phrase("Normal computer"),
    "hard": phrase("Hard computer"),
}
# Translators: this and the next two are lines of a display's menu. About 20 letters.
_LEARN = phrase("Learn to play")
_A_PERSON = phrase("A person")
_NOBODY = phrase("Nobody: retire")


def seat_for_a_computer(glance: Glance, kind: Kind, asking: Seat) -> Seat | None:
    """At the station that asks if that is free, and otherwise facing it if it can be."""
    free = (seat for seat in (asking, opposite(asking), *SEATS) if seat not in glance.view.taken)
    able = kind.seats if kind.computers else ()
    return next((seat for seat in free if seat in able), None)


def adding(glance: Glance, asking: Seat) -> tuple[str, list[Item]]:
    assert glance.view.lobby
    kind = kinds()[glance.view.lobby.game]
    seat = seat_for_a_computer(glance, kind, asking)
    items = _levels(seat) if seat else []
    if kind.guide:
        first = (asking,) if asking in glance.view.taken else None
        items.append(Item(_LEARN, Start(kind.name, first, guided=True), closes=True))
    # Translators: a menu's title on the displays. About 24 letters.
    return glance.t("Play with a computer"), [*items, GO_BACK]


def handing_over(glance: Glance, seat: Seat) -> tuple[str, list[Item]]:
    person = [Item(_A_PERSON, Sit(seat, guest=True), closes=True)] if glance.computer(seat) else []
    items = [*person, *_levels(seat), Item(_NOBODY, Retire(seat), closes=True), GO_BACK]
    # Translators: a menu's title on the displays. About 24 letters.
    return glance.t("Who plays for {player}?", player=holder(glance, seat)), items


def _levels(seat: Seat) -> list[Item]:
    return [
        Item(label, Sit(seat, computer=level), closes=True) for level, label in _COMPUTERS.items()
    ]
