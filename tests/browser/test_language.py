"""The shared pages in the pseudo-language. Each game's own pages have a tour of their own."""

import calendar
import re

import pytest
from playwright.sync_api import expect

from companion.games.kinds import kinds
from companion.games.verdict import board_text
from companion.language import Language
from companion.table.views import Wifi
from tests.browser.touring import accented_button, accented_tap, no_english, served
from tests.browser.venue import HOST, TABLET, review, tap
from tests.past import fill, tock
from tests.pseudo import pseudo
from tests.serving import Served
from tests.support import CODE, Evening
from web import errands

NAMES = ("Ada", "Bo", "Cy", "Di")
# The browser words dates, and takes the pseudo-language for British English.
DATES = (*calendar.day_name, *calendar.month_name[1:])
GERMAN = """
msgid ""
msgstr "Language: de\\nContent-Type: text/plain; charset=utf-8\\n"

#: web/pages.py
msgid "Tabletop Companion"
msgstr "Spiel & <Spaß>"

#: web/static/parts/invite.js
msgid "Scan to join, or open {address} and type {code}"
msgstr "{code} auf {address} eingeben"
"""


@pytest.fixture
def evening(accented_evening):
    return accented_evening


@pytest.fixture
def venue(evening, browsers):
    with served(evening, browsers) as venue:
        yield venue


def shows(page, english, allowed=(), **values):
    """Waits for this text, and then finds no English round it."""
    expect(page.get_by_text(pseudo(english).format(**values)).last).to_be_attached()
    no_english(page, (*NAMES, *allowed))


def in_sheet(page, *names):
    accented_tap(page.get_by_role("dialog"), *names)


def test_the_check_finds_english_wherever_it_is(venue):
    page = venue.open("/")
    shows(page, "Pull up a chair")
    page.evaluate("""() => {
        const [logo, field] = document.querySelectorAll("img, input");
        document.title = "one";
        logo.alt = "two";
        logo.title = "three";
        field.placeholder = "four";
        field.ariaLabel = "five";
        document.body.append("six");
        const [sheet] = document.styleSheets;
        sheet.insertRule('h1::after { content: "seven" }', sheet.cssRules.length);
    }""")
    with pytest.raises(AssertionError) as failure:
        no_english(page)
    for word in ("one", "two", "three", "four", "five", "six", "seven"):
        assert f"['{word}']" in str(failure.value)


def test_joining_and_moving_to_a_new_phone(venue, evening):
    evening.phone("Ada", "red")
    bo = venue.phone("Bo")
    page = venue.open("/table")
    shows(page, "Show the table here")
    page.route("**/api/state", lambda route: route.abort())
    page.goto(venue.url)
    shows(page, "The box is not answering. Still trying…")
    page.unroute("**/api/state")
    page.get_by_label(pseudo("Your name")).fill("Ada")
    page.get_by_label(pseudo("Join code")).fill("zzzz")
    accented_tap(page, "Join")
    shows(page, "That is not the code.")
    page.get_by_label(pseudo("Join code")).fill(CODE)
    accented_tap(page, "Join")
    shows(page, "That’s me, on a new phone")
    accented_tap(page, "That’s me, on a new phone")
    shows(page, "Welcome back, {player}", player="Ada")
    shows(bo, "Has {player} moved to another phone?", player="Ada")


def test_the_lobby_and_its_sheets(venue, evening):
    evening.phone("Bo", "blue")
    evening.phone("Cy")
    page = venue.phone("Ada", "red")
    review(page, "accented-lobby")
    for kind in kinds().values():
        accented_tap(page, kind.title)
        shows(page, "Start {game}", game=pseudo(kind.title))
        form = "Your own" if kind.presets else "House rules"
        if accented_button(page, form).count():
            accented_tap(page, form)
            # From the bottom, as a choice may take away the rules below it.
            for rule in reversed(page.get_by_role("dialog").locator(".rule").all()):
                rule.get_by_role("button").last.click()
            shows(page, "Back to the usual rules")
            accented_tap(page, "Done")
    for seat, text in (("blue", "{player} stands up"), ("green", "Someone with no phone")):
        page.locator(f".seat.{seat}").click()
        shows(page, text, player="Bo")
        accented_tap(page, "Close")
    accented_tap(page, "Invite")
    shows(page, "Invite someone")
    accented_tap(page, "Close", "People")
    shows(page, "Add someone on this phone")
    page.get_by_role("dialog").get_by_role("button", name="Cy").click()
    accented_tap(page, "Move to this phone")
    shows(page, "Never mind")
    accented_tap(page, "Remove from the table")
    shows(page, "Is {player} leaving?", player="Cy")


def test_the_big_screen_and_its_banners(venue, evening):
    evening.phone("Ada", "red")
    page = venue.shared_screen()
    shows(page, "Turn on sound")
    venue.stop()
    shows(page, "Offline. Reconnecting…")
    evening.restart()
    venue.serve()
    shows(page, "The table is set as it was last time.")
    evening.table.set_address(venue.url, wifi=Wifi("Attic", "marbles"))
    shows(page, "Wi-Fi", ["Attic", "marbles"])
    evening.table.set_address(venue.url, network=False)
    shows(page, "The box is not on a network, so phones cannot join.")
    accented_tap(page, "New evening")
    shows(page, "A new evening?")


def test_a_game_from_frozen_to_its_result(venue, evening):
    page = venue.phone("Ada", "red")
    evening.start("tock", ["red", "blue"])
    accented_tap(page, "Roll", "Freeze")
    shows(page, "Nothing moves until you carry on.")
    review(page, "accented-frozen")
    accented_tap(page, "Undo")
    shows(page, "Take this back?")
    accented_tap(page, "Close", "Menu")
    shows(page, "Sound and speech")
    accented_tap(page, "What happened")
    shows(page, "Are the dice fair?")
    accented_tap(page, "Close", "Menu", "End the game")
    shows(page, "End this game?")
    accented_tap(page, "End it")
    shows(page, "Choose a game")
    tock(evening)
    shows(page, "{winners} wins!", winners="Ada")
    review(page, "accented-result")


def test_the_history(venue, evening):
    page = venue.phone("Ada", "red")
    page.route("**/api/history", lambda route: route.abort(), times=1)
    accented_tap(page, "Past games")
    shows(page, "The box did not answer.")
    accented_tap(page, "Try again")
    shows(page, "No games yet")
    tock(evening, dice="real")
    tock(evening, rolls=36)
    evening.screen.send("end")
    page.reload()
    accented_tap(page, "Past games")
    formats = ("CSV", "JSON")
    shows(page, "{winners} won", (*DATES, *formats), winners="Ada")
    for n, text in enumerate(("This fingerprint was public", "These were real dice")):
        page.locator(".past").nth(n).click()
        shows(page, text, DATES)
        accented_tap(page, "All games")
    in_sheet(page, "Players")
    shows(page, "No name given", formats)
    in_sheet(page, "Dice")
    shows(page, "Fair dice fall at least this unevenly", formats)


def test_the_kits(venue, monkeypatch):
    monkeypatch.setattr(errands, "LOWEST_PRIORITY", 0)
    page = venue.phone("Ada")
    accented_tap(page, "Print it")
    expect(page.locator(".kit-verdict li").first).to_be_visible()
    shows(page, "The usual board")
    own = board_text("tock", None).replace("diagonal", "leap7", 1).encode()
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": own}
    page.get_by_label(pseudo("Upload a board")).set_input_files(file)
    shows(page, "Back to the usual board")


def test_the_virtual_box(tmp_path, browsers, accented):
    with Served(tmp_path, "--allow-host", HOST, "--language", accented.path) as box:
        page = browsers.open(f"http://{HOST}:{box.port}/box?code={CODE}", TABLET)
        expect(page.locator(".station")).to_have_count(4)
        keys = [*"QWOPNMZX", f"127.0.0.1:{box.port}", f"localhost:{box.port}"]
        shows(page, "Choose a game", keys)
        page.locator(".plug").first.click()
        expect(page.locator(".banner")).to_be_visible()
        shows(page, "Plug in", keys)
        review(page, "accented-box")


def test_a_real_language_orders_its_own_sentences_and_dates(tmp_path, browsers):
    (tmp_path / "de.po").write_text(GERMAN)
    fill(tmp_path / "past", 1, lines=5)
    evening = Evening(tmp_path / "past", language=Language.read(tmp_path / "de.po"))
    with served(evening, browsers) as venue:
        page = venue.shared_screen(timezone_id="UTC")
        expect(page).to_have_title("The table · Tabletop Companion")
        expect(page.locator("html")).to_have_attribute("lang", "de")
        expect(page.locator(".invitation")).to_have_text(re.compile(rf"{CODE} auf \S+ eingeben"))
        tap(page, "Past games")
        expect(page.locator(".day")).to_have_text("Freitag, 3. Januar 2020")
        page.goto(venue.url)
        expect(page).to_have_title("Spiel & <Spaß>")
    evening.close()


def test_picking_players_stopping_and_resuming(venue, evening):
    page = venue.phone("Ada", "red")
    bo, _ = evening.phone("Bo", "blue"), evening.phone("Cy", "green")
    accented_tap(page, "Score", "Who plays?")
    shows(page, "{game} takes {count} players.", game=pseudo("Score"), count=2)
    evening.start("score", ["blue", "green"], mode="referee")
    shows(page, "This game is full.")
    accented_tap(page, "Menu", "End the game", "Save for later")
    shows(page, "Resume")
    page.locator(".saved .button").first.click()
    shows(page, "The position", DATES)
    accented_tap(page, "Throw away")
    shows(page, "Throw this game away?")
    bo.send("remove", player="Bo")
    accented_tap(page, "No, go back", "Resume", "Set up the board")
    shows(page, "This seat is kept for {player}.", player="Bo")
    evening.screen.send("park")
    evening.start("racing").send("park")
    shows(page, "{count} saved games", count=2)
    page.locator(".saved .button").click()
    shows(page, "Saved games")

    evening.start("ludo", ["red", "blue", "green"])
    expect(page.locator("main.ludo")).to_be_visible()
    accented_tap(page, "Menu", "End the game", "A player retires")
    shows(page, "Who retires?")
    accented_tap(page, "Keep playing", "Menu", "End the game", "Finish now")
    shows(page, "Who was ahead?")
    table = venue.shared_screen()
    evening.screen.send("finish", winners=["red"])
    expect(table.locator(".podium")).to_be_visible()
    shows(table, "{winners} wins!", winners="Ada")
    review(table, "accented-podium")


def test_a_host_and_a_screen_that_shares_control(venue, evening):
    page, table = venue.phone("Ada", "red"), venue.shared_screen()
    accented_tap(page, "People", "Choose a host")
    shows(page, "Who is the host?")
    tap(page.get_by_role("dialog"), "Ada")
    shows(table, "{player} starts the game", player="Ada")
    accented_tap(table, "Ask to share control")
    shows(table, "Never mind")
    shows(page, "share control?")
    accented_tap(page, "Yes", "People")
    shows(page, "Take it back")
    accented_tap(page, "Take it back", "Close", "Start Tock", "Freeze")
    shows(table, "Nothing moves until {player} carries on.", player="Ada")
    accented_tap(page, "Menu", "End the game", "Finish now")
    shows(table, "{player} chooses what comes next", player="Ada")
