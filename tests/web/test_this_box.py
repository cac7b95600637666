"""Unlocking the This box page with the box's buttons, and what it can then do."""

import gzip
import io
import logging
import re
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from companion.cli import _health
from companion.cli._quiet import QuietChoice
from companion.cli._running import Parts, Running
from companion.store import _backup_file
from companion.store._backup_file import LARGEST_FILE
from companion.store.database import FILE_NAME
from companion.store.journal import Journal
from companion.store.shelves import Shelves
from companion.table import Table, _backups
from companion.table._this_box import (
    ASKING_SECONDS,
    REFUSED_SECONDS,
    TEST_SECONDS,
    UNLOCKED_SECONDS,
)
from hardware.wiring import Wiring, Yellow
from tests.looking_after import LookedAfter
from tests.past import fill
from tests.serving import ROOT, Served
from tests.support import CODE, eventually
from web._backups import LARGEST_PIECE
from web._machine import Health, Machine
from web.app import create_app

ROUTES = "/api/this-box"


class Owner:
    """A phone on the This box page."""

    def __init__(self, box, name, seat=None):
        self.phone = box.evening.phone(name, seat)
        self.client = box.app.test_client()
        self.client.set_cookie("tabletop", self.phone.token)

    @property
    def status(self):
        return self.client.get(ROUTES).json

    def post(self, route, **body):
        """The status, or the reason for a refusal."""
        answer = self.client.post(f"{ROUTES}/{route}", json=body).json
        return answer["error"]["reason"] if "error" in answer else answer

    def upload(self, piece, at, size):
        answer = self.client.put(f"{ROUTES}/upload?at={at}&size={size}", data=piece).json
        return answer["error"]["reason"] if "error" in answer else answer


def served(evening, **options):
    box = LookedAfter(evening, **options)
    box.app = create_app(evening.table, box.sim, machine=box.machine)
    return box


@pytest.fixture
def box(evening):
    return served(evening)


def unlocked(box):
    ada = Owner(box, "Ada", "red")
    ada.post("ask")
    box.agree()
    return ada


@pytest.fixture
def ada(box):
    return unlocked(box)


def test_a_hold_unlocks_it_for_the_phone_that_asked_and_for_a_while(box):
    ada, bo = Owner(box, "Ada"), Owner(box, "Bo")
    box.agree("green.reset")
    assert ada.post("ask")["lock"] == "asking"
    assert bo.post("ask") == "other_asking"
    box.wait(0.1)
    assert all(box.shows(seat, "Ada?") for seat in box.sim.stations)
    box.agree("blue.reset")
    assert (ada.status["lock"], bo.status["lock"]) == ("unlocked", "locked")
    assert "blue" not in ada.phone.view["taken"]
    assert not box.shows("red", "Ada?")
    box.clock.advance(UNLOCKED_SECONDS)
    assert ada.post("quiet", quiet=True) == "locked"
    assert ada.post("displays", large_type=True) == "locked"


def test_every_other_route_is_locked(box, ada):
    bo, tried = Owner(box, "Bo"), 0
    for rule in box.app.url_map.iter_rules():
        if rule.rule.startswith(f"{ROUTES}/") and not rule.rule.endswith(("/ask", "/lock")):
            (method,) = rule.methods - {"HEAD", "OPTIONS"}
            answer = bo.client.open(rule.rule, method=method, json={})
            assert (answer.status_code, answer.json["error"]["reason"]) == (403, "locked")
            tried += 1
    assert tried >= 10
    assert not {"wifi", "stations"} & bo.status.keys()
    bo.post("lock")
    assert ada.status["lock"] == "unlocked"


def test_the_box_can_say_no_or_nothing_and_taps_work_meanwhile(box):
    guest = Owner(box, "李雷")
    guest.post("ask")
    box.wait(1)
    assert box.shows("red", f"{guest.phone.device}?")
    box.tap("green.reset")
    assert (guest.phone.view["taken"], guest.status["lock"]) == (["green"], "asking")
    box.agree("green.pause")
    assert (guest.phone.view["taken"], guest.post("ask")) == (["green"], "just_refused")
    box.clock.advance(REFUSED_SECONDS)
    guest.post("ask")
    box.clock.advance(ASKING_SECONDS)
    box.agree()
    assert guest.status["lock"] == "locked"


def test_a_hold_answers_only_the_question_that_was_read(box):
    ada, bo = Owner(box, "Ada"), Owner(box, "Bo")
    ada.post("ask")
    box.wait(1)
    box.down("red.reset")
    ada.post("lock")
    bo.post("ask")
    box.wait(1.2)
    box.up("red.reset")
    assert (ada.status["lock"], bo.status["lock"]) == ("locked", "asking")


def test_the_other_holds_keep_their_meaning(box):
    ada, bo = Owner(box, "Ada"), Owner(box, "Bo")
    ada.phone.send("host", player="Ada")
    assert bo.post("ask") == "host_only"
    ada.post("ask")
    box.wait(0.2)
    box.hold("red.reset", 3.2)  # begun before anyone could have read the question
    assert (ada.phone.view["host"], ada.status["lock"]) == (None, "asking")
    newcomer = box.evening.phone()
    newcomer.send("reclaim", player="Bo")
    box.agree()
    assert newcomer.view["players"][1]["mine"]
    assert ada.status["lock"] == "asking"
    ada.phone.send("host", player="Ada")
    box.wait(1)
    box.hold("red.reset", 3.5)  # too long, but it has only the one meaning
    assert (ada.phone.view["host"], ada.status["lock"]) == ("Ada", "unlocked")


def test_a_game_in_play_is_never_disturbed(box, ada):
    bo = Owner(box, "Bo", "blue")
    bo.post("ask")
    ada.post("test")
    box.evening.start("tock")
    box.roll()
    assert (box.game["dice"]["thrown"], ada.status["testing"]) == (1, False)
    assert not box.shows("red", "Bo?")
    box.agree("blue.reset")
    assert bo.status["lock"] == "asking"
    for route in ("ask", "test", "power-off", "wifi/scan", "wifi/hotspot"):
        assert ada.post(route) == "in_play"
    assert ada.post("wifi/join", name="Home", password="correct horse") == "in_play"
    ada.phone.send("freeze")
    box.agree("blue.reset")
    assert (ada.status["lock"], bo.status["lock"]) == ("locked", "unlocked")


def test_quiet_mode_leaves_only_alarms_and_the_test(box, ada):
    ada.post("quiet", quiet=True)
    box.wait(1)
    box.beeps.clear()
    box.tap("roll")
    assert not box.beeps
    ada.post("test", beep="green")
    box.wait(1)
    assert list(box.beeps) == ["green"]
    ada.post("quiet", quiet=False)
    box.tap("red.reset")
    assert box.beeps["red"]


def test_the_boxs_language_reaches_devices_that_have_chosen_none(box, ada):
    ada.phone.send("language", language="en")
    assert ada.post("displays", language="de")["language"] == "de"
    assert ada.post("displays", language="xx", large_type=True) == "no_such_language"
    assert not ada.status["large_type"]
    status = ada.post("displays", large_type=True)
    assert (status["language"], status["large_type"]) == ("de", True)
    assert (box.evening.screen.view["language"], ada.phone.view["language"]) == ("de", "en")


def test_quiet_mode_outlasts_a_restart_until_the_configuration_agrees(tmp_path):
    QuietChoice(tmp_path, False).keep(True)
    assert [QuietChoice(tmp_path, each).read() for each in (False, True, False)] == [
        True,
        True,
        False,
    ]
    QuietChoice(tmp_path, True).keep(False)
    assert not QuietChoice(tmp_path, True).read()


def test_the_test_reports_each_part_and_its_presses_do_nothing_else(evening):
    wiring = Wiring(green=False, yellow=Yellow(buzzer=False, pause=False))
    box = served(evening, wiring=wiring, stuck=["blue.pause"])
    ada = unlocked(box)
    box.sim.plug("blue", False)
    before = box.log
    ada.post("test")
    box.tap("red.pause", "yellow.reset", "start")
    assert box.shows("yellow", "Yellow")
    assert box.log == before
    assert [list(each.values()) for each in ada.status["stations"]] == [
        ["red", "answers", True, {"reset": "untried", "pause": "works"}],
        ["blue", "missing", True, {"reset": "untried", "pause": "stuck"}],
        ["yellow", "answers", False, {"reset": "works"}],
        [None, None, False, {"roll": "untried", "start": "works"}],
    ]
    assert ada.post("test", beep="yellow") == "no_buzzer"
    box.hold("start")
    assert (ada.status["testing"], box.game) == (False, None)
    ada.post("test")
    box.clock.advance(TEST_SECONDS)
    box.tap("red.pause")
    assert ada.phone.view["taken"] == []


def test_switching_off_says_goodnight_or_says_that_it_failed(box, ada, tmp_path):
    working, box.machine.power_off = box.machine.power_off, (tmp_path / "no/such").touch
    assert ada.post("power-off") == "cannot_switch_off"
    box.machine.power_off = working
    ada.post("power-off")
    box.tap("start")
    assert (box.switched_off, box.shows("blue", "Goodnight!"), box.game) == ([True], True, None)


def test_a_wrong_wifi_password_is_reported_and_shown_nowhere(box, ada, caplog):
    caplog.set_level(logging.DEBUG)
    seen = []
    for password, result in (("-n 'wrøng' one", "wrong_password"), ("correct horse", "joined")):
        seen += [ada.post("wifi/join", name="Home", password=password)]
        box.wait(5, step=1)
        assert ada.status["wifi"]["move"]["result"] == result
        seen += [ada.status, ada.phone.view]
        for body in ({"password": password * 9}, {"password": [password]}):
            seen += [ada.client.post(f"{ROUTES}/wifi/join", json={"name": "Home", **body}).text]
    seen += [gzip.decompress(ada.client.get(f"{ROUTES}/backup").data).decode()]
    assert "the password was wrong" in str(seen)
    for secret in ("wrøng", "horse"):
        assert secret not in f"{seen} {caplog.text}"


def test_the_table_is_told_of_a_backup_that_has_secrets_in_it(box, ada):
    box.evening.start("ludo", ["red", "blue"])
    answer = ada.client.get(f"{ROUTES}/backup")
    assert answer.headers["Content-Disposition"].endswith(".tabletop")
    assert box.log[-1].startswith("Ada took a backup")

    ada.phone.send("freeze")
    box.machine.can_restore, data, size = True, answer.data, len(answer.data)
    assert ada.upload(b"x", 0, LARGEST_FILE + 1) == "backup_too_large"
    assert ada.upload(data[:-1], 0, size - 1) == "backup_cut"
    assert ada.upload(b"PK", 0, 2) == "not_a_backup"
    first = ada.upload(data[:100], 0, size)
    assert ada.post("restore", upload=first["upload"]) == "not_uploaded"
    assert ada.upload(data[101:], 101, size) == "out_of_order"
    assert ada.upload(data[100:], 100, size)["contents"]["playing"] == "ludo"
    assert ada.post("restore", upload=first["upload"] - 1) == "not_uploaded"
    assert ada.post("restore", upload=first["upload"])["restoring"]
    assert ada.post("restore", upload=first["upload"]) == "restoring"


def restore_from_a_phone(table, data):
    table.ask(f"{ROUTES}/ask", {})

    eventually(lambda: table.ask(ROUTES)["seconds_left"] < ASKING_SECONDS)  # time to read it
    table.ask("/api/box/buttons/red.reset", {"down": True})
    eventually(lambda: table.ask(ROUTES)["lock"] == "unlocked")
    table.ask("/api/box/buttons/red.reset", {"down": False})
    with closing(HTTPConnection("127.0.0.1", table.port)) as line:
        headers = {"Authorization": f"Bearer {table.token}"}
        line.request("PUT", f"{ROUTES}/upload?at=0&size={len(data)}", data, headers)
        assert line.getresponse().status == 200
    table.ask(f"{ROUTES}/restore", {"upload": 1})

    def outcome():
        try:
            return not (status := table.ask(ROUTES))["restoring"] and status
        except ConnectionError:  # it was under way when the table stopped
            return None

    return eventually(outcome)


def test_a_running_box_restores_and_its_phones_stay_joined(evening, tmp_path):
    evening.phone("Bo", "blue")
    evening.phone("Ada", "green")
    evening.start("racing")
    with evening.table.journal.browsing() as shelves:
        _backup_file.write(backup := io.BytesIO(), _backups.Copying(shelves))
    fill(tmp_path / "other", 2, lines=3)
    with Served(tmp_path / "other") as table:
        stranger = table.join("Cy")
        table.join("Ada")
        status = restore_from_a_phone(table, backup.getvalue())
        assert (status["restored"], status["lock"]) == (True, "locked")
        view = table.send("bet", player="Ada", colour="red", stake=5)
        assert [list(each.values()) for each in view["players"]] == [
            ["Bo", "blue", False],
            ["Ada", "green", True],
        ]
        assert view["saved"]
        assert not any(each["mine"] for each in table.ask("/api/state", token=stranger)["players"])
        table.ask("/api/box/buttons/start", {"down": True})
        eventually(lambda: table.ask("/api/state")["frozen"])
        assert table.stop() == 0
    with closing(sqlite3.connect(tmp_path / "other" / f"before-restore-1-{FILE_NAME}")) as kept:
        assert kept.execute("SELECT count(*) FROM records").fetchone() == (2,)


def test_a_restore_that_the_disk_refuses_leaves_the_table_as_it_was(tmp_path):
    fill(tmp_path, 2, lines=3)
    (tmp_path / "tabletop.restoring").mkdir()  # where the new store would be written
    machine, backup = Machine(), io.BytesIO()
    _backup_file.write(backup, _backups.Copying(Shelves(None)))
    idle = SimpleNamespace(start=lambda: None, stop=lambda: None)
    running = Running(
        machine, lambda: Table(Journal(tmp_path)), lambda _: Parts(idle, idle, lambda: None)
    )
    running.start()
    token = running.table.join(CODE, "Ada")
    machine.to_restore, machine.this_box.restoring = backup, True
    running.look_round()
    view = running.table.view(running.table.device_with(token))
    running.stop()
    assert (machine.restored, machine.this_box.restoring) == (False, False)
    assert view.players[0].mine
    assert "could not be restored" in view.log[-1].text


def test_the_manual_gives_the_codes_own_limits():
    page = (ROOT / "docs/limits.md").read_text().partition("## This box")[2].partition("##")[0]
    sizes = (LARGEST_FILE, _backup_file.LARGEST_UNPACKED, _backup_file.LARGEST_VALUE, LARGEST_PIECE)
    assert [int(each) * 2**20 for each in re.findall(r"(\d+) MB", page)] == list(sizes)
    seconds = [ASKING_SECONDS, REFUSED_SECONDS, UNLOCKED_SECONDS, TEST_SECONDS]
    assert [int(each) for each in re.findall(r"(\d+) s\b", page)] == seconds


def test_temperature_and_under_voltage_come_from_the_kernels_files(tmp_path):
    assert _health.look(Health(), tmp_path) == Health(None, None)
    texts = {
        "thermal/thermal_zone0/temp": "48686\n",
        "hwmon/hwmon0/name": "cpu_thermal\n",
        "hwmon/hwmon1/name": "rpi_volt\n",
    }
    health, seen = Health(), []
    for alarm in "0100":
        for name, text in {**texts, "hwmon/hwmon1/in0_lcrit_alarm": f"{alarm}\n"}.items():
            (tmp_path / "sys/class" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "sys/class" / name).write_text(text)
        health = _health.look(health, tmp_path)
        seen.append(health.under_voltage)
    assert (health.temperature, seen) == (48.7, ["no", "now", "earlier", "earlier"])
