"""Rules files: both forms, and the message for each way to get one wrong."""

import json
from pathlib import Path

import pytest

import lawtest

READINGS = Path(__file__).parents[3] / "shared/data/readings"
TYPED = "facts:\n  age: integer\n  kind: {type: choice, of: [owner, tenant]}\noutcome:\n  label: Entitled\n  when: "
BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(30))


def leaf(number, label, **more):
    return {"id": number, "label": label, "operator": "virtual", "children": [], **more}


def rulemap(*children, **more):
    return json.dumps({"name": "n", "root": leaf(1, "O", operator="and", children=children, **more)}, indent="\t")


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text, name="r.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return lawtest.load(name)

    return load


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "r.yaml: the file is empty"),
        ("outcome:\n  label: O\n  al: [a]", 'r.yaml:3: in "O": unknown key "al"; did you mean "all"?'),
        ("outcome:\n  label: O\n  all: []", 'r.yaml:3: in "O": "all" is empty'),
        ("outcome: {all: [a], any: [b]}", 'a node has one of "all" and "any", not both'),
        ("outcome:\n  all: [a]\n  all: [b]", 'r.yaml:3: the key "all" appears twice (first on line 2)'),
        ("outcome:\n  all:\n    - Income test: below the ceiling", "r.yaml:3: "),
        ("outcome: {all: [{id: a}, {id: a}]}", "declare a shared fact once"),
        ("outcome: {label: O, value: min(1, 2)}", "splits text at commas"),
        ("outcome: !!python/object/apply:os.getcwd []", "tags are not read"),
        ("facts: {n: {type: intger}}", 'did you mean "integer"?'),
        ("facts: {n: {type: integer, min: 5, max: 1}}", "no case is possible"),
        ("facts: {outcome: number}", "cannot be the name"),
        ("facts: {net income: number}\noutcome: {all: [net income > 1]}", 'is written value("net income")'),
        (TYPED + "age == null", 'write "is null"'),
        ("define:\n  a: b + 1\n  b: a\noutcome: a", "circular definition: a -> b -> a"),
        ("use: {me: r.yaml}", 'circular "use"'),
        (TYPED + "aeg > 1", 'r.yaml:6: in "Entitled": unknown name "aeg"; did you mean "age"?'),
        (TYPED + "age + 1", "is a number, where a yes/no condition is needed"),
        (TYPED + "age > kind", "`kind` is text, where a number is needed"),
        (TYPED + 'kind == "ownr"', 'did you mean "owner"?'),
        (TYPED + "age = 1", 'compare with "=="'),
        (TYPED + 'date("2026-02-30") > age', "is not a date"),
        (TYPED + '__import__("os")', "unknown function"),
        (TYPED + "age.__class__", "unknown name"),
        (TYPED + "age @ 2 > 1", "not part of the expression language"),
        (TYPED + "(lambda:1)()", "not part of the expression language"),
        (TYPED + "age > 1e999999", "not part of the expression language"),
        (TYPED + "not " * 300 + "age > 1", "limit of 200 levels"),
        ("outcome: " + "{all: [" * 201 + "a" + "]}" * 201, "limit of 200 levels"),
        (BOMB, "aliases counted as expanded"),
    ],
    ids=lambda text: text[-40:],
)
def test_bad_yaml(load, text, message):
    with pytest.raises(lawtest.LawtestError) as caught:
        load(text)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (rulemap(leaf(2, "a"), leaf(2, "b")), 'r.json:15: in "b": the id 2 is used twice'),
        (rulemap(leaf(2, "a", operator="xor")), 'r.json:11: in "a": "operator" cannot be "xor"'),
        (rulemap(leaf(2, "a", negaton=True)), 'did you mean "negation"?'),
        (rulemap(), "has no children"),
        ('{"root": {},\n"root": {}}', 'r.json:2: the key "root" appears twice'),
        ('{"root":\n{,}}', "r.json:2: not valid JSON"),
        ("[" * 100_000, "limit of 200 levels"),
    ],
    ids=lambda text: text[-40:],
)
def test_bad_json(load, text, message):
    with pytest.raises(lawtest.LawtestError) as caught:
        load(text, "r.json")
    assert message in str(caught.value)


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "r.yaml").open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(lawtest.LawtestError, match="limit of 50 MB"):
        lawtest.load(tmp_path / "r.yaml")


def test_a_rulemaps_ids_are_positions_and_its_negations_count(load):
    yaml = load("outcome: {label: O, not_all: [a, {none: [b]}]}")
    same = load(rulemap(leaf(7, "b", negation=True), leaf(2, "a"), negation=True), "r.json")
    other = load(rulemap(leaf(7, "b"), leaf(2, "a"), negation=True), "r.json")
    assert [lawtest.compare(yaml, rules).verdict for rules in (same, other)] == ["equivalent", "different"]


def test_rules_at_the_greatest_depth_compare(load):
    def nested(last):
        return load("outcome: " + "".join(f"{{label: g{n}, all: [f{n}, " for n in range(199)) + last + "]}" * 199)

    assert [finding.where for finding in lawtest.compare(nested("a"), nested("a, b")).findings] == ["g198"]


def test_keys(load):
    rules = load("outcome: {label: O, all: [{label: C, any: [Law, x > 5]}, {label: E, any: [Law, {label: Y, id: y}]}]}")
    assert lawtest.evaluate(rules, {}).missing == ("C > Law", "x > 5", "E > Law", "y")
    assert lawtest.evaluate(rules, {"o > c > X > 5": True, "Y": True}).outcome is True
    with pytest.raises(lawtest.LawtestError, match='could be "C > Law", "E > Law"'):
        lawtest.evaluate(rules, {"Law": True})


def test_a_file_reached_twice_is_one_set_of_facts(load):
    load("facts: {n: integer}\noutcome: {label: Base, all: [Leaf, {when: n > 1}]}", "base.yaml")
    load("use: {base: base.yaml}\noutcome: {label: Contrary, when: not base.outcome}", "contrary.yaml")
    rules = load("use: {a: base.yaml, b: contrary.yaml}\noutcome: {label: O, any: [a.outcome, b.outcome]}")
    assert lawtest.evaluate(rules, {"a.n": 3}).outcome is True


@pytest.mark.skipif(not READINGS.exists(), reason="../shared/data/readings is absent")
def test_the_shipped_provisions_are_the_readings():
    provisions = Path(__file__).parents[2] / "provisions"
    for reading, shipped in ("a/ucpd-art6-7-2022", "ucpd/rules/2022"), ("c/gdpr-art9", "gdpr-art9/rules/c"):
        assert lawtest.compare(READINGS / f"{reading}.json", provisions / f"{shipped}.yaml").verdict == "equivalent"
