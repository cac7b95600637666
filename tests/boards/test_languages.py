"""Every refusal of a board, and every verdict on one, can be said in another language."""

import pytest

from companion.games.grid import SQUARES
from companion.games.refusals import Malformed, Refusal
from companion.games.score import analysis as score
from companion.games.score import board as score_board
from companion.games.sheet import read_squares
from companion.games.tock import analysis as tock
from companion.games.tock.board import Effect
from companion.games.verdict import board_reader
from tests.boards.test_reading import BARE, SCORE, TOCK, each_line, empty
from tests.boards.test_tock_board import board as tock_with
from tests.pseudo import english_in, pseudo

RANKED = each_line(SCORE, "{1},{0}\n")
TOCK_WORDS = "reset pause miss diagonal leap back start home"
# For each reason: a game, a file, and the words of the file's own that the refusal may quote.
WRONG = {
    "file_too_large": ("tock", " " * 70_000, ""),
    "whole_workbook": ("tock", "PK\x03\x04", ""),
    "no_board": ("tock", SCORE, ""),
    "no_rank_number": ("score", RANKED.replace("\n7,", "\n,"), ""),
    "rank_twice": ("score", RANKED.replace("\n7,", "\n8,"), ""),
    "rank_missing": ("score", RANKED.split("\n", 1)[1], ""),
    "gaps_between_rows": ("tock", empty(BARE).replace("\n", "\n,,,,,,,,,\n", 1), ""),
    "not_ten_rows": ("score", SCORE + SCORE, ""),
    "rank_too_long": ("score", SCORE.replace("\n", ",R1\n", 1), ""),
    "rank_too_short": ("tock", TOCK.replace(".,diagonal", "diagonal", 1), ""),
    "not_a_tock_square": ("tock", TOCK.replace("miss", "?" * 30, 1), TOCK_WORDS),
    "square_needs_distance": ("tock", TOCK.replace("leap3", "leap", 1), "leap"),
    "start_missing": ("tock", TOCK.replace("start", ".", 1), "start"),
    "start_misplaced": ("tock", TOCK.replace("miss", "start", 1), "start"),
    "home_missing": ("tock", TOCK.replace("home", ".", 1), "home"),
    "home_misplaced": ("tock", TOCK.replace("miss", "home", 1), "home"),
    "not_a_score_square": ("score", SCORE.replace("R1", "", 1), "red blue green"),
    "square_needs_number": ("score", SCORE.replace("B3", "blue 5", 1), "blue"),
    "fixed_board": ("ludo", TOCK, ""),
}


@pytest.mark.parametrize("reason", WRONG)
def test_a_refusal_has_its_own_reason_and_keeps_only_the_files_words(accented, reason):
    game, text, words = WRONG[reason]
    with pytest.raises(Refusal) as refused:
        board_reader(game)(text.encode())
    assert refused.value.reason == reason
    assert set(english_in(accented.say(refused.value.text))) == set(words.split())


def test_a_cell_reader_may_give_the_end_of_a_plain_sentence(accented):
    def read_cell(cell):
        if cell != "x":
            raise ValueError("is not a {cross}")

    crosses = "x,x,x,x,x,x,x,x,x,x\n" * 10
    with pytest.raises(Malformed) as refused:
        read_squares(crosses.replace("x", "0", 1).encode(), read_cell)
    assert str(refused.value) == "Square a10 (line 1): “0” is not a {cross}."
    assert refused.value.reason == "bad_square"
    assert accented.say(refused.value.text).startswith(f"{pseudo('Square')} a10")


def said(verdict, language):
    lines = [language.say(line) for line in (*verdict.facts, *verdict.warnings)]
    assert english_in(" ".join(lines)) == []
    return " ".join(lines)


WALLS = {s: Effect("back", 9) for n in range(6) for s in (f"a{n + 2}", f"{'bcdefg'[n]}1")}


@pytest.mark.parametrize(
    ("special", "findings"),
    [
        ({}, ["Home can be reached", "equally far", "no alarm rings", "no reset square"]),
        ({"a5": Effect("miss")}, ["the board favours"]),
        (WALLS, ["may never get home", "heading", "nowhere yet"]),
    ],
    ids=["fair", "unfair", "walled in"],
)
def test_tocks_verdicts(accented, special, findings):
    text = said(tock.judge(tock_with(**special)), accented)
    assert [each for each in findings if pseudo(each) not in text] == []


def test_the_verdict_on_a_board_too_slow_to_solve(accented, monkeypatch):
    monkeypatch.setattr(tock, "MAX_SWEEPS", 3)
    monkeypatch.setattr(tock, "LONG", 1)
    text = said(tock.judge(tock_with()), accented)
    assert pseudo("more than") in text
    assert pseudo("a long way home") in text


def test_dead_ends_are_listed_with_every_heading(accented, monkeypatch):
    stuck = [("c3", "west", False), ("c3", "east", True), ("b2", "north", False)]
    turns = tock.analyse(tock_with()).turns
    found = tock.Analysis(turns, True, tuple(tock.Stance(*each) for each in stuck))
    monkeypatch.setattr(tock, "analyse", lambda board: found)
    verdict = tock.judge(tock_with())
    assert verdict.warnings == (
        "Home cannot be reached from b2 (heading north), c3 (heading east on a diagonal or west).",
    )
    assert pseudo("east on a diagonal") in said(verdict, accented)


def fenced(*squares):
    red, blue, green = (score_board.Tile(colour, 1) for colour in ("red", "blue", "green"))
    fence = dict(zip(squares, (red, red, blue), strict=True))
    return score_board.Board(dict.fromkeys(SQUARES, green) | fence)


@pytest.mark.parametrize(
    ("board", "findings"),
    [
        (score_board.default_board(), ["get the same board", "exact distances", "never leave"]),
        (fenced("a9", "b10", "b9"), ["do not get the same", "White cannot reach"]),
        (fenced("a2", "b1", "b2"), ["Black cannot reach"]),
    ],
    ids=["usual", "fenced from white", "fenced from black"],
)
def test_scores_verdicts(accented, board, findings):
    text = said(score.judge(board), accented)
    assert [each for each in findings if pseudo(each) not in text] == []
