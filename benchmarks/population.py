"""`lawtest diff --population` on two tax schedules, as a process."""

from benchmarks import generators
from benchmarks.timing import LAWTEST, Figure, process, scratch


def figures():
    with scratch() as folder:
        files, people = generators.write_pair(folder, generators.schedule, 5), folder / "people.csv"
        for size in 100_000, 1_000_000:
            generators.write_people(people, size)
            seconds, peak = process([*LAWTEST, "diff", *files, "--population", people], repeats=1, codes=(1,))
            yield Figure(f"{size:,} rows", seconds, "s", most=20)
            yield Figure("  its peak memory", peak, "MB", most=300)
