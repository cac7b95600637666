"""Brings players' text within reach of fonts that know only the Latin and Cyrillic alphabets."""

import re
import unicodedata
from functools import lru_cache

from companion.console.drawing._small_type import small

LONGEST = 12  # letters of a name, which is about half a row

# What Unicode does not itself take apart into a plain letter and an accent.
_PLAIN = {
    **dict(zip("øØłŁđĐðÐıħĦ‘’“”–—−×·", "oOlLdDdDihH''\"\"---x-", strict=True)),
    **dict(zip("ʼʻəƏŋŊ", "''eEnN", strict=True)),
    **dict(zip("„‚‹›‑⁄", "\"'<>-/", strict=True)),
    "ẞ": "SS",
    "ß": "ss",
    "æ": "ae",
    "Æ": "Ae",
    "œ": "oe",
    "Œ": "Oe",
    "þ": "th",
    "Þ": "Th",
}


def plain(text: str) -> str:
    """The nearest ASCII; what has none is left out."""
    parts = "".join(_PLAIN.get(part, part) for part in unicodedata.normalize("NFKD", text))
    return "".join(part for part in parts if " " <= part <= "~")


def _can_draw(letter: str) -> bool:
    """Small type has the fewest letters."""
    return bool(plain(letter) or (letter.isalpha() and small(letter)))


@lru_cache(maxsize=128)
def legible(name: str) -> str | None:
    """A name less its emoji, or None if it would lose a letter or has none."""
    name = unicodedata.normalize("NFC", name)
    if any(letter.isalnum() and not _can_draw(letter) for letter in name):
        return None
    kept = " ".join("".join(letter for letter in name if _can_draw(letter)).split())
    return kept if any(letter.isalnum() for letter in kept) else None


@lru_cache(maxsize=128)
def first_name(name: str) -> str | None:
    """Its first word, unless that is too long or is only an initial or a title."""
    first = re.split("[ -]", legible(name) or "")[0]
    return first if 2 < len(first) <= LONGEST and not first.endswith(".") else None
