"""Questions that Z3 cannot decide as they stand."""

import datetime
import random

import pytest

import lawtest
from lawtest.errors import Place
from lawtest.formats.load import Loader

FACTS = {"d": "date", "e": "date", "k": "text", "x": "number", "y": "number"}


def rules(source):
    return Loader().read({"facts": FACTS, "outcome": {"label": "Holds", "when": source}}, Place())


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("add_months(d, 12) < e", "d + 365 < e", "different"),
        ("years_between(d, e) >= 18", "months_between(d, e) >= 216", "equivalent"),
        ("years_between(d, e) >= 18", "year(e) - year(d) >= 18", "different"),
        ("default(x ** y, 0) > 3", "not (default(x ** y, 0) <= 3 or default(x ** y, 0) < 2)", "equivalent"),
        ("default(x ** y, 0) > 3", "default(x ** y, 0) > 10", "different"),
        ('substring(concat("b", k), max(0, length(k)), length(k) + 1) == "b"', 'k == "b"', "different"),
        ("date(year(d), month(d), 1) is null", "false", "equivalent"),
        ("date(year(d), month(d), 29) is null", "false", "different"),
    ],
)
def test_a_verdict_is_reached(old, new, verdict):
    assert lawtest.compare(rules(old), rules(new)).verdict == verdict


def test_dates_are_worded_as_dates():
    old, new = (rules(f'add_months(d, 216) <= date("{day}")') for day in ("2026-01-01", "2026-07-01"))
    (finding,) = lawtest.compare(old, new).findings
    assert finding.when == ("add_months(d, 216) after 2026-01-01, add_months(d, 216) on or before 2026-07-01",)


def test_years_between_counts_birthdays():
    rng, age = random.Random(0), Loader().read({"facts": FACTS, "outcome": {"value": "years_between(d, e)"}}, Place())
    for _ in range(200):
        born, day = sorted(
            datetime.date(rng.randint(2000, 2008), 2, 27) + datetime.timedelta(n) for n in rng.choices(range(4), k=2)
        )
        years = day.year - born.year - ((day.month, day.day) < (born.month, born.day))
        assert [lawtest.evaluate(age, {"d": a, "e": b}).outcome for a, b in ((born, day), (day, born))] == [
            years,
            -years,
        ]


@pytest.mark.parametrize(
    ("old", "new"), [("add_months(d, 1)", "e"), ("year(d)", "2000"), ("length(k)", "29"), ("e if x > 0 else d", "d")]
)
def test_the_search_for_the_largest_change_keeps_to_cases_that_can_be_shown(old, new):
    found = lawtest.compare(*(Loader().read({"facts": FACTS, "outcome": {"value": x}}, Place()) for x in (old, new)))
    assert sorted(finding.direction for finding in found.findings) == ["gain", "loss"]
