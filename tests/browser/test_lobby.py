"""Every page shows the table's one lobby."""

from playwright.sync_api import expect

from tests.browser.venue import button, in_sight, review, tap
from tests.support import eventually

MORE_TIME = "Time on each watch: more"


def held_commands(page):
    """A list of the page's commands, none of which reaches the box until it is let go."""
    held = []
    page.route("**/api/commands", lambda route: held.append(route))
    return held


def let_go(page, held):
    """The oldest, once it has been sent. Gives it without its id."""
    eventually(lambda: page.evaluate("true") and held)
    route = held.pop(0)
    with page.expect_response("**/api/commands"):
        route.continue_()
    return {key: value for key, value in route.request.post_data_json.items() if key != "id"}


def test_a_choice_on_one_phone_is_everyones(venue, evening):
    ada, bo, table = venue.phone("Ada", "red"), venue.phone("Bo", "blue"), venue.shared_screen()
    tap(ada, "Token Ludo", "2")
    for page in (bo, table):
        expect(button(page, "2")).to_have_attribute("aria-pressed", "true")
        expect(page.get_by_text("Ada and Bo will play.")).to_be_visible()
    expect(button(bo, "1")).to_contain_text("20\xa0min")
    expect(bo.locator(".timed small")).to_have_count(4)
    expect(bo.get_by_role("button").filter(has_text="Try this")).to_have_accessible_name("1")
    review(bo, "lobby-ludo")
    review(table, "lobby-ludo-table")
    in_sight(bo, button(bo, "1"), button(bo, "Start Token Ludo"))

    tap(ada, "House rules")
    first = ada.get_by_role("group", name="Who goes first")
    expect(first.get_by_role("button", pressed=True)).to_have_text("Ada")
    tap(first, "Bo")
    expect(bo.get_by_text("Who goes first: Bo")).to_be_visible()
    review(ada, "lobby-first")
    tap(bo, "Start Token Ludo")
    options = eventually(lambda: evening.screen.game)["options"]
    assert (options["counters_to_win"], options["first"]) == (2, "blue")


def test_quick_taps_all_count_beside_another_phones_and_start_waits_for_them(venue, evening):
    ada, bo = venue.phone("Ada", "red"), evening.phone("Bo", "blue")
    held = held_commands(ada)
    tap(ada, "House rules", MORE_TIME, MORE_TIME, MORE_TIME)
    time = ada.get_by_label("Time on each watch", exact=True)
    assert time.input_value() == "4:30"
    bo.send("choose", game="tock", options={"dice": "real"})
    sent = let_go(ada, held)
    assert sent == {"type": "choose", "game": "tock", "options": {"watch_seconds": 210}}
    expect(button(ada, "Real dice")).to_have_attribute("aria-pressed", "true")
    assert time.input_value() == "4:30"
    tap(ada, "Done", "Start Tock", "Start Tock")
    assert [let_go(ada, held)["type"] for _ in range(2)] == ["choose", "choose"]
    assert let_go(ada, held) == {"type": "start", "game_number": 0}
    expect(ada.locator(".watch.red")).to_contain_text("4:30")
    assert bo.game["options"]["dice"] == "real"
    assert not held


def test_a_choice_that_does_not_arrive_is_taken_back(venue):
    ada = venue.phone("Ada", "red")
    ada.route("**/api/commands", lambda route: route.abort())
    tap(ada, "Score")
    expect(ada.get_by_text("may not have counted")).to_be_visible()
    expect(button(ada, "Start Tock")).to_be_visible()


def test_house_rules_go_back_to_the_usual_and_close_when_the_game_changes(venue, evening):
    ada = venue.phone("Ada", "red")
    tap(ada, "House rules", MORE_TIME, "Back to the usual rules")
    expect(ada.get_by_label("Time on each watch", exact=True)).to_have_value("3:00")
    evening.screen.send("choose", game="score")
    expect(ada.get_by_role("dialog")).to_have_count(0)
    expect(button(ada, "Start Score")).to_be_visible()


def test_it_says_who_is_left_out_and_lets_them_pick(venue, evening):
    ada = venue.phone("Ada", "red")
    evening.phone("Bo", "blue")
    tap(ada, "Score")
    expect(ada.locator(".lineup")).to_have_text("Ada and Bo will play.")
    evening.phone("Cy", "green")
    evening.phone("Di")
    expect(ada.locator(".lineup p")).to_have_text("Ada and Cy will play. Bo and Di are left out.")
    review(ada, "lobby-left-out")
    tap(ada, "Who plays?")
    picker = ada.get_by_role("dialog")
    tap(picker, "Cy")
    expect(button(ada, "Done")).to_be_disabled()
    tap(picker, "Cy", "Bo")
    review(ada, "lobby-who-plays")
    tap(ada, "Done")
    expect(ada.locator(".lineup p")).to_have_text("Bo and Cy will play. Ada and Di are left out.")
    tap(ada, "Start Score")
    expect(ada.get_by_text("This game is full. Ada can play in the next one.")).to_be_visible()
    assert evening.screen.game["seats"] == ["blue", "green"]


def test_start_says_why_it_cannot(venue, evening):
    ada = venue.phone("Ada", "red")
    tap(ada, "Token Ludo")
    why_not = eventually(lambda: evening.screen.view["lobby"]["why_not"])
    expect(ada.locator(".lineup p")).to_have_text(why_not)
    expect(button(ada, "Start Token Ludo")).to_have_count(0)
    expect(button(ada, "Add a computer")).to_be_enabled()
    review(ada, "lobby-why-not")
    evening.phone("Bo", "blue")
    expect(button(ada, "Start Token Ludo")).to_be_enabled()


def test_print_it_follows_the_lobby(venue, evening):
    ada = venue.phone("Ada")
    evening.screen.send("choose", game="racing")
    expect(button(ada, "Start Counter Racing")).to_be_visible()
    with ada.expect_response("**/racing.svg*") as usual:
        tap(ada, "Print it")
    expect(ada.get_by_role("dialog", name="Print Counter Racing")).to_be_visible()
    with ada.expect_response("**/racing.svg*") as longer:
        evening.screen.send("choose", game="racing", options={"lane_length": 20})
    assert longer.value.headers["etag"] != usual.value.headers["etag"]


def test_a_latecomer_is_told_and_then_plays_again_with_the_rest(venue, evening):
    ada, cy = evening.phone("Ada", "red"), venue.phone("Cy")
    evening.phone("Bo", "blue")
    ada.send("start")
    expect(cy.locator(".watch.red")).to_be_visible()
    tap(cy, "Menu", "People and seats")
    cy.locator(".seat.green").click()
    told = "This game has begun. You are in the next one."
    expect(cy.get_by_role("dialog").get_by_text(told)).to_be_visible()
    tap(cy, "Close")
    expect(cy.get_by_text(told)).to_be_visible()
    review(cy, "latecomer")
    ada.send("finish")
    tap(cy, "Play again")
    expect(cy.locator(".watch.green")).to_contain_text("Cy")
    assert ada.game["turn"] == "blue"
