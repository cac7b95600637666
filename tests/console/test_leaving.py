"""Saving, finishing, ending and retiring, on the buttons alone."""

import pytest

from companion.console.drawing.lettering import Size
from companion.games.colours import SEATS
from companion.games.kinds import kinds
from tests.console.rig import Rig, find
from tests.console.wanderer import Wanderer


def view(rig):
    return rig.evening.screen.view


def open_the_ways_out(rig):
    if not view(rig)["frozen"]:
        rig.tap("start")
    rig.hold("start", 2.1)


def roll_to_the_saved_games(rig):
    names = list(kinds())
    rig.tap(*["roll"] * (len(names) - names.index(view(rig)["lobby"]["game"])))


def row_of(rig, seat, text):
    return next(find(rig.sim.picture(seat), text, Size.SMALL))[1]


def test_a_game_is_saved_found_after_a_restart_and_resumed(evening, rig):
    rig.tap("red.reset", "blue.reset", "start", "start")
    rig.wait(30, step=5)
    rig.tap("start")
    rig.hold("start", 8)
    assert view(rig)["frozen"]
    assert all(rig.shows(seat, "Save for later") for seat in SEATS)
    rig.tap("start", "start")
    assert (rig.game, len(view(rig)["parked"])) == (None, 1)
    assert rig.shows("green", "Saved!")

    evening.table.wait_until_saved()
    evening.restart()
    rig = Rig(evening)
    assert rig.comes_to_show("red", "1 saved game")
    roll_to_the_saved_games(rig)
    assert rig.shows("green", "Red and Blue")
    rig.tap_slowly("start", "start")
    assert (rig.time("blue"), view(rig)["parked"]) == ("2:30", [])


def test_the_menu_leads_back_or_lapses_and_ignores_the_stations(evening, rig):
    evening.start("score")
    open_the_ways_out(rig)
    rig.hold("red.pause", 3.1)
    rig.tap("roll", "roll", "roll", "start")
    assert rig.shows("red", "Frozen")
    open_the_ways_out(rig)
    rig.wait(31, step=5)
    assert rig.shows("red", "Frozen")
    assert (rig.game["phase"], view(rig)["frozen"]) == ("playing", True)


def test_the_menu_closes_when_a_phone_carries_on(evening, rig):
    evening.start("score")
    open_the_ways_out(rig)
    evening.screen.send("thaw")
    rig.tap("start")
    assert rig.shows("red", "Frozen")
    assert view(rig)["parked"] == []


def test_ending_with_no_result_is_asked_twice(evening, rig):
    evening.start("score")
    open_the_ways_out(rig)
    rig.tap("roll", "roll", "start")
    assert rig.shows("red", "End with no result?")
    rig.tap_slowly("start")
    assert rig.game
    rig.tap("roll", "roll", "start", "roll", "start")
    assert (rig.game, view(rig)["parked"]) == (None, [])


def test_finishing_gives_the_leader_the_win(evening, rig):
    evening.start("score").send("capture", seat="black", value=10)
    open_the_ways_out(rig)
    rig.tap("roll", "start", "start")
    assert rig.game["winners"] == ["black"]
    assert rig.shows("green", "You win!")


@pytest.mark.parametrize(
    ("then", "winners"), [((), ["green"]), (("roll", "start"), ["blue", "green"])]
)
def test_ludo_on_a_real_board_asks_who_was_ahead(evening, rig, then, winners):
    evening.start("ludo").send("retire", seat="red")
    open_the_ways_out(rig)
    rig.tap("roll", "start")
    assert rig.shows("red", "Who was ahead?")
    rig.tap_slowly("roll", "start", *then, "start")
    assert rig.game["winners"] == winners


def test_with_eight_saved_the_menu_says_so_and_start_loses_nothing(evening, rig):
    for _ in range(8):
        evening.start("score").send("park")
    evening.start("score")
    open_the_ways_out(rig)
    assert rig.shows("red", "Cannot save: 8 saved")
    rig.tap("start", "start")
    assert rig.shows("red", "8 games are saved")
    assert rig.game["phase"] == "playing"


def test_dice_that_a_script_froze_are_left_with_no_questions(evening, rig):
    evening.start("dice").send("freeze")
    rig.hold("start", 2.1)
    assert rig.game is None


def test_saved_games_follow_the_last_game_and_only_a_long_hold_throws_one_away(evening, rig):
    roll_to_the_saved_games(rig)
    assert rig.shows("red", "Tock")
    for kind in ("ludo", "score"):
        evening.start(kind).send("park")
    roll_to_the_saved_games(rig)
    assert rig.shows("red", "Saved 1/2")
    rig.tap("roll", "red.pause")
    rig.hold("red.pause", 2)
    assert rig.shows("red", "Saved 2/2")
    rig.hold("red.pause", 3.1)
    assert [each["kind"] for each in view(rig)["parked"]] == ["score"]
    rig.tap("roll", "roll")
    assert view(rig)["lobby"]["game"] == "tock"


def test_a_phones_choice_closes_the_saved_games(evening, rig):
    evening.start("score").send("park")
    roll_to_the_saved_games(rig)
    evening.screen.send("choose", game="racing")
    rig.tap("start")
    assert rig.game["kind"] == "racing"


def resume(rig):
    rig.evening.screen.send("park")
    rig.wait(0.5)
    roll_to_the_saved_games(rig)
    rig.tap("start")


def test_each_station_sets_up_its_own_piece_first_until_the_watches_run(evening, rig):
    evening.start("tock", ["red", "blue"], mode="referee").send("roll")
    resume(rig)
    assert row_of(rig, "red", "Red is on a1") < row_of(rig, "red", "Blue is on a10")
    assert row_of(rig, "blue", "Red is on a1") > row_of(rig, "blue", "Blue is on a10")
    rig.tap_slowly("start")
    assert rig.time("blue") == "3:00"
    rig.tap("start")
    assert rig.shows("blue", "SET UP")


def test_setting_up_gives_way_at_a_stations_first_press_and_everywhere_at_a_move(evening, rig):
    evening.start("score", ["red", "blue"], mode="referee", first="blue")
    resume(rig)
    assert rig.shows("red", "Black: 20")
    assert rig.shows("blue", "White: 20")
    rig.tap("green.pause", "blue.reset")
    assert [seat for seat in SEATS if rig.shows(seat, "SET UP")] == ["red", "yellow"]
    rig.tap("blue.pause", "blue.reset", "blue.pause")
    assert rig.shows("red", "YOUR GO")


@pytest.mark.parametrize("mode", ["companion", "referee"])
@pytest.mark.parametrize("kind", ["tock", "ludo"])
def test_a_station_retires_its_own_seat_and_then_does_nothing(evening, rig, kind, mode):
    evening.start(kind, mode=mode).send("freeze")
    assert rig.comes_to_show("red", "to retire")
    rig.hold("red.pause", 2.2)
    assert rig.game["retired"] == []
    rig.hold("red.pause", 3.1)
    if mode == "referee":  # it offers the three computers first
        rig.tap_slowly("roll", "roll", "roll", "start")
    assert rig.game["retired"] == ["red"]
    rig.tap_slowly("start")
    seq = view(rig)["seq"]
    rig.tap("red.reset", "red.pause")
    rig.hold("red.pause", 3.1)
    assert view(rig)["seq"] == seq
    assert [seat for seat in SEATS if rig.shows(seat, "Retired")] == ["red"]
    evening.screen.send("retire", seat="blue")
    evening.screen.send("finish", winners=["green"] * (view(rig)["ways_out"]["finish"] == "asks"))
    rig.wait(4, step=1)
    assert rig.shows("red", "Retired")


@pytest.mark.parametrize("mode", ["companion", "referee"])
@pytest.mark.parametrize("kind", ["tock", "ludo"])
@pytest.mark.parametrize("seed", range(3))
def test_the_rest_play_on_whenever_seats_retire(evening, kind, mode, seed):
    box = Wanderer(evening, seed)
    evening.start(kind, mode=mode)
    for _ in range(2):
        box.play(25)
        if able := box.view.ways_out.retire:
            evening.screen.send("retire", seat=box.random.choice(able))
    box.play(25)
    assert "Retired" in box.texts


def test_retiring_from_score_gives_the_other_side_the_game(evening, rig):
    evening.start("score", ["blue", "yellow"]).send("freeze")
    rig.hold("red.pause", 3.1)
    assert rig.game["phase"] == "playing"
    rig.hold("blue.pause", 3.1)
    assert rig.shows("yellow", "You win!")
    assert rig.shows("blue", "Retired")
