"""Tools in the lobby: presets, rules that apply only at times, and a time for each seat."""

import pytest
from playwright.sync_api import expect

from tests.browser.venue import button, review, tap
from tests.egg_timer import egg_timer


@pytest.fixture(autouse=True)
def eggs(tmp_path):
    with egg_timer(tmp_path):
        yield


def test_a_preset_is_one_tap_and_your_own_rules_are_a_sheet_away(venue, evening):
    ada = venue.phone("Ada", "red")
    evening.phone("Bo", "blue")
    tock = evening.screen.view["house_rules"]["tock"]
    games = ada.get_by_role("group", name="Choose a game", exact=True).get_by_role("button")
    expect(games).to_have_count(4)
    tap(ada.get_by_role("group", name="Tools for any game"), "Eggs")
    expect(button(ada, "Soft")).to_have_attribute("aria-pressed", "true")
    tap(ada, "Hard")
    expect(ada.get_by_text("Nine minutes, then cold water")).to_be_visible()
    review(ada, "lobby-presets")

    tap(ada, "Your own")
    sheet = ada.get_by_role("dialog")
    expect(sheet.get_by_role("heading", name="Cooling")).to_be_visible()
    tap(sheet, "Poach")
    expect(sheet.get_by_text("In water.")).to_be_visible()
    expect(sheet.get_by_role("heading", name="Cooling")).to_have_count(0)
    tap(sheet, "Fry", "Other side: less", "Own time for blue: less")
    expect(sheet.get_by_role("textbox", name="Own time for blue")).to_have_value("8:30")
    expect(sheet.get_by_role("textbox", name="Own time for green")).to_have_count(0)
    review(ada, "lobby-own-rules")
    tap(sheet, "Done")
    expect(button(ada, "Your own")).to_have_attribute("aria-pressed", "true")
    said = ["Way: Fry", "Time: 9:00", "Other side: 0:50", "Bo: 8:30"]
    expect(ada.locator(".tags li")).to_have_text(said)
    review(ada, "lobby-own-chosen")

    tap(ada, "Start Eggs")
    expect(ada.locator(".lobby")).to_have_count(0)
    rules = evening.screen.game["options"]
    assert (rules["way"], rules["after"], rules["extra"]) == ("fry", 50, {"blue": -30})
    assert evening.screen.view["house_rules"]["tock"] == tock
