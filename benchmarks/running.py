"""`tabletop serve` in a process of its own, and what Linux says about that process."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

CODE = "ABCD"
UNIT = Path(__file__).parent.parent / "systemd/tabletop.service"


@dataclass(frozen=True)
class Running:
    process: "subprocess.Popen[str]"
    port: int
    began: float

    def status(self, field: str) -> int:
        found = re.search(rf"{field}:\s+(\d+)", self._proc("status"))
        return int(found[1]) if found else 0

    def megabytes(self, field: str = "VmRSS") -> float:
        return self.status(field) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        if sys.platform == "win32":
            raise OSError("The benchmarks read Linux's /proc.")
        user, system = self._proc("stat").rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def _proc(self, name: str) -> str:
        return Path(f"/proc/{self.process.pid}/{name}").read_text()

    def ask_probe(self, word: str) -> str:
        """A line to the probe, and its answer."""
        assert self.process.stdin
        assert self.process.stdout
        print(word, file=self.process.stdin, flush=True)
        return str(self.process.stdout.readline())


def environment_of_the_box() -> dict[str, str]:
    """What the installed service sets."""
    return dict(re.findall(r"^Environment=(\w+)=(\S+)$", UNIT.read_text("utf-8"), re.MULTILINE))


@contextmanager
def serving(
    data: Path | None = None, module: str = "companion.cli", environment: Mapping[str, str] = {}
) -> Iterator[Running]:
    with ExitStack() as stack:
        folder = str(data or stack.enter_context(tempfile.TemporaryDirectory()))
        options = f"--hardware mock --host 127.0.0.1 --port 0 --code {CODE} --seed 1 --data"
        command = [sys.executable, "-m", module, "serve", *options.split(), folder]
        began = time.monotonic()
        process = stack.enter_context(
            subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                env={**os.environ, **environment},
            )
        )
        stack.callback(process.terminate)
        welcome = ""
        for line in process.stdout or ():
            welcome += line
            if line.startswith("Ctrl+C"):
                break
        port = re.search(r":(\d+)/J/", welcome)
        if port is None:
            raise SystemExit(f"The table did not start: {welcome}")
        yield Running(process, int(port[1]), began)
