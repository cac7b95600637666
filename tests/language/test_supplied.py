"""Every supplied language is whole, and the check that says so can fail."""

import io
from functools import cache

import pytest
from babel.messages.pofile import read_po

from companion.language import NoSuchLanguage, language_named, supplied
from companion.language._po import key_of
from scripts import catalogue
from tests.language.proofreading import faults, texts
from web import _page_texts

OTHERS = list(supplied())[1:]
ENGLISH = """
msgctxt "colour.red"
msgid "red"
msgstr ""

msgctxt "colour.blue"
msgid "blue"
msgstr ""

msgid "*{count} chip* on {colour}"
msgid_plural "*{count} chips* on {colour}"
msgstr[0] ""
msgstr[1] ""
"""
HEADER = 'msgid ""\nmsgstr "Language: de\\nContent-Type: text/plain; charset=utf-8\\n"\n'
GERMAN = f"""{HEADER}
msgctxt "colour.red"
msgid "red"
msgstr "rot|dat=roten"

msgctxt "colour.blue"
msgid "blue"
msgstr "blau|dat=blauen"

msgid "*{{count}} chip* on {{colour}}"
msgid_plural "*{{count}} chips* on {{colour}}"
msgstr[0] "*Ein Chip* auf {{colour}}"
msgstr[1] "*{{count}} Chips* auf dem {{colour:dat}} Feld"
"""


@cache
def _read(code):
    return catalogue.read(language_named(code).path)


def _parsed(text):
    return read_po(io.BytesIO(text.encode()))


def test_each_is_listed_under_its_own_name():
    assert next(iter(supplied().items())) == ("en", "English")
    assert supplied().items() >= {"de": "Deutsch", "ru": "Русский"}.items()
    assert [language_named(code).code for code in supplied()] == list(supplied())
    with pytest.raises(NoSuchLanguage, match="en, de"):
        language_named("../template")


@pytest.mark.parametrize("code", OTHERS)
def test_nothing_is_missing_stale_or_mismatched(code):
    found = list(faults(_read(code), catalogue.extract(), language_named(code).grammar))
    assert not found, "\n".join([f"{len(found)} faults; try `make catalogue`", *found[:40]])


@pytest.mark.parametrize("code", OTHERS)
def test_the_box_reads_a_file_as_babel_does(code):
    done = (each for each in _read(code) if each.id and all(texts(each.string)) and not each.fuzzy)
    read = {key_of(each.context, texts(each.id)[0]): tuple(texts(each.string)) for each in done}
    assert language_named(code).texts == read


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("", "", None),
        ('"rot|dat=roten"', '""', "is missing"),
        ('msgid "red"', 'msgid "crimson"', "is stale"),
        ('msgctxt "colour.red"', '#, fuzzy\nmsgctxt "colour.red"', "is fuzzy"),
        ("*{count} Chips*", "*Chips*", "lacks ['count']"),
        ("auf {colour}", "auf {colour} {farbe}", "cannot have ['farbe']"),
        ("*Ein Chip*", "Ein Chip", "as many of *"),
        ("{colour:dat}", "{colour:gen}", "the form 'gen'"),
        ("blau|dat=blauen", "blau", "colour.blue lacks the forms ['dat']"),
        ("rot|dat=", "rot|dat ", "stray"),
        ("Language: de", "Language: ru", "is missing"),
    ],
)
def test_the_check_finds_each_kind_of_fault(right, wrong, fault):
    spoilt = _parsed(GERMAN.replace(right, wrong))
    grammar = language_named(str(spoilt.locale)).grammar
    found = list(faults(spoilt, _parsed(ENGLISH), grammar))
    assert any(fault in each for each in found) if fault else not found


def test_an_update_keeps_the_header_and_the_work_and_marks_what_changed(tmp_path):
    path = tmp_path / "de.po"
    path.write_text(GERMAN, encoding="utf-8")
    english = _parsed(ENGLISH.replace('"red"', '"crimson"') + '\nmsgid "New"\nmsgstr ""\n')
    catalogue.write(path, catalogue.updated(catalogue.read(path), english))
    assert path.read_text("utf-8").startswith(HEADER)
    assert list(faults(catalogue.read(path), english, language_named("de").grammar)) == [
        "('colour.red', 'crimson') is fuzzy",
        "(None, 'New') is missing",
    ]


def test_each_script_is_sent_with_all_of_its_texts():
    wanted = {}
    for entry in list(catalogue.extract())[1:]:
        for place in (place for place, _ in entry.locations if place.endswith(".js")):
            wanted.setdefault(place, set()).add(key_of(entry.context, texts(entry.id)[0]))
    assert len(wanted) > 50
    for place, keys in wanted.items():
        assert keys <= set(_page_texts.keys_in((catalogue.ROOT / place).read_text("utf-8"))), place
