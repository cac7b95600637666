"""With a host, a page offers only what its device may do."""

import pytest
from playwright.sync_api import expect

from companion.games.racing.commands import Bet
from tests.browser.test_podium import FULL_HD
from tests.browser.venue import button, in_sight, review, tap
from tests.support import eventually


def lacks(page, *names):
    assert [name for name in names if button(page, name).count()] == []


@pytest.mark.tours
def test_a_guest_sees_what_is_happening_and_no_control_that_is_the_hosts(venue, evening):
    ada, bo = venue.phone("Ada", "red"), venue.phone("Bo", "blue")
    tap(ada, "People")
    review(ada, "people-no-host")
    tap(ada, "Choose a host")
    review(ada, "choosing-a-host")
    tap(ada.get_by_role("dialog"), "Ada")
    tap(ada, "On screen")
    expect(bo.get_by_text("Ada starts the game")).to_be_visible()
    expect(bo.get_by_text("Board: On screen")).to_be_visible()
    lacks(bo, "Start Tock", "Score", "House rules", "Real board")
    expect(bo.locator("button.seat.red")).to_have_count(0)
    expect(bo.locator("button.seat.blue")).to_have_count(1)
    review(bo, "hosted-lobby")
    tap(bo, "People")
    expect(bo.get_by_text("Ada is the host.")).to_be_visible()
    lacks(bo, "Start a new evening", "Change the host", "Ask to share control")
    bo.get_by_role("dialog").get_by_role("button", name="Ada").click()
    expect(button(bo, "Move to this phone")).to_be_visible()
    lacks(bo, "Rename", "Remove from the table")
    tap(bo, "Close", "Print it")
    expect(bo.get_by_role("link", name="Get the CSV")).to_be_visible()
    expect(bo.get_by_label("Upload a board")).to_have_count(0)
    tap(bo, "Close")

    tap(ada, "Start Tock", "Roll", "Freeze")
    expect(bo.get_by_text("Nothing moves until Ada carries on.")).to_be_visible()
    expect(button(ada, "Fix the board")).to_be_visible()
    in_sight(ada, button(ada, "Carry on"))
    review(ada, "frozen-under-a-board")
    review(bo, "hosted-frozen")
    tap(bo, "Menu")
    lacks(bo, "Carry on", "Undo", "Freeze", "Fix the board", "End the game")
    tap(bo, "Retire from the game", "Bo retires")
    expect(bo.get_by_role("dialog")).to_have_count(0)
    tap(ada, "Menu", "End the game", "Finish now")
    expect(bo.get_by_text("Ada chooses what comes next")).to_be_visible()
    lacks(bo, "Play again", "Back to the lobby", "A mistake?")
    review(bo, "hosted-result")
    tap(ada, "Menu", "People and seats", "Change the host", "Have no host")
    expect(button(bo, "Play again")).to_be_visible()


def test_the_host_shares_control_with_a_screen_and_takes_it_back(venue, evening):
    ada, table = venue.phone("Ada", "red"), venue.shared_screen(FULL_HD)
    evening.screen.send("host", player="Ada")
    expect(table.get_by_text("Ada starts the game")).to_be_visible()
    review(table, "hosted-table")
    tap(table, "Ask to share control")
    expect(button(ada, "No")).to_be_visible()
    (number,) = evening.table.view().control.asking
    expect(table.get_by_text(f"This is screen {number}.")).to_be_visible()
    expect(ada.get_by_text(f"May screen {number} share control?")).to_be_visible()
    review(table, "asking-table")
    review(ada, "asked")
    tap(ada, "No")
    tap(table, "Ask to share control")
    tap(ada, "Yes", "People")
    tap(table, "Score")
    expect(button(table, "Start Score")).to_be_visible()
    review(ada, "people-hosting")
    tap(ada, "Take it back")
    expect(table.get_by_text("Ada starts the game")).to_be_visible()


def test_a_screen_that_has_taken_a_bet_asks_the_next_name_and_can_still_share_control(
    venue, evening
):
    ada, table = evening.phone("Ada"), venue.shared_screen()
    evening.start("racing")
    tap(table, "No phone? Bet here")
    table.get_by_label("Add someone on this screen").fill("Gran")
    tap(table, "Add", "Done")
    evening.table.send(Bet("Gran", "red", 5))
    expect(table.get_by_text("1 of 2 have bet")).to_be_visible()
    tap(table, "No phone? Bet here")
    expect(table.get_by_role("dialog", name="Who is betting?")).to_be_visible()
    tap(table, "Close")
    ada.send("end")
    ada.send("host", player="Ada")
    tap(table, "Ask to share control")
    eventually(lambda: ada.view["control"]["asking"])
