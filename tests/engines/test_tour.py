"""The pages in Safari's and Firefox's engines."""

import pytest

from companion.games.kinds import kinds
from tests.engines.tour import TOURS
from tests.support import eventually
from web.guard import COOKIE

HELD = ((390, 844), (844, 390), (320, 568))


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_works_however_the_phone_is_held(visit, engine, tour):
    visit.arrive("/", COOKIE)
    faults = []
    for screen, controls in tour(visit):
        for width, height in HELD:
            visit.hold(width, height)
            visit.picture(f"{engine}-{screen}-{width}")
            found = visit.probe("errors") + visit.probe("spills") + visit.probe("misshapenPieces")
            found += visit.probe("scrolledSheets") + visit.probe("outOfSight", controls)
            faults += [f"{screen} at {width}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_a_sheet_opens_at_its_top_however_far_the_last_was_scrolled(visit):
    visit.arrive("/", COOKIE)
    visit.to_lobby()
    visit.hold(320, 360)
    for _ in range(2):
        visit.press("Menu")
        visit.see("dialog[open]")
        visit.probe("settled")
        assert not visit.probe("scrolledSheets")
        visit.probe("scrollSheet")
        assert visit.probe("scrolledSheets")
        visit.browser.run("document.querySelector('dialog').dispatchEvent(new Event('cancel'))")
        visit.probe("gone", "dialog")


def test_back_closes_a_sheet(visit):
    visit.arrive("/", COOKIE)
    visit.press("Menu")
    visit.see("dialog[open]")
    visit.browser.run("history.back()")
    visit.probe("gone", "dialog")
    visit.see(".bar")
    assert not visit.probe("errors")


def test_a_page_changes_its_language_and_back(visit):
    visit.arrive("/", COOKIE)
    visit.to_lobby()
    for labels, code in (
        (["Menu", "Language", "Русский"], "ru"),
        (["Меню", "Язык", "English"], "en"),
    ):
        visit.press(*labels)
        eventually(lambda: visit.ada.view["language"] == code)  # noqa: B023
        visit.arrive("/", COOKIE)
        visit.see(f"html[lang={code}] .lobby")
        visit.picture(f"lobby-in-{code}")
    assert not visit.probe("errors")


def test_no_game_or_mode_is_left_out():
    toured = {tour.__name__ for tour in TOURS}
    for name, kind in kinds().items():
        # Two modes with the same rules are one game.
        seen = {rules for mode, rules in kind.modes.items() if f"{name}_{mode}" in toured}
        assert seen == set(kind.modes.values()), f"{name} needs a tour"
