"""SOLAR's inference, and the `facts` method."""

import itertools
from functools import partial
from statistics import median

from benchmarks.timing import ROOT, Figure, timed
from lawtest.solar.abox import ABox, parse_facts
from lawtest.solar.cases import read_cases
from lawtest.solar.inference import infer
from lawtest.solar.knowledge import load_knowledge
from lawtest.solar.methods import answer_case
from lawtest.solar.scoring import score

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


def figures():
    seconds, tax = timed(load_knowledge, TAX)
    yield Figure(f"loading {len(tax.program.tbox.rules)} rules", seconds, "s")
    if SARA.exists():
        cases = read_cases(SARA)

        def answers():
            return score([(answer_case("facts", case, knowledge=tax).amount, case.expected) for case in cases])

        (first, totals), *later = (timed(answers) for _ in range(6))
        what = f"SARA's {len(cases)} cases by `facts`"
        yield Figure(what, median(seconds for seconds, _ in later), "s", most=0.5)
        print(f"{'':38}within 10%: {totals.accuracy}; to the dollar: {totals.dollar}")
        yield Figure("  the first time", first, "s", most=0.5)
    else:
        print(f"skipped SARA's cases: {SARA} is absent")
    for name, pattern in WORKLOADS.items():
        for size in 100, 1_000, 10_000:
            facts = (fact for n in itertools.count() for fact in parse_facts(pattern.replace("#", str(n))))
            job = partial(timed, infer, tax.program, ABox(tuple(itertools.islice(facts, size))), "p0", 2017)
            seconds = median(job()[0] for _ in range(7))
            yield Figure(
                f"inference on {size:,} assertions of {name}", seconds * 1000, "ms", 10 if size == 100 else None
            )
