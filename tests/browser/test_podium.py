"""The end of a game on the big screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.venue import PHONE, TABLET, button, in_sight, review, tap
from tests.past import tock

FULL_HD = {"width": 1920, "height": 1080}
PARTY = [
    *("Christopher M", "Christopher W", "Grandpa Jo", "Zoë O’Neil", "Maximiliana Featherstone"),
    *("Ada", "Bo", "Cy", "Di", "Eleanor", "Farid", "Gwendolyn", "Hiro", "Isabella", "Jamal"),
    *("Kit", "Leopold", "Mum", "Nadia", "Oluwaseun", "Priya", "Quentin", "Rosalind", "Sam"),
    *("Theodora", "Uncle Vic", "Valentina", "Wilhelmina", "Xavier", "Yusuf", "Zed", "W" * 24),
]
# Each name, if every line of it is on the screen, under nothing and clipped by nothing.
READABLE = """(names) => names.filter((name) => {
    const range = new Range();
    range.selectNodeContents(name);
    return [...range.getClientRects()].every(({ left, right, top, bottom }) =>
        [left + 1, right - 1].every((x) =>
            name.contains(document.elementFromPoint(x, (top + bottom) / 2))));
}).map((name) => [name.textContent, parseFloat(getComputedStyle(name).fontSize)])"""


def all_can_be_read(table, names):
    for size in (TABLET, FULL_HD):
        table.set_viewport_size(size)
        table.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        found = table.locator(".ending :is(bdi, .standings .label)").evaluate_all(READABLE)
        assert sorted(name for name, _ in found) == sorted(names)
        assert min(pixels for _, pixels in found) >= size["height"] / 50
        assert table.evaluate("document.documentElement.scrollHeight <= innerHeight")


def meeting(evening, names):
    """One race, on which each stakes more than the last."""
    phones = [evening.phone(name) for name in names]
    screen = evening.start("racing", races=1)
    for n, phone in enumerate(phones):
        bets = phone.actions("bet")
        phone.post({**bets[n % len(bets)], "stake": n + 1})
    screen.send("roll")
    while screen.game["phase"] == "running":
        screen.send("roll")
    return screen.game["standings"]


@pytest.mark.parametrize("count", [2, 7, 14, 32])
@pytest.mark.tours
def test_everyone_finds_their_name(venue, evening, count):
    table = venue.shared_screen(FULL_HD)
    standings = meeting(evening, PARTY[:count])
    expect(table.locator(".step-1 bdi").first).to_have_text(standings[0]["name"])
    all_can_be_read(table, PARTY[:count])
    review(table, f"podium-{count}")


def test_ties_with_long_names_fit_on_their_steps(venue, evening):
    table = venue.shared_screen()
    names = [*PARTY[:5], *PARTY[-5:]]
    phones = [evening.phone(name) for name in names]
    screen = evening.start("racing", races=1)
    for phone, stake in zip(phones, (1, 1, 2, 2, 2, 2, 3, 4, 5, 2), strict=True):
        phone.post({**phone.actions("bet", colour="red")[0], "stake": stake})
    screen.send("roll")
    while screen.game["phase"] == "running":
        screen.send("roll")
    expect(table.locator(".steps bdi")).to_have_text(names[:2])  # five is too many for a step
    all_can_be_read(table, names)
    review(table, "podium-ties")


def test_a_whole_party_can_tie(venue, evening):
    table, phone = venue.shared_screen(color_scheme="dark"), venue.phone(PARTY[0])
    for name in PARTY[1:]:
        evening.phone(name)
    evening.start("racing").send("finish")
    for page in (table, phone):
        expect(page.get_by_role("heading", name="32 players share the win!")).to_be_visible()
    all_can_be_read(table, PARTY)
    review(table, "podium-all-tied")
    review(phone, "result-all-tied")


def test_the_podium_takes_the_clocks_place_until_the_win_is_undone(venue, evening):
    names = {"red": "Christopher M", "blue": "Christopher W", "green": "Bo", "yellow": "Ada"}
    phones = {seat: evening.phone(name, seat) for seat, name in names.items()}
    table = venue.shared_screen(FULL_HD)
    evening.start("tock").send("go")
    for seat in ("blue", "green", "red", "yellow"):
        evening.wait(9)
        if phones[seat].actions("home"):
            phones[seat].send("home", seat=seat)
    expect(table.locator(".steps bdi")).to_have_text(["Christopher W", "Bo", "Christopher M"])
    expect(table.locator(".watch")).to_have_count(0)
    all_can_be_read(table, names.values())
    assert table.locator(".podium").bounding_box()["width"] > FULL_HD["width"] * 0.9
    assert table.evaluate("document.getAnimations().length") == 0  # as motion is reduced
    review(table, "podium-tock")
    table.set_viewport_size(PHONE)
    review(table, "podium-narrow")
    table.emulate_media(reduced_motion="no-preference")
    assert table.evaluate("document.getAnimations().length") > 0
    tap(table, "A mistake?", "Undo it")
    expect(table.locator(".watch")).to_have_count(4)


def test_nobody_stands_on_it_when_nobody_wins(venue, evening):
    table = venue.shared_screen(FULL_HD)
    evening.start("tock", ["red", "blue"]).send("go")
    evening.wait(200)
    expect(table.get_by_role("heading", name="Nobody wins")).to_be_visible()
    expect(table.locator(".steps, .confetti")).to_have_count(0)
    all_can_be_read(table, ["Red", "Blue"])
    review(table, "podium-nobody")


def test_a_draw_shares_a_step_beside_the_final_position(venue, evening):
    table = venue.shared_screen(FULL_HD)
    screen = evening.start("score", mode="referee")
    last = {}
    while (game := screen.game)["phase"] != "over":
        pieces, moves = game["position"]["pieces"], screen.actions("move")
        back = [move for move in moves if (move["to"], move["from"]) == last.get(game["turn"])]
        move = (back or [move for move in moves if move["to"] not in pieces])[0]
        last[game["turn"]] = move["from"], move["to"]
        screen.post(move)
    expect(table.get_by_role("heading", name="A draw")).to_be_visible()
    expect(table.locator(".step-1 .placed")).to_have_count(2)
    expect(table.locator(".confetti")).to_have_count(0)
    expect(table.locator(".recap .piece")).to_have_count(len(game["position"]["pieces"]))
    assert table.locator(".board").bounding_box()["width"] < FULL_HD["width"] / 3
    review(table, "podium-draw")


def test_a_games_page_may_add_a_recap(venue, evening):
    table = venue.shared_screen()
    source = """export const stage = () => null, controls = stage,
        recap = (page) => `It took ${page.game.dice.thrown} throws`;"""
    table.route(
        "**/games/tock/page.js",
        lambda route: route.fulfill(body=source, content_type="text/javascript"),
    )
    tock(evening, rolls=3)
    expect(table.locator(".recap")).to_have_text("It took 3 throws")
    in_sight(table, button(table, "Play again"))
