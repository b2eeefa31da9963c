import datetime
import json
import random
from collections import Counter
from pathlib import Path

import pytest

import lawtest
from lawtest.api import pair
from lawtest.compare.lint import lint
from lawtest.compare.population import impact
from lawtest.compare.probes import probes
from lawtest.errors import Place
from lawtest.formats.load import Loader
from lawtest.formats.writing import to_document
from lawtest.report.data import comparison_data
from lawtest.report.sentences import sentence
from lawtest.report.sweep import sweep
from lawtest.report.text import comparison_text
from lawtest.report.tree import Tree
from lawtest.rules.model import NULL
from tests import nullable


def read(document):
    return Loader().read(json.loads(json.dumps(document)), Place())


def rules(outcome, nulls=None, **facts):
    body = {"table": outcome} if isinstance(outcome, dict) else {"value": outcome}
    return read({"facts": facts, "outcome": {"label": "O", **body}} | ({"nulls": nulls} if nulls else {}))


def completions(facts):
    facts = {key: None if value is NULL else value for key, value in facts.items()}
    return [case for case in nullable.CASES if facts.items() <= case.items()]


def direction(old, new, null):
    if isinstance(old, str) or isinstance(new, str):
        return f"{old or null} -> {new or null}"
    if None not in (old, new):
        return "gain" if new > old else "loss"
    return " -> ".join(null if x is None else json.dumps(x) if isinstance(x, bool) else "an amount" for x in (old, new))


@pytest.mark.parametrize("seed", range(80))
def test_verdicts_directions_and_examples_agree_with_every_case(seed):
    rng = random.Random(seed)
    models = [first := nullable.model(rng), nullable.edited(rng, first)]
    old, new = (read(nullable.document(model)) for model in models)
    found = lawtest.compare(old, new, budget=lawtest.Budget(diagram_nodes=0) if seed % 2 else None)

    def directions(cases):
        outcomes = ([nullable.solved(model, case)["d3"] for model in models] for case in cases)
        return {direction(a, b, found.pair.null_name) if a != b else None for a, b in outcomes}

    expected = directions(nullable.CASES) - {None}
    assert found.verdict == ("different" if expected else "equivalent")
    assert {finding.direction for finding in found.findings} == expected
    tree = Tree(found.pair)
    for finding in found.findings:
        assert directions(completions(finding.example)) == {finding.direction}
        assert finding.where in sentence(found, finding)
        tree.values(finding), sweep(found, finding)
        for model, rows in zip(models, finding.rows or (), strict=False):
            table = model[finding.where][2]
            if rows is not None and finding.where == "d3" and table[1] not in ("first", "priority"):
                case = nullable.solved(model, completions(finding.example)[0])
                assert list(rows) == [index + 1 for index in nullable.applying(table, case)]
    assert found.verdict in comparison_text(found, Path()) and json.dumps(comparison_data(found, Path()))
    for case, _ in zip(found.edge_cases, range(5), strict=False):
        assert directions(completions(case.facts)) == {case.direction}


@pytest.mark.parametrize("seed", range(40))
def test_evaluation_writing_probes_and_lint_agree_with_every_case(seed):
    rng = random.Random(-seed)
    model = nullable.model(rng)
    version = read(nullable.document(model))
    written = read(to_document(version, sort=True))
    assert lawtest.compare(version, written).verdict == "equivalent"
    for case in rng.sample(nullable.CASES, 12):
        facts = {key: value for key, value in case.items() if rng.random() < 0.8}
        outcomes = {nullable.solved(model, full)["d3"] for full in completions(facts)}
        outcome = lawtest.evaluate(written, facts).outcome
        assert {None if outcome is NULL else outcome} == outcomes if len(outcomes) == 1 else outcome is None
    for probe in probes(version):
        assert nullable.solved(model, completions(probe.facts)[0])["d3"] == (
            None if probe.outcome is NULL else probe.outcome
        )
    table = model["d3"][2]
    if table[0] == "table":
        remarks = {remark.kind: remark.example for remark in lint(version) if remark.subject == "d3"}

        def counts(cases):
            return {len(nullable.applying(table, nullable.solved(model, case))) for case in cases}

        assert ("gap" in remarks) == (0 in counts(nullable.CASES) and not table[3] and table[1] != "count")
        assert "gap" not in remarks or counts(completions(remarks["gap"])) == {0}
        assert table[1] != "unique" or ("overlap" in remarks) == (max(counts(nullable.CASES)) > 1)
        assert "overlap" not in remarks or min(counts(completions(remarks["overlap"]))) > 1


@pytest.mark.parametrize("seed", range(25))
def test_a_population_is_counted_as_its_rows_are_decided(seed, tmp_path):
    rng = random.Random(seed)
    models = [first := nullable.model(rng), nullable.edited(rng, first)]
    versions = pair(*(read(nullable.document(model)) for model in models))
    cases = rng.sample(nullable.CASES, 60)
    rows = [nullable.DOMAINS, *([json.dumps(value).strip('"') for value in case.values()] for case in cases)]
    (tmp_path / "people.csv").write_text("\n".join(map(",".join, rows)))
    found = impact(versions, tmp_path / "people.csv")
    outcomes = [[nullable.solved(model, case)["d3"] for model in models] for case in cases]
    expected = Counter(direction(a, b, versions.null_name) if a != b else "stay" for a, b in outcomes)
    assert Counter(found.rows) == expected
    assert found.cost == (sum((b or 0) - (a or 0) for a, b in outcomes) if first["d3"][0] == "num" else None)


def test_a_population_reads_blanks_as_the_rules_do(tmp_path):
    (tmp_path / "people.csv").write_text("id,name,n\na,Ann,\nb,Bartholomew,3\nc,,3\n")
    texts = (f'default(n, {n}) + length(default(name, ""))' for n in (1, 5))
    found = impact(pair(*(rules(text, "omitted", name="text", n="integer") for text in texts)), tmp_path / "people.csv")
    assert (found.rows, found.cost) == ({"gain": 1, "loss": 0, "stay": 2}, 4)


def test_a_finding_names_the_edited_row_and_no_other():
    def table(age, extra):
        rows = [{"when": f"age < {age}", "value": '"child"'}, {"when": "age >= 18 and age < 67", "value": '"adult"'}]
        return rules({"rows": [*rows, *extra]}, age="integer")

    found = lawtest.compare(table(18, []), table(16, [{"when": "age >= 67", "value": '"senior"', "note": "Pension"}]))
    assert [(x.direction, x.changes, x.rows, x.when) for x in found.findings] == [
        ("child -> no rule applies", (("edited", "row 1: age < 18 -> age < 16"),), ((1,), ()), ("age 16 to 17",)),
        (
            "no rule applies -> senior",
            (("added", 'row 3 (Pension): "senior" if age >= 67'),),
            ((), (3,)),
            ("age 67 or more",),
        ),
    ]


def test_long_tables_of_amounts_are_compared_value_by_value():
    def table(amounts):
        return rules(
            {"hit": "first", "rows": [{"when": f"n <= {n}", "value": str(x)} for n, x in enumerate(amounts)]},
            n="integer",
        )

    amounts = random.Random(0).sample(range(1000), 300)
    changed = [x + {17: 5, 200: -30, 201: -8}.get(n, 0) for n, x in enumerate(amounts)]
    found = lawtest.compare(table(amounts), table(changed))
    assert [(x.direction, x.largest.amount, x.example, len(x.changes)) for x in found.findings] == [
        ("loss", 30, {"n": 200}, 2),
        ("gain", 5, {"n": 17}, 1),
    ]


def test_a_proof_says_when_it_takes_facts_as_present():
    old, new = (rules(text, "stated", n="integer") for text in ("1 if n < 5 else 2", "2 if n >= 5 else 1"))
    found = lawtest.compare(old, new)
    assert "equivalent; the proof covers only cases in which every fact is present" in comparison_text(found, Path())
    assert [lawtest.evaluate(old, facts) for facts in ({"n": None}, {})] == [(2, ()), (None, ("n",))]


def test_versions_that_differ_only_on_omitted_facts_are_not_equivalent():
    def version(text):
        return rules(text, "omitted", p="boolean")

    same = lawtest.compare(version("default(p, false)"), version("true if p else false"))
    assert (same.verdict, same.present_only) == ("equivalent", False)
    found = lawtest.compare(version("default(p, false)"), version("default(p, true)"))
    assert (found.verdict, found.assumptions[0].new) == ("conditional", "p = null")


def test_a_fact_that_becomes_optional_enters_scope():
    found = lawtest.compare(rules("n > 1", n="integer"), rules("n > 1", n={"type": "integer", "optional": "true"}))
    assert [(x.direction, x.example, x.case.outcomes) for x in found.findings] == [
        ("enters scope", {"n": NULL}, (None, NULL))
    ]


FACTS = {"d": "date", "e": "date", "s": "text", "n": "integer", "x": "number"}


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("year(d) >= 2026", 'd >= date("2026-01-01")', "equivalent"),
        ("year(d) >= 2026", 'd > date("2026-01-01")', "different"),
        ("months_between(d, e) >= 216", "months_between(d, e) >= 217", "different"),
        ("add_months(d, 216) <= e", "add_months(d, 216) < e", "different"),
        ("date(year(d), month(d), 1) - 1", "d - day(d)", "equivalent"),
        ("date(2026, 2, n) is null", "n < 1 or n > 29", "different"),
        ("length(s) >= 8", "length(s) > 7", "equivalent"),
        ("length(s) >= 8", "length(s) >= 9", "different"),
        ('length(s) > 0 and s != "a"', 's not in ["", "a"]', "equivalent"),
        ('concat("Hello ", s)', 'concat("Hi ", s)', "different"),
        ('starts_with(s, "ab")', 'substring(s, 0, 2) == "ab"', "equivalent"),
        ('contains(s, "é")', 'ends_with(s, "é")', "different"),
        ('upper(s) == "NL"', 'upper(s) == "BE"', "different"),
        ("x ** 2", "x * x", "equivalent"),
        ("(1 + x) ** n", "(x + 1) ** n", "equivalent"),
        ("2 ** n", "2 ** n + 1", "different"),
        ("default(2 ** x, 1) >= 0", "true", "unknown"),
        ("modulo(n, 2) == 0", "modulo(n + 1, 2) == 1", "equivalent"),
    ],
)
def test_functions_are_proved_or_shown_to_differ(old, new, verdict):
    assert lawtest.compare(rules(old, **FACTS), rules(new, **FACTS)).verdict == verdict


def test_the_calendar_of_the_prover_is_that_of_the_evaluator():
    rng = random.Random(1)
    for start in [
        datetime.date(2000, 2, 29),
        *(datetime.date.fromordinal(rng.randint(690_000, 770_000)) for _ in range(3)),
    ]:
        end, months = start + datetime.timedelta(rng.randint(-900, 900)), rng.randint(-30, 30)
        pinned = {name: {"type": "date", "min": str(day), "max": str(day)} for name, day in (("d", start), ("e", end))}
        version = rules(f'(add_months(d, {months}) - date("2000-01-01")) * 100 + months_between(d, e)', **pinned)
        value = lawtest.evaluate(version, {"d": start, "e": end}).outcome
        assert lawtest.compare(version, rules(str(value), **pinned)).verdict == "equivalent"
    leap = rules('add_months(date("2000-02-29"), 12)')
    assert lawtest.evaluate(leap, {}).outcome == datetime.date(2001, 2, 28)
