import pytest

from companion.games.refusals import Illegal
from companion.table.commands import Start

GAMES = ["tock", "ludo", "score"]


def read_the_lessons(phone):
    texts = []
    while lesson := phone.view["lesson"]:
        texts.append(lesson["text"])
        phone.send("got_it", lesson=lesson["n"])
    return texts


@pytest.mark.parametrize("game", GAMES)
def test_one_command_begins_it_and_each_rule_is_taught_once(evening, game):
    ada, taught = evening.phone("Ada"), []
    view = ada.send("start", game=game, guided=True)
    assert view["players"][0] == {"name": "Ada", "seat": "red", "mine": True}
    assert (view["players"][1]["computer"], view["game"]["mode"]) == ("easy", "referee")
    for turn in range(60):
        taught += (together := read_the_lessons(ada))
        assert len(together) <= 2
        if actions := ada.actions():
            ada.post(actions[turn % len(actions)])
        evening.wait(2)
    assert len(set(taught)) == len(taught) > 3


def test_the_watches_and_the_computer_wait_for_a_slow_reader(evening):
    ada = evening.phone("Ada")
    ada.send("start", game="tock", guided=True)
    read_the_lessons(ada)
    before = ada.send("roll")
    assert before["lesson"]
    evening.wait(3600)
    assert ada.view == before
    read_the_lessons(ada)
    evening.wait(1)
    left = [each["watches"]["red"]["remaining_ms"] for each in (before["game"], ada.game)]
    assert left[0] - left[1] == 1000


def test_a_second_tap_does_not_take_down_the_next_lesson_but_a_move_does(evening):
    ada = evening.phone("Ada")
    first = ada.send("start", game="tock", guided=True)["lesson"]
    second = ada.send("roll")["lesson"]
    assert second["n"] > first["n"]
    assert ada.send("got_it", lesson=first["n"])["lesson"] == second
    evening.restart()
    assert ada.view["lesson"] == second


def test_the_teaching_can_be_stopped(evening):
    ada = evening.phone("Ada")
    ada.send("start", game="tock", guided=True)
    ada.send("got_it", enough=True)
    view = ada.send("roll")
    assert (view["lesson"], view["guided"]) == (None, False)


@pytest.mark.parametrize("seated", [None, "hard"])
@pytest.mark.parametrize("way_out", ["end", "park", "another guided game"])
def test_afterwards_the_lobby_is_as_it_was(evening, seated, way_out):
    ada = evening.phone("Ada", "blue")
    before = ada.send("sit", seat="yellow", computer=seated) if seated else ada.view
    ada.send("start", game="tock", guided=True)
    if way_out == "another guided game":
        ada.send("finish")
        ada.send("start", game="tock", guided=True)
    after = ada.send("park" if way_out == "park" else "end")
    assert (after["lobby"], after["players"]) == (before["lobby"], before["players"])


def test_a_saved_one_brings_its_easy_computer_back(evening):
    ada = evening.phone("Ada")
    playing = ada.send("start", game="tock", guided=True)
    ada.send("park")
    assert ada.send("unpark", number=playing["game"]["number"])["players"] == playing["players"]


@pytest.mark.parametrize(("friends", "playing"), [(0, 2), (2, 3), (4, 4)])
def test_friends_learn_together_and_the_box_can_begin_it(evening, friends, playing):
    for seat in ("red", "green", "blue", "yellow")[:friends]:
        evening.phone(seat.upper(), seat)
    evening.table.send(Start("ludo", guided=True))
    assert len(evening.screen.game["seats"]) == playing


def test_two_friends_learn_score_from_each_other(evening):
    _, bob = evening.phone("Ada", "red"), evening.phone("Bob", "blue")
    view = bob.send("start", game="score", guided=True)
    assert view["lesson"]
    assert view["game"]["sides"] == {"white": "blue", "black": "red"}
    assert [each["name"] for each in view["players"]] == ["Ada", "Bob"]


def test_a_refusal_seats_nobody(evening):
    ada = evening.phone("Ada")
    with pytest.raises(Illegal, match="no guided game"):
        ada.send("start", game="racing", guided=True)
    evening.start("score")
    with pytest.raises(Illegal, match="being played"):
        ada.send("start", game="tock", guided=True)
    assert ada.view["taken"] == []
