"""Listing every edge case of the readings: lawtest against the paper's loop on Z3 and on PySAT, and Berkeley ABC.

lawtest is timed from loaded rules to a list in memory, alignment included. The peers are handed the aligned formulas;
ABC runs as a process, and is also set against `lawtest diff --all` as one. A peer that is stopped gives a lower bound.
"""

import itertools
import shutil
import statistics
import subprocess
import time

from pysat.solvers import Minisat22

import lawtest
from benchmarks.timing import LAWTEST, ROOT, Figure, best, process, scratch
from lawtest import api
from lawtest.compare.comparison import decide
from lawtest.compare.smt import prime_implicants
from lawtest.compare.terms import arguments, variables
from lawtest.formats.matching import load_matching
from lawtest.graphs import postorder

READINGS = ROOT.parent / "shared" / "data" / "readings"
Z3_LIMIT, PYSAT_LIMIT = 550, 40  # as multiples of lawtest's time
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
        for head, tails in edge_cases.batches(direction, lambda facts: (facts,), lambda facts, region: (), ()):
            cubes += [head + tail for tail in tails]
    return cubes


def z3_loop(decision):
    for direction in decision.directions:
        yield from prime_implicants(direction.change, direction.scope, variables(direction.change), lawtest.Budget())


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
    with scratch() as folder:
        (folder / "in.bench").write_text("\n".join(lines) + "\n")
        script = "read in.bench; strash; collapse; sop -d; write_pla out.pla"
        command = [shutil.which("berkeley-abc") or "abc", "-q", script]
        try:
            seconds = best(lambda: subprocess.run(command, cwd=folder, capture_output=True, timeout=limit), 2)
        except subprocess.TimeoutExpired:
            return limit, True
        return (seconds, False) if (folder / "out.pla").exists() else None


def figures():
    if not READINGS.is_dir():
        print(f"skipped: {READINGS} is absent")
        return
    ratios, slowest = {"Z3": [], "PySAT": [], "ABC": []}, 0
    for name, files, matching_file, names in pairs(READINGS):

        def whole(files=files, matching_file=matching_file, names=names):
            return lawtest.compare(*files, matching_file, names=names).edge_cases.counts

        slowest = max(slowest, best(whole))
        if not 5_000 <= (count := sum(whole().values())) <= 300_000:
            continue
        job = *map(lawtest.load, files), matching_file and load_matching(matching_file), names
        assert len(ours(*job)) == count
        seconds, decision = best(lambda job=job: ours(*job)), decide(api.pair(*job[:3], names=names))
        peers = {
            "Z3": until(Z3_LIMIT * seconds, z3_loop(decision)),
            "PySAT": until(PYSAT_LIMIT * seconds, pysat_loop(decision)),
            "ABC": abc(decision, 30),
        }
        for peer, result in peers.items():
            ratios[peer] += [(result[0] / seconds, result[1])] if result else []
        cells = (f"{peer} {'over ' * x[1]}{x[0]:.2f} s" if x else f"{peer} refused" for peer, x in peers.items())
        yield Figure(f"{name}, {count:,} edge cases: {', '.join(cells)}", seconds, "s")
        if peers["ABC"] and 35_000 <= count <= 150_000:
            command = [*LAWTEST, "diff", "--all", *files, *(["--matching", matching_file] if matching_file else [])]
            with scratch() as folder, (folder / "out.jsonl").open("wb") as out:
                seconds, _ = process(command, repeats=3, codes=(1,), stdout=out)
            yield Figure(
                f"  ABC against `diff --all` to a file, {seconds:.2f} s", peers["ABC"][0] / seconds, "x", least=2
            )
    for (peer, found), least in zip(ratios.items(), (500, 30, 5), strict=True):
        what = f"{peer} against lawtest, in geometric mean" + ", a lower bound" * any(stopped for _, stopped in found)
        yield Figure(what, statistics.geometric_mean(ratio for ratio, _ in found), "x", least=least)
    yield Figure("the slowest pair, from files to verdict, counts and findings", slowest, "s", most=0.25)
