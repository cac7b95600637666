"""Tock's computer player, its hints, its guide, and what the board check says of a race."""

import math

import pytest
from msgspec.structs import replace

from benchmarks._tock_races import choice_with_ample_time, race, turns_after
from companion.games.commands import Roll
from companion.games.computer import LEVELS, Situation, commands_of
from companion.games.dice import Dice
from companion.games.protocol import Moment, Person, Setup
from companion.games.tock import _advice as say
from companion.games.tock._computer import COMPUTER
from companion.games.tock._guide import GUIDE
from companion.games.tock._routes import routes_on
from companion.games.tock.analysis import best_turns, judge
from companion.games.tock.board import CENTRE, Effect, board_from, default_board
from companion.games.tock.moves import Stance, moves
from companion.games.tock.options import TockOptions
from companion.games.tock.referee import RefereeTock
from tests.boards.test_languages import WALLS
from tests.boards.test_tock_board import board as board_with

USUAL = default_board().canonical()
FOUR = ("red", "blue", "green", "yellow")


def asked(stance, roll, level="hard", *, left=180, watch=180, board=None, **more):
    options = TockOptions(mode="referee", watch_seconds=watch)
    game = RefereeTock.set_up(Setup(FOUR, options, board)).start_watches(Moment(0)).game
    game = replace(
        game, phase="moving", stances=game.stances | {"red": stance}, rolls={"red": roll}
    )
    moment = Moment((watch - left) * 1000)
    return Situation(game, "red", commands_of(game, "red", moment), moment, level, **more)


@pytest.fixture(scope="module")
def choices():
    """Every position and roll of the usual board that leaves a choice."""
    every = ((stance, roll) for stance in best_turns(default_board()) for roll in range(1, 7))
    return [(*each, fit) for each in every if len(fit := moves(default_board(), *each)) > 1]


def made(situation):
    command = COMPUTER.choose(situation)
    move = next(move for move in situation.game.legal_moves() if move.to == command.to)
    return move, COMPUTER.explain(situation, command)


def test_with_ample_time_every_choice_of_hard_is_the_exact_optimum(choices):
    for stance, roll, fitting in choices:
        best = min(map(turns_after, fitting))
        assert turns_after(choice_with_ample_time(stance, roll)) == pytest.approx(best, abs=1e-6)


def test_against_a_short_watch_hard_gets_home_more_often_than_the_quickest_way():
    hard, quickest = (
        sum(bool(race({"red": level}, n, watch_seconds=40).places) for n in range(150))
        for level in ("hard", None)
    )
    assert hard > quickest + 10


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_walks_past_home(choices, level):
    for stance, roll, fitting in choices:
        if any(move.after.square in CENTRE for move in fitting):
            move, why = made(asked(stance, roll, level))
            assert (move.effect.kind, why) == ("home", "This gets you home!")


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_lets_its_alarm_ring_beside_a_reset(level):
    assert made(asked(Stance("b4", "east"), 3, level, left=5))[0].to in ("b7", "e4")


def test_every_reason_is_true_of_its_move(choices):
    given = set()
    for stance, roll, fitting in choices:
        move, why = made(asked(stance, roll, left=30))
        given.add(why.message.key)
        quickest = turns_after(move) < min(map(turns_after, fitting)) + 1e-4
        onward = (moves(default_board(), move.after, roll) for roll in range(1, 7))
        home = sum(any(each.effect.kind == "home" for each in fit) for fit in onward)
        kind, kinds = move.effect.kind, [each.effect.kind for each in fitting]
        assert {
            say.GETS_HOME(): kind == "home",
            say.RESETS(): kind == "reset" and quickest,
            say.RESETS_IN_TIME(): kind == "reset",
            say.PAUSES(): kind == "stop",
            say.SAFER(): not quickest,
            say.HOME_IN_REACH(count=home): home > 0,
            say.AVOIDS_MISS(): kind != "miss" and "miss" in kinds,
            say.QUICKEST(): quickest,
        }[why]
    assert len(given) == 8


def test_easy_chooses_alike_in_one_game_but_not_in_every_game():
    def tos():
        games = (asked(Stance("c3", "north"), 1, "easy", occasion=n) for n in range(20))
        return [COMPUTER.choose(each).to for each in games]

    assert tos() == tos()
    assert len(set(tos())) > 1


def test_with_no_time_it_still_moves_and_picks_up_its_work_at_the_next_move():
    board = board_with(c3=Effect("miss")).canonical()
    hasty = asked(Stance("c1", "east"), 2, board=board, seconds=0)
    assert COMPUTER.choose(hasty) in hasty.commands
    assert not routes_on(board).ready
    rested = asked(Stance("c1", "east"), 2, board=board, watch=3600, left=3600, seconds=math.inf)
    assert COMPUTER.choose(rested).to == "e1"


@pytest.mark.parametrize("watch", [1, 3600])
def test_a_board_with_no_way_home_and_any_watch_get_an_answer(watch):
    board = board_with(**WALLS).canonical()
    for level in LEVELS:
        situation = asked(Stance("a1"), 3, level, board=board, watch=watch, left=1, turn_ms=60_000)
        assert made(situation)[1]


def test_the_guide_teaches_each_rule_in_the_step_that_brings_it_up():
    people = (Person(1, "Ada", "red"), Person(2, "Robo", "green", "easy"))
    taught = set()
    for number in range(12):
        game = RefereeTock.set_up(Setup(("red", "green"), TockOptions(**GUIDE.rules)))
        dice, moment = Dice(bytes([number])), Moment(0, people)
        assert list(GUIDE.lessons(game, (), moment)) == [say.GOAL()]
        while not game.over and moment.now < 280_000:
            commands = commands_of(game, game.turn, moment)
            command = COMPUTER.choose(Situation(game, game.turn, commands, moment, "easy"))
            outcome = game.apply(command, moment, dice)
            lessons = list(GUIDE.lessons(outcome.game, outcome.events, moment))
            if not isinstance(command, Roll):
                move = game.legal_moves()[commands.index(command)]
                met = {landing.effect.kind for landing in move.landings}
                squares = {kind for kind, lesson in say.SQUARES.items() if lesson() in lessons}
                assert squares == met & set(say.SQUARES)
            taught.update(lessons)
            game, moment = outcome.game, Moment(moment.now + 3000, people)
    rules = {lesson.message.key.rpartition(".")[2] for lesson in taught}
    assert rules == {*say.SQUARES, "straight", "never_back", "exactly", "must_fit", "play_on"}
    assert max(len(lesson.split()) for lesson in taught) <= 12


@pytest.mark.parametrize(("left", "warned"), [(59, True), (61, False)])
def test_the_guide_warns_in_the_last_minute(left, warned):
    situation = asked(Stance("c3", "north"), 1, left=left)
    assert (say.RUNNING_OUT() in GUIDE.lessons(situation.game, (), situation.moment)) == warned


def test_the_check_gives_the_seats_chances_and_points_to_a_playtest():
    verdict = judge(default_board())
    facts = " ".join(verdict.facts)
    assert "red wins 28.9%, blue 26.1%, green 23.6% and yellow 21.4%" in facts
    assert "same chance" not in facts
    assert "tabletop playtest" in facts
    assert verdict.warnings == ()


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        (USUAL.replace("reset", "."), ["Too many alarms", "There is no reset"]),
        (USUAL.replace(".", "reset"), ["Alarms hardly ever", "The pause squares hardly"]),
        (USUAL.replace("stop", "."), ["There is no pause"]),
    ],
    ids=["no resets", "all resets", "no stops"],
)
def test_the_check_warns_where_the_watches_make_no_game(text, warned):
    warnings = judge(board_from(text)).warnings
    assert len(warnings) == len(warned)
    assert all(map(str.startswith, warnings, warned))
