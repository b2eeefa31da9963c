"""Twins that a rewrite renumbers, and dates at the ends of the calendar."""

import pytest

from lawtest.compare.comparison import compare_pair
from lawtest.compare.pair import Pair, Setup
from lawtest.compare.probes import probes
from lawtest.errors import LawtestError, Place
from lawtest.formats.load import Loader


def compared(*documents):
    return compare_pair(Pair(*(Loader().read(document, Place()) for document in documents), Setup()))


@pytest.mark.parametrize("label", "ABCDEFGH")
def test_rewriting_one_twin_changes_nothing(label):
    def rules(first):
        twins = [{"label": label, **first}, {"label": label, "any": ["X", "Y"]}]
        return {"outcome": {"label": "Root", "all": twins}}

    plain = rules({"all": ["X", "Y"]})
    assert compared(plain, rules({"none": [{"not_all": ["X", "Y"]}]})).verdict == "equivalent"
    assert compared(plain, rules({"none": ["X", "Y"]})).verdict == "different"


def dated(when):
    return {"facts": {"d": "date"}, "outcome": {"label": "In force", "when": when}}


@pytest.mark.parametrize(
    "when", ['d <= date("9999-12-31")', 'd >= date("0001-01-01")', 'd == date("9999-12-31") or d < date("9999-12-31")']
)
def test_no_fact_lies_beyond_the_calendar(when):
    assert compared(dated(when), dated("d == d")).verdict == "equivalent"
    assert compared(dated(when), dated('d != date("9999-12-31")')).findings[0].example["d"].year == 9999
    assert probes(Loader().read(dated(when), Place()))


def test_a_date_that_leaves_the_calendar_is_placed(tmp_path):
    for name, days in ("old", 30), ("new", 31):
        text = f'facts: {{d: date}}\noutcome:\n  value: d + {days} if d > date("9999-12-20") else d'
        (tmp_path / f"{name}.yaml").write_text(text)
    with pytest.raises(LawtestError, match=r"new\.yaml:3.*outside the years"):
        compare_pair(Pair(*(Loader().load(tmp_path / f"{name}.yaml") for name in ("old", "new")), Setup()))
