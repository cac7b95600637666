"""A list that leads to commands, or to further lists, and closes when it is left alone."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.console._menu import menu_face
from companion.console.drawing.marks import Face
from companion.console.gestures import Binding
from companion.console.glance import Glance
from companion.games.commands import Command
from companion.language import phrase

_OPEN_SECONDS = 30.0  # with no press


class Item(NamedTuple):
    label: str
    does: "Command | Page | None"  # with neither, it leads back
    closes: bool = False  # its command leaves the game as it is, so nothing else will


Page = Callable[[Glance], tuple[str, list[Item]]]

# Translators: in a display's menu. About 22 letters.
GO_BACK = Item(phrase("Go back"), None)


class Menu:
    def __init__(self) -> None:
        self._pages: list[Page] = []  # the first, and any that is showing in its place
        self._at, self._open_until = 0, float("-inf")

    def is_open(self, glance: Glance) -> bool:
        return glance.now < self._open_until

    def open(self, glance: Glance, page: Page) -> None:
        self._show([page], 0, glance.now)

    def close(self) -> None:
        self._open_until = float("-inf")

    def _show(self, pages: list[Page], at: int, now: float) -> None:
        self._pages, self._at, self._open_until = pages, at, now + _OPEN_SECONDS

    def _close_with(self, command: Command) -> Command:
        self.close()
        return command

    def button(self, glance: Glance, button: str) -> Binding:
        pages = self._pages
        _, items = pages[-1](glance)
        if button == "roll":
            following = (self._at + 1) % len(items)
            return Binding(press=partial(self._show, pages, following, glance.now))
        if button != "start":
            return Binding()
        _, does, closes = items[self._at % len(items)]
        if isinstance(does, Command):
            return Binding(tap=partial(self._close_with, does) if closes else does, once=True)
        if does is None and len(pages) == 1:
            return Binding(tap=self.close, once=True)
        onward = [pages[0], does] if does else pages[:1]
        return Binding(tap=partial(self._show, onward, 0, glance.now), once=True)

    def face(self, glance: Glance) -> Face:
        title, items = self._pages[-1](glance)
        labels = [glance.say(item.label) for item in items]
        return menu_face(glance, title, labels, self._at % len(items))
