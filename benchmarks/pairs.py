"""`lawtest.compare`, from generated files to verdict and findings: the slowest of several seeds."""

import lawtest
from benchmarks import generators as kinds
from benchmarks.timing import Figure, scratch, timed

# What, the generator, its usual size, the verdict, and the most seconds at that size and at ten times that.
PAIRS = [
    ("trees of {:,} nodes, with an edit for each 500", kinds.tree, 1000, "different", None, 3),
    ("trees of {:,} nodes, with an edit for each 50", kinds.rewritten, 1000, "different", None, 3),
    ("trees of {:,} nodes, reordered", kinds.reordered, 1000, "equivalent", None, 3),
    ("{:,} conditions, a fifth of them thresholds", kinds.thresholds, 200, "different", 0.5, None),
    ("tax schedules of {} statuses, 7 brackets and 3 phase-outs", kinds.schedule, 5, "different", 2, None),
    ("those schedules of {} statuses, rounded to the dollar", kinds.rounded, 5, "different", None, None),
    ("{:,} findings", kinds.findings, 100, "different", None, None),
    ("{} facts grouped in clashing orders", kinds.clashing, 40, "different", None, None),
    ("{} facts regrouped to the same effect", kinds.regrouped, 40, "equivalent", None, None),
]


def slowest(kind, size, verdict, seeds):
    times = []
    for seed in range(seeds):
        with scratch() as folder:
            seconds, found = timed(lawtest.compare, *kinds.write_pair(folder, kind, size, seed))
        # Edits at random may all fall where they change nothing.
        assert found.verdict in (verdict, "equivalent") and not found.limit, (
            kind,
            size,
            seed,
            found.verdict,
            found.limit,
        )
        times.append(seconds)
    return max(times)


def figures():
    slowest(kinds.schedule, 1, "different", 1)  # imports are timed with the commands
    for what, kind, size, verdict, most, most_at_ten in PAIRS:
        yield Figure(what.format(size), usual := slowest(kind, size, verdict, 3), "s", most=most)
        large = slowest(kind, 10 * size, verdict, 2)
        yield Figure(f"{what.format(10 * size)}: {large / usual:.0f} times as long", large, "s", most=most_at_ten)
