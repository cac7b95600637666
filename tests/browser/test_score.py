import pytest
from playwright.sync_api import expect

from tests.browser.venue import button, in_sight, review, spot, tap

SHAPES = {5: "circle", 10: "triangle", 15: "star", 20: "pentagon"}


def tally(page, side):
    return page.get_by_role("group", name=f"{side} score")


def capture(page, name, value):
    return page.get_by_role("button", name=f"{name} took a {SHAPES[value]}, {value} points")


@pytest.mark.tours
def test_two_phones_and_a_tablet_tally_a_game_to_its_end(venue):
    ada, bo = venue.phone("Ada", "red"), venue.phone("Bo", "green", color_scheme="dark")
    table = venue.shared_screen()
    tap(ada, "Score", "How to play")
    expect(ada.get_by_text("On red, go diagonally")).to_be_visible()
    review(ada, "score-how")
    tap(ada, "Close", "Start Score", "How to move")
    expect(ada.get_by_role("dialog")).to_contain_text("Blue Along a rank or file")
    review(ada, "score-reminder")
    tap(ada, "Close")

    capture(bo, "Bo", 20).click()
    expect(capture(bo, "Bo", 20)).to_be_disabled()
    expect(capture(bo, "Ada", 20)).to_have_count(0)
    in_sight(bo, bo.locator(".tally, .controls .button"))
    expect(table.get_by_text("Along a rank or file, up to 2")).to_be_visible()
    expect(button(table, "How to move")).to_have_count(0)
    points = 0
    for value in (20, 15, 15, 10, 10, 5):
        capture(ada, "Ada", value).click()
        points += value
        expect(tally(ada, "white")).to_contain_text(f"{80 - points} to go")
    for page, name in ((bo, "score-tally-dark"), (table, "table-score")):
        expect(tally(page, "white").locator("strong")).to_have_text("75")
        left = tally(page, "black").get_by_role("img")
        expect(left).to_have_accessible_name("Pieces left: 3 circles and 1 triangle")
        review(page, name)

    ada.clock.install(time=0)
    ada.clock.pause_at(1)
    capture(ada, "Ada", 5).click()
    expect(button(ada, "Play again")).to_be_disabled()  # or a double tap would clear the result
    ada.clock.resume()
    expect(button(ada, "Play again")).to_be_enabled()
    for page in (ada, bo, table):
        expect(page.get_by_role("heading", name="Ada wins!")).to_be_visible()
    review(ada, "score-result")


def greedy(view):
    """The best capture, or else the move that ends nearest to an opposing piece."""
    pieces = view["game"]["position"]["pieces"]
    prey = [square for square, piece in pieces.items() if piece["side"] != view["game"]["turn"]]

    def worth(action):
        to = action["to"]
        if to in pieces:
            return pieces[to]["value"]
        return -min(abs(ord(to[0]) - ord(s[0])) + abs(int(to[1:]) - int(s[1:])) for s in prey)

    return max(view["actions"], key=worth)


@pytest.mark.tours
def test_a_whole_game_by_tapping_the_board(venue, evening):
    screen = evening.start("score", mode="referee")
    table = venue.shared_screen()
    while (view := screen.view)["actions"]:
        move = greedy(view)
        for square in (move["from"], move["to"]):
            spot(table, square).tap()
            if square == move["from"] and view["game"]["moves_made"] == 12:
                review(table, "table-score-referee")
        expect(table.locator(f'.piece.moved[data-on="{move["to"]}"]')).to_be_visible()
        expect(table.locator(f'.piece[data-on="{move["from"]}"]')).to_have_count(0)
    (winner,) = view["game"]["winners"]
    assert view["game"]["scores"][winner] >= 80
    expect(table.get_by_role("heading", name=f"{winner.title()} wins!")).to_be_visible()
    review(table, "table-score-referee-over")


def test_a_phone_explains_taps_works_by_keyboard_and_fixes_the_board(venue, evening):
    ada = venue.phone("Ada", "red")
    evening.phone("Bo", "green")
    screen = evening.start("score", mode="referee")
    spot(ada, "b1").tap()
    expect(ada.locator(".spot.target")).to_have_count(3)
    expect(ada.locator(".to-move")).to_contain_text("Diagonally, up to 2 squares")
    review(ada, "score-referee")
    in_sight(ada, ada.locator(".board, .tally, .to-move"))
    spot(ada, "b6").tap()
    expect(ada.get_by_text("b1 is a red 2, so the circle moves diagonally.")).to_be_visible()

    spot(ada, "b1").focus()
    for key in ("ArrowUp", "ArrowRight", "Enter"):
        ada.keyboard.press(key)
    expect(ada.get_by_role("log")).to_contain_text("Ada moved the circle from b1 to c2")
    spot(ada, "a1").tap()
    expect(ada.get_by_text("It is Bo’s turn.")).to_be_visible()

    screen.send("freeze")
    expect(ada.get_by_role("heading", name="Frozen")).to_be_visible()
    tap(ada, "Fix the board")
    for square in ("a1", "f10", "j1"):
        spot(ada, square).tap()
    tap(ada, "Take it off")
    review(ada, "score-fix")
    tap(ada, "Put back a white circle")
    spot(ada, "e5").tap()
    tap(ada, "White to move", "Save", "Carry on")
    expect(ada.get_by_role("heading", name="Your move")).to_be_visible()
    pieces = screen.game["position"]["pieces"]
    assert pieces["f10"] == pieces["e5"] == {"side": "white", "value": 5}
    assert screen.game["scores"] == {"white": 20, "black": 0}
