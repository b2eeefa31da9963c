"""Many jobs at once, each to its own end."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from tqdm import tqdm

T = TypeVar("T")


@dataclass(frozen=True)
class Result(Generic[T]):
    """What a job returned, or else what it raised."""

    value: T | None = None
    error: Exception | None = None

    def unwrap(self) -> T:
        """The value, or the job's error raised."""
        if self.error is not None:
            raise self.error
        return cast(T, self.value)


def run_jobs(jobs: Sequence[Callable[[], T]], label: str, threads: int, stopped: threading.Event) -> list[Result[T]]:
    """Each job's result, in order. An interruption sets `stopped`, and lets calls in flight be recorded."""
    # The bar is for a terminal, and for the outermost batch alone.
    hidden = None if threading.current_thread() is threading.main_thread() else True
    with ThreadPoolExecutor(threads, thread_name_prefix="lawtest") as pool:
        try:
            futures = [pool.submit(_result, job) for job in jobs]
            for done in tqdm(as_completed(futures), label, len(futures), leave=False, disable=hidden, delay=0.5):
                done.result()  # raises only what ends the whole batch, such as an exit
        except BaseException:
            stopped.set()
            pool.shutdown(cancel_futures=True)
            raise
    return [future.result() for future in futures]


def _result(job: Callable[[], T]) -> Result[T]:
    try:
        return Result(job())
    except Exception as error:
        return Result(error=error)
