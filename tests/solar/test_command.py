import argparse
import json

import pytest

from lawtest.cli import solar
from lawtest.errors import LawtestError
from tests.llm.scripted import MODEL, ScriptedModel
from tests.solar.support import GRANT_CODE, GRANT_TBOX, write_grant


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    crashing = GRANT_CODE.replace("return 500", "assert subject != 'cy'\n    return 500")
    write_grant(tmp_path / "grant", code=crashing)
    rows = [
        {"id": name, "description": name, "answer": answer, "subject": name}
        | {"assertions": [{"predicate": "age", "args": [name, 30]}]}
        for name, answer in (("al", 500), ("bo", 520), ("cy", 500), ("di", 0))
    ]
    (tmp_path / "grant" / "cases.jsonl").write_text("\n".join(map(json.dumps, rows)))

    def command(*words):
        parser = argparse.ArgumentParser()
        solar.add_arguments(parser)
        return solar.run(parser.parse_args(words)), capsys.readouterr().out

    return command


def test_score(command):
    status, out = command("score", "grant", "--cases", "grant/cases.jsonl", "--method", "facts", "--json")
    data = json.loads(out)
    assert (status, data["accuracy"], data["scores"]["dollar"]["right"]) == (0, 0.5, 1)
    assert [(case["id"], case["expected"], case["predicted"]) for case in data["cases"]] == [
        ("al", 500, 500),
        ("bo", 520, 500),
        ("cy", 500, None),
        ("di", 0, 500),
    ]
    status, out = command("score", "grant", "--tolerance", "2%", "--min-accuracy", "0.5")
    assert status == 1 and "within 2%      1/4 = 25.0%" in out and "grant/interpreter.py:2" in out


def test_score_a_baseline_and_replay_it(command, tmp_path, monkeypatch):
    ScriptedModel(lambda request: "Answer: $500").install(monkeypatch)
    words = "score", "grant", "--method", "zero-shot", "--model", MODEL, "--json"
    with pytest.raises(LawtestError, match="needs the text of the statute"):
        command(*words)
    (tmp_path / "grant" / "statute.txt").write_text("s. 4")
    recorded = command(*words, "--record", "missing")
    assert json.loads(recorded[1])["accuracy"] == 0.75
    ScriptedModel().install(monkeypatch)
    assert command(*words) == recorded


def test_ask(command, monkeypatch):
    group = {"facts": "age(al, 30)", "confidence": 1, "explanation": "stated"}
    ScriptedModel({"subject": "al", "year": None, "assertions": [group], "unexpressed": ["bees"]}).install(monkeypatch)
    words = "ask", "grant", "Al is 30 and keeps bees. What does he get?", "--model", MODEL
    assert command(*words, "--record", "missing") == (
        0,
        "Facts\n  age(al, 30)  [100%: stated]\nInferred\n  entitled(al)  [entitled, s. 4]  because age(al, 30)\n"
        "Notes\n  the TBox cannot express: bees\nAnswer: 500\n",
    )
    data = json.loads(command(*words, "--json")[1])
    assert (data["extracted"][0]["confidence"], data["inferred"][0]["premises"]) == (1, ["age(al, 30)"])


def test_trace(command):
    assert command("trace", "grant", "al")[1].endswith("because age(al, 30)\nAnswer: 500\n")
    assert command("trace", "grant", "cy")[0] == 1
    with pytest.raises(LawtestError, match='no case "all"; did you mean "al"'):
        command("trace", "grant", "all")


def test_check(command, tmp_path):
    assert command("check", "grant")[0] == 0
    write_grant(tmp_path / "idle", GRANT_TBOX.replace("A >= 18", "18 <= A < 16"))
    status, out = command("check", "idle/tbox.yaml")
    assert status == 1 and 'idle/tbox.yaml:9: in "entitled": this rule can never fire' in out


def test_compare(command, tmp_path):
    status, out = command("compare", "grant", "grant", "--samples", "10")
    assert status == 3 and out.startswith("unknown")
    write_grant(tmp_path / "new", GRANT_TBOX.replace("18", "31"))
    status, out = command("compare", "grant", "new", "--samples", "10")
    assert status == 1 and "falls: 500 -> 0" in out and "no longer inferred: entitled(" in out
    assert json.loads(command("compare", "grant", "new", "--samples", "0", "--json")[1])["verdict"] == "different"


def test_a_folder_without_a_tbox(command):
    with pytest.raises(LawtestError, match="nowhere: expected a folder with either"):
        command("score", "nowhere")
