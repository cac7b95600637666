"""What each computer has done with the counters this round, kept for its station to show."""

from companion.console.drawing.layouts import in_turn, line, paragraph
from companion.console.drawing.lettering import Size, width
from companion.console.drawing.marks import Face, Text
from companion.console.glance import Glance
from companion.games.colours import Seat
from companion.games.ludo import _messages as say
from companion.games.ludo.telling import ON_BOARD
from companion.language import ENGLISH, Message, with_message
from companion.store.records import Line
from hardware.oled import WIDTH

_MOVERS = {say.COUNTERS[rank].message.key: mover for rank, mover in say.MOVERS.items()}
_CAME_OUT = (say.CAME_OUT.key, say.CAME_OUT_WITH_C.key)
# Their lines have the seat of the counter that was hit, and not of who hit it.
_CONSEQUENCES = (say.CAPTURED.key, say.WENT_BACK.key, say.CAME_BACK.key)


class Calls:
    def __init__(self) -> None:
        self._lines: dict[Seat, list[Line]] = {}
        self._since: dict[Seat, float] = {}
        self._this_round: set[Seat] = set()  # any other's lines stay only until it has a new one
        self._actor: Seat | None = None

    def hear(self, glance: Glance, heard: Line) -> None:
        if heard.cue in ("undo", "place"):
            self._lines.clear()
        elif heard.cue == "reveal":
            self._this_round.clear()
        elif heard.cue in ON_BOARD:
            if _key(heard) not in _CONSEQUENCES:
                self._actor = heard.seat
            reversed_ = heard.seat if _key(heard) == say.WENT_BACK.key else None
            for seat in filter(None, {self._actor, reversed_}):
                earlier = self._lines.get(seat, []) if seat in self._this_round else []
                self._lines[seat], self._since[seat] = [*earlier, heard], glance.now
                self._this_round.add(seat)

    def face(self, glance: Glance, seat: Seat, bottom: int) -> Face:
        """Between the header and `bottom`. Several take turns, beginning with the latest."""
        pages: list[list[Line]] = []
        for each in self._lines.get(seat, ()):
            if _key(each) == say.CAPTURED.key and pages and _headline(glance, pages[-1][0]):
                pages[-1].append(each)
            else:
                pages.append([each])
        if not pages:
            return ()
        lines = in_turn([pages[-1], *pages[:-1]], glance.now - self._since[seat])
        return _page(glance, bottom, *lines)


def _page(glance: Glance, bottom: int, first: Line, *captures: Line) -> Face:
    if (headline := _headline(glance, first)) is None:
        words = glance.say(first.phrase)
        return paragraph(words, WIDTH // 2, 16, WIDTH, bottom - 16, Size.BODY, align="centre")
    counter, steps, place = headline
    which = line(counter, 0, 19, WIDTH - width(steps, Size.TITLE) - 5, Size.BODY)
    face = which, Text(steps, width(which.text, which.size) + 5, 15, Size.TITLE)
    if not captures:
        return *face, *paragraph(place, 0, 35, WIDTH, bottom - 35, Size.BODY)
    # Translators: under a computer's move, on a display. About 24 letters.
    takes = glance.t("Takes {victims}", victims=_fact(captures[0], "victims"))
    below = paragraph(place, 0, 32, WIDTH, bottom - 40)
    return *face, *below, line(takes, 0, bottom - 7, WIDTH, Size.SMALL)


def _headline(glance: Glance, moved: Line) -> tuple[str, str, str] | None:
    """Which counter, how far and where to, if it is that sort of line."""
    key = _key(moved)
    if key in _CAME_OUT:
        # Translators: one comes out of the yard. About 16 letters.
        return glance.t("New counter"), "", _to(glance, _fact(moved, "start"))
    if moved.message is None or key not in (say.MOVED.key, say.MOVED_HOME.key):
        return None
    counter, steps = moved.message.arguments["counter"], moved.message.arguments["steps"]
    assert isinstance(counter, Message)
    home = key == say.MOVED_HOME.key
    place = glance.t("All the way home") if home else _to(glance, _fact(moved, "place"))
    return glance.say(_MOVERS[counter.key]), f"+{steps}", place


def _to(glance: Glance, place: str) -> str:
    # Translators: where a counter goes, as in "To 3 past the blue start".
    return glance.t("To {place}", place=place)


def _key(heard: Line) -> str | None:
    return heard.message.key if heard.message else None


def _fact(heard: Line, name: str) -> str:
    """One of a line's arguments, as a phrase again."""
    fact = heard.message and heard.message.arguments[name]
    assert isinstance(fact, Message)
    return with_message(ENGLISH.say(fact), fact)
