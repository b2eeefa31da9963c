"""Stage I, through `lawtest solar build`."""

import json
import threading

import pytest

from lawtest.cli.main import main
from lawtest.solar.knowledge import load_knowledge
from tests.llm.scripted import CUT_OFF, MODEL, OUTAGE, ScriptedModel
from tests.solar.grant import MEAN_CODE, STATUTE, STRICT_TBOX, asked, cases_text, team
from tests.solar.support import GRANT_CODE, GRANT_TBOX, write_grant


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\nlawtest_retries = 0\n")
    (tmp_path / "grant").mkdir()
    (tmp_path / "grant" / "statute.txt").write_text(STATUTE)
    (tmp_path / "grant" / "cases.jsonl").write_text(cases_text())
    return tmp_path / "grant"


@pytest.fixture
def build(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder.parent)

    def build(model, *words):
        model.install(monkeypatch)
        status = main(["solar", "build", "grant", "--model", MODEL, "--record", "missing", "--json", *words])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out else err

    return build


def test_the_first_round_can_be_the_last(build, folder, tmp_path):
    model = team()
    status, data = build(model)
    assert (status, data["best"], len(data["rounds"])) == (0, 1, 1)
    assert load_knowledge(folder).digest == load_knowledge(write_grant(tmp_path / "wanted")).digest
    (integration,) = asked(model, "integrate")
    assert "years_lived" in integration and "grown(P)" in integration and STATUTE in integration
    assert not asked(model, "judge")


def test_concepts_and_rules_are_extracted_side_by_side(build):
    inner, both = team(), threading.Barrier(2, timeout=30)

    def reply(request):
        if request.prompt in ("solar-concepts", "solar-rules"):
            both.wait()
        return inner.send(request, 1)

    assert build(ScriptedModel(reply))[0] == 0


def test_the_judge_routes_to_code_generation(build, folder):
    model = team(codes=[MEAN_CODE, GRANT_CODE], routes=["code"])
    status, data = build(model)
    assert (status, [each["wrong"] for each in data["rounds"]]) == (0, [["al", "bo", "di"], []])
    assert len(asked(model, "integrate")) == 1
    revision = asked(model, "code")[1]
    assert revision.count("advice for code") == 1 and MEAN_CODE in revision
    assert all("The right answer is 500" in text and "Answer: 300" in text for text in asked(model, "judge"))
    assert len(asked(model, "extract")) == 4  # the vocabulary is the same, so the extractions are reused
    assert (folder / "interpreter.py").read_text() == GRANT_CODE


def test_the_judge_routes_to_integration(build, folder):
    model = team(tboxes=[STRICT_TBOX, GRANT_TBOX], routes=["integration"])
    status, data = build(model)
    assert (status, data["rounds"][1]["verdicts"]["bo"]["route"]) == (0, "integration")
    revision, code = asked(model, "integrate")[1], asked(model, "code")[1]
    assert "advice for integration" in revision and "A > 18" in revision
    assert "A >= 18" in code and "advice for integration" not in code
    assert "A >= 18" in (folder / "tbox.yaml").read_text()


def test_one_round_can_take_both_routes(build):
    model = team([STRICT_TBOX, GRANT_TBOX], [MEAN_CODE, GRANT_CODE], ["integration", "code"])
    assert build(model)[0] == 0
    revision, code = asked(model, "integrate")[1], asked(model, "code")[1]
    assert ("advice for integration" in revision, "advice for code" in revision) == (True, False)
    assert ("advice for integration" in code, "advice for code" in code) == (False, True)


def test_validation_sends_a_tbox_back_until_it_is_sound(build):
    misspelt, idle = GRANT_TBOX.replace("age(P, A)", "aged(P, A)"), GRANT_TBOX.replace("A >= 18", "A > 18 and A < 9")
    model = team(tboxes=[misspelt, idle, GRANT_TBOX], codes=["def calculate(:\n", "def other(): pass\n", GRANT_CODE])
    assert build(model)[0] == 0
    last = asked(model, "integrate")[-1]
    assert 'unknown property "aged"' in last and "can never fire" in last
    assert asked(model, "code")[-1].count("failed in the sandbox") == 2


def test_it_is_bounded_and_keeps_the_best_version(build, folder):
    nearly = GRANT_CODE.replace("return 500", "assert subject != 'al'\n    return 500")
    model = team(codes=[MEAN_CODE, nearly, MEAN_CODE])
    status, data = build(model, "--rounds", "3")
    assert (status, data["best"], [each["accuracy"] for each in data["rounds"]]) == (1, 2, [0.25, 0.75, 0.25])
    assert (folder / "interpreter.py").read_text() == nearly


def test_an_outage_keeps_what_was_tested_and_the_next_run_resumes(build, folder):
    status, message = build(team(codes=[MEAN_CODE, OUTAGE]))
    assert status == 2 and "outage" in message
    assert (folder / "interpreter.py").read_text() == MEAN_CODE
    later = team()
    assert build(later)[0] == 0
    assert [request.prompt for request in later.requests] == ["solar-code"]
    assert (folder / "interpreter.py").read_text() == GRANT_CODE
    assert build(ScriptedModel(), "--record", "none")[0] == 0


def test_a_useless_reply_ends_the_build_with_what_it_has(build, folder):
    status, message = build(team(codes=[CUT_OFF]))
    assert status == 2 and "cut off" in message and not (folder / "tbox.yaml").exists()
    status, data = build(team(codes=[MEAN_CODE, CUT_OFF]))
    assert (status, data["best"]) == (1, 1) and "cut off" in data["stopped"]


@pytest.mark.parametrize("file", ["tbox.yaml", "interpreter.py"])
def test_an_edited_file_is_never_replaced(build, folder, file):
    build(team())
    edited = (folder / file).read_text() + "# checked\n"
    (folder / file).write_text(edited)
    status, message = build(ScriptedModel())
    assert status == 2 and "--out" in message and (folder / file).read_text() == edited
    assert build(ScriptedModel(), "--out", "fresh")[0] == 0
    assert load_knowledge(folder.parent / "fresh").interpreter == GRANT_CODE


def test_what_is_missing_is_named_before_any_call(build, folder):
    (folder / "cases.jsonl").write_text('{"id": "bare", "answer": 1, "assertions": []}')
    assert 'in "bare": a training case needs a "description"' in build(ScriptedModel())[1]
    (folder / "statute.txt").unlink()
    assert "--statute" in build(ScriptedModel())[1]
