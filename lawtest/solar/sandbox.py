"""The only place where generated code runs: a separate process with no files, network, environment or clock."""

from __future__ import annotations

import atexit
import os
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from pydantic_monty import CollectString, Monty, MontyError, MontyRuntimeError, MontySyntaxError

from lawtest.errors import LawtestError, Place
from lawtest.solar.scoring import as_amount


class Limits(NamedTuple):
    seconds: float = 5.0
    memory: int = 256_000_000


class Outcome(NamedTuple):
    """What a program returned, and the lines that it printed as its working."""

    amount: Decimal
    working: tuple[str, ...]


def run_code(
    source: str, call: str, inputs: dict[str, Any], place: Place | None = None, limits: Limits | None = None
) -> Outcome:
    """Run `source`, then the expression `call`, in a fresh session. Any failure is a LawtestError."""
    place, limits = place or Place(), limits or Limits()
    printed = CollectString(max_bytes=100_000)
    try:
        with _pool(os.getpid()).checkout(
            limits={"max_feed_duration_secs": limits.seconds, "max_memory": limits.memory},
            os_policy={"datetime": datetime(2000, 1, 1), "sleep": "zero", "random_start": {"seed": 0}},
        ) as session:
            result = session.feed_run(f"{source}\n\n{call}", inputs=inputs, print_callback=printed)
    except MontyError as error:
        frames = error.traceback() if isinstance(error, MontyRuntimeError | MontySyntaxError) else []
        lines = [frame.line for frame in frames if frame.line <= source.count("\n") + 1]
        problem = f"the code failed in the sandbox: {str(error)[:500]}"
        if lines and place.file is None:
            problem += f" (line {lines[-1]})"
        raise LawtestError(problem, place._replace(line=lines[-1] if lines else None)) from None
    except UnicodeEncodeError:
        raise LawtestError("the code or its input holds half a character", place) from None
    amount = as_amount(result) if isinstance(result, int | float | Decimal) else None
    if amount is None:
        kind = "a number that is not finite or is too large" if type(result) in (int, float, Decimal) else None
        raise LawtestError(f"the code must return an amount, but returned {kind or type(result).__name__}", place)
    return Outcome(amount, tuple(printed.output.splitlines()))


@cache
def _pool(process: int) -> Monty:
    """The workers of this process; a forked child must not share its parent's."""
    pool = Monty().__enter__()
    atexit.register(pool.__exit__, None, None, None)
    return pool
