"""A text that does not fit, and the English that it came from."""

import re
from functools import cache
from typing import NamedTuple


class Misfit(NamedTuple):
    text: str
    fault: str
    room: str
    where: str

    @property
    def kind(self):
        """The same, whatever the numbers in it."""
        return re.sub(r"[\d:]+|\b[a-j]\d+", "0", self.text), self.fault


def report(misfits, language):
    firsts = {}
    for misfit in misfits:
        firsts.setdefault(misfit.kind, misfit)
    return [
        f"{each.where}: “{each.text}” {each.fault}. Room: {each.room}.\n"
        f"    English: {english_of(each.text, language)}"
        for each in firsts.values()
    ]


def english_of(text, language):
    """The entries that could give this text, or else the shortest of which it is a row."""
    text_as_given = text
    text, entries = " ".join(text.split()).lower(), _entries(language)
    whole = [(len(plain), key) for key, plain, pattern in entries if re.fullmatch(pattern, text)]
    parts = sorted((len(plain), key) for key, plain, _ in entries if text in plain)
    best = max(whole, default=(0,))[0]
    keys = [key for length, key in whole if length == best > 2] or [key for _, key in parts[:1]]
    keys = [key for key in keys if text_as_given in language.texts[key]] or keys
    named = (
        "“{2}”".format(*key.rpartition("\x04")) + _context(key)
        for key in list(dict.fromkeys(keys))[:4]
    )
    return " or ".join(named).replace("\n", "\\n") or "(no entry: a name, or still in English)"


def _context(key):
    context = key.rpartition("\x04")[0]
    return f" [{context}]" if context else ""


@cache
def _entries(language):
    entries = []
    for key, plurals in language.texts.items():
        for form in (form for plural in plurals for form in plural.split("|")):
            pieces = re.split(r"\{.*?\}", " ".join(form.split()).lower())
            entries.append((key, "".join(pieces), ".+".join(map(re.escape, pieces))))
    return entries
