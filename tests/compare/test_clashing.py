"""Pairs that no decision diagram holds, because they group the same facts in orders that clash."""

import random

import pytest

import lawtest
from benchmarks import generators
from lawtest.compare.budget import Budget
from tests import trees


def grid(size, outer, inner, by_column=False):
    def cell(row, column):
        return f"f{column}_{row}" if by_column else f"f{row}_{column}"

    word = "Column" if by_column else "Row"
    parts = [{"label": f"{word} {a}", inner: [cell(a, b) for b in range(size)]} for a in range(size)]
    facts = {cell(a, b): "boolean" for a in range(size) for b in range(size)}
    return trees.read({"facts": facts, "outcome": {"label": "Eligible", outer: parts}})


def replayed(found):
    assert found.solver.outgrown and not found.limit
    for finding in found.findings:
        outcomes = [lawtest.evaluate(rules, finding.example, strict=False).outcome for rules in found.pair.rules]
        assert outcomes == [finding.direction == "loss", finding.direction == "gain"]
    return {finding.direction for finding in found.findings}


def test_a_full_row_meets_every_column_but_not_the_reverse():
    assert replayed(lawtest.compare(grid(16, "any", "all"), grid(16, "all", "any", by_column=True))) == {"gain"}


@pytest.mark.parametrize("seed", range(3))
def test_a_regrouping_is_equivalent_until_one_ground_is_dropped(seed):
    old, new = generators.regrouped(random.Random(seed), 150)
    found = lawtest.compare(trees.read(old), trees.read(new))
    assert (found.verdict, replayed(found)) == ("equivalent", set())
    del new["outcome"]["any"][seed]
    assert replayed(lawtest.compare(trees.read(old), trees.read(new))) == {"loss"}


def test_what_neither_solver_can_prove_is_unknown():
    old, new = map(trees.read, generators.regrouped(random.Random(0), 150))
    assert lawtest.compare(old, new, budget=Budget(diagram_nodes=64, sat_conflicts=1)).verdict == "unknown"


@pytest.mark.parametrize("seed", range(40))
def test_clauses_and_diagrams_find_the_same_causes(seed):
    kind = generators.thresholds if seed % 2 else generators.tree
    old, new = map(trees.read, kind(random.Random(seed), 60))
    both = [lawtest.compare(old, new, budget=budget) for budget in (None, Budget(diagram_nodes=0))]
    assert len({(x.verdict, tuple((one.direction, one.where) for one in x.findings)) for x in both}) == 1
