"""Reads a board from any file. A workbook is opened only in a subprocess, within these limits.

A few kilobytes can describe billions of cells, and python-calamine aborts its process when it
cannot make room for them.
"""

import signal
from subprocess import PIPE, TimeoutExpired
from tempfile import TemporaryDirectory

import msgspec

from companion.games import _sheet_messages as say
from companion.games._background import LOWEST_PRIORITY, start_module
from companion.games.refusals import Malformed, TooLarge
from companion.games.sheet import WORKBOOKS
from companion.games.verdict import board_reader
from companion.language import Message, with_message

MB = 1024 * 1024
LARGEST_FILE = 1 * MB
LARGEST_UNPACKED = 8 * MB
MOST_ROWS, MOST_COLUMNS = 1000, 100
MOST_MEMORY = 96 * MB
CPU_SECONDS = 15
PATIENCE_SECONDS = 60  # at a low priority, the subprocess may mostly be waiting


class Answer(msgspec.Struct):
    """What the subprocess prints: a board, or a refusal's English and its message."""

    board: str | None = None
    refusal: str = ""
    message: Message | None = None
    too_large: bool = False


def read_file(kind: str, data: bytes, priority: int | None = None) -> str:
    """The canonical form of the board in a workbook or a CSV file."""
    read = board_reader(kind)
    if not data.startswith(WORKBOOKS):
        return read(data)
    if len(data) > LARGEST_FILE:
        raise TooLarge(say.WORKBOOK_TOO_LARGE(size=LARGEST_FILE // MB))
    answer = _ask(kind, data, LOWEST_PRIORITY if priority is None else priority)
    if answer.board is None:
        refusal = TooLarge if answer.too_large else Malformed
        raise refusal(with_message(answer.refusal, answer.message))
    return answer.board


def _ask(kind: str, data: bytes, priority: int) -> Answer:
    module, limits = "companion.games._workbook_process", (str(MOST_MEMORY), str(CPU_SECONDS))
    with (
        TemporaryDirectory() as folder,  # made here, as the subprocess may die without tidying up
        start_module(module, kind, folder, *limits, niceness=priority, stderr=PIPE) as process,
    ):
        try:
            answer, complaint = process.communicate(data, PATIENCE_SECONDS)
        except TimeoutExpired:
            process.kill()
            raise TooLarge(say.TOO_SLOW()) from None
    if process.returncode == 0:
        return msgspec.json.decode(answer, type=Answer)
    if process.returncode == 1:  # Python's own traceback
        raise RuntimeError(f"reading a workbook failed: {complaint.decode(errors='replace')}")
    out_of_time = -process.returncode == getattr(signal, "SIGXCPU", None)
    raise TooLarge(say.TOO_SLOW() if out_of_time else say.NEEDS_MEMORY())
