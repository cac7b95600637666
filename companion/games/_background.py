"""Starts one of our own modules in a process that gives way to the table."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

LOWEST_PRIORITY = 19


def start_module(
    module: str, *arguments: str, niceness: int, stderr: int | None = None
) -> subprocess.Popen[bytes]:
    """With pipes to its standard input and from its standard output."""
    flags = 0
    if sys.platform == "win32" and niceness > 0:
        idle = niceness >= LOWEST_PRIORITY
        flags = subprocess.IDLE_PRIORITY_CLASS if idle else subprocess.BELOW_NORMAL_PRIORITY_CLASS
    process = subprocess.Popen(
        [sys.executable, "-m", module, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        cwd=Path(__file__).parents[2],  # so that it runs the same code as we do
        creationflags=flags,
    )
    if sys.platform != "win32":
        with suppress(OSError):  # it may have ended already, or we may be nicer than that
            os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
    return process
