"""What we assume of libraries beyond their manuals. Run these before raising a version bound.

waitress has its own: tests/web/test_waitress.py.
"""

import re
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import font_fredoka_one
import font_source_sans_pro
import pytest
from gpiozero import InputDevice, PWMOutputDevice
from gpiozero.pins.mock import MockFactory
from luma.core.interface.serial import i2c
from luma.core.legacy import font
from luma.oled import device
from reportlab.graphics.svgpath import SvgPath
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from companion.console.drawing import _small_type
from hardware.oled import CONTRAST, OFF, ON, set_up_commands
from hardware.simulated.pins import SimulatedPin
from tests.serving import ROOT


def test_every_dependency_that_we_import_has_an_upper_bound():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert [re.split("[<>]", need)[0] for need in needs if "<" not in need] == ["RPi.GPIO"]


def test_lumas_fonts_loaded_by_path_are_the_ones_that_it_documents():
    loaded = _small_type.luma_fonts()
    assert (loaded.LCD_FONT, loaded.TINY_FONT) == (font.LCD_FONT, font.TINY_FONT)


def test_loading_them_by_path_is_still_what_saves_the_threads():
    """If the second count falls to 1, import the fonts in the ordinary way."""
    program = """
import threading
from companion.console.drawing.lettering import Size, width
width("Ada", Size.SMALL)
print(threading.active_count())
import luma.core.legacy.font
print(threading.active_count())
"""
    counts = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert counts.split() == ["1", "5"]


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
def test_luma_sends_the_whole_set_up_first_and_the_contrast_second(controller):
    sent = []
    bus = SimpleNamespace(write_i2c_block_data=lambda _, *transfer: sent.append(transfer))
    display = getattr(device, controller)(i2c(bus=bus))
    display.persist = True
    starting, sent[:] = sent[:], []
    display.clear()
    set_up, contrast = set_up_commands(controller)
    assert starting == [(0, [OFF, *set_up]), (0, [CONTRAST, contrast]), *sent, (0, [ON])]
    assert len(set_up) <= 30  # a transfer holds 32, and we pad it with two


def test_a_mock_pin_reports_each_change_once_and_keeps_no_history():
    pins, seen = MockFactory(pin_class=SimulatedPin), []
    pin = pins.pin(22)
    pin.on_change = lambda: seen.append(pin.state)
    with PWMOutputDevice(22, pin_factory=pins) as output:
        for value in (0.5, 0.5, 1):
            output.value = value
        output.frequency = 2000
        pin.frequency = None
    with InputDevice(22, pull_up=True, pin_factory=pins):
        pin.drive_low()
        assert seen == [0.5, 1, 0, 1, 0]
    assert not any(len(kept) > 1 for kept in vars(pin).values() if isinstance(kept, list))


def test_reportlab_numbers_a_paths_steps_as_move_line_curve_and_close(tmp_path):
    path = SvgPath("M1 2L3 4C5 6 7 8 9 10Z")
    assert (list(path.operators), list(path.points)) == ([0, 1, 2, 3], list(range(1, 11)))
    assert vars(Canvas(str(tmp_path / "unused.pdf")).beginPath()).keys() == (
        vars(PDFPathObject()).keys()
    )


def test_the_font_packages_list_their_files():
    faces = (f"SourceSansPro{style}" for style in ("", "Bold", "It"))
    files = [font_source_sans_pro.font_files_ttf[face] for face in faces]
    assert all(Path(file).is_file() for file in (*files, font_fredoka_one.font_files["FredokaOne"]))
