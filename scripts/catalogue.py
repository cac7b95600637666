"""Extracts every text that players read, into the template and into each supplied language."""

import io
from collections import Counter
from functools import cache
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
TEMPLATE = ROOT / "companion/language/template.pot"

_METHODS = {".py": "python", ".js": "javascript"}
_KEYWORDS = {
    "wording": ((1, "c"), 2),
    "plural_wording": ((1, "c"), 2, 3),
    "phrase": (1,),
    "t": (1,),
    "tn": (1, 2),
    "tc": ((1, "c"), 2),
}


@cache
def extract() -> Catalog:
    """A comment that begins with "Translators:" goes with the text below it."""
    catalogue = Catalog(project="Tabletop Companion", header_comment="", fuzzy=False)
    for path in sorted(path for top in ("companion", "web") for path in (ROOT / top).rglob("*")):
        if method := _METHODS.get(path.suffix):
            options = {"parse_template_string": True, "jsx": False}
            found = extract_from_file(method, path, _KEYWORDS, ["Translators:"], options, True)
            for _, english, comments, context in found:
                place = [(path.relative_to(ROOT).as_posix(), None)]
                catalogue.add(english, None, place, auto_comments=comments, context=context)
    return catalogue


def template() -> bytes:
    """Without a header, whose dates would change at every run."""
    text = io.BytesIO()
    write_po(text, extract(), width=100, omit_header=True)
    return text.getvalue()


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(old: Catalog, english: Catalog) -> Catalog:
    """A new text is empty. One whose English has changed under its key is fuzzy."""
    new = Catalog(locale=old.locale, fuzzy=False)
    new.mime_headers = old.mime_headers
    by_key = {each.context: each for each in old if each.context and not english.get(*_key(each))}
    keys = Counter(each.context for each in english)
    for entry in list(english)[1:]:
        was = old.get(*_key(entry)) or (keys[entry.context] == 1 and by_key.get(entry.context))
        empty = ("",) * old.num_plurals if entry.pluralizable else ""
        added = new.add(
            entry.id, empty, entry.locations, (), entry.auto_comments, context=entry.context
        )
        if was and was.pluralizable == entry.pluralizable and any(was.string or ""):
            added.string, added.user_comments = was.string, was.user_comments
            if was.fuzzy or (was.id != entry.id and tuple(was.id) != tuple(entry.id)):
                added.flags.add("fuzzy")
    return new


def _key(entry: Message) -> tuple[str, str | None]:
    return entry.id if isinstance(entry.id, str) else entry.id[0], entry.context


def write(path: Path, catalogue: Catalog) -> None:
    """Under the file's own header, which Babel would fill with dates and strip of our fields."""
    header = path.read_text("utf-8").partition("\n\n")[0].rstrip()
    for entry in catalogue:
        entry.flags &= {"fuzzy"}  # gettext's checks would not know {colour:gen}
    text = io.BytesIO()
    write_po(text, catalogue, width=100, omit_header=True)
    path.write_bytes(f"{header}\n\n".encode() + text.getvalue().rstrip() + b"\n")


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
    for path in sorted(TEMPLATE.parent.glob("*.po")):
        write(path, updated(read(path), extract()))
