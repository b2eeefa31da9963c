import re
from dataclasses import replace
from datetime import date, timedelta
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
    answers = [answer_case("facts", case, knowledge=tax) for case in read_cases(TAX / "cases.jsonl")]
    answers += [apply(tax, abox(facts), "al", 2017) for facts, _ in READINGS.values()]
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


def event(kind, agents, patient=None, start=None, end=None, name=None, **roles):
    """The assertions of one event. `agents` are words."""
    name = name or re.sub(r"\W", "_", f"{kind} {agents} {patient} {start} {end}")
    stated = [("agent", agent) for agent in agents.split()]
    stated += {"patient": patient, "start": start, "end": end, **roles}.items()
    return f"{kind}_({name});" + "".join(f'{role}_({name}, "{value}");' for role, value in stated if value)


def earns(person, amount=50_000):
    return event("income", person, start="2017-12-31", amount=amount)


def keeps(person, home):
    return event("payment", person, start="2017-01-01", name=f"keeps_{home}", purpose=home, amount=1)


def job(start="2017-01-01", end="2017-12-31", employer="al", **roles):
    """Bo is paid $5,000 in 2017, on which the employer's tax is $300."""
    work = event("service", "bo", employer, start, end, "job", **roles)
    return work + f'payment_(pay); agent_(pay, "{employer}"); patient_(pay, bo); purpose_(pay, job);' + PAID


def studies(person, start, end):
    return event("enrollment", person, "al", start, end) + event(
        "attending_classes", person, None, start, end, location="al"
    )


def moves(people):
    stays = event("residence", people, "flat", end="2017-05-31") + event("residence", people, "house", "2017-06-01")
    return stays + keeps("al", "flat") + keeps("al", "house")


PAID = "amount_(pay, 5000); start_(pay, 2017-12-31);"
AL = earns("al")
SON = event("son", "cy", "al", "2010-01-01")
FATHER = event("father", "pa", "al")
WIDOWED = event("marriage", "al bo") + event("death", "bo", start="2016-03-01")
AMERICANS = event("american_employer", "al") + event("citizenship", "bo", "usa")
TORONTO = job(location="toronto") + "country_(toronto, canada);"
HOSPITAL = event("hospital", "al")
# Al's tax on $50,000 in 2017.
ONE_DEPENDENT = 9167  # 3315 + 0.28 * (50000 - 3000 - 4000 - 22100)
A_DEPENDENT = 10287  # 3315 + 0.28 * (50000 - 3000 - 22100)
HEAD = 7800  # 4440 + 0.28 * (50000 - 4400 - 4000 - 29600)
SURVIVOR = 6403  # 5535 + 0.28 * (50000 - 6000 - 4000 - 36900)
SEPARATE = 10214  # 10082.5 + 0.31 * (50000 - 3000 - 2000 - 44575)
SEPARATE_WITH_CHILD = 9642  # 2767.5 + 0.28 * (50000 - 3000 - 4000 - 18450)
READINGS = {
    "1: a hospital is no individual": (AL + HOSPITAL, 0),
    "1: nor is a college": (AL + event("educational_institution", "al"), 0),
    "1: nor is a government": (AL + 'type_(al, "state government")', 0),
    "2(a): a widow moves house": (AL + WIDOWED + SON + moves("al cy"), SURVIVOR),
    "2(a): to one that she does not maintain": (
        AL + WIDOWED + SON + moves("al cy").replace(keeps("al", "house"), ""),
        ONE_DEPENDENT,
    ),
    "2(b): half a year in two homes": (
        AL
        + SON
        + moves("al")
        + event("residence", "cy", "flat", "2017-02-01", "2017-05-31")
        + event("residence", "cy", "house", "2017-06-01", "2017-09-30"),
        HEAD,
    ),
    "2(b): a parent moves house": (AL + FATHER + moves("pa"), HEAD),
    "2(b): a stay ends at death": (
        AL
        + FATHER
        + event("residence", "al pa", "flat")
        + keeps("al", "flat")
        + event("death", "pa", start="2017-02-01"),
        ONE_DEPENDENT,
    ),
    "2(b): an undated stay starts at birth": (
        AL + event("son", "cy", "al", "2017-11-01") + event("residence", "al cy", "flat") + keeps("al", "flat"),
        ONE_DEPENDENT,
    ),
    "2(b): a stay may start before an adoption": (
        AL
        + event("son", "cy", "al", "2017-11-01")
        + event("residence", "al cy", "flat", "2016-01-01")
        + keeps("al", "flat"),
        HEAD,
    ),
    "152: a young earner keeps her father": (
        AL + event("father", "pa", "al", "1995-01-01") + event("residence", "al pa", "flat") + keeps("al", "flat"),
        HEAD,
    ),
    "152: a father keeps a young earner": (
        AL + event("father", "pa", "al", "1995-01-01") + event("residence", "al pa", "flat") + keeps("pa", "flat"),
        A_DEPENDENT,
    ),
    "152(b)(1): the child of a dependent has dependents": (
        AL
        + event("father", "pa", "al", "1995-01-01")
        + event("residence", "al pa cy", "flat")
        + keeps("pa", "flat")
        + event("son", "cy", "al", "2016-01-01")
        + event("father", "grandpa", "pa")
        + earns("grandpa"),
        8607,  # for Cy and Pa: 3315 + 0.28 * (50000 - 3000 - 6000 - 22100)
    ),
    "152(c): a brother is born when he becomes one": (
        AL
        + event("brother", "cy", "al", "2001-01-01")
        + earns("cy", 900)
        + event("residence", "al cy", "flat")
        + event("birth", "al", start="1980-01-01"),
        ONE_DEPENDENT,
    ),
    "152(c): unless the other is born that day": (
        AL
        + event("sister", "al", "cy", "2001-01-01")
        + earns("cy", 900)
        + event("residence", "al cy", "flat")
        + event("birth", "cy", start="2001-01-01"),
        ONE_DEPENDENT,
    ),
    "152(c): or she is a parent": (
        AL
        + SON
        + event("sister", "al", "di", "2017-11-01")
        + earns("di", 900)
        + event("residence", "al cy", "flat")
        + keeps("al", "flat"),
        HEAD,
    ),
    "152(c): or it is in a later year": (AL + FATHER + event("sister", "al", "di", "2019-01-01"), ONE_DEPENDENT),
    "7703(a): a decree does not end a later marriage": (
        AL
        + earns("bo")
        + event("marriage", "al bo", start="2000-01-01", name="first")
        + event("marriage", "al bo", start="2015-01-01")
        + event("legal_separation", "al bo", "first", "2005-01-01"),
        SEPARATE,
    ),
    "7703(b): spouses move together": (
        AL + earns("bo") + event("marriage", "al bo") + SON + moves("al bo cy"),
        SEPARATE_WITH_CHILD,
    ),
    "7703(b): a spouse stays behind": (
        AL + earns("bo") + event("marriage", "al bo") + SON + moves("al cy") + event("residence", "bo", "flat"),
        ONE_DEPENDENT,
    ),
    "3306(b)(2): a premium names both the work and its purpose": (
        job()
        + event("plan", "al", name="fund")
        + event("payment", "al", "fund", "2017-05-01", name="premium", amount=900, beneficiary="bo", purpose="job")
        + 'purpose_(premium, "make provisions in case of sickness")',
        300,
    ),
    "3306(b)(10): work ends by a retirement for disability": (
        job()
        + event("plan", "al", name="fund", purpose="retirement")
        + event("retirement", "bo", name="retires", reason="disability")
        + event("termination", "al", "job", name="ends", reason="retires")
        + event("payment", "al", "bo", "2017-12-31", amount=900, purpose="ends", means="fund"),
        300,
    ),
    "3306(b)(15): the survivor is also an employee": (
        job(end="2017-04-30")
        + event("death", "bo", start="2017-05-01")
        + event("service", "cy", "al")
        + event("payment", "al", "cy", "2017-06-01", amount=1000, purpose="job"),
        360,
    ),
    "3306(c)(A): the country is one of the locations": (job(location="caracas") + "location_(job, venezuela)", 0),
    "3306(c)(A): a state has a country's name": (job(location="georgia") + "location_(job, usa)", 300),
    "3306(c)(A): a town has a country's name": (job(location="mexico") + "location_(job, usa)", 300),
    "3306(c)(A): a town alone": (job(location="baltimore"), 300),
    "3306(c)(B): a citizen abroad": (job(location="venezuela") + AMERICANS, 300),
    "3306(c)(B): a citizen only later": (
        TORONTO + event("american_employer", "al") + event("citizenship", "bo", "usa", "2018-06-01"),
        0,
    ),
    "3306(c)(B): a citizen no longer": (
        TORONTO + event("american_employer", "al") + event("citizenship", "bo", "usa", end="2016-06-01"),
        0,
    ),
    "3306(c)(B): an agreement between others": (
        TORONTO + AMERICANS + event("unemployment_compensation_agreement", "canada mexico"),
        300,
    ),
    "3306(c)(B): an agreement that has lapsed": (
        job("2010-01-01", location="canada")
        + AMERICANS
        + event("unemployment_compensation_agreement", "canada usa", end="2012-01-01"),
        300,
    ),
    "3306(c)(5)(A): a father at work": (job() + event("father", "bo", "al"), 0),
    "3306(c)(5)(A): a wedding on the last day of work": (job() + event("marriage", "al bo", start="2017-12-31"), 300),
    "3306(c)(5)(B): 21 on the last day of work": (job() + event("son", "bo", "al", "1996-12-31"), 0),
    "3306(c)(5)(B): paid at 21 for work done at 20": (
        job("2016-01-01", "2016-12-31") + event("son", "bo", "al", "1996-01-15"),
        0,
    ),
    "3306(c)(10)(A): a former student": (job("2010-01-01") + studies("bo", "2010-01-01", "2012-05-31"), 300),
    "3306(c)(10)(A): two terms": (
        job() + studies("bo", "2017-01-15", "2017-05-15") + studies("bo", "2017-09-01", "2017-12-15"),
        0,
    ),
    "3306(c)(10)(A): a day counts once": (
        job()
        + studies("bo", "2017-01-01", "2017-04-30")
        + event("marriage", "bo cy")
        + studies("cy", "2017-02-01", "2017-05-31"),
        300,
    ),
    "3306(c)(10)(B): a patient for two days": (
        job() + HOSPITAL + event("medical_patient", "bo", "al", "2017-03-01", "2017-03-02"),
        300,
    ),
    "3306(c)(21): a former prisoner": (
        job("2010-01-01") + event("incarceration", "bo", "jail", "2011-01-01", "2011-06-30"),
        300,
    ),
}


@pytest.mark.parametrize("reading", READINGS)
def test_reading(tax, reading):
    facts, expected = READINGS[reading]
    answer = apply(tax, abox(facts), "al", 2017)
    assert (answer.amount, answer.warnings) == (expected, ())


def test_pay_follows_the_greater_part_of_its_days(tax):
    random = Random(0)
    for _ in range(60):
        spells = [sorted(random.sample(range(-100, 465), 2)) for _ in range(random.randint(1, 4))]
        inside = {day for first, last in spells for day in range(first, last + 1)} & set(range(365))
        dated = ([date(2017, 1, 1) + timedelta(day) for day in spell] for spell in spells)
        facts = job("2016-01-01") + "".join(event("incarceration", "bo", "jail", *spell) for spell in dated)
        assert apply(tax, abox(facts), "al", 2017).amount == (0 if len(inside) > 182 else 300), spells


@pytest.mark.parametrize(
    ("employer", "facts", "expected"),
    [
        ("state of maryland", "", 0),
        ("estate of al", "", 300),
        ("county line bakery", 'business_(b); agent_(b, "county line bakery")', 300),
    ],
)
def test_a_government_is_known_by_its_name(tax, employer, facts, expected):
    assert apply(tax, abox(job(employer=employer) + facts), employer, 2017).amount == expected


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
