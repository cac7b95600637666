"""Saving a game for later, finishing it now, retiring, and what the history makes of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_podium import FULL_HD
from tests.browser.venue import button, in_sight, review, tap
from tests.console.rig import Rig


def ways(page):
    return page.locator(".way .button")


@pytest.mark.tours
def test_an_evening_bends_round_dinner_and_a_restart(venue, evening):
    ada, bo = venue.phone("Ada", "red"), venue.phone("Bo", "blue")
    tap(ada, "House rules", *["Time on each watch: less"] * 4, "Done")
    expect(bo.get_by_text("Time on each watch: 1:00")).to_be_visible()
    rig = Rig(evening)
    rig.tap("start")
    expect(bo.locator(".watch.blue")).to_contain_text("1:00")
    rig.roll()
    rig.wait(20, step=1)
    tap(bo, "Menu", "End the game")
    expect(ways(bo)).to_have_text(["Save for later", "Finish now", "A player retires", "End it"])
    review(bo, "stopping")
    in_sight(bo, ways(bo), button(bo, "Keep playing"))
    before = evening.screen.game
    tap(bo, "Save for later")
    expect(ada.locator(".saved")).to_contain_text("Ada and Bo")
    review(ada, "lobby-saved")

    tap(ada, "Score", "Start Score")
    expect(ada.locator("main.score")).to_be_visible()
    tap(ada, "Menu", "End the game", "Finish now")
    expect(bo.get_by_role("heading", name="Ada and Bo win!")).to_be_visible()
    tap(bo, "Back to the lobby")
    expect(button(ada, "Resume")).to_be_visible()

    venue.stop()
    evening.restart()
    venue.serve()
    tap(ada, "Same guests", "Resume")
    expect(bo.get_by_text("Tock is back on the table.")).to_be_visible()
    expect(bo.locator(".watch.blue")).to_contain_text("0:40")
    expect(bo.locator(".saved")).to_have_count(0)
    tap(bo, "Carry on")
    expect(button(bo, "Roll")).to_be_visible()
    assert evening.screen.game == before


def test_a_resumed_game_shows_its_position_and_whose_seats_are_kept(venue, evening):
    ada, bo = venue.phone("Ada", "red"), evening.phone("Bo", "blue")
    table = venue.shared_screen(FULL_HD)
    evening.start("score", mode="referee").send("park")
    bo.send("remove", player="Bo")
    (saved,) = evening.screen.view["parked"]
    ada.locator(".saved .button").first.click()
    expect(ada.get_by_role("dialog").get_by_role("listitem")).to_have_text(saved["position"])
    review(ada, "saved-game")
    review(table, "lobby-saved-table")
    tap(ada.get_by_role("dialog"), "Resume")
    expect(table.locator(".readying-card")).to_contain_text(saved["position"][0])
    expect(table.locator(".readying-card")).to_contain_text("This seat is kept for Bo.")
    review(table, "resumed-table")
    expect(ada.locator(".board [data-piece]").first).to_be_visible()
    review(ada, "resumed")
    in_sight(ada, button(ada, "Set up the board"), ada.locator(".board, .controls .button"))
    tap(ada, "Set up the board")
    expect(ada.get_by_role("dialog")).to_contain_text(saved["position"][1])
    review(ada, "setting-up")
    evening.screen.send("stand", seat="red")
    evening.screen.post(evening.screen.actions("move")[0])
    tap(ada.get_by_role("dialog", name="Waiting for Bo"), "Done")
    expect(button(ada, "Waiting for Bo")).to_be_visible()
    evening.phone("Bo")
    expect(ada.locator(".readying")).to_have_count(0)


def test_with_no_room_to_save_one_is_thrown_away_after_asking(venue, evening):
    ada = venue.phone("Ada", "red")
    for game in ("tock", "racing", "score", "tock") * 2:
        evening.start(game).send("park")
    expect(ada.locator(".saved")).to_contain_text("8 saved games")
    tap(ada, "Start Tock", "Menu")
    tap(ada, "End the game")
    expect(ways(ada).first).to_have_text("Make room")
    tap(ada, "Make room")
    rows = ada.get_by_role("dialog", name="Saved games").locator(".menu .button")
    expect(rows).to_have_count(8)
    review(ada, "saved-games")
    rows.last.click()
    tap(ada, "Throw away")
    assert len(evening.screen.view["parked"]) == 8
    review(ada, "saved-throw-away")
    tap(ada, "Throw it away", "Menu", "End the game", "Save for later")
    expect(ada.locator(".saved")).to_be_visible()
    assert [game["number"] for game in evening.screen.view["parked"]] == [*range(9, 1, -1)]


def test_one_player_retires_and_the_rest_say_who_was_ahead(venue, evening):
    ada = venue.phone("Ada", "red")
    for name, seat in (("Bo", "blue"), ("Cy", "green"), ("Di", "yellow")):
        evening.phone(name, seat)
    table = venue.shared_screen(FULL_HD)
    evening.start("ludo")
    expect(ada.locator("main.ludo")).to_be_visible()
    tap(ada, "Menu", "End the game", "A player retires")
    expect(ada.locator(".picker .button")).to_have_text(["Ada retires"])
    review(ada, "retiring")
    tap(ada, "Ada retires")
    expect(ada.get_by_role("dialog")).to_have_count(0)
    tap(ada, "Menu", "End the game")
    expect(ways(ada)).to_have_text(["Save for later", "Finish now", "End it"])
    tap(ada, "Finish now")
    expect(ada.locator(".picker .button")).to_have_text(["Bo", "Cy", "Di"])
    expect(button(ada, "Finish now")).to_be_disabled()
    tap(ada.get_by_role("dialog"), "Bo", "Di")
    review(ada, "who-was-ahead")
    tap(ada, "Finish now")
    expect(ada.get_by_role("heading", name="Bo and Di win!")).to_be_visible()
    expect(table.locator(".step-1 bdi")).to_have_text(["Bo", "Di"])
    expect(table.locator(".also-ran li").last).to_contain_text("Retired")
    review(ada, "result-tie")
    review(table, "podium-tie")


def test_an_abandoned_meeting_has_no_places_or_seed_in_its_log_but_has_its_csv(venue, evening):
    ada, bo = venue.phone("Ada"), evening.phone("Bo")
    screen = evening.start("racing")
    bo.post({**bo.actions("bet")[0], "stake": 5})
    screen.send("roll")
    while screen.game["phase"] == "running":
        screen.send("roll")
    seed = screen.send("end")["previous"]["seed"]
    expect(ada.locator(".lobby")).to_be_visible()
    tap(ada, "Past games")
    ada.locator(".past").click()
    expect(ada.locator(".standings li")).to_have_count(2)
    expect(ada.locator(".standings .place:visible")).to_have_count(0)
    expect(ada.locator(".log")).to_contain_text("was ended early")
    expect(ada.locator(".log")).not_to_contain_text(seed)
    expect(ada.locator(".fairness").first).to_contain_text(seed)
    review(ada, "history-abandoned")
    with ada.expect_download() as download:
        ada.get_by_role("link", name="Save this game as CSV").click()
    assert "Bo" in download.value.path().read_text()
