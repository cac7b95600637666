"""What a request may reach: the table, the asking device and the request's body."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar, cast

import msgspec
from flask import Response, current_app, g, request

from companion.games.decoding import decode
from companion.games.refusals import Malformed, TooLarge
from companion.language import Language, language_named, supplied
from companion.table import Table
from web import _refusals as say
from web._machine import Machine
from web._wrong_codes import WrongCodes
from web.streams import Streams

if TYPE_CHECKING:
    from hardware.simulated import SimulatedBox

T = TypeVar("T")

LARGEST_JSON = 16 * 1024
DEEPEST_JSON = 8


@dataclass(frozen=True)
class Services:
    table: Table
    streams: Streams
    wrong_codes: WrongCodes
    host_names: frozenset[str]
    box: "SimulatedBox | None"
    box_key: str | None = None
    machine: Machine = field(default_factory=Machine)


def services() -> Services:
    return cast(Services, current_app.extensions["tabletop"])


def table() -> Table:
    return services().table


def device() -> int:
    """Set by the guard, for every /api route but join."""
    return cast(int, g.device)


def language() -> Language:
    """The device's. Until it has joined, a page names its own with each request."""
    if (known := g.get("device")) is not None:
        return table().language_of(known)
    named = request.headers.get("Tabletop-Language", "")
    return language_named(named) if named in supplied() else table().settings.language


def body(shape: type[T]) -> T:
    # Another site's form can post text to us, but never JSON.
    if not request.is_json:
        raise Malformed(say.NOT_JSON())
    if (request.content_length or 0) > LARGEST_JSON:
        raise TooLarge(say.JSON_TOO_LARGE(size=LARGEST_JSON // 1024))
    try:
        value = msgspec.json.decode(request.get_data())
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Malformed(say.BAD_JSON()) from None
    if _deeper_than(DEEPEST_JSON, value):
        raise Malformed(say.JSON_TOO_DEEP(depth=DEEPEST_JSON))
    return decode(value, shape, say.THE_REQUEST())


def _deeper_than(depth: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(depth - 1, each) for each in inside)


def answer(value: object, status: int = 200) -> Response:
    """JSON in the reader's language, from a value or from bytes that are JSON already."""
    data = value if isinstance(value, bytes) else language().to_json(value)
    return Response(data, status, mimetype="application/json")
