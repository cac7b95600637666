import pytest
from playwright.sync_api import expect

from tests.browser.venue import button, review, tap
from web import errands

NARROW = {"width": 320, "height": 568}


@pytest.mark.tours
def test_a_playtest_outlasts_the_sheet_and_a_second_phone_stops_it(venue, monkeypatch):
    monkeypatch.setattr(errands, "LOWEST_PRIORITY", 0)
    ada, ben = venue.phone("Ada", viewport=NARROW), venue.phone("Ben")
    venue.evening.screen.send("choose", game="tock", options={"watch_seconds": 60})
    tap(ada, "Menu", "Print a game")
    button(ada, "Run a playtest").scroll_into_view_if_needed()
    review(ada, "playtest-ready")
    button(ada, "Run a playtest").dblclick()
    expect(button(ada, "Stop")).to_be_visible()

    ada.reload()
    tap(ada, "Menu", "Print a game")
    progress = ada.get_by_role("progressbar")
    ada.wait_for_function("() => document.querySelector('progress')?.value > 0.15", timeout=90_000)
    progress.scroll_into_view_if_needed()
    review(ada, "playtest-running")
    tap(ben, "Menu", "Print a game", "Stop")

    findings = ada.locator(".kit-findings")
    expect(findings).to_contain_text("Alarms ring more often", timeout=60_000)
    findings.scroll_into_view_if_needed()
    review(ada, "playtest-verdict")
    with ada.context.expect_page() as opened:
        ada.get_by_role("link", name="See the charts").click()
    charts = opened.value
    expect(charts.get_by_role("heading", name="Playtest of Tock")).to_be_visible()
    expect(charts.locator(".verdict")).to_have_css("border-top-style", "solid")
    review(charts, "playtest-charts")

    venue.evening.screen.send("choose", game="tock", options={"watch_seconds": 90})
    expect(ben.locator(".kit-findings")).to_contain_text("have changed since")
