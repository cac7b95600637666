"""One box, from switching on to switching off, with all that can befall it on the way."""

import time

import pytest

from companion.games.colours import SEATS
from companion.language import language_named
from tests.boot.cache import say
from tests.boot.pi import eventually

pytestmark = pytest.mark.xdist_group("first")

STALL_SECONDS = 8


@pytest.fixture(scope="module")
def joined(box):
    return box.screen()


@pytest.fixture
def screen(box, joined):
    """In the lobby, whatever the test before it left."""
    if not box.is_on:
        box.switch_on()
    box.wait_for_service()
    if joined.view["game"]:
        joined.send("end")
    return joined


def left_ms(view):
    return view["game"]["watches"]["red"]["remaining_ms"]


def test_the_service_starts_at_the_first_try_and_far_inside_its_limit(box):
    began, ready = (
        box.service(f"{at}TimestampMonotonic") for at in ("InactiveExit", "ActiveEnter")
    )
    took = (int(ready) - int(began)) / 1e6
    span = box.run(f"systemd-analyze timespan '{box.service('TimeoutStartUSec')}'")
    limit = int(span.splitlines()[1].split()[-1]) / 1e6
    say(f"While the Pi booted, the service took {took:.0f} s of its {limit:.0f}")
    assert box.service("NRestarts") == "0"
    assert took < limit / 4


def test_a_game_of_tock_by_the_pins_and_the_displays(box):
    box.scan("WIFI:")
    box.tap("red.reset", "blue.reset", "start")
    eventually(lambda: box.watch("red") == box.watch("blue") == "3:00")
    eventually(lambda: box.shows("red", "YOUR GO"))
    # A first drawing can keep the emulated core from the buttons for longer than a tap.
    eventually(lambda: box.shows("green", "Not playing") and box.shows("yellow", "Not playing"))
    box.tap("roll")
    eventually(lambda: box.shows("blue", "YOUR GO"))
    eventually(lambda: any(box.shows("blue", f"Red rolled {face}") for face in range(1, 7)))

    eventually(lambda: box.watch("blue") == "2:50")
    box.tap("red.reset", "blue.pause")
    eventually(lambda: "2:51" < box.watch("red") <= "3:00", within=5)
    paused_at = box.watch("blue")
    time.sleep(3)
    assert box.watch("blue") == paused_at

    box.hold_until("red.pause", lambda: box.shows("red", "Home!"))
    box.hold("blue.pause", 2)
    eventually(lambda: box.shows("red", "You win!") and box.shows("blue", "2nd place"))
    eventually(lambda: not box.sounding())


def test_a_station_follows_the_language_of_its_phone(box, screen):
    phone, russian = box.screen(name="Зоя"), language_named("ru")
    phone.send("language", language="ru")
    phone.send("sit", seat="red")
    screen.send("start", game="tock", seats=["red", "blue"])
    eventually(lambda: box.shows("red", russian.t("YOUR GO")))
    assert russian.t("Tock") in phone.view["log"][-1]["text"]
    screen.send("end")
    phone.send("stand", seat="red")


def test_a_computer_thinks_and_gives_a_hint_inside_the_sandbox(box, screen):
    screen.send("sit", seat="blue", computer="hard")
    rules = {"mode": "referee", "dice": "real", "first": "blue", "watch_seconds": 600}
    screen.send("start", game="tock", seats=["red", "blue"], options=rules)
    screen.send("roll", seat="blue", number=3)
    eventually(lambda: time.sleep(2) or screen.view["game"]["turn"] == "red")
    view = screen.send("roll", seat="red", number=3)
    assert screen.ask("hint")["action"] in view["actions"]
    assert "could not think" not in box.journal()
    screen.send("end")
    screen.send("stand", seat="blue")


def test_a_kit_is_printed_and_a_game_playtested_inside_the_sandbox(box, screen):
    kit = "http://127.0.0.1/api/kits/tock.pdf"
    box.run(f"curl -fsS -H 'Authorization: Bearer {screen.token}' -o /run/kit.pdf {kit}")
    assert box.run("head -c 5 /run/kit.pdf") == "%PDF-"

    screen.ask("playtests/tock", {"running": True})
    eventually(lambda: time.sleep(2) or screen.ask("playtests/tock")["progress"], within=300)
    screen.ask("playtests/tock", {"running": False})
    eventually(lambda: time.sleep(2) or screen.ask("playtests/tock")["state"] != "stopping")
    assert screen.ask("playtests/tock/verdict")["verdict"]


def test_a_stall_freezes_the_game_and_costs_the_watches_nothing(box, screen):
    process = box.service("MainPID")
    screen.send("start", game="tock", seats=["red"])
    screen.send("go")
    asked = time.monotonic()
    before = left_ms(screen.view)
    box.run(f"kill -STOP {process}")
    played_ms = (time.monotonic() - asked) * 1000
    time.sleep(STALL_SECONDS)
    box.run(f"kill -CONT {process}")

    eventually(lambda: box.shows("red", "Frozen"))
    assert before - left_ms(screen.view) <= played_ms < STALL_SECONDS * 1000
    box.tap("start")
    assert not screen.view["frozen"]
    assert box.service("MainPID") == process


def test_a_kill_in_mid_alarm_leaves_the_buzzers_silent(box, screen):
    process = box.service("MainPID")
    screen.send("start", game="tock", seats=list(SEATS), options={"watch_seconds": 5})
    screen.send("go")

    def ringing():
        """Not a tick, or the chirp of a press."""
        return all(time.sleep(0.05) or box.sounding() == set(SEATS) for _ in range(6))

    eventually(ringing)
    box.run(f"kill -KILL {process}")
    killed = time.monotonic()
    assert box.sounding() == set(SEATS), "the pins should outlast the process"
    eventually(lambda: not box.sounding())
    say(f"The buzzers stopped {time.monotonic() - killed:.0f} s after the kill")
    assert box.service("ActiveState") != "active", "it was left to the next start"
    box.wait_for_service()
    assert not box.sounding()


def test_a_hang_meets_the_watchdog_and_the_game_comes_back(box, screen):
    process = box.service("MainPID")
    screen.send("start", game="tock", seats=["red"])
    before = screen.send("roll", seat="red")
    box.run(f"kill -STOP {process}")
    box.run(f"timeout 120 tail --pid {process} --follow /dev/null")
    box.wait_for_service()

    assert "Failed with result 'watchdog'" in box.journal()
    after = screen.view
    assert after["frozen"]
    assert after["game"]["dice"] == before["game"]["dice"]
    assert left_ms(before) - left_ms(after) < 5000  # the watchdog waited for 15 s
    eventually(lambda: box.shows("red", "Frozen"))


def test_a_power_cut_loses_no_roll(box, screen):
    screen.send("start", game="tock", seats=["red", "blue"])
    for seat in ("red", "blue", "red"):
        before = screen.send("roll", seat=seat)
    box.cut_power()
    assert before["saved"]

    box.switch_on()
    box.wait_for_service()
    after = screen.view
    assert after["frozen"]
    assert after["game"]["dice"] == before["game"]["dice"]
    eventually(lambda: box.shows("blue", "Frozen"))
    box.tap("start")
    eventually(lambda: box.shows("blue", "YOUR GO"))


def test_holding_start_switches_the_pi_off(box, screen):
    box.hold_until("start", lambda: box.shows("red", "Goodnight!"))
    box.process.wait(300)
    assert "reboot: Power down" in box.console
