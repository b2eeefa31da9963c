"""The gate on generated provisions of three versions and eight items each."""

from benchmarks.generators import write_project
from benchmarks.timing import GATE, Figure, process, scratch


def figures():
    for size in 100, 1000:
        with scratch() as root:
            write_project(root, size)
            yield Figure(f"approving {size:,}", process([*GATE, "--snapshot-update"], root, 1)[0], "s")
            seconds, peak = process(GATE, root, 1)
            yield Figure(f"checking {size:,}", seconds, "s", most=30)
            yield Figure("  its peak memory", peak, "MB", most=500)
            if size == 1000:
                shared, _ = process([*GATE, "-n", "2"], root, 1)
                yield Figure(f"  the gain from `-n 2`: {shared:.1f} s", seconds / shared, "x", least=1.6)
