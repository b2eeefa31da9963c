"""No mutation that changes a decision passes the gate, and none that changes nothing fails it."""

import json
import random

import pytest

from lawtest.files import write_text
from lawtest.provision.checks import checks_of
from lawtest.provision.goldens import spell_golden
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.provision.results import Context
from tests import formulas, trees
from tests.projects import TWO_VERSIONS


def failing(root, old, new, approve=False):
    for name, text in ("provision", TWO_VERSIONS), ("old", json.dumps(old)), ("new", json.dumps(new)):
        (root / f"{name}.yaml").write_text(text)
    results = {
        check.name: check.run(Context(None, None))
        for check in checks_of(Provision(root / "provision.yaml", Project(root)))
    }
    for result in results.values() if approve else ():
        write_text(result.pin.path, spell_golden(result.pin.document()))
    return {name for name, result in results.items() if result.problems or result.pin.unapproved}


def expected(approved, present, cases, decide):
    """The items that must fail, by brute force."""
    rows = [[[decide(rules, case) for rules in pair] for pair in (approved, present)] for case in cases]
    changed = {f"version[{name}]" for side, name in enumerate(("old", "new")) for a, b in rows if a[side] != b[side]}

    def difference(old, new):
        return None if old == new else (old is None, new is None) if None in (old, new) else (old, new)

    return changed | {"comparison[old..new]" for a, b in rows if difference(*a) != difference(*b)}


@pytest.mark.parametrize("seed", range(60))
def test_yes_no_mutants(tmp_path, seed):
    rng = random.Random(seed)
    old = trees.tree(rng, 5)
    approved = old, trees.mutated(rng, old)
    failing(tmp_path, *({"outcome": root} for root in approved), approve=True)
    for _ in range(4):
        state = rng.getstate()
        present = []
        for root in approved:
            rng.setstate(state if seed % 2 else rng.getstate())  # odd seeds edit both versions alike
            present.append(trees.shuffled(rng, trees.mutated(rng, root, rng.randint(0, 1))))
        wanted = expected(approved, present, trees.all_cases(*approved, *present), trees.holds)
        assert failing(tmp_path, *({"outcome": root} for root in present)) == wanted


@pytest.mark.parametrize("seed", range(24))
def test_typed_mutants(tmp_path, seed):
    rng = random.Random(seed)
    old = formulas.document(rng, ("boolean", "number", "text")[seed % 3])
    approved = old, formulas.mutated(rng, old)
    failing(tmp_path, *approved, approve=True)
    present = old, formulas.mutated(rng, approved[1])
    assert failing(tmp_path, *present) == expected(approved, present, formulas.CASES, formulas.outcome)
