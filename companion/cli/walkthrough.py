"""`tabletop doctor --interactive`: only a person can tell that two wires are crossed."""

from collections.abc import Callable, Iterator, Sequence

import click

from companion.console.drawing.layouts import centred
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import DARK, Block, Face, Shape, render
from companion.games.colours import SEATS, Seat
from companion.games.messages import COLOUR_NAMES
from companion.language import ENGLISH, Language
from hardware import led
from hardware.box import Box
from hardware.buttons import POLL_SECONDS
from hardware.buzzers import Sound
from hardware.examination import Finding
from hardware.oled import HEIGHT, WIDTH

PATIENCE = 15  # seconds for each button
BEEP = Sound(((2637, 0.6),))
LIGHTS = {"red": (1.0, 0.0, 0.0), "green": (0.0, 1.0, 0.0), "blue": (0.0, 0.0, 1.0)}


def pattern(seat: Seat, language: Language = ENGLISH) -> Face:
    """The wrong controller type shifts or loses a side of the frame."""
    return (
        Block(0, 0, WIDTH, HEIGHT),
        Block(1, 1, WIDTH - 2, HEIGHT - 2, DARK),
        # Translators: on a display that is being tested. About 22 letters.
        centred(language.t("this way up"), 5, Size.SMALL),
        Shape(seat, WIDTH // 2 - 9, 18, 18),
        centred(language.say(COLOUR_NAMES[seat]).upper(), 42, Size.TITLE),
    )


class Walkthrough:
    def __init__(
        self, box: Box, sleep: Callable[[float], None], language: Language = ENGLISH
    ) -> None:
        self._box, self._wiring, self._sleep = box, box.wiring, sleep
        self._language = language  # of the displays

    def findings(self) -> Iterator[Finding]:
        panels = self._box.panels
        for seat in (seat for seat in SEATS if seat in panels.stations):
            panels.show(seat, render(pattern(seat, self._language)))
        panels.flush()
        if lit := [station for station in panels.stations if station not in panels.missing()]:
            click.echo("\nEach display should show its own colour, upright, in a whole frame.")
        yield from map(self._display, lit)
        yield from map(self._buzzer, self._box.buzzers.stations)
        yield from map(self._light, LIGHTS if self._wiring.led_pins else ())
        click.echo()
        stuck = self._box.buttons.stuck()
        yield from (self._button(name) for name in self._box.buttons.names if name not in stuck)

    def _display(self, station: str) -> Finding:
        panels = self._wiring.panels
        part, panel = f"{station.title()} display", panels[station]
        faults = ("upside-down", "garbled", "dark")
        seen = _ask(f"What is on the {station} station's display?", [*panels, *faults])
        if seen == station:
            return Finding("ok", part, "shows its pattern")
        if seen in panels:
            actual = panels[seen].channel
            fix = f"Move it to channel {panel.channel}, or set {station}.channel = {actual}."
            return Finding("fault", part, f"It is on {seen}'s channel.", fix)
        other = "sh1106" if panel.controller == "ssd1306" else "ssd1306"
        fix = f"Set {station}.rotation = {180 - panel.rotation}, or displays.rotation for all."
        if seen != "upside-down":
            fix = f'Set {station}.controller = "{other}", or displays.controller for all.'
        return Finding("fault", part, f"It is {seen}.", fix)

    def _buzzer(self, station: str) -> Finding:
        pins, part = self._wiring.buzzer_pins, f"{station.title()} buzzer"
        heard = "again"
        while heard == "again":
            self._box.buzzers.play(station, BEEP)
            while (wait := self._box.buzzers.step()) is not None:
                self._sleep(wait + POLL_SECONDS)
            heard = _ask("Which station just beeped?", [*pins, "none", "click", "again"])
        if heard == station:
            return Finding("ok", part, "sounds")
        if heard in pins:
            right, actual = pins[heard], pins[station]
            fix = f"Move {heard}'s wire to GPIO {right}, or set {heard}.buzzer = {actual}."
            return Finding("fault", part, f"Its pin sounds {heard}'s buzzer.", fix)
        if heard == "click" and self._wiring.buzzers == "active":
            return Finding("fault", part, "It only clicks.", 'Set buzzers = "passive".')
        fix = f"Check GPIO {pins[station]}, the transistor's legs, 5 V and the buzzer's + mark."
        return Finding("fault", part, "It does not sound.", fix)

    def _light(self, colour: str) -> Finding:
        self._box.led.show(LIGHTS[colour])
        seen = _ask("What colour is the LED?", [*LIGHTS, "other", "dark"])
        self._box.led.show(led.DARK)
        pin = self._wiring.led_pins[list(LIGHTS).index(colour)]
        if seen == colour:
            return Finding("ok", "LED", f"lights {colour}")
        if seen in LIGHTS:
            fix = "List its pins in the order led = [red, green, blue]."
            return Finding("fault", "LED", f"GPIO {pin} lights {seen}, not {colour}.", fix)
        fix = f"Check GPIO {pin}, and that it is a common-cathode LED with its long leg to GND."
        return Finding("fault", "LED", f"It does not light {colour}.", fix)

    def _button(self, name: str) -> Finding:
        pins, label = self._wiring.button_pins, _label(name)
        self._listen(0.1)  # a press that was left over
        click.echo(f"Press {label} ...")
        pressed = self._listen(PATIENCE)
        if pressed == [name]:
            return Finding("ok", label, "works")
        if not pressed:
            fix = f"Check its wires to GPIO {pins[name]} and GND, or set {name} = false."
            return Finding("fault", label, f"No press came in {PATIENCE} seconds.", fix)
        other = next(each for each in pressed if each != name)
        if name in pressed:
            fix = f"Look for a short between GPIO {pins[name]} and GPIO {pins[other]}."
            return Finding("fault", label, f"It presses {_label(other)} too.", fix)
        fix = f"Move its wire to GPIO {pins[name]}, or set {name} = {pins[other]}."
        return Finding("fault", label, f"It is on the pin of {_label(other)}.", fix)

    def _listen(self, seconds: float) -> list[str]:
        """The buttons that go down before one of them comes up."""
        pressed: list[str] = []
        for _ in range(round(seconds / POLL_SECONDS)):
            for button, down in self._box.buttons.step():
                if down:
                    pressed.append(button)
                elif button in pressed:
                    return pressed
            self._sleep(POLL_SECONDS)
        return pressed


def _label(button: str) -> str:
    station, _, key = button.rpartition(".")
    return f"{station.title()} {key.upper()}".strip()


def _ask(question: str, answers: Sequence[str]) -> str:
    answer: str = click.prompt(question, type=click.Choice(answers, case_sensitive=False))
    return answer
