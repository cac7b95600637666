"""The pages and their files, compressed once and checked by ETag on each visit."""

import gzip
import hashlib
import re
from functools import lru_cache
from pathlib import Path

import font_fredoka_one
from flask import Blueprint, Response, abort, render_template_string, request
from werkzeug.security import safe_join

from companion.language import ENGLISH, Language, phrase
from web import _box_access, _cookies, _page_texts
from web._page_language import page_language
from web.colours import stylesheet
from web.context import services, table
from web.guard import presented_device, presented_token

routes = Blueprint("pages", __name__)

STATIC = Path(__file__).parent / "static"

# Spelt out because Windows' registry can give scripts a type that browsers refuse to run.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}

_TOO_OLD = "lib/_too-old.js"  # no module, so its texts come with the catalogue

_IMPORT = re.compile(r'@import "(.+)";')
# On lines of their own. They are a third of what a phone would load, and line numbers are kept.
_JSDOC = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/$", re.MULTILINE | re.DOTALL)

# What the HTML files say before any script has run.
_WORDS = {
    "phone_title": phrase("Tabletop Companion"),
    "table_title": phrase("The table · Tabletop Companion"),
    "box_title": phrase("The box · Tabletop Companion"),
    "virtual_box": phrase("The virtual box"),
    "needs_script": phrase("This page needs JavaScript."),
}


@routes.get("/healthz")
def healthz() -> Response:
    return Response("ok\n", mimetype="text/plain")


@routes.get("/")
@routes.get("/J/<code>", strict_slashes=False)
@routes.get("/j/<code>", strict_slashes=False)
def phone(code: str = "") -> Response:
    return _send(STATIC / "phone.html")


@routes.get("/table", strict_slashes=False)
def shared_screen() -> Response:
    if (device := presented_device()) is not None:
        table().opened_as(device, "screen")
    return _send(STATIC / "table.html")


@routes.get("/box", strict_slashes=False)
def virtual_box() -> Response:
    response, device = _send(STATIC / "box.html"), presented_device()
    if services().box and _box_access.link_is_private():
        _cookies.keep(response, table().join_with_box_key(presented_token()))
        table().wait_until_saved()
        return response
    _box_access.check(device)
    if device is not None:
        table().opened_as(device, "box")
    return response


@routes.get("/static/fredoka.ttf")
def font() -> Response:
    return _send(Path(font_fredoka_one.FredokaOne))


@routes.get("/static/colours.css")
def colours() -> Response:
    return conditional("text/css", *pack(stylesheet().encode()))


@routes.get("/static/css/all.css")
def shared_styles() -> Response:
    """With its imports in place, since each file's headers weigh half as much as the file."""
    index = STATIC / "css/all.css"
    changed = max(path.stat().st_mtime_ns for path in index.parent.iterdir())
    return conditional("text/css", *_joined(index, changed))


@lru_cache(maxsize=1)
def _joined(index: Path, changed: int) -> tuple[bytes, str]:
    def imported(rule: re.Match[str]) -> str:
        generated = rule[1] == "/static/colours.css"
        return stylesheet() if generated else index.with_name(rule[1]).read_text("utf-8")

    return pack(_IMPORT.sub(imported, index.read_text("utf-8")).encode())


@routes.get("/static/lib/catalogue.js")
def catalogue() -> Response:
    return conditional("text/javascript", *_catalogue(page_language()))


@lru_cache(maxsize=8)
def _catalogue(words: Language) -> tuple[bytes, str]:
    return pack(_page_texts.catalogue(words, (STATIC / _TOO_OLD).read_text("utf-8")).encode())


@routes.get("/static/<path:name>")
def static(name: str) -> Response:
    return _send(Path(safe_join(str(STATIC), name) or abort(404)))


def _send(path: Path) -> Response:
    try:
        mimetype = _TYPES[path.suffix]
        words = page_language() if path.suffix in (".html", ".js") else ENGLISH
        packed, etag = _packed(path, path.stat().st_mtime_ns, words)
    except (KeyError, OSError, ValueError):
        abort(404)
    response = conditional(mimetype, packed, etag)
    if path.suffix == ".html":
        response.vary.update(("Accept-Language", "Cookie"))
    return response


def conditional(mimetype: str, packed: bytes, etag: str) -> Response:
    """A cache must ask each time, and the tag is the content's, so no language gets another's."""
    response = Response(packed, mimetype=mimetype)
    if request.accept_encodings["gzip"]:
        response.content_encoding = "gzip"
    else:
        response.data = gzip.decompress(packed)
    response.headers.update({"Cache-Control": "no-cache", "Vary": "Accept-Encoding"})
    response.set_etag(etag, weak=True)
    response.make_conditional(request)
    return response


@lru_cache(maxsize=512)
def _packed(path: Path, modified: int, words: Language) -> tuple[bytes, str]:
    if path.suffix == ".js":
        script = _JSDOC.sub(lambda comment: "\n" * comment[0].count("\n"), path.read_text("utf-8"))
        texts = "" if path == STATIC / _TOO_OLD else _page_texts.preamble(words, script)
        return pack((texts + script).encode())
    if path.suffix != ".html":
        return pack(path.read_bytes())
    said = {name: words.say(text) for name, text in _WORDS.items()}
    page = render_template_string(path.read_text("utf-8"), language=words.code, **said)
    return pack(f"{page}\n".encode())


def pack(data: bytes) -> tuple[bytes, str]:
    return gzip.compress(data, mtime=0), hashlib.sha256(data).hexdigest()[:16]
