"""The table's end of the process that thinks. A search in our own process would delay alarms."""

import pickle
import subprocess
import threading
from contextlib import suppress

from companion.games._background import start_module
from companion.games._thinking import Answer, Question

NICENESS = 10  # behind the table, and ahead of kits and playtests
PATIENCE_SECONDS = 20  # enough for a Pi Zero to start the process too


class NoAnswer(Exception):
    """The process crashed, hung or could not start. The next question gets a new one."""


class Thinker:
    """One question at a time, from any thread."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def think(self, question: Question) -> Answer:
        """It tries twice, as the process may have been killed while it had nothing to do."""
        with self._turn:
            with suppress(NoAnswer):
                return self._ask(question)
            return self._ask(question)

    def _ask(self, question: Question) -> Answer:
        try:
            process = self._started()
            assert process.stdin
            assert process.stdout
            watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
            watchdog.start()
            try:
                pickle.dump(question, process.stdin)
                process.stdin.flush()
                answer: Answer = pickle.load(process.stdout)
            finally:
                watchdog.cancel()
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._end()
            raise NoAnswer(repr(error)) from error
        return answer

    def get_ready(self) -> None:
        """Starts the process ahead of its first question, as that takes a Pi seconds."""
        with self._turn, suppress(OSError):
            self._started()

    def rest(self) -> None:
        """Gives its memory back, until the next question."""
        with self._turn:
            self._end()

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()  # so that nobody waits for a thought to finish
        self.rest()

    def _started(self) -> subprocess.Popen[bytes]:
        if self._closed:
            raise OSError("the table has closed")
        if self._process is None:
            self._process = start_module("companion.games._thinking", niceness=NICENESS)
        return self._process

    def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()
