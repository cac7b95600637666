import re

import pytest
from playwright.sync_api import expect

from tests.browser.venue import button, in_sight, review, spot, stands, tap
from tests.games.ludo_table import Ludo, row
from tests.support import eventually


def said(page):
    return page.get_by_role("group", name="The last move")


@pytest.mark.tours
def test_a_whole_game_is_played_by_tapping_the_board(venue, evening):
    """From the opening to the win. Red throws sixes until it needs less, and blue throws ones."""
    table = venue.shared_screen()
    screen = evening.start("ludo", ["red", "blue"], mode="referee", dice="real", counters_to_win=1)
    tokens = {"red": "BFACDEB", "blue": "CFABEDA"}
    while (view := screen.view)["game"]["phase"] != "over":
        game, seat = view["game"], view["game"]["turn"]
        if game["phase"] == "picking":
            for seat, picks in tokens.items():
                screen.send("pick", seat=seat, token=picks[game["round"] - 1])
            continue
        if game["phase"] == "rolling":
            needed = 56 - game["position"]["counters"]["red"][0]
            faces = table.get_by_role("group", name=f"What did {seat.title()} throw?")
            button(faces, str(min(6, needed) if seat == "red" else 1)).click()
        elif game["asked"]:
            tap(table, "Pass")
        else:
            move = max(game["previews"], key=lambda each: each["hops"][0]["end"])
            expect(table.get_by_role("button", name=move["text"], exact=True)).to_be_visible()
            piece = table.locator(f'[data-piece="{seat}-{move["counter"]}"]')
            if not table.locator(".spot.target").count():
                spot(table, piece.get_attribute("data-on")).click()
            table.locator(f'.spot.target[aria-label$="{move["text"]}"]').click()
        eventually(lambda seen=view["seq"]: screen.view["seq"] > seen)
    expect(table.get_by_role("heading", name="Red wins!")).to_be_visible()
    stands(table, "red-0", "red-home")
    review(table, "ludo-referee-table-over")


@pytest.mark.tours
def test_phones_move_reverse_parry_and_swap_and_an_illegal_tap_says_why(venue, evening):
    counters = {"red": [9, 24, 54], "blue": [0, 30], "green": [0, 0], "yellow": [28, 56]}
    ludo = Ludo(evening, counters)
    ada, bo = venue.phone("Ada"), venue.phone("Bo", color_scheme="dark")
    table = venue.shared_screen(reduced_motion="no-preference")
    tap(ada, "Sit at red")
    tap(bo, "Sit at blue")
    expect(ada.get_by_role("button", name=re.compile("^D "))).to_be_enabled()
    review(ada, "ludo-referee-picking")
    for phone in (ada, bo):
        phone.get_by_role("button", name=re.compile("^D ")).click()
    ludo.send("pick", seat="green", token="B")
    ludo.send("pick", seat="yellow", token="E")
    tap(ada, "4")
    expect(bo.get_by_text("Ada to move 4")).to_be_visible()
    review(ada, "ludo-referee-moving")

    for name, why in (
        ("track-24", "Green’s block (the green start) is in the way."),
        ("red-54", "Home needs the exact number: 2 for that counter, not 4."),
        ("red-yard-3", "That counter is in the yard."),
        ("track-3", "This move is 4, and only forwards."),
        ("yellow-52", "Red counters never walk there."),
    ):
        spot(ada, name).click()
        expect(ada.get_by_text(why)).to_be_visible()
    spot(ada, "track-9").click()  # the only move takes one tap
    expect(said(table)).to_contain_text("Ada sent Bo’s counter back to the yard")
    stands(table, "blue-0", "blue-yard-0")

    expect(ada.get_by_text("Bo may reverse", exact=True).first).to_be_visible()
    expect(button(table, "Reverse")).to_have_count(0)
    stands(bo, "ghost", "track-5")
    review(bo, "ludo-referee-reversing")
    in_sight(bo, bo.locator(".board, .question"))
    tap(bo, "Reverse")
    tap(ada, "Parry")
    expect(said(table)).to_contain_text("Ada parried")
    spot(table, "track-26").click()
    expect(table.get_by_text("alone on its square")).to_be_visible()
    spot(table, "track-13").focus()
    table.keyboard.press("Enter")
    expect(spot(table, "track-15")).to_have_class(re.compile("target"))
    review(table, "ludo-referee-table-swapping")
    expect(table.locator(".board")).to_be_in_viewport(ratio=1)
    spot(table, "track-15").focus()
    table.keyboard.press("Enter")
    stands(bo, "red-0", "track-15")
    assert ludo["yellow"] == row(26, 56)


def test_the_board_is_fixed_and_an_impossible_position_refused(venue, evening):
    ludo = Ludo(evening, {"red": [0], "blue": [0]}, "AA")
    ada = venue.phone("Ada")
    tap(ada, "Freeze", "Fix the board")
    for name in ("red-yard-1", "blue-52"):
        spot(ada, name).click()
    expect(ada.get_by_text("A red counter cannot go there.")).to_be_visible()
    spot(ada, "track-13").click()
    tap(ada, "Save")
    expect(ada.get_by_text("Red and blue cannot share a square (the blue start)")).to_be_visible()
    review(ada, "ludo-referee-fixing")
    for name in ("track-13", "red-53"):
        spot(ada, name).click()
    tap(ada, "Save")
    expect(ada.get_by_role("dialog")).to_be_hidden()
    stands(ada, "red-1", "red-53")
    assert ludo["red"] == row(0, 53)


def test_losing_a_counter_to_f_takes_a_second_tap_when_there_is_a_choice(venue, evening):
    ludo = Ludo(evening, {"red": [1], "blue": [1], "green": [1], "yellow": [5, 53]}, "FFFB")
    table = venue.shared_screen()
    spot(table, "yellow-53").click()
    expect(spot(table, "yellow-53")).to_have_class(re.compile("target"))
    assert ludo["yellow"] == row(5, 53)
    spot(table, "yellow-53").click()
    expect(said(table)).to_contain_text("Yellow lost their front counter")
    stands(table, "yellow-1", "yellow-yard-1")
