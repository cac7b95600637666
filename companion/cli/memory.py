"""Keeps a process with seventy threads small and prompt. mallopt(3) has glibc's settings."""

import ctypes
import gc
import sys

# From glibc's malloc.h.
M_ARENA_MAX = -8
_M_MMAP_THRESHOLD = -3

_LARGE_BYTES = 128 * 1024  # what glibc begins with


def share_one_heap() -> None:
    """glibc gives threads heaps of their own, each of which keeps what it once needed.

    Python's threads take turns anyway, so one heap costs no speed. Without it, a long night passes
    80 MB on two cores, and glibc makes more heaps where there are more.
    """
    _tell_glibc(M_ARENA_MAX, 1)


def give_back_large_blocks() -> None:
    """Once a large block has been freed, glibc would cut the next from the heap, and keep it."""
    _tell_glibc(_M_MMAP_THRESHOLD, _LARGE_BYTES)


def set_libraries_aside() -> None:
    """Python stops every thread while it looks for garbage, and no library ever becomes any.

    Call it before making anything that may be replaced, which could then never be collected.
    """
    gc.freeze()


def _tell_glibc(setting: int, value: int) -> None:
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(setting, value)
