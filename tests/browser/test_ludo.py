import re

import pytest
from playwright.sync_api import expect

from companion.games.commands import Roll
from companion.games.ludo.rounds import Pick
from tests.browser.venue import button, in_sight, review, tap

COUNT_TUNES = "() => { window.tunes = 0; OscillatorNode.prototype.stop = () => tunes++; }"


def card(page, token):
    return page.get_by_role("button", name=re.compile(f"^{token} "))


def player(page, seat):
    return page.get_by_role("listitem", name=f"{seat} player")


def markup(page):
    return page.locator("main").inner_html()


def test_two_phones_and_the_big_screen_play_a_whole_game(venue, evening):
    table = venue.shared_screen()
    ada, bo = venue.phone("Ada", "red"), venue.phone("Bo", "blue", color_scheme="dark")
    for seat in ("green", "yellow"):
        evening.screen.send("sit", seat=seat, guest=True)
    tap(ada, "Token Ludo", "1")
    expect(ada.get_by_text("20 min")).to_be_visible()
    tap(ada, "House rules")
    expect(ada.get_by_role("dialog").get_by_text("about 24 rounds")).to_be_visible()
    tap(ada, "Done")
    tap(ada, "Start Token Ludo")
    expect(card(ada, "B")).to_contain_text("You may move double your roll.")
    card(ada, "F").click()
    expect(player(table, "red")).to_contain_text("Picked")
    expect(player(table, "blue")).to_contain_text("Choosing")
    review(table, "ludo-table-first-round")
    tap(table, "Pick for Green")
    card(table, "F").click()
    evening.screen.send("pick", seat="yellow", token="B")
    expect(ada.get_by_text("Waiting for Bo", exact=True)).to_be_visible()
    review(ada, "ludo-picked")
    for page in (ada, table):
        page.evaluate(COUNT_TUNES)
    card(bo, "D").click()

    for page in (ada, bo, table):
        meanings = page.get_by_role("list", name="What the tokens mean")
        expect(meanings).to_contain_text("Two Fs: Ada and Green each move a counter 13.")
        expect(meanings).to_contain_text("Bo may reverse a move by Ada, Green or Yellow.")
        expect(page.get_by_text("Yellow goes first next")).to_be_visible()
    assert [page.evaluate("tunes") for page in (ada, table)] == [1, 1]
    review(ada, "ludo-reveal")
    tap(ada, "Roll")
    expect(table.get_by_role("group", name="The last roll")).to_contain_text("Bo may reverse it")
    review(table, "ludo-table-rolling")
    review(bo, "ludo-rolling")
    tap(bo, "Roll")
    tap(table, "Roll for Green", "Roll for Yellow")

    expect(card(bo, "A")).to_be_enabled()
    expect(card(bo, "D")).to_be_disabled()
    number = evening.screen.game["dice"]["last"]["number"]
    for page in (ada, bo, table):
        last = page.get_by_role("group", name="The last roll")
        expect(last).to_contain_text(
            f"Yellow rolled {number}BMove {number}, or {2 * number} doubled"
        )
        expect(last).to_be_in_viewport(ratio=1)
    review(ada, "ludo-hand")
    in_sight(ada, ada.locator(".last-roll, .token-card"))
    review(table, "ludo-table-picking")

    tap(ada, "Someone won?")
    expect(ada.get_by_role("dialog")).to_contain_text("It takes 1 counter home")
    review(ada, "ludo-winning")
    tap(ada, "Ada has won")
    for page in (ada, bo, table):
        expect(page.get_by_role("heading", name="Ada wins!")).to_be_visible()
    review(table, "ludo-table-result")
    review(bo, "ludo-result")


def test_the_screen_after_a_pick_is_the_same_whichever_it_was(venue, evening):
    ada = venue.phone("Ada", "red")
    evening.phone("Bo", "blue")
    evening.start("ludo")
    screens = set()
    for token in "AE":
        card(ada, token).click()
        expect(button(ada, "Peek")).to_be_visible()
        screens.add(markup(ada))
        # Read in the same breath, as a slow machine could miss the moment for which it shows.
        assert button(ada, "Peek").evaluate("it => (it.click(), it.textContent[0])") == token
        expect(button(ada, "Peek")).to_be_visible()
        tap(ada, "Change my pick")
        assert ada.locator(".hand [aria-pressed], .hand :focus").count() == 0
    assert len(screens) == 1

    ada.context.set_offline(True)
    expect(ada.get_by_text("Offline")).to_be_visible()
    card(ada, "B").click()
    expect(ada.get_by_text("may not have counted")).to_be_visible()
    expect(card(ada, "B")).to_be_visible()


def test_a_shared_phone_is_handed_over_and_never_shows_a_pick(venue, evening):
    phone = venue.phone("Ada", "red")
    device = evening.table.device_with(phone.context.cookies()[0]["value"])
    for message in (
        {"type": "add_player", "name": "<b>Bartholomew Cubbins"},
        {"type": "sit", "seat": "green", "player": "<b>Bartholomew Cubbins"},
    ):
        evening.table.post(device, {"id": message["type"], **message})
    screen = evening.start("ludo", dice="real")
    tap(phone, "I’m Ada")
    card(phone, "C").click()
    expect(phone.get_by_text("Pass the phone to <b>Bartholomew Cubbins")).to_be_visible()
    expect(phone.locator(".hand")).to_have_count(0)
    expect(button(phone, "Peek")).to_have_count(0)
    review(phone, "ludo-hand-over")
    tap(phone, "I’m <b>Bartholomew Cubbins")
    card(phone, "C").click()
    expect(phone.get_by_text("Ada, bring a counter out first.")).to_be_visible()
    tap(phone, "3")
    expect(phone.get_by_role("heading", name="Ada rolled 3")).to_be_visible()
    review(phone, "ludo-real-dice")
    tap(phone, "Next, with no number")
    expect(phone.get_by_role("heading", name="Round 2")).to_be_visible()

    for token in "ABDE":
        for seat in ("red", "green"):
            evening.table.send(Pick(seat, token))
        for _ in range(2):
            evening.table.send(Roll(number=1))
    tap(phone, "Play our last tokens")
    expect(phone.get_by_role("list", name="What the tokens mean")).to_contain_text("Two Fs")
    assert screen.game["hands"]["red"] == list("ABCDEF")
    tap(phone, "Menu", "How to play")
    expect(phone.get_by_text("Ludo, with no sixes")).to_be_visible()
    review(phone, "ludo-how")


@pytest.mark.tours
def test_a_dead_phone_does_not_block_the_round_and_its_owner_comes_back(venue, evening):
    ada, bo = venue.phone("Ada", "red"), venue.phone("Bo", "blue")
    evening.start("ludo")
    bo.context.set_offline(True)
    card(ada, "A").click()
    tap(ada, "Someone away?")
    review(ada, "ludo-away")
    tap(ada, "Free Bo’s seat", "Pick for Blue")
    card(ada, "B").click()
    tap(ada, "Roll", "Roll for Blue")
    expect(ada.get_by_role("heading", name="Round 2")).to_be_visible()
    bo.context.set_offline(False)
    tap(bo, "Sit at blue")
    card(bo, "C").click()
    expect(player(ada, "blue")).to_contain_text("BoPicked")
