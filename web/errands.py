"""Heavy work, done by our own code in a subprocess, so that it never slows a game."""

import subprocess
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from companion.games import _background
from companion.games._workbook import read_file
from companion.language import wording
from web._refusals import Busy

LOWEST_PRIORITY = _background.LOWEST_PRIORITY
MOST_WAITING = 6  # each holds one of the server's threads
PATIENCE_SECONDS = 180
REMEMBERED = 8

_QUEUE_FULL = wording(
    "too_many_errands", "The box is busy with other kits and boards. Try again in a moment."
)
_TOO_SLOW = wording("took_too_long", "That took the box too long. Try again between games.")

Errand = tuple[tuple[str, ...], str]  # the arguments of `tabletop`, and its standard input


class Errands:
    """Runs one at a time, and remembers the last few answers."""

    def __init__(self) -> None:
        self._queue = threading.Semaphore(MOST_WAITING)
        self._turn = threading.Lock()
        self._answers: dict[Errand, bytes] = {}

    def run(self, *arguments: str, given: str = "") -> bytes:
        errand = (arguments, given)
        if known := self._answers.get(errand):
            return known
        with self._in_turn():
            # Whoever was ahead in the queue may have wanted the same.
            answer = self._answers.get(errand) or _run(errand)
            self._answers = dict([*self._answers.items(), (errand, answer)][-REMEMBERED:])
            return answer

    def run_afresh(self, *arguments: str) -> bytes:
        """For an answer that depends on more than the arguments."""
        with self._in_turn():
            return _run((arguments, ""))

    def read_workbook(self, kind: str, data: bytes) -> str:
        """Its board, in canonical form."""
        with self._in_turn():
            return read_file(kind, data, LOWEST_PRIORITY)

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        if not self._queue.acquire(blocking=False):
            raise Busy(_QUEUE_FULL())
        try:
            with self._turn:
                yield
        finally:
            self._queue.release()


def start(arguments: Sequence[str], stderr: int | None = None) -> "subprocess.Popen[bytes]":
    """A `tabletop` command at the lowest priority."""
    return _background.start_module(
        "companion.cli", *arguments, niceness=LOWEST_PRIORITY, stderr=stderr
    )


def _run(errand: Errand) -> bytes:
    arguments, given = errand
    with start(arguments, subprocess.PIPE) as process:
        try:
            answer, complaint = process.communicate(given.encode(), PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            raise Busy(_TOO_SLOW()) from None
    if process.returncode:
        raise RuntimeError(f"tabletop {arguments[0]} failed: {complaint.decode(errors='replace')}")
    return answer
