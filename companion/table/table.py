"""The table, as phones and the box meet it: commands, hints and views."""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace

from companion.games.colours import Seat
from companion.games.commands import Command
from companion.games.computer import seat_of
from companion.games.kinds import kind_named
from companion.games.protocol import BOX, Event
from companion.games.refusals import Illegal
from companion.language import Language
from companion.store.journal import Journal
from companion.store.records import Line
from companion.store.shelves import Shelves
from companion.table import _messages as say
from companion.table import _writer, saving
from companion.table._aside import Aside
from companion.table._door import Door
from companion.table._door import WrongCode as WrongCode
from companion.table._faults import frozen_at_fault
from companion.table._hints import Hint, Hints
from companion.table._hosting import host_only
from companion.table._recent_ids import RecentIds
from companion.table._thinker import Thinker
from companion.table._writer import overdue
from companion.table.commands import (
    TABLE_COMMANDS,
    Finish,
    Place,
    Retire,
    Start,
    open_envelope,
    read_command,
)
from companion.table.company import COMPUTER, Company
from companion.table.deciding import decide
from companion.table.names import new_code
from companion.table.play import AnyPlay
from companion.table.settings import Settings
from companion.table.starting import board_for
from companion.table.state import Change, State
from companion.table.views import View, Wifi

Listener = Callable[[Sequence[Line]], None]

SAVE_CLOCK_EVERY = _writer.SAVE_CLOCK_EVERY

logger = logging.getLogger(__name__)


class Table(Door):
    def __init__(
        self,
        journal: Journal,
        settings: Settings | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(journal, settings or Settings(), clock)
        self.thinker = Thinker()
        self._hints = Hints(self.thinker)
        journal.when_lost = self._save_afresh
        restored = journal.load(_restore)
        empty = State(Company(new_code())), RecentIds(), Aside()
        state, self._recent_ids, aside = restored or empty
        with self._lock:
            self._wake_up(state, aside)
        if aside.notice:
            self.notice("aside", aside.notice)
        if journal.set_aside_as:
            self.notice("store", saving.loss_notice(journal.set_aside_as))

    def _save_afresh(self) -> None:
        """The store was damaged or deleted under us, so the game in play goes into a new one."""
        with self._lock:
            writes = saving.everything(self._state, {}, self.clock())
            self.journal.save(writes | self._recent_ids.everything())
            self.notice("store", saving.loss_notice(self.journal.set_aside_as))

    def post(self, device: int, message: object) -> None:
        """Carries out a command as it came off the wire, unless the device has used its id."""
        envelope, fields = open_envelope(message)
        with self._lock:
            if not self._recent_ids.has(device, envelope.id):
                play = self._state.play
                command = read_command(fields, play.game if play else None)
                self._check_game(envelope.game_number)
                self._carry_out(device, command, envelope.prompt, envelope.id)

    def send(
        self,
        command: Command,
        prompt: str | None = None,
        device: int = BOX,
        game_number: int | None = None,
        pressed_at: float | None = None,
    ) -> None:
        """Carries out a command, or raises a `Refusal`. It does not wait for the disk.

        `pressed_at` is when its button's contact closed, by the table's clock.
        """
        with self._lock:
            self._check_game(game_number)
            self._carry_out(device, command, prompt, None, pressed_at)

    def move_for_computer(self, command: Command, seen: AnyPlay) -> None:
        """It is too late if the game is no longer as the computer saw it."""
        with self._lock:
            self._catch_up()
            state, game = self._state, seen.game.without_secrets()
            play, company = state.play, state.company
            if not play or not state.clock.running or play.game.without_secrets() != game:
                raise Illegal(say.TOO_LATE())
            if seat_of(game, command, state.moment(self.clock())) not in company.computers:
                raise Illegal(say.TOO_LATE())
            self.send(command, device=COMPUTER, game_number=seen.number)

    def freeze_at_fault(self) -> None:
        """For a move that failed where there is nobody to tell."""
        with self._lock:
            state = self._state
            if state.play and not state.play.fault:
                self._commit(frozen_at_fault(state, state.play), self.clock())

    def ask_for_hint(self, seat: Seat | None = None, device: int = BOX) -> Future[Hint]:
        """It is refused at once if there is no choice to make, and otherwise does not wait."""
        return self._hints.ask(self._scene, device, seat, self.clock())

    def hint(self, device: int, seat: Seat | None = None) -> Hint:
        """Waits for it, which takes about half a second."""
        hint = self.ask_for_hint(seat, device).result()
        if hint.action not in self.view(device).actions:
            raise Illegal(say.TOO_LATE())
        return hint

    def expect_press(self, closed_at: float | None) -> None:
        """A button's contact has closed, so a deadline waits a few milliseconds for its press."""
        self._present.closing_since = closed_at

    def buttons_were_read(self, *, and_will_be: bool = True) -> None:
        """Once this has been said, a long silence is a stall."""
        self._present.note_buttons_read(and_will_be)

    def _check_game(self, seen: int | None) -> None:
        """A command that was meant for one game, or for the lobby, never reaches another."""
        play = self._state.play
        if seen not in (None, play.number if play else 0):
            raise Illegal(say.TOO_LATE())

    def _carry_out(
        self,
        device: int,
        command: Command,
        prompt: str | None,
        command_id: str | None,
        pressed_at: float | None = None,
    ) -> None:
        def carry_out() -> None:
            now = self._catch_up()
            moment = self._moment(now, device, pressed_at)
            change = decide(self._state, command, prompt, moment, self.settings)
            self._commit(change, now, None if command_id is None else (device, command_id))

        # A move that fails has changed nothing, so there the game need not freeze.
        if isinstance(command, TABLE_COMMANDS) and not isinstance(
            command, Start | Place | Finish | Retire
        ):
            self._despite_the_game(carry_out)
        else:
            carry_out()

    def board(self, kind: str) -> str | None:
        """The board that the next game will be played on; None for the default."""
        return board_for(kind, self._state, self.settings)

    def board_in_play(self, kind: str) -> str | None:
        """The board that this kind of game is being played on, or else the next one will be."""
        play = self._state.play
        return play.game.board if play and play.kind == kind else self.board(kind)

    def spreadsheet(self, number: int) -> tuple[tuple[str | int, ...], ...] | None:
        """A game's own rows so far, or None if it is not the one on the table."""
        play = self._state.play
        return play.game.spreadsheet() if play and play.number == number else None

    def use_board(self, kind: str, board: str | None, device: int = BOX) -> None:
        """Sets a board, in canonical form, for later games. None forgets the uploaded one."""
        title = kind_named(kind).title
        with self._lock:
            now = self._catch_up()
            if not self._state.company.in_control(device):
                raise host_only(self._state.company)
            boards = {name: text for name, text in self._state.boards.items() if name != kind}
            news = (say.NEW_BOARD if board else say.USUAL_BOARD)(game=title)
            boards |= {kind: board} if board else {}
            self._commit(Change.of(self._state, Event(news, "board"), boards=boards), now)

    def announce(self, text: str) -> None:
        """Puts a line in the log, for all to see."""

        def commit() -> None:
            now = self._catch_up()
            self._commit(Change.of(self._state, Event(text)), now)

        with self._lock:
            self._despite_the_game(commit)

    @property
    def company(self) -> Company:
        return self._state.company

    @property
    def state(self) -> State:
        return self._state

    def view(self, device: int = BOX) -> View:
        return self._despite_the_game(lambda: self._view(device), refusable=False)

    def _view(self, device: int) -> View:
        scene = self._scene
        now = self._present.now(scene.state)
        if self._present.stalled or overdue(scene.state, now):
            with self._lock:
                now, scene = self._catch_up(), self._scene
        return scene.view(device, now)

    def listen(self, listener: Listener) -> Callable[[], None]:
        """Calls back at each change of any view, with the new lines of the log.

        The table's lock is held meanwhile, so a listener must be quick and send nothing.
        Returns a function that stops the calls.
        """
        with self._lock:
            self._listeners.append(listener)

        def stop() -> None:
            with self._lock:
                self._listeners.remove(listener)

        return stop

    def wait_until_saved(self) -> None:
        self.journal.wait()
        self._report(saved=self.journal.saved)

    def set_address(self, address: str, *, network: bool = True, wifi: Wifi | None = None) -> None:
        """Where phones find the box, as in `http://192.168.1.20:8000`."""
        self._report(address=address, network=network, wifi=wifi)

    def set_language(self, language: Language) -> None:
        """The box's own, which every device follows until it chooses one."""
        with self._lock:
            self.settings = replace(self.settings, language=language)
            self._despite_the_game(self._publish_again, refusable=False)

    def notice(self, about: str, text: str | None) -> None:
        """Shows a warning on every page, until it is replaced or None takes it down."""
        with self._lock:
            notices = {key: old for key, old in self._conditions.notices.items() if key != about}
            self._report(notices=notices | ({about: text} if text else {}))

    def keep_time(self) -> float:
        """Rings what is due and saves the clock. Returns the seconds until it is next needed."""
        return self._despite_the_game(self._keep_time, refusable=False)

    def watch_for_stalls(self, clock: Callable[[], float] | None) -> None:
        """For whoever calls `keep_time`: a long gap by this clock then freezes the game."""
        with self._lock:
            self._catch_up()
            self._present.watch_for_stalls(clock)

    def close(self) -> None:
        with self._lock:
            self._save_clock(self._catch_up())
        self.thinker.close()
        self._hints.close()
        self.journal.close()


def _restore(shelves: Shelves) -> tuple[State, RecentIds, Aside] | None:
    restored = saving.restore(shelves)
    return (
        (restored[0], RecentIds(shelves), Aside.found(shelves, restored[0])) if restored else None
    )
