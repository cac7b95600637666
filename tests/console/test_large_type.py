"""Large type keeps what a player needs, and drops the rest."""

import pytest

from companion.console.drawing._large_type import large_page
from companion.console.drawing.layouts import TURN_SECONDS, banner, covered, header
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import DARK, Block, Text
from tests.console.rig import find
from tests.games.tock_table import TockTable
from tests.looking_after import LookedAfter


@pytest.fixture
def box(evening):
    return LookedAfter(evening)


@pytest.fixture
def large(evening, box):
    box.machine.this_box.choose(evening.table, large_type=True)
    return box


def shows(box, station, text, size):
    return bool(list(find(box.sim.picture(station), text, size)))


def test_large_type_drops_the_hints_and_keeps_the_turn_and_the_time(evening, box):
    evening.start("tock", ["red", "blue"]).send("go")
    box.wait(0.1)
    assert box.comes_to_show("red", "ROLL")
    box.machine.this_box.choose(evening.table, large_type=True)
    box.wait(0.1)
    assert shows(box, "red", "YOUR GO", Size.TITLE)
    assert shows(box, "blue", "Red's go", Size.TITLE)
    assert box.time("red").startswith(("2:5", "3:00"))
    assert not box.comes_to_show("red", "ROLL", within=7)


def test_news_does_not_hide_that_it_is_your_go(evening, large):
    tock = TockTable(evening, ["red", "blue", "green"])
    large.wait(0.1)
    tock.play(1, "a2")
    large.wait(0.1)
    assert shows(large, "blue", "YOUR GO", Size.TITLE)
    assert large.shows("green", "a1 to a2")


def test_tocks_squares_are_large_and_a_hint_shows_its_square_before_its_reason(evening, large):
    squares = TockTable(evening, ["red", "blue"]).roll(5)
    large.wait(0.1)
    assert all(shows(large, "red", square, Size.BIG) for square in squares)
    large.hold("red.reset")
    hint = evening.table.ask_for_hint("red").result()
    large.wait(0.1)
    assert {each for each in squares if shows(large, "red", each, Size.BIG)} == {
        hint.action.command.to
    }
    assert large.comes_to_show("red", hint.why.split()[0], within=3)


@pytest.mark.parametrize(
    ("sentence", "height", "pages"),
    [
        ("Bo may swap.", 2, ["Bo may swap."]),
        (
            "Figur um 13 vor, auf Start Blau, schlägt eine Figur von Pixel",
            3,
            ["Figur um 13 vor, auf Start Blau…", "…schlägt eine Figur von Pixel"],
        ),
        (
            "Ada may reverse a move by Bo or Cleo.",
            2,
            ["Ada may reverse a move by Bo…", "…or Cleo."],
        ),
    ],
)
def test_a_long_sentence_shows_that_it_goes_on(sentence, height, pages):
    shown = [large_page([sentence], 0, height, n * TURN_SECONDS) for n in range(len(pages) + 1)]
    assert [" ".join(row.text for row in face) for face in shown] == [*pages, pages[0]]


def test_a_tall_banner_leaves_no_empty_badge():
    cover = banner("The way is longer, but your alarm rings less often there.", large=True)
    left = covered(header("red", "Ada", "2:57", loud=True), cover)[: -len(cover)]
    assert not [mark for mark in left if isinstance(mark, Text) and mark.ink == DARK]
    assert not [mark for mark in left if isinstance(mark, Block)]
