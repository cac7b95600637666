"""The languages that come with the box: English, and one for each .po file in this folder."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from companion.language._language import ENGLISH, Language, NoSuchLanguage

FOLDER = Path(__file__).parent

_OWN_NAME = re.compile(r'^"Language-Team: ([^<\\]+)', re.MULTILINE)
_LONGEST_HEADER = 2000


@cache
def supplied() -> Mapping[str, str]:
    """Each language's name for itself, by its code. English is first."""
    others = {path.stem: _own_name(path) for path in FOLDER.glob("*.po")}
    return {ENGLISH.code: "English", **dict(sorted(others.items()))}


def _own_name(path: Path) -> str:
    with path.open(encoding="utf-8") as file:
        named = _OWN_NAME.search(file.read(_LONGEST_HEADER))
    return named[1].strip() if named else path.stem


@cache
def language_named(code: str) -> Language:
    """A supplied language, which is read when it is first asked for."""
    if code not in supplied():
        raise NoSuchLanguage(f"The language must be one of {', '.join(supplied())}.")
    return ENGLISH if code == ENGLISH.code else Language.read(FOLDER / f"{code}.po")
