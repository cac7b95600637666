"""The installed box, as the people at the table and its owner's shell meet it."""

import re
import time

from companion.games.colours import SEATS
from tests.boot.devices import Device
from tests.boot.pi import Pi, eventually
from tests.console.rig import has_text, read_qr, read_watch


class Box(Pi):
    def hold(self, button, seconds):
        self.down(button)
        time.sleep(seconds)
        self.up(button)

    def tap(self, *buttons):
        """With a pause after each, so that no two are a double press."""
        for button in buttons:
            self.hold(button, 0.25)
            time.sleep(1)

    def hold_until(self, button, done):
        self.down(button)
        try:
            eventually(done, within=30)
        finally:
            self.up(button)
        time.sleep(1)

    def shows(self, station, text):
        return has_text(self.bus.picture(station), text)

    def shows_anywhere(self, text):
        return any(self.shows(station, text) for station in SEATS)

    def watch(self, station):
        return read_watch(self.bus.picture(station))

    def scan(self, beginning):
        """Waits for a QR code whose text begins so."""

        def found():
            texts = (read_qr(self.bus.picture(station)) or "" for station in SEATS)
            return next((text for text in texts if text.startswith(beginning)), None)

        return eventually(found)

    def service(self, name):
        """One of systemd's properties of it."""
        return self.run(f"systemctl show --value --property {name} tabletop")

    def wait_for_service(self):
        self.run("timeout 600 sh -c 'until systemctl -q is-active tabletop; do sleep 2; done'")

    def journal(self):
        return self.run("journalctl --boot --unit tabletop --output cat")

    def screen(self, name=None):
        """A shared screen, or that player's phone. It joins on the Pi, and so needs no Wi-Fi."""
        self.wait_for_service()
        screen = Device(self, "127.0.0.1")
        screen.join(re.findall(r"join code (\w+)", self.journal())[-1], name)
        return screen
