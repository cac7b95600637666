"""Reads a .po file. Babel's reader would cost the server megabytes, and players a pause.

The tests check that the two read every supplied file alike.
"""

import re
import sys

_TEXT = r'(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"\s*)+'
_ENTRY = re.compile(
    rf"(?P<comments>(?:#.*\s*)*+)(?:msgctxt\s+(?P<context>{_TEXT}))?msgid\s+(?P<english>{_TEXT})"
    rf"(?:msgid_plural\s+{_TEXT})?(?P<said>(?:msgstr(?:\[\d\])?\s+{_TEXT})+)"
)
_COMMENTS = re.compile(r"\s*(?:#.*\s*)*+")
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)
_SAID = re.compile(rf"msgstr\S*\s+({_TEXT})")
_QUOTED = re.compile(r'"(.*)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r"}


def key_of(context: str | None, english: str) -> str:
    """What an entry is looked up by, as in gettext."""
    return f"{context}\x04{english}" if context else english


def parse(text: str) -> tuple[dict[str, str], dict[str, tuple[str, ...]]]:
    """The header's fields, and the plural forms of each finished entry. Raises ValueError."""
    entries, text, at = {}, text.lstrip(), 0
    while entry := _ENTRY.match(text, at):
        at = entry.end()
        key = key_of(_unquoted(entry["context"] or ""), _unquoted(entry["english"]))
        said = tuple(map(_unquoted, _SAID.findall(entry["said"])))
        if all(said) and not (key and _FUZZY.search(entry["comments"])):
            entries[sys.intern(key)] = said  # so that all languages share the English
    if (rest := _COMMENTS.match(text, at)) and rest.end() < len(text):
        line = text.count("\n", 0, rest.end()) + 1
        raise ValueError(f"there is no whole entry at line {line}")
    fields = (line.partition(":") for line in entries.pop("", ("",))[0].splitlines())
    return {name.strip(): value.strip() for name, _, value in fields}, entries


def _unquoted(lines: str) -> str:
    text = "".join(_QUOTED.findall(lines))
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), text)
