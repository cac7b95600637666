"""Names for results. They come from the standings, whoever has the seat by now."""

from collections.abc import Sequence
from functools import lru_cache

from companion.console._wording import Players, short_name
from companion.console.drawing.lettering import Size, width
from companion.console.glance import Glance
from companion.games.colours import Seat
from companion.games.messages import COLOUR_NAMES
from companion.games.protocol import Standing
from companion.language import Language, Message, listed, message_of, person
from hardware.oled import WIDTH


def standing_at(glance: Glance, seat: Seat) -> Standing | None:
    return next((each for each in glance.game.standings if each.seat == seat), None)


def name_in(glance: Glance, standing: Standing, otherwise: str | None = None) -> str:
    """A name that the displays cannot spell gives way to the colour that it played."""
    colour = COLOUR_NAMES[standing.seat] if standing.seat else None
    stand_in = otherwise or colour
    if stand_in is None:
        return glance.say_name(standing.name)
    name = message_of(standing.name) or person(standing.name).message
    return _said(name, glance.language, tuple(glance.view.players), glance.say(stand_in))


@lru_cache(maxsize=16)
def _said(name: Message, language: Language, players: Players, stand_in: str) -> str:
    return language.say(name, lambda own, _: short_name(own, players, stand_in))


def holder(glance: Glance, seat: Seat) -> str:
    standing = standing_at(glance, seat)
    return name_in(glance, standing) if standing else glance.name(seat)


def has_retired(glance: Glance, seat: Seat) -> bool:
    return seat in getattr(glance.game.details, "retired", ())


def outcome(glance: Glance, winners: Sequence[str], size: Size) -> str:
    """Those who tie are named if that fits a row in this size."""
    if len(winners) < 2:
        # Translators: a display's headline. About 12 letters, or it is set smaller.
        return glance.t("{player} wins", player=winners[0]) if winners else glance.t("No winner")
    named = glance.t("{players} tie", players=listed(winners))
    if width(named, size) <= WIDTH:
        return named
    return glance.tn("{count}-way tie", "{count}-way tie", len(winners))
