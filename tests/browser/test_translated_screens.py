"""Every game's screens at 320 px and on /table in each language: nothing is clipped or spills."""

import pytest
from playwright.sync_api import expect

from companion.language import language_named, supplied
from tests.browser.venue import TABLET
from tests.engines.tour import CLOSE, MENU, PROBE, TOURS, Visit
from tests.games.ludo_table import Ludo
from tests.support import CODE
from web.guard import COOKIE

pytestmark = pytest.mark.tours

# Text that its own box cuts short. The latest news may be, as the log has all of it.
CLIPPED = """[...(document.querySelector("dialog[open]") ?? document.body).querySelectorAll("*")]
    .filter((it) => {
        const { overflowX, overflowY, clipPath } = getComputedStyle(it);
        const cuts = (overflow) => ["hidden", "clip"].includes(overflow);
        const worded = [...it.childNodes].some((node) => node instanceof Text && node.data.trim());
        return worded && clipPath === "none" && it.clientWidth > 2 && !it.closest(".news")
            && ((cuts(overflowX) && it.scrollWidth > it.clientWidth + 1)
                || (cuts(overflowY) && it.scrollHeight > it.clientHeight + 6));
    }).map((it) => `"${it.textContent}" is cut short`)"""

NOTE_SEQ = """window.EventSource = class extends EventSource {
    constructor(path) {
        super(path);
        this.addEventListener("state", ({ data }) => { window.seq = JSON.parse(data).seq; });
    }
}"""


class Phone:
    """A Chromium page, in the shape of the drivers in tests/engines."""

    def __init__(self, page):
        self.page = page
        self.open, self.run = page.goto, page.evaluate
        page.add_init_script(PROBE)

    def picture(self, path):
        # Tall enough for the whole of a sheet, which scrolls by itself.
        usual = self.page.viewport_size
        more = self.run("""Math.max(...[...document.querySelectorAll("html, dialog > .body")]
            .map((it) => it.scrollHeight - it.clientHeight))""")
        self.page.set_viewport_size({**usual, "height": usual["height"] + min(more, 1100)})
        self.page.screenshot(path=path)
        self.page.set_viewport_size(usual)


class Abroad(Visit):
    """Presses a button by what its English has become."""

    def __init__(self, venue, code):
        super().__init__(Phone(venue.open("/healthz", locale=code)), venue.evening, venue.url)
        self.texts = language_named(code).texts

    def press(self, *labels):
        for label in labels:
            keys = (key for key in self.texts if key.rpartition("\x04")[2] == label)
            self.probe("press", [label, *(self.texts[key][0].partition("|")[0] for key in keys)])

    def faults(self, screen, controls):
        self.probe("settled")
        found = [fault for kind in ("spills", "overlaps", "crushed") for fault in self.probe(kind)]
        found += self.probe("outOfSight", controls) + self.browser.run(CLIPPED)
        self.picture(screen)
        return [f"{screen}: {fault}" for fault in found]


class BigScreen(Abroad):
    """It only watches, so nobody joins with it."""

    def __init__(self, venue, code):
        self.browser = Phone(venue.open("/healthz", TABLET, locale=code))
        self.browser.page.add_init_script(NOTE_SEQ)
        self.browser.open(f"{venue.url}/table?code={CODE}")
        self.see(".bar")

    def catch_up(self, seq):
        self.browser.page.wait_for_function("(seq) => window.seq >= seq", arg=seq)


def joining(visit):
    visit.browser.page.context.clear_cookies()
    for name, path in (("join", f"/J/{CODE}"), ("join-code", "/")):
        visit.browser.open(visit.url + path)
        visit.see(".welcome input")
        yield name, ".welcome .button"


def around_the_games(visit):
    yield from visit.sheet("language", ["Menu", "Language"], "[lang=ru]")
    yield from visit.sheet("this-box", ["Menu", "This box"], ".body .button")
    visit.browser.run("document.querySelector('.seat.blue').click()")
    visit.see("dialog[open]")
    yield "seat", CLOSE
    visit.press("Close")
    visit.send("sit", seat="blue", computer="normal")
    for game in ("tock", "score", "ludo"):
        visit.send("choose", game=game)
        visit.see(f'.shelf [aria-pressed="true"] [src*="{game}"]')
        yield f"computer-{game}", ".start .big"
        yield from visit.sheet(f"rules-{game}", ["House rules"], ".rule")
    for game in ("tock", "score", "ludo"):
        visit.to_lobby()
        visit.send("start", game=game, guided=True)
        visit.see(f"main.{game}")
        yield f"guided-{game}", MENU


@pytest.mark.parametrize("tour", [joining, around_the_games, *TOURS])
@pytest.mark.parametrize("code", list(supplied())[1:])
def test_nothing_is_clipped(venue, code, tour):
    visit = Abroad(venue, code)
    visit.arrive("/", COOKIE)
    assert visit.browser.run("document.documentElement.lang") == code
    faults = [fault for screen in tour(visit) for fault in visit.faults(*screen)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("tour", TOURS)
def test_the_big_screen_has_room_for_every_language(venue, tour):
    visit = Abroad(venue, "en")
    visit.arrive("/", COOKIE)
    tables = {code: BigScreen(venue, code) for code in list(supplied())[1:]}
    faults, seen = [], None
    for screen, _ in tour(visit):
        if seen != (seen := visit.ada.view["seq"]):  # a phone's sheets change nothing there
            for code, table in tables.items():
                table.catch_up(seen)
                faults += table.faults(f"table-{code}-{screen}", MENU)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("code", supplied())
def test_a_games_card_is_all_in_reach_in_the_lobby(venue, code):
    visit = Abroad(venue, code)
    visit.evening.phone("Bo", "blue")
    visit.arrive("/", COOKIE)
    for game in ("tock", "ludo"):
        visit.send("choose", game=game)
        visit.see(f'.shelf [aria-pressed="true"] [src*="{game}"]')
        assert visit.faults(f"card-{game}", ".about .button, .start .big") == []
    visit.browser.page.set_viewport_size({"width": 375, "height": 667})
    visit.send("choose", game="tock")
    visit.see('.shelf [aria-pressed="true"] [src*="tock"]')
    assert visit.faults("card-375", ".about .button, .start .big") == []


@pytest.mark.parametrize("code", supplied())
def test_the_big_screen_has_room_for_who_opens_ludos_next_round(venue, evening, code):
    Ludo(evening, {"red": [3], "blue": [0]}, "BA")
    evening.phone("Oma Käthe", "blue")
    table = venue.shared_screen(locale=code)
    expect(table.locator(".ludo-round header")).to_contain_text("Oma Käthe")
    assert table.evaluate(CLIPPED) == []
