import threading
from queue import Queue

import pytest

from companion.games.commands import Roll
from companion.games.refusals import Illegal, Malformed, NotYours
from companion.games.tock.referee import RefereeTock
from companion.store.export import as_csv
from companion.store.records import Records
from companion.table._thinker import NoAnswer
from companion.table.history import summary
from tests.support import Evening, eventually


def computers(phone):
    return {each["seat"]: each["computer"] for each in phone.view["players"] if "computer" in each}


def against(evening, game, level="easy", **options):
    """Ada at red, and a computer at green."""
    ada = evening.phone("Ada", "red")
    ada.send("sit", seat="green", computer=level)
    evening.start(game, mode="referee", **options)
    return ada


def take_turn(phone):
    while phone.game["turn"] in ("red", "white"):
        phone.post(phone.actions()[0])


def refusal(phone, kind, /, **fields):
    with pytest.raises((Illegal, Malformed, NotYours)) as refused:
        phone.send(kind, **fields)
    return refused.value.reason


def test_one_is_seated_changed_replaced_and_removed(evening):
    ada, robo = evening.phone("Ada", "green"), evening.phone("Robo")
    ada.send("sit", seat="red", computer="easy")
    assert ada.log[-1] == "Robo 2, an easy computer, sat at red"
    ada.send("sit", seat="red", computer="hard")
    assert (computers(ada), len(ada.view["players"])) == ({"red": "hard"}, 3)
    robo.send("sit", seat="red")
    assert (computers(ada), len(ada.view["players"])) == ({}, 2)
    ada.send("sit", seat="blue", computer="normal")
    ada.send("stand", seat="blue")
    assert (computers(ada), len(ada.view["players"])) == ({}, 2)


def test_what_makes_no_sense_for_one_is_refused(evening):
    ada = evening.phone("Ada", "green")
    ada.send("sit", seat="red", computer="easy")
    assert refusal(ada, "sit", seat="green", computer="easy") == "seat_taken"
    assert refusal(ada, "sit", seat="blue", computer="easy", guest=True) == "computer_and_player"
    assert refusal(ada, "sit", seat="blue", player="Robo") == "is_a_computer"
    assert refusal(ada, "host", player="Robo") == "is_a_computer"
    assert refusal(ada, "reclaim", player="Robo") == "is_a_computer"
    assert refusal(ada, "add_player", name="robo") == "name_taken"


def test_a_host_decides_on_computers_but_anyone_may_hand_over_their_own_seat(evening):
    ada, bob = against(evening, "tock"), evening.phone("Bob", "blue")
    ada.send("host", player="Ada")
    for kind, fields in (("sit", {"computer": "hard"}), ("sit", {}), ("stand", {})):
        assert refusal(bob, kind, seat="green", **fields) == "host_only"
    bob.send("sit", seat="blue", computer="hard")
    assert computers(bob) == {"green": "easy", "blue": "hard"}


@pytest.mark.parametrize("by_the_host", [False, True])
def test_under_a_host_only_whoever_it_took_over_from_takes_a_seat_back(evening, by_the_host):
    ada, bob, cy = evening.phone("Ada", "red"), evening.phone("Bob", "blue"), evening.phone("Cy")
    evening.start("tock", mode="referee")
    ada.send("host", player="Ada")
    if by_the_host:
        ada.send("stand", seat="blue")
    (ada if by_the_host else bob).send("sit", seat="blue", computer="easy")
    ada.send("sit", seat="blue", computer="hard")
    bob.send("add_player", name="Di")
    evening.restart()
    assert bob.view["players"][3]["stands_in_for"] == "Bob"
    assert refusal(cy, "sit", seat="blue") == "host_only"
    for other in ({"player": "Di"}, {"guest": True}):
        assert refusal(bob, "sit", seat="blue", **other) == "host_only"
    assert bob.send("sit", seat="blue")["players"][1]["seat"] == "blue"
    assert computers(bob) == {}


def test_on_a_real_board_the_lobby_says_why_it_needs_the_referee(evening):
    ada = evening.phone("Ada", "red")
    lobby = ada.send("sit", seat="green", computer="easy")["lobby"]
    assert lobby["needs_referee"]
    assert "cannot see a real board" in lobby["why_not"]
    assert refusal(ada, "start") == "needs_referee"
    assert ada.send("choose", game="tock", options={"mode": "referee"})["lobby"]["why_not"] is None


@pytest.mark.parametrize("game", ["racing", "clock", "tock"])
def test_a_game_that_it_cannot_play_never_meets_one(evening, game):
    ada = evening.phone("Ada", "red")
    ada.send("sit", seat="green", computer="easy")
    evening.start(game, ["red"] if game == "tock" else None)
    assert [each["name"] for each in ada.game["standings"]] == ["Ada"]
    assert computers(ada) == {}
    assert refusal(ada, "sit", seat="green", computer="easy") in (
        "no_computer",
        "began_without_referee",
    )


def test_it_waits_before_each_step_and_nobody_may_move_for_it(evening):
    ada = against(evening, "tock", computer_seconds=20)
    take_turn(ada)
    thrown = ada.game["dice"]["thrown"]
    evening.wait(19.9)  # long enough that anyone could roll for a person
    assert ada.game["dice"]["thrown"] == thrown
    assert ada.actions() == evening.screen.actions() == evening.table.view().actions == []
    assert refusal(ada, "roll") == refusal(ada, "roll", seat="green") == "someone_elses"
    with pytest.raises(NotYours):
        evening.table.send(Roll("green"))
    evening.wait(20)
    assert ada.game["dice"]["thrown"] == thrown + 1


def test_it_never_moves_for_a_person_who_dawdles(evening):
    ada = against(evening, "tock", computer_seconds=0)
    evening.wait(60)
    assert ada.game["dice"]["thrown"] == 0


def test_anyone_enters_its_real_dice_and_it_does_the_rest(evening):
    ada = against(evening, "tock", dice="real", first="green")
    evening.wait(10)
    assert [each["type"] for each in evening.screen.actions()] == ["roll"]
    ada.send("roll", number=2)
    assert ada.actions() == []
    evening.wait(2)
    assert ada.game["turn"] == "red"
    assert ada.send("undo")["game"]["dice"]["thrown"] == 0  # a die that was misread


@pytest.mark.parametrize("game", ["tock", "score"])
def test_undo_goes_back_to_a_persons_own_last_choice(evening, game):
    ada = against(evening, game, computer_seconds=0)
    if game == "tock":
        ada.send("roll")
    before = ada.game
    undo = ada.post(ada.actions()[0])["undo"]
    evening.let_computers_move()
    assert ada.view["undo"] == undo  # so a tap that crosses its move still counts
    ada.send("undo", prompt=undo["prompt"])
    evening.let_computers_move()
    assert ada.game == before


def test_its_own_opening_move_is_nothing_to_undo(evening):
    ada = against(evening, "score", first="green")
    evening.wait(3)
    assert (ada.game["moves_made"], ada.view["undo"]) == (1, None)
    assert refusal(ada, "undo") == "nothing_to_undo"


def test_it_stands_still_in_a_frozen_game_and_carries_on_after_a_restart(evening):
    ada = against(evening, "score", first="green")
    ada.send("freeze")
    evening.wait(60)
    evening.restart()
    ada.send("thaw")
    evening.wait(1.9)
    assert ada.game["moves_made"] == 0
    evening.wait(0.2)
    assert ada.game["moves_made"] == 1


def test_a_saved_game_brings_back_its_own_computers(evening):
    ada = against(evening, "score", "normal", first="green")
    number = ada.send("park")["parked"][0]["number"]
    ada.send("new_evening")
    evening.screen.send("sit", seat="blue", computer="hard")
    evening.restart()
    evening.screen.send("unpark", number=number)
    evening.wait(60)
    assert evening.screen.view["setting_up"]  # it is to move, but waits for the board
    evening.screen.send("thaw")
    evening.wait(3)
    assert computers(evening.screen) == {"green": "normal"}
    assert evening.screen.game["moves_made"] == 1


def test_it_takes_over_from_someone_who_leaves_and_keeps_their_pick(evening):
    ada, bob = evening.phone("Ada", "red"), evening.phone("Bob", "green")
    evening.start("ludo", mode="referee")
    bob.send("pick", seat="green", token="E")
    bob.send("remove", player="Bob")
    ada.send("sit", seat="green", computer="hard")
    evening.wait(5)
    assert ada.send("pick", seat="red", token="A")["game"]["revealed"]["green"] == "E"
    take_turn(ada)
    evening.wait(10)
    assert "green" in ada.game["rolls"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_chooses_the_same_whatever_the_seed_and_the_others_picks(tmp_path, level):
    picks = set()
    for seed, token in enumerate("ABDF"):
        evening = Evening(tmp_path / token, seed=seed)
        ada = against(evening, "ludo", level, computer_seconds=0)
        ada.send("pick", seat="red", token=token)
        evening.computers.step()
        picks.add(ada.game["revealed"]["green"])
        evening.close()
    assert len(picks) == 1


def test_a_move_that_was_thought_out_for_another_position_is_not_made(evening):
    ada = against(evening, "score", computer_seconds=0)
    think = evening.table.thinker.think

    def while_ada_changes_her_mind(question):
        ada.send("undo")
        ada.post(ada.actions()[-1])
        return think(question)

    ada.post(ada.actions()[0])
    evening.table.thinker.think = while_ada_changes_her_mind
    evening.computers.step()
    assert ada.game["moves_made"] == 1


def test_play_goes_on_when_it_cannot_think(evening, caplog):
    def crash(question):
        raise NoAnswer

    evening.table.thinker.think = crash
    ada = against(evening, "score", first="green")
    evening.wait(3)
    assert (ada.game["moves_made"], ada.view["fault"]) == (1, False)
    assert "could not think" in caplog.text
    with pytest.raises(Illegal, match="could not think of a hint"):
        evening.table.hint(ada.device)


def test_switching_off_while_it_thinks_makes_no_move_by_chance(evening):
    thinking, killed = Queue(), threading.Event()

    def cut_short(question):
        thinking.put(threading.current_thread())
        killed.wait(30)
        raise NoAnswer

    evening.table.thinker.think, evening.table.thinker.get_ready = cut_short, lambda: None
    ada = against(evening, "score", first="green", computer_seconds=0)
    evening.computers.start()
    thread = thinking.get(timeout=30)
    evening.computers.stop()
    killed.set()
    thread.join(30)
    assert (thread.is_alive(), ada.game["moves_made"]) == (False, 0)


def test_a_game_that_fails_on_its_move_is_frozen(evening, monkeypatch):
    ada = against(evening, "tock", first="green", computer_seconds=0)
    monkeypatch.setattr(RefereeTock, "apply", lambda *_: 1 / 0)
    evening.computers.start()
    eventually(lambda: ada.view["fault"])
    evening.computers.stop()
    assert ada.send("end")["game"] is None


@pytest.mark.parametrize(
    ("game", "rules"), [("tock", {}), ("ludo", {"counters_to_win": 1}), ("score", {"target": 20})]
)
def test_computers_play_a_whole_game_and_the_history_marks_them(evening, game, rules):
    screen, levels = evening.screen, {"red": "easy", "green": "normal"}
    for seat, level in levels.items():
        screen.send("sit", seat=seat, computer=level)
    evening.start(game, mode="referee", computer_seconds=0, **rules)
    evening.let_computers_move()
    assert screen.game["phase"] == "over"
    assert {each["seat"]: each["computer"] for each in screen.game["standings"]} == levels
    with evening.table.journal.browsing() as shelves:
        (record,) = records = Records(shelves)
        assert {each.seat: each.computer for each in record.phrased} == levels
        assert {each.computer for each in summary(records).players} == {"easy", "normal"}
        rows = b"".join(as_csv(records)).decode().splitlines()
    assert {row.rsplit(",")[-1] for row in rows} == {"computer", "easy", "normal"}
    assert screen.send("start", again=True)["game"]["seats"] == list(levels)
