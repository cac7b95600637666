import re

import pytest
from playwright.sync_api import expect

from companion.games.colours import COLOURS
from tests.browser.venue import button, in_sight, review, tap
from tests.support import eventually


def press(page, words):
    page.get_by_role("button", name=re.compile(f"^{words}")).click()


def in_the_stand(page, name):
    return page.locator(".grandstand li").filter(has_text=name)


@pytest.mark.tours
def test_three_phones_and_the_table_hold_a_meeting(venue, evening):
    table, screen = venue.shared_screen(), evening.screen
    ada, bo = venue.phone("Ada"), venue.phone("Bo", color_scheme="dark")
    tap(ada, "Counter Racing")
    ada.get_by_label("Races", exact=True).fill("2")
    ada.keyboard.press("Enter")
    tap(ada, "Start Counter Racing")

    press(bo, "Red")
    bo.get_by_label("Stake").fill("3")
    bo.get_by_label("Stake").blur()
    press(ada, "Green")
    button(ada, "+5").evaluate("chip => [1, 2, 3].forEach(() => chip.click())")
    expect(ada.locator(".colours > .green")).to_contain_text("→ 90")
    expect(in_the_stand(bo, "Ada").get_by_label("15 on green")).to_be_attached()
    bo.get_by_label("Stake").press("End")
    bo.keyboard.type("00\n")
    expect(bo.get_by_text("Bo can put at most 100 chips on red.")).to_be_visible()
    expect(bo.get_by_label("Stake")).to_have_value("300")
    tap(bo, "All")

    cy = venue.scan("Cy")
    press(ada, "Start the race")
    expect(ada.get_by_role("dialog")).to_contain_text("Still to bet: Cy.")
    review(ada, "racing-closing")
    tap(ada, "Wait for them")
    press(cy, "Blue")
    tap(cy, "+10", "Take back", "+1", "Add a friend with no phone")
    cy.get_by_label("Add someone on this phone").fill("Gran")
    tap(cy, "Add", "Close", "Gran")
    press(cy, "Green")
    tap(cy, "+25")
    expect(table.get_by_text("4 of 4 have bet")).to_be_visible()
    assert screen.game["chips"] == {"Ada": 85, "Bo": 0, "Cy": 99, "Gran": 75}
    review(cy, "racing-slip")
    review(table, "racing-table-betting")
    in_sight(ada, ada.locator(".slip .button, .starter"))

    press(table, "Start the race")
    expect(ada.get_by_label("Your bets")).to_contain_text("returns 90")
    tap(bo, "Roll")
    expect(table.get_by_role("log").locator("p").nth(1)).to_contain_text(" ran ")
    for colour in COLOURS:
        lane, game = table.locator(f".lane.{colour}"), screen.game
        expect(lane.get_by_role("img")).to_have_accessible_name(
            f"{colour.title()} on square {game['lanes'][colour]}"
        )
        expect(lane.locator("strong")).to_have_text(f"{game['chances'][colour]:.0%}")
    review(table, "racing-table")
    review(bo, "racing-running")
    in_sight(bo, bo.locator(".lane-name, .go .button"))
    for width in (320, 500):
        bo.set_viewport_size({"width": width, "height": 700})
        whole = "chances => chances.map((each) => each.scrollWidth <= each.clientWidth)"
        assert bo.locator(".lane .form > :not(small)").evaluate_all(whole) == [True] * 12
    while screen.game["phase"] == "running":
        screen.send("roll")
    expect(table.get_by_role("heading", name="Green wins!")).to_be_visible()
    expect(in_the_stand(table, "Gran")).to_contain_text("+125")
    expect(ada.get_by_role("heading", name="You won 75!")).to_be_visible()
    expect(bo.get_by_role("heading", name="You lost 100")).to_be_visible()
    review(ada, "racing-paid")
    review(table, "racing-table-paid")

    tap(ada, "Next race")
    expect(bo.locator(".purse")).to_contain_text("owes 10 · 10 left")
    press(table, "Start the race")
    tap(table, "Yes, no more bets")
    expect(table.get_by_role("dialog")).to_be_hidden()
    table.clock.install()
    tap(table, "Run it")

    def has_run_itself():
        table.clock.run_for(2500)
        return screen.game["phase"] == "over"

    eventually(has_run_itself)
    for page in (table, ada, bo, cy):
        expect(page.get_by_role("heading", name="Gran wins!")).to_be_visible()
    review(bo, "racing-result")
    review(table, "racing-table-result")
    tap(ada, "Menu", "How to play")
    expect(ada.locator(".how")).to_be_visible()
    review(ada, "racing-how")


@pytest.mark.tours
def test_a_full_house_fits_the_table_on_a_long_course_with_real_dice(venue, evening):
    table = venue.shared_screen(color_scheme="dark")
    names = [f"Punter <b>{n}</b> of many" for n in range(32)]
    phones = {name: evening.phone(name) for name in names}
    screen = evening.start("racing", dice="real", payout="tote", lane_length=40)
    for n, (name, phone) in enumerate(phones.items()):
        for colour in COLOURS[: n % 7]:
            phone.send("bet", player=name, colour=colour, stake=10)
    expect(table.get_by_text("27 of 32 have bet")).to_be_visible()
    expect(table.locator(".grandstand li").last).to_be_in_viewport(ratio=1)
    phones[names[0]].send("remove", player=names[0])
    tap(table, "No phone? Bet here")
    table.get_by_label("Add someone on this screen").fill("Gran")
    tap(table, "Add")
    expect(table.get_by_role("dialog")).to_contain_text("Gran")
    tap(table, "Close", "No phone? Bet here")
    expect(table.get_by_role("dialog", name="Gran’s bets")).to_be_visible()
    review(table, "racing-table-slip")
    tap(table, "Done")
    press(table, "Close the betting")
    tap(table, "Yes, no more bets", "Purple", "6")
    expect(table.get_by_label("Purple on square 7")).to_be_visible()
    for _ in range(5):
        screen.send("roll", colour="purple", number=6)
    edge = table.locator(".camera").bounding_box()
    for runner in ("Purple on square 37", "Red on square 1"):
        at = table.get_by_label(runner).bounding_box()
        assert edge["x"] <= at["x"] <= edge["x"] + edge["width"] - at["width"]
    review(table, "racing-full-house")


def test_plain_dice_from_the_lobby(venue, evening):
    ada = venue.phone("Ada")
    tap(ada, "Dice", "Start Dice", "Roll")
    last = eventually(lambda: evening.screen.game["dice"]["last"])
    expect(ada.get_by_label(f"The colour die shows {last['colour']}")).to_be_visible()
    expect(ada.get_by_label(f"The die shows {last['number']}")).to_be_visible()
    tap(ada, "Colour")
    expect(ada.get_by_role("img", name="die")).to_have_count(1)
    review(ada, "dice")
    tap(ada, "Back to the lobby")
    expect(button(ada, "Start Dice")).to_be_visible()
