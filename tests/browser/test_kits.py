import pypdfium2 as pdfium
import pytest
from playwright.sync_api import expect

from companion.games.verdict import board_text
from tests.browser.venue import button, review, tap
from tests.printing.reading import text_of
from web import errands

TOCK = board_text("tock", None)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    """At the lowest priority, a subprocess would wait for every other test on the machine."""
    monkeypatch.setattr(errands, "LOWEST_PRIORITY", 0)


def upload(page, text):
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Upload a board").set_input_files(file)


def test_designing_a_board_and_downloading_a_kit(venue):
    ada = venue.phone("Ada")
    tap(ada, "Menu", "Print a game")
    verdict = ada.locator(".kit-verdict")
    expect(verdict).to_contain_text("13.23")
    review(ada, "kits")

    upload(ada, TOCK.replace("miss", "<b>", 1))
    expect(ada.locator(".kit-own").get_by_role("alert")).to_contain_text(
        "Square e9 (line 2): “<b>” is not"
    )
    own = TOCK.replace("diagonal", "leap7", 1)
    upload(ada, own)
    expect(verdict).to_contain_text("The corners are not equal")
    assert venue.evening.table.board("tock") == own
    ada.emulate_media(color_scheme="dark")
    verdict.scroll_into_view_if_needed()
    review(ada, "kits-own-dark")

    tap(ada, "Back to the usual board")
    expect(verdict).to_contain_text("Every corner is equally far from home")
    expect(button(ada, "Back to the usual board")).to_have_count(0)

    ada.get_by_role("dialog").get_by_role("button", name="Counter Racing").click()
    with ada.expect_download() as download:
        tap(ada, "A3", "Download the kit")
    assert download.value.suggested_filename == "racing-a3.pdf"
    assert len(pdfium.PdfDocument(download.value.path())) == 3
    review(ada, "kits-racing-dark")


@pytest.mark.tours
def test_printing_for_the_box(venue):
    ada = venue.phone("Ada")
    tap(ada, "Menu", "Print a game", "Box", "30 mm buttons", "1.3″ display", "Letter")
    review(ada, "kits-box")
    with ada.expect_download(timeout=120_000) as download:  # it first plays every game
        tap(ada, "Download the kit")
    assert download.value.url.endswith("box.pdf?paper=letter&button=30&display=1.3")
    assert "What the buttons do" in text_of(download.value.path())
