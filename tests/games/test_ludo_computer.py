"""Ludo's computer player, its hints and its guide. Blue's squares lie 13 on from red's."""

import math
import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks._ludo_matches import play
from companion.games.colours import SEATS
from companion.games.commands import Roll
from companion.games.computer import LEVELS, Situation, commands_of
from companion.games.dice import Dice
from companion.games.ludo import _advice as say
from companion.games.ludo._computer import COMPUTER
from companion.games.ludo._guide import GUIDE
from companion.games.ludo.options import LudoOptions
from companion.games.ludo.position import Position
from companion.games.ludo.referee import RefereeLudo
from companion.games.ludo.referee_commands import Lose, Move, Parry, Pass, Reverse, Swap
from companion.games.ludo.rounds import Pick
from companion.games.protocol import Moment, Person, Setup

NOW = Moment(0)


def game_of(tokens="", *steps, to_win=4, **counters):
    """After the picks, clockwise from red, and then these commands; a number is a roll."""
    options = LudoOptions(mode="referee", dice="real", counters_to_win=to_win)
    rows = {seat: (*row, None, None, None)[:4] for seat, row in counters.items()}
    game = replace(RefereeLudo.set_up(Setup(tuple(rows), options)), position=Position(rows))
    for step in (*map(Pick, rows, tokens), *steps):
        command = Roll(game.turn, step) if isinstance(step, int) else step
        game = game.apply(command, NOW, Dice(b"", real=True)).game
    return game


def advice(game, seat="red", level="hard", **more):
    seen = game.without_secrets()
    situation = Situation(seen, seat, commands_of(seen, seat, NOW), NOW, level, **more)
    command = COMPUTER.choose(situation)
    return command, COMPUTER.explain(situation, command)


def test_a_computer_sees_no_pick_and_waits_only_for_the_reveal():
    fresh, game = (game_of(tokens, red=[0], blue=[0], green=[0]) for tokens in ("", "F"))
    assert game.without_secrets() == fresh
    assert [game.has_answered(seat) for seat in game.seats] == [True, False, False]
    assert not game.worth_a_pause(Pick("blue", "A"))
    assert game_of("FA", red=[0], blue=[0], green=[0]).worth_a_pause(Pick("green", "A"))
    assert not game.worth_a_pause(Pass("blue"))
    assert game.worth_a_pause(Reverse("blue"))


def test_undo_does_not_warn_of_a_computers_pick():
    before, game = game_of("AA", red=[0], blue=[0]), game_of("F", red=[0], blue=[0])
    assert game.lost_by_undo(before, Moment(0, (Person(1, "Ada", "red"),)))
    assert game.lost_by_undo(before, Moment(0, (Person(1, "Robo", "red", "easy"),))) is None


CASES = {
    "capture": (
        game_of("AA", 3, red=[20, 30], blue=[10]),
        Move("red", 0, 3),
        "This sends Blue’s counter back to the yard.",
    ),
    "escape": (
        game_of("AA", 6, red=[8, 40], blue=[24]),
        Move("red", 1, 6),
        "This runs from a counter close behind you.",
    ),
    "wait for a lap": (
        game_of("AA", 4, red=[0, 8], blue=[10]),
        Move("red", 1, 4),
        "Leave a counter by your start: a swap may gain it a lap.",
    ),
    "pick E for a lap": (
        game_of(red=[0, 20], blue=[35], green=[22], yellow=[10]),
        Pick("red", "E"),
        "A swap past your start could gain you a lap.",
    ),
    "take the lap": (
        game_of("EB", 1, Move("red", 1, 1), red=[0, 20], blue=[36]),
        Swap("red", (0, 49)),
        "This gains you almost a whole lap!",
    ),
    "keep E": (
        game_of("EB", 1, Move("red", 0, 1), red=[20], blue=[9]),
        Pass("red"),
        "Keep E: a better chance may come this round.",
    ),
    "rescue": (
        game_of("DB", 1, Move("red", 0, 1), 2, Move("blue", 0, 2), red=[29], blue=[15]),
        Reverse("red"),
        "This brings your counter back from the yard.",
    ),
    "go back to capture": (
        game_of("DD", 1, Move("red", 0, 1), Reverse("blue"), red=[8], blue=[46]),
        Pass("red"),
        "Your counter is better off going back.",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_hard_finds_the_good_choice_and_says_why(name):
    game, *expected = CASES[name]
    assert list(advice(game)) == expected


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_is_absurd(level):
    winning = game_of("AA", 2, to_win=1, red=[10, 54, 20], blue=[30])
    losing = game_of(
        "DB", 1, Move("red", 0, 1), 2, Move("blue", 0, 2), to_win=1, red=[9], blue=[54]
    )
    parrying = game_of("DD", 5, Move("red", 0, 5), Reverse("blue"), red=[8], blue=[20])
    fated = game_of("FFFF", red=[45, 9], blue=[0], green=[0], yellow=[0])
    lap_lost = game_of("EB", 1, Move("red", 0, 1), red=[48], blue=[40])
    for occasion in range(10):
        games = (winning, losing, parrying, fated, lap_lost)
        assert [advice(game, level=level, occasion=occasion)[0] for game in games] == [
            Move("red", 1, 2),
            Reverse("red"),
            Parry("red"),
            Lose("red", 1),
            Pass("red"),
        ]


def test_hard_beats_three_greedy_players_in_short_games():
    assert sum(play("hard", "greedy", n, counters_to_win=1).won for n in range(16)) >= 7


def steps_of(game, moment, number, level):
    """A whole game, a retirement included if there are four."""
    dice, luck = Dice(bytes([number])), Random(number)
    while not game.over:
        if game.round == 6 and len(game.playing) == 4 and game.phase == "rolling":
            game = game.retire_seat(luck.choice(game.playing), moment).game
        seats = (s for s in game.playing if not game.has_answered(s))
        seat = next(s for s in seats if commands_of(game, s, moment))
        outcome = game.apply(advice(game, seat, level, occasion=number)[0], moment, dice)
        yield game, seat, outcome
        game = outcome.game


@pytest.mark.parametrize(
    ("players", "rules"), [(2, {"blocks": False}), (3, {"reverse": "cancel"}), (4, {})]
)
def test_under_any_rules_it_is_legal_repeats_itself_and_needs_no_time(players, rules):
    options = LudoOptions(mode="referee", counters_to_win=1, **rules)
    game = RefereeLudo.set_up(Setup(SEATS[:players], options))
    for before, seat, _ in steps_of(game, NOW, players, "normal"):
        choice, why = advice(before, seat)
        assert (choice, why) == advice(before, seat, seconds=math.inf)
        assert {choice, advice(before, seat, seconds=0)[0]} <= {*commands_of(before, seat, NOW)}


def test_the_guide_teaches_every_rule_briefly_and_gives_no_pick_away():
    moment = Moment(0, (Person(1, "Ada", "red"), Person(2, "Robo", "green", "easy")))
    taught = set()
    for number in range(12):
        game = RefereeLudo.set_up(Setup(("red", "green"), LudoOptions(**GUIDE.rules)))
        for _, _, outcome in steps_of(game, moment, number, "normal" if number % 2 else "easy"):
            after, events = outcome.game, outcome.events
            lessons = list(GUIDE.lessons(after, events, moment))
            assert lessons == list(GUIDE.lessons(after.without_secrets(), events, moment))
            if after.round <= 6 and events and events[0].cue == "reveal":
                assert {say.TOKENS[token]() for token in after.revealed.values()} <= {*lessons}
            taught.update(lessons)
    rules = {lesson.message.key.rpartition(".")[2] for lesson in taught}
    assert rules >= {*"abcdef", "goal", "pick", "move", "capture", "column", "block", "free_entry"}
    assert max(len(lesson.split()) for lesson in taught) <= 12


def test_the_server_knows_the_words_of_a_hint_and_loads_no_engine():
    script = """
import sys
from companion.games.computer import guide_for
from companion.games.kinds import kinds
from companion.language._messages import WORDINGS
for name in ("tock", "ludo"):
    kind = kinds()[name]
    assert f"{name}.why.home" in WORDINGS
    guide_for(kind)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    engines = ("tock._computer", "tock._routes", "ludo._computer", "ludo._outlook")
    assert [name for name in loaded if name.endswith(engines)] == []
