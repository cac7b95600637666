"""A computer's station in play."""

from contextlib import closing

import pytest

from companion.console.drawing.lettering import Size
from companion.games.ludo.rounds import Pick
from companion.table.company import COMPUTER
from tests.console.rig import Rig, find
from tests.console.test_seating_computers import against_a_computer
from tests.console.wanderer import Wanderer
from tests.games.ludo_table import row
from tests.support import Evening


def calls(rig, *squares):
    picture = rig.sim.picture("green")
    sizes = (Size.BIG, Size.TITLE)
    return all(any(any(find(picture, each, size)) for size in sizes) for each in squares)


def first_move(ada):
    ada.post(ada.actions("move")[0])


def test_tocks_move_is_called_softly_and_stays_beside_the_watch(rig):
    against_a_computer(rig, first="green")
    rig.wait(3.5, step=0.5)
    rig.beeps.clear()
    rig.wait(1.5, step=0.25)
    path = rig.game["last_move"]["path"]
    assert list(rig.beeps) == ["green"]
    assert max(rig.beeps["green"]) < 0.03
    rig.wait(30, step=5)
    assert calls(rig, path[0], path[-1])
    assert rig.shows("green", "Easy")
    assert rig.shows("green", rig.time("red"))


def test_scores_move_stays_until_the_next_and_goes_with_an_undo(rig):
    ada = against_a_computer(rig, "score")
    first_move(ada)
    rig.wait(2.5, step=0.5)
    move = rig.game["last_move"]
    first_move(ada)
    rig.wait(1, step=0.5)
    assert calls(rig, move["from"], move["to"])
    rig.wait(2, step=0.5)
    move = rig.game["last_move"]
    rig.tap("start")
    rig.hold("roll")
    rig.tap("start")
    assert (rig.game["turn"], rig.game["moves_made"]) == ("white", 2)
    assert not calls(rig, move["from"], move["to"])


def test_its_buttons_and_roll_make_no_move_for_it(rig):
    against_a_computer(rig, first="green", computer_seconds=30)
    seq = rig.evening.screen.view["seq"]
    rig.tap("roll")
    assert rig.shows("red", "Volt is playing")
    assert rig.time("red") == "3:00"
    rig.tap("green.reset", "green.pause")
    assert rig.shows("green", "Volt needs no buttons.")
    assert rig.evening.screen.view["seq"] == seq


@pytest.mark.parametrize(("station", "confirm"), [("green", "green.pause"), ("red", "roll")])
def test_its_real_die_is_counted_in_at_any_station(rig, station, confirm):
    against_a_computer(rig, first="green", dice="real")
    rig.wait(0.1)
    assert rig.shows(station, "Volt's die")
    rig.tap("blue.reset", *[f"{station}.reset"] * 3, confirm)
    assert rig.game["rolls"] == {"green": 3}


def test_ludos_call_names_the_counter_its_steps_its_place_and_its_victim(rig):
    ada = against_a_computer(rig, "ludo", first="green", dice="real", computer_seconds=0)
    ada.send("place", position={"counters": {"red": row(30), "green": row(1)}})
    rig.evening.table.send(Pick("green", "A"), device=COMPUTER)
    ada.send("pick", seat="red", token="F")
    ada.send("roll", seat="green", number=3)
    rig.wait(0.2)
    for words in ("Counter", "+3", "To 4 past the green", "Takes Ada's counter"):
        assert rig.shows("green", words), words


def test_no_display_depends_on_its_secret_pick(tmp_path):
    seen = []
    for token in "AD":
        with closing(Evening(tmp_path / token)) as evening:
            box = Wanderer(evening)
            against_a_computer(box, "ludo")
            evening.table.send(Pick("green", token), device=COMPUTER)
            box.tap("green.reset", "green.pause")
            box.hold("green.reset", 1.2)
            box.wait(3, times=3)
            assert (box.view.game.phase, box.view.game.details.picked) == ("picking", ("green",))
            seen.append(box.faces)
    assert seen[0] == seen[1]


def test_a_computer_that_wins_is_not_told_so_as_you(evening):
    rig = Rig(evening)
    against_a_computer(rig, "score").send("retire", seat="red")
    rig.wait(5, step=1)
    assert rig.shows("green", "Volt wins")


def about_to_win_tock(rig):
    ada = against_a_computer(rig, first="green", dice="real", finish="first")
    position = rig.game["position"]
    position["pieces"]["green"]["square"] = "e7"
    ada.send("place", position=position)
    ada.send("roll", seat="green", number=1)
    return "e7", "e6"


def about_to_win_score(rig):
    ada = against_a_computer(rig, "score", target=20)
    pieces = rig.game["position"]["pieces"]
    pieces["a9"] = pieces.pop("e1")
    ada.send("place", position={"turn": "black", "pieces": pieces})
    return "a10", "a9"


def about_to_win_ludo(rig):
    ada = against_a_computer(rig, "ludo", first="green", dice="real", counters_to_win=1)
    ada.send("place", position={"counters": {"red": row(3), "green": row(55)}})
    rig.evening.table.send(Pick("green", "A"), device=COMPUTER)
    ada.send("pick", seat="red", token="F")
    ada.send("roll", seat="green", number=1)
    return "+1", "All the way home"


@pytest.mark.parametrize("set_up", [about_to_win_tock, about_to_win_score, about_to_win_ludo])
def test_a_move_that_ends_the_game_is_called_before_the_result(rig, set_up):
    call = set_up(rig)
    rig.wait(3, step=0.5)
    assert rig.game["phase"] == "over"
    assert all(rig.shows("green", words) for words in call)
    assert rig.shows("red", "Volt wins")
    rig.wait(6, step=1)
    assert rig.shows("green", "Volt wins")
