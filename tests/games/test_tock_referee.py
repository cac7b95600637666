import pytest

from companion.games.refusals import Illegal, Malformed
from companion.games.tock.board import CENTRE, default_board
from tests.games.random_play import play_at_random
from tests.games.tock_table import TockTable
from tests.support import Evening


@pytest.fixture
def tock(evening):
    return TockTable(evening)


def test_pieces_begin_in_their_corners_and_the_first_seat_in_play_begins(evening):
    game = evening.start("tock", ["yellow", "blue", "green"], mode="referee").game
    fresh = {"heading": None, "diagonal": False, "miss": False}
    corners = {"blue": "a10", "green": "j10", "yellow": "j1"}
    pieces = {seat: {"square": square, **fresh} for seat, square in corners.items()}
    assert (game["phase"], game["position"]) == ("ready", {"turn": "blue", "pieces": pieces})


def test_the_first_roll_starts_every_watch_and_asks_for_a_move(evening, tock):
    evening.wait(30)
    assert tock.roll(3) == {"a4", "d1"}
    evening.wait(5)
    assert (tock.phase, tock.turn) == ("moving", "red")
    assert tock.watch("red") == tock.watch("blue") == (175, "running")
    assert tock.screen.actions(to="d1")[0].keys() == {"type", "seat", "from", "to", "prompt"}
    tock.move("d1")
    assert (tock.stance(), tock.phase, tock.turn) == (("d1", "east"), "rolling", "blue")
    assert tock.log[-1] == "Red moved 3 east, a1 to d1"


@pytest.mark.parametrize(
    ("heading", "roll", "open_squares"),
    [
        (None, 2, {"c5", "e3", "c1", "a3"}),
        ("north", 2, {"c5", "e3", "a3"}),
        ("east", 2, {"c5", "e3", "c1"}),
        ("south", 2, {"e3", "c1", "a3"}),
        ("west", 2, {"c5", "c1", "a3"}),
        ("west", 3, {"c6"}),
    ],
)
def test_a_move_is_never_backwards_and_must_fit(tock, heading, roll, open_squares):
    tock.put("c3", heading)
    assert tock.roll(roll) == open_squares


def test_a_roll_that_fits_nowhere_loses_the_turn_and_the_square_does_not_act_again(evening, tock):
    tock.play(1, "a2")
    tock.put("e4", "south")  # a reset
    evening.wait(10)
    assert tock.roll(6) == set()
    assert (tock.stance(), tock.phase, tock.turn) == (("e4", "south"), "rolling", "blue")
    assert tock.watch("red") == (170, "running")
    assert tock.log[-1] == "No move of 6 fits, so Red stays put"


def test_pieces_share_squares_and_pass_one_another(tock):
    tock.put("b1", seat="blue")
    tock.put("c1", seat="green")
    tock.play(2, "c1")
    assert [tock.stance(seat)[0] for seat in ("red", "blue", "green")] == ["c1", "b1", "c1"]


@pytest.mark.parametrize(
    ("start", "heading", "diagonal", "roll", "to", "home"),
    [
        ("e3", "north", False, 2, "e5", True),
        ("f1", "north", False, 2, "f3", True),  # by a leap
        ("b2", "north", True, 3, "e5", True),
        ("e3", "north", False, 6, "e9", False),  # passing over
    ],
)
def test_home_is_ending_on_the_centre(tock, start, heading, diagonal, roll, to, home):
    tock.put(start, heading, diagonal=diagonal)
    tock.play(roll, to)
    assert (tock.game["places"], tock.turn) == (["red"] * home, "blue")


def test_a_go_back_can_end_at_home(tmp_path):
    board = default_board().canonical().replace("reset,leap2,.,.,reset", "back1,leap2,.,.,reset")
    evening = Evening(tmp_path, boards={"tock": board})
    tock = TockTable(evening)
    tock.put("e8")
    tock.play(4, "e4")
    assert (tock.stance(), tock.game["places"]) == (("e5", "south"), ["red"])
    evening.close()


def test_the_last_player_must_still_get_home(evening):
    tock = TockTable(evening, ["red", "green"])
    tock.put("e3")
    tock.play(2, "e5")
    tock.play(1, "j9")
    assert (tock.phase, tock.turn) == ("rolling", "green")
    tock.put("e3", seat="green", turn="green")
    tock.play(2, "e5")
    assert (tock.phase, tock.game["winners"]) == ("over", ["red"])
    assert tock.game["places"] == ["red", "green"]


def test_the_first_home_can_end_the_game_and_be_undone(evening):
    tock = TockTable(evening, finish="first")
    tock.put("e3")
    tock.play(2, "e5")
    assert (tock.phase, tock.watch("blue")[1]) == ("over", "stopped")
    with pytest.raises(Illegal, match="over"):
        tock.put("a1")
    tock.screen.send("undo")
    assert (tock.phase, tock.stance(), tock.game["places"]) == ("moving", ("e3", None), [])


def test_an_alarm_in_mid_move_puts_the_mover_out_where_they_stand(evening):
    tock = TockTable(evening, ["red", "blue"], extra_seconds={"blue": 60})
    tock.put("e3")
    tock.roll(2)
    late = tock.screen.actions(to="e5")[0]
    evening.wait(180)
    with pytest.raises(Illegal, match="alarm has rung"):
        tock.screen.post(late)
    assert (tock.phase, tock.turn, tock.stance()) == ("rolling", "blue", ("e3", None))
    evening.wait(60)
    assert (tock.phase, tock.game["winners"]) == ("over", [])


def test_another_players_alarm_does_not_spoil_a_move(evening):
    tock = TockTable(evening, ["red", "blue"], extra_seconds={"red": 60})
    tock.roll(2)
    move = tock.screen.actions(to="c1")[0]
    evening.wait(180)
    tock.screen.post(move)
    assert (tock.stance(), tock.turn, tock.watch("blue")) == (("c1", "east"), "red", (0, "out"))


def test_anyone_may_roll_for_a_dawdler_and_then_move_for_them(evening):
    ada, _ = evening.phone("Ada", "red"), evening.phone("Bo", "blue")
    evening.start("tock", mode="referee", dice="real")
    ada.send("roll", number=1)
    ada.post(ada.actions("move")[0])
    evening.wait(15)
    ada.send("roll", seat="blue", number=1)
    view = ada.post({"type": "move", "seat": "blue", "from": "a10", "to": "a9"})
    assert view["game"]["position"]["pieces"]["blue"]["square"] == "a9"


def test_a_real_roll_must_be_entered_and_nobody_works_a_watch(tock):
    with pytest.raises(Malformed, match="say what you threw"):
        tock.screen.send("roll", seat="red", unseen=True)
    tock.roll(1)
    for command in ("reset", "pause", "home", "miss"):
        with pytest.raises(Illegal):
            tock.screen.send(command, seat="red")


@pytest.mark.parametrize(
    ("diagonal", "attempt", "why"),
    [
        (False, {"to": "c1"}, "heading north, and may not go backwards. Go to c5, e3 or a3."),
        (False, {"to": "c4"}, "You rolled 2, and c4 is 1 square away"),
        (False, {"to": "e5"}, "one straight line"),
        (False, {"to": "e4"}, "one straight line"),
        (False, {"to": "c3"}, "you must take it"),
        (True, {"to": "c5"}, "must be diagonal"),
        (True, {"to": "a1"}, "may not go backwards"),
        (True, {"to": "f6"}, "3 squares away"),
        (False, {"to": "c5", "from": "a1"}, "Red’s piece is on c3"),
        (False, {"to": "a8", "from": "a10", "seat": "blue"}, "It is Red’s turn"),
    ],
)
def test_an_illegal_move_is_told_why(tock, diagonal, attempt, why):
    tock.put("c3", "north", diagonal=diagonal)
    tock.roll(2)
    with pytest.raises(Illegal, match=why):
        tock.screen.post({"type": "move", "seat": "red", "from": "c3", **attempt})


def test_rolling_and_moving_take_turns(tock):
    with pytest.raises(Illegal, match="must roll first"):
        tock.move("a2")
    tock.roll(2)
    with pytest.raises(Illegal, match="has rolled 2, and must move"):
        tock.roll(3)
    with pytest.raises(Malformed, match="a1 to j10"):
        tock.move("k11")


def test_undo_takes_back_a_move_then_its_roll_which_comes_up_the_same(evening):
    screen = evening.start("tock", mode="referee")
    rolled = screen.send("roll")
    screen.post(rolled["actions"][0])
    assert screen.send("undo")["game"] == rolled["game"]
    assert screen.send("undo")["game"]["phase"] == "ready"
    assert screen.send("roll")["game"] == rolled["game"]


def test_a_restart_keeps_a_move_waiting(evening, tock):
    tock.play(4, "e1")
    tock.roll(2)
    before = tock.game
    evening.restart()
    tock.screen.send("thaw")
    assert tock.game == before
    tock.move("c10")


def test_fixing_the_board_before_the_first_roll_starts_no_watch(evening, tock):
    tock.put("d2", "west", seat="green", miss=True, turn="blue")
    evening.wait(60)
    assert (tock.phase, tock.turn, tock.watch("red")) == ("ready", "blue", (180, "waiting"))
    assert tock.piece("green")["miss"]
    assert tock.log[-1] == "The board was fixed: Green is on d2 and it is Blue’s turn"


def test_fixing_the_board_restarts_a_turn_works_no_square_and_can_be_undone(evening, tock):
    tock.roll(3)
    evening.wait(10)
    before = tock.game
    tock.put("d2", "east", miss=True)
    assert (tock.phase, tock.turn, tock.watch("red")) == ("rolling", "red", (170, "running"))
    assert tock.screen.send("undo")["game"] == before


@pytest.mark.parametrize(
    ("seat", "piece", "turn", "refusal", "why"),
    [
        ("green", None, "blue", Malformed, "Green’s piece is missing"),
        ("yellow", {"square": "j1"}, "blue", Malformed, "Yellow is not in this game"),
        ("blue", {"square": "a9"}, "yellow", Malformed, "Yellow is not in this game"),
        ("blue", {"square": "a9"}, "red", Illegal, "Red has left the race"),
        ("blue", {"square": "a9"}, "green", Illegal, "Green has left the race"),
        ("blue", {"square": "f6"}, "blue", Malformed, "Blue is not home"),
        ("green", {"square": "f6"}, "blue", Malformed, "Green is not home"),
        ("red", {"square": "a1"}, "blue", Illegal, "Red is home"),
        ("blue", {"square": "b2", "diagonal": True}, "blue", Malformed, "needs a heading"),
        ("blue", {"square": "a11"}, "blue", Malformed, "no square “a11”"),
        ("blue", {"square": "a9", "heading": "up"}, "blue", Malformed, "cannot be 'up'"),
        ("blue", {"square": "a9", "miss": 1}, "blue", Malformed, "true or false"),
        ("blue", {"square": "a9"}, None, Malformed, "turn"),
    ],
)
def test_an_impossible_position_is_refused(evening, seat, piece, turn, refusal, why):
    tock = TockTable(evening, ["red", "blue", "green"], extra_seconds={"blue": 60})
    tock.put("e3")
    tock.play(2, "e5")
    evening.wait(180)  # red is home, and green is out
    before = tock.game
    pieces = {**before["position"]["pieces"], seat: piece}
    position = {"turn": turn, "pieces": {seat: piece for seat, piece in pieces.items() if piece}}
    with pytest.raises(refusal, match=why):
        tock.screen.send("place", position=position)
    assert tock.game == before


def all_accounted_for(view):
    game = view["game"]
    pieces, states = game["position"]["pieces"], {s: w["state"] for s, w in game["watches"].items()}
    assert list(pieces) == game["seats"]
    home = {seat for seat, piece in pieces.items() if piece["square"] in CENTRE}
    assert home == set(game["places"]) == {seat for seat in states if states[seat] == "home"}
    if game["phase"] != "over":
        assert states[game["turn"]] in ("waiting", "running", "paused")
        assert {action["seat"] for action in view["actions"]} == {game["position"]["turn"]}


@pytest.mark.parametrize(
    ("seed", "seats", "seconds", "options"),
    [
        (1, None, 6, {}),
        (2, None, 1, {"finish": "first", "dice": "real"}),
        (3, ["blue"], 0, {}),
        (4, ["red", "green", "yellow"], 3, {"watch_seconds": 40, "pause_seconds": 2}),
        (5, ["green", "yellow"], 0, {"dice": "real"}),
    ],
)
def test_random_play_ends_with_every_piece_accounted_for(evening, seed, seats, seconds, options):
    evening.start("tock", seats, mode="referee", **options)
    play_at_random(evening, seed, all_accounted_for, undos=0.1, seconds=seconds)
