"""The This box page's routes: unlocking it, Wi-Fi, its settings, the stations and switching off."""

import logging
import math
from collections.abc import Callable
from functools import cache

from flask import Blueprint, Response, abort, request
from msgspec import Struct, structs

from companion.games.colours import Seat
from companion.games.refusals import Illegal, NotYours
from companion.language import wording
from companion.table._hosting import host_only
from companion.table._this_box import between_play
from companion.wifi import WifiClient
from web._machine import Machine
from web.context import answer, body, device, services, table

routes = Blueprint("this_box", __name__, url_prefix="/api/this-box")

_LOCKED = wording("locked", "The box is locked. Unlock it, and try again.")
_IN_PLAY = wording("in_play", "A game is being played. Freeze it or end it first.")
_RESTORING = wording("restoring", "The box is restoring a backup.")
_CANNOT_SWITCH_OFF = wording("cannot_switch_off", "The box could not switch itself off.")
_NO_BUZZER = wording("no_buzzer", "That station has no buzzer.")

_logger = logging.getLogger(__name__)


class _Nothing(Struct, forbid_unknown_fields=True):
    pass


class _Quiet(_Nothing):
    quiet: bool


class _Displays(_Nothing):
    language: str | None = None
    large_type: bool | None = None


class _Test(_Nothing):
    on: bool = True
    beep: Seat | None = None


class _Joining(_Nothing):
    name: str
    password: str = ""


def machine() -> Machine:
    return services().machine


def check_unlocked() -> None:
    if machine().this_box.state_of(device())[0] != "unlocked":
        raise NotYours(_LOCKED())
    if machine().this_box.restoring:
        raise Illegal(_RESTORING())


def check_between_play() -> None:
    if not between_play(table().view()):
        raise Illegal(_IN_PLAY())


@routes.before_request
def _guard() -> None:
    if request.endpoint not in ("this_box.status", "this_box.ask", "this_box.lock"):
        check_unlocked()


@cache
def _version() -> str:
    from importlib import metadata  # it would slow every start

    return metadata.version("tabletop-companion")


@routes.get("")
def status() -> Response:
    ours, this_box = machine(), machine().this_box
    lock, seconds = this_box.state_of(device())
    shown: dict[str, object] = {
        "lock": lock,
        "seconds_left": math.ceil(seconds),
        "device": device(),
        "version": _version(),
        "restoring": this_box.restoring,
        "restored": ours.restored,
    }
    if lock == "unlocked":
        wifi = ours.wifi.status() if ours.wifi else None
        shown |= structs.asdict(ours.health) | {
            "simulated": services().box is not None,
            "quiet": this_box.quiet,
            "language": table().settings.language.code,
            "languages": this_box.languages(),
            "large_type": this_box.displays.large_type,
            "can_power_off": ours.power_off is not None,
            "can_restore": ours.can_restore,
            "testing": this_box.testing,
            "stations": this_box.stations(),
            "wifi": wifi and structs.asdict(wifi) | {"news": wifi.news},
        }
    return answer(shown)


@routes.post("/ask")
def ask() -> Response:
    body(_Nothing)
    company = table().company
    if not company.in_control(device()):
        raise host_only(company)
    check_between_play()
    players = company.players_on(device())
    machine().this_box.ask(device(), players[0].name if players else None)
    return status()


@routes.post("/lock")
def lock() -> Response:
    body(_Nothing)
    machine().this_box.lock(device())
    return status()


@routes.post("/quiet")
def quiet() -> Response:
    machine().this_box.quiet = wanted = body(_Quiet).quiet
    machine().keep_quiet(wanted)
    return status()


@routes.post("/displays")
def displays() -> Response:
    wanted = body(_Displays)
    machine().this_box.choose(table(), wanted.language, wanted.large_type)
    return status()


@routes.post("/test")
def test() -> Response:
    wanted, this_box = body(_Test), machine().this_box
    if wanted.on:
        check_between_play()
        if wanted.beep not in (None, *(each.seat for each in this_box.stations() if each.buzzer)):
            raise Illegal(_NO_BUZZER())
        this_box.begin_test(wanted.beep)
    else:
        this_box.end_test()
    return status()


@routes.post("/power-off")
def power_off() -> Response:
    body(_Nothing)
    switch_off, this_box = machine().power_off or abort(404), machine().this_box
    check_between_play()
    table().wait_until_saved()
    try:
        switch_off()
    except OSError as error:
        _logger.warning("Switching off failed (%s)", error)
        raise Illegal(_CANNOT_SWITCH_OFF()) from error
    this_box.switched_off_at = this_box.clock()
    this_box.changed()
    return status()


def _wifi() -> WifiClient:
    return machine().wifi or abort(404)


def _dropping_phones(deed: Callable[[], object]) -> Response:
    check_between_play()
    deed()
    return status()


@routes.post("/wifi/refresh")
def refresh() -> Response:
    body(_Nothing)
    _wifi().refresh()
    return status()


@routes.post("/wifi/scan")
def scan() -> Response:
    body(_Nothing)
    return _dropping_phones(_wifi().scan)


@routes.post("/wifi/join")
def join() -> Response:
    wanted, wifi = body(_Joining), _wifi()
    return _dropping_phones(lambda: wifi.join(wanted.name, wanted.password))


@routes.post("/wifi/hotspot")
def hotspot() -> Response:
    body(_Nothing)
    return _dropping_phones(_wifi().use_hotspot)
