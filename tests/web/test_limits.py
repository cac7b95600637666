"""docs/limits.md gives the numbers that the code uses, and the refusals begin just past them."""

import re
from http.client import HTTPConnection
from pathlib import Path

import pytest

from companion.cli import config, verify
from companion.games import sheet
from companion.playtest._plan import MOST_GAMES
from companion.store import journal
from companion.table import company, names, play, saving, state
from companion.wifi import _mover, _requests
from tests.support import CODE
from web import _playtest_process, context, errands, guard, streams
from web import app as application
from web.server import Server, listen_on

UNITS = {"": 1, "KB": 1024, "MB": 1024 * 1024}
PAGE = (Path(__file__).parents[2] / "docs/limits.md").read_text()
LIMITS = {
    what: int(number.replace(",", "")) * UNITS[unit]
    for what, number, unit in re.findall(r"^\| (.+?) \| ([\d,]+) ?(\w*) \|", PAGE, re.MULTILINE)
}
HEADERS, ID = "A request's headers", "Characters in a command's id"


def test_the_page_gives_the_codes_own_numbers():
    assert {what: limit for what, limit in LIMITS.items() if what not in (HEADERS, ID)} == {
        "Players at a table": company.MOST_PLAYERS,
        "Characters in a name": names.LONGEST_NAME,
        "Devices that have joined": company.MOST_DEVICES,
        "Wrong join codes from one address": guard.MOST_WRONG_CODES,
        "Seconds for which a wrong code counts": guard.WRONG_CODE_SECONDS,
        "A JSON body": context.LARGEST_JSON,
        "Levels of nesting in JSON": context.DEEPEST_JSON,
        "Any other body": application.LARGEST_BODY,
        "Bytes in a network's name": _requests.LONGEST_NAME,
        "Bytes in a Wi-Fi password": _requests.LONGEST_PASSWORD,
        "Networks listed": _mover.MOST_NETWORKS,
        "Command ids remembered": saving.RECENT_IDS,
        "Event streams": streams.MOST_STREAMS,
        "Event streams of one device": streams.MOST_PER_DEVICE,
        "Kits and board checks waiting their turn": errands.MOST_WAITING,
        "Seconds for a kit or a board check": errands.PATIENCE_SECONDS,
        "Games in a playtest": MOST_GAMES,
        "Seconds for a playtest from a phone": _playtest_process.LONGEST_SECONDS,
        "Steps that undo can take back": play.MOST_STEPS,
        "Lines of the log in a view": state.LOG_TAIL,
        "Seconds that a reply waits for the disk": journal.PATIENCE,
        "A board file": sheet.MAX_BYTES,
        "A configuration file": config.LARGEST,
        "An export given to `tabletop verify`": verify.LARGEST_EXPORT,
    }


def post(client, text):
    return client.post("/api/commands", data=text, content_type="application/json")


def nested(depth):
    inside = "[" * (depth - 2) + "]" * (depth - 2)
    return f'{{"id": "1", "type": "place", "position": {{"pieces": {inside}}}}}'


@pytest.mark.parametrize(
    ("what", "send", "statuses"),
    [
        (
            "Characters in a name",
            lambda c, n: c.post("/api/join", json={"code": CODE, "name": " " + "e\u0301" * n}),
            [200, 400],
        ),
        (ID, lambda c, n: post(c, f'{{"id": "{"x" * n}", "type": "same_evening"}}'), [200, 400]),
        (
            "A JSON body",
            lambda c, n: post(c, '{"id": "1", "type": "same_evening"}'.ljust(n)),
            [200, 413],
        ),
        ("Levels of nesting in JSON", lambda c, n: post(c, nested(n)), [409, 400]),
        ("A board file", lambda c, n: c.put("/api/boards/tock", data=b" " * n), [400, 413]),
    ],
)
def test_the_refusal_begins_just_past_the_limit(ada, what, send, statuses):
    assert [send(ada, LIMITS[what] + over).status_code for over in (0, 1)] == statuses


def test_the_33rd_player_is_told_that_the_table_is_full(app, evening):
    for n in range(LIMITS["Players at a table"]):
        evening.phone(f"Player {n}")
    response = app.test_client().post("/api/join", json={"code": CODE, "name": "Late"})
    assert (response.status_code, "full" in response.json["error"]["message"]) == (409, True)


def test_headers_are_limited_by_the_server(app):
    server = Server(app, listen_on("127.0.0.1", 0))
    server.start()
    statuses = []
    try:
        for size in (LIMITS[HEADERS] - 200, LIMITS[HEADERS]):
            connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
            connection.request("GET", "/healthz", headers={"X-Padding": "x" * size})
            statuses.append(connection.getresponse().status)
            connection.close()
    finally:
        server.stop()
    assert statuses == [200, 431]
