"""Words phrases for the displays, which have room only for short names in the letters they have.

Faces ask for the same words twenty times a second, so the answers are kept.
"""

from collections.abc import Callable
from functools import lru_cache, partial

from companion.console.drawing.spelling import LONGEST, first_name, legible
from companion.games.colours import SEATS
from companion.games.messages import COLOUR_NAMES
from companion.language import Language, Message, Phrase, phrase, sentences_of
from companion.table.views import PlayerView

Players = tuple[PlayerView, ...]

GUEST = phrase("Guest")

text = lru_cache(maxsize=256)(Language.t)
text_in_context = lru_cache(maxsize=256)(Language.tc)


@lru_cache(maxsize=256)
def said(english: str, message: Message, language: Language, players: Players) -> str:
    """The message is part of the key, since a phrase compares as its English alone."""
    return language.say(Phrase(english, message), partial(mentioned, language, players))


@lru_cache(maxsize=256)
def filled(
    word: Callable[..., str],
    language: Language,
    text: tuple[object, ...],
    _messages: tuple[Message | None, ...],
    players: Players,
    /,
    **arguments: int | str,
) -> str:
    """Phrases go in unsaid, so that the text can decline them. Their messages are in the key."""
    return word(language, *text, partial(mentioned, language, players), **arguments)


@lru_cache(maxsize=16)
def said_apart(message: Message, language: Language, players: Players) -> tuple[str, ...]:
    call = partial(mentioned, language, players)
    return tuple(language.say(sentence, call) for sentence in sentences_of(message))


def mentioned(language: Language, players: Players, name: str, seat: str | None) -> str:
    """Somebody in a sentence. They go by the seat that they have now, if they are still here."""
    if not is_awkward(name):
        return name
    seat = next((player.seat for player in players if player.name == name), seat)
    colour = next((COLOUR_NAMES[each] for each in SEATS if each == seat), None)
    return language.say(short_name(name, players, colour))


def is_awkward(name: str) -> bool:
    return len(name) > LONGEST or not name.isascii()


def short_name(name: str, players: Players | list[PlayerView], stand_in: str | None) -> str:
    """A long name would crowd out what is being said, so its first word stands for it."""
    spelt = legible(name)
    if spelt is None or len(spelt) <= LONGEST:
        return spelt or stand_in or GUEST
    first = first_name(name)
    shared = any(each.name != name and first_name(each.name) == first for each in players)
    return first if first and not shared else stand_in or spelt
