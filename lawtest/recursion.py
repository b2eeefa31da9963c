"""Room for work on large rules: to recurse as deep as the stated limits allow, and to allocate undisturbed."""

from __future__ import annotations

import gc
import sys
import threading
from contextlib import ContextDecorator

ALLOCATIONS = 50_000  # rules and terms are many small objects, which the usual pace would rescan all the time


class deep_recursion(ContextDecorator):
    """Allow `frames` more nested calls than usual. It also serves as a decorator."""

    # The limit and the collector's pace are shared by all threads, so the last caller to leave puts them back.
    _lock = threading.Lock()
    _callers = _limit = _granted = 0
    _pace: tuple[int, ...] = ()

    def __init__(self, frames: int = 5_000) -> None:
        self._frames = frames

    def __enter__(self) -> None:
        shared = deep_recursion
        with shared._lock:
            if not shared._callers:
                shared._limit, shared._granted, shared._pace = sys.getrecursionlimit(), 0, gc.get_threshold()
                gc.set_threshold(shared._pace[0] and max(shared._pace[0], ALLOCATIONS))
            shared._callers += 1
            if self._frames > shared._granted:
                shared._granted = self._frames
                sys.setrecursionlimit(shared._limit + self._frames)

    def __exit__(self, *error: object) -> None:
        shared = deep_recursion
        with shared._lock:
            shared._callers -= 1
            if not shared._callers:
                sys.setrecursionlimit(shared._limit)
                gc.set_threshold(*shared._pace)
