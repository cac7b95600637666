"""The games' pages when seats open out of turn, retire, or change hands after a result."""

import pytest
from playwright.sync_api import expect

from tests.browser.venue import button, in_sight, review, spot, stands, tap
from tests.support import eventually

FOUR = ["red", "blue", "green", "yellow"]
either_mode = pytest.mark.parametrize("mode", ["companion", "referee"])


def take_over(evening, leaver, seat, name):
    leaver.send("stand", seat=seat)
    evening.phone(name, seat)


@either_mode
@pytest.mark.tours
def test_score_on_any_two_seats_with_sides_swapped_and_a_low_target(venue, evening, mode):
    ada, bo = venue.phone("Ada", "blue"), evening.phone("Bo", "yellow")
    table = venue.shared_screen()
    evening.start("score", mode=mode, first="yellow", target=25)
    for page, where in ((ada, "phone"), (table, "table")):
        expect(page.get_by_label("white score")).to_contain_text("Bo")
        expect(page.get_by_label("black score")).to_contain_text("Ada")
        expect(page.get_by_label("black score")).to_contain_text("25 to go")
        review(page, f"seats-score-{mode}-{where}")
    if mode == "referee":
        expect(ada.get_by_role("heading", name="Bo to move")).to_be_visible()
        bo.post(bo.actions("move")[0])
        expect(ada.get_by_role("heading", name="Your move")).to_be_visible()
    else:
        ada.get_by_role("button", name="Ada took a pentagon").click()
        expect(table.get_by_label("black score").locator(".points")).to_have_text("205 to go")
    tap(ada, "Menu", "How to play")
    expect(ada.get_by_role("heading", name="The first to 25 wins")).to_be_attached()
    tap(ada, "Close")

    bo.send("retire", seat="yellow")
    take_over(evening, bo, "yellow", "Cy")
    ada.reload()
    expect(ada.get_by_label("white score")).to_contain_text("Bo")
    expect(ada.get_by_label("white score")).to_contain_text("retired")
    ada.locator(".tallies").scroll_into_view_if_needed()
    review(ada, f"seats-score-{mode}-retired-phone")
    review(table, f"seats-score-{mode}-retired-table")


@either_mode
def test_a_retired_watch_keeps_its_name_and_the_race_goes_on(venue, evening, mode):
    ada, bo = venue.phone("Ada", "red"), evening.phone("Bo", "blue")
    table = venue.shared_screen()
    screen = evening.start("tock", FOUR, mode=mode, first="blue")
    expect(table.get_by_label("blue watch")).to_contain_text("To roll")
    bo.send("roll", seat="blue")
    if mode == "referee":
        bo.post(bo.actions("move")[0])
    bo.send("retire", seat="blue")
    take_over(evening, bo, "blue", "Cy")
    screen.send("roll", seat="green")
    for page, where in ((ada, "phone"), (table, "table")):
        expect(page.get_by_label("green watch").locator(".small-die")).to_be_attached()
        expect(page.get_by_label("blue watch").locator(".owner")).to_have_text("Bo")
        expect(page.get_by_label("blue watch")).to_contain_text("Retired")
        expect(page.locator('[data-piece="blue"]')).to_have_count(0)
        review(page, f"seats-tock-{mode}-{where}")
    if mode == "referee":
        tap(ada, "Fix the board")
        expect(ada.get_by_label("Who rolls next").get_by_role("button")).to_have_count(3)
        spot(ada, "a1").tap()
        spot(ada, "b2").tap()
        review(ada, "seats-tock-fixing-phone")
        tap(ada, "Save")
        stands(table, "red", "b2")


def test_watches_that_are_home_or_out_keep_their_names(venue, evening):
    ada, bo = evening.phone("Ada", "red"), evening.phone("Bo", "blue")
    table = venue.shared_screen()
    screen = evening.start("tock", FOUR[:3], watch_seconds=10, extra_seconds={"green": 100})
    screen.send("go")
    ada.send("home", seat="red")
    evening.wait(11)
    take_over(evening, ada, "red", "Cy")
    bo.send("stand", seat="blue")
    evening.phone("Di", "green")
    expect(table.locator(".watch .owner")).to_have_text(["Ada", "Bo", "Di"])


@either_mode
def test_ludo_plays_on_without_a_retired_seat(venue, evening, mode):
    ada, bo = venue.phone("Ada", "red"), evening.phone("Bo", "blue")
    table = venue.shared_screen()
    screen = evening.start("ludo", FOUR, mode=mode, first="green")
    owners = table.locator(".ludo-round .owner")
    expect(owners).to_have_text(["Green", "Yellow", "Ada", "Bo"])
    bo.send("retire", seat="blue")
    bo.send("stand", seat="blue")
    watcher = venue.phone("Cy")
    expect(watcher.locator(".ludo-round .retired")).to_have_text("BoRetired")
    expect(button(watcher, "Sit at green")).to_be_visible()
    expect(button(watcher, "Sit at blue")).to_have_count(0)
    in_sight(ada, ada.locator(".token-card"))
    review(ada, f"seats-ludo-{mode}-picking-phone")
    ada.locator(".token-card", has_text="Shield").click()
    for seat in ("green", "yellow"):
        screen.send("pick", seat=seat, token="B")
    for page, where in ((ada, "phone"), (table, "table")):
        expect(page.locator(".ludo-round .turn")).to_contain_text("Green")
        expect(page.locator('[data-piece^="blue"]')).to_have_count(0)
        review(page, f"seats-ludo-{mode}-{where}")
    if mode == "referee":
        tap(ada, "Fix the board")
        spot(ada, "track-0").tap()
        spot(ada, "track-5").tap()
        tap(ada, "Save")
        eventually(lambda: screen.game["position"]["counters"]["red"][0] == 5)
