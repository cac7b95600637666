"""Browsers that come in by an unusual way, and the virtual box on another keyboard."""

import re

from playwright.sync_api import expect

from companion.table.commands import Vouch
from tests.browser.venue import HOST, TABLET, button, review, tap
from tests.serving import Served
from tests.support import CODE, eventually


def test_a_mistyped_address_leads_to_the_table(venue):
    page = venue.open("/tabel")
    review(page, "signpost")
    page.get_by_role("link", name="Go to the table").click()
    expect(page.get_by_label("Your name")).to_be_visible()


def test_a_phone_that_only_watched_does_not_outlast_the_evening_but_a_screen_does(venue, evening):
    screen, phone = venue.shared_screen(), venue.open(f"/J/{CODE}")
    tap(phone, "Just watch")
    expect(button(phone, "Menu")).to_be_visible()
    evening.screen.send("new_evening")
    expect(phone.get_by_label("Your name")).to_be_visible()
    assert evening.table.device_with(screen.context.cookies()[0]["value"])


def test_a_browser_that_keeps_no_cookies_is_told_so(venue, evening):
    page = venue.open(f"/J/{CODE}")
    page.get_by_label("Your name").fill("Ada")
    page.context.clear_cookies()
    tap(page, "Join")
    expect(page.get_by_text("blocking cookies")).to_be_visible()
    assert evening.screen.view["players"] == []
    tap(page, "Join")
    expect(button(page, "Menu")).to_be_visible()


def test_the_private_link_opens_a_box_whose_keys_go_by_position(tmp_path, browsers):
    with Served(tmp_path, "--allow-host", HOST) as served:
        served.join()
        key = re.search(r"key=(\S+)", served.welcome)[1]
        page = browsers.open(f"http://{HOST}:{served.port}/box?key={key}", TABLET)
        expect(button(page, "red RESET").locator("kbd")).to_have_text("Q")
        assert key not in page.url
        for event in ("keydown", "keyup"):  # the top left letter on AZERTY
            page.dispatch_event("body", event, {"code": "KeyQ", "key": "a"})
        eventually(lambda: served.ask("/api/state")["taken"] == ["red"])
        expect(button(page, "red RESET").locator("kbd")).to_have_text("A")

        layout = 'new Map([["KeyW", "z"]])'
        page.add_init_script(f"navigator.keyboard = {{ getLayoutMap: async () => {layout} }}")
        page.reload()
        expect(button(page, "red PAUSE").locator("kbd")).to_have_text("Z")


def test_a_phone_is_told_why_it_is_no_longer_at_the_table(venue, evening):
    ada, ben, cy = venue.phone("Ada"), venue.phone("Ben"), venue.phone("Cy")
    evening.screen.send("remove", player="Ada")
    expect(ada.get_by_text("Someone removed you")).to_be_visible()
    review(ada, "removed")
    claim = evening.phone().send("reclaim", player="Ben")["claims"][0]["claim"]
    evening.table.send(Vouch(claim, agree=True))
    expect(ben.get_by_text("Ben has moved to another phone")).to_be_visible()
    evening.screen.send("new_evening")
    expect(cy.get_by_role("status").filter(has_text="evening")).to_be_visible()
    expect(cy.get_by_label("Join code")).to_be_visible()


def test_a_release_that_is_lost_on_the_way_is_sent_again(tmp_path, browsers):
    sent = []

    def lose_the_first_release(route):
        sent.append(route.request.post_data_json["down"])
        route.abort() if sent == [True, False] else route.continue_()

    with Served(tmp_path, "--allow-host", HOST) as served:
        page = browsers.open(f"http://{HOST}:{served.port}/box?code={CODE}", TABLET)
        page.route("**/api/box/buttons/*", lose_the_first_release)
        with page.expect_response(lambda answer: "false" in (answer.request.post_data or "")):
            button(page, "red PAUSE").click()
        assert sent[:3] == [True, False, False]
