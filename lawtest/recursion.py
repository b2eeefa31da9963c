"""Room for work on large rules: to recurse as deep as the stated limits allow, and to allocate undisturbed."""

from __future__ import annotations

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_lock = threading.Lock()
_limits: list[int] = []  # the usual limit, then one for each caller: the limit is shared by all threads
_pace: list[int] = []  # the garbage collector's usual thresholds
_ALLOCATIONS = 50_000  # rules and terms are many small objects, which the usual pace would rescan all the time


@contextmanager
def deep_recursion(frames: int = 5_000) -> Iterator[None]:
    """Allow `frames` more nested calls than usual. It also serves as a decorator."""
    with _lock:
        if not _limits:
            _limits.append(sys.getrecursionlimit())
            _pace[:] = gc.get_threshold()
            gc.set_threshold(_pace[0] and max(_pace[0], _ALLOCATIONS))
        _limits.append(limit := _limits[0] + frames)
        sys.setrecursionlimit(max(_limits))
    try:
        yield
    finally:
        with _lock:
            _limits.remove(limit)
            sys.setrecursionlimit(max(_limits) if len(_limits) > 1 else _limits.pop())
            if not _limits:
                gc.set_threshold(*_pace)
