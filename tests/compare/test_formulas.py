"""Typed comparisons, intents, properties, lint and generated cases against brute force."""

import random
import re
from fractions import Fraction

import pytest

import lawtest
from lawtest.compare.intent import Declaration, breaches
from lawtest.compare.probes import probes
from lawtest.compare.properties import Property, prove
from lawtest.compare.valuation import Valuation
from lawtest.formats.writing import to_document
from tests import formulas
from tests.formulas import CASES, outcome
from tests.trees import read

KINDS = "boolean", "number", "text"


def versions(seed):
    rng = random.Random(seed)
    old = formulas.document(rng, KINDS[seed % 3])
    return old, formulas.mutated(rng, old)


def direction(before, after):
    if before == after:
        return None
    if None in (before, after):
        return "enters scope" if before is None else "leaves scope"
    return f"{before} -> {after}" if isinstance(before, str) else "gain" if after > before else "loss"


def changes(old, new):
    outcomes = [(case, outcome(old, case), outcome(new, case)) for case in CASES]
    return [(case, direction(before, after), before, after) for case, before, after in outcomes]


@pytest.mark.parametrize("seed", range(120))
def test_verdicts_regions_examples_and_extremes(seed):
    old, new = versions(seed)
    budget = lawtest.Budget(diagram_nodes=0) if seed % 4 == 0 else None
    found, truth = lawtest.compare(read(old), read(new), budget=budget), changes(old, new)
    assert found.limit is None
    assert {finding.direction for finding in found.findings} == {name for _, name, _, _ in truth if name}
    for case, name, _, _ in truth:
        value = Valuation({found.pair.sides[0].term(key): x for key, x in case.items()})
        blamed = {finding.direction for finding in found.findings if finding.cause and value(finding.cause.cases)}
        assert blamed == ({name} if name and "scope" not in name else set())
    for finding in found.findings:
        facts = {key: value for key, value in finding.example.items() if key in formulas.FACTS}
        alike = [row for row in truth if facts.items() <= row[0].items() and row[2:] != (None, None)]
        assert finding.direction in {name for _, name, _, _ in alike}
        for side, rules in enumerate((old, new)):
            if (wanted := finding.case.outcomes[side]) is not None:
                assert lawtest.evaluate(read(rules), finding.example, strict=False).outcome == wanted
    for name in ("gain", "loss") if KINDS[seed % 3] == "number" else ():
        sizes = [abs(after - before) for _, way, before, after in truth if way == name]
        most = found.largest(name)
        assert (most and (most.amount, most.bound)) == ((max(sizes), "reached") if sizes else None)


@pytest.mark.parametrize("seed", range(0, 150, 3))
def test_every_edge_case_is_possible_and_changes_as_it_says(seed):
    old, new = versions(seed)
    truth = [row for row in changes(old, new) if row[1] or None not in row[2:]]
    edges = list(lawtest.compare(read(old), read(new)).edge_cases)
    assert {edge.direction for edge in edges} == {name for _, name, _, _ in truth if name}
    for edge in edges:
        names = {name for case, name, _, _ in truth if edge.facts.items() <= case.items()}
        assert edge.direction in names
        assert "scope" in edge.direction or all(name == edge.direction or "scope" in name for name in names)


@pytest.mark.parametrize("seed", range(200, 245))
def test_evaluation_of_full_and_partial_cases(seed):
    document, rng = versions(seed)[0], random.Random(seed)
    rules = read(document)
    for case in rng.sample([case for case in CASES if outcome(document, case) is not None], 6):
        assert lawtest.evaluate(rules, case).outcome == outcome(document, case)
        facts = dict(rng.sample(list(case.items()), 2))
        outcomes = {outcome(document, other) for other in CASES if facts.items() <= other.items()} - {None}
        assert lawtest.evaluate(rules, facts).outcome == (outcomes.pop() if len(outcomes) == 1 else None)


@pytest.mark.parametrize("seed", range(60))
def test_written_rules_read_back_as_the_same(seed):
    rules = read(versions(seed)[0])
    written = to_document(rules, sort=True)
    assert to_document(read(written), sort=True) == written
    assert lawtest.compare(rules, read(written)).verdict == "equivalent"


@pytest.mark.parametrize("seed", [seed for seed in range(300, 375) if seed % 3 < 2])
def test_an_intent_holds_iff_the_changes_lie_in_its_region_and_there_are_some(seed):
    old, new = versions(seed)
    new["facts"], new["given"] = old["facts"], old["given"]
    region = formulas.test(random.Random(seed), 1)
    inside = {formulas.run(region, dict(case)) for case, name, _, _ in changes(old, new) if name == "gain"}
    found = breaches(lawtest.compare(read(old), read(new)), [Declaration("gains", region)])
    assert {breach.direction for breach in found} == {"gain"} & {False in inside and "gain"} | (
        set() if True in inside else {None}
    )


@pytest.mark.parametrize("seed", range(400, 460, 3))
def test_properties(seed):
    document = versions(seed)[0]
    rules = read(document)
    rows = [(case, value) for case in CASES if (value := outcome(document, case)) is not None]
    falls = any(
        after < before
        for low, before in rows
        for high, after in rows
        if low["x"] < high["x"] and low | {"x": 0} == high | {"x": 0}
    )
    proof = prove(rules, Property("never_decreases", "outcome", "x"))
    assert proof.holds != falls
    assert not falls or proof.cases[1].value < proof.cases[0].value
    assert prove(rules, Property("always", "outcome >= 0")).holds == all(value >= 0 for _, value in rows)
    assert prove(rules, Property("possible", "outcome == 2")).holds == any(value == 2 for _, value in rows)


@pytest.mark.parametrize("seed", range(500, 530))
def test_generated_cases_are_right_and_let_every_fact_decide(seed):
    document = versions(seed)[0]
    rows = probes(read(document))
    assert all(outcome(document, row.facts) == row.outcome for row in rows)
    flips = {(outcome(document, case), outcome(document, case | {"flag": True})) for case in CASES}
    if any(None not in flip and flip[0] != flip[1] for flip in flips):
        assert any(a.facts | {"flag": True} == b.facts and a.outcome != b.outcome for a in rows for b in rows)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("round(2.5)", 3),
        ("round(-2.5)", -3),
        ("round(0.125, 2)", Fraction(13, 100)),
        ("round(1250, -2)", 1300),
        ("0.1 + 0.2 - 0.3", 0),
        ("1 / 3 * 3", 1),
        ("ceil(-0.5) + floor(-0.5)", -1),
        ("brackets(30000, [(0, 0.15), (22100, 0.28)])", 5527),
        ('date("2024-03-01") - date("2024-02-01")', 29),
    ],
)
def test_arithmetic_is_exact_in_the_evaluator_and_in_the_prover(source, value):
    rules = read({"outcome": {"label": "R", "value": source}})
    assert lawtest.evaluate(rules, {}).outcome == value
    # With the first number hidden in a fact, the prover cannot fold the constants.
    if first := re.search(r"(?<=\()-?[\d.]+", source):
        hidden = {"facts": {"n": "number"}, "given": [f"n == {first[0]}"]}
        rules = read(hidden | {"outcome": {"value": source.replace(first[0], "n", 1)}})
    assert prove(rules, Property("always", f"outcome == {value}")).holds
