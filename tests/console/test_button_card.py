"""The printed card's rows come from the console itself."""

import re
from functools import cache

from companion.cli._box_kit import button_rows
from companion.cli.config import Config
from companion.console import _rehearsal
from companion.console.controls import declared_controls
from companion.console.gestures import Binding
from companion.console.tock import TockControls
from companion.games.kinds import kinds
from companion.games.refusals import Illegal
from companion.language import ENGLISH
from tests.adding import added
from tests.serving import ROOT


def card(**keys):
    return {(row.title, row.note): row.does for row in button_rows(Config(**keys), ENGLISH)}


usual = cache(card)


def only(monkeypatch, name):
    monkeypatch.setattr(_rehearsal, "kinds", lambda: [name])


def test_it_says_what_the_buttons_do():
    tock = usual()["Tock", "Real board"]
    assert tock["reset"] == {"tap": ("my watch back to full",)}
    assert tock["pause"]["hold"] == ("I am home!",)
    assert tock["roll"]["reset"] == ("miss turn",)
    assert usual()["Counter Racing", ""]["roll"]["hold"] == ("close the betting", "run the race")
    assert usual()["Between games", ""]["start"] == {"tap": ("play",), "hold": ("Switch off",)}
    assert {"right", "wrong"} <= {
        *usual()["Quiz", ""]["roll"]["tap"],
        *usual()["Quiz", ""]["start"]["tap"],
    }
    assert usual()["Frozen", ""]["roll"] == {"hold": ("undo",)}


def test_it_covers_computers_hints_and_lessons():
    assert usual()["Between games", ""]["reset"]["hold"] == ("Play with a computer",)
    seat = usual()["Between games", "A computer’s seat"]
    assert seat["reset"] == {"tap": ("easier or harder",)}
    assert seat["pause"] == {"tap": ("remove",), "hold": ("Language, large type",)}
    assert usual()["Score", "On screen"]["reset"]["hold"] == ("Give me a hint",)
    assert "hold" not in usual()["Score", "Real board"]["reset"]
    lesson = usual()["Guided game", "During a lesson"]
    assert lesson["pause"] == {"tap": ("got it",), "hold": ("No more lessons",)}
    assert lesson["roll"] == lesson["reset"] == {"tap": ("got it",)}
    assert "hand over to a computer" in usual()["Frozen", ""]["pause"]["hold"]


def test_every_game_is_there_and_every_binding_has_words():
    assert {kind.title for kind in kinds().values()} <= {title for title, _ in usual()}
    for row, does in usual().items():
        assert any(does.values()), row
        assert all(words for ways in does.values() for words in ways.values()), (row, does)


def test_no_longer_hint_has_outlived_its_hint():
    printed = str(usual())
    for kind in kinds().values():
        for words in declared_controls(kind.name, "companion").LONGER_HINTS.values():
            assert words in printed


def test_a_hint_for_a_button_that_does_nothing_is_left_off(monkeypatch):
    bound = TockControls.button

    def without_reset(self, glance, button):
        return Binding() if button.endswith("reset") else bound(self, glance, button)

    only(monkeypatch, "tock")
    monkeypatch.setattr(TockControls, "button", without_reset)
    assert card()["Tock", "Real board"]["reset"] == {}


def test_it_follows_the_house_rules(monkeypatch):
    only(monkeypatch, "racing")
    racing = card(house_rules={"racing": {"dice": "real"}})["Counter Racing", ""]
    assert (racing["reset"], racing["pause"]) == ({"tap": ("colour",)}, {"tap": ("pips",)})
    assert racing["roll"]["hold"] == ("close the betting", "undo last roll")


def test_a_game_that_guests_cannot_start_spoils_only_its_own_row(monkeypatch):
    def refuse(cls, setup):
        raise Illegal("Everyone needs a phone.")

    only(monkeypatch, "racing")
    monkeypatch.setattr(kinds()["racing"].modes["companion"], "set_up", classmethod(refuse))
    rows = card()
    assert not any(rows["Counter Racing", ""].values())
    assert rows["Between games", ""]["start"]


CONTROLS = """
from companion.console.controls import Controls
from companion.console.drawing.layouts import Hint
from companion.console.gestures import Binding
from companion.games.commands import Roll
from companion.table.commands import Freeze

class Twenty(Controls):
    def button(self, glance, button):
        if button.endswith("reset"):
            return Binding(press=Freeze())
        return Binding(press=glance.offer(Roll)) if button != "start" else None

    def face(self, glance, seat):
        return self.footer.face(glance, seat, [Hint("PAUSE", "throw it")])
"""


def test_a_new_game_appears_with_no_edit(tmp_path, monkeypatch):
    monkeypatch.setattr(_rehearsal, "_MOVES", 2)
    (game,) = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text())
    named = 'order=10, controls={"companion": "companion.console.twenty:Twenty"},'
    files = {"games/twenty/__init__.py": game.replace("order=10,", named)}
    with added(tmp_path, files | {"console/twenty.py": CONTROLS}):
        twenty = card()["Twenty", ""]
    assert twenty["pause"] == twenty["roll"] == {"tap": ("throw it",)}
    assert twenty["reset"] == {"tap": ("freeze",)}
