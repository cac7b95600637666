"""Nothing is clipped in any language. `python -m tests.fitting` tells a translator more."""

import pytest

from companion.console.drawing.layouts import Hint, centred, hint_row, line
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import DARK, Block, Die, Text
from companion.language import Language, language_named, supplied
from companion.printing.drawing import shapes
from tests.fitting import displays, paper
from tests.fitting.misfits import report
from tests.fitting.stretched import stretched


def misfits_in(language, quick):
    found = [
        misfit
        for tour, faces in displays.every_face(language, quick)
        for face in faces
        for misfit in displays.misfits_on(face, tour)
    ]
    found += [misfit for _, _, each in paper.every_kit(language, quick) for misfit in each]
    return report(found, language)


@pytest.mark.parametrize("code", supplied())
def test_the_usual_faces_and_the_kits_fit(code):
    assert misfits_in(language_named(code), quick=True) == []


@pytest.mark.tours
@pytest.mark.parametrize("code", [*supplied(), "stretched"])
def test_everything_fits(code):
    language = stretched() if code == "stretched" else language_named(code)
    assert misfits_in(language, quick=False) == []


@pytest.mark.parametrize(
    ("face", "fault"),
    [
        ([centred("Würfeln " * 6, 0, Size.SMALL)], "is cut short"),
        ([Text("Würfeln", 100, 0)], "runs off the display"),
        ([Text("Würfeln", 0, 0), Die(1, 20, 0)], "runs into a picture"),
        ([Block(0, 0, 20, 9, radius=2), Text("Würfeln", 1, 1, ink=DARK)], "off its card"),
        ([Text("李", 0, 0)], "cannot be drawn"),
        ([Text("Wetten", 63, 48), *hint_row((Hint("START LANG", "beenden"),), x=63)], "runs into"),
    ],
)
def test_the_check_finds_each_fault_on_a_display(face, fault):
    assert [fault in each.fault for each in displays.misfits_on(face, "")] == [True]


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ([shapes.Text("Würfeln", 50, 50, 5, room=4)], "too small"),
        ([shapes.Text("Würfeln", 199, 50, 5)], "off the page"),
        ([shapes.Text("Würfeln", 50, 50, 5), shapes.Text("Ziel", 58, 51, 5)], "runs into"),
        ([shapes.Text("李", 50, 50, 5)], "cannot be printed"),
    ],
)
def test_the_check_finds_each_fault_on_paper(texts, fault):
    found = paper.misfits_on(shapes.group(*texts), 210, 297, "")
    assert [fault in each.fault for each in found] == [True]


def test_a_translator_is_told_the_english_and_the_room():
    german = Language("de", texts={"hint\x04Race {number}": ("Pferderennen Nummer {number}",)})
    face = [line(german.tc("hint", "Race {number}", number=2), 0, 0, 40, Size.SMALL)]
    assert report(displays.misfits_on(face, "racing"), german) == [
        "racing: “Pferderennen Nummer 2” is cut short. Room: 40 pixels, about 10 tiny capitals.\n"
        "    English: “Race {number}” [hint]"
    ]
