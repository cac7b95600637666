"""The pages offer what a game declares, and stay usable when its code or its page fails."""

import pytest
from playwright.sync_api import expect

from tests.adding import added
from tests.browser.touring import accented_tap, no_english, served
from tests.browser.venue import button, in_sight, review, tap
from tests.pseudo import pseudo

# It declares no page, picture, help or kit.
PIG = """
from msgspec import Struct
from msgspec.structs import replace

from companion.games.colours import Seat
from companion.games.commands import Command, Roll
from companion.games.dice import Throw
from companion.games.options import Options
from companion.games.protocol import Event, Game, Kind, Offer, Outcome, Standing

BROKEN = set()  # the totals at which it cannot show itself

class Bank(Command, tag="bank", frozen=True):
    seat: Seat

class Give(Command, tag="give_away", frozen=True):
    seat: Seat
    points: int

class Details(Struct):
    pot: int

class Pig(Game, frozen=True, kw_only=True):
    COMMANDS = (Roll, Bank, Give)
    turn: Seat
    scores: dict[Seat, int]
    pot: int = 0

    @classmethod
    def set_up(cls, setup):
        seats = setup.seats
        scores = dict.fromkeys(seats, 0)
        return cls(options=setup.options, seats=seats, phase="on", turn=seats[0], scores=scores)

    def whose_turn(self):
        return self.turn

    def offers(self, moment):
        yield Offer(Roll(self.turn), "turn")
        if self.pot:
            yield from (Offer(each, "turn") for each in (Bank(self.turn), Give(self.turn, 1)))

    def apply(self, command, moment, dice):
        name = moment.name(self.turn)
        if isinstance(command, Roll):
            number = dice.roll(command.number)
            game = replace(self, pot=self.pot + number, last_roll=Throw(number))
            return Outcome(game, (Event(f"{name} rolled {number}"),))
        if isinstance(command, Give):
            return Outcome(replace(self, pot=self.pot - 1), (Event(f"{name} gave 1 away"),))
        scores = {**self.scores, self.turn: self.scores[self.turn] + self.pot}
        turn = self.seats[self.seats.index(self.turn) - 1]
        phase = "over" if scores[self.turn] >= 10 else "on"
        game = replace(self, scores=scores, pot=0, turn=turn, phase=phase)
        return Outcome(game, (Event(f"{name} banked {self.pot}"),))

    def details(self, moment):
        if self.pot in BROKEN:
            raise KeyError(self.pot)
        return Details(self.pot)

    def standings(self, moment):
        ranked = enumerate(sorted(self.scores.items(), key=lambda each: -each[1]), 1)
        return [
            Standing(seat, moment.player(seat), seat, place, score >= 10, f"{score} points")
            for place, (seat, score) in ranked
        ]

KIND = Kind("pig", "Pig", "Roll on, or bank it.", 50, Options, {"companion": Pig}, freezes=False)
"""


@pytest.fixture(autouse=True)
def broken(tmp_path):
    with added(tmp_path / "code", {"games/pig/__init__.py": PIG}):
        from companion.games.pig import BROKEN

        yield BROKEN


def missing_files(page):
    """A list that grows with each request that the box cannot answer, from a fresh load on."""
    missing = []
    page.on("response", lambda answer: answer.status >= 400 and missing.append(answer.url))
    page.reload()
    return missing


def break_at_four(evening, broken):
    """A fault that outlasts the step which led to it, until that is undone."""
    screen = evening.start("pig", ["red", "blue"], dice="real")
    screen.send("roll", number=4)
    broken.add(4)
    evening.phone("Cy")


def test_the_lobby_and_the_menu_offer_only_what_is_declared(venue, evening):
    page = venue.phone("Ada", "red")
    missing = missing_files(page)
    links = page.locator(".about .links .button")
    for game, offered in {
        "Tock": ["House rules", "How to play", "Print it"],
        "Dice": [],
        "Pig": ["House rules"],
    }.items():
        tap(page, game)
        expect(links).to_have_text(offered)
    review(page, "plain-lobby")
    tap(page, "Start Pig")
    expect(button(page, "Roll")).to_be_visible()
    expect(button(page, "Freeze")).to_be_disabled()
    tap(page, "Menu")
    expect(button(page, "End the game")).to_be_visible()
    expect(button(page, "How to play")).to_have_count(0)
    tap(page, "Print a game")
    expect(page.get_by_role("dialog", name="Print Tock")).to_be_visible()
    expect(button(page, "Pig")).to_have_count(0)
    tap(page, "Close", "Menu", "End the game", "End it", "Past games")
    expect(page.locator(".past")).to_contain_text("Pig")
    page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    assert not missing


@pytest.mark.tours
def test_a_game_with_no_page_is_played_to_its_end_on_the_plain_one(venue, evening):
    ada, bo = venue.phone("Ada", "red"), evening.phone("Bo", "blue")
    table = venue.shared_screen(color_scheme="dark")
    evening.start("pig", dice="real")
    expect(ada.get_by_role("heading", name="Your turn")).to_be_visible()
    tap(ada, "5", "give away 1")
    expect(ada.get_by_role("log")).to_contain_text("Ada gave 1 away")
    expect(table.get_by_role("img", name="The die shows 5")).to_be_visible()
    expect(table.get_by_role("heading", name="Ada’s turn")).to_be_visible()
    review(ada, "plain-turn")
    in_sight(ada, button(ada, "6"), button(ada, "bank"))
    tap(ada, "bank")
    expect(ada.get_by_role("heading", name="Bo’s turn")).to_be_visible()
    expect(ada.locator(".standings li").first).to_contain_text("4 points")
    expect(ada.locator(".controls .button")).to_have_count(0)
    review(ada, "plain-waiting")
    bo.send("stand", seat="blue")
    tap(table, "6", "6")
    review(table, "plain-table")
    tap(table, "bank Blue")
    expect(ada.get_by_text("Bo wins!")).to_be_visible()
    review(table, "plain-over")


def test_a_game_at_fault_says_so_and_can_be_undone(venue, evening, broken):
    page = venue.phone("Ada", "red")
    break_at_four(evening, broken)
    card = page.get_by_role("main")
    expect(card).to_contain_text("Something went wrong in Pig")
    review(page, "fault")
    in_sight(page, card.get_by_role("button"))
    tap(card, "Carry on")
    expect(page.get_by_text("The game cannot go on from here.")).to_be_visible()
    tap(card, "Undo")
    tap(page, "Undo it")
    expect(page.get_by_role("heading", name="Frozen")).to_be_visible()
    review(page, "fault-undone")
    tap(page, "Carry on", "2")
    expect(page.get_by_role("log")).to_contain_text("Ada rolled 2")


def test_a_game_at_fault_is_not_given_to_its_page_and_can_be_ended(venue, evening, monkeypatch):
    page = venue.shared_screen(color_scheme="dark")
    evening.start("tock", ["red", "blue"], mode="referee")
    tap(page, "Fix the board")
    expect(page.get_by_role("dialog")).to_be_visible()
    monkeypatch.setattr("companion.games.tock.referee.RefereeTock.details", None)
    evening.phone("Cy")
    card = page.get_by_role("main")
    expect(card).to_contain_text("there is no step to undo")
    expect(card.get_by_role("button")).to_have_text(["Carry on", "End the game"])
    review(page, "fault-table")
    tap(page, "End the game", "End it")
    expect(page.get_by_text("Choose a game")).to_be_visible()


@pytest.mark.parametrize(
    "stage",
    ["page.game.nothing.here", "[{ not: 'a tag' }]"],
    ids=["it throws", "it gives what cannot be drawn"],
)
def test_the_plain_page_stands_in_for_one_that_fails(venue, evening, browsers, stage):
    page = venue.phone("Ada", "red")
    source = f"export const stage = (page) => {stage}, controls = () => null;"
    page.route(
        "**/games/tock/page.js",
        lambda route: route.fulfill(body=source, content_type="text/javascript"),
    )
    evening.start("tock", ["red", "blue"])
    expect(page.get_by_text("This game’s page went wrong")).to_be_visible()
    tap(page, "Roll")
    expect(page.get_by_role("log")).to_contain_text("Ada rolled")
    review(page, "plain-standing-in")
    tap(page, "Menu", "End the game", "End it")
    expect(page.get_by_text("Choose a game")).to_be_visible()
    assert "TypeError" in browsers.errors[0]
    browsers.errors.clear()


def test_a_sheet_that_fails_is_closed_and_the_games_page_stays(venue, evening, browsers):
    page = venue.phone("Ada", "red")
    source = "export const sheet = (page) => page.nothing.here;"
    page.route(
        "**/how.js", lambda route: route.fulfill(body=source, content_type="text/javascript")
    )
    evening.start("tock", ["red", "blue"])
    expect(page.locator(".watch.red")).to_be_visible()
    tap(page, "Menu", "How to play")
    expect(page.get_by_text("That could not be shown.")).to_be_visible()
    expect(page.locator(".watch.red")).to_be_visible()
    assert "TypeError" in browsers.errors[0]
    browsers.errors.clear()


def test_only_a_taken_name_offers_to_move_to_a_new_phone(venue, evening):
    for n in range(32):
        evening.phone(f"Guest {n}")
    page = venue.open("/J/ABCD")
    page.get_by_label("Your name").fill("Ada")
    tap(page, "Join")
    expect(page.get_by_text("The table is full")).to_be_visible()
    expect(button(page, "That’s me, on a new phone")).to_have_count(0)


def test_the_plain_page_and_the_fault_go_through_the_catalogue(accented_evening, browsers, broken):
    own_words = ("Ada", "Pig", "points", "rolled", "bank", "give away")
    with served(accented_evening, browsers) as venue:
        page = venue.phone("Ada", "red")
        break_at_four(accented_evening, broken)
        expect(page.get_by_text(pseudo("It is nothing that you did."))).to_be_visible()
        no_english(page, own_words)
        broken.clear()
        accented_tap(page, "Carry on")
        expect(button(page, "bank")).to_be_visible()
        no_english(page, (*own_words, "Cy"))
