"""Every hint names its button, and fits."""

import ast
import re
from pathlib import Path

import pytest

import companion.console
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import DARK, Block, Text
from tests.console.tours import SHORT, WAYS_TO_PLAY
from tests.console.wanderer import Wanderer

BUTTON = re.compile(r"(HOLD )?(ROLL|START|RESET|PAUSE)( \+ RESET)?")


def test_no_hint_is_written_without_its_button():
    caps = {
        node.args[0].value
        for path in Path(companion.console.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Hint"
        if isinstance(node.args[0], ast.Constant)
    }
    assert "HOLD START" in caps
    assert [cap for cap in caps if not BUTTON.fullmatch(cap)] == []


def hints_in(face):
    for cap, button, does in zip(face, face[1:], face[2:], strict=False):
        is_cap = isinstance(cap, Block) and (cap.height, cap.radius) == (7, 1)
        if is_cap and isinstance(button, Text) and button.ink == DARK:
            yield button.text, does


@pytest.mark.parametrize(("kind", "mode", "dice"), WAYS_TO_PLAY)
def test_every_hint_that_is_shown_names_a_button_and_fits(evening, kind, mode, dice):
    box = Wanderer(evening, power_off=lambda: None)
    ada = evening.phone("Ada", "red")
    evening.phone("Bo", "blue")
    evening.start(kind, mode=mode, dice=dice, **SHORT[kind])
    box.look_at_it_frozen()
    box.play(40)
    ada.send("host", player="Ada")
    if how := box.view.ways_out.finish:
        ada.send("finish", winners=["red"] * (how == "asks"))
    box.wait(3, times=8)
    ada.send("end")
    box.wait(3, times=8)
    hints = {hint for face in box.faces for hint in hints_in(face)}
    assert len(hints) > 5
    assert [cap for cap, _ in hints if not BUTTON.fullmatch(cap)] == []
    assert [does.text for _, does in hints if does.x + width(does.text, Size.SMALL) > 128] == []


def test_tocks_square_is_called_pause_like_its_button(evening, rig):
    screen = evening.start("tock", ["red"], mode="referee", dice="real")
    square = next(at for at, effect in screen.game["squares"].items() if effect == "stop")
    beside = f"{square[0]}{int(square[1:]) - 1}"
    screen.send("place", position={"turn": "red", "pieces": {"red": {"square": beside}}})
    screen.send("roll", number=1)
    rig.tap(*["red.reset"] * (1 + [each["to"] for each in screen.game["choices"]].index(square)))
    assert rig.shows("red", "Pause")
