"""A guided game's lessons. They turn no page by themselves, so a slow reader sets the pace."""

from functools import partial

from companion.console.drawing.layouts import Hint, in_turn, line, paragraph
from companion.console.drawing.lettering import Size, width, wrapped
from companion.console.drawing.marks import DARK, Block, Face, Text
from companion.console.faces._calls import standing_still
from companion.console.gestures import Binding, Deed, Hold
from companion.console.glance import Glance, split
from companion.console.parts._hints import said_row
from companion.games.colours import Seat
from companion.language import phrase
from companion.table.commands import GotIt
from hardware.oled import WIDTH

_UNREAD_SECONDS = 0.7  # a press that comes sooner was meant for the game
_ENOUGH_SECONDS = 2.0
_ROWS, _ROWS_OF_LARGE_TYPE = 5, 3
_TOP, _HEIGHT = 11, 44


class Lessons:
    def __init__(self) -> None:
        self._lesson: tuple[int, int] | None = None  # the game's number, and its own
        self._since = 0.0
        self._page: dict[Seat, int] = {}
        self._pages: dict[Seat, int] = {}  # how many it takes in each station's language

    def follow(self, glance: Glance) -> bool:
        """Whether one is up."""
        lesson = glance.view.lesson
        now = (glance.game.number, lesson.n) if lesson else None
        if now != self._lesson:
            self._lesson, self._since, self._page, self._pages = now, glance.now, {}, {}
        return lesson is not None

    def button(self, glance: Glance, button: str) -> Binding:
        """For any button but START."""
        assert glance.view.lesson
        if glance.now < self._since + _UNREAD_SECONDS:
            return Binding()
        (seat, key), n = split(button), glance.view.lesson.n
        readers = [seat] if seat in self._pages else list(self._pages)
        unread = [each for each in readers if self._page.get(each, 0) + 1 < self._pages[each]]
        deed: Deed = partial(self._turn, unread) if unread else GotIt(n)
        if key != "pause":
            return Binding(press=deed, once=True)
        enough = Hold(phrase("No more lessons"), GotIt(n, enough=True), _ENOUGH_SECONDS)
        return Binding(tap=deed, hold=enough, once=True)

    def _turn(self, seats: list[Seat]) -> None:
        self._page.update({seat: self._page.get(seat, 0) + 1 for seat in seats})

    def face(self, glance: Glance, seat: Seat, watch: str) -> Face:
        assert glance.view.lesson
        size, pages = _pages(glance.say(glance.view.lesson.text), large=glance.large)
        self._pages[seat] = len(pages)
        at = min(self._page.get(seat, 0), len(pages) - 1)
        # Translators: on to the rest of a lesson.
        more = glance.tc("hint", "more")
        onward = Hint("PAUSE", more if at + 1 < len(pages) else glance.tc("hint", "got it"))
        # Translators: show no more lessons in this game.
        enough = Hint("HOLD PAUSE", glance.tc("hint", "no lessons"))
        return (
            *_heading(glance, watch),
            *paragraph(pages[at], WIDTH // 2, _TOP, WIDTH, _HEIGHT, size, align="centre"),
            *said_row(glance, [in_turn((onward, onward, enough), glance.now - self._since)]),
        )


def _heading(glance: Glance, watch: str) -> Face:
    left = WIDTH - 3 - width(watch, Size.SMALL)
    # Translators: the heading of a rule that a guided game teaches.
    title = line(glance.t("Lesson"), 3, 1, left - 16, Size.SMALL)
    face = Block(0, 0, WIDTH, 9, radius=2), Text(title.text, 3, title.y, title.size, ink=DARK)
    if not watch:
        return face
    return *face, *standing_still(left - 10, 2, 5, DARK), Text(watch, left, 1, ink=DARK)


def _pages(text: str, *, large: bool) -> tuple[Size, list[str]]:
    """Tiny type would fit more, but a lesson is for reading."""
    size, most = Size.BODY, _ROWS_OF_LARGE_TYPE
    too_wide = any(width(word, size) > WIDTH for word in text.split())
    if too_wide or (not large and len(wrapped(text, WIDTH, size)) > most):
        size, most = Size.SMALL, _ROWS
    rows = wrapped(text, WIDTH, size)
    count = -(-len(rows) // most)
    each = -(-len(rows) // count)  # so that no page is left with a word or two
    return size, [" ".join(rows[at : at + each]) for at in range(0, len(rows), each)]
