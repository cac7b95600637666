"""The thread that takes the computers' turns, at a pace that people can follow."""

import logging
import threading
from contextlib import suppress
from typing import Any

from companion.games._thinking import Question
from companion.games.colours import Seat
from companion.games.commands import Command
from companion.games.computer import Situation
from companion.games.protocol import Game, Level
from companion.games.refusals import Refusal
from companion.table._computers import needs_a_hand
from companion.table._situations import situation
from companion.table._thinker import NoAnswer
from companion.table.play import AnyPlay
from companion.table.state import State
from companion.table.table import Table

_AFTER_A_FAULT = 1.0  # seconds

logger = logging.getLogger(__name__)


class ComputerTurns:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._changed = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="computers", daemon=True)
        self._facing: tuple[int, Game] | None = None  # the position that they last looked at
        self._since = 0.0  # when it came about
        self._chosen: dict[tuple[Seat, Level], Command] = {}  # in that position

    def start(self) -> None:
        self._stop_listening = self._table.listen(lambda _: self._wake())
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._changed.set()
        self._thread.join(2)
        self._stop_listening()

    def _wake(self) -> None:
        state = self._table.state
        if state.company.computers or self._facing or state.play is None:
            self._changed.set()

    def _run(self) -> None:
        while not self._stopping:
            self._changed.clear()
            wait: float | None = _AFTER_A_FAULT
            try:
                self._ready_the_thinker()
                wait = self.step()
            except Exception:
                logger.exception("A computer's turn failed, and the game is frozen")
                self._table.freeze_at_fault()
            self._changed.wait(wait)

    def _ready_the_thinker(self) -> None:
        state, thinker = self._table.state, self._table.thinker
        if state.company.computers:
            thinker.get_ready()
        elif state.play is None:
            thinker.rest()

    def step(self) -> float | None:
        """Makes a move if one is due. Returns the seconds until the next, if any is in sight."""
        table = self._table
        state, now = table.state, table.clock()
        play = state.play if state.clock.running and state.company.computers else None
        facing = (play.number, play.game.without_secrets()) if play else None
        if facing != self._facing:
            self._facing, self._since, self._chosen = facing, now, {}
        waiting = play and _waiting_for(state, play, now)
        if not play or not waiting:
            return None
        who = (waiting.seat, waiting.level)
        command = self._chosen[who] = self._chosen.get(who) or self._choose(play, waiting)
        if self._stopping:  # a thought that was cut short is no reason to move by chance
            return 0
        pause = getattr(play.game.options, "computer_seconds", 0)
        left = self._since + pause - table.clock()
        if left > 0 and play.game.worth_a_pause(command):
            return float(left)
        with suppress(Refusal):  # someone has frozen the game, say, or taken the seat
            table.move_for_computer(command, play)
            table.wait_until_saved()  # or a game with no pauses would outrun the disk
            return 0
        return _AFTER_A_FAULT

    def _choose(self, play: AnyPlay, waiting: Situation[Any]) -> Command:
        if len(waiting.commands) == 1:
            return waiting.commands[0]
        try:
            return self._table.thinker.think(Question(play.kind, waiting))[0]
        except NoAnswer as error:
            logger.warning("The computer could not think (%s), and moves by chance", error)
            return waiting.luck(len(play.faces), len(play.steps)).choice(waiting.commands)


def _waiting_for(state: State, play: AnyPlay, monotonic: float) -> Situation[Any] | None:
    moment = state.moment(monotonic)
    for player in state.company.computers.values():
        if player.seat and player.computer and not play.game.has_answered(player.seat):
            theirs = situation(play, player.seat, player.computer, moment)
            if theirs.commands and not needs_a_hand(play.game, theirs.commands[0]):
                return theirs
    return None
