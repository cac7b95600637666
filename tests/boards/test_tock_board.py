import math

import pytest

from companion.games.grid import SQUARES
from companion.games.tock.analysis import analyse, judge
from companion.games.tock.board import CENTRE, CORNERS, Board, Effect, default_board
from companion.games.tock.moves import Stance, after_lost_turn, moves


def board(**special):
    squares = dict.fromkeys(SQUARES, Effect("plain"))
    squares |= dict.fromkeys(CORNERS.values(), Effect("start"))
    return Board(squares | dict.fromkeys(CENTRE, Effect("home")) | special)


def options(on, stance, roll):
    return {move.to: move for move in moves(on, stance, roll)}


def test_a_move_is_never_backwards_and_must_fit():
    assert set(options(board(), Stance("c3"), 2)) == {"c5", "e3", "c1", "a3"}
    assert set(options(board(), Stance("c3", "north"), 2)) == {"c5", "e3", "a3"}
    assert set(options(board(), Stance("c3", "north"), 3)) == {"c6", "f3"}
    assert not options(board(), Stance("e5", "north"), 6)


def test_a_diagonal_goes_forwards_and_keeps_the_heading():
    on = board(c3=Effect("diagonal"), e1=Effect("leap", 2))
    stance = options(on, Stance("a3"), 2)["c3"].after
    assert stance == Stance("c3", "east", diagonal=True)
    assert {to: m.after for to, m in options(on, stance, 2).items()} == {
        "e5": Stance("e5", "east"),
        "e1": Stance("g1", "east"),
    }
    assert after_lost_turn(stance) == Stance("c3", "east")


@pytest.mark.parametrize(
    ("special", "end", "effect"),
    [
        ({"c1": Effect("leap", 2), "e1": Effect("miss")}, "e1", "miss"),
        ({"c1": Effect("leap", 2), "e1": Effect("back", 1)}, "e1", "plain"),
        ({"c1": Effect("leap", 9)}, "j1", "start"),
        ({"c1": Effect("back", 1), "b1": Effect("reset")}, "b1", "reset"),
        ({"c1": Effect("back", 5)}, "a1", "start"),
    ],
)
def test_leaps_and_go_backs(special, end, effect):
    move = options(board(**special), Stance("a1"), 2)["c1"]
    assert [landing.square for landing in move.landings] == ["c1", end]
    assert (move.after, move.effect.kind) == (Stance(end, "east"), effect)


@pytest.mark.parametrize(("on", "turns"), [(default_board(), 13.229), (board(), 8.845)])
def test_expected_turns(on, turns):
    found = analyse(on)
    assert found.turns == pytest.approx(dict.fromkeys(CORNERS, turns), abs=0.0005)
    assert found.exact
    assert not found.dead_ends


def test_an_unfair_board_is_called_unfair():
    assert "Every corner is equally far from home." in judge(board(a5=Effect("reset"))).facts
    assert judge(board(a5=Effect("miss"))).warnings[0].startswith("The corners are not equal")


def test_a_corner_with_no_way_out_is_reported():
    walls = {
        square: Effect("back", 9) for n in range(6) for square in (f"a{n + 2}", f"{'bcdefg'[n]}1")
    }
    found = analyse(board(**walls))
    assert found.turns["red"] == math.inf
    assert math.isfinite(found.turns["green"])
    assert {stance.square for stance in found.dead_ends} == {"a1"}
    assert "Home cannot be reached from a1" in judge(board(**walls)).warnings[0]
