"""Sentences, trees and plots of random pairs of rules."""

import random

import pytest

import lawtest
from lawtest.errors import LawtestError
from lawtest.formats.document import dump_yaml
from lawtest.provision.checks import checks_of
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.provision.results import Context
from lawtest.report.items import check_item
from lawtest.report.model import Report
from lawtest.report.page.render import page
from tests import formulas, trees
from tests.projects import TWO_VERSIONS


def described(folder, old, new):
    for name, text in ("provision", TWO_VERSIONS), ("old", dump_yaml(old)), ("new", dump_yaml(new)):
        (folder / f"{name}.yaml").write_text(text, "utf-8")
    provision = Provision(folder / "provision.yaml", Project(folder))
    check = checks_of(provision)[-1]
    return check_item(provision, check, check.run(Context(None, None)), failed=True)


def versions(seed):
    rng = random.Random(seed)
    if seed % 4 == 3:
        root = trees.tree(rng)
        return {"outcome": root}, {"outcome": trees.mutated(rng, root, 2)}
    old = formulas.document(rng, ("boolean", "number", "text")[seed % 4])
    return old, formulas.mutated(rng, old)


def test_every_finding_has_a_path_from_the_root_and_a_plot_that_the_evaluator_bears_out(tmp_path):
    items, checked = [], 0
    for seed in range(40):
        try:
            items.append(item := described(tmp_path, *versions(seed)))
        except LawtestError as error:
            assert "no case" in error.problem  # some random rules contradict themselves
            continue
        rows, rules = item.comparison.tree, [lawtest.load(tmp_path / f"{name}.yaml") for name in ("old", "new")]
        for finding in item.comparison.findings:
            assert finding.direction.endswith("scope") or (finding.path[0] == 0 and any(x.touched for x in rows))
            for x, *amounts in finding.plot.points if finding.plot else ():
                for version, amount in zip(rules, amounts, strict=True):
                    if amount is not None and x == int(x):
                        facts = finding.example | {finding.plot.fact: int(x)}
                        if (outcome := lawtest.evaluate(version, facts, strict=False).outcome) is not None:
                            assert float(outcome) == pytest.approx(amount)
                            checked += 1
    assert checked > 50
    text = page(Report(passed=False, items=items))
    assert text.count('class="finding"') == sum(len(item.comparison.findings) for item in items)


def test_the_deepest_rules_are_drawn(tmp_path):
    def nested(leaf):
        for level in range(195):
            leaf = {"label": f"Level {level}", "all": [leaf, f"Side {level}"]}
        return {"outcome": leaf}

    item = described(tmp_path, nested("Old"), nested("New"))
    assert [row.label for row in item.comparison.tree if row.edit != "same"] == ["Old", "New"]
    assert "“Old” was removed from “Level 0”" in page(Report(passed=False, items=[item]))


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        (
            '"a" if x > 1 else "b"',
            '"a" if x > 2 else "b"',
            "“Result” goes from “a” to “b”, because a figure in “Result” went from 1 to 2.",
        ),
        ("x", "2 * x", "“Result” rises, without limit, because “Result” went from x to 2 * x."),
        ('date("2026-01-01")', 'date("2026-03-01")', "“Result” comes later, because"),
    ],
)
def test_sentences_for_categories_amounts_and_dates(tmp_path, old, new, sentence):
    facts = {"x": {"type": "integer", "min": 0}}
    item = described(tmp_path, *({"facts": facts, "outcome": {"label": "Result", "value": x}} for x in (old, new)))
    assert sentence in item.comparison.findings[0].sentence
