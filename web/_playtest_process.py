"""Playtests, each in a subprocess of its own, so that kits and boards need not wait for one."""

import secrets
import subprocess
import threading
from contextlib import suppress
from typing import Literal

import msgspec

from companion.games.colours import Seat
from web import errands

LONGEST_SECONDS = 600  # it is then stopped, and reports on what it has played
STOPPING_SECONDS = 20  # it is then killed

State = Literal["none", "playing", "stopping", "done", "failed"]


class Variant(msgspec.Struct, frozen=True):
    board: str | None
    rules: dict[str, object]


class Playtest:
    """It stops when its standard input is closed, which the server's ending does too."""

    def __init__(self, kind: str, variant: Variant, seats: tuple[Seat, ...]) -> None:
        self.id = secrets.token_hex(4)
        self.variant = variant
        self.progress = 0.0
        self.report = ""  # as JSON, in no language
        self._failed = False
        self._stopped = threading.Event()  # or ended by itself
        self._ended = threading.Event()
        self._process = errands.start(["playtest", kind, "--for-server", "play"])
        asked = msgspec.json.encode(msgspec.structs.asdict(variant) | {"seats": seats})
        for job in (self._listen, lambda: self._attend(asked)):
            threading.Thread(target=job, name="playtest", daemon=True).start()

    @property
    def running(self) -> bool:
        return not self._ended.is_set()

    @property
    def state(self) -> State:
        if self.running:
            return "stopping" if self._stopped.is_set() else "playing"
        if self.report:
            return "done"
        return "failed" if self._failed else "none"

    def stop(self) -> None:
        self._stopped.set()

    def _attend(self, asked: bytes) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:  # it may have died already
            pipe.write(asked + b"\n")
            pipe.flush()
            self._stopped.wait(LONGEST_SECONDS)
            self._stopped.set()
        try:
            self._process.wait(STOPPING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _listen(self) -> None:
        """Each line is its progress, but for the last, which is the report."""
        assert self._process.stdout
        report = b""
        with self._process.stdout as lines:
            for line in lines:
                if line.startswith(b"{"):
                    report = line
                else:
                    with suppress(ValueError):
                        self.progress = float(line)
        status = self._process.wait()
        self.report = "" if status else report.decode()
        self._failed = bool(status) and not self._stopped.is_set()
        self._ended.set()
        self._stopped.set()
