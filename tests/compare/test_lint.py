import random

import pytest

from lawtest.compare import liveness, solver
from lawtest.compare.alignment import align
from lawtest.compare.budget import Undecided
from lawtest.compare.lint import lint, near_misses
from lawtest.compare.smt import Smt
from lawtest.errors import Place
from lawtest.formats.document import parse_yaml
from tests.trees import read


def rules(body):
    return read(parse_yaml(f"facts: {{n: {{type: integer, min: 0}}}}\noutcome: {{label: O, {body}}}", Place()))


@pytest.mark.parametrize(
    ("body", "remarks"),
    [
        ("all: [a, {when: n > 3}]", []),
        ("any: [a, {label: X, when: n < 0}]", [("can never hold", "X")]),
        ("all: [{label: X, when: n > 3}, {label: Y, when: n > 5}]", [("can never matter", "X")]),
        ("value: 1 if n < 9 else 2 if n < 5 else 3", [("can never matter", "n < 5")]),
        ("all: [{when: n > 5}, {when: n < 3}]", [("constant", "O")]),
        ("all: [{label: G, any: [a, b]}, {label: H, any: [a, n > 1]}]", [("recurs", "a")]),
        ("all: [a, N]", [("unused", "n")]),
    ],
)
def test_remarks(body, remarks):
    assert [(remark.kind, remark.subject) for remark in lint(rules(body))] == remarks


def test_a_near_identical_label_that_did_not_match():
    found = near_misses(align(rules("all: [Habitual residence, Carer]"), rules("all: [Habitual residency, Veteran]")))
    assert [remark.subject for remark in found] == ["Habitual residency"]


def tangled(rng):
    """Groups of leaves, thresholds and formulas, of which two definitions may be used any number of times."""

    def test():
        return f"{rng.choice('nm')} {rng.choice('<>')} {rng.randint(-1, 5)}"

    def node(depth, names):
        label = f"L{rng.random()}"
        if depth and rng.random() < 0.7:
            parts = [node(depth - 1, names) for _ in range(rng.randint(1, 3))]
            return {"label": label, rng.choice(["all", "any", "none", "not_all"]): parts}
        name = rng.choice([*names, "p"])
        source = rng.choice([None, None, test(), name, f"{test()} or not ({name} and {test()})"])
        return {"label": label, "when": source} if source else label

    facts = {"n": {"type": "integer", "min": "0"}, "m": "integer", "p": "boolean"}
    define = {"d": {"label": "D", "any": [node(1, [])]}, "e": {"label": "E", "all": [node(1, ["d"]), "Kept"]}}
    given = [f"{test()} or {rng.choice(['d', 'p'])}"] * (rng.random() < 0.3)
    return {"facts": facts, "given": given, "define": define, "outcome": {"any": [node(3, ["d", "e"]), "Other"]}}


@pytest.mark.parametrize("seed", range(150))
def test_one_pass_finds_what_a_proof_for_each_condition_does(seed, monkeypatch):
    document = tangled(random.Random(seed))
    found = lint(read(document))
    monkeypatch.setattr(solver, "FIRST_NODES", 0)
    assert lint(read(document)) == found
    monkeypatch.undo()
    monkeypatch.setattr(liveness, "fates", lambda encoding, solver: {})
    assert lint(read(document)) == found


def test_a_proof_that_fails_loses_no_other_remark(monkeypatch):
    def give_up(self, terms):
        raise Undecided("it is too hard")

    monkeypatch.setattr(Smt, "possible", give_up)
    body = "{label: O, any: [{label: X, when: n * n > 3}, {label: Y, when: n < 0}]}"
    found = lint(read(parse_yaml(f"facts: {{n: {{type: integer, min: 0}}}}\noutcome: {body}", Place())))
    assert {(remark.kind, remark.subject) for remark in found} == {("undecided", ""), ("can never hold", "Y")}
