"""A version in a process of its own, so that versions share no modules and a crash or a loop stops only that one."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from lawtest.calculators.calling import Failure
from lawtest.calculators.sources import Sources
from lawtest.calculators.worker import Target
from lawtest.errors import LawtestError
from lawtest.rules.cases import spell_facts
from lawtest.rules.values import Shown

TIME_LIMIT = 60  # seconds for the import, and for each call


class Process:
    """It ends when nothing refers to it any more. `taken` are the facts that the callable has a place for."""

    def __init__(self, target: Target) -> None:
        self._name = target.reference
        self._child = subprocess.Popen(
            [sys.executable, "-B", "-P", "-m", "lawtest.calculators.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=target.folders[0],
            env=os.environ | {"PYTHONHASHSEED": "0", "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        )
        self._waiting: list[float] = []  # since when, if a reply is awaited
        self._error: str | None = None
        ended = threading.Event()
        threading.Thread(target=_guard, args=(self._child, self._waiting, ended), daemon=True).start()
        weakref.finalize(self, _end, self._child, ended)
        self._send(target)
        self.taken: list[str] = self._receive()

    def __call__(self, cases: Sequence[Mapping[str, Shown]]) -> list[Shown | Failure]:
        self._send(cases)
        outcomes: list[Shown | Failure] = []
        while len(outcomes) < len(cases):
            outcomes += self._receive(cases)
        return outcomes

    def sources(self) -> Sources:
        """What the callable has rested on so far."""
        self._send(None)
        return self._receive()  # type: ignore[no-any-return]

    def _send(self, request: object) -> None:
        assert self._child.stdin
        with suppress(OSError):  # the reply will be missed
            self._child.stdin.write(pickle.dumps(request))
            self._child.stdin.flush()

    def _receive(self, cases: Sequence[Mapping[str, Shown]] = ()) -> Any:
        assert self._child.stdout
        if self._error is None:
            self._waiting[:] = [time.monotonic()]
            try:
                if not isinstance(reply := pickle.load(self._child.stdout), LawtestError):
                    return reply
                self._error = reply.problem
            except (EOFError, pickle.UnpicklingError):
                late = time.monotonic() - self._waiting[0] >= TIME_LIMIT
                end = f"took longer than the limit of {TIME_LIMIT} s" if late else "ended its process"
                which = f"on {spell_facts(cases[0])}" if len(cases) == 1 else "on a row" if cases else "to load"
                self._error = f"{self._name} {end} {which}"
            finally:
                self._waiting.clear()
        raise LawtestError(self._error)


def _guard(child: subprocess.Popen[bytes], waiting: list[float], ended: threading.Event) -> None:
    while not ended.wait(0.25):
        if any(time.monotonic() - since > TIME_LIMIT for since in waiting):
            child.kill()


def _end(child: subprocess.Popen[bytes], ended: threading.Event) -> None:
    ended.set()
    with suppress(OSError), child:
        child.kill()
