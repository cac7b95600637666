"""Joining, views and commands."""

import io
from dataclasses import replace
from typing import Any, Literal

import msgspec
import segno
from flask import Blueprint, Response, request
from msgspec import Struct

from companion.games.colours import Seat
from companion.games.decoding import decode
from companion.games.kinds import declared, kinds
from companion.games.options import words_of
from companion.games.presets import rules_of
from companion.games.protocol import Kind
from companion.table.table import WrongCode
from companion.table.views import View
from web import _box_access, _cookies
from web._refusals import NO_COOKIES, THE_REQUEST, NoToken
from web.context import answer, body, device, language, services, table
from web.guard import not_joined, presented_device, presented_token
from web.pages import conditional, pack
from web.streams import Message

routes = Blueprint("api", __name__, url_prefix="/api")

A_YEAR = _cookies.A_YEAR


class Joining(Struct, forbid_unknown_fields=True):
    code: str
    name: str | None = None
    role: Literal["phone", "screen", "box"] | None = None
    needs_cookie: bool = False  # without one it could never come back to the player that it made


@routes.post("/join")
def join() -> Response:
    joining, address = body(Joining), request.remote_addr or ""
    if joining.needs_cookie and not _cookies.are_kept():
        raise NoToken(NO_COOKIES())
    if joining.role == "box":
        _box_access.check(presented_device())
    services().wrong_codes.check(address)
    try:
        token = table().join(joining.code, joining.name, presented_token(), joining.role)
    except WrongCode:
        services().wrong_codes.note(address)
        raise
    table().wait_until_saved()
    response = answer({"token": token})
    _cookies.keep(response, token)
    return response


@routes.get("/state")
def state() -> Response:
    return answer(_view().to_json(language()))


def _view() -> View:
    """A device may be signed out while it waits, and must not then see the next evening's code."""
    view = table().view(device())
    if not table().knows(device()):
        raise not_joined()
    return view


@routes.post("/commands")
def commands() -> Response:
    table().post(device(), body(dict[str, Any]))
    table().wait_until_saved()
    return state()


class _HintFor(Struct):
    seat: Seat | None


@routes.get("/hint")
def hint() -> Response:
    asking = decode({"seat": request.args.get("seat")}, _HintFor, THE_REQUEST())
    given = table().hint(device(), asking.seat)
    return answer({"action": given.action.on_the_wire(), "why": given.why})


@routes.get("/events")
def events() -> Response:
    watched, watcher = table(), device()

    def news() -> list[Message] | None:
        with watched.phones_queue.turn():
            view = watched.view(watcher)  # first, so that it is from before any signing out
            words = watched.language_of(watcher)
            return [("state", view.to_json(words))] if watched.knows(watcher) else None

    return services().streams.serve(watcher, lambda wake: watched.listen(lambda _: wake()), news)


@routes.get("/games")
def games() -> Response:
    described = language().to_json([_described(declared(name)) for name in kinds()])
    return conditional("application/json", *pack(described))


def _described(kind: Kind) -> dict[str, object]:
    (_,), shapes = msgspec.json.schema_components([kind.options])
    rules = shapes[kind.options.__name__]["properties"]
    for field in msgspec.structs.fields(kind.options):
        rules[field.encode_name] |= words_of(kind.options, field.name)
    if len(set(kind.modes.values())) == 1:
        del rules["mode"]
    if not kind.rolls:
        del rules["dice"]
    return {
        "kind": kind.name,
        "title": kind.title,
        "blurb": kind.blurb,
        "seats": kind.seats,
        "fewest": kind.fewest,
        "most": kind.most or len(kind.seats),
        "rolls": kind.rolls,
        "casual": kind.casual,
        "record": kind.record,
        "freezes": kind.freezes,
        "gives_way": kind.gives_way,
        "tool": kind.tool,
        "presets": [replace(each, rules=rules_of(kind, each)) for each in kind.presets],
        "page": kind.page,
        "how": kind.how,
        "emblem": kind.emblem,
        "kit": kind.kit is not None,
        "takes_board": kind.read_board is not None,
        "computers": list(kind.computers),
        "guided": kind.guide is not None,
        "house_rules": rules,
    }


@routes.get("/join.svg")
def join_picture() -> Response:
    picture = io.BytesIO()
    code = segno.make_qr(_view().join.url.upper())
    code.save(picture, kind="svg", border=2, dark="#23203a", light="#fff", omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")
