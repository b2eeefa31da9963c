import json
import random
from pathlib import Path

import pytest

import lawtest
from lawtest.cli.main import main
from tests import nullable
from tests.formats.dmn.support import decision, write

ROOT = Path(__file__).parents[2]
SAMPLES = "housing-grant/2026.yaml", "childcare-subsidy/2026.dmn", "school-meals/2026.json"


@pytest.mark.parametrize("source", SAMPLES, ids=lambda source: Path(source).name)
def test_the_result_stands_alone_and_is_equivalent(source, tmp_path, capsys):
    source, out = ROOT / "provisions" / source, tmp_path / "out.yaml"
    assert main(["convert", str(source), "-o", str(out)]) == 0
    assert capsys.readouterr().err.endswith("proved equivalent\n")
    assert lawtest.compare(source, out).verdict == "equivalent"


def test_a_converted_rule_keeps_its_reading_of_missing_facts(tmp_path, capsys):
    (tmp_path / "rule.json").write_text(json.dumps({"<": [{"var": "net income"}, {"var": ["limit", 100]}]}))
    assert main(["convert", str(tmp_path / "rule.json")]) == 0
    (tmp_path / "out.yaml").write_text(capsys.readouterr().out)
    rules = lawtest.load(tmp_path / "out.yaml")
    assert [lawtest.evaluate(rules, facts).outcome for facts in ({}, {"net income": 100}, {"limit": 0})] == [
        True,
        False,
        False,
    ]


def test_every_definition_is_kept_where_there_is_no_outcome(tmp_path):
    document = nullable.document(nullable.model(random.Random(3)))
    del document["outcome"]
    source, out = tmp_path / "in.json", tmp_path / "out.yaml"
    source.write_text(json.dumps(document))
    assert main(["convert", str(source), str(out)]) == 0
    for name in document["define"]:
        assert lawtest.compare(lawtest.load(source, name), lawtest.load(out, name)).verdict == "equivalent"


def test_no_final_decision_is_dropped_unsaid(tmp_path, capsys):
    model = str(write(tmp_path / "m.dmn", decision("One", "1"), decision("Pair", "{a: 1, b: now()}")))
    assert main(["convert", model]) == 2
    assert 'in "Pair": the function "now" is not supported' in capsys.readouterr().err
    assert main(["convert", model, "--outcome", "Pair.a"]) == 0


def test_a_file_is_not_replaced_unasked(tmp_path, capsys):
    (out := tmp_path / "out.yaml").write_text("mine")
    command = ["convert", str(ROOT / "provisions" / SAMPLES[0]), "-o", str(out)]
    assert (main(command), out.read_text()) == (2, "mine")
    assert main([*command, "--force"]) == 0
