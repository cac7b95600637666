"""A language: one gettext catalogue, which words messages and the text of displays and kits."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

import msgspec

from companion.language import _parts, _po
from companion.language._grammar import PLACEHOLDER, Grammar, forms_of, in_form
from companion.language._messages import WORDINGS, Message, Phrase, Wording

# Given a person's name and seat, what to call them.
Caller = Callable[[str, str | None], str]
Arguments = Mapping[str, object]

_CODE = re.compile(r"[a-z]{2,3}([-_][A-Za-z0-9]+)*")
_MOST_REMEMBERED = 500
_pieces = lru_cache(maxsize=1024)(PLACEHOLDER.split)


class NoSuchLanguage(ValueError):
    """The file is not a catalogue, for a reason that fits on one line."""


@dataclass(frozen=True, eq=False)
class Language:
    """Whatever its catalogue lacks is said in English.

    german = language_named("de")
    german.say(event.text)
    german.t("Round {number}", number=3)
    """

    code: str = "en"
    path: Path | None = None
    # The plural forms of each text, under "context\x04text" if it has a context.
    texts: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False)
    grammar: Grammar = field(default_factory=Grammar, repr=False)
    _lately: dict[str, tuple[Message, str]] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def read(cls, path: Path) -> "Language":
        """From a .po file in UTF-8, which needs no compiling."""
        try:
            header, texts = _po.parse(path.read_text("utf-8-sig"))
            grammar = Grammar.of(header)
        except (OSError, ValueError, re.error) as error:
            why = getattr(error, "strerror", None) or error
            raise NoSuchLanguage(f"Cannot read {path} as a catalogue: {why}.") from None
        if not _CODE.fullmatch(code := header.get("Language", "")):
            raise NoSuchLanguage(f"{path} needs its language in its header, as “Language: de”.")
        return cls(code.replace("_", "-"), path, texts, grammar)

    def say(self, text: str | Message, call: Caller | None = None) -> str:
        """A phrase in this language, with people as `call` names them. Plain text is unchanged."""
        if isinstance(text, Message):
            return self._word(text, call)
        if isinstance(text, Phrase) and (call or self is not ENGLISH):
            try:
                return self._word(text.message, call)
            except LookupError:  # it was stored by a version that had other messages
                pass
        return str(text)

    def to_json(self, value: object) -> bytes:
        """JSON, with every phrase in it said in this language."""
        return msgspec.json.encode(value, enc_hook=str.__str__ if self is ENGLISH else self._encode)

    def _encode(self, value: object) -> str:
        if not isinstance(value, str):
            raise TypeError(f"JSON has no form for {type(value).__name__}")
        if not isinstance(value, Phrase):
            return str(value)
        # Each phone's view has much the same phrases as the last one's, and so has each log.
        message, said = self._lately.get(value, (None, ""))
        if message != value.message:
            if len(self._lately) >= _MOST_REMEMBERED:
                self._lately.clear()
            said = self.say(value)
            self._lately[value] = value.message, said
        return said

    def t(self, english: str, call: Caller | None = None, /, **arguments: float | str) -> str:
        """Text for a display or for paper, with its {placeholders} filled in."""
        return self._use(Wording(english, english), arguments, call)

    def tn(
        self,
        one: str,
        several: str,
        count: float,
        call: Caller | None = None,
        /,
        **arguments: float | str,
    ) -> str:
        """The same for text that depends on a number, which is the placeholder {count}."""
        return self._use(Wording(one, one, several), {**arguments, "count": count}, call)

    def tc(
        self, context: str, english: str, call: Caller | None = None, /, **arguments: float | str
    ) -> str:
        """The same for English that means different things in different places."""
        return self._use(Wording(context, english), arguments, call, context=context)

    def _word(self, message: Message, call: Caller | None, form: str = "") -> str:
        arguments = message.arguments
        match message.key, arguments:
            case _parts.PERSON, {"name": str(name), **rest}:
                return call(name, str(rest["seat"]) if rest else None) if call else name
            case _parts.DECIMAL, {"digits": str(digits)}:
                return digits.replace(".", self.grammar.decimal_mark)
            case _parts.ORDINAL, {"place": int(place)}:
                entry = _parts.ORDINALS[self.grammar.ordinal_form(place)]
                return self._use(entry, arguments, call, form, entry.key)
            case _parts.SENTENCES, {"items": tuple(parts)}:
                return _parts.run_on([self.say(part, call) for part in parts])
            case joint, {"items": tuple(items)}:
                return self._list([self._value(item, call, form) for item in items], joint)
        entry = WORDINGS.get(message.key) or self._catalogued(message.key)
        context = None if entry.key == entry.english else entry.key
        return self._use(entry, arguments, call, form, context)

    def _catalogued(self, key: str) -> Wording:
        """A message whose module this process has not loaded, such as a hint's reason."""
        context = _po.key_of(key, "")
        for name, plurals in self.texts.items():
            if name == key or name.startswith(context):
                english = name.removeprefix(context)
                return Wording(key, english, english if len(plurals) > 1 else None)
        raise KeyError(key)

    def _list(self, items: list[str], joint: str) -> str:
        said = items[0]
        for place, item in enumerate(items[1:], 2):
            entry = _parts.JOINTS[joint] if place == len(items) else _parts.COMMA
            said = self._use(entry, {"items": said, "item": item}, context=entry.key)
        return said

    def _use(
        self,
        entry: Wording,
        arguments: Arguments,
        call: Caller | None = None,
        form: str = "",
        context: str | None = None,
    ) -> str:
        english, plural = entry.english, 0
        if entry.plural and isinstance(count := arguments["count"], int | float):
            english = english if abs(count) == 1 else entry.plural
            plural = self.grammar.plural_for(count)
        if said := self.texts.get(_po.key_of(context, entry.english)):
            try:
                return self._fill(in_form(said[plural], form), arguments, call)
            except LookupError:  # a translator's slip must not stop a game
                pass
        return self._fill(english, arguments, call)

    def _fill(self, template: str, arguments: Arguments, call: Caller | None) -> str:
        if "{" not in template:
            return template
        pieces, said = _pieces(template), ""
        for at in range(0, len(pieces) - 1, 3):
            words, name, form = pieces[at : at + 3]
            value = self._value(arguments[name], call, form.lower() if form else "")
            if form and form[0].isupper():
                value = value[:1].upper() + value[1:]
            said += self.grammar.joined(words, value)
        return said + str(pieces[-1])

    def _value(self, value: object, call: Caller | None, form: str) -> str:
        if isinstance(value, Message):
            return self._word(value, call, form)
        if isinstance(value, Phrase):
            try:
                return self._word(value.message, call, form)
            except LookupError:
                return str(value)
        if isinstance(value, float):
            return str(value).replace(".", self.grammar.decimal_mark)
        return self._forms.get((str(value), form), str(value)) if form else str(value)

    @cached_property
    def _forms(self) -> Mapping[tuple[str, str], str]:
        """By a word's plain form, so that one that has been said already can still be declined."""
        words = (forms_of(said[0]) for said in self.texts.values() if "|" in said[0])
        return {(forms[""], name): form for forms in words for name, form in forms.items()}


ENGLISH = Language()
