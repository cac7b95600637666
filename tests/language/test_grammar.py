import msgspec

from companion.games.messages import COLOUR_WORDS
from companion.language import Message, decimal, listed, ordinal, person, wording
from tests.language.grammars import SAID, mixed_language

PIECE = wording("test.piece", "{colour} piece")
OF = wording("test.of", "of {thing}")
HER = wording("test.her", "her {thing}")
RED, BLUE = COLOUR_WORDS["red"], COLOUR_WORDS["blue"]


def test_forms_joins_ordinals_and_fractions(tmp_path):
    words = mixed_language(tmp_path)
    texts = [
        PIECE(colour=RED),
        OF(thing=PIECE(colour=RED)),
        OF(thing=person("Ada")),
        HER(thing=listed([RED, person("Bo"), BLUE])),
        listed(["Ada", "Inés"]),
        listed(["Ada", "Hierro"]),
        HER(thing=ordinal(1)),
        HER(thing=ordinal(21)),
        *(words.tn("{count} second", "{count} seconds", count) for count in (1.5, 2.5)),
        decimal(0.5, 2),
        HER(thing=person("{thing:f}|f=x")),
    ]
    assert [words.say(text) for text in texts] == SAID


def test_a_word_that_is_said_already_is_declined_but_a_name_never(tmp_path):
    words = mixed_language(tmp_path)
    assert words.tc("test.her", "her {thing}", thing=words.say(RED)) == "su roja"
    assert words.say(HER(thing=person("rojo"))) == "su rojo"


def test_a_fraction_is_stored_as_a_number(tmp_path):
    stored = msgspec.json.decode(msgspec.json.encode(HER(thing=1.5).message), type=Message)
    assert mixed_language(tmp_path).say(stored) == "su 1,5"


def test_two_phrases_with_the_same_english_are_not_taken_for_each_other(tmp_path):
    sent = mixed_language(tmp_path).to_json([RED, person("red"), RED])
    assert msgspec.json.decode(sent) == ["rojo", "red", "rojo"]
