"""Every word on the displays comes from the catalogue."""

import json
from dataclasses import replace
from functools import partial

import pytest

from companion.console.controls import controls_for
from companion.console.drawing.layouts import BESIDE, FOOT, Hint
from companion.console.drawing.marks import Text
from companion.console.glance import Glance
from companion.console.parts.footer import Footer
from companion.console.parts.secret_pick import SecretPick
from companion.games.messages import COLOUR_WORDS
from companion.language import language_named, person, phrase, wording
from companion.store.database import FILE_NAME
from companion.store.records import Line
from companion.table._computers import NAMES
from tests.console import tours
from tests.console.rig import Rig
from tests.console.tours import WAYS_TO_PLAY, WIFI, seat_people
from tests.console.wanderer import Wanderer
from tests.language.grammars import mixed_language
from tests.pseudo import english_in, pseudo
from tests.support import CODE, Evening

ALLOWED = ("Ada", "Bartholomew Jones", "Bartholomew", CODE, WIFI.name, WIFI.password, "Aa")
ALLOWED += tuple(NAMES.values())


def english(box):
    """A name may have been cut short, to end in two dots."""
    cut = [f"{name[:end].rstrip()}.." for name in ALLOWED for end in range(1, len(name))]
    suspects = [text for text in box.texts if english_in(text)]
    return sorted(text for text in suspects if english_in(text, (*ALLOWED, *cut)))


def seen(box, *texts):
    return all(any(pseudo(text) in each for each in box.texts) for text in texts)


@pytest.mark.parametrize(("kind", "mode", "dice"), WAYS_TO_PLAY)
def test_no_game_shows_english(accented_evening, kind, mode, dice):
    box = Wanderer(accented_evening)
    tours.a_game(box, kind, mode, dice)
    assert seen(box, "Frozen", "Back to the lobby")
    assert kind == "dice" or seen(box, "Save, finish or end")
    assert english(box) == []


@pytest.mark.parametrize(
    ("method", "shown"),
    [("delay", "Overtime"), ("count_up", "This turn "), ("sand", "turn it over")],
)
def test_the_clocks_other_methods_show_no_english(accented_evening, method, shown):
    box = Wanderer(accented_evening)
    tours.a_clock(box, method)
    assert seen(box, shown)
    assert english(box) == []


@pytest.mark.parametrize(
    ("tour", "shown"),
    [
        (tours.seating_computers, ("Alone?", "Learn to play", "Not in this game")),
        (partial(tours.with_computers, kind="tock", dice="real"), ("A person", "To a computer")),
        (partial(tours.with_computers, kind="ludo"), ("New counter", "Nobody: retire")),
        (partial(tours.with_computers, kind="score"), ("Normal", "Easy")),
        (partial(tours.a_guided_game, kind="tock"), ("Lesson", "got it")),
    ],
)
def test_computers_and_lessons_show_no_english(accented_evening, tour, shown):
    box = Wanderer(accented_evening)
    tour(box)
    assert [text for text in shown if not seen(box, text)] == []
    assert english(box) == []


def test_ludos_rarer_questions_show_no_english(accented_evening):
    box = Wanderer(accented_evening)
    tours.ludos_questions(box)
    assert seen(box, "REVERSE?", "PARRY?", "SWAP?", "F: lose a counter", "F: move a counter")
    assert english(box) == []


def test_what_random_play_seldom_reaches_shows_no_english(accented_evening):
    box = Wanderer(accented_evening)
    tours.rarities(box)
    assert seen(box, "No bets yet", "stop running", "won race", "Not playing", "Miss a turn")
    assert english(box) == []


def test_the_lobby_shows_no_english(accented_evening):
    box = Wanderer(accented_evening, power_off=tours.failing_once())
    tours.the_lobby(box)
    assert seen(box, "No network", "Wi-Fi first", "Usual rules", "House rules", "Racing", "Guest")
    assert seen(box, "needs", "Yes, it is them", "itself", "Goodnight!")
    assert english(box) == []


def test_the_lobbys_cards_and_the_saved_games_show_no_english(accented_evening):
    box = Wanderer(accented_evening)
    tours.cards_and_saved_games(box)
    assert seen(box, "goes", "Blocks", "Short game?", "The host is", "would", "About")
    assert seen(box, "saved games", "throw away", "Throw this game", "SET UP", "No more host")
    assert english(box) == []


def test_the_ways_out_and_the_endings_show_no_english(accented_evening):
    box = Wanderer(accented_evening)
    tours.ways_out(box)
    assert seen(box, "is the host", "to retire", "Retired", "Cannot save", "Yes, end it", "Level")
    assert seen(box, "Who was ahead?", "Shared", "Both win!", "Saved!")
    assert english(box) == []


def test_looking_after_the_box_shows_no_english(accented_evening):
    box = Wanderer(accented_evening)
    tours.looking_after(box)
    assert seen(box, "Unlock the box", "Restoring", "Wrong password", "Large type: off")
    assert [text for text in english(box) if text != "en-GB"] == []


def test_disk_warnings_and_last_nights_guests_show_no_english(tmp_path, accented, monkeypatch):
    def full(writes):
        raise OSError("disk is full")

    (tmp_path / FILE_NAME).write_text("ruin")
    evening = Evening(tmp_path, language=accented)
    seat_people(evening)
    box = Wanderer(evening)
    box.wait(3, times=3)
    evening.restart()
    earlier, box = box.faces, Wanderer(evening)
    box.faces += earlier
    box.wait(3, times=3)
    monkeypatch.setattr(evening.table.journal, "commit", full)
    evening.phone("Ben")
    evening.table.wait_until_saved()
    box.wait(3, times=3)
    monkeypatch.undo()
    evening.close()
    assert seen(box, "The saved games", "New evening?", "Cannot save!")
    assert english(box) == []


def test_the_pages_hear_of_stuck_buttons_in_their_own_language(accented_evening):
    Rig(accented_evening, stuck=["start", "red.reset"])
    notice = "The start and red reset buttons are stuck down. Check the wires."
    assert accented_evening.screen.view["notices"] == [pseudo(notice)]
    assert json.loads(accented_evening.table.view().to_json())["notices"] == [notice]


def test_one_set_of_controls_serves_two_languages_at_once(evening, accented):
    evening.start("tock", ["red", "blue"]).send("roll")
    evening.wait(5)
    plain = Glance(evening.table.view(), evening.clock())
    controls = controls_for(plain.game)(lambda seat, sound: None)
    controls.hear(plain, next(line for line in plain.view.log if line.cue == "roll"))

    def words(glance, seat):
        return " ".join(mark.text for mark in controls.face(glance, seat) if isinstance(mark, Text))

    for later, foot in ((0, "Red rolled"), (2.5, "RESET full")):
        glance = replace(plain, now=plain.now + later)
        assert foot in words(glance, "red")
        assert pseudo(foot) in words(replace(glance, language=accented), "blue")


def test_only_people_are_shortened_and_not_words_that_look_like_them(evening):
    evening.phone("Nobody is here", "red")
    glance = Glance(evening.table.view(), 0)
    said = phrase("Nobody is here but {player}", player=person("Nobody is here", "red"))
    assert glance.say(said) == "Nobody is here but Nobody"


def test_phrases_with_the_same_english_are_not_taken_for_each_other(evening, accented):
    glance = Glance(evening.table.view(), 0, accented)
    assert glance.say(phrase("Frozen")) == pseudo("Frozen")
    assert glance.say(wording("test.not_in_the_catalogue", "Frozen")()) == "Frozen"


def test_controls_written_for_plain_strings_still_get_short_names(evening):
    seat_people(evening)
    glance = Glance(evening.table.view(), 0)
    line = Line(1, "Bartholomew Jones beat 李雷", "note", None, None)
    assert glance.spelt(line.text) == "Bartholomew beat Green"
    assert [glance.naming("{} won", "blue", room) for room in (128, 60)] == [
        "Bartholomew won",
        "Blue won",
    ]


def test_a_secret_pick_made_with_no_arguments_still_knows_ludos_tokens(evening):
    evening.start("ludo", ["red", "blue"])
    glance, picking = Glance(evening.table.view(), 0), SecretPick()
    shown = set()
    for _ in range(6):
        picking.button(glance, "red", "reset").press()
        shown |= {mark.text for mark in picking.face(glance, "red") if isinstance(mark, Text)}
    assert {"A Shield", "F Fate"} <= shown


def test_a_displays_text_declines_a_phrase_that_is_made_of_others(evening, tmp_path):
    language, piece = mixed_language(tmp_path), wording("test.piece", "{colour} piece")
    declining = replace(language, texts={**language.texts, "to {it}": ("zu {it:pl}",)})
    glance, red = Glance(evening.table.view(), 0, declining), piece(colour=COLOUR_WORDS["red"])
    assert glance.t("to {it}", it=red) == "zu fichas rojas"


def test_tenths_follow_the_languages_decimal_mark(evening):
    evening.start("clock", ["red", "blue"], seconds=10).send("go")
    evening.wait(2.5)
    glance = Glance(evening.table.view(), evening.clock(), language_named("de"))
    controls = controls_for(glance.game)(lambda seat, sound: None)
    for face, shown in ((controls.face, ",5"), (controls.frozen_face, "7,5")):
        assert shown in [mark.text for mark in face(glance, glance.turn) if isinstance(mark, Text)]


def test_a_hint_that_is_too_wide_for_its_row_is_shown_in_two_halves(evening):
    footer, russian, shown = Footer(), language_named("ru"), []
    for now in (0, 2):
        glance = Glance(evening.table.view(), now, russian)
        face = footer.face(glance, "red", [Hint("HOLD ROLL", "начать заезд")], BESIDE)
        assert min(mark.y for mark in face) >= FOOT
        shown += [mark.text for mark in face if isinstance(mark, Text) and mark.text]
    assert shown == ["ДЕРЖ. КУБИК", "начать заезд"]
