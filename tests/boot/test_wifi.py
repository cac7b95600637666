"""A phone and a router, on the kernel's simulated radios. Each test goes on from the last."""

import re
import time
from urllib.parse import urlsplit

import pytest

from tests.boot import installing
from tests.boot.devices import Phone, Router
from tests.boot.pi import eventually

pytestmark = pytest.mark.xdist_group("first")

HOME = '-Café "Zoë"'
# However a log might escape a password, it would leave this word of it whole.
WORD = "marzipan"
PASSWORD, WRONG_PASSWORD = f"-it's \\ {WORD} $1", f"not {WORD}"


@pytest.fixture(scope="module")
def router(box):
    return Router(box, HOME, PASSWORD)


@pytest.fixture(scope="module")
def phone(box, router):
    phone = Phone(box)
    join_hotspot(box, phone)
    phone.join(follow_invitation(box, phone, "10.42.0.1"), "Ada")
    return phone


def join_hotspot(box, phone):
    phone.connect(*re.fullmatch("WIFI:T:WPA;S:(.*);P:(.*);;", box.scan("WIFI:")).groups())


def follow_invitation(box, phone, address):
    """Gives the join code."""
    link = urlsplit(box.scan(f"HTTP://{address}"))
    assert phone.fetch(link.geturl())[0] == 200
    phone.address = link.hostname
    return link.path.removeprefix("/J/")


def test_the_hotspot_rises_once_while_the_pi_boots(box):
    box.scan("WIFI:")
    box.run("timeout 300 sh -c 'while systemctl -q is-active tabletop-wifi; do sleep 2; done'")
    assert box.run("journalctl --boot --unit wpa_supplicant").count("AP-ENABLED") == 1


def test_a_phone_joins_the_hotspot_and_the_table_by_the_two_codes(box, phone):
    phone.send("sit", seat="green")
    eventually(lambda: box.shows("green", "Ada"))
    assert "channel 6 " in box.run("iw dev wlan0 info")


@pytest.mark.parametrize(
    ("url", "status", "text"),
    [
        ("captive.apple.com/hotspot-detect.html", 200, "Success"),
        ("connectivitycheck.gstatic.com/generate_204", 204, ""),
        ("www.msftconnecttest.com/connecttest.txt", 200, "Microsoft Connect Test"),
    ],
)
def test_the_box_answers_a_phones_connectivity_check(phone, url, status, text):
    answer = phone.fetch(f"http://{url}")
    assert answer[0] == status
    assert text in answer[1]


def test_a_wrong_password_brings_the_hotspot_back_and_says_so(box, phone):
    phone.ask("this-box/ask", {})
    eventually(lambda: box.shows_anywhere("Unlock"))
    time.sleep(1)  # to read it: a hold that begins at once keeps its usual meaning
    box.hold_until("red.reset", lambda: phone.ask("this-box")["lock"] == "unlocked")

    phone.ask("this-box/wifi/join", {"name": HOME, "password": WRONG_PASSWORD})
    eventually(lambda: box.shows_anywhere("Wrong password"), within=300)
    join_hotspot(box, phone)
    wifi = phone.ask("this-box")["wifi"]
    assert (wifi["move"]["result"], wifi["on_hotspot"]) == ("wrong_password", True)
    assert HOME in [network["name"] for network in wifi["networks"]]
    assert box.run("ls /etc/NetworkManager/system-connections") == "tabletop-hotspot.nmconnection"


def test_the_right_password_moves_the_box_and_the_phone_follows(box, phone):
    phone.ask("this-box/wifi/join", {"name": HOME, "password": PASSWORD})
    eventually(lambda: box.shows_anywhere("Now on"), within=300)
    phone.connect(HOME, PASSWORD)
    follow_invitation(box, phone, "192.168.7.")
    wifi = phone.ask("this-box")["wifi"]
    assert (wifi["move"]["result"], wifi["current"]) == ("joined", HOME)
    assert phone.view["players"][0]["mine"]


def test_the_password_is_in_one_file_for_root_and_in_no_log_or_view(box, phone):
    folders = "/etc /run /tmp /var/log /var/lib/tabletop /var/lib/NetworkManager /var/tmp"
    (file,) = box.run(f"grep -rl --devices=skip --exclude-dir=netns {WORD} {folders}").splitlines()
    assert file.startswith("/etc/NetworkManager/system-connections/")
    assert box.run(f"stat --format '%U %a' {file}") == "root 600"
    box.run("journalctl --all --output export >/root/journal")  # as stored, it is compressed
    assert int(box.run("grep -ac 'Moving to' /root/journal")) == 2
    assert box.attempt(f"grep -ac {WORD} /root/journal") == (1, "0\n")
    assert WORD not in f"{box.console} {phone.view} {phone.ask('this-box')}"


def test_the_hotspot_comes_back_when_the_router_goes(box, phone, router):
    router.switch_off()
    eventually(lambda: "type AP" in box.run("sleep 3; iw dev wlan0 info"), within=600)
    join_hotspot(box, phone)
    follow_invitation(box, phone, "10.42.0.1")
    assert phone.view["players"][0]["mine"]


def test_uninstalling_needs_no_network_manager_and_keeps_the_router(box):
    (login,) = box.run("ls /etc/NetworkManager/system-connections/*joined*").splitlines()
    box.run("systemctl stop NetworkManager")
    assert installing.uninstall(box) == {"/etc/tabletop", "/var/lib/tabletop", login}
