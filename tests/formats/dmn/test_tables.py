"""Random tables against an interpreter that shares nothing with the package."""

import copy
import itertools
import json
import random

import pytest

import lawtest
from lawtest import api
from lawtest.compare import touched
from lawtest.compare.lint import lint
from lawtest.compare.valuation import Valuation
from lawtest.errors import Place
from lawtest.formats.dmn import read_dmn
from lawtest.formats.load import Loader
from lawtest.formats.writing import to_document
from tests.formats.dmn.support import column, decide, decision, output, table, write

# Every fact has so few allowed values that all cases can be tried.
DOMAINS = {"age": range(5), "Kind of home": ("flat", "house", "boat"), "insured": (False, True)}
COLUMNS = [
    column("age", "integer", "[0..4]"),
    column("Kind of home", "string", '"flat","house","boat"'),
    column("insured", "boolean"),
]
CASES = [dict(zip(DOMAINS, values, strict=True)) for values in itertools.product(*DOMAINS.values())]
PRIORITIES = {"grade": ("b", "c", "a"), "amount": (20, 0, 10)}
AGGREGATES = {"SUM": sum, "MIN": min, "MAX": max, "COUNT": len}
POLICIES = ("UNIQUE", "ANY", "FIRST", "PRIORITY", *AGGREGATES)


def cell(rng, name):
    """A cell's text, and the values that pass it."""
    values = set(DOMAINS[name])
    if rng.random() < 0.35:
        return rng.choice(["-", ""]), values
    if name == "age" and rng.random() < 0.7:
        a, b = sorted(rng.sample(range(5), 2))
        ranges = {f"<{b}": (0, b), f">= {a}": (a, 5), f"[{a}..{b}]": (a, b + 1), f"]{a}..{b})": (a + 1, b)}
        text, ends = rng.choice(list(ranges.items()))
        passing = set(range(*ends))
    else:
        some = rng.sample(DOMAINS[name], rng.randint(1, 2))
        text, passing = ", ".join(map(json.dumps, some)), set(some)
    return (f"not({text})", values - passing) if rng.random() < 0.2 else (text, passing)


def results(rng, names):
    return {name: rng.choice(PRIORITIES[name]) for name in names}


def random_table(rng, policy):
    names = ["amount"] if policy in AGGREGATES else rng.choice([["grade"], ["amount"], ["grade", "amount"]])
    rows = [[{x: cell(rng, x) for x in DOMAINS}, results(rng, names)] for _ in range(rng.randint(1, 6))]
    return {
        "policy": policy,
        "names": names,
        "rows": rows,
        "default": results(rng, names) if rng.random() < 0.3 else {},
    }


def edited(rng, model):
    model = copy.deepcopy(model)
    row, name, edit = rng.choice(model["rows"]), rng.choice(list(DOMAINS)), rng.randrange(4)
    if edit == 0:
        row[0][name] = cell(rng, name)
    elif edit == 1:
        row[1] = results(rng, model["names"])
    elif edit == 2:
        rng.shuffle(model["rows"])
    else:
        model["rows"].remove(row)
    return model


def applying(model, case):
    return [given for cells, given in model["rows"] if all(case[x] in passing for x, (_, passing) in cells.items())]


def clashes(model, found):
    return {"UNIQUE": len(found) > 1, "ANY": any(x != found[0] for x in found)}.get(model["policy"], False)


def interpret(model, case):
    found, policy, name = applying(model, case), model["policy"], model["names"][-1]
    if not found:
        return model["default"].get(name, 0 if policy == "COUNT" else None)
    if policy in AGGREGATES:
        return AGGREGATES[policy]([given[name] for given in found])
    if policy == "PRIORITY":
        found.sort(key=lambda given: [PRIORITIES[x].index(value) for x, value in given.items()])
    return None if clashes(model, found) else found[0][name]


def load(path, model):
    def spelt(values):
        return [json.dumps(value) for value in values]

    outputs = [
        output(x, None, ",".join(spelt(PRIORITIES[x])), json.dumps(model["default"][x]) if model["default"] else None)
        for x in model["names"]
    ]
    rows = ["|".join([*(text for text, _ in cells.values()), *spelt(given.values())]) for cells, given in model["rows"]]
    return read_dmn(write(path, decision("Grant", table(model["policy"], COLUMNS, rows, outputs))), model["names"][-1])


def completions(example):
    cases = [case for case in CASES if example.items() <= case.items()]
    assert cases
    return cases


@pytest.mark.parametrize("seed", range(64))
def test_evaluation_comparison_lint_and_conversion_agree_with_an_interpreter(tmp_path, seed):
    rng = random.Random(seed)
    before = random_table(rng, POLICIES[seed % len(POLICIES)])
    after = edited(rng, before)
    old, new = load(tmp_path / "old.dmn", before), load(tmp_path / "new.dmn", after)
    converted = Loader().read(json.loads(json.dumps(to_document(old))), Place())
    for rules, model in (old, before), (new, after), (converted, before):
        assert [decide(rules, case) for case in CASES] == [interpret(model, case) for case in CASES]
    assert lawtest.compare(old, converted).verdict == "equivalent"

    differing = [case for case in CASES if interpret(before, case) != interpret(after, case)]
    comparison = lawtest.compare(old, new)
    assert comparison.verdict == ("different" if differing else "equivalent")
    assert bool(comparison.findings) == bool(differing)
    for finding in comparison.findings:
        assert finding.where.startswith("Grant")
        assert all(case in differing for case in completions(finding.example))

    total = before["default"] or before["policy"] == "COUNT"
    faults = {
        "gap": [case for case in CASES if not applying(before, case) and not total],
        "overlap": [case for case in CASES if clashes(before, applying(before, case))],
    }
    remarks = [remark for remark in lint(old) if remark.kind in faults]
    assert {remark.kind for remark in remarks} == {kind for kind, cases in faults.items() if cases}
    for remark in remarks:
        assert all(case in faults[remark.kind] for case in completions(remark.example))


@pytest.mark.parametrize("seed", range(80))
def test_the_hint_for_large_tables_leaves_out_no_case_that_differs(tmp_path, seed, monkeypatch):
    monkeypatch.setattr(touched, "FEWEST_ROWS", 0)
    rng = random.Random(seed)
    before = random_table(rng, POLICIES[seed % len(POLICIES)])
    after = edited(rng, before) | rng.choice([{}, {}, {"default": {}}, {"policy": rng.choice(POLICIES[:4])}])
    pair = api.pair(load(tmp_path / "old.dmn", before), load(tmp_path / "new.dmn", after))
    hint = touched.touched(pair)
    for case in CASES:
        holds = Valuation({pair.sides[0].term(name): value for name, value in case.items()})(hint)
        assert holds or interpret(before, case) == interpret(after, case)
