import json
import os
import signal
import subprocess
import sys

import pytest

from companion.cli import main
from companion.games.verdict import board_text
from tests.serving import ROOT, TABLETOP


def playtest(capsys, *arguments):
    with pytest.raises(SystemExit) as ended:
        main(["playtest", *map(str, arguments)])
    return ended.value.code, *capsys.readouterr()


def test_a_board_and_house_rules_give_json_and_a_page(capsys, tmp_path):
    board, page = tmp_path / "mine.csv", tmp_path / "report.html"
    board.write_text(board_text("tock", None).replace("reset", "").upper())
    status, printed, noted = playtest(
        capsys,
        *("tock", "--board", board, "--games", 3, "--players", 2, "--level", "easy"),
        *("--rule", "finish=first", "--rule", 'extra_seconds={"blue": 60}', "--rule=mode=referee"),
        *("--turn-seconds", 2.5, "--seed", 4, "--cores", 1, "--format", "json", "-o", page),
    )
    report = json.loads(printed)
    assert (status, report["games"], list(report["wins"])) == (0, 3, ["red", "blue"])
    assert {"draws", "alarms", "verdict"} <= set(report)
    assert {"p10", "p50", "p90"} <= set(report["minutes"])
    assert report["plan"]["rules"] == {"finish": "first", "extra_seconds": {"blue": 60}}
    assert report["resets"] == 0 < report["standard"]["resets"]
    assert "Playing: 100%" in noted
    assert "When someone gets home: Game over" in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("chess", "Choose tock, racing, ludo or score"),
        ("quiz", "no playtest for “quiz”"),
        ("tock --players 5", "Tock takes from 1 to 4 players"),
        ("ludo --players 1", "takes from 2 to 4 players"),
        ("score --players 3", "Score takes 2 players"),
        ("tock --games 0", "from 1 to 100000 games"),
        ("tock --turn-seconds nan", "A turn takes from"),
        ("tock --rule watch_seconds=0", "“watch_seconds” must be a whole number of at least 1"),
        ("tock --rule speed=2", "no house rule “speed”. Choose first, watch_seconds"),
        ("tock --rule finish", "NAME=VALUE"),
        ("ludo --rule blocks=maybe", "“blocks” must be true or false"),
        ("tock --players 2 --rule first=green", "names green, but the seats are red and blue"),
        ("ludo --board companion/games/tock/board.csv", "Token Ludo has a fixed board"),
        ("score --board companion/games/tock/board.csv", "There is no board in that file"),
        ("tock -o nowhere/report.html", "Cannot write nowhere/report.html"),
    ],
)
def test_a_mistake_is_refused_before_any_play(capsys, monkeypatch, arguments, complaint):
    monkeypatch.chdir(ROOT)
    status, printed, noted = playtest(capsys, *arguments.split())
    assert (status > 0, printed, noted.count("\n")) == (True, "", 1)
    assert complaint in noted


@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
@pytest.mark.parametrize("killed", [False, True])
def test_no_process_outlives_ctrl_c_or_a_kill(killed):
    asked = ["racing", "--games", "900", "--cores", "2", "--format", "json"]
    with subprocess.Popen(
        [*TABLETOP, "playtest", *asked],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        assert process.stderr.readline() == "Playing: 0%\n"
        assert process.stderr.readline().startswith("Playing: 1")
        if killed:
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        # The workers share these pipes, which therefore close only when all of them have gone.
        printed, noted = process.communicate(timeout=60)
    if not killed:
        report = json.loads(printed)
        assert (process.returncode, report["ending"]) == (130, "stopped")
        assert 0 < report["games"] < 900
        assert "Traceback" not in noted
