"""The `solar` section of a spec, under pytest."""

import json
import re
from functools import partial

import pytest
import tabulate  # noqa: F401

# pytester forgets the modules that a run imports, and each run would import these again.
import lawtest.plugin.gate
import lawtest.provision.solar.checks
import lawtest.provision.solar.regeneration  # noqa: F401
from lawtest.cli.main import main
from lawtest.solar import sandbox
from tests.llm.scripted import CUT_OFF, MODEL, OUTAGE
from tests.projects import Project
from tests.solar.grant import MEAN_CODE, PEOPLE, STATUTE, STRICT_TBOX, cases_text, extraction, team
from tests.solar.support import GRANT_CODE, GRANT_TBOX, write_grant

SPEC, TBOX, CODE, CASES = (
    f"provisions/grant/{name}" for name in ("provision.yaml", "tbox.yaml", "interpreter.py", "cases.jsonl")
)
RECORD = "--lawtest-record=missing"
BY_MODEL = f"methods: solar, models: {MODEL}"


@pytest.fixture
def grant(pytester):
    def grant(section="", tbox=GRANT_TBOX, code=GRANT_CODE):
        project = Project(pytester)
        write_grant(project.path / "provisions" / "grant", tbox, code)
        project.write("pytest.ini", "[pytest]\nlawtest_retries = 0\n")
        project.write("provisions/grant/statute.txt", STATUTE)
        project.write(CASES, cases_text())
        project.write(SPEC, f"solar: {{{section}}}")
        return project

    return grant


def table(result):
    """The closing section, with single spaces."""
    return re.sub(" +", " ", re.split("\n=", result.stdout.str().partition("= lawtest solar =")[2])[0])


def test_nothing_passes_until_it_is_approved(grant):
    project = grant()
    assert set(project.failures()) == {"version[solar]", *(f"solar[facts-{name}]" for name in PEOPLE)}
    project.approve().assert_outcomes(passed=6)
    project.run().assert_outcomes(passed=6)
    assert len(project.goldens()) == 5


def test_an_edit_within_the_tolerance_is_not_hidden(grant):
    project = grant()
    project.approve()
    project.edit(CODE, "500", "545")
    result = project.run()
    result.assert_outcomes(passed=5, failed=1)
    result.stdout.fnmatch_lines(["*changed   interpreter"])
    assert "facts 4 100.0% 51.0% to 100.0% 25.0% 25.0%" in table(result)
    assert "same verdict: al (interpreter), bo (interpreter), di (interpreter)" in table(result)


def test_a_broken_case_fails_then_is_expected_then_is_fixed(grant):
    project = grant()
    project.approve()
    project.write(TBOX, STRICT_TBOX)
    failures = project.failures()
    assert set(failures) == {"version[solar]", "solar[facts-bo]"}
    assert "changed rule entitled" in failures["version[solar]"]
    assert "approved 500 changed inference removed entitled(bo)" in failures["solar[facts-bo]"]
    assert "broken: bo (inference)" in table(project.approve())
    project.run().assert_outcomes(passed=5, xfailed=1)
    project.write(TBOX, GRANT_TBOX)
    assert "fixed: bo (inference)" in table(project.approve())
    project.write(TBOX, STRICT_TBOX)
    assert "solar[facts-bo]" in project.failures()


def test_comments_and_line_endings_leave_a_version_approved_and_its_text_does_not(grant):
    project = grant()
    project.approve()
    project.write(TBOX, f"# reviewed\n{GRANT_TBOX}")
    for path in [*project.path.glob("provisions/*/*"), *project.path.glob("goldens/*/*")]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    project.run().assert_outcomes(passed=6)
    project.write("provisions/grant/statute.txt", STATUTE.replace("18", "16"))
    assert "text has changed" in project.failures()["version[solar]"]


def test_the_floor_cannot_be_approved_away(grant):
    project = grant("min_accuracy: 75%", tbox=STRICT_TBOX)
    project.approve().assert_outcomes(passed=5, xfailed=1)
    project.write(CODE, MEAN_CODE)
    result = project.approve()
    result.assert_outcomes(passed=2, xfailed=3, failed=1)
    result.stdout.fnmatch_lines(['The accuracy is 1/4 = 25.0% *, below the "min_accuracy" of 75%.'])
    assert "0 fixed, 2 broken: exact McNemar p = 0.5" in table(result)


def test_a_runaway_interpreter_fails_its_own_cases_alone(grant, monkeypatch):
    monkeypatch.setattr(sandbox, "Limits", partial(sandbox.Limits, 0.3))
    project = grant()
    project.approve()
    faults = {"al": "while True: pass", "bo": "'x' * 10**10", "di": "open('pytest.ini').read()"}
    guards = "".join(f"if subject == '{name}':\n        {fault}\n    " for name, fault in faults.items())
    project.edit(CODE, "return", f"{guards}return")
    assert set(project.failures("-k", "not version")) == {f"solar[facts-{name}]" for name in faults}


def test_an_item_for_each_case_method_and_model(grant, monkeypatch):
    team(cy=CUT_OFF).install(monkeypatch)
    result = grant("methods: [facts, solar, zero-shot], models: [scripted/a, scripted/b]").approve(RECORD)
    result.assert_outcomes(passed=22, xfailed=4)
    assert "zero-shot scripted/b 4 75.0% 30.1% to 95.4% 75.0% 75.0% 120 $0.00056 0.2 s" in table(result)
    assert "solar scripted/a 4 75.0%" in table(result)


def test_a_time_out_counts_as_wrong_and_is_never_pinned(grant, monkeypatch, capsys):
    team(bo=OUTAGE).install(monkeypatch)
    project = grant(BY_MODEL)
    for selection, cases, errors in ("solar", "4 75.0%", 2), ("not accuracy", "4 75.0%", 1), ("accuracy", "4 75.0%", 1):
        result = project.approve(RECORD, "-k", selection)
        assert result.parseoutcomes()["errors"] == errors and result.ret
        assert f"{MODEL} {cases}" in table(result) and "unanswered, and counted as wrong: bo" in table(result)
    assert not [name for name in project.goldens() if name.endswith("-bo.yaml")]
    capsys.readouterr()
    assert main(["solar", "score", "provisions/grant", "--record", "missing", "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["accuracy"] == 0.75


def test_a_new_extraction_is_blamed_and_a_model_on_trial_is_held_to_the_usual_one(grant, monkeypatch):
    team().install(monkeypatch)
    project = grant(BY_MODEL)
    project.approve(RECORD)
    approved = {name: text for name, text in project.goldens().items() if "recordings" not in name}
    team(al=extraction("al", 3)).install(monkeypatch)
    (name, message), *others = project.failures(RECORD, "--lawtest-model=scripted/new").items()
    assert (name, others) == ("solar[solar-scripted/new-al]", [])
    assert "changed extraction removed age(al, 30) added age(al, 3)" in message
    project.approve("--lawtest-model=scripted/new").assert_outcomes(passed=5, xfailed=1)
    assert approved.items() < project.goldens().items()
    assert set(project.failures("--lawtest-record=all")) == {f"solar[solar-{MODEL}-al]"}


def test_the_table_is_honest_under_a_selection_and_the_same_under_xdist(grant):
    project = grant(tbox=STRICT_TBOX)
    project.approve()
    partial_ = table(project.run("-k", "facts-al"))
    assert "facts 1 of 4 100.0%" in partial_ and "only 1 of 4 cases ran" in partial_
    project.write(CODE, MEAN_CODE)
    serial = table(project.run())
    assert "facts 4 25.0%" in serial
    assert table(project.run("-n2")) == serial


def test_cases_from_outside_are_checked_and_leave_no_trace(grant, tmp_path):
    project = grant()
    project.approve()
    before, file = project.goldens(), tmp_path / "more.jsonl"
    file.write_text(cases_text({"ed": (40, 500), "flo": (4, 500)}))
    option = f"--lawtest-solar-cases=grant={file}"
    assert [name[-4:] for name in project.failures(option, "--snapshot-update")] == ["flo]"]
    project.write(SPEC, "solar: {min_accuracy: 0.5}")
    project.approve(option).assert_outcomes(passed=8, xfailed=1)
    assert project.goldens() == before
    assert 'did you mean "grant"' in project.failures(option.replace("grant=", "grnat="))["solar-cases[grnat]"]


@pytest.mark.parametrize(
    ("expect", "new", "problem", "approvable"),
    [
        ("sampled", GRANT_TBOX.replace("A >= 18", "A > 17"), None, True),
        ("pinned", GRANT_TBOX.replace("A >= 18", "A > 17"), "It is unknown whether a and b differ", False),
        ("sampled", GRANT_TBOX.replace("20000", "20001"), "0 of 4 cases", False),
        ("pinned", STRICT_TBOX, "falls 500 -> 0", True),
    ],
    ids=["same", "unknown", "beyond-the-cases", "different"],
)
def test_comparisons(grant, expect, new, problem, approvable):
    comparison = f"{{old: a, new: b, expect: {expect}, samples: 150}}"
    project = grant(f"versions: {{a: old, b: .}}, comparisons: [{comparison}]", tbox=new)
    write_grant(project.path / "provisions" / "grant" / "old")
    failures = project.failures("-k", "comparison")
    assert problem in failures["comparison[solar-a..b]"] if problem else not failures
    assert (project.approve("-k", "comparison").ret == 0) is approvable
    if problem and approvable:
        assert not project.failures("-k", "comparison")
        project.edit("provisions/grant/old/interpreter.py", "500", "501")
        assert project.failures("-k", "comparison")


def test_regenerate_scores_a_rebuild_against_the_approved_and_gates_the_prompts(grant, monkeypatch):
    project = grant(f"models: {MODEL}, regenerate: {{training: training.jsonl, models: {MODEL}}}")
    project.write("provisions/grant/training.jsonl", cases_text({"ed": (40, 500), "flo": (4, 0)}))
    only, item = ("-k", "regenerated"), f"regenerated[solar-{MODEL}]"
    model = team()
    model.install(monkeypatch)
    project.run(RECORD, *only).assert_outcomes(passed=1, deselected=6)
    assert not [each for each in model.requests if each.prompt != "solar-extract" and "bo is aged" in each.text]
    project.write("prompts/solar-integrate.md", "Merge {{ concepts }} and {{ rules }}.")
    assert "prompts/solar-integrate.md" in project.failures(*only)[item]
    team(tboxes=[STRICT_TBOX]).install(monkeypatch)
    assert "wrong bo: expected 500, got 0" in project.failures(RECORD, *only)[item]
    project.approve(*only)
    assert not project.failures(*only)
    project.edit(CASES, '"bo"', '"bea"')
    assert "wrong bea" in project.failures(*only)[item]


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("tolerence: 1%", 'did you mean "tolerance"'),
        ("tolerance: 10", '"10" is not a share'),
        ("min_accuracy: {fact: 1}", 'did you mean "facts"'),
        ("methods: []", '"methods" is empty'),
        ("methods: solar", "lawtest_solar_answerer"),
        ("cases: case.jsonl", 'did you mean "cases.jsonl"'),
        ("cases: ../../../x.jsonl", "outside the project"),
        ("versions: {a: ../../..}", "outside the project"),
        ("comparisons: [{old: a, new: b}]", 'unknown version "a"'),
        ("comparisons: [{old: a, new: b, expect: equivalent}]", '"pinned", "sampled"'),
    ],
)
def test_a_bad_section_is_refused_at_its_line(grant, section, message):
    first = next(iter(grant(section).failures("-x").values()))
    assert "provision.yaml:1" in first and message in first


def test_score_reads_the_spec(grant, capsys):
    project = grant("versions: {a: gone, b: v2}, cases: own.jsonl, tolerance: 1%, min_accuracy: 90%")
    write_grant(project.path / "provisions" / "grant" / "v2", code=GRANT_CODE.replace("500", "520"))
    project.write("provisions/grant/own.jsonl", cases_text({"ed": (40, 500), "flo": (4, 0)}))
    for words, status, accuracy in ([], 1, 0.5), (["--tolerance", "4%"], 0, 1), (["--cases", CASES], 0, 0.25):
        assert main(["solar", "score", "provisions/grant", "--json", *words]) == status
        assert json.loads(capsys.readouterr().out)["accuracy"] == accuracy


def test_a_fact_that_does_not_fit_shows_in_the_table(grant):
    project = grant()
    project.edit(CASES, '["cy", 17]', '["cy", "young"]')
    assert "does not fit the TBox: cy" in table(project.approve())
