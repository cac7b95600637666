"""The lab's games follow the rules and the clock, and repeat under a seed."""

import pytest
from msgspec.structs import replace

from companion.games.tock.analysis import analyse
from companion.games.tock.board import board_from
from companion.games.verdict import board_text
from companion.playtest import as_json, plan_for, playtest, verdict
from companion.playtest._batches import batches
from companion.playtest._tock import TockStudy

TOCK = board_text("tock", None)


def play(game, **plan):
    return playtest(plan_for(game, **{"seed": 1} | plan), cores=1)


@pytest.mark.parametrize(
    ("game", "plan", "players"),
    [
        ("tock", {"games": 10, "players": 3, "level": "easy"}, ["red", "blue", "green"]),
        ("racing", {"games": 6, "players": 3, "level": "hard"}, ["1", "2", "3"]),
        ("ludo", {"games": 1, "players": 2}, ["red", "blue"]),
        ("score", {"games": 1}, ["white", "black"]),
    ],
)
def test_every_game_is_won_or_drawn(game, plan, players):
    report = play(game, **plan)
    assert (report.games, report.ending, report.standard) == (plan["games"], "complete", None)
    assert list(report.wins) == players
    assert sum(report.wins.values()) + report.draws == pytest.approx(1, abs=1e-5)
    assert 0 < report.minutes.p10 <= report.minutes.p50 <= report.minutes.p90
    assert sum(report.histogram.shares) == pytest.approx(1, abs=1e-3)
    if game == "score":
        assert report.minutes.mean == pytest.approx(report.turns.mean * 10 / 60, abs=1e-3)
        assert sum(report.squares.values()) == report.turns.mean
    if game == "ludo":
        assert list(report.tokens) == list("ABCDEF")
        assert all(0 < report.tokens[token].used <= 1 for token in "ABC")
        assert max(report.squares.get(f"{seat}-home", 0) for seat in players) >= 4
    if game == "racing":
        assert sum(report.squares.get(f"{lane}-12", 0) for lane in report.lanes) == pytest.approx(
            5, abs=1e-3
        )


def test_tocks_alarms_follow_the_pace():
    slow, quick = (play("tock", games=8, level="normal", turn_seconds=s) for s in (400, 0.1))
    # Nobody has moved when all four alarms ring, at three minutes exactly.
    assert (slow.alarms, slow.draws, slow.out_of_time, slow.minutes.p90) == (1, 1, 1, 3)
    assert (quick.alarms, quick.draws) == (0, 0)
    assert quick.minutes.mean == pytest.approx(quick.turns.mean * 0.1 / 60, rel=0.1)


def test_alone_and_unhurried_hard_takes_the_turns_that_board_check_computes():
    board = TOCK.replace("miss", ".")  # a missed turn takes no time, so the lab does not count it
    plan = plan_for("tock", board=board, players=1, games=200, turn_seconds=0.1, seed=1)
    own = [batch for batch in batches(plan) if batch.plan is plan]
    turns = [game.measures["turns"] for batch in own for game in batch.play(lambda: False)]
    assert sum(turns) / 200 == pytest.approx(analyse(board_from(board)).turns["red"], rel=0.12)


def test_a_board_with_no_resets_is_told_what_changed():
    report = play("tock", board=TOCK.replace("reset", "."), games=60, level="normal")
    said = verdict(report)
    assert said[0].startswith("No watch is ever reset.")
    assert any(each.startswith("Games are shorter") for each in said)
    assert report.out_of_time > report.standard.out_of_time


def test_the_standard_beside_a_variant_is_the_standard_game_itself():
    asked = {"games": 4, "players": 2}
    beside, alone = play("racing", rules={"races": 2}, **asked).standard, play("racing", **asked)
    assert (beside.wins, beside.turns, beside.skill) == (alone.wins, alone.turns, alone.skill)


def test_a_seed_gives_one_report_on_any_number_of_cores():
    plan = plan_for("racing", games=25, rules={"races": 1}, seed=7)
    one, three = (as_json(playtest(plan, cores=cores)) for cores in (1, 3))
    assert one == three
    assert playtest(replace(plan, seed=8), cores=1).squares != playtest(plan, cores=1).squares


def test_the_stronger_player_sits_in_each_seat_equally_often():
    uneven = [batch for batch in batches(plan_for("tock", games=100)) if batch.uneven]
    tables = [batch.levels(number) for batch in uneven for number in batch.numbers]
    assert all(sorted(table.values()) == ["easy", "easy", "easy", "hard"] for table in tables)
    assert {sum(table[seat] == "hard" for table in tables) for seat in tables[0]} == {7}


def test_a_variant_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr(TockStudy, "MOST_TURNS", 30)
    report = play("tock", games=5000, level="easy", players=4, turn_seconds=0.1)
    assert (report.ending, report.games) == ("endless", 20)
    assert verdict(report)[0].startswith("It may never end")
    assert not any("minutes" in each for each in verdict(report))


def test_a_stopped_playtest_reports_the_games_so_far():
    seen = []
    report = playtest(
        plan_for("racing", games=500, seed=1),
        cores=1,
        progress=lambda played, of: seen.append(played),
        stopped=lambda: seen[-1] > 0,
    )
    assert (report.ending, report.games) == ("stopped", 10)
    assert verdict(report) == [
        "The playtest stopped early, after 10 of 500 games.",
        "That is too few games to judge by.",
    ]
    assert playtest(plan_for("racing"), cores=1, stopped=lambda: True) is None
