"""Keeps out other web sites and the rest of the Wi-Fi, without HTTPS to lean on."""

import ipaddress
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

from flask import Response, g, request

from web import _cookies
from web._refusals import FOREIGN_HOST, FOREIGN_ORIGIN, NOT_JOINED, Foreign, NoToken
from web._wrong_codes import MOST_WRONG_CODES, WRONG_CODE_SECONDS, WrongCodes
from web.context import services, table

__all__ = ["MOST_WRONG_CODES", "WRONG_CODE_SECONDS", "WrongCodes"]

COOKIE = _cookies.COOKIE

_POLICIES = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}
# These obey the policies of the page that loads them, and repeating all that would add 5 KB to it.
_PARTS_OF_A_PAGE = ("text/javascript", "text/css", "font/ttf")
_SHORT_POLICY = {"Content-Security-Policy": "default-src 'self'"}
_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}


def host_names(configured: Iterable[str]) -> frozenset[str]:
    """This machine's names, with the endings that home routers add."""
    full = socket.gethostname()
    short = full.partition(".")[0]
    own = (short + ending for ending in ("", ".local", ".lan", ".home", ".home.arpa"))
    return frozenset(name.lower() for name in ("localhost", full, *own, *configured))


def _is_ours(host: str) -> bool:
    """Another site can point a name of its own at us, but never an address."""
    try:
        name = (urlsplit(f"//{host}").hostname or "").rstrip(".")
        return name in services().host_names or bool(ipaddress.ip_address(name))
    except ValueError:
        return False


def presented_token() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else _cookies.token()


def presented_device() -> int | None:
    token = presented_token()
    return table().device_with(token) if token else None


def not_joined() -> NoToken:
    return NoToken(table().why_signed_out(presented_token() or "") or NOT_JOINED())


def check_request() -> None:
    host = request.headers.get("Host", "")
    if not _is_ours(host):
        raise Foreign(FOREIGN_HOST())
    origin = request.headers.get("Origin")
    if origin is not None and origin.lower().partition("://")[2] != host.lower():
        raise Foreign(FOREIGN_ORIGIN())
    if request.path.startswith("/api/") and request.path != "/api/join":
        g.device = presented_device()
        if g.device is None:
            raise not_joined()


def add_headers(response: Response) -> Response:
    policies = _SHORT_POLICY if response.mimetype in _PARTS_OF_A_PAGE else _POLICIES
    for name, value in {**policies, **_HEADERS}.items():
        response.headers.setdefault(name, value)
    if response.status_code == 401:
        _cookies.probe(response)
    return response
