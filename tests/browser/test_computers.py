import re

import pytest
from playwright.sync_api import expect

from tests.browser.venue import button, in_sight, review, spot, tap
from tests.games.ludo_table import Ludo
from tests.support import eventually

REAL_DICE = {"mode": "referee", "dice": "real"}


def level(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def computers(evening):
    players = evening.screen.view["players"]
    return {each["seat"]: each["computer"] for each in players if each.get("computer")}


def card(page, letter):
    return page.get_by_role("button", name=re.compile(f"^{letter} "))


def test_someone_alone_is_led_to_a_computer_and_on_to_the_referee(venue, evening):
    ada = venue.phone("Ada", "red")
    expect(button(ada, "Add a computer")).to_have_count(0)  # Tock needs nobody else
    tap(ada, "Token Ludo", "Add a computer")
    level(ada, "Hard")
    expect(ada.get_by_text("A computer cannot see a real board")).to_be_visible()
    ada.locator(".seat.green").click()
    review(ada, "computer-levels")
    level(ada, "Easy")
    expect(ada.locator(".seat.green").get_by_role("img")).to_have_accessible_name("Computer: Easy")
    tap(ada, "Start on screen")
    expect(card(ada, "A")).to_be_visible()
    assert (evening.screen.game["mode"], computers(evening)) == ("referee", {"green": "easy"})
    card(ada, "A").click()
    expect(ada.locator(".waiting")).to_have_text("Waiting for Volt")
    expect(ada.get_by_role("button", name=re.compile("Someone away|Pick for"))).to_have_count(0)


def test_a_computers_move_stays_until_a_person_has_moved_and_a_hint_makes_none(venue, evening):
    ada = venue.phone("Ada", "red")
    evening.screen.send("sit", seat="blue", computer="easy")
    screen = evening.start("tock", first="blue", **REAL_DICE)
    button(ada.get_by_role("group", name="Throw the die for Pixel"), "1").click()
    expect(ada.locator(".waiting")).to_have_text("Pixel to move")
    expect(ada.locator(".spot.target, .moves")).to_have_count(0)
    expect(button(ada, "Hint")).to_be_disabled()
    evening.wait(2)
    button(ada.get_by_role("group", name="What did Ada throw?"), "3").click()
    called = ada.locator(".computer-moves")
    expect(called).to_contain_text("Pixel moved 1")

    tap(ada, "Hint")
    expect(ada.locator(".hint-reason")).to_be_visible()
    to = ada.locator(".spot.hinted").get_attribute("data-spot")
    expect(ada.locator(".moves .hinted")).to_contain_text(to)
    assert screen.game["phase"] == "moving"
    review(ada, "tock-hint")
    in_sight(ada, called, ada.locator(".hint-reason"), ada.locator(".moves .button"))
    for name in ("Undo", "Freeze", "Menu"):
        button(ada, name).click(trial=True)
    spot(ada, to).click()
    expect(ada.locator(".hinted, .hint-reason, .computer-moves")).to_have_count(0)


def test_a_hint_on_a_shared_phone_goes_with_the_cards_even_if_it_comes_late(venue, evening):
    Ludo(evening, {"red": [0], "blue": [0]})
    phone = venue.phone("Ada")
    expect(button(phone, "Hint")).to_be_disabled()
    tap(phone, "Pick for Blue", "Hint")
    expect(phone.locator(".token-card.hinted")).to_have_count(1)
    tap(phone, "Back")
    expect(phone.locator(".hint-reason")).to_have_count(0)

    held = []
    phone.route("**/api/hint*", lambda route: held.append(route))
    tap(phone, "Pick for Blue")
    expect(phone.locator(".hinted")).to_have_count(0)
    tap(phone, "Hint", "Back", "Pick for Red")
    (route,) = held
    route.continue_()
    expect(button(phone, "Hint")).not_to_have_attribute("aria-busy", "true")
    expect(phone.locator(".hinted, .hint-reason")).to_have_count(0)


def test_a_guided_game_holds_the_watches_while_a_lesson_is_read(venue, evening):
    ada = venue.phone("Ada")
    tap(ada, "Learn to play", "Got it", "Roll")
    lesson = ada.get_by_role("group", name="Lesson")
    expect(lesson).to_contain_text(eventually(lambda: evening.screen.view["lesson"])["text"])
    watch = ada.get_by_role("group", name="red watch")
    expect(watch).to_contain_text("On hold")
    time = watch.get_by_role("timer").text_content()
    review(ada, "tock-lesson")
    in_sight(ada, lesson, ada.locator(".board, .moves .button"))
    ada.evaluate("{ const now = performance.now() + 5000; performance.now = () => now }")
    tap(ada, "Menu")
    expect(ada.get_by_role("dialog")).to_be_visible()
    assert ada.locator(".watch.red .time").text_content() == time


@pytest.mark.tours
@pytest.mark.parametrize(
    ("game", "controls"), [("Token Ludo", ".token-card"), ("Score", ".to-move")]
)
def test_a_lesson_leaves_the_board_and_the_controls_in_sight(venue, evening, game, controls):
    ada = venue.phone("Ada", "red")
    tap(ada, game, "How to play")
    button(ada.get_by_role("dialog"), "Learn to play").click()
    lesson = ada.get_by_role("group", name="Lesson")
    expect(ada.locator(".board .spots")).to_be_visible()
    review(ada, f"lesson-{game}")
    in_sight(ada, lesson, ada.locator(".board"), ada.locator(controls))
    tap(ada, "Stop teaching")
    expect(lesson).to_have_count(0)
    assert evening.screen.view["lesson"] is None


@pytest.mark.tours
def test_a_computer_takes_over_from_a_leaver_and_is_marked_in_the_result(venue, evening):
    ada, _ = venue.phone("Ada", "red"), evening.phone("Bo", "green")
    screen = evening.start("score", mode="referee")
    tap(ada, "Menu", "People and seats")
    ada.locator(".menu").get_by_role("button", name="Bo").click()
    tap(ada, "Remove from the table", "A computer takes over")
    expect(ada.get_by_text("It plays on for Bo.")).to_be_visible()
    level(ada, "Normal")
    eventually(lambda: [each["name"] for each in screen.view["players"]] == ["Ada", "Volt"])
    assert computers(evening) == {"green": "normal"}
    tap(ada, "Menu", "People and seats", "Choose a host")
    expect(ada.get_by_role("dialog").locator(".menu .button")).to_have_text(["Ada"])
    tap(ada, "Close")
    screen.send("finish")
    marked = ada.get_by_role("img", name="Computer: Normal")
    expect(ada.locator(".standings li").filter(has=marked)).to_contain_text("Volt")
    tap(ada, "Menu", "Past games", "Players")
    expect(ada.locator(".records li").filter(has=marked)).to_contain_text("Volt")
    review(ada, "history-computer")


@pytest.mark.tours
def test_under_a_host_a_seat_is_taken_back_from_its_computer(venue, evening):
    ada, bo = evening.phone("Ada", "red"), venue.phone("Bo", "green")
    evening.start("score", mode="referee")
    ada.send("host", player="Ada")
    ada.send("stand", seat="green")
    ada.send("sit", seat="green", computer="easy")
    tap(bo, "Menu", "People and seats")
    bo.locator("button.seat.green", has_text="Volt").click()
    expect(bo.get_by_role("dialog").locator(".body .button")).to_have_text(["Bo sits here"])
    tap(bo, "Bo sits here")
    eventually(lambda: computers(evening) == {})


@pytest.mark.tours
def test_a_computer_that_waits_for_a_lesson_is_not_said_to_think(venue, evening):
    ada = venue.phone("Ada", "red")
    evening.screen.send("start", game="score", guided=True, options={"first": "green"})
    expect(ada.locator(".to-move")).to_contain_text("Volt to move")
    tap(ada, "Stop teaching")
    expect(ada.locator(".to-move")).to_contain_text("Volt is thinking")


@pytest.mark.tours
def test_the_big_screen_hints_at_a_pick_only_when_nobody_else_could_use_it(venue, evening):
    Ludo(evening, {"red": [0], "blue": [0]})
    table = venue.shared_screen()
    tap(table, "Pick for Red")
    expect(card(table, "A")).to_be_visible()
    expect(button(table, "Hint")).to_be_disabled()
    evening.screen.send("sit", seat="blue", computer="easy")
    tap(table, "Hint")
    expect(table.locator(".token-card.hinted")).to_have_count(1)
    review(table, "ludo-table-hint")


@pytest.mark.tours
def test_ludo_keeps_each_computers_move_with_its_capture(venue, evening):
    ludo = Ludo(evening, {"red": [15], "blue": [0], "green": [5]}, "AAA", first="blue")
    for seat in ("blue", "green"):
        evening.screen.send("sit", seat=seat, computer="easy")
    ada = venue.phone("Ada", "red")
    for number in (2, 1):
        ludo.roll(number)
        evening.wait(2)
    expect(ada.get_by_role("group", name="The last move")).to_contain_text("Volt moved")
    earlier = ada.locator(".computer-moves li")
    expect(earlier).to_have_text([re.compile("Pixel moved .* 2.*Pixel sent Ada’s counter back")])
    review(ada, "ludo-computers")
    ludo.send("undo")
    expect(earlier).to_have_count(0)
