"""What a catalogue says about its language's grammar. `lib/words.js` does the same for pages."""

import gettext
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from companion.language._parts import ORDINALS, english_ordinal

# As in {colour}, and {colour:gen} for one of its forms.
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
_FORM = re.compile(r"\|(\w+)=")


def forms_of(translation: str) -> dict[str, str]:
    """From "rot|dat=roten". The plain form is under ""."""
    plain, *named = _FORM.split(translation)
    return {"": plain, **dict(zip(named[::2], named[1::2], strict=True))}


def in_form(translation: str, form: str) -> str:
    if "|" not in translation:
        return translation
    forms = forms_of(translation)
    return forms.get(form, forms[""])


@dataclass(frozen=True)
class Join:
    """A word that changes before some values: “y” to “e” before Inés, “de” to “d’” before Ada."""

    word: str
    becomes: str
    before: re.Pattern[str]


@dataclass(frozen=True)
class Grammar:
    plural_form: Callable[[int], int] = lambda count: int(count != 1)
    ordinal_form: Callable[[int], str] = english_ordinal
    decimal_mark: str = "."
    joins: Mapping[str, Join] = field(default_factory=dict)

    @classmethod
    def of(cls, header: Mapping[str, str]) -> "Grammar":
        """Raises ValueError or re.error."""
        plurals = header.get("Plural-Forms", "plural=n != 1").partition("plural=")[2]
        nth, kinds = gettext.c2py(header.get("X-Ordinal-Forms", "3")), list(ORDINALS)
        english = header.get("Language", "")[:3] in ("en", "en_", "en-")
        joins = (rule.split() for rule in header.get("X-Joins", "").split(";") if rule.strip())
        return cls(
            gettext.c2py(plurals.rstrip("; ")),
            english_ordinal if english else lambda place: kinds[min(nth(place), 3)],
            header.get("X-Decimal-Mark", "."),
            {
                word: Join(word, becomes, re.compile(before, re.I))
                for word, becomes, before in joins
            },
        )

    def plural_for(self, count: float) -> int:
        """A fraction counts as 2 does, except below 2 where 0 is singular, as in French."""
        size = abs(count)
        if size % 1 == 0:
            return self.plural_form(int(size))
        return self.plural_form(0 if size < 2 and self.plural_form(0) == 0 else 2)

    def joined(self, words: str, value: str) -> str:
        """A translation's own words, followed by what fills the placeholder after them."""
        if self.joins and words.endswith(" "):
            join = self.joins.get(words[:-1].rpartition(" ")[2])
            if join and join.before.match(value):
                gap = "" if join.becomes.endswith("’") else " "
                return words[: -len(join.word) - 1] + join.becomes + gap + value
        return words + value
