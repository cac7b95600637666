"""Looking after the box: what its page and its buttons share. None of it is part of a game."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct

from companion.games.colours import Seat
from companion.games.refusals import Illegal, Malformed
from companion.language import ENGLISH, Language, language_named, supplied, wording
from companion.table._messages import NO_SUCH_LANGUAGE
from companion.table.views import View

if TYPE_CHECKING:
    from companion.table.table import Table

ASKING_SECONDS = 60
UNLOCKED_SECONDS = 600
TEST_SECONDS = 120
REFUSED_SECONDS = 30  # so that nobody can keep the question on the displays

_OTHER_ASKING = wording("other_asking", "Another device is asking to unlock the box.")
_JUST_REFUSED = wording("just_refused", "Someone at the box said no. Try again in half a minute.")

Lock = Literal["locked", "asking", "refused", "unlocked"]
ButtonState = Literal["untried", "works", "stuck"]


@dataclass(frozen=True)
class Request:
    device: int
    player: str | None
    until: float


class Station(Struct, frozen=True):
    """A part that is not fitted is None, or left out."""

    seat: Seat | None  # None for ROLL and START
    display: Literal["answers", "missing"] | None
    buzzer: bool
    buttons: dict[str, ButtonState]


class Displays(NamedTuple):
    language: Language = ENGLISH  # the box's own
    large_type: bool = False


def between_play(view: View) -> bool:
    return view.game is None or view.frozen or view.game.phase == "over"


class ThisBox:
    """One device at a time may have it unlocked, and only the box's buttons can agree to that."""

    def __init__(self, clock: Callable[[], float] = time.monotonic, quiet: bool = False) -> None:
        self.clock, self.quiet = clock, quiet
        # Whoever serves the box sets these three. The language may be a file of its owner's.
        self.displays, self.configured_language = Displays(), ENGLISH
        self.keep_displays: Callable[[Displays], None] = lambda _: None  # for the next start
        self.restoring = False
        self.switched_off_at = float("-inf")
        self.beeps: deque[Seat] = deque(maxlen=4)  # for the console to sound
        self.tried: frozenset[str] = frozenset()  # the buttons pressed in the latest test
        # The console sets these two.
        self.changed: Callable[[], None] = lambda: None
        self.stations: Callable[[], list[Station]] = list
        self._lock = threading.Lock()
        self._asked: Request | None = None
        self._granted: Request | None = None
        self._refused: Request | None = None
        self._test_until = float("-inf")

    def _current(self, request: Request | None) -> Request | None:
        return request if request and self.clock() < request.until else None

    @property
    def asking(self) -> Request | None:
        return self._current(self._asked)

    def state_of(self, device: int) -> tuple[Lock, float]:
        """With the seconds for which that will last."""
        states: dict[Lock, Request | None] = {
            "unlocked": self._granted,
            "asking": self._asked,
            "refused": self._refused,
        }
        for state, request in states.items():
            if request and request.device == device and self._current(request):
                return state, request.until - self.clock()
        return "locked", 0

    def ask(self, device: int, player: str | None) -> None:
        with self._lock:
            if self.state_of(device)[0] == "refused":
                raise Illegal(_JUST_REFUSED())
            if (asking := self.asking) and asking.device != device:
                raise Illegal(_OTHER_ASKING())
            self._asked = asking or Request(device, player, self.clock() + ASKING_SECONDS)
        self.changed()

    def answer(self, request: Request, agree: bool) -> None:
        """A hold that began for one request never answers another."""
        with self._lock:
            if request is not self._asked:
                return
            self._asked = None
            lasts = UNLOCKED_SECONDS if agree else REFUSED_SECONDS
            answered = Request(request.device, request.player, self.clock() + lasts)
            if agree:
                self._granted = answered
            else:
                self._refused = answered
        self.changed()

    def lock(self, device: int | None = None) -> None:
        """Withdraws one device's request and its access, or everyone's."""
        with self._lock:
            if self._asked and device in (None, self._asked.device):
                self._asked = None
            if self._granted and device in (None, self._granted.device):
                self._granted, self._test_until = None, float("-inf")
        self.changed()

    def languages(self) -> dict[str, str]:
        """Those that the box can be set to, each with its name for itself."""
        own = self.configured_language.code
        return {**supplied(), own: supplied().get(own, own)}

    def choose(
        self, table: "Table", language: str | None = None, large_type: bool | None = None
    ) -> None:
        """What is not given stays as it is."""
        spoken = None if language is None else self._language(language)
        with self._lock:
            large = self.displays.large_type if large_type is None else large_type
            self.displays = Displays(spoken or table.settings.language, large)
            if spoken:
                table.set_language(spoken)
            self.keep_displays(self.displays)
        self.changed()

    def _language(self, code: str) -> Language:
        if code not in self.languages():
            raise Malformed(NO_SUCH_LANGUAGE(name=code[:35], languages=", ".join(self.languages())))
        own = self.configured_language
        return own if code == own.code else language_named(code)

    @property
    def testing(self) -> bool:
        return self.clock() < self._test_until

    def begin_test(self, beep: Seat | None = None) -> None:
        """Or goes on with the one that is under way."""
        if not self.testing:
            self.tried = frozenset()
        self._test_until = self.clock() + TEST_SECONDS
        if beep:
            self.beeps.append(beep)
        self.changed()

    def end_test(self) -> None:
        self._test_until = float("-inf")
        self.changed()
