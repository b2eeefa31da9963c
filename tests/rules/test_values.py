import datetime
import random
from fractions import Fraction

import pytest

from lawtest import LawtestError, evaluate
from lawtest.rules.values import read_date, read_number, spell
from tests.trees import read


@pytest.mark.parametrize(
    "text", ["1234.5", "1,234.50", "1.234,5", "1 234,50", "€ 1’234.5", "1234,5", "1.2345e3", "2469/2"]
)
def test_spellings_of_a_number(text):
    assert read_number(text) == read_number(text, decimal_comma=True) == Fraction(2469, 2)


@pytest.mark.parametrize("text", ["", "nan", "inf", "1,2,3", "12 apples", "1/0", "1e9999"])
def test_what_is_no_number(text):
    assert read_number(text) is None


@pytest.mark.parametrize(
    "text",
    ["2024-01-31", "2024/1/31", "31.01.2024", "31/01/2024", "1/31/2024", "Jan 31st, 2024", "2024-01-31 00:00:00"],
)
def test_spellings_of_a_date(text):
    assert read_date(text) == datetime.date(2024, 1, 31).toordinal()


def test_ambiguous_spellings_are_refused():
    with pytest.raises(LawtestError, match="ambiguous"):
        read_date("01/02/2024")
    with pytest.raises(LawtestError, match="ambiguous"):
        read_number("1.234", decimal_comma=True)


def test_text_is_compared_in_one_unicode_form_without_outer_space():
    rules = read({"facts": {"town": "text"}, "outcome": {"when": 'town == "Zürich"'}})
    assert evaluate(rules, {"town": "Zu\u0308rich "}).outcome is True


def test_a_spelt_number_reads_back():
    rng = random.Random(0)
    numbers = [Fraction(rng.randint(-(10**7), 10**7), rng.choice([1, 3, 8, 100, 1000, 625])) for _ in range(500)]
    assert [read_number(spell(number)) for number in numbers] == numbers
