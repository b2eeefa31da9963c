"""Measuring, for the benchmarks."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
LAWTEST = [sys.executable, "-m", "lawtest"]
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
GATE = [*PYTEST, "--lawtest"]
# Users run with cached bytecode and buffered output, so the benchmarks do too.
ENVIRONMENT = {x: value for x, value in os.environ.items() if x not in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")}


class Figure(NamedTuple):
    """One measurement, with its target if it has one."""

    what: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    @property
    def missed(self):
        return (self.most is not None and self.value > self.most) or (
            self.least is not None and self.value < self.least
        )

    def __str__(self):
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        target = f"at most {self.most:,}" if self.most else f"at least {self.least:,}" if self.least else ""
        return f"{value:>9} {self.unit:3} {'MISSED' * self.missed:6} {target:16} {self.what}"


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def timed(function, *args, **options):
    """The wall time of one call, in seconds, and its result."""
    start = time.perf_counter()
    result = function(*args, **options)
    return time.perf_counter() - start, result


def best(function, repeats=5):
    """The least wall time of several calls, in seconds."""
    return min(timed(function)[0] for _ in range(repeats))


def process(command, cwd=None, repeats=5, codes=(0,), stdout=None):
    """The least wall time of a whole process, in seconds, and its peak memory in MB, which starts from the caller's."""
    peaks = []

    def run():
        with tempfile.TemporaryFile() as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": stdout or output, "stderr": output}
            child = subprocess.Popen(command, cwd=cwd, env=ENVIRONMENT, **streams)
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode not in codes:
                output.seek(0)
                raise RuntimeError(f"{command} exited with {child.returncode}:\n{output.read()[-2000:].decode()}")
        peaks.append(usage.ru_maxrss / 1024)

    return best(run, repeats), max(peaks)


def tenfold(measure):
    """The figures of a function that gives seconds by name for a multiple of the usual size."""
    usual, large = measure(1), measure(10)
    return [Figure(f"{what}: {usual[what]:.2f} s at the usual size", seconds, "s") for what, seconds in large.items()]
