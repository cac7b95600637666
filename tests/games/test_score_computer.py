import math
import subprocess
import sys
from collections import Counter
from itertools import count
from random import Random

import pytest
from msgspec import structs

from companion.games.computer import LEVELS, Situation, commands_of, computer_for, guide_for
from companion.games.dice import Dice
from companion.games.grid import ROWS, SQUARES
from companion.games.protocol import Moment, Setup
from companion.games.score import KIND, _computer, _search
from companion.games.score._bitboards import INDEX, State
from companion.games.score.moves import Piece
from companion.games.score.options import ScoreOptions
from companion.games.score.position import Position
from companion.games.score.referee import Move, RefereeScore
from companion.language import message_of

MOMENT, DICE = Moment(0), Dice(b"", "", real=False)
COMPUTER, GUIDE = computer_for(KIND, "referee"), guide_for(KIND)


def board_of(usual, **others):
    return "".join(",".join(others.get(s, usual) for s in row) + "\n" for row in ROWS)


def new_game(board=None, **rules):
    options = ScoreOptions(**{"mode": "referee", **rules})
    return RefereeScore.set_up(Setup(("red", "green"), options, board))


def placed(white, black, board=None, quiet=0, target=100, **rules):
    pieces = {square: Piece("white", value) for square, value in white.items()}
    pieces |= {square: Piece("black", value) for square, value in black.items()}
    game = new_game(board, target=target, **rules)
    return structs.replace(game, position=Position("white", pieces), quiet_moves=quiet)


def situation(game, level="hard", seconds=0.01, occasion=0):
    seat = game.sides[game.position.turn]
    commands = commands_of(game, seat, MOMENT)
    return Situation(game, seat, commands, MOMENT, level, seconds, occasion=occasion)


def chosen(game, *args, **settings):
    asked = situation(game, *args, **settings)
    move = COMPUTER.choose(asked)
    assert move in asked.commands
    return move


def play(game, white, black, occasion=0):
    """Every outcome, to the end of the game."""
    while not game.over:
        level = white if game.position.turn == "white" else black
        outcome = game.apply(chosen(game, level, occasion=occasion), MOMENT, DICE)
        yield outcome
        game = outcome.game


def odd_game(luck):
    """A few pieces on a board where many are stuck, so that skips and every ending come up."""
    tiles = luck.choice([["R4", "B4", "G4", "R3"], [c + n for c in "RBG" for n in "1234"]])
    board = board_of("", **{square: luck.choice(tiles) for square in SQUARES})
    corner = [square for square in SQUARES if square[0] in "abcde" and int(square[1:]) <= 5]
    squares = luck.sample(corner, 8)
    white, black = (
        dict(zip(some, luck.sample([5, 10, 15, 20], luck.randint(1, 4)), strict=False))
        for some in (squares[:4], squares[4:])
    )
    distance = luck.choice(["up_to", "exact", "exact"])
    least = 105 - min(sum(white.values()), sum(black.values()))
    target = luck.randrange(least, 105, 5)
    return placed(white, black, board, luck.choice([0, 90, 97]), target, distance=distance)


# Black's a1 has one line, and White's b2 stands on it.
SKIPPING = placed({"b2": 5, "j1": 20}, {"a1": 5}, board_of("G1", a1="R2"), distance="exact")
# From d4, White's piece and Black's stand on each other's only line.
JAMMING = placed({"d3": 20}, {"g7": 5}, board_of("R4", d3="B1"), distance="exact")


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    """Only the count of positions ends a search, however busy the machine is."""
    monkeypatch.setattr(_search, "process_time", lambda: 0.0)


def test_the_fast_rules_agree_with_the_referee():
    luck, seen = Random(1), set()
    games = [new_game(), new_game(distance="exact", target=35), SKIPPING, *[JAMMING] * 8]
    for game in games + [odd_game(luck) for _ in range(30)]:
        state = State.of(game)
        while state and (offers := [offer.command for offer in game.offers(MOMENT)]):
            legal = [(INDEX[move.origin], INDEX[move.target]) for move in offers]
            assert sorted(state.moves()) == sorted(legal)
            move, step = luck.choice(list(zip(offers, legal, strict=True)))
            outcome = game.apply(move, MOMENT, DICE)
            game, after = outcome.game, state.after(step)
            state = after.next_turn()
            assert (state is None) == game.over
            assert after.lead == game.score(after.side) - game.score(move.seat)
            assert game.over or state.side == game.position.turn
            seen |= {message_of(event.text).key.removeprefix("score.") for event in outcome.events}
    assert {"skipped", "deadlock", "no_captures", "wins", "draw"} <= seen


def forced_win(game, side, plies):
    """By the referee's rules alone, trying everything."""
    if game.over or not plies:
        return game.over and game.leader == side
    following = (game.apply(offer.command, MOMENT, DICE).game for offer in game.offers(MOMENT))
    wins = (forced_win(each, side, plies - 1) for each in following)
    return any(wins) if game.position.turn == side else all(wins)


def test_hard_finds_every_short_forced_win_on_odd_boards():
    luck, found = Random(2), 0
    for game in (odd_game(luck) for _ in range(70)):
        if any(game.offers(MOMENT)) and forced_win(game, "white", 3):
            found += not forced_win(game, "white", 1)
            after = game.apply(chosen(game, seconds=0.1), MOMENT, DICE).game
            assert forced_win(after, "white", 2)
    assert found >= 5


def test_hard_jams_the_board_only_when_ahead():
    assert chosen(JAMMING).target == "d4"
    behind = placed({"d3": 5}, {"g7": 20}, JAMMING.board, distance="exact")
    assert chosen(behind).target != "d4"


def test_hard_takes_at_a_loss_when_the_hundredth_quiet_move_would_lose():
    white, black = {"e5": 20, "a1": 5}, {"e6": 5, "e7": 20, "j10": 5}
    assert chosen(placed(white, black, board_of("G1"))).target != "e6"
    assert chosen(placed(white, black, board_of("G1"), quiet=99)).target == "e6"


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_misses_a_win(level):
    game = placed({"a1": 20, "h8": 20}, {"e5": 5, "e6": 20}, board_of("G4", h8="B1"), target=80)
    assert {chosen(game, level, occasion=n).target for n in range(10)} == {"e5"}


def test_easy_overlooks_a_far_capture_but_never_throws_its_pentagon_away():
    game = placed({"a1": 20}, {"e5": 5, "b6": 20}, board_of("G4", b6="B4", e5="B1"))
    targets = Counter(chosen(game, "easy", occasion=n).target for n in range(60))
    assert 5 < targets["e5"] < 40
    assert "b2" not in targets


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("hard", "easy")])
def test_the_higher_levels_beat_easy_from_either_side(better, worse):
    for side, levels in {"white": (better, worse), "black": (worse, better)}.items():
        *_, last = play(new_game(), *levels)
        assert last.game.score(side) >= 80


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_view_gives_the_same_move_and_another_game_another(level):
    game = new_game()
    first = [chosen(game, level, occasion=n) for n in range(8)]
    pieces = dict(reversed(game.position.pieces.items()))
    again = structs.replace(game, position=Position("white", pieces))
    assert [chosen(again, level, occasion=n) for n in reversed(range(8))] == first[::-1]
    assert len(set(first)) > 1


def test_a_slow_machine_looks_at_less_and_still_moves(monkeypatch):
    asked = situation(new_game(), seconds=0.1)
    _, unhurried = _computer.think(asked)
    monkeypatch.setattr(_computer, "process_time", lambda: 0.0)
    monkeypatch.setattr(_search, "process_time", count(0, 0.02).__next__)
    move, hurried = _computer.think(asked)
    assert hurried < unhurried / 4
    assert move in State.of(asked.game).moves()
    assert chosen(new_game(), seconds=0)


def test_with_no_limit_on_time_it_still_stops():
    assert _computer.think(situation(new_game(), seconds=math.inf))[1] < 50_000


@pytest.mark.parametrize(
    ("white", "black", "move", "why"),
    [
        ({"e5": 5}, {"e6": 10}, "e5 e6", "It wins the game."),
        ({"e5": 5}, {"e6": 10, "j10": 5}, "e5 e6", "It takes 10 points."),
        ({"e5": 5}, {"e6": 10, "e7": 5}, "e5 e6", "It takes 10 points, but you may lose 5."),
        ({"e5": 20}, {"e6": 10, "e7": 5}, "e5 e4", "It saves your piece on e5."),
        ({"e5": 5, "e3": 5}, {"e6": 10, "e7": 5}, "e3 e4", "It guards your piece on e5."),
        ({"e4": 5, "f4": 5}, {"d6": 10, "f6": 20}, "e4 e5", "It attacks both f6 and d6."),
        ({"e4": 5, "f4": 5}, {"d6": 10}, "e4 e5", "It attacks the piece on d6."),
        ({"e3": 5}, {"e6": 10}, "e3 e4", "It leaves the piece on e6 fewer safe moves."),
        ({"a1": 5}, {"j10": 10}, "a1 b2", "Your piece will have more moves from there."),
        ({"b2": 5}, {"j10": 10}, "b2 c3", "It gets closer to the other side’s pieces."),
        ({"c3": 5}, {"j10": 10}, "c3 b2", "Nothing can take your piece there."),
        ({"e5": 20}, {"e6": 10, "e7": 5}, "e5 d5", "The computer found nothing better."),
    ],
)
def test_a_hint_says_what_the_move_does(white, black, move, why):
    game = placed(white, black, board_of("G1"))
    assert COMPUTER.explain(situation(game), Move("white", *move.split())) == why


def taught(game, events=()):
    return list(GUIDE.lessons(game, events, MOMENT))


@pytest.mark.parametrize("occasion", range(4))
def test_a_guided_game_teaches_every_everyday_rule_in_few_words(occasion):
    game = new_game(**GUIDE.rules)
    outcomes = play(game, "easy", "easy", occasion)
    told = [taught(game), *(taught(each.game, each.events) for each in outcomes)]
    assert told[0][0] == "Take the other side’s pieces. 30 points win."
    assert max(map(len, told)) == 2
    assert told[-1] == []
    lessons = {lesson for some in told for lesson in some}
    assert all(len(lesson.split()) <= 12 and len(lesson) <= 60 for lesson in lessons)
    keys = {message_of(lesson).key.removeprefix("score.lesson.") for lesson in lessons}
    assert {"red", "blue", "green", "number", "no_jumping", "taking", "points"} <= keys


def test_the_rare_rules_are_taught_when_they_come_up():
    skip = SKIPPING.apply(Move("white", "j1", "j2"), MOMENT, DICE)
    assert taught(skip.game, skip.events)[1] == "If you cannot move, you miss your turn."
    stall = placed({"a1": 5}, {"j10": 5}, quiet=79).apply(Move("white", "a1", "a2"), MOMENT, DICE)
    assert "20 more moves" in taught(stall.game, stall.events)[1]


def test_the_guide_does_not_load_the_engine():
    engine = State.__module__
    code = f"import sys, companion.games.score._guide; sys.exit({engine!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
