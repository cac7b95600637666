"""Computers are seated, changed, removed and handed a seat with the buttons alone."""

import pytest

from tests.console.rig import Rig


def computers(rig):
    return {p["seat"]: p["computer"] for p in rig.evening.screen.view["players"] if "computer" in p}


def add(rig, station, down=0):
    rig.hold(f"{station}.reset", 1.6)
    rig.tap(*["roll"] * down, "start")


def against_a_computer(rig, kind="tock", **rules):
    ada = rig.evening.phone("Ada", "red")
    ada.send("sit", seat="green", computer="easy")
    ada.send("start", game=kind, options={"mode": "referee", **rules})
    return ada


@pytest.mark.parametrize("game", [2, 3], ids=["ludo", "score"])
def test_someone_alone_is_shown_the_way_to_a_game(rig, game):
    rig.tap("red.reset", *["roll"] * game)
    assert rig.comes_to_show("red", "Alone?", within=5)
    add(rig, "red", down=1)
    assert computers(rig) == {"green": "normal"}
    assert all(rig.shows(each, "Volt, a normal") for each in ("red", "blue", "yellow"))
    assert rig.shows("green", "I cannot see a real")
    rig.tap_slowly("start")
    rig.tap("start")  # the second half of a double press
    assert rig.game is None
    assert rig.shows("green", "Normal")
    rig.tap_slowly("start")
    assert (rig.game["mode"], rig.game["seats"]) == ("referee", ["red", "green"])


def test_its_own_station_changes_its_level_and_removes_it(rig):
    rig.tap("red.reset")
    add(rig, "yellow")
    levels = []
    for _ in range(3):
        rig.tap("yellow.reset")
        levels.append(computers(rig)["yellow"])
    assert levels == ["normal", "hard", "easy"]
    rig.tap("yellow.pause", "yellow.pause")
    assert rig.evening.screen.view["taken"] == ["red"]


def test_a_long_press_alone_seats_no_computer(rig):
    rig.hold("red.reset", 2)
    assert rig.evening.screen.view["taken"] == ["red"]
    rig.hold("red.reset", 2)
    assert rig.shows("blue", "Easy computer")
    rig.tap("blue.reset", "start")
    assert computers(rig) == {}
    assert rig.game["mode"] == "companion"


def test_a_game_that_has_no_computer_offers_none(rig):
    rig.evening.screen.send("sit", seat="green", computer="hard")
    rig.tap("red.reset", "roll")
    rig.hold("red.reset", 1.6)
    assert not rig.shows("red", "Easy computer")
    assert rig.shows("green", "Not in this game")


def test_the_pace_shows_and_steps_only_where_a_computer_would_play(rig):
    screen = rig.evening.screen
    screen.send("choose", game="tock", options={"mode": "referee", "computer_seconds": 1.5})
    rig.tap("red.reset", "red.reset")
    assert not rig.shows("red", "Computer's pace: 1.5 sec")
    screen.send("sit", seat="green", computer="easy")
    rig.wait(0.1)
    assert rig.shows("red", "Computer's pace: 1.5 sec")
    rig.tap("red.reset", "red.reset")
    assert rig.shows("red", "Computer's pace: 0:06")
    rig.tap("start")
    assert rig.game["options"]["computer_seconds"] == 6


def test_a_computer_takes_over_from_someone_who_leaves_and_gives_the_seat_back(rig):
    against_a_computer(rig).send("freeze")
    assert rig.comes_to_show("red", "To a computer")
    rig.hold("red.pause", 3.1)
    rig.tap("roll", "roll", "start", "start")
    assert computers(rig) == {"red": "hard", "green": "easy"}
    assert rig.evening.screen.view["frozen"]
    rig.tap_slowly("start")
    rig.wait(5, step=1)
    assert rig.game["last_move"]["seat"] == "red"
    rig.tap("start")
    rig.hold("red.pause", 3.1)
    rig.tap("start")
    assert computers(rig) == {"green": "easy"}
    assert "red" in rig.evening.screen.view["taken"]


def test_after_a_restart_a_computers_station_says_where_its_piece_is(evening, rig):
    against_a_computer(rig, first="green")
    rig.wait(5, step=1)
    evening.restart()
    rig = Rig(evening)
    rig.tap("start")
    assert rig.shows("green", f"On {rig.game['position']['pieces']['green']['square']}")
