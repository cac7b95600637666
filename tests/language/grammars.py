"""A few entries with each kind of grammar, and what Python and the pages must both make of them."""

from companion.language import Language

ENTRIES = {
    ("colour.red", "red"): "rojo|f=roja",
    ("colour.blue", "blue"): "azul|f=azulada",
    ("list.comma", "{items}, {item}"): "{items}, {item}",
    ("list.and", "{items} and {item}"): "{items} y {item}",
    ("ordinal.one", "{place}st"): "{place}er|f={place}re",
    ("ordinal.other", "{place}th"): "{place}e",
    ("test.piece", "{colour} piece"): "{colour:F} ficha|pl=fichas {colour:f}s",
    ("test.of", "of {thing}"): "la casa de {thing:pl}",
    ("test.her", "her {thing}"): "su {thing:f}",
}
HEADER = r"""msgid ""
msgstr "Language: es\nX-Decimal-Mark: ,\nX-Ordinal-Forms: n == 1 ? 0 : 3\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\nX-Joins: y e h?i(?![ae]); de d’ [aeiou]\n"

msgid "{count} second"
msgid_plural "{count} seconds"
msgstr[0] "{count} seconde"
msgstr[1] "{count} secondes"
"""
SAID = [
    "Roja ficha",
    "la casa de fichas rojas",
    "la casa d’Ada",
    "su roja, Bo y azulada",
    "Ada e Inés",
    "Ada y Hierro",
    "su 1re",
    "su 21e",
    "1,5 seconde",
    "2,5 secondes",
    "0,50",
    "su {thing:f}|f=x",
]


def mixed_language(folder):
    entries = (
        f'\nmsgctxt "{context}"\nmsgid "{english}"\nmsgstr "{said}"\n'
        for (context, english), said in ENTRIES.items()
    )
    (folder / "mixed.po").write_text(HEADER + "".join(entries), encoding="utf-8")
    return Language.read(folder / "mixed.po")
