"""Messages, and the English that each is declared with."""

from dataclasses import dataclass

from msgspec import Struct


class Message(Struct, frozen=True, omit_defaults=True):
    """A fact, in no language: `Message("rolled", {"player": …, "number": 4})`."""

    key: str
    arguments: "dict[str, int | float | str | Message | tuple[str | Message, ...]]" = {}

    def __hash__(self) -> int:
        return hash(self.key)


class Phrase(str):
    """English text that keeps its message, so that it can still be said in any language.

    It is a `str`, so it goes wherever a plain string does. Joining, slicing or formatting one
    gives plain English: pass it as an argument to another wording instead.
    """

    __slots__ = ("message",)
    message: Message

    def __new__(cls, english: str, message: Message) -> "Phrase":
        text = super().__new__(cls, english)
        text.message = message
        return text

    def __reduce__(self) -> tuple[type["Phrase"], tuple[str, Message]]:
        return Phrase, (str(self), self.message)


def message_of(text: object) -> Message | None:
    """What to store beside `str(text)`. A plain string has none."""
    return text.message if isinstance(text, Phrase) else None


def with_message(english: str, message: Message | None) -> str:
    """Puts stored text and its message together again."""
    return Phrase(english, message) if message else english


@dataclass(frozen=True)
class Wording:
    """One entry of the catalogue. Calling it with its arguments gives a phrase."""

    key: str
    english: str
    plural: str | None = None  # chosen by the argument `count`

    def __call__(self, **arguments: float | str) -> Phrase:
        plural = self.plural
        template = plural if plural and arguments["count"] not in (1, -1) else self.english
        message = Message(self.key, {name: message_of(a) or a for name, a in arguments.items()})
        return Phrase(template.format_map(arguments), message)


WORDINGS: dict[str, Wording] = {}


def wording(key: str, english: str) -> Wording:
    """Declares a message. The key is stored, and names a refusal's `reason`, so never change it."""
    return _declare(Wording(key, english))


def plural_wording(key: str, one: str, several: str) -> Wording:
    """Declares a message whose words depend on its argument `count`."""
    return _declare(Wording(key, one, several))


def phrase(english: str, /, **arguments: float | str) -> Phrase:
    """For a label or a title, which is written before its reader is known but is no fact."""
    return _declare(Wording(english, english))(**arguments)


def _declare(new: Wording) -> Wording:
    if WORDINGS.setdefault(new.key, new) != new:
        raise ValueError(f"two messages have the key {new.key!r}")
    return new
