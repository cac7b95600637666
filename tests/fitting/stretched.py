"""English with every text a third longer, and with accents."""

import re

from companion.language import Language
from scripts.catalogue import extract

_ACCENTS = str.maketrans("EAUeou", "ÉÄÜéôü")


def _longer(english):
    owed = 0

    def word(match):
        nonlocal owed
        if match[1]:
            return match[1]
        more, owed = divmod(owed + len(match[0]), 3)
        return match[0] + match[0][1 : 1 + more].translate(_ACCENTS)

    return re.sub(r"(\{.*?\})|[A-Za-z]+", word, english)


def stretched():
    texts = {}
    for entry in list(extract())[1:]:
        forms = entry.id if entry.pluralizable else (entry.id,)
        texts["\x04".join(filter(None, (entry.context, forms[0])))] = tuple(map(_longer, forms))
    return Language("stretched", texts=texts)
