from dataclasses import replace
from decimal import Decimal

import pytest

from lawtest.errors import LawtestError
from lawtest.solar.cases import Case, read_cases
from lawtest.solar.comparison import compare
from lawtest.solar.knowledge import apply, load_knowledge
from tests.solar.support import GRANT_CODE, GRANT_TBOX, TAX, abox, coded, write_grant

CASES = [Case("al", "", "", Decimal(500), "al", 2020, abox("age(al, 40); income(al, 900); tenant(al); age(bo, 3)"))]


@pytest.fixture
def grant(tmp_path):
    return load_knowledge(write_grant(tmp_path / "old"))


@pytest.mark.parametrize(
    ("old", "new", "example"),
    [("A >= 18", "A > 18", "age(al, 18)"), ("<= 20000", "< 20000", "age(al, 40); income(al, 20000)")],
)
def test_a_change_at_one_point_is_found_and_shrunk(tmp_path, grant, old, new, example):
    changed = load_knowledge(write_grant(tmp_path / "new", GRANT_TBOX.replace(old, new)))
    result = compare(grant, changed, CASES, samples=300)
    assert (result.verdict, result.changed) == ("different", ())
    found = result.examples[0]
    assert found.query.abox == abox(example)
    assert (apply(grant, *found.query).amount, apply(changed, *found.query).amount) == (500, 0)
    assert list(map(str, found.lost_and_gained[0])) == ["entitled(al)"]
    assert changed.digest != grant.digest


def test_a_threshold_on_a_computed_figure_is_found():
    code = (
        "def calculate(abox, subject, year):\n    net = sum([float(a['args'][1]) for a in abox['assertions']]) - 1234\n"
        "    print(net)\n    return 1 if net >= 7000 else 0\n"
    )
    cases = [replace(CASES[0], abox=abox("n(al, 5000)"))]
    result = compare(coded(code), coded(code.replace(">=", ">")), cases, samples=300)
    assert result.examples[0].query.abox == abox("n(al, 8234)")


def test_finding_nothing_is_unknown_and_repeatable(grant):
    result = compare(grant, replace(grant, interpreter=GRANT_CODE + "# reworded\n"), CASES, samples=40)
    assert result.verdict == "unknown" and result.samples > 20
    assert result == compare(grant, grant, CASES, samples=40)


def test_without_cases_aboxes_are_built_from_the_vocabulary(grant):
    changed = replace(grant, interpreter=GRANT_CODE.replace("500", "545"))
    assert [each.direction for each in compare(grant, changed, [], samples=100).examples] == ["rises"]


def test_a_new_failure_is_a_difference_and_two_are_an_error(grant):
    broken = replace(grant, interpreter="x = 1")
    assert compare(grant, broken, CASES).examples[0].direction == "now fails"
    with pytest.raises(LawtestError, match="neither version answered"):
        compare(broken, broken, CASES)


def test_a_tax_change_shrinks_to_one_income():
    tax = load_knowledge(TAX)
    changed = replace(tax, interpreter=tax.interpreter.replace("29600", "29700"))
    result = compare(tax, changed, read_cases(TAX / "cases.jsonl")[8:12], samples=0, examples=1)
    assert result.changed == ("niece-as-qualifying-child", "parent-in-own-home")
    predicates = [fact.predicate for fact in result.examples[0].query.abox.assertions]
    assert (predicates.count("income_"), predicates.count("payment_"), predicates.count("residence_")) == (1, 1, 1)
