import json
import random
from pathlib import Path

import pytest

import lawtest
from lawtest.cli.main import main
from lawtest.report.data import comparison_data
from lawtest.rules.values import to_json
from tests.formats import jsonlogic_oracle as oracle

DATA = Path(__file__).parents[3] / "shared/data/jsonlogic/rules.jsonl"
AGE = {">=": [{"var": "age"}, 18]}


@pytest.fixture
def load(tmp_path):
    def load(rule, name="rule", **options):
        (tmp_path / f"{name}.json").write_text(json.dumps(rule, indent=1))
        return lawtest.load(tmp_path / f"{name}.json", **options)

    return load


def decided(rules, facts):
    return to_json(lawtest.evaluate(rules, facts, strict=False).outcome)


def expected(rule, facts):
    value = oracle.apply(rule, facts)
    return value if value == value else None


@pytest.mark.parametrize("seed", range(120))
def test_values_and_verdicts_are_javascripts(seed, load):
    rng = random.Random(seed)
    first = oracle.random_rule(rng, rng.choice(["boolean", "boolean", "number", "text"]), 3)
    rules = first, oracle.edited(rng, first)
    facts = {name: entry for name, entry in oracle.FACTS.items() if f'"{name}"' in json.dumps(first)}
    try:
        old, new = (load(rule, facts=facts) for rule in rules)
    except lawtest.LawtestError as error:
        assert "null in some cases and NaN in others" in str(error)
        return
    for case in rng.sample(oracle.cases(absent=True), 20):
        assert decided(old, case) == expected(first, case), case
    found = lawtest.compare(old, new)
    for finding in comparison_data(found, Path())["findings"]:
        assert [finding["old"], finding["new"]] == [expected(rule, finding["example"]) for rule in rules]
    if found.verdict != "different":
        cases = oracle.cases(absent=found.verdict == "equivalent")
        assert all(expected(rules[0], case) == expected(rules[1], case) for case in cases[:: 1 + len(cases) // 700])


@pytest.mark.skipif(not DATA.exists(), reason="the benefit-finder rules are not beside the checkout")
def test_the_benefit_finder_cases_give_their_authors_values(load):
    for line in map(json.loads, DATA.read_text().splitlines()):
        rules = load(line["rule"])
        values = [decided(rules, case["facts"]) for case in line["cases"]]
        assert json.dumps(values) == json.dumps([case["expected"] for case in line["cases"]]), line["id"]


@pytest.mark.parametrize(
    ("rule", "facts", "value"),
    [
        ({"var": "a.b"}, {"a": {"b": True}}, True),
        ({"<": [{"var": "a.0"}, 2]}, {"a": [1]}, True),
        ({"<": [{"var": "x"}, 2]}, {}, True),
        ({"<": [{"+": [{"var": "x"}, 0]}, 2]}, {}, False),
        ({"==": [{"var": "x"}, 1]}, {"x": "1"}, True),
        ({"!": {"var": "x"}}, {"x": "0"}, False),
        ({"!": {"var": "x"}}, {"x": []}, True),
        ({"if": [{"missing": "x"}, "ask", "go"]}, {"x": 0}, "go"),
        ({"in": ["snap", {"var": "programs"}]}, {"programs": ["wic", "snap"]}, True),
        ({"in": ["snap", {"var": "programs"}]}, {"programs": []}, False),
        ({"in": ["snap", {"var": "programs"}]}, {"programs": "on snap now"}, True),
        ({"in": [{"var": "x"}, "Springfield"]}, {"x": "ring"}, True),
        ({"==": [{"var": "x"}, "a"]}, {"x": " A"}, False),
        ({"==": [{"var": "x"}, None]}, {"x": "null"}, False),
        ({"<": [{"var": "day"}, "2026-01-01"]}, {"day": "2025-12-31"}, True),
        ({"all": [[1, {"var": "x"}], {">": [{"var": ""}, 0]}]}, {"x": 0}, False),
        ({"in": [2, {"merge": [[1], 2]}]}, {}, True),
        ({"?:": [{"var": "x"}, 1]}, {"x": False}, None),
        ({"%": [-7, 3]}, {}, -1),
        ({"==": [{"+": ["a", 1]}, {"var": "x"}]}, {"x": 1}, False),
        ({"+": "3.5 kg"}, {}, 3.5),
        ({"cat": ["n", 1, True, None]}, {}, "n1true"),
        ({"substr": ["jsonlogic", 4, -2]}, {}, "log"),
    ],
)
def test_corners_of_the_semantics(load, rule, facts, value):
    assert json.dumps(decided(load(rule), facts)) == json.dumps(value)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"and": [AGE, {"reduce": [[], 1, 0]}]}, 'rule.json:12: JsonLogic\'s "reduce" is not supported'),
        ({"some": [{"var": "children"}, AGE]}, '"some" is not supported on a list that is not written out'),
        ({"adn": [AGE]}, 'unknown JsonLogic operator "adn"; did you mean "and"?'),
        ({"if": [AGE, 500, False]}, "gives true or false in some cases and a number in others"),
        ({"and": [AGE, 500]}, "gives true or false in some cases and a number in others"),
        ({"or": [AGE, {"==": [{"var": "age"}, "adult"]}]}, '"age" is used both as number and as text'),
        ({"var": {"cat": ["a", "b"]}}, "a name that is computed"),
        ({">": [1, 2, 3]}, "with 3 arguments"),
        ({"missing": ["a"]}, "since that is a list"),
    ],
)
def test_what_cannot_be_stated_is_refused_by_name_and_place(load, rule, message):
    with pytest.raises(lawtest.LawtestError) as caught:
        load(rule)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("rule", "facts"),
    [
        ({"===": [{"var": "x"}, 1]}, {"x": "1"}),
        ({"var": ["x", 1]}, {"x": None}),
        ({"<": [{"var": "x"}, "2026-01-01"]}, {"x": "1 May 2027"}),
        ({"and": [AGE, {"var": "x"}]}, {"x": 5}),
    ],
)
def test_a_value_that_the_inferred_type_would_misread_is_refused(load, rule, facts):
    with pytest.raises(lawtest.LawtestError, match='"x"'):
        decided(load(rule), facts)


def test_a_finding_points_at_the_clause_and_a_reordering_is_equivalent(load):
    def rule(age):
        return {"and": [{"var": "citizen"}, {"or": [{"var": "disabled"}, {">=": [{"var": "age"}, age]}]}]}

    (finding,) = lawtest.compare(load(rule(65)), load(rule(67), "new")).findings
    assert (finding.where, finding.changes, finding.place.line) == (
        "Test of age",
        (("threshold", "age >= 65 -> age >= 67"),),
        12,
    )
    reordered = {"and": [{"or": [{"<=": [65, {"var": "age"}]}, {"var": "disabled"}]}, {"var": "citizen"}]}
    assert lawtest.compare(load(rule(65)), load(reordered)).verdict == "equivalent"


def test_an_outcome_that_only_asks_for_truth_says_so(load):
    labels = [load({"and": parts}).root.label for parts in ([{"var": "age"}, AGE], [AGE, {"var": "age"}])]
    assert labels == ["Result", "Result is truthy"]


def test_a_fact_that_is_only_truthy_takes_the_other_versions_type(load):
    old, new = (load({"and": [income, AGE]}) for income in ({"var": "income"}, {">": [{"var": "income"}, 0]}))
    (finding,) = lawtest.compare(old, new).findings
    assert (finding.direction, finding.example["income"] < 0) == ("loss", True)


def test_declared_types_reach_the_command_line_and_the_gate(pytester, capsys):
    pytester.makefile(".json", old=json.dumps(AGE), new=json.dumps({">": [{"var": "age"}, 17]}))
    spec = "facts: {age: integer}\nversions: {a: old.json, b: new.json}\n"
    spec += "comparisons: [{old: a, new: b, expect: equivalent}]\n"
    pytester.makefile(".yaml", provision=spec + "cases: [{facts: {}, expect: false}]", typo="agee: integer")
    pytester.makeini("[pytest]")
    arguments = [[], ["--facts", "provision.yaml"], ["--facts", "typo.yaml"]]
    assert [main(["diff", "old.json", "new.json", *more]) for more in arguments] == [1, 0, 2]
    assert 'did you mean "age"?' in capsys.readouterr().err
    pytester.runpytest("--lawtest", "--snapshot-update").assert_outcomes(passed=5)
    pytester.makefile(".json", old=json.dumps({"!": {"<": [{"var": ["age", 18]}, 18]}}))
    pytester.runpytest("--lawtest", "-k", "version").assert_outcomes(passed=1, failed=1)
