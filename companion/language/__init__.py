"""Facts inside, words at the edge.

The rules say what happened with a `wording`, and whoever shows it chooses the language:

    ROLLED = wording("snap.rolled", "{player} rolled {number}")

    text = ROLLED(player=person("Ada", "red"), number=4)  # a str: "Ada rolled 4"
    text.message                                          # the fact, which is what is stored
    german.say(text)                                      # "Ada würfelt 4"
"""

from companion.language._language import ENGLISH, Language, NoSuchLanguage
from companion.language._messages import (
    Message,
    Phrase,
    Wording,
    message_of,
    phrase,
    plural_wording,
    with_message,
    wording,
)
from companion.language._parts import decimal, listed, ordinal, person, sentences, sentences_of
from companion.language._supplied import language_named, supplied

__all__ = [
    "ENGLISH",
    "Language",
    "Message",
    "NoSuchLanguage",
    "Phrase",
    "Wording",
    "decimal",
    "language_named",
    "listed",
    "message_of",
    "ordinal",
    "person",
    "phrase",
    "plural_wording",
    "sentences",
    "sentences_of",
    "supplied",
    "with_message",
    "wording",
]
