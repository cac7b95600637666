"""Letters beyond English, each station's language, and the box's language and large type."""

import pytest

from companion.cli import config
from companion.cli._display_choices import DisplayChoices
from companion.console.drawing.lettering import Size, lettering
from companion.console.drawing.marks import Text, render
from companion.games.refusals import Malformed
from companion.language import ENGLISH, _supplied, language_named
from companion.table._this_box import Displays
from tests.console.rig import find
from tests.looking_after import LookedAfter

LETTERS = "äöüßàâçéèêëîïôùûÿœñáíóúабвгдеёжзийклмнопрстуфхцчшщъыьэюяaceinouy"
RUSSIAN = {"YOUR GO": "ВАШ ХОД", "{player}'s go": "Ход: {player}", "Done": "Готово"}


def forget_the_languages():
    _supplied.supplied.cache_clear()
    language_named.cache_clear()


@pytest.fixture
def russian(tmp_path, monkeypatch):
    """The only language beside English."""
    fields = "Language: ru", "Language-Team: Русский", "Plural-Forms: nplurals=1; plural=0;"
    header = "".join(f'"\n"{each}\\n' for each in fields)
    entries = (f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in {"": header, **RUSSIAN}.items())
    (tmp_path / "ru.po").write_text("".join(entries), "utf-8")
    monkeypatch.setattr(_supplied, "FOLDER", tmp_path)
    forget_the_languages()
    yield language_named("ru")
    forget_the_languages()


@pytest.fixture
def box(russian, evening):
    return LookedAfter(evening)


@pytest.mark.parametrize("size", [Size.TINY, Size.SMALL, Size.BODY, Size.TITLE])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_no_two_letters_of_an_alphabet_look_alike(size, case):
    for cyrillic in (False, True):
        letters = [case(each) for each in LETTERS if ("а" <= each <= "ё") == cyrillic]
        masks = [lettering(each, size).mask for each in letters]
        assert all(mask.getbbox() for mask in masks)
        assert len({(mask.width, mask.tobytes()) for mask in masks}) == len(letters)


@pytest.mark.parametrize("size", list(Size)[:-1])
def test_an_accent_in_the_top_row_stays_on_the_display(size):
    assert list(find(render((Text("ÉÄЙ", 0, 0, size),)), "ÉÄЙ", size))


def test_a_station_follows_whoever_sits_there(evening, box):
    evening.phone("Zoë", "red")
    anya = evening.phone("Аня", "blue")
    anya.send("language", language="ru")
    evening.start("tock", ["red", "blue"]).send("go")
    box.wait(0.1)
    assert box.shows("red", "YOUR GO")
    assert box.shows("blue", "Ход: Zoë")
    assert box.shows("blue", "Аня")
    assert box.shows("green", "Zoë's go")


def test_the_buttons_set_the_language_and_large_type(evening, box, russian):
    kept = []
    box.machine.this_box.keep_displays = kept.append
    evening.phone("Ada", "red")
    box.hold("red.pause", 2.2)
    assert box.shows("blue", "English")
    box.tap_slowly("start")
    assert box.shows("blue", "Русский")
    assert evening.screen.view["language"] == "ru"
    box.tap_slowly("roll", "start", "roll")
    assert list(find(box.sim.picture("red"), "Готово", Size.TITLE))
    box.tap("start", "start")  # the second is a slip
    view = evening.table.view()
    assert (view.game, list(view.taken), kept[-1]) == (None, ["red"], (russian, True))


def test_the_menu_is_in_the_language_of_each_station(evening, box):
    evening.phone("Аня", "blue").send("language", language="ru")
    box.hold("blue.pause", 2.2)
    assert box.shows("blue", "Готово")
    assert box.shows("blue", "English")
    assert box.shows("red", "Done")


def test_the_menu_gives_way_to_a_game_and_to_time(evening, box):
    box.hold("red.pause", 2.2)
    box.wait(31, step=8)
    assert not box.shows("red", "English")
    box.hold("red.pause", 2.2)
    evening.start("tock", ["red", "blue"]).send("go")
    box.wait(0.1)
    assert box.time("red") == "3:00"


def test_an_unknown_language_changes_nothing(evening, box):
    with pytest.raises(Malformed, match="en, ru"):
        box.machine.this_box.choose(evening.table, "../ru", large_type=True)
    assert box.machine.this_box.displays == Displays()


def test_a_choice_outlasts_a_restart_but_not_a_new_configuration(tmp_path, russian):
    def started(*configured):
        return DisplayChoices(tmp_path, Displays(*configured)).read()

    DisplayChoices(tmp_path, Displays()).keep(Displays(russian, True))
    assert started(ENGLISH, False) == (russian, True)
    assert started(russian, False) == (russian, True)
    assert started(ENGLISH, False) == (ENGLISH, True)
    (tmp_path / "displays.json").write_bytes(b"\xff{")
    assert started(russian, False) == (russian, False)


def test_the_configuration_names_a_code_or_a_file(tmp_path, russian):
    def spoken(name):
        return config.language_of(config.parse(f'language = "{name}"'.encode(), tmp_path))

    assert [spoken(name).t("Done") for name in ("en", "ru", "ru.po")] == ["Done", *["Готово"] * 2]
    with pytest.raises(Malformed, match='Make it "en", "ru" or'):
        spoken("Russian")
    with pytest.raises(config.BadConfig, match=r"gone\.po"):
        spoken("gone.po")
