"""What each marked square does to the piece that lands on it."""

import pytest

from companion.games.grid import ROWS
from companion.games.tock.board import CENTRE, default_board
from tests.games.tock_table import TockTable
from tests.support import Evening


@pytest.fixture
def tock(evening):
    return TockTable(evening)


def approaches():
    """Each square of our board, reached by a roll of 1 from each side that allows it."""
    steps = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
    places = {square: (r, c) for r, row in enumerate(ROWS) for c, square in enumerate(row)}
    for square, (r, c) in places.items():
        for heading, (down, right) in steps.items():
            line = [(r + n * down, c + n * right) for n in range(-9, 10)]
            line = [ROWS[r][c] for r, c in line if 0 <= r < 10 and 0 <= c < 10]
            if line[0] != square and line[line.index(square) - 1] not in CENTRE:
                yield square, heading, line


def test_every_marked_square_acts_from_every_side(evening):
    tock, board, met = TockTable(evening, watch_seconds=3600), default_board(), set()
    tock.play(1, "a2")
    evening.wait(1)
    for square, heading, line in approaches():
        printed, at = board[square], line.index(square)
        if printed.kind == "plain":
            continue
        onward = printed.distance * (1 if printed.kind == "leap" else -1)
        end = line[max(0, min(9, at + onward))]
        acts = board[end].kind
        met.add(acts)
        tock.put(line[at - 1], heading)
        tock.play(1, square)
        assert tock.piece() == {
            "square": end,
            "heading": heading,
            "diagonal": acts == "diagonal",
            "miss": acts == "miss",
        }, (square, heading)
        state = {"stop": "paused", "home": "home"}.get(acts, "running")
        assert tock.watch("red") == (3600 if acts == "reset" else 3599, state), (square, heading)
        tock.screen.send("undo")
    assert met >= {"reset", "stop", "miss", "diagonal", "home", "leap", "back", "plain"}


@pytest.mark.parametrize(
    ("start", "roll", "to", "words"),
    [
        ("a1", 4, "e1", "4 east, a1 to e1, then went back 3 to b1"),
        ("c3", 3, "f3", "3 east, c3 to f3, then leapt 3 to i3"),
        ("d5", 1, "c5", "1 west, d5 to c5, then leapt 2 to the edge at a5"),
        ("f4", 1, "f3", "1 south, f4 to f3, then leapt 2 to the edge at f1"),
        ("f1", 2, "f3", "2 north, f1 to f3, then leapt 3 to f6"),
    ],
)
def test_a_move_is_told_square_by_square(tock, start, roll, to, words):
    tock.put(start)
    tock.play(roll, to)
    assert f"Red moved {words}" in tock.log


def test_a_leap_or_go_back_that_ends_on_another_goes_no_further(tock):
    tock.put("f4")
    tock.play(1, "f3")  # leap 3, which the edge stops on back 2
    assert tock.stance() == ("f1", "south")


def test_going_back_keeps_the_heading(tock):
    tock.play(4, "e1")
    tock.round_to("red")
    assert tock.roll(1) == {"c1", "b2"}


def test_the_edge_can_stop_a_leap_before_it_begins(tmp_path):
    board = default_board().canonical().replace("start,.,.,.,back3", "start,.,leap2,.,back3")
    evening = Evening(tmp_path, boards={"tock": board})
    tock = TockTable(evening)
    tock.put("c3")
    tock.play(2, "c1")
    assert tock.stance() == ("c1", "south")
    assert tock.log[-1].endswith("the edge left no room to leap")
    evening.close()


def test_a_reset_gives_back_extra_time_too(evening):
    tock = TockTable(evening, extra_seconds={"red": 60})
    tock.put("d1")
    tock.roll(1)
    evening.wait(20)
    tock.move("d2")
    assert (tock.watch("red"), tock.watch("blue")) == ((240, "running"), (160, "running"))


def test_a_stop_lasts_until_the_next_roll_even_one_that_is_lost(evening, tock):
    tock.put("e3")
    tock.play(1, "e2")
    tock.round_to("red")
    evening.wait(10)
    assert tock.watch("red") == (180, "paused")
    tock.put("e2", "south")
    assert tock.roll(6) == set()
    evening.wait(2)
    assert tock.watch("red") == (178, "running")


def test_a_stop_ends_by_itself(evening):
    tock = TockTable(evening, pause_seconds=5)
    tock.put("e3")
    tock.play(1, "e2")
    evening.wait(12)
    assert tock.watch("red") == (173, "running")


def test_a_miss_skips_one_turn_while_the_watch_runs(evening, tock):
    tock.put("g2")
    tock.play(1, "f2")
    evening.wait(4)
    assert tock.round_to("red") == ["blue", "green", "yellow"] * 2
    assert (tock.piece()["miss"], tock.watch("red")) == (False, (176, "running"))


def test_a_diagonal_goes_forwards_once_and_keeps_the_heading(tock):
    tock.put("b1")
    tock.play(1, "b2")
    tock.round_to("red")
    assert tock.roll(1) == {"a3", "c3"}
    tock.move("c3")
    assert tock.piece() == {"square": "c3", "heading": "north", "diagonal": False, "miss": False}
    assert tock.log[-1] == "Red moved 1 north-east, b2 to c3"


def test_a_leap_after_a_diagonal_follows_the_heading(tock):
    tock.put("e2", "east", diagonal=True)
    tock.play(1, "f3")
    assert tock.stance() == ("i3", "east")


def test_a_diagonal_that_does_not_fit_ends_the_duty(tock):
    tock.put("b2", "south", diagonal=True)
    assert tock.roll(2) == set()
    assert (tock.piece()["diagonal"], tock.stance(), tock.turn) == (False, ("b2", "south"), "blue")


def test_a_missed_turn_leaves_a_diagonal_duty_standing(tock):
    tock.put("b2", "north", diagonal=True, miss=True, turn="yellow")
    tock.round_to("red")
    assert tock.roll(1) == {"a3", "c3"}
