"""Playtests from a phone, with their real subprocess."""

import base64
import hashlib
import os
import re
import subprocess
import sys

import pytest

from companion.language import language_named
from companion.playtest._plan import NOT_RULES
from companion.playtest._studies import STUDIES
from tests.serving import ROOT
from tests.support import CODE, eventually
from web import _playtests, errands

RACING = "/api/playtests/racing"


@pytest.fixture
def started(monkeypatch):
    """Every subprocess. At the lowest priority, they would wait for all the other tests."""
    processes, start = [], errands.start
    monkeypatch.setattr(errands, "LOWEST_PRIORITY", 1)
    monkeypatch.setattr(errands, "start", lambda *a: processes.append(start(*a)) or processes[-1])
    yield processes
    for process in processes:
        process.kill()


def run(phone, running, path=RACING):
    return phone.post(path, json={"running": running})


def test_two_phones_share_one_playtest_and_stop_it_for_a_report(app, ada, evening, started):
    ben = app.test_client()
    ben.post("/api/join", json={"code": CODE, "name": "Ben"})
    evening.screen.send("choose", game="racing", options={"races": 2})
    assert ada.get(RACING).json["state"] == "none"
    assert ada.get(f"{RACING}/verdict").json["error"]["reason"] == "no_report"

    first, second = run(ada, True).json, run(ben, True).json
    assert (first["state"], second["id"], len(started)) == ("playing", first["id"], 1)
    if sys.platform != "win32":
        assert os.getpriority(os.PRIO_PROCESS, started[0].pid) >= 1
    assert run(ben, True, "/api/playtests/tock").json["error"]["reason"] == "another_playtest"

    eventually(lambda: ada.get(RACING).json["progress"] > 0)
    run(ben, False)
    eventually(lambda: ada.get(RACING).json["state"] == "done")
    assert ada.get(f"{RACING}/verdict").json["verdict"][0].startswith("The playtest stopped early")
    ben.post("/api/commands", json={"id": "1", "type": "language", "language": "de"})
    page = ben.get(f"{RACING}/report.html")
    assert '<html lang="de">' in page.text
    assert f"{language_named('de').t('Races')}: 2" in page.text
    style = re.search("<style>(.*)</style>", page.text, re.DOTALL)[1]
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    policy = page.headers["Content-Security-Policy"]
    assert policy.startswith(f"default-src 'none'; style-src 'sha256-{digest}';")

    evening.screen.send("choose", game="racing", options={"dice": "real"})
    assert not ada.get(RACING).json["outdated"]
    evening.screen.send("choose", game="racing", options={"races": 3})
    assert ada.get(RACING).json["outdated"]


def test_kits_do_not_wait_and_a_crash_frees_the_lab(ada, app, started):
    run(ada, True)
    assert not app.extensions["errands"]._turn.locked()
    started[0].kill()
    eventually(lambda: ada.get(RACING).json["state"] == "failed")
    assert run(ada, True, "/api/playtests/ludo").json["state"] == "playing"


def test_a_crash_before_it_is_told_what_to_play_is_a_failure_too(ada, monkeypatch):
    script = "import os, time; os.close(0); print(0, flush=True); time.sleep(0.2); os._exit(1)"
    pipe = subprocess.PIPE
    dying = subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe)
    dying.stdout.readline()  # it has stopped listening
    monkeypatch.setattr(errands, "start", lambda _: dying)
    run(ada, True)
    eventually(lambda: ada.get(RACING).json["state"] not in ("playing", "stopping"))
    assert ada.get(RACING).json["state"] == "failed"


def test_only_the_host_starts_or_stops_one(ada, evening, started):
    evening.phone("Cy").send("host", player="Cy")
    for running in (True, False):
        refusal = run(ada, running)
        assert refusal.status_code == 403
        assert refusal.json["error"]["message"] == "Only the host, Cy, can do that."
    assert started == []


def test_the_server_never_loads_the_lab_and_leaves_no_orphan():
    server = """
import os, sys, time
import web.app
from web._playtest_process import Playtest, Variant
web.errands.LOWEST_PRIORITY = 0
# Left to itself, this would take minutes.
test = Playtest("racing", Variant(None, {"races": 50, "lane_length": 20}), ())
print(any(name.startswith("companion.playtest") for name in sys.modules), flush=True)
while not test.progress:
    time.sleep(0.01)
os._exit(0)
"""
    # The playtest shares standard error, so this returns only once it has ended too.
    ended = subprocess.run(
        [sys.executable, "-c", server], cwd=ROOT, capture_output=True, timeout=60
    )
    assert (ended.stdout.strip(), ended.stderr) == (b"False", b"")


def test_the_server_and_the_page_know_the_labs_games(ada):
    page = (ROOT / "web/static/sheets/_playtest.js").read_text("utf-8")
    on_the_page = re.findall(r"\w+", re.search(r"const GAMES = (.*);", page)[1])
    assert list(_playtests.GAMES) == on_the_page == list(STUDIES)
    assert _playtests.NOT_RULES == NOT_RULES
    assert ada.get("/api/playtests/quiz").status_code == 404
