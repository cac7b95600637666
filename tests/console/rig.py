"""A table with a simulated box on it, worked by its pins and read from its pixels."""

import re
from collections import defaultdict

import zxingcpp
from PIL import ImageOps

from companion.console import Console
from companion.console.drawing.lettering import FIGURES, Size, lettering
from companion.games.kinds import kinds
from hardware.simulated import SimulatedBox
from hardware.wiring import Wiring


def _rows(picture):
    pixels = picture.convert("L").tobytes().translate(b"." + b"#" * 255).decode()
    return [pixels[y : y + picture.width] for y in range(0, len(pixels), picture.width)]


def find(picture, text, size):
    """Each (x, y) at which the picture has exactly the pixels of the text, lit or dark."""
    mask = lettering(text, size).mask
    wanted = _rows(mask.crop(mask.getbbox()))
    for version in (picture, ImageOps.invert(picture)):
        rows = _rows(version)
        for y in range(len(rows) - len(wanted) + 1):
            for match in re.finditer(f"(?={re.escape(wanted[0])})", rows[y]):
                x = match.start()
                if all(rows[y + i].startswith(row, x) for i, row in enumerate(wanted)):
                    yield x, y


def has_text(picture, text):
    return any(any(True for _ in find(picture, text, size)) for size in Size)


def read_watch(picture):
    """Reads the largest figures on the display as a watch."""
    for size in (Size.HUGE, Size.BIG, Size.TITLE):
        found = sorted((x, each) for each in FIGURES for x, _ in find(picture, each, size))
        if figures := "".join(figure for _, figure in found):
            return f"{figures[:-2]}:{figures[-2:]}"
    return None


def read_qr(picture):
    """The text of the QR code on the display, as a phone's camera would see it."""
    picture = ImageOps.expand(picture.convert("L"), 8, fill=0)
    codes = zxingcpp.read_barcodes(ImageOps.scale(picture, 4, resample=0))
    return codes[0].text if codes else None


class Rig:
    """No threads: time passes only in `wait`, and in the gestures that call it."""

    def __init__(self, evening, wiring=None, stuck=(), **console):
        self.evening, self.clock = evening, evening.clock
        self.sim = SimulatedBox(wiring or Wiring(), self.clock, stuck=stuck)
        self.console = Console(evening.table, self.sim.box, self.clock, **console)
        self.beeps = defaultdict(list)  # by station: how long each finished beep lasted
        self._sounding_since = {}
        self.sim.listen(self._note)
        self.console.step()

    def _note(self, part, station):
        if part == "buzzer" and self.sim.buzzers()[station]:
            self._sounding_since[station] = self.clock()
        elif part == "buzzer":
            self.beeps[station].append(self.clock() - self._sounding_since.pop(station))

    @property
    def sounding(self):
        """The stations whose beep is being timed. On real threads that is just after the pin."""
        return set(self._sounding_since.copy())

    @property
    def game(self):
        return self.evening.screen.game

    @property
    def log(self):
        return self.evening.screen.log

    def wait(self, seconds, step=0.1):
        """Lets time pass; give a longer `step` to get through minutes quickly."""
        until = self.clock.now + seconds
        while self.clock.now < until:
            # A long step must not stretch a chirp into an alarm.
            note_left = self.sim.box.buzzers.step() or step
            self.clock.now = min(until, self.clock.now + min(step, max(note_left, 0.001)))
            self.evening.table.keep_time()
            self.evening.let_computers_move()
            self.console.step()

    def down(self, button):
        self._drive(button, True, 0.01)

    def up(self, button):
        self._drive(button, False, 0.03)

    def _drive(self, button, down, settling):
        self.sim.press(button, down)
        self.console.step()
        self.wait(settling)

    def hold(self, button, seconds=1.1):
        self.down(button)
        self.wait(seconds)
        self.up(button)

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button, 0.05)

    def tap_slowly(self, *buttons):
        """With time to read before each, so that no two are a double press."""
        for button in buttons:
            self.wait(0.4, step=0.2)
            self.tap(button)

    def roll(self):
        """A tap of ROLL, and long enough afterwards for the next one to count."""
        self.tap("roll")
        self.wait(0.45, step=0.15)

    def choose(self, station, steps):
        """Steps through a station's choices, and takes the one reached."""
        self.tap(*[f"{station}.reset"] * steps, f"{station}.pause")

    def begin(self, kind):
        """From a lobby that is offering the first game."""
        self.tap(*["roll"] * list(kinds()).index(kind), "start")
        assert self.game["kind"] == kind

    def shows(self, station, text):
        """Whether the text is on the display, in any size of type."""
        return has_text(self.sim.picture(station), text)

    def comes_to_show(self, station, text, within=15):
        """For hints, which take turns."""
        for _ in range(within):
            if self.shows(station, text):
                return True
            self.wait(1, step=1)
        return False

    def time(self, station):
        return read_watch(self.sim.picture(station))

    def scan(self, station):
        return read_qr(self.sim.picture(station))

    def alarms(self):
        """How many times each station's buzzer has rung for three seconds."""
        rung = {seat: sum(beep >= 2.9 for beep in beeps) for seat, beeps in self.beeps.items()}
        return {seat: count for seat, count in rung.items() if count}
