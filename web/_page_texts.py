"""Each script is sent with the translations of its own texts, so a phone loads no others."""

import ast
import re

import msgspec

from companion.language import Language, supplied
from web._page_language import is_supplied

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_CALL = re.compile(rf"\b(?:tn?\(|tc\(\s*({_STRING}),)\s*({_STRING})")
_COUNTS = range(200)  # from 100 on, forms repeat with each hundred


def keys_in(script: str) -> list[str]:
    """Of the texts that it gives to `t`, `tn` and `tc`."""
    calls = _CALL.findall(script)
    return ["\x04".join(ast.literal_eval(part) for part in call if part) for call in calls]


def preamble(language: Language, script: str) -> str:
    """To go before a module, on its first line, so that line numbers are kept."""
    if not (texts := _texts(language, script)):
        return ""
    imported = 'import{catalogue as $c}from"/static/lib/catalogue.js";'
    return f"{imported}Object.assign($c.texts,{_json(texts)});"


def catalogue(language: Language, script: str) -> str:
    """In the shape of static/lib/catalogue.js, with the texts of this script."""
    grammar = language.grammar
    joins = {word: (join.becomes, join.before.pattern) for word, join in grammar.joins.items()}
    fields = {
        "language": language.code,
        "supplied": is_supplied(language),
        "languages": supplied(),
        "forms": [grammar.plural_form(count) for count in _COUNTS],
        "ordinals": [grammar.ordinal_form(place) for place in _COUNTS],
        "decimalMark": grammar.decimal_mark,
        "joins": joins,
        "texts": _texts(language, script),
    }
    return f"export const catalogue = {_json(fields)};\n"


def _texts(language: Language, script: str) -> dict[str, tuple[str, ...]]:
    keys = keys_in(script) if language.texts else ()
    return {key: language.texts[key] for key in keys if key in language.texts}


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
