from dataclasses import replace
from fractions import Fraction
from math import ceil, floor
from random import Random

import pytest

from benchmarks.solar import WORKLOADS
from lawtest.solar.abox import ABox, Fact
from lawtest.solar.cases import read_cases
from lawtest.solar.consistency import find_flaws
from lawtest.solar.inference import Budget, infer
from lawtest.solar.knowledge import apply, load_knowledge
from lawtest.solar.methods import answer_case
from lawtest.solar.scoring import score
from tests.solar.support import SARA, TAX, abox, needs_sara


@pytest.fixture(scope="module")
def tax():
    return load_knowledge(TAX)


@pytest.mark.parametrize("case", read_cases(TAX / "cases.jsonl"), ids=lambda case: case.id)
def test_own_case(tax, case):
    answer = answer_case("facts", case, knowledge=tax)
    assert (answer.amount, answer.warnings) == (case.expected, ())


def test_the_own_cases_fire_every_rule(tax):
    answers = (answer_case("facts", case, knowledge=tax) for case in read_cases(TAX / "cases.jsonl"))
    fired = {step.rule.id for answer in answers for step in answer.inference.trace()}
    assert [rule.id for rule in tax.program.tbox.rules if rule.id not in fired] == []


@pytest.mark.parametrize("workload", WORKLOADS)
def test_work_grows_in_step_with_the_case(tax, workload):
    facts = abox(";".join(WORKLOADS[workload].replace("#", str(n)) for n in range(400)))
    assert infer(tax.program, facts, "p0", 2017, Budget(steps=250 * len(facts.assertions))).breaches == ()


@needs_sara
def test_sara(tax):
    cases = read_cases(SARA / "cases.jsonl")
    answers = [answer_case("facts", case, knowledge=tax) for case in cases]
    totals = score((answer.amount, case.expected) for answer, case in zip(answers, cases, strict=True))
    assert totals.accuracy == (80, 80)
    assert totals.dollar.right >= 74
    assert not [warning for answer in answers for warning in answer.warnings if "unknown" in warning]


def test_no_rule_is_idle_or_contradicts_another(tax):
    assert find_flaws(tax.program) == []


# As the statute prints them: a fixed sum, plus a rate on the excess over each bound.
SCHEDULES = {
    "joint": [(0, "0"), (36900, "5535"), (89150, "20165"), (140000, "35928.5"), (250000, "75528.5")],
    "head": [(0, "0"), (29600, "4440"), (76400, "17544"), (127500, "33385"), (250000, "77485")],
    "single": [(0, "0"), (22100, "3315"), (53500, "12107"), (115000, "31172"), (250000, "79772")],
    "separate": [(0, "0"), (18450, "2767.5"), (44575, "10082.5"), (70000, "17964.25"), (125000, "37764.25")],
}
WED = "marriage_(m); agent_(m, al); agent_(m, bo);"
HOUSEHOLDS = {  # facts, exemptions, standard deduction before and from 2018, applicable amount
    "joint": (WED + "joint_return_(j); agent_(j, al); agent_(j, bo); start_(j, DAY)", 2, 6000, 24000, 300000),
    "head": (
        "son_(s); agent_(s, cy); patient_(s, al); residence_(r); agent_(r, al); agent_(r, cy); patient_(r, h);"
        "payment_(k); agent_(k, al); purpose_(k, h); amount_(k, 1); start_(k, DAY)",
        *(2, 4400, 18000, 275000),
    ),
    "single": ("", 1, 3000, 12000, 250000),
    "separate": (WED, 2, 3000, 12000, 150000),
}


def test_amounts_agree_with_the_printed_schedules(tax):
    random = Random(0)
    for _ in range(150):
        status, year = random.choice(list(SCHEDULES)), random.choice([2017, 2018, 2025, 2026])
        income = random.choice([random.randrange(450_000), random.randrange(360) * 1250])
        itemized = random.choice([0, random.randrange(1, 20_000)])
        facts, people, before, after, applicable = HOUSEHOLDS[status]
        facts = f"income_(i); agent_(i, al); amount_(i, {income}); start_(i, DAY);" + facts
        facts = f"deduction_(d); agent_(d, al); amount_(d, {itemized}); start_(d, DAY);" * bool(itemized) + facts
        excess = max(0, income - applicable)
        if 2018 <= year <= 2025:
            taxable = income - (itemized or after)
        else:
            kept = max(0, 100 - 2 * ceil(Fraction(excess, 1250 if status == "separate" else 2500)))
            cut = min(Fraction(3 * excess, 100), Fraction(80 * itemized, 100))
            taxable = income - (itemized - cut if itemized else before) - people * 20 * kept
        owed = 0
        for (bound, base), rate in zip(SCHEDULES[status], (150, 280, 310, 360, 396), strict=True):
            owed = Fraction(base) + (taxable - bound) * Fraction(rate, 1000) if taxable > bound else owed
        answer = apply(tax, abox(facts.replace("DAY", f"{year}-12-31")), "al", year)
        assert answer.amount == floor(owed + Fraction(1, 2)), facts


def test_an_unknown_predicate_or_subject_is_reported(tax):
    answer = apply(
        tax, abox("income_(i); agent_(i, al); amount_(i, 9000); start_(i, 2017-01-01); hobby_(h)"), "Al", 2017
    )
    assert [warning.split(";")[0] for warning in answer.warnings] == [
        'hobby_(h): unknown property "hobby_"',
        'the subject "Al" is in no assertion',
    ]


@pytest.mark.parametrize(
    ("predicate", "value", "error"),
    [("amuont_", "100", "did you mean"), ("amount_", "plenty", "not a number"), ("dollars_", "9", "unknown")],
)
def test_a_slip_in_an_assertion_is_an_error_and_not_a_wrong_amount(tax, predicate, value, error):
    case = next(case for case in read_cases(TAX / "cases.jsonl") if case.abox)
    slipped = ABox((*case.abox.assertions, Fact(predicate, ("event", value))))
    answer = answer_case("facts", replace(case, abox=slipped), knowledge=tax)
    assert (answer.amount, error in answer.error) == (None, True)
    assert "is in no assertion" in answer_case("facts", replace(case, subject="nobody"), knowledge=tax).error
