"""Measuring, for the benchmarks."""

import os
import subprocess
import tempfile
import time

# Users run with cached bytecode, so the benchmarks do too.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def best(function, repeats=5):
    """The least wall time of several calls, in seconds."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return min(times)


def process(command, cwd=None, repeats=5, codes=(0,)):
    """The least wall time of a whole process, in seconds, and its peak memory in MB."""
    peaks = []

    def run():
        with tempfile.TemporaryFile() as output:
            child = subprocess.Popen(command, cwd=cwd, env=ENVIRONMENT, stdout=output, stderr=output)
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode not in codes:
                output.seek(0)
                raise RuntimeError(f"{command} exited with {child.returncode}:\n{output.read()[-2000:].decode()}")
        peaks.append(usage.ru_maxrss / 1024)

    return best(run, repeats), max(peaks)
