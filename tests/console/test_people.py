"""New evenings, new phones and odd names, on the buttons and displays alone."""

import pytest

from companion.console.drawing.spelling import legible
from tests.console.rig import Rig
from tests.past import tock
from tests.support import Evening


@pytest.mark.parametrize("guests", ["with phones", "without"])
def test_a_box_that_starts_with_old_guests_offers_a_new_evening(tmp_path, guests):
    evening = Evening(tmp_path, code=None)
    if guests == "with phones":
        evening.phone("Ada", "red")
    else:
        Rig(evening).tap("red.reset")
    tock(evening)
    evening.screen.send("end")
    evening.restart()
    evening.table.set_address("http://192.168.1.20:8000")
    rig, screen = Rig(evening), evening.screen
    link = rig.scan("red")
    assert rig.comes_to_show("red", "New evening")
    rig.hold("roll", 1.5)
    assert screen.view["taken"] == ["red"]
    rig.hold("roll", 3.1)
    rig.wait(0.5)
    assert (screen.view["players"], screen.view["taken"]) == ([], [])
    assert link != rig.scan("red") == screen.view["join"]["url"].upper()
    assert not screen.view["old_guests"]
    with evening.table.journal.browsing() as shelves:
        assert shelves.get("records", 1)
    evening.close()


@pytest.mark.parametrize(("button", "agreed"), [("blue.reset", True), ("blue.pause", False)])
@pytest.mark.parametrize("during", ["the lobby", "a frozen game"])
def test_the_box_answers_a_new_phone(evening, rig, during, button, agreed):
    old, new = evening.phone("Ada", "red"), evening.phone()
    if during == "a frozen game":
        evening.start("tock").send("freeze")
    new.send("reclaim", player="Ada")
    assert rig.comes_to_show("blue", "Has Ada")
    rig.hold(button)
    assert [phone.view["players"][0]["mine"] for phone in (new, old)] == [agreed, not agreed]
    assert (new.view["claims"], new.view["taken"]) == ([], ["red"])


def test_a_claim_takes_no_button_from_a_game_and_no_tap_from_the_lobby(evening, rig):
    evening.phone("Ada", "red")
    new = evening.phone()
    new.send("reclaim", player="Ada")
    rig.tap("blue.reset")
    evening.start("tock").send("go")
    rig.wait(1)
    rig.hold("blue.reset")
    assert (len(new.view["claims"]), new.view["taken"]) == (1, ["red", "blue"])


NAMES = {
    "Zoë": "Zoë",
    "O’Neil": "O’Neil",
    "Kaʻiu": "Kaʻiu",
    "Łucja": "Łucja",
    "Nguyễn": "Nguyễn",
    "Bo 🎲": "Bo",
    "<b>Al": "<b>Al",
    "小明": "Red",
    "Аня": "Аня",
    "نور": "Red",
    "Li 明": "Red",
    "🎲🎲": "Red",
}


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_legible_or_gives_way_to_the_seats_colour(evening, rig, name):
    evening.phone(name, "red")
    assert (legible(name) or "Red") == NAMES[name]
    tock(evening)
    rig.wait(1, step=0.5)
    assert rig.shows("blue", f"{NAMES[name]} wins")


@pytest.mark.parametrize(
    ("name", "other", "called"),
    [
        ("Mary Smith", "Mary Jones", "Mary Smith"),
        ("Jean-Baptiste Poquelin", "Bo", "Jean"),
        ("Christopher Wren", "Christopher Robin", "Red"),
        ("Dr. Henry Jekyll", "Bo", "Red"),
        ("Wolfeschlegelsteinhausen", "Bo", "Red"),
    ],
)
def test_a_long_name_never_crowds_out_what_is_said(evening, rig, name, other, called):
    evening.phone(name, "red")
    evening.phone(other)
    evening.start("score")
    rig.choose("red", 1)
    rig.tap("start")
    assert rig.shows("blue", f"{called} took a circle")
