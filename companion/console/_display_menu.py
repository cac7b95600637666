"""Sets the box's language and large type from the lobby, with no phone."""

from functools import partial

from companion.console._menu import menu_face
from companion.console.drawing.marks import Face
from companion.console.gestures import Binding, Hold
from companion.console.glance import Glance
from companion.language import phrase
from companion.table import Table
from companion.table._this_box import ThisBox

# Translators: a menu's title on the displays. About 24 letters.
_TITLE = phrase("Language, large type")
_OPEN_SECONDS = 30.0  # after the last press, and then the QR code comes back
_HOLD_SECONDS = 2.0


class DisplayMenu:
    """Each choice shows at once, so nobody has to read the menu to find their own language."""

    def __init__(self, table: Table, this_box: ThisBox) -> None:
        self._table, self._this_box = table, this_box
        self._at, self._open_until = 0, float("-inf")

    def is_open(self, glance: Glance) -> bool:
        if glance.view.game:
            self.close()
        return glance.now < self._open_until

    def close(self) -> None:
        self._open_until = float("-inf")

    def opening(self, glance: Glance, usual: Binding) -> Binding:
        """For PAUSE, whose tap does what it always does."""
        if glance.view.game or usual.hold:
            return usual
        hold = Hold(_TITLE, partial(self._go_to, 0), _HOLD_SECONDS)
        return Binding(tap=usual.press or usual.tap, hold=hold, unhurried=True)

    def button(self, button: str, usual: Binding) -> Binding:
        """Holding START still switches the box off, since a jammed PAUSE opens the menu."""
        deeds = self._next_language, self._switch_type, self.close
        self._go_to(self._at)
        if button == "roll":
            return Binding(press=partial(self._go_to, (self._at + 1) % len(deeds)))
        if button == "start":
            # Once, or a second tap on "Done" would begin a game.
            return Binding(tap=deeds[self._at], hold=usual.hold, once=self._at == len(deeds) - 1)
        return Binding(press=self.close, once=True)

    def face(self, glance: Glance) -> Face:
        """It names the box's own language, whichever the station is in."""
        code = self._table.settings.language.code
        labels = (
            self._this_box.languages().get(code, code),
            # Translators: in a display's menu. About 20 letters.
            glance.t("Large type: on") if glance.large else glance.t("Large type: off"),
            glance.t("Done"),
        )
        return menu_face(glance, glance.say(_TITLE), labels, self._at)

    def _go_to(self, at: int) -> None:
        self._at, self._open_until = at, self._this_box.clock() + _OPEN_SECONDS

    def _next_language(self) -> None:
        codes, now = list(self._this_box.languages()), self._table.settings.language.code
        following = codes[(codes.index(now) + 1) % len(codes)] if now in codes else codes[0]
        self._this_box.choose(self._table, language=following)

    def _switch_type(self) -> None:
        self._this_box.choose(self._table, large_type=not self._this_box.displays.large_type)
