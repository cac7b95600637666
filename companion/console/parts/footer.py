"""The last row of a display: what the buttons do, or for a moment what has just happened."""

from collections.abc import Iterable
from functools import lru_cache

from companion.console.drawing.layouts import FOOT, HINT_GAP, Hint, News, hint_row, in_turn, line
from companion.console.drawing.lettering import Size
from companion.console.drawing.marks import Face
from companion.console.glance import Glance
from companion.console.parts._hints import said_hints
from companion.games.colours import Seat
from companion.language import wording
from hardware.oled import WIDTH

NEWS_SECONDS = 2.0
FREEZE = Hint("START", wording("hint.freeze", "freeze")())


class Footer:
    def __init__(self) -> None:
        self._showing: dict[Seat, tuple[tuple[Hint, ...], float]] = {}
        self._news, self._news_until = "", float("-inf")

    def announce(self, glance: Glance, news: str, seconds: float = NEWS_SECONDS) -> None:
        """Puts a phrase in place of the hints, on every display."""
        self._news, self._news_until = news, glance.now + seconds

    def face(self, glance: Glance, seat: Seat, hints: Iterable[Hint], x: int = 0) -> Face:
        """New hints begin with the first, so put first what a player must do next."""
        hints = said_hints(glance, hints)
        shown, since = self._showing.get(seat, (None, 0.0))
        if hints != shown:
            _, since = self._showing[seat] = hints, glance.now
        if glance.now < self._news_until:
            news = line(glance.say(self._news), 0, FOOT, WIDTH, Size.SMALL, Size.TINY)
            return (News(news.text, news.x, news.y, news.size),)
        if glance.large and glance.view.game and not glance.halted:
            return ()
        row = in_turn(_rows(hints, WIDTH - x), glance.now - since)
        if len(row) == 1 and row[0].width_in(Size.TINY) > WIDTH - x:
            return in_turn(_halves(row[0], x), 2 * (glance.now - since))
        return hint_row(row, FOOT, x)


def _halves(hint: Hint, x: int) -> tuple[Face, Face]:
    """One that is too wide for its row is read in two goes, and so covers nothing."""
    does = line(hint.does, x, FOOT, WIDTH - x, Size.SMALL)
    return hint_row((Hint(hint.button, ""),), FOOT, x), (does,)


@lru_cache(maxsize=32)
def _rows(hints: tuple[Hint, ...], room: int) -> list[tuple[Hint, ...]]:
    """Hints that do not fit on the row together take turns."""
    rows: list[tuple[Hint, ...]] = [hints[:1]]
    for hint in hints[1:]:
        if sum(each.width + HINT_GAP for each in rows[-1]) + hint.width <= room:
            rows[-1] += (hint,)
        else:
            rows.append((hint,))
    return rows


def offered(*hints: tuple[object, Hint]) -> list[Hint]:
    """Those whose action is on offer."""
    return [hint for action, hint in hints if action]
