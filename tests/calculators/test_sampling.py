"""Sampling, against brute force over small ranges and against differences that are planted in large ones."""

import importlib.util
import itertools
import random
import sys
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import Enum
from fractions import Fraction

import pytest

import lawtest
from lawtest.calculators.calling import Caller, Failure

SMALL = {
    "age": {"type": "integer", "min": 0, "max": 40},
    "size": {"type": "integer", "min": 1, "max": 6},
    "ill": "boolean",
    "kind": {"type": "choice", "of": ["a", "b", "c"]},
}
ALL = [
    dict(zip(SMALL, values, strict=True))
    for values in itertools.product(range(41), range(1, 7), (False, True), ("a", "b", "c"))
]


@pytest.fixture
def module(tmp_path, monkeypatch):
    def load(source):
        (path := tmp_path / "subject.py").write_text(source, encoding="utf-8")
        spec = importlib.util.spec_from_file_location("subject", path)
        monkeypatch.setitem(sys.modules, "subject", loaded := importlib.util.module_from_spec(spec))
        exec(source, vars(loaded))
        return loaded

    return load


def atom(rng):
    comparison = rng.choice(["<", "<=", ">", ">=", "=="])
    return rng.choice(
        [
            f"age {comparison} {rng.randrange(40)}",
            f"age + {rng.randrange(1, 5)} * size {comparison} {rng.randrange(50)}",
            f"size {comparison} {rng.randrange(1, 7)}",
            f"kind == {rng.choice('abc')!r}",
            "ill",
        ]
    )


@pytest.mark.parametrize("seed", range(30))
def test_it_finds_the_directions_that_brute_force_does(module, seed):
    rng = random.Random(seed)
    atoms = [atom(rng) for _ in range(5)]
    edited = [atom(rng) if index == seed % 6 else each for index, each in enumerate(atoms)]
    body = "(age, size, ill, kind):\n    return (100 + age if ({} or {}) and not ({} and {}) else 50 * ({}))\n"
    subject = module(f"def old{body.format(*atoms)}def new{body.format(*edited)}")
    changes = {subject.new(**case) - subject.old(**case) for case in ALL}
    found = lawtest.sample(subject.old, subject.new, SMALL, seed=seed)
    assert {x.direction for x in found.examples} == {"gain" if x > 0 else "loss" for x in changes if x}
    assert found.verdict == ("unknown" if changes == {0} else "different")
    for example in found.examples:
        assert example.facts in ALL
        assert (example.old, example.new) == (subject.old(**example.facts), subject.new(**example.facts))


NEEDLES = {
    "a strict comparison": ("income <= 23456.78", "income < 23456.78"),
    "a computed threshold": ("income <= 15060 + 5380 * size", "income < 15060 + 5380 * size"),
    "a yearly limit on a month": ("12 * income <= 30000", "12 * income < 30000"),
    "a sum of facts": ("income + rent >= 41000", "income + rent > 41000"),
    "a day": ("day >= date(2026, 4, 6)", "day > date(2026, 4, 6)"),
    "a word": ("region != 'north'", "region not in ('north', 'isles')"),
    "three at once": ("True", "not (size == 7 and region == 'west' and 900 < rent < 910)"),
    "a table": ("income < OLD[min(size, 3)]", "income < NEW[min(size, 3)]"),
}
LARGE = {
    "income": {"type": "number", "min": 0},
    "rent": {"type": "number", "min": 0},
    "size": {"type": "integer", "min": 1},
    "region": "text",
    "day": "date",
}


@pytest.mark.parametrize("needle", NEEDLES)
def test_it_finds_a_needle(module, needle):
    head = "from datetime import date\nOLD = {1: 9000, 2: 14000, 3: 17500}\nNEW = {1: 9000, 2: 14000.5, 3: 17500}\n"
    body = "(income, rent, size, region, day):\n    return {}\n"
    subject = module(head + f"def old{body}def new{body}".format(*NEEDLES[needle]))
    assert lawtest.sample(subject.old, subject.new, LARGE).verdict == "different"


def test_the_noise_of_floats_is_no_difference():
    found = lawtest.sample(lambda pay: pay * 0.1 + pay * 0.2, lambda pay: 0.3 * pay, {"pay": "number"})
    assert (found.verdict, found.samples > 1000) == ("unknown", True)


def test_a_function_is_set_against_rules(tmp_path):
    rules = "facts: {pay: number}\noutcome:\n  label: Tax\n  value: pay / 3 if pay > 900 else 0\n"
    (path := tmp_path / "tax.yaml").write_text(rules, encoding="utf-8")
    assert lawtest.sample(path, lambda pay: pay / 3 if pay > 900 else 0, {"pay": "number"}).verdict == "unknown"
    (example,) = lawtest.sample(path, lambda pay: pay / 3 if pay >= 900 else 0, {"pay": "number"}).examples
    assert example[:4] == ("gain", {"pay": 900}, 0, 300)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda age: random.random(), "depends on more than the facts"),
        (lambda age: 1 / 0, "no sample was answered.*ZeroDivisionError"),
        (lambda age, incme: 0, 'takes "incme", which is not under "facts"'),
        (lambda age: [age], "returned a list"),
        (lambda age: {"tax": 1}, 'name one of "tax" as the "outcome"'),
    ],
)
def test_what_cannot_be_compared_is_an_error(function, message):
    with pytest.raises(lawtest.LawtestError, match=message):
        lawtest.sample(function, function, {"age": "integer"})


def test_arguments_and_results():
    @dataclass
    class Bill:
        tax: object

    def by_annotation(pay: Decimal, /, share: Fraction, rest, unused=3):
        return Bill(f"{pay!r} {share!r} {rest!r}")

    tenth = Fraction(1, 10)
    types = dict.fromkeys(("pay", "share", "rest"), "number")
    assert Caller(by_annotation, "f", types, "tax")(dict.fromkeys(types, tenth)) == "Decimal('0.1') Fraction(1, 10) 0.1"
    results = {
        0.1 + 0.2: 3 * tenth,
        None: lawtest.NULL,
        Enum("Band", "low").low: "low",
        date(2026, 1, 1): date(2026, 1, 1),
        float("inf"): Failure("inf"),
    }
    for result, outcome in results.items():
        assert Caller(lambda facts: facts["x"], "f", {"x": "text"}, None)({"x": result}) == outcome
