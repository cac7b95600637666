"""Playtests of the next game's board and house rules. The lab itself is never loaded here."""

import base64
import hashlib
import re
import threading
from dataclasses import dataclass, field
from typing import cast

import msgspec
from flask import Blueprint, Response, abort, current_app
from flask.blueprints import BlueprintSetupState

from companion.games.kinds import kind_named
from companion.games.refusals import Illegal
from companion.language import wording
from companion.table._hosting import host_only
from web._playtest_process import Playtest, Variant
from web._request_errands import run_for_reader
from web.context import answer, body, device, table

routes = Blueprint("playtests", __name__, url_prefix="/api/playtests")

# These repeat the lab's own lists, which a test holds them to.
GAMES = ("tock", "racing", "ludo", "score")
NOT_RULES = ("mode", "dice", "computer_seconds")

_BUSY = wording("playtest.another_playtest", "A playtest of {game} is running. Try again after it.")
_NO_REPORT = wording("playtest.no_report", "There is no report yet. Run a playtest first.")
# No script and nothing from elsewhere, as on every page; but its one style sheet is inside it.
_POLICY = (
    "default-src 'none'; style-src 'sha256-{}'; img-src data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)


@dataclass
class _Lab:
    latest: dict[str, Playtest] = field(default_factory=dict)  # by game; at most one is running
    starting: threading.Lock = field(default_factory=threading.Lock)


class _Wanted(msgspec.Struct):
    running: bool


class _Told(msgspec.Struct):
    verdict: list[str]
    page: str


@routes.record_once
def _set_up(state: BlueprintSetupState) -> None:
    state.app.extensions["playtests"] = _Lab()


@routes.url_value_preprocessor
def _check_kind(endpoint: str | None, values: dict[str, str] | None) -> None:
    if values and values["kind"] not in GAMES:
        abort(404)


@routes.get("/<kind>")
def status(kind: str) -> Response:
    test = _lab().latest.get(kind)
    return answer(
        {
            "state": test.state if test else "none",
            "id": test.id if test else None,
            "progress": round(test.progress, 3) if test else 0,
            "outdated": bool(test and test.variant != _variant(kind)),
        }
    )


@routes.post("/<kind>")
def start_or_stop(kind: str) -> Response:
    """It says what is wanted, so a second tap, or a second phone's, changes nothing."""
    wanted = body(_Wanted)
    if not (company := table().company).in_control(device()):
        raise host_only(company)
    if wanted.running:
        _start(kind)
    elif test := _lab().latest.get(kind):
        test.stop()
    return status(kind)


@routes.get("/<kind>/verdict")
def verdict(kind: str) -> Response:
    return answer({"verdict": _told(kind).verdict})


@routes.get("/<kind>/report.html")
def report(kind: str) -> Response:
    page = _told(kind).page
    (style,) = re.findall("<style>(.*?)</style>", page, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    headers = {"Content-Security-Policy": _POLICY.format(digest)}
    return Response(page, mimetype="text/html", headers=headers)


def _start(kind: str) -> None:
    lab = _lab()
    with lab.starting:
        running = next((name for name, test in lab.latest.items() if test.running), None)
        if running is None:
            seats = tuple(player.seat for player in table().view().players if player.seat)
            lab.latest[kind] = Playtest(kind, _variant(kind), seats)
        elif running != kind:
            raise Illegal(_BUSY(game=kind_named(running).title))


def _lab() -> _Lab:
    return cast(_Lab, current_app.extensions["playtests"])


def _variant(kind: str) -> Variant:
    rules = msgspec.to_builtins(table().view().house_rules[kind])
    return Variant(table().board(kind), {n: v for n, v in rules.items() if n not in NOT_RULES})


def _told(kind: str) -> _Told:
    test = _lab().latest.get(kind)
    if test is None or test.state != "done":
        raise Illegal(_NO_REPORT())
    told = run_for_reader("playtest", kind, "--for-server", "tell", given=test.report)
    return msgspec.json.decode(told, type=_Told)
