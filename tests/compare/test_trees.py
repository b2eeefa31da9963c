"""Yes/no comparisons against truth tables and against Z3."""

import random

import pytest
import z3

import lawtest
from lawtest.compare.valuation import Valuation
from tests import trees


def versions(seed):
    rng = random.Random(seed)
    old = trees.tree(rng, rng.randint(3, 7))
    return old, trees.shuffled(rng, trees.mutated(rng, old, rng.randint(1, 3)))


def compare(old, new, **options):
    return lawtest.compare(trees.read({"outcome": old}), trees.read({"outcome": new}), **options)


def changing(old, new, direction):
    wanted = (False, True) if direction == "gain" else (True, False)
    return [case for case in trees.all_cases(old, new) if (trees.holds(old, case), trees.holds(new, case)) == wanted]


def covered(cube, cases):
    return {tuple(case.values()) for case in cases if cube.items() <= case.items()}


@pytest.mark.parametrize("seed", range(120))
@pytest.mark.parametrize("budget", [None, lawtest.Budget(diagram_nodes=0)], ids=["diagram", "z3"])
def test_the_cover_is_exact_and_prime_and_on_diagrams_irredundant(seed, budget):
    old, new = versions(seed)
    found, cases = compare(old, new, budget=budget), trees.all_cases(old, new)
    assert found.verdict == ("different" if changing(old, new, "gain") + changing(old, new, "loss") else "equivalent")
    for direction, plural in ("gain", "gains"), ("loss", "losses"):
        wanted = covered({}, changing(old, new, direction))
        cubes = [edge.facts for edge in found.edge_cases if edge.direction == direction]
        parts = [covered(cube, cases) for cube in cubes]
        assert set().union(*parts) == wanted
        for cube in cubes:
            assert not any(covered({k: v for k, v in cube.items() if k != key}, cases) <= wanted for key in cube)
        assert found.edge_cases.counts[plural] == (None if budget and cubes else len(cubes))
        if not budget:
            assert all(part - set().union(*parts[:n], *parts[n + 1 :]) for n, part in enumerate(parts))


@pytest.mark.parametrize("seed", range(200, 400))
def test_every_disagreeing_case_has_a_finding_and_every_example_replays(seed):
    old, new = versions(seed)
    found = compare(old, new)
    pair = found.pair
    variables = {pair.rules[side].key(node): variable for variable, ((side, node), *_) in pair.holders.items()}
    for direction in "gain", "loss":
        wanted = changing(old, new, direction)
        findings = [finding for finding in found.findings if finding.direction == direction]
        for case in trees.all_cases(old, new):
            value = Valuation({variables[name]: bit for name, bit in case.items()})
            assert any(value(finding.cause.cases) for finding in findings) == (case in wanted)
        for finding in findings:
            assert finding.when
            assert finding.changes
            for root, outcome in (old, direction == "loss"), (new, direction == "gain"):
                assert {trees.holds(root, case) for case in trees.completions(root, finding.example)} == {outcome}


@pytest.mark.parametrize("seed", range(15))
def test_large_trees_agree_with_an_encoding_of_their_own_in_z3(seed):
    rng = random.Random(seed)
    old = trees.tree(rng, 80)
    new = trees.shuffled(rng, trees.mutated(rng, old, rng.randint(1, 2)))

    def encode(node):
        if not (op := trees.operator(node)):
            return z3.Bool(node["id"])
        joined = (z3.And if op.endswith("all") else z3.Or)([encode(child) for child in node[op]])
        return z3.Not(joined) if op.startswith("no") else joined

    directions = {finding.direction for finding in compare(old, new).findings}
    for direction, (low, high) in ("gain", (old, new)), ("loss", (new, old)):
        assert (direction in directions) == (z3.Solver().check(z3.Not(encode(low)), encode(high)) == z3.sat)


@pytest.mark.parametrize("seed", range(40))
def test_partial_facts_decide_exactly_when_every_completion_agrees(seed):
    rng = random.Random(seed)
    root = trees.tree(rng, 6)
    full = rng.choice(trees.all_cases(root))
    facts = {node["label"]: trees.holds(node, full) for node in list(trees.walk(root))[1:] if rng.random() < 0.35}
    outcomes = {trees.holds(root, case) for case in trees.completions(root, facts)}
    ruling = lawtest.evaluate(trees.read({"outcome": root}), facts)
    assert ruling.outcome == (outcomes.pop() if len(outcomes) == 1 else None)
    assert bool(ruling.missing) == (ruling.outcome is None)


def test_facts_grouped_in_clashing_orders_fall_back_on_a_sat_solver():
    size = 24
    facts = {f"f{row}_{column}": "boolean" for row in range(size) for column in range(size)}

    def grid(name):
        lines = [{"all": [name(a, b) for b in range(size)]} for a in range(size)]
        return trees.read({"facts": facts, "outcome": {"label": "Full line", "any": lines}})

    budget = lawtest.Budget(diagram_nodes=1 << 14)
    found = lawtest.compare(grid(lambda a, b: f"f{a}_{b}"), grid(lambda a, b: f"f{b}_{a}"), budget=budget)
    assert [finding.direction for finding in found.findings] == ["loss", "gain"]
    assert found.edge_cases.counts == {"gains": None, "losses": None}


def test_a_spent_budget_is_unknown_or_incomplete():
    old = {"label": "O", "all": [{"label": f"G{n}", "any": [f"a{n}", f"b{n}"]} for n in range(3)]}
    new = {"label": "O", "all": [{"label": f"G{n}", "all": [f"a{n}", f"b{n}"]} for n in range(3)]}
    assert compare(old, new, budget=lawtest.Budget(diagram_nodes=0, queries=0)).verdict == "unknown"
    cut = compare(old, new, budget=lawtest.Budget(findings=2))
    assert (cut.verdict, len(cut.findings), bool(cut.limit)) == ("different", 2, True)
