"""Plays batches on several cores, and gives them back in the order that they were asked for."""

import ctypes
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from itertools import islice

from companion.playtest._batches import Batch
from companion.playtest._study import Played

AHEAD = 8  # batches for each core, so that one long game leaves no other core idle
GLANCE_SECONDS = 0.1

_halt = ctypes.c_bool(False)  # in a worker, this is shared with its parent


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_in_order(
    batches: Sequence[Batch], cores: int, stopped: Callable[[], bool]
) -> Generator[list[Played], None, None]:
    """Once stopped it gives no later batch, as those that end soonest are not typical."""
    cores = min(cores, len(batches))
    if cores == 1:
        yield from (batch.play(stopped) for batch in batches if not stopped())
        return
    halt, waiting = multiprocessing.RawValue(ctypes.c_bool, False), iter(batches)
    pool = ProcessPoolExecutor(cores, initializer=_begin, initargs=(halt,))
    try:
        playing = deque(pool.submit(_play, batch) for batch in islice(waiting, AHEAD * cores))
        while playing and not halt.value:
            halt.value = stopped()
            if halt.value or wait([playing[0]], GLANCE_SECONDS).done:
                yield playing.popleft().result()
                playing.extend(pool.submit(_play, batch) for batch in islice(waiting, 1))
    finally:
        halt.value = True
        pool.shutdown(cancel_futures=True)


def _begin(halt: ctypes.c_bool) -> None:
    global _halt
    _halt = halt
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to deal with
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(batch: Batch) -> list[Played]:
    return batch.play(lambda: _halt.value)
