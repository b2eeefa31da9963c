"""What is matched, what is assumed, and what is found."""

import math
from fractions import Fraction
from pathlib import Path

import pytest

import lawtest
from lawtest.errors import Place
from lawtest.formats.document import parse_yaml
from lawtest.formats.matching import read_matching
from tests.trees import read

PROVISIONS = Path(__file__).parents[2] / "provisions"


def rules(text):
    return read(parse_yaml(text if "outcome:" in text else f"outcome: {{label: O, {text}}}", Place()))


def compare(old, new, *classes, **options):
    matching = read_matching({"classes": list(classes)}, Place()) if classes else None
    return lawtest.compare(rules(old), rules(new), matching, **options)


def pair(old, new, **more):
    return {"members": {"old": old, "new": new}, **more}


TWICE = "all: [{label: C, any: [Union law, a]}, {label: E, all: [Union law, b]}]"
AGE = "facts: {age: {type: integer, min: 0}}\noutcome: {label: O, when: %s}"


@pytest.mark.parametrize(
    ("old", "new", "verdict", "kinds"),
    [
        ("all: [Trader’s  name, b]", "all: [b, trader's name]", "equivalent", []),
        ("all: [Above 7.5 billion, b]", "all: [Above 5 billion, b]", "different", []),
        ("all: [a, b]", "all: [a, b, c]", "different", []),
        ("outcome: {label: X, all: [a, b]}", "outcome: {label: Y, all: [a, b]}", "conditional", ["wording"]),
        ("all: [{label: H, all: [a]}, b]", "all: [{label: I, all: [a]}, b]", "conditional", ["headings"]),
        ("all: [{label: H, all: [{id: a}]}, b]", "all: [{label: I, all: [{id: a}]}, b]", "equivalent", []),
        ("all: [{label: X, id: a}, b]", "all: [{label: Y, id: a}, b]", "conditional", ["wording"]),
        ("all: [R, b]", "all: [{label: R, all: [x, y]}, b]", "conditional", ["parts"]),
        ("all: [{label: G, any: [a, b]}]", "all: [{label: G, any: [x, y]}]", "different", []),
        (TWICE, TWICE.replace("label: E", "label: F"), "conditional", ["headings"] * 2),
        (TWICE, "all: [{label: E, all: [b, Union law]}, {label: C, any: [a, Union law]}]", "equivalent", []),
        (TWICE, TWICE.replace("[Union law, a]", "[a]"), "different", []),
        ("any: [{none: [a]}, a]", "any: [a, {none: [a]}]", "equivalent", []),
        ("any: [a, a, b]", "any: [b, a, a]", "equivalent", []),
        ("all: [a, b]", "facts: {a: boolean}\noutcome: {label: O, all: [a, b]}", "equivalent", []),
        (AGE % "age > 17", AGE % "age >= 18", "equivalent", []),
        (AGE % "age > 17", AGE.replace("integer", "number") % "age >= 18", "different", []),
        (
            AGE.replace("min: 0", "label: Age") % "age > 1",
            AGE.replace("min: 0", "label: Days") % "age > 1",
            "conditional",
            ["wording"],
        ),
    ],
)
def test_verdicts_and_assumptions(old, new, verdict, kinds):
    found = compare(old, new)
    assert (found.verdict, [assumption.kind for assumption in found.assumptions]) == (verdict, kinds)


def test_a_matching_joins_opposes_and_keeps_apart():
    assert (
        compare("all: [Adult, b]", "all: [{none: [Minor]}, b]", pair("Adult", "Minor", opposite=["new"])).verdict
        == "conditional"
    )
    found = compare("all: [a, b]", "all: [a, b]", {"members": {"old": "a"}})
    assert [finding.example for finding in found.findings] == [
        {"[old] a": True, "b": True, "[new] a": False},
        {"[old] a": False, "[new] a": True, "b": True},
    ]


def test_an_example_gives_each_version_its_own_key():
    (finding,) = compare("all: [Adult, b]", "all: [{none: [Minor]}]", pair("Adult", "Minor", opposite=["new"])).findings
    assert finding.example == {"b": False, "Minor": False}


@pytest.mark.parametrize(
    ("classes", "message"),
    [
        ([pair("a", "a"), pair("a", "b")], "already in the class"),
        ([pair("G", "H"), pair("H", "G")], "form a cycle"),
        ([pair("O", "G")], "roots belong together"),
        ([pair("a", "bb")], 'did you mean "b"'),
        ([pair("a", "a", opposite=["other"])], "has no member"),
        ([{"members": {"x": "a", "y": "a"}}], "has no version"),
    ],
)
def test_a_faulty_matching_is_refused(classes, message):
    nested = "all: [a, {label: G, any: [b, {label: H, all: [c, d]}]}]"
    with pytest.raises(lawtest.LawtestError, match=message):
        compare(nested, nested, *classes)


def test_coverage_counts_unmatched_nodes_as_not_covered():
    assert compare("all: [a, b, c]", "all: [a, b, x, y]").coverage == pytest.approx(math.sqrt(3 / 4 * 3 / 5))


def test_a_masked_difference_has_no_finding():
    template = "facts: {a: boolean}\noutcome: {label: O, any: [a, {label: G, all: [a, %s]}, %s]}"
    assert [finding.where for finding in compare(template % ("x", "p"), template % ("y", "p, q")).findings] == ["O"]


def test_thresholds_and_lists_read_in_the_users_terms():
    (finding,) = compare(AGE % "age >= 18", AGE % "age >= 16").findings
    assert (finding.when, finding.example) == (("age 16 to 17",), {"age": 16})
    codes = "facts: {code: text}\noutcome: {label: O, when: 'code in [%s]'}"
    loss, gain = compare(codes % '"a", "b"', codes % '"b", "c", "d"').findings
    assert (loss.changes, gain.changes) == ((("removed", "code: a"),), (("added", "code: c and d"),))


def test_no_edge_case_is_impossible():
    template = "facts: {age: integer}\noutcome: {label: O, %s: [{when: age < 16}, {when: age > 18}]}"
    assert sorted(edge.region for edge in compare(template % "any", template % "all").edge_cases) == [
        "age 15 or less",
        "age 19 or more",
    ]


def test_what_is_given_of_a_new_fact_is_no_change_of_scope():
    new = "facts: {age: {type: integer, min: 0}, job: number}\ngiven: [%s]\noutcome: {label: O, when: age > 17}"
    assert compare(AGE % "age > 17", new % "0 <= job <= age").verdict == "equivalent"
    assert compare(AGE % "age > 17", new % "5 <= job <= age").findings[0].when == ("age 4 or less",)


AMOUNT = "facts: {n: {type: number, min: 0%s}}\noutcome: {label: Due, value: %s}"


@pytest.mark.parametrize(
    ("old", "new", "tolerance", "verdict"),
    [("25000000", "25000001", None, "different"), ("7", "7.7", "10%", "equivalent"), ("7", "7.71", "10%", "different"),
     ("n", "round(n)", 0.5, "equivalent"), ("n", "round(n)", 0.49, "different")],
)  # fmt: skip
def test_tolerance(old, new, tolerance, verdict):
    assert compare(AMOUNT % ("", old), AMOUNT % ("", new), tolerance=tolerance).verdict == verdict


@pytest.mark.parametrize(
    ("limit", "new", "amount", "bound"),
    [
        (", max: 10", "2 * n", 10, "reached"),
        ("", "2 * n if n < 10 else n", 10, "approached"),
        ("", "2 * n", None, "unbounded"),
    ],
)
def test_the_largest_gain(limit, new, amount, bound):
    most = compare(AMOUNT % (limit, "n"), AMOUNT % (limit, new)).largest("gain")
    assert (most.bound, amount and most.amount) == (bound, amount)


@pytest.mark.parametrize(
    ("old", "new", "largest"),
    [
        ("floor(n * 20) / 100", "round(n * 0.2, 2)", "0.01"),
        ("floor(max(0, n - 7) * 0.3)", "round(max(0, n - 7) * 0.3)", "1"),
        ("floor(n) + floor(n + 0.5)", "floor(2 * n)", None),
    ],
)
def test_rounding_is_decided_over_an_unbounded_range(old, new, largest):
    found = compare(AMOUNT % ("", f"'{old}'"), AMOUNT % ("", f"'{new}'"))
    assert (found.verdict, found.limit) == ("different" if largest else "equivalent", None)
    assert not largest or found.largest("gain")[:2] == (Fraction(largest), "reached")


def test_a_bare_condition_over_declared_facts_is_a_condition():
    template = "facts: {age: integer}\noutcome: {label: O, any: [age < 16, %s]}"
    assert compare(template % "age > 18", template % "age >= 19").verdict == "equivalent"


def test_division_by_zero_is_reported_only_where_it_is_reached():
    assert compare(*[AMOUNT % ("", "1 / (n - 3) if n > 3 else 0")] * 2).verdict == "equivalent"
    with pytest.raises(lawtest.LawtestError, match=r"division by zero .* n = 3"):
        compare(*[AMOUNT % ("", "1 / (n - 3) if n >= 3 else 0")] * 2)


def test_a_bridge_may_not_divide_by_zero_and_says_which_choices_it_leaves_out():
    old, new = AMOUNT % ("", "n"), "facts: {s: {type: choice, of: [a, b, boat]}}\noutcome: {label: Due, value: 1}"
    with pytest.raises(lawtest.LawtestError, match=r"division by zero .* n = 0"):
        compare(old, new, bridge={"s": '"a" if 1 / n > 1 else "b"'})
    assert '"boat"' in compare(old, new, bridge={"s": '"a" if n > 1 else "b"'}).assumptions[0].old


def test_what_z3_cannot_decide_is_unknown():
    cubes = "facts: {a: integer, b: integer, c: integer}\noutcome: {label: O, when: %s}"
    found = compare(cubes % "false", cubes % "a*a*a + b*b*b + c*c*c == 33", budget=lawtest.Budget(z3_query=50_000))
    assert found.verdict == "unknown"


def test_a_contradictory_given_is_an_error():
    with pytest.raises(lawtest.LawtestError, match="no case is possible"):
        compare(AGE % "age > 1", "given: [age < 0]\n" + AGE % "age > 1")


@pytest.mark.parametrize(
    ("name", "old", "new", "losses"),
    [("ucpd", 2005, 2022, ["Complaint handling policy"]), ("ucpd", 2022, 2026, []), ("ai-act", 2024, 2026, [])],
)
def test_the_real_amendments(name, old, new, losses):
    found = lawtest.compare(*(PROVISIONS / name / "rules" / f"{year}.yaml" for year in (old, new)))
    assert [edit.text for one in found.findings if one.direction == "loss" for edit in one.changes] == losses
    assert not found.assumptions
