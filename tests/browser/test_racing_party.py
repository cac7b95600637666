"""A party's meeting: what a television shows of it, and people with no phone or no say."""

import csv

import pytest
from playwright.sync_api import expect

from companion.games.colours import COLOURS
from tests.browser.venue import TABLET, button, in_sight, review, tap

TELEVISION = {"width": 1920, "height": 1080}
GUESTS = [
    *("Christopher M", "Christopher W", "Ada", "Bo", "Gran", "Uncle Rob", "Priya", "Mohammed"),
    *("Zoë", "Alexandra", "Sam", "Jo", "Oluwaseun", "Mei", "Grandad Joe", "Tom", "Isabella"),
    *("Finn", "Noor", "Mrs Patterson", "Leo", "Hannah", "Kwame", "Eve", "Sebastian", "Ivy"),
    *("Dmitri", "Rosa", "Will", "Anne-Marie", "Yusuf", "Kit"),
]
NAMESAKES = [f"Christopher Wellesley {n:02}" for n in range(32)]

# Each piece of writing in the grandstand, by card: its size, and whether all of it can be seen.
CARDS = """() => [...document.querySelectorAll(".grandstand li")].map((card) => {
    const edge = card.getBoundingClientRect();
    const read = (part) => {
        const range = new Range();
        range.selectNodeContents(part);
        const whole = [...range.getClientRects()].every(({ left, right, top, bottom }) => {
            const [y, ink] = [(top + bottom) / 2, (bottom - top) / 3];
            const uppermost = (x) => part.contains(document.elementFromPoint(x, y));
            return left >= edge.left && right <= edge.right
                && y - ink >= edge.top && y + ink <= edge.bottom
                && uppermost(left + 2) && uppermost(right - 2);
        });
        const size = parseFloat(getComputedStyle(part).fontSize);
        return { text: part.innerText, size, whole: whole && part.checkVisibility() };
    };
    const all = (selector) => [...card.querySelectorAll(selector)].map(read);
    return {
        name: all(".name")[0],
        stakes: all(".ticket > :last-child"),
        figures: all(".worth > :first-child, .fortune strong"),
        notes: all(".rank, .owed, .none"),
    };
})"""
SCROLLS = "document.documentElement.scrollHeight > innerHeight"
CLIPPED = "all => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.innerText)"
LAID_OUT = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def everyone_can_read(table, game, smallest, picture):
    """`smallest` is in pixels of a television, and shrinks with the screen."""
    bets = (game["result"] or game)["bets"]
    expect(table.locator(".grandstand .ticket")).to_have_count(len(bets))
    for size in (TABLET, TELEVISION):
        table.set_viewport_size(size)
        table.evaluate(LAID_OUT)
        cards = {card["name"]["text"]: card for card in table.evaluate(CARDS)}
        assert cards.keys() == game["chips"].keys()
        for name, card in cards.items():
            stakes = [str(bet["stake"]) for bet in bets if bet["player"] == name]
            assert [stake["text"] for stake in card["stakes"]] == stakes
            main = [card["name"], *card["stakes"], *card["figures"]]
            assert all(part["whole"] for part in main + card["notes"]), (size, card)
            assert min(part["size"] for part in main) >= smallest * size["height"] / 1080, size
        assert not table.evaluate(SCROLLS), size
        assert not table.locator(".lane .form, .lane .form > *").evaluate_all(CLIPPED)
        if game["phase"] == "running":
            course = table.locator(".track").bounding_box()
            assert course["width"] * course["height"] > size["width"] * size["height"] / 2
    review(table, picture)


def read_through_a_race(table, screen, between, during, picture):
    everyone_can_read(table, screen.game, between, f"{picture}-betting")
    for colour, number in (("red", 3), ("green", 6), ("purple", 4), ("blue", 2)):
        screen.send("roll", colour=colour, number=number)
    expect(table.get_by_label("Blue on square 3")).to_be_visible()
    everyone_can_read(table, screen.game, during, f"{picture}-running")
    screen.send("roll", colour="green", number=5)
    expect(table.locator(".lane.won")).to_be_visible()
    everyone_can_read(table, screen.game, between, f"{picture}-settled")


@pytest.mark.parametrize(("count", "between", "during"), [(20, 32, 30), (25, 28, 25), (32, 26, 24)])
@pytest.mark.tours
def test_a_party_finds_every_name_and_stake(venue, evening, count, between, during):
    phones = {name: evening.phone(name) for name in GUESTS[:count]}
    screen = evening.start("racing", dice="real", chips=200)
    for n, (name, phone) in enumerate(phones.items()):
        for k in range(6 if n == 7 else (3, 1, 2, 1, 0, 1, 2)[n % 7]):
            stake = (108, 5, 25, 10, 1, 30)[(n + k) % 6]
            phone.send("bet", player=name, colour=COLOURS[(n * 5 + k) % 6], stake=stake)
    table = venue.shared_screen(TELEVISION)
    read_through_a_race(table, screen, between, during, f"party-{count}")
    places = table.locator(".grandstand .name").all_inner_texts()
    assert places == [each["name"] for each in screen.game["standings"]]


@pytest.mark.tours
def test_namesakes_with_five_figures_on_every_colour_still_fit(venue, evening):
    phones = {name: evening.phone(name) for name in NAMESAKES}
    screen = evening.start("racing", dice="real", chips=10_000)
    for name, phone in phones.items():
        phone.send("bet", player=name, colour="blue" if name[-1] == "7" else "red", stake=10_000)
    for _ in range(2):
        screen.send("roll", colour="red", number=6)
    screen.send("next")
    assert sum(screen.game["loans"].values()) == 30
    for name, phone in phones.items():
        stake = screen.game["chips"][name] // 6
        for colour in COLOURS:
            phone.send("bet", player=name, colour=colour, stake=stake)
    table = venue.shared_screen(TELEVISION, color_scheme="dark")
    expect(table.locator(".owed")).to_have_text(["owes 10"] * 3)
    read_through_a_race(table, screen, 17, 16, "party-worst")


def test_nothing_spills_as_the_bets_come_in(venue, evening):
    phones = {name: evening.phone(name) for name in GUESTS[:20]}
    evening.start("racing")
    table = venue.shared_screen(TELEVISION)
    expect(table.locator(".grandstand li")).to_have_count(20)
    for done, name in enumerate(GUESTS[:3], 1):
        for colour in COLOURS:
            phones[name].send("bet", player=name, colour=colour, stake=15)
        expect(table.locator(".ticket")).to_have_count(6 * done)
        parts = [part for card in table.evaluate(CARDS) for part in (card["name"], *card["stakes"])]
        assert all(part["whole"] for part in parts)


def test_a_party_that_comes_back_to_a_saved_race_can_still_read_it(venue, evening):
    phones = {name: evening.phone(name) for name in GUESTS}
    screen = evening.start("racing")
    for name, phone in phones.items():
        phone.send("bet", player=name, colour="red", stake=25)
    screen.send("roll")
    number = screen.game["number"]
    screen.send("park")
    screen.send("unpark", number=number)
    table = venue.shared_screen(TELEVISION)
    expect(table.get_by_role("heading", name="Set up the board")).to_be_in_viewport(ratio=1)
    expect(button(table, "Roll")).to_be_in_viewport(ratio=1)
    table.evaluate(LAID_OUT)
    review(table, "party-resumed")
    assert [card["name"]["whole"] for card in table.evaluate(CARDS)] == [True] * 32
    assert not table.evaluate(SCROLLS)


def test_people_with_no_phone_bet_at_the_screen_and_give_it_back(venue, evening):
    evening.phone("Ada")
    screen, table = evening.start("racing"), venue.shared_screen()
    table.clock.install()
    dialog, name = table.get_by_role("dialog"), table.get_by_placeholder("Your name")

    def arrive(typed):
        tap(table, "No phone? Bet here")
        name.fill(typed)
        name.press("Enter")

    def stake(colour, chip):
        table.locator(f".colours > .{colour}").click()
        tap(table, chip)
        expect(table.locator(f".colours > .{colour}.staked")).to_be_visible()

    arrive("ada")
    expect(dialog.get_by_role("alert")).to_contain_text("Ada")
    tap(table, "Close")
    arrive("  Great   Gran ")
    expect(dialog).to_have_accessible_name("Great Gran’s bets")
    stake("green", "+5")
    tap(table, "Done")
    arrive("Tom")
    expect(dialog).to_have_accessible_name("Tom’s bets")
    table.clock.run_for(20_000)
    stake("red", "+10")
    table.clock.run_for(20_000)
    review(table, "racing-walk-up-slip")
    expect(dialog).to_be_visible()
    table.clock.run_for(11_000)
    expect(dialog).to_be_hidden()

    arrive("tom")
    expect(dialog).to_have_accessible_name("Tom’s bets")
    tap(table, "Done", "No phone? Bet here")
    review(table, "racing-walk-up-who")
    tap(table, "Great Gran")
    stake("blue", "+1")
    assert screen.game["chips"] == {"Ada": 100, "Great Gran": 94, "Tom": 90}
    screen.send("roll")
    expect(dialog).to_be_hidden()


def test_the_last_throw_stays_in_sight_and_the_meeting_can_be_downloaded(venue, evening):
    ada, table = venue.phone("Ada"), venue.shared_screen()
    screen = evening.start("racing", dice="real", races=2, lane_length=6)

    def both_show(caption, throw, picture):
        for page, where in ((ada, "phone"), (table, "table")):
            expect(page.locator(".pair p")).to_have_text(caption + throw)
            review(page, f"racing-{picture}-{where}")

    def downloaded(page):
        with page.expect_download() as download:
            page.get_by_role("link", name="Races and bets (CSV)").click()
        return list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))

    ada.locator(".colours > .green").click()
    tap(ada, "+25")
    expect(table.get_by_label("25 on green")).to_be_visible()
    screen.send("roll", colour="purple", number=2)
    both_show("Last throw", "Purple 2", "thrown")
    in_sight(ada, ada.locator(".pair p, .faces .button"))
    screen.send("freeze")
    expect(button(table, "Carry on")).to_be_visible()
    both_show("Last throw", "Purple 2", "frozen")
    screen.send("thaw")
    screen.send("roll", colour="green", number=5)
    both_show("Winning throw", "Green 5", "settled")
    screen.send("next")
    for page in (ada, table):
        expect(page.locator(".race-card").get_by_label("rolled 5")).to_be_visible()
        assert any({"Ada", "green", "25"} <= set(row) for row in downloaded(page))
    screen.send("roll", colour="orange", number=6)
    both_show("Winning throw", "Orange 6", "over")
    for page in (ada, table):
        assert any("orange" in row for row in downloaded(page))


def test_with_a_host_the_others_are_told_whom_they_wait_for(venue, evening):
    host, bo, table = evening.phone("Miss Lee"), venue.phone("Bo"), venue.shared_screen()
    evening.start("racing", lane_length=40, dice="real")
    host.send("host", player="Miss Lee")

    def waiting(line, picture):
        for page, where in ((bo, "phone"), (table, "table")):
            expect(page.locator(".controls .waiting")).to_contain_text(line)
            expect(page.locator(".starter, .go, .faces, .controls .big")).to_have_count(0)
            review(page, f"racing-hosted-{picture}-{where}")

    waiting("Miss Lee will start the race", "betting")
    in_sight(bo, bo.locator(".slip .button"))
    host.send("roll", colour="red", number=6)
    waiting("Miss Lee is rolling", "running")
    while host.game["phase"] == "running":
        host.send("roll", colour="red", number=6)
    waiting("Miss Lee will open the next race", "settled")
    host.send("host", player=None)
    expect(button(bo, "Next race")).to_be_enabled()
