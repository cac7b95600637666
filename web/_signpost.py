"""A refusal as a small page that leads somewhere, for a person with a browser."""

import secrets

from flask import Response, render_template, request

from web._page_language import page_language
from web.context import table

_PAGES = ("pages.phone", "pages.shared_screen", "pages.virtual_box")


def is_wanted() -> bool:
    """Some scripts' libraries ask for HTML too, so under /api it takes a browser's own header."""
    best = request.accept_mimetypes.best_match(("application/json", "text/html"))
    browsing = (
        not request.path.startswith("/api/") or "Upgrade-Insecure-Requests" in request.headers
    )
    return request.method == "GET" and best == "text/html" and browsing


def page(message: str, status: int, *, wrong_name: bool = False) -> Response:
    """Under a wrong name another site may be reading, so it loads nothing and holds no code."""
    words, nonce = page_language(), secrets.token_urlsafe(12)
    links = [("/", words.t("Go to the table")), ("/table", words.t("Show the table here"))]
    if wrong_name:
        address = table().view().join.url.partition("/J/")[0]
        path = request.full_path.removesuffix("?") if request.endpoint in _PAGES else "/"
        links = [(address + path, words.t("Go to {address}", address=address))]
    html = render_template(
        "signpost.html",
        language=words.code,
        title=words.t("Tabletop Companion"),
        message=words.say(message),
        links=links,
        nonce=nonce,
    )
    policy = f"default-src 'none'; style-src 'nonce-{nonce}'; img-src data:; frame-ancestors 'none'"
    return Response(html, status, {"Content-Security-Policy": policy}, mimetype="text/html")
