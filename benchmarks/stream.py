"""`lawtest diff --all` on a million edge cases and more."""

import subprocess

from benchmarks.generators import wide, wide_typed, write_pair
from benchmarks.timing import ENVIRONMENT, LAWTEST, Figure, process, scratch, timed


def figures():
    with scratch() as folder:
        peaks = []
        for groups in 7, 10, 12:
            command = [*LAWTEST, "diff", "--all", *write_pair(folder, wide, groups)]
            seconds, peak = process(command, repeats=3, codes=(1,), stdout=subprocess.DEVNULL)
            peaks.append(peak)
            what = f"{4**groups:,} edge cases of a 50-leaf pair to /dev/null, in {peak:.0f} MB"
            yield Figure(what, seconds, "s", most=5 if groups == 10 else None)
        yield Figure("the growth in memory from the least of those to the most", peaks[-1] / peaks[0], "x", most=1.2)
        typed = [*LAWTEST, "diff", "--all", *write_pair(folder / "typed", wide_typed, 10)]
        seconds, _ = process(typed, repeats=3, codes=(1,), stdout=subprocess.DEVNULL)
        yield Figure(f"{4**10:,} edge cases where four of the leaves are thresholds", seconds, "s", most=5)
        with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
            child.stdout.readline()
            child.stdout.close()
            seconds, complaint = timed(child.stderr.read)
        assert not complaint, complaint
        yield Figure("from the closing of its pipe to its quiet end", seconds, "s", most=1)
