"""Room to recurse over input whose depth has been checked against a stated limit."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_lock = threading.Lock()
_limits: list[int] = []  # the usual limit, then one for each caller: the limit is shared by all threads


@contextmanager
def deep_recursion(frames: int = 5_000) -> Iterator[None]:
    """Allow `frames` more nested calls than usual. It also serves as a decorator."""
    with _lock:
        if not _limits:
            _limits.append(sys.getrecursionlimit())
        _limits.append(limit := _limits[0] + frames)
        sys.setrecursionlimit(max(_limits))
    try:
        yield
    finally:
        with _lock:
            _limits.remove(limit)
            sys.setrecursionlimit(max(_limits) if len(_limits) > 1 else _limits.pop())
