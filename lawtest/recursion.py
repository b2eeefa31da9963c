"""Room to recurse over input whose depth has been checked against a stated limit."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def deep_recursion(frames: int = 5_000) -> Iterator[None]:
    """Allow `frames` more nested calls than usual. It also serves as a decorator."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + frames)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
