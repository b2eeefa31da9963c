"""Listing every edge case of the readings: lawtest against the paper's loop on Z3 and on PySAT, and Berkeley ABC.

lawtest is timed from loaded rules to a list in memory, alignment included. The peers are handed the aligned formulas;
ABC runs as a process. A peer that is stopped at its limit gives a lower bound, marked ">".
"""

import argparse
import itertools
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from pysat.solvers import Minisat22
from tabulate import tabulate
from timing import best

import lawtest
from lawtest import api
from lawtest.compare.comparison import decide
from lawtest.compare.terms import arguments, variables
from lawtest.formats.matching import load_matching
from lawtest.graphs import postorder

AMENDMENTS = ("ucpd-art6-7", 2005, 2022), ("ucpd-art6-7", 2022, 2026), ("aiact-art5", 2024, 2026)


def pairs(readings):
    for stem, old, new in AMENDMENTS:
        yield f"{stem} {old}..{new}", [readings / "a" / f"{stem}-{year}.json" for year in (old, new)], None, None
    for file in sorted((readings / "matchings").iterdir()):
        for names in itertools.combinations("abc", 2):
            yield f"{file.stem} {'..'.join(names)}", [readings / name / file.name for name in names], file, names


def ours(old, new, matching, names):
    edge_cases = decide(api.pair(old, new, matching, names=names)).edge_cases
    cubes = []
    for direction in edge_cases.directions:
        for batch in edge_cases.batches(direction, lambda literal: (id(literal),), ()):
            cubes += batch
    return cubes


def z3_loop(decision):
    for direction in decision.directions:
        smt = decision.pair.solver().smt
        yield from smt.prime_implicants(direction.change, direction.scope, variables(direction.change))


def pysat_loop(decision):
    for direction in decision.directions:
        numbers = {term: number for number, term in enumerate(variables(direction.change), 1)}
        facts, clauses, fresh = len(numbers), [], itertools.count(len(numbers) + 1)
        for term in postorder([direction.change], arguments, set(numbers)):
            args = [numbers[arg] for arg in term.args]
            numbers[term] = gate = -args[0] if term.op == "not" else next(fresh)
            if term.op != "not":
                sign = 1 if term.op == "and" else -1
                clauses += [[-sign * gate, sign * arg] for arg in args] + [[sign * gate, *(-sign * x for x in args)]]
        goal = numbers[direction.change]
        uncovered, contrary = (Minisat22(bootstrap_with=[*clauses, [unit]]) for unit in (goal, -goal))
        while uncovered.solve():
            contrary.solve(uncovered.get_model()[:facts])
            cube = contrary.get_core()
            for literal in list(cube):
                if not contrary.solve(shorter := [other for other in cube if other != literal]):
                    cube = shorter
            yield cube
            uncovered.add_clause([-literal for literal in cube])


def until(limit, cubes):
    """The seconds that a loop took, and whether it was stopped."""
    start = time.perf_counter()
    stopped = any(time.perf_counter() - start > limit for _ in cubes)
    return time.perf_counter() - start, stopped


def abc(decision, limit):
    """Its seconds, and whether it was stopped; or None if it refuses to write so large a cover."""
    roots = [direction.change for direction in decision.directions]
    names = {term: f"v{n}" for n, term in enumerate(decision.pair.order)}
    lines = [f"INPUT({name})" for name in names.values()]
    for n, term in enumerate(postorder(roots, arguments, set(names))):
        names[term] = f"g{n}"
        lines.append(f"g{n} = {term.op.upper()}({', '.join(names[arg] for arg in term.args)})")
    lines += [f"OUTPUT({names[root]})" for root in roots]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.bench").write_text("\n".join(lines) + "\n")
        script = "read in.bench; strash; collapse; sop -d; write_pla out.pla"
        command = [shutil.which("berkeley-abc") or "abc", "-q", script]
        try:
            seconds = best(lambda: subprocess.run(command, cwd=folder, capture_output=True, timeout=limit), 2)
        except subprocess.TimeoutExpired:
            return limit, True
        return (seconds, False) if Path(folder, "out.pla").exists() else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readings", nargs="?", type=Path, default=Path(__file__).parents[2] / "shared/data/readings")
    parser.add_argument("--z3-limit", type=float, default=700, help="as a multiple of lawtest's time")
    parser.add_argument("--pysat-limit", type=float, default=100, help="as a multiple of lawtest's time")
    args = parser.parse_args()
    if not args.readings.is_dir():
        raise SystemExit(f"skipped: {args.readings} is absent")
    rows, ratios, slowest = [], {"Z3": [], "PySAT": [], "ABC": []}, (0, "")
    for name, files, matching_file, names in pairs(args.readings):

        def whole(files=files, matching_file=matching_file, names=names):
            return lawtest.compare(*files, matching_file, names=names).edge_cases.counts

        slowest = max(slowest, (best(whole), name))
        if 5_000 <= (count := sum(whole().values())) <= 300_000:
            job = *map(lawtest.load, files), matching_file and load_matching(matching_file), names
            assert len(ours(*job)) == count
            seconds, decision = best(lambda job=job: ours(*job)), decide(api.pair(*job[:3], names=names))
            peers = {
                "Z3": until(args.z3_limit * seconds, z3_loop(decision)),
                "PySAT": until(args.pysat_limit * seconds, pysat_loop(decision)),
                "ABC": abc(decision, 30),
            }
            for peer, result in peers.items():
                ratios[peer] += [(result[0] / seconds, result[1])] if result else []
            cells = (f"{'>' * result[1]}{result[0]:.2f}" if result else "refused" for result in peers.values())
            rows.append([name, f"{count:,}", f"{seconds:.4f}", *cells])
    print(tabulate(rows, ["pair", "edge cases", "lawtest s", "Z3 s", "PySAT s", "ABC s"], disable_numparse=True))
    for peer, found in ratios.items():
        mean = statistics.geometric_mean(ratio for ratio, _ in found)
        print(f"{peer}: {'>' * any(stopped for _, stopped in found)}{mean:.0f}x in geometric mean")
    print(f"slowest verdict, counts and findings, from files: {slowest[0]:.3f} s ({slowest[1]})")


if __name__ == "__main__":
    main()
