"""A draft put to the approved rules' cases, against a truth table."""

import copy
import random

import pytest

from lawtest import api
from lawtest.compare.properties import Property, prove
from lawtest.drafting.transplant import transplant
from lawtest.errors import Place
from lawtest.formats.matching import read_matching
from tests import trees
from tests.drafting.support import rules


def reworded(rng, root):
    """The same rules with some leaves in other words or stated as their contrary, and the matching that says so."""
    root, classes = copy.deepcopy(root), [{"members": {"old": "outcome", "new": "outcome"}}]
    for node in [node for node in trees.walk(root) if node.get("id", "").startswith("f")]:
        name, contrary = node["id"], rng.random() < 0.5
        node.clear()
        node |= {"none": [f"not {name}"]} if contrary else {"label": f"say {name}"}
        classes.append({"members": {"old": name, "new": f"not {name}" if contrary else f"say {name}"}})
        classes[-1]["opposite"] = ["new"] * contrary
    return root, read_matching({"classes": classes}, Place())


@pytest.mark.parametrize("seed", range(25))
def test_it_decides_as_the_draft_does_on_every_completion(seed):
    rng = random.Random(seed)
    approved = trees.tree(rng, 4)
    draft = trees.mutated(rng, approved, 2)
    worded, matching = reworded(rng, draft)
    found = transplant(api.pair(rules({"outcome": approved}), rules({"outcome": worded}), matching))
    for case in trees.all_cases(approved):
        outcomes = {trees.holds(draft, own | case) for own in trees.all_cases(draft)}
        assert api.evaluate(found, case).outcome == (outcomes.pop() if len(outcomes) == 1 else None)


@pytest.mark.parametrize(("limit", "holds"), [("10", True), ("11", False)])
def test_a_property_speaks_of_the_drafts_counterparts_through_bridges(limit, holds):
    def version(fact, cap, test):
        return rules({"facts": {fact: "number"}, "define": {"cap": cap}, "outcome": {"label": "Paid", "when": test}})

    approved, draft = version("yearly", "10", "yearly <= cap"), version("monthly", limit, "monthly * 12 <= cap")
    found = transplant(api.pair(approved, draft, bridge={"monthly": "yearly / 12"}))
    assert prove(found, Property("always", "outcome == (yearly <= cap)")).holds
    assert prove(found, Property("always", "cap == 10")).holds == holds
