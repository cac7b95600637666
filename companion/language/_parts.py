"""What sentences are filled with besides numbers and squares: people, lists and places."""

from collections.abc import Iterable, Sequence

from companion.language._messages import Message, Phrase, Wording, message_of, wording

PERSON, SENTENCES, ORDINAL, DECIMAL = "person", "sentences", "ordinal", "decimal"

COMMA = wording("list.comma", "{items}, {item}")
JOINTS: dict[str, Wording] = {
    "and": wording("list.and", "{items} and {item}"),
    "or": wording("list.or", "{items} or {item}"),
    ",": COMMA,
}
# By Unicode's names for the kinds of ordinal. Most languages need only "other".
ORDINALS: dict[str, Wording] = {
    "one": wording("ordinal.one", "{place}st"),
    "two": wording("ordinal.two", "{place}nd"),
    "few": wording("ordinal.few", "{place}rd"),
    "other": wording("ordinal.other", "{place}th"),
}


def person(name: str, seat: str | None = None) -> Phrase:
    """Somebody's own name, which is never translated but which a display may shorten."""
    return Phrase(name, Message(PERSON, {"name": name, "seat": seat} if seat else {"name": name}))


def listed(items: Iterable[str], joint: str = "and") -> str:
    """As in “Ada, Ben and Cy”. The joint is "and", "or" or a comma."""
    first, *rest = items
    if not rest:
        return first
    english = JOINTS[joint].english.format(items=", ".join((first, *rest[:-1])), item=rest[-1])
    return Phrase(english, Message(joint, {"items": _facts((first, *rest))}))


def ordinal(place: int) -> Phrase:
    """As in “1st”, “2nd” and “11th”."""
    english = ORDINALS[english_ordinal(place)].english.format(place=place)
    return Phrase(english, Message(ORDINAL, {"place": place}))


def decimal(number: float, places: int) -> Phrase:
    """As in “2.50”, which some languages write with a comma."""
    digits = f"{number:.{places}f}"
    return Phrase(digits, Message(DECIMAL, {"digits": digits}))


def english_ordinal(place: int) -> str:
    teen = 11 <= place % 100 <= 13
    return "other" if teen else {1: "one", 2: "two", 3: "few"}.get(place % 10, "other")


def sentences(*parts: str) -> str:
    """One after another. A full stop goes between them where one has none of its own."""
    if len(parts) == 1:
        return parts[0]
    return Phrase(run_on(parts), Message(SENTENCES, {"items": _facts(parts)}))


def sentences_of(message: Message) -> tuple[str | Message, ...]:
    """The parts that `sentences` was given; any other message is a single sentence."""
    parts = message.arguments["items"] if message.key == SENTENCES else None
    return parts if isinstance(parts, tuple) else (message,)


def run_on(parts: Sequence[str]) -> str:
    stopped = (part if part.endswith((".", "!", "?")) else f"{part}." for part in parts[:-1])
    return " ".join((*stopped, parts[-1]))


def _facts(items: Iterable[str]) -> tuple[str | Message, ...]:
    return tuple(message_of(item) or str(item) for item in items)
