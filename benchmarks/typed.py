"""Thresholds, tax schedules and populations, at the usual size and at ten times that."""

import json
import random
import sys
import tempfile
from pathlib import Path

from tabulate import tabulate
from timing import best, process

import lawtest


def conditions(rng, size, amended):
    """A tree of `size` conditions, a fifth of them thresholds, two on each fact. The amendment moves five."""
    facts = {f"n{n}": {"type": rng.choice(["integer", "number"]), "min": 0} for n in range(size // 10)}
    nodes = [f"Fact {n}" for n in range(size - size // 5)]
    for n in range(size // 5):
        limit = rng.randint(10, 90) + 3 * (amended and n < 5)
        nodes.append({"label": f"Test {n}", "when": f"n{n // 2} {rng.choice(['<=', '>=', '<', '>'])} {limit}"})
    rng.shuffle(nodes)
    while len(nodes) > 1:
        width = rng.randint(2, 5)
        nodes = [*nodes[width:], {"label": f"Group {len(nodes)}", rng.choice(["all", "any"]): nodes[:width]}]
    return {"facts": facts, "outcome": nodes[0]}


def schedule(rng, statuses, amended):
    """Seven brackets a status, and three credits that phase out. The amendment moves rates, bounds and a credit."""
    names = [f"s{n}" for n in range(statuses)]
    define = {}
    for name in names:
        bounds = [0, *sorted(rng.sample(range(9_000, 500_000, 25), 6))]
        rates = [10, 12, 22, 24, 32, 35, 37] if amended else [10, 15, 25, 28, 33, 35, 39.6]
        rows = (
            f"({bound + 500 * amended * bool(bound)}, {rate}/100)" for bound, rate in zip(bounds, rates, strict=True)
        )
        define[f"rates_{name}"] = f"brackets(taxable, [{', '.join(rows)}])"

    def by_status(value):
        return " ".join(f'{value(name)} if status == "{name}" else' for name in names[:-1]) + f" {value(names[-1])}"

    define |= {
        "deduction": by_status(lambda name: rng.randrange(6_000, 25_000, 50)),
        "exemption": "max(0, 4000 - 0.02 * max(0, income - 150000))",
        "taxable": "max(0, income - deduction - exemption)",
        "before_credits": by_status(lambda name: f"rates_{name}"),
        "child_credit": f"max(0, {2000 if amended else 1000} * children - 0.05 * max(0, income - 110000))",
        "work_credit": "max(0, min(0.34 * income, 3400) - 0.16 * max(0, income - 18000))",
    }
    facts = {
        "income": {"type": "number", "min": 0},
        "status": {"type": "choice", "of": names},
        "children": {"type": "integer", "min": 0, "max": 6},
    }
    outcome = {"label": "Tax", "value": "max(0, before_credits - child_credit) - work_credit"}
    return {"facts": facts, "define": define, "outcome": outcome}


def write(folder, generator, size, seed):
    files = [folder / "old.json", folder / "new.json"]
    for amended, file in enumerate(files):
        file.write_text(json.dumps(generator(random.Random(seed), size, amended)))
    return files


def main():
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # The processes go first, since a child's peak memory starts from its parent's.
        files, rng = write(folder, schedule, 5, 0), random.Random(0)
        for size in 100_000, 1_000_000:
            with (folder / "people.csv").open("w") as table:
                table.write("id,income,status,children,weight\n")
                for n in range(size):
                    income, weight = rng.lognormvariate(10.8, 0.9), rng.uniform(50, 150)
                    table.write(f"{n},{income:.2f},s{rng.randrange(5)},{rng.randrange(5)},{weight:.2f}\n")
            command = [sys.executable, "-m", "lawtest", "diff", *files, "--population", folder / "people.csv"]
            seconds, peak = process(command, repeats=1, codes=(1,))
            rows.append([f"schedule, 5, on {size:,} rows: whole process", f"{seconds:.2f}", f"{peak:.0f}"])
        for generator, size, seeds in (conditions, 200, 5), (conditions, 2000, 2), (schedule, 5, 3), (schedule, 50, 1):
            times = []
            for seed in range(seeds):
                files, results = write(folder, generator, size, seed), []
                times.append(best(lambda f=files, r=results: r.append(lawtest.compare(*f)), 2 if seeds > 1 else 1))
                assert results[0].limit is None
            rows.append([f"{generator.__name__}, {size}: slowest of {seeds}", f"{max(times):.2f}", ""])
    print(tabulate(rows, ["comparison", "s", "MB"], disable_numparse=True))


if __name__ == "__main__":
    main()
