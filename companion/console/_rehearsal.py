"""Finds out what the buttons do, by playing every game at a table of its own.

Nothing here names a game, so the printed card has whatever is installed, in the displays' words.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.console._display_menu import DisplayMenu
from companion.console._meanings import Meanings, deeds_of, hints_in
from companion.console.controls import declared_controls
from companion.console.director import Director
from companion.console.drawing.layouts import TURN_SECONDS
from companion.console.gestures import Deed
from companion.console.glance import Glance, split
from companion.games.colours import SEATS, Seat
from companion.games.commands import Command
from companion.games.kinds import declared, kinds
from companion.games.options import Options, words_of
from companion.games.protocol import Kind
from companion.games.refusals import Refusal
from companion.language import phrase
from companion.store.journal import Journal
from companion.store.records import Line
from companion.table import Settings, Table
from companion.table._this_box import ThisBox
from companion.table.commands import Choose, End, Freeze, Retire, Sit, Start, Undo
from companion.table.views import Action

_BUTTONS = ("roll", "start", *(f"{seat}.{key}" for seat in SEATS for key in ("reset", "pause")))
_MOVES = 60  # enough to throw a six, or to finish a race
_TURNS = 6  # of hints that share a row
_WAYS_OUT = (End, Freeze, Retire, Undo)
_LONGER_HINTS = {
    "game": phrase("next game"),
    "sit": phrase("sit down"),
    "rules": phrase("change the rules"),
    "to undo:": phrase("undo"),
    "level": phrase("easier or harder"),
    "freeze": phrase("freeze"),
    "to retire": phrase("retire"),
    "hand over": phrase("hand over to a computer"),
}
# Translators: this and the next are notes under a row's title on the button card. About 18 letters.
_AT_A_COMPUTER = phrase("A computer’s seat")
_AT_A_LESSON = phrase("During a lesson")


@dataclass(frozen=True)
class Occasion:
    title: str
    note: str
    meanings: Meanings
    in_play: bool = False


class _Rehearsal:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self._game_time = self._display_time = 0.0  # reading the hints takes no time off a watch
        self.table = Table(Journal(folder), settings, lambda: self._game_time)
        self._director = Director(lambda seat, sound: None, lambda: None, self.table.ask_for_hint)
        self._display_menu = DisplayMenu(self.table, ThisBox(lambda: self._display_time, True))
        self._unheard: list[Line] = []
        self._read: set[object] = set()
        self._tried = Counter[object]()
        self.table.listen(self._unheard.extend)

    def close(self) -> None:
        self.table.close()

    @property
    def halted(self) -> bool:
        return self._glance().halted

    def _glance(self) -> Glance:
        glance = Glance(self.table.view(), self._display_time, self.table.settings.language)
        self._director.follow(glance)
        while self._unheard:
            self._director.hear(glance, self._unheard.pop(0))
        return glance

    def read(self, meanings: Meanings, seats: Sequence[Seat] = SEATS, middle: bool = True) -> None:
        """Adds what the buttons would do now, and what the displays say of them."""
        self._glance()
        self._display_time += TURN_SECONDS  # for news to make way for the hints
        for seat in seats:
            glance = self._glance()
            near = (each for each in _BUTTONS if split(each)[0] in (seat, None if middle else seat))
            bindings = {split(each)[1]: self._director.button(glance, each) for each in near}
            bindings["pause"] = self._display_menu.opening(glance, bindings["pause"])
            hints = hints_in(self._director.face(glance, seat), glance.language)
            bound = tuple((key, *deeds_of(binding)) for key, binding in bindings.items())
            if (seen := (glance.occasion, tuple(hints), bound)) not in self._read:
                self._read.add(seen)
                for turn in range(1, _TURNS):
                    later = replace(glance, now=glance.now + turn * TURN_SECONDS)
                    hints += hints_in(self._director.face(later, seat), glance.language)
                meanings.note(glance, bindings, hints)

    def play(self, meanings: Meanings) -> None:
        for _ in range(_MOVES):
            if self.halted:
                return
            self.read(meanings)
            self._make_a_move()
            self.table.keep_time()

    def _make_a_move(self) -> None:
        """The least tried, so that every button has its go."""
        glance = self._glance()
        moves = {
            (button, gesture): deeds
            for button in _BUTTONS
            for gesture, deeds in deeds_of(self._director.button(glance, button)).items()
            if not any(isinstance(getattr(deed, "command", deed), _WAYS_OUT) for deed in deeds)
        }
        # Holds end things, so they wait until nothing else is left.
        taps = [move for move in moves if move[1] == "tap"]
        move = min(taps or moves, key=lambda each: self._tries(glance, each[0]), default=None)
        self._game_time += 0.5 if move else 5
        if move:
            self._tried.update(_tallies(glance, move[0]))
            for deed in moves[move]:
                self._do(deed)
        if not (glance := self._glance()).halted and (own := self._director.tick(glance)):
            self._do(own)

    def _tries(self, glance: Glance, button: str) -> list[int]:
        return [self._tried[each] for each in _tallies(glance, button)]

    def _do(self, deed: Deed) -> None:
        with suppress(Refusal):
            if isinstance(deed, Action):
                self.table.send(deed.command, deed.prompt)
            elif isinstance(command := deed() if callable(deed) else deed, Command):
                self.table.send(command)

    def begin(self, kind: Kind, mode: str) -> None:
        if self.table.view().game:
            self.table.send(End())
        self._tried.clear()
        self.table.send(Start(kind.name, kind.seats[: kind.most] or None, {"mode": mode}))


def _tallies(glance: Glance, button: str) -> list[object]:
    """In each phase the kinds of button take turns, and within a kind so do the stations."""
    phase = glance.game.phase, glance.turn is None
    return [(phase, "kind", split(button)[1]), (phase, "button", button)]


@contextmanager
def _rehearsal(settings: Settings) -> Iterator[_Rehearsal]:
    with TemporaryDirectory() as folder, closing(_Rehearsal(Path(folder), settings)) as rehearsal:
        yield rehearsal


def occasions(settings: Settings) -> list[Occasion]:
    """The lobby, each game in each mode, a lesson and a frozen game."""
    language, games = settings.language, list[Occasion]()
    lobby, frozen = Meanings(language, _LONGER_HINTS), Meanings(language, _LONGER_HINTS)
    with _rehearsal(replace(settings, seed=1)) as rehearsal:
        for seat in SEATS:
            rehearsal.read(lobby)
            rehearsal.table.send(Sit(seat, guest=True))
        for kind in map(declared, kinds()):
            for mode, note in _modes(kind).items():
                meanings = Meanings(language, declared_controls(kind.name, mode).LONGER_HINTS)
                games.append(Occasion(kind.title, note, meanings, in_play=True))
                try:
                    rehearsal.begin(kind, mode)
                except Refusal:  # it needs phones, say, so its row stays empty
                    continue
                rehearsal.play(meanings)
                if not frozen and kind.freezes and not rehearsal.halted:
                    rehearsal.table.send(Freeze())
                    rehearsal.read(frozen)
    computer, lesson = _with_a_computer(settings, frozen)
    return [
        Occasion(phrase("Between games"), "", lobby),
        *([Occasion(phrase("Between games"), _AT_A_COMPUTER, computer)] if computer else []),
        *games,
        *([Occasion(phrase("Guided game"), _AT_A_LESSON, lesson, in_play=True)] if lesson else []),
        Occasion(phrase("Frozen"), "", frozen),
    ]


def _with_a_computer(settings: Settings, frozen: Meanings) -> tuple[Meanings, Meanings]:
    """Its station in the lobby, and a lesson. Nothing takes its turns, so it never thinks."""
    computer, lesson = (Meanings(settings.language, _LONGER_HINTS) for _ in range(2))
    if kind := next((kind for kind in map(declared, kinds()) if kind.guide), None):
        with _rehearsal(replace(settings, seed=1)) as rehearsal:
            table, (own, *_, its) = rehearsal.table, kind.seats
            table.send(Sit(own, guest=True))
            table.send(Sit(its, computer="easy"))
            table.send(Choose(kind.name, {"mode": next(iter(kind.computers))}))
            rehearsal.read(computer, [its], middle=False)
            table.send(Start(kind.name, guided=True))
            rehearsal.read(Meanings(settings.language, {}), [own])  # it is too new to put away
            rehearsal.read(lesson, [own])
            table.send(Freeze())
            rehearsal.read(frozen, [own])
    return computer, lesson


def _modes(kind: Kind) -> Mapping[str, str]:
    """Those that differ, each with its name if there is a choice."""
    distinct = {
        (kind.controls.get(mode), kind.modes[mode]): mode for mode in reversed([*kind.modes])
    }
    modes = [mode for mode in kind.modes if mode in distinct.values()]
    labels = words_of(Options, "mode")["labels"]
    return {mode: labels[mode] if len(modes) > 1 else "" for mode in modes}
