"""The verdict claims only what its margins support, and the page stands alone."""

import re
from collections import Counter
from random import Random

import pytest
from msgspec.structs import asdict

from companion.language import ENGLISH
from companion.playtest import Report, as_page, as_text, plan_for, playtest, verdict
from companion.playtest._figures import Tally
from companion.playtest._study import Played
from companion.playtest._words import percent
from tests.pseudo import english_in

SEATS = ("red", "blue", "green", "yellow")


def figures(luck, games=200, odds=(1, 1, 1, 1), minutes=4, skill=1):
    """Of made-up games, whose true chances are known."""
    tally = Tally(SEATS)
    for _ in range(games):
        measures = {"turns": 40, "minutes": luck.gauss(minutes, 0.5), "lead_changes": luck.random()}
        tally.add(Played(tuple(luck.choices(SEATS, odds)), True, measures, Counter()))
    for _ in range(games // 3):
        tally.add_uneven(Played(tuple(luck.choices(SEATS, (skill, 1, 1, 1))), True, {}, {}), "red")
    return tally.figures()


def said(own, standard):
    plan = plan_for("ludo", rules={"blocks": False}, games=own.games)
    return " ".join(verdict(Report(**asdict(own), plan=plan, ending="complete", standard=standard)))


def test_chance_alone_is_seldom_called_a_finding():
    luck = Random(1)
    tests = [figures(luck, 100) for _ in range(101)]
    verdicts = list(map(said, tests[1:], tests))
    assert sum("not equal" in each for each in verdicts) <= 7
    assert sum("Skill counts" in each for each in verdicts) <= 7
    assert sum("against" in each for each in verdicts) <= 7
    covered = [abs(t.wins[s] - 0.25) <= t.margins[f"wins {s}"] for t in tests for s in SEATS]
    assert 0.93 < sum(covered) / len(covered) < 0.995


def test_real_differences_are_named_with_both_figures():
    luck = Random(1)
    own, standard = figures(luck, odds=(1, 4, 1, 0.3), minutes=6, skill=9), figures(luck)
    text = said(own, standard)
    assert f"longer: {own.minutes.mean:.1f} minutes, against {standard.minutes.mean:.1f} in" in text
    assert f"Blue wins {own.wins['blue']:.0%} of games, against {standard.wins['blue']:.0%}" in text
    assert re.search(r"not equal: Blue wins \d+% of games, and Yellow", text)
    assert "A stronger player takes" in text


def test_a_rare_thing_is_not_rounded_away():
    shown = [percent(share, ENGLISH) for share in (0, 0.00004, 0.0043, 0.005, 0.284, 0.9987, 1)]
    assert shown == ["0%", "0.004%", "0.4%", "0.5%", "28%", "99.9%", "100%"]


def test_a_shared_win_is_split_and_nobodys_is_a_draw():
    tally, measures = Tally(SEATS), {"turns": 1, "minutes": 1, "lead_changes": 0}
    for winners in (("red", "blue"), ("red",), (), ()):
        tally.add(Played(winners, True, measures, Counter()))
    found = tally.figures()
    assert (found.wins, found.draws) == (
        {"red": 0.375, "blue": 0.125, "green": 0, "yellow": 0},
        0.5,
    )
    assert found.margins["wins green"] > 0.4  # never winning in four games proves little


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("tock", {"finish": "first", "first": "blue", "extra_seconds": {"red": 30}}),
        ("racing", {"payout": "tote", "races": 1}),
    ],
)
def test_the_report_is_translated_and_the_page_needs_nothing_else(game, rules, accented):
    report = playtest(
        plan_for(game, rules=rules, players=2, games=20, level="easy", seed=1), cores=1
    )
    assert english_in(as_text(report, accented)) == []
    page = as_page(report, accented)
    assert all(each in page for each in verdict(report, accented))
    assert not re.search(r"<script|https?:|\bsrc=|\bstyle=|url\(", page)
    shown = re.sub(r"<(style|title)>.*?</\1>|<.*?>", " ", page, flags=re.DOTALL)
    assert english_in(shown) == []
