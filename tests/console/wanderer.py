"""Somebody who presses the box's buttons at random, and keeps every face that it shows."""

import random
from contextlib import suppress
from math import ceil

from companion.console.attendant import Attendant
from companion.console.drawing.marks import Text
from companion.games.colours import SEATS
from companion.games.refusals import Refusal
from companion.table._this_box import Displays, ThisBox
from hardware.simulated import SimulatedBox
from hardware.wiring import Wiring


class Wanderer:
    """Nothing is drawn or sent over the bus, so it covers more ground than a `Rig` can."""

    def __init__(self, evening, seed=1, power_off=None, large_type=False, people=None):
        self.evening, self.random = evening, random.Random(seed)
        self.sim = SimulatedBox(Wiring(), evening.clock)
        self.this_box = ThisBox(evening.clock, quiet=True)
        self.this_box.displays = Displays(evening.settings.language, large_type)
        self.attendant = Attendant(
            evening.table, self.sim.box, evening.clock, True, power_off, self.this_box
        )
        evening.table.listen(self.attendant.hear)
        self.faces, self.people = [], people  # by seat, for a tour to seat in place of its own

    @property
    def view(self):
        return self.evening.table.view()

    @property
    def texts(self):
        return {mark.text for face in self.faces for mark in face if isinstance(mark, Text)}

    def wait(self, seconds, times=1):
        for _ in range(times):
            self.evening.clock.advance(seconds)
            self.evening.table.keep_time()
            self.evening.let_computers_move()
            self.attendant.poll()
            self.faces += self.attendant.look().values()

    def hold(self, button, seconds):
        self._drive(button, True)
        for _ in range(2 if seconds else 0):
            for _ in range(polls := ceil(seconds / 2 / 0.1)):  # a hold counts only while it is seen
                self.evening.clock.advance(seconds / 2 / polls)
                self.attendant.poll()
            self.wait(0)
        self._drive(button, False)
        self.wait(0.45)

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button, 0)

    def _drive(self, button, down):
        self.sim.press(button, down)
        self.attendant.poll()
        self.evening.clock.advance(0.04)
        self.attendant.poll()

    def ask_for_a_hint(self, seat):
        """It is worked out on another thread. Asking again gives the same one, to wait for."""
        self.hold(f"{seat}.reset", 1.2)
        if self.view.may_hint:
            with suppress(Refusal):
                self.evening.table.ask_for_hint(seat).result()
        self.wait(1, times=4)

    def play(self, moves):
        """Mostly at the stations that have something to do, and now and then anywhere."""
        for _ in range(moves):
            view, luck = self.view, self.random.random()
            if view.game is None or view.game.phase == "over":
                return
            if luck < 0.1:
                self.wait(3, times=3)
            elif luck < 0.12:
                self.look_at_it_frozen()
            elif luck < 0.15 and view.may_hint and any(each.computer for each in view.players):
                self.ask_for_a_hint(self._station())
            elif luck < 0.2:
                self.hold(self.random.choice(["roll", f"{self._station()}.pause"]), 0.7)
            elif luck < 0.45:
                self.hold("roll", 1.2 if view.game.phase == "betting" and luck < 0.3 else 0)
            elif view.game.phase == "settled" and luck < 0.6:
                self.tap("start")
            else:
                station = self._station()
                self.tap(*[f"{station}.reset"] * self.random.randrange(4), f"{station}.pause")

    def look_at_it_frozen(self):
        self.evening.screen.send("freeze")
        self.look_at_the_ways_out()
        self.tap("start")

    def look_at_the_ways_out(self):
        """Each hold is let go before it counts."""
        self.wait(3, times=3)
        self.hold("roll", 0.7)
        self.hold("start", 1.2)

    def _station(self):
        seats = [getattr(action.command, "seat", None) for action in self.view.actions]
        wanted = [{"white": "red", "black": "green"}.get(seat, seat) for seat in seats if seat]
        return self.random.choice(wanted * 8 + list(SEATS))
