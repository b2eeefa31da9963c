"""Time SOLAR's inference and the `facts` method: python benchmarks/solar.py"""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from lawtest.solar.abox import ABox, parse_facts
from lawtest.solar.cases import read_cases
from lawtest.solar.inference import infer
from lawtest.solar.knowledge import load_knowledge
from lawtest.solar.methods import answer_case
from lawtest.solar.scoring import score

ROOT = Path(__file__).parents[1]
TAX = ROOT / "provisions" / "us-income-tax"
SARA = ROOT.parent / "shared" / "data" / "sara" / "cases.jsonl"

# Each is repeated with another number for `#`.
WORKLOADS = {
    "payroll": (
        "service_(s#); agent_(s#, w#); patient_(s#, p0); start_(s#, 2017-02-01); end_(s#, 2017-09-02);"
        "payment_(e#); agent_(e#, p0); patient_(e#, w#); purpose_(e#, s#); amount_(e#, 5#); start_(e#, 2017-09-02)"
    ),
    "households": (
        "marriage_(m#); agent_(m#, p#); agent_(m#, q#); start_(m#, 2001-05-05); death_(d#); agent_(d#, q#);"
        "start_(d#, 2016-03-03); son_(k#); agent_(k#, c#); patient_(k#, p#); start_(k#, 2008-01-01); residence_(r#);"
        "agent_(r#, p#); agent_(r#, c#); patient_(r#, h#); payment_(u#); agent_(u#, p#); purpose_(u#, h#);"
        "amount_(u#, 1); start_(u#, 2017-01-01); income_(i#); agent_(i#, p#); amount_(i#, 6#); start_(i#, 2017-12-31)"
    ),
}


def timings(job: Callable[[], object], runs: int) -> Iterator[float]:
    for _ in range(runs):
        start = time.perf_counter()
        job()
        yield time.perf_counter() - start


def main() -> None:
    start = time.perf_counter()
    tax = load_knowledge(TAX)
    print(f"loading {len(tax.program.tbox.rules)} rules: {time.perf_counter() - start:.3f} s")
    if SARA.exists():
        cases = read_cases(SARA)

        def answers() -> list:
            return [(answer_case("facts", case, knowledge=tax).amount, case.expected) for case in cases]

        first, *later = timings(answers, 6)
        totals = score(answers())
        print(f"{len(cases)} SARA cases by facts: {median(later):.3f} s; {first:.3f} s the first time (target 0.5 s)")
        print(f"  within 10%: {totals.accuracy}; to the dollar: {totals.dollar}")
    else:
        print("skipped the SARA cases: the dataset is not in ../shared/data/sara")
    print("inference (target: 100 assertions in 10 ms, growing linearly)")
    for name, pattern in WORKLOADS.items():
        for size in 100, 1_000, 10_000:
            facts = (fact for n in itertools.count() for fact in parse_facts(pattern.replace("#", str(n))))
            job = partial(infer, tax.program, ABox(tuple(itertools.islice(facts, size))), "p0", 2017)
            derived, seconds = len(job().inferred), median(timings(job, 7))
            print(f"  {name:10} {size:6,} assertions {derived:6,} inferred {seconds * 1000:7.1f} ms")


if __name__ == "__main__":
    main()
