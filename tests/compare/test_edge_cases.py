"""Each edge case decides both versions, also where a leaf of one stands for parts of the other."""

import copy
import json
import random

import pytest

import lawtest
from benchmarks import generators
from lawtest.compare import cover
from lawtest.report.data import facts_data
from lawtest.report.listing import edge_case_lines
from tests import trees


def folded(rng, root):
    """The same rules with some groups as bare leaves."""
    root = copy.deepcopy(root)
    for node in list(trees.walk(root))[1:]:
        if (op := trees.operator(node)) and "label" in node and rng.random() < 0.5:
            del node[op]
            node["id"] = node["label"]
    return root


@pytest.mark.parametrize("seed", range(50))
@pytest.mark.parametrize("budget", [None, lawtest.Budget(diagram_nodes=0)], ids=["diagram", "z3"])
def test_a_leaf_is_given_exactly_where_its_parts_settle_it(seed, budget):
    rng = random.Random(seed)
    detailed = trees.tree(rng, rng.randint(5, 8))
    brief = folded(rng, detailed)
    brief[rng.choice(list(trees.OPERATORS))] = [*brief.pop(trees.operator(brief)), trees.leaf("added")]
    old, new = rng.sample([detailed, brief], 2)
    groups = {node["label"]: node for node in trees.walk(detailed) if trees.operator(node)}
    leaves = [node["label"] for node in trees.walk(brief) if not trees.operator(node) and node["label"] in groups]
    found = lawtest.compare(trees.read({"outcome": old}), trees.read({"outcome": new}), budget=budget)
    edges = list(found.edge_cases)
    assert edges
    assert [json.loads(x)["facts"] for x in "".join(edge_case_lines(found)).splitlines()] == [x.facts for x in edges]
    for direction, facts, _ in edges:
        for root, outcome in (old, direction == "loss"), (new, direction == "gain"):
            assert {trees.holds(root, case) for case in trees.completions(root, facts)} == {outcome}
        parts = {key: value for key, value in facts.items() if key not in leaves}
        for leaf in leaves:
            values = {trees.holds(groups[leaf], case) for case in trees.completions(groups[leaf], parts)}
            assert facts.get(leaf) == (values.pop() if len(values) == 1 else None)


def test_a_leaf_for_a_threshold_and_a_bridged_fact_are_given():
    tests = [{"label": "Poor", "when": "income < 100"}, {"label": "Of age", "id": "adult"}]
    old = trees.read({"facts": {"income": "number"}, "outcome": {"label": "Paid", "all": tests}})
    tests = [{"label": "Poor", "when": "wages + rent < 200"}, {"label": "Of age", "id": "adult", "when": "age >= 18"}]
    facts = {"wages": "number", "rent": "number", "age": "integer"}
    new = trees.read({"facts": facts, "outcome": {"label": "Paid", "all": tests}})
    (edge,) = lawtest.compare(old, new, bridge={"income": "wages + rent"}).edge_cases
    assert edge.facts["income"] == edge.facts["wages"] + edge.facts["rent"]
    assert [lawtest.evaluate(rules, edge.facts, strict=False).outcome for rules in (old, new)] == [False, True]


def wide(groups, added=()):
    parts = [{"label": f"G{n}", "any": [f"{letter}{n}" for letter in "abcd"]} for n in range(groups)]
    return {"outcome": {"label": "Outcome", "all": [*parts, *added]}}


def test_the_list_is_the_same_when_little_can_be_kept(monkeypatch):
    found = lawtest.compare(trees.read(wide(6)), trees.read(wide(6, ["new"])))
    edges = list(found.edge_cases)
    assert len({tuple(edge.facts.items()) for edge in edges}) == found.edge_cases.counts["losses"] == 4**6
    lines = map(json.loads, "".join(edge_case_lines(found)).splitlines())
    assert [(line["direction"], line["facts"], None) for line in lines] == edges
    monkeypatch.setattr(cover, "_KEPT", 10)
    monkeypatch.setattr(cover, "_BATCH", 16)
    assert list(found.edge_cases) == edges


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("budget", [None, lawtest.Budget(diagram_nodes=0)], ids=["diagram", "z3"])
def test_edge_cases_with_thresholds_decide_both_versions(seed, budget):
    old, new = generators.thresholds(rng := random.Random(seed), 10)
    new = generators.edited(rng, new, 1, "the amendment")
    for rules in old, new:
        rules["facts"] = rules["facts"] | {"poor": "boolean", "n1": {"type": "integer", "optional": True}}
        rules["given"] = ["poor or n0 > 20"]
        rules["outcome"] = {"label": "Paid", "any": [rules["outcome"], "poor and default(n1, 0) > 3"]}
    found = lawtest.compare(trees.read(old), trees.read(new), budget=budget)
    edges = list(found.edge_cases)
    lines = map(json.loads, "".join(edge_case_lines(found)).splitlines())
    assert [(x["direction"], x["facts"], x["region"]) for x in lines] == [(a, facts_data(b), c) for a, b, c in edges]
    assert budget or len(edges) == sum(found.edge_cases.counts.values())
    for direction, facts, _ in edges:
        outcomes = [lawtest.evaluate(rules, facts, strict=False).outcome for rules in found.pair.rules]
        assert outcomes == [direction == "loss", direction == "gain"]
