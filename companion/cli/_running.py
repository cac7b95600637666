"""The table with its threads. A restore stops them all, and starts them again on the new store."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from typing import IO, NamedTuple

from companion.cli import _health
from companion.cli.notify import feed_every, notify
from companion.console import Console
from companion.games.refusals import Refusal
from companion.language import wording
from companion.store.shelves import StoreError
from companion.table import Table, _backups
from companion.table._computer_turns import ComputerTurns
from companion.table.timekeeper import Timekeeper
from web._machine import Machine
from web.server import Server

_RESTORED = wording("restored", "A backup was restored")
_NOT_RESTORED = wording("not_restored", "The backup could not be restored. Nothing has changed.")

_logger = logging.getLogger(__name__)


class Parts(NamedTuple):
    server: Server
    console: Console
    follow_network: Callable[[], None]


class Running:
    def __init__(
        self,
        machine: Machine,
        open_table: Callable[[], Table],
        parts_of: Callable[[Table], Parts],
    ) -> None:
        self._machine, self._open_table, self._parts_of = machine, open_table, parts_of
        self._started = ExitStack()
        machine.can_restore = True

    def start(self) -> None:
        self.table = self._open_table()
        self._started.callback(self.table.close)
        self._timekeeper = Timekeeper(self.table)
        self._parts = self._parts_of(self.table)
        self._machine.health = _health.look(self._machine.health)
        computers = ComputerTurns(self.table)
        for part in (self._timekeeper, computers, self._parts.server, self._parts.console):
            part.start()
            self._started.callback(part.stop)

    def stop(self) -> None:
        self._started.close()

    def alive(self) -> bool:
        return self._timekeeper.alive() and self._parts.console.alive()

    def look_round(self) -> None:
        machine = self._machine
        if machine.to_restore:
            self._begin_again_from(machine.to_restore)
        machine.health = _health.look(machine.health)
        self._parts.follow_network()

    def _begin_again_from(self, backup: IO[bytes]) -> None:
        machine = self._machine
        self.stop()
        machine.to_restore = None
        machine.this_box.lock()  # devices are about to be numbered afresh
        with backup, ThreadPoolExecutor(1) as worker:
            job = worker.submit(self._restore, backup)
            while wait([job], min(1, feed_every())).not_done:  # a long history takes a while
                notify("WATCHDOG=1")
        self.start()
        worked = job.result()
        self.table.announce(_RESTORED() if worked else _NOT_RESTORED())
        machine.restored, machine.this_box.restoring = worked, False
        machine.this_box.changed()

    def _restore(self, backup: IO[bytes]) -> bool:
        journal = self.table.journal
        journal.wait_until_closed()
        try:
            kept = _backups.restore(backup, journal.path.parent, self.table.company)
        except (OSError, StoreError, Refusal) as error:
            _logger.warning("The backup could not be restored (%s)", error)
            return False
        _logger.warning("A backup was restored. What it replaced is kept as %s.", kept)
        return True
