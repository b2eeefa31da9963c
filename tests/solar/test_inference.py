import itertools
import operator
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from lawtest.errors import LawtestError
from lawtest.solar.abox import ABox, Fact, admit
from lawtest.solar.consistency import find_flaws
from lawtest.solar.inference import Budget, infer
from tests.solar.support import abox, inferred, program, run

DOMAIN = range(4)
ORDER = {"<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne, ">": operator.gt}
LEVELS = {"a": 0, "b": 0, "p": 1, "q": 1, "r": 2, "s": 2, "t": 3}


def random_rules(random):
    """Rules as (head, conditions), stratified by LEVELS. Every predicate relates two small numbers."""
    rules = []
    for name in [*"pqrst", *random.choices("pqrst", k=4)]:
        lower = [each for each in LEVELS if LEVELS[each] < LEVELS[name]]
        usable = [each for each in LEVELS if LEVELS[each] <= LEVELS[name]]
        body = [("has", random.choice(usable), *random.choices("XYZ", k=2)) for _ in range(random.randint(1, 3))]
        bound = sorted({term for each in body for term in each[2:]})
        for _ in range(random.randint(0, 3)):
            left, right = random.choice(bound), random.choice([*bound, 1, 2])
            extras = [
                ("not", random.choice(lower), left, random.choice([right, "_"])),
                ("test", random.choice(list(ORDER)), left, right),
                (random.choice(["sum", "count", "least"]), random.choice(lower), left, right),
            ]
            body.append(random.choice(extras))
        random.shuffle(body)
        rules.append(((name, random.choice(bound), random.choice([*bound, 0])), body))
    return rules


def compiled(rules):
    def text(kind, name, x, y):
        forms = {"has": f"{name}({x}, {y})", "not": f"not {name}({x}, {y})", "test": f"{x} {name} {y}"}
        return forms.get(kind, f"{kind}(V, {name}({x}, V)) >= {y}")

    written = [f"{name}({x}, {y}) <- {' and '.join(text(*each) for each in body)}" for (name, x, y), body in rules]
    return program(" ".join(f"{name}:integer,integer" for name in LEVELS), *written)


def satisfied(body, facts):
    """Every assignment under which a body holds, by trying them all."""
    for values in itertools.product(DOMAIN, repeat=3):
        value = dict(zip("XYZ", values, strict=True))

        def holds(kind, name, x, y, value=value):
            x, y = value.get(x, x), value.get(y, y)
            seconds = [second for second in DOMAIN if (name, x, second) in facts]
            match kind:
                case "has":
                    return y in seconds
                case "not":
                    return not seconds if y == "_" else y not in seconds
                case "test":
                    return ORDER[name](x, y)
            return {"sum": sum(seconds), "count": len(seconds), "least": min(seconds, default=-1)}[kind] >= y

        if all(holds(*each) for each in body):
            yield value


def naive(rules, facts):
    facts = set(facts)
    for level in (1, 2, 3):
        size = None
        while size != (size := len(facts)):
            for (name, x, y), body in rules:
                if LEVELS[name] == level:
                    facts |= {(name, value[x], value.get(y, y)) for value in satisfied(body, facts)}
    return facts


def random_facts(random):
    return {(random.choice("aaabbbpr"), *random.choices(DOMAIN, k=2)) for _ in range(random.randint(0, 14))}


def as_facts(triples):
    return [Fact(name, (str(x), str(y))) for name, x, y in sorted(triples)]


@pytest.mark.parametrize("seed", range(120))
def test_agrees_with_naive_evaluation_and_each_derivation_is_sound(seed):
    random = Random(seed)
    rules = random_rules(random)
    tbox = compiled(rules)
    for _ in range(2):
        given = random_facts(random)
        model = naive(rules, given)
        result = infer(tbox, ABox(tuple(as_facts(given))))
        assert sorted(result.inferred) == as_facts(model - given)
        known = set(as_facts(given))
        for step in result.trace():
            assert set(step.premises) <= known
            # The premises alone must make the cited rule conclude the fact.
            (name, x, y), body = rules[int(step.rule.id[1:]) - 1]
            premises = {(each.predicate, *map(int, each.args)) for each in step.premises}
            concluded = {(name, value[x], value.get(y, y)) for value in satisfied(body, premises)}
            assert step.fact in as_facts(concluded)
            for absent in step.absent:
                assert not [f for f in as_facts(model) if absent in (f, Fact(f.predicate, (f.args[0], "_")))]
            known.add(step.fact)
        assert known == set(as_facts(model))


def test_a_rule_said_never_to_fire_fires_on_no_facts():
    idle = 0
    for seed in range(40):
        random = Random(seed)
        rules = random_rules(random)
        for flaw in find_flaws(compiled(rules)):
            idle += 1
            body = rules[int(flaw.rules[0][1:]) - 1][1]
            assert not any(any(satisfied(body, naive(rules, random_facts(random)))) for _ in range(3))
    assert idle > 20


def test_the_order_of_assertions_changes_no_derivation():
    tbox = program("e:Thing,Thing", "path(X, Y) <- e(X, Y) or path(X, Z) and path(Z, Y)")
    edges = ["e(a, b)", "e(b, d)", "e(a, c)", "e(c, d)"]
    traces = {tuple(map(str, run(tbox, ";".join(order)).trace())) for order in itertools.permutations(edges)}
    assert len(traces) == 1


def test_a_derivation_names_rule_citation_and_premises():
    rule = {"then": "adult(P)", "when": "age(P, A) and A >= 18 and not ward(P)", "cite": "s. 2"}
    result = run(program("age:Thing,integer ward", rule, "votes(P) <- adult(P)"), "age(al, 18); age(bo, 40)")
    assert list(map(str, result.trace([Fact("votes", ("al",))]))) == [
        "adult(al)  [r1, s. 2]  because age(al, 18); not ward(al)",
        "votes(al)  [r2]  because adult(al)",
    ]
    assert result.why(Fact("age", ("al", "18"))) is None


@pytest.mark.parametrize(
    ("when", "facts", "value"),
    [
        ("n(_, A) and V == A + 0.2 and V == 0.3", "n(x, 0.10)", "0.3"),
        ("n(_, A) and V == -A * 1.5", "n(x, 4000000000.01)", "-6000000000.015"),
        ("V == sum(A, n(_, A))", "n(x, 5); n(y, 5.0); n(y, 5)", "10"),
        ("V == count(A, n(_, A))", "n(x, 5); n(y, 5)", "1"),
        ("n('x', A) and V == sum(A, n(_, _))", "n(x, 5); n(y, 1)", "10"),
        ("V == greatest(A, n(_, A)) + 1", "", None),
        ("d(_, D) and V == add_years(D, 1)", "d(x, 2016-02-29)", "2017-03-01"),
        ("d(_, D) and V == week(D)", "d(x, 2017-03-04)", "2017-02-26"),
        ("d(_, D) and V == date(year(D), 12, 31) - D", "d(x, 2016-01-01)", "365"),
        ("d(V, D) and date('2016-01-01') < D <= date('2016-01-02')", "d(x, 2016-01-01); d(y, 2016-01-02)", "y"),
        ("n(V, _) and ('FARM', 'crop') in V", "n(farming, 1); n(trade, 1)", "farming"),
        ('n(V, _) and V not in ("it\'s", "b")', 'n("it\'s", 1); n(c, 1)', "c"),
        ("n(V, A) and not (A < 2 or d(V, _))", "n(a, 1); n(b, 2); n(c, 2); d(c, 2000-01-01)", "b"),
    ],
)
def test_calculation(when, facts, value):
    tbox = program("n:Thing,decimal d:Thing,date", f"out(V) <- {when}")
    assert inferred(tbox, facts) == ({f"out({value})"} if value else set())


def test_priorities_are_transitive_and_per_individual():
    tbox = program(
        "a b c status!:Thing,string",
        {"then": "status(P, 'low')", "when": "c(P)"},
        {"then": "status(P, 'high')", "when": "a(P)", "overrides": ["r3"]},
        {"then": "status(P, 'middle')", "when": "b(P)", "overrides": ["r1"]},
    )
    result = run(tbox, "a(x); c(x); b(y); c(y); c(z)")
    assert set(map(str, result.inferred)) == {"status(x, high)", "status(y, middle)", "status(z, low)"}
    assert not result.breaches


def test_contracts_report_the_facts_that_break_them():
    contracts = [{"when": "joint(P)", "requires": "spouse(P, _)"}, {"when": "joint(P)", "excludes": "single(P)"}]
    tbox = program("joint single spouse!:Thing,Thing", contracts=contracts)
    assert run(tbox, "joint(a); spouse(a, b)").breaches == ()
    assert sorted(run(tbox, "joint(a); single(a); spouse(c, d); spouse(c, e)").breaches) == [
        "joint(a), single(a): joint(P) excludes single(P)",
        "joint(a): joint(P) requires spouse(P, _)",
        'spouse(c, d), spouse(c, e): "spouse" has a single value',
    ]


def test_members_of_a_class_are_members_of_those_above_it():
    classes = [{"name": "Person"}, {"name": "Child", "parent": "Person"}]
    tbox = program("p", "counts(X) <- Person(X)", classes=classes)
    admitted, _ = admit(tbox, ABox(abox("Child(a)").assertions, {"b": "Child"}))
    assert set(map(str, infer(tbox, admitted).inferred)) == {"counts(a)", "counts(b)"}
    assert inferred(program("p", "Child(X) <- p(X)", classes=classes), "p(c)") == {"Child(c)", "Person(c)"}


@pytest.mark.parametrize(
    ("rule", "problem"),
    [
        ("n(A + 1) <- n(A) and A > 0", "limit of 1,000 facts"),
        ("m(1) <- n(A) and n(B) and n(C) and n(D) and A > 0 and D < A and D > B and D > C", "limit of 200,000 steps"),
        ("n(A * 1000) <- n(A) and A > 0", "more than 12 digits"),
        ("n(A * 0.1) <- n(A) and A > 0", "more than 6 decimal places"),
        ("m(date(2001, 2, A)) <- n(A) and A > 0", '"2001-02-29" is not a date'),
    ],
)
def test_runaway_work_is_an_error_that_spares_the_next_case(rule, problem):
    tbox = program("n:decimal", rule, "seen(A) <- n(A)")
    with pytest.raises(LawtestError, match=f'in "r1": .*{problem}'):
        run(tbox, "; ".join(f"n({n})" for n in range(1, 60)), budget=Budget(1_000, 200_000))
    assert inferred(tbox, "n(0)") == {"seen(0)"}


def test_threads_do_not_see_each_others_facts():
    tbox = program("p", "q(X) <- p(X)")
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda n: inferred(tbox, f"p(x{n})"), range(100)))
    assert results == [{f"q(x{n})"} for n in range(100)]


@pytest.mark.parametrize(
    ("fact", "problem"),
    [
        ("patient(e, bo)", 'unknown property "patient"; did you mean "patient_"?'),
        ("patient_(e)", '"patient_" takes (Thing, Thing)'),
        ("n(1.5)", "1.5 is not a whole number"),
        ("n(NaN)", '"NaN" is not a number'),
        ("n(1e99)", "out of range"),
        ("d(2017-02-30)", "is not a date"),
        ("b(maybe)", "neither true nor false"),
        ("q(1)", '"q" cannot be asserted'),
    ],
)
def test_an_assertion_that_does_not_fit_is_set_aside(fact, problem):
    tbox = program("patient_:Thing,Thing n:integer d:date b:boolean", "q(X) <- n(X)")
    admitted, problems = admit(tbox, abox(f"{fact}; n(07.0)"))
    assert admitted == abox("n(7)")
    assert len(problems) == 1 and problem in problems[0]
