"""The This box sheet, on the smallest phone."""

import calendar
import gzip

import pytest
from playwright.sync_api import expect

from companion.language import supplied
from tests.browser.test_large_text import LargeText, faults_on
from tests.browser.touring import no_english
from tests.browser.venue import HOST, Venue, button, review, tap
from tests.engines.tour import Visit
from tests.looking_after import LookedAfter
from tests.past import tock
from tests.pseudo import pseudo
from tests.serving import Served
from tests.support import CODE, eventually
from web._machine import Health
from web.app import create_app
from web.server import Server, listen_on

pytestmark = pytest.mark.tours

NETWORKS = ("Home", "Café “Zoë”", "-n Next door", "Office", "Tabletop")


class Home(Venue):
    """With a box on the table."""

    def serve(self):
        if not self.port:
            self.box = LookedAfter(self.evening, stuck=["green.pause"])
            self.box.machine.can_restore = True
        app = create_app(self.evening.table, host_names=[HOST], machine=self.box.machine)
        self.server = Server(app, listen_on("127.0.0.1", self.port))
        self.port = self.server.port
        self.url = f"http://{HOST}:{self.port}"
        self.server.start()


class Owner:
    """Looks at each screen that it is shown. Its words are English, whatever the table's are."""

    def __init__(self, home, words=str, inspect=review):
        self.home, self.box, self.words, self.inspect = home, home.box, words, inspect
        self.page = home.phone("Ada", "red")
        self.sheet = self.page.get_by_role("dialog")

    def tap(self, *names):
        for name in names:
            self.page.get_by_role("button", name=self.words(name)).last.click()

    def sees(self, text, screen=None, **values):
        expect(self.sheet).to_contain_text(self.words(text).format(**values))
        if screen:
            self.inspect(self.page, f"this-box-{screen}")

    def unlock(self):
        self.tap("Menu", "This box")
        self.sees("Ask to unlock", "locked")
        self.tap("Ask to unlock")
        self.sees("Hold RESET on any station.", "asking")
        self.box.agree()
        self.sees("Quiet mode", "home")

    def set_the_displays(self):
        self.tap("Language, large type")
        self.sees("No hints during play")
        for large in (True, False):
            self.sheet.get_by_role("switch").click()
            expect(self.sheet.get_by_role("switch")).to_be_checked(checked=large)
            assert self.box.machine.this_box.displays.large_type == large
        self.sees("Large type", "displays")
        self.tap("Back")

    def move_house(self):
        self.tap("Wi-Fi")
        self.box.wait(5, step=1)
        self.sees("The box is on its own Wi-Fi, “{name}”.", "wifi", name="Tabletop")
        self.sheet.get_by_role("button", name="Home").click()
        password = self.sheet.get_by_label(self.words("Password"))
        password.fill("not the one")
        self.tap("Show")
        expect(password).to_have_attribute("type", "text")
        self.tap("Move the box")
        self.sees("In this phone’s settings, join the Wi-Fi “{name}”.", "moving", name="Home")
        self.home.stop()  # as it seems from a phone whose network has gone
        self.box.wait(5, step=1)
        self.home.serve()
        wrong = "The box could not join “{name}”: the password was wrong."
        self.sees(wrong, "wrong-password", name="Home")
        expect(password).to_have_value("")
        password.fill("correct horse")
        password.press("Enter")
        self.sees("The box is moving")
        self.box.wait(5, step=1)
        self.sees("The box is on the Wi-Fi “{name}”.", "wifi-joined", name="Home")
        self.tap("Back")

    def test_stations(self):
        self.box.sim.plug("yellow", False)
        self.tap("Test the stations")
        self.sees("Done")
        self.box.tap("red.reset", "blue.pause", "roll")
        expect(self.sheet.locator(".works")).to_have_count(3)
        self.sees("Its display is not answering.", "stations")
        self.tap("Done")
        eventually(lambda: not self.box.machine.this_box.testing)

    def back_up_and_restore(self, folder):
        self.tap("Back up or restore")
        self.sees("Download a backup", "backups")
        with self.page.expect_download(timeout=60_000) as download:
            self.tap("Download a backup")
        download.value.save_as(folder / "whole")
        data = (folder / "whole").read_bytes()
        assert b"Ada" in gzip.decompress(data)
        (folder / "cut").write_bytes(data[:-9])
        self.sheet.locator("[type=file]").set_input_files(folder / "cut")
        self.sees("That backup is cut short. Copy or download it again.", "cut")
        self.sheet.locator("[type=file]").set_input_files(folder / "whole")
        self.sees("Restore this backup?", "restore")
        self.tap("Back", "Back")

    def switch_off(self):
        self.tap("Switch off")
        self.sees("Switch the box off?", "off")
        self.tap("Switch off")
        self.sees("Goodnight!", "goodnight")
        assert self.box.switched_off == [True]

    def tour(self, folder):
        self.unlock()
        self.box.machine.health = Health(83.2, "earlier")
        self.sheet.get_by_role("switch").click()
        expect(self.sheet.get_by_role("switch")).to_be_checked()
        assert self.box.machine.this_box.quiet
        self.sees("The box is hot, and may slow down. Give it some air.", "warnings")
        self.set_the_displays()
        self.move_house()
        self.test_stations()
        self.back_up_and_restore(folder)
        self.switch_off()


@pytest.fixture
def home(evening, browsers):
    home = Home(evening, browsers)
    yield home
    home.stop()


def test_a_phone_unlocks_the_box_and_moves_it_by_way_of_a_wrong_password(home):
    owner = Owner(home, inspect=lambda *_: None)
    loaded = "performance.getEntriesByType('resource').some((it) => it.name.includes('this-box'))"
    assert not owner.page.evaluate(loaded)
    owner.unlock()
    owner.move_house()
    owner.tap("Test the stations")
    eventually(lambda: home.box.machine.this_box.testing)
    owner.tap("Close")
    eventually(lambda: not home.box.machine.this_box.testing)


def test_a_refusal_goes_when_its_cause_does(home):
    owner = Owner(home)
    owner.unlock()
    screen = home.evening.start("tock")
    owner.tap("Test the stations")
    owner.sees("A game is being played.")
    screen.send("freeze")
    expect(owner.sheet).not_to_contain_text("A game is being played.")


def test_every_screen_fits_and_can_be_read(home, tmp_path):
    tock(home.evening)
    Owner(home).tour(tmp_path)


def test_nothing_overlaps_with_text_at_200_per_cent(home, tmp_path):
    owner, faults = Owner(home), []
    for player in home.evening.screen.view["players"]:  # `Visit` brings an Ada of its own
        home.evening.screen.send("rename", player=player["name"], name="Grandma Josephine")
    home.evening.screen.send("stand", seat="red")
    visit = Visit(LargeText(owner.page), home.evening, home.url)
    owner.page.reload()
    owner.inspect = lambda _, screen: faults.extend(faults_on(visit, screen))
    owner.tour(tmp_path)
    assert not faults, "\n".join(faults)


def test_every_word_comes_from_the_catalogue(accented_evening, browsers, tmp_path):
    home = Home(accented_evening, browsers)
    allowed = ("Ada", "backup", "tabletop", *NETWORKS, *calendar.day_name, *calendar.month_name[1:])
    allowed += tuple(supplied().values())
    try:
        Owner(home, pseudo, lambda page, _: no_english(page, allowed)).tour(tmp_path)
    finally:
        home.stop()


def test_one_laptop_is_enough_to_unlock_back_up_and_restore(tmp_path, browsers):
    with Served(tmp_path / "data", "--allow-host", HOST) as served:
        served.join("Ada")
        laptop = {"width": 1366, "height": 700}
        page = browsers.open(f"http://{HOST}:{served.port}/box?code={CODE}", laptop)
        tap(page, "Menu", "This box", "Ask to unlock")
        expect(page.get_by_text("Hold RESET on any station.")).to_be_visible()
        button(page, "blue RESET").hover()
        review(page, "this-box-virtual")
        page.mouse.down()
        expect(button(page, "Back up or restore")).to_be_visible()
        page.mouse.up()
        tap(page, "Back up or restore")
        with page.expect_download(timeout=60_000) as download:
            tap(page, "Download a backup")
        served.send("remove", player="Ada")
        served.join("Cy")
        page.locator("[type=file]").set_input_files(download.value.path())
        expect(page.get_by_text("Not in it, and so must join again: Cy.")).to_be_visible()
        tap(page, "Restore")
        expect(page.get_by_role("heading", name="Restored", exact=True)).to_be_visible()
        tap(page, "Done")
        expect(page.locator("#app")).to_contain_text("Ada")
        assert served.ask("/api/state")["log"][-1]["text"] == "A backup was restored"
