"""How soon the box is serving, and how much a phone must fetch before it can play."""

import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.figures import Figure
from benchmarks.running import CODE, serving
from companion.games.commands import Roll
from companion.language import supplied
from companion.store.journal import Journal
from companion.table import Table
from companion.table.commands import End, Start

if TYPE_CHECKING:
    from playwright.sync_api import Page, Request

STARTS = 11
GAMES = 1000
ROLLS_A_GAME = 50
NOISE = 1.05  # two medians of one and the same start differ by about this much


def start() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        few, many = Path(folder, "few"), Path(folder, "many")
        _play(few, 1)
        _play(many, GAMES)
        # By turns, so that a busy moment falls on both alike.
        times = [(_start_seconds(few), _start_seconds(many)) for _ in range(STARTS)]
    with_few, with_many = (statistics.median(each) for each in zip(*times, strict=True))
    yield Figure(f"start to serving, median of {STARTS}", with_few, "s", 1.5)
    yield Figure(f"the same with {GAMES:,} games stored", with_many, "s", with_few * NOISE)


def _play(folder: Path, games: int) -> None:
    table = Table(Journal(folder))
    for _ in range(games):
        for command in (Start("tock"), *[Roll()] * ROLLS_A_GAME, End()):
            table.send(command)
    table.wait_until_saved()
    table.close()


def _start_seconds(data: Path) -> float:
    with serving(data) as table:
        connection = HTTPConnection("127.0.0.1", table.port)
        connection.request("GET", "/healthz")
        assert connection.getresponse().status == 200
        connection.close()
        return time.monotonic() - table.began


def page() -> Iterator[Figure]:
    """In Chromium with an empty cache: headers and compressed bodies, as they arrive."""
    from playwright.sync_api import sync_playwright

    with serving() as table, sync_playwright() as playwright:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        for code in supplied():
            phone = browser.new_page(locale=code)
            yield from _first_visit(phone, table.port, code)
            phone.close()


def _first_visit(phone: "Page", port: int, code: str) -> Iterator[Figure]:
    fetched: list[Request] = []
    phone.on("requestfinished", lambda request: fetched.append(request))

    def kilobytes() -> float:
        phone.wait_for_timeout(1000)
        sizes = [request.sizes() for request in fetched]
        return sum(s["responseHeadersSize"] + s["responseBodySize"] for s in sizes) / 1000

    phone.goto(f"http://127.0.0.1:{port}/J/{CODE}")
    name = phone.locator(f"html[lang={code}] input[name=name]")
    name.wait_for()
    yield Figure(f"first page load, {code}", kilobytes(), "KB", 100)
    name.fill(f"Ada {code}")
    phone.keyboard.press("Enter")
    phone.locator(".start .big").wait_for()
    yield Figure("the same, on into the lobby", kilobytes(), "KB", 100)
