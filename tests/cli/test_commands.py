"""`diff`, `eval`, `cases`, `lint` and `prune`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from lawtest.cli.main import main
from tests.projects import GRANT, TWO_VERSIONS, Project

AI_ACT = [str(Path(__file__).parents[2] / f"provisions/ai-act/rules/{year}.yaml") for year in (2024, 2026)]
OLD, NEW = "provisions/grant/old.yaml", "provisions/grant/new.yaml"


@pytest.fixture
def project(pytester):
    project = Project(pytester)
    project.provision(new=GRANT.replace("Carer", "Veteran"))
    return project


@pytest.fixture
def lawtest(capsys):
    def run(*words):
        capsys.readouterr()
        code = main(words)
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("new", "code"),
    [(GRANT, 0), (GRANT.replace("18", "16"), 1), ("outcome: [", 2), (GRANT.replace("Entitled", "Eligible"), 3)],
)
@pytest.mark.parametrize("form", [[], ["--json"], ["--all"]])
def test_exit_codes(project, lawtest, new, code, form):
    project.write(NEW, new)
    assert lawtest("diff", OLD, NEW, *form)[0] == code


def test_examples_and_edge_cases_evaluate_as_reported(project, lawtest):
    found = json.loads(lawtest("diff", OLD, NEW, "--json")[1])
    edges = [json.loads(line) for line in lawtest("diff", OLD, NEW, "--all")[1].splitlines()]
    assert found["edge_cases"] == {"gains": 1, "losses": 1}
    cases = [*edges, *({"direction": one["direction"], "facts": one["example"]} for one in found["findings"])]
    project.write("cases.jsonl", "\n".join(map(json.dumps, cases)))
    for rules, true_for in (OLD, "loss"), (NEW, "gain"):
        outcomes = [json.loads(line) for line in lawtest("eval", rules, "cases.jsonl")[1].splitlines()]
        assert outcomes == [{"outcome": case["direction"] == true_for} for case in cases]


def test_eval_names_what_is_missing_and_what_is_misspelt(project, lawtest):
    project.write("cases.jsonl", '{"facts": {"age": 20, "Carer": true}}\n\n{"facts": {"Residnet": true}}')
    code, out, err = lawtest("eval", OLD, "cases.jsonl")
    assert json.loads(out) == {"outcome": None, "missing": ["Resident"]}
    assert (code, err) == (2, 'lawtest: cases.jsonl:3: unknown fact "Residnet"; did you mean "Resident"?\n')


def test_billions_of_edge_cases_read_on_one_screen(lawtest):
    code, out, _ = lawtest("diff", *AI_ACT)
    assert (code, "gains 6,914,880,000" in out, len(out.splitlines()) < 60) == (1, True, True)


def test_a_closed_pipe_ends_the_stream_quietly():
    command = [sys.executable, "-m", "lawtest", "diff", *AI_ACT, "--all"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["direction"] == "gain"
        process.stdout.close()
        assert process.stderr.read() == b""


def test_labels_stay_text(project, lawtest):
    project.write(NEW, GRANT.replace("Carer", '"\\e[2Jx\\n::error::y", "=cmd()"'))
    assert "\x1b" not in lawtest("diff", OLD, NEW)[1]
    assert ",'=cmd()," in lawtest("cases", NEW)[1]


def test_a_generated_table_is_small_and_fails_until_it_is_filled_in(project, lawtest):
    project.write("provisions/grant/provision.yaml", "versions: {v: old.yaml}\ncases: cases.csv")
    table = project.path / "provisions/grant/cases.csv"
    lawtest("cases", OLD, "-o", str(table))
    project.run("-k", "case").assert_outcomes(failed=5)
    assert lawtest("cases", OLD, "-o", str(table))[0] == 2
    table.write_text(lawtest("cases", OLD, "--filled")[1])
    project.run("-k", "case").assert_outcomes(passed=5)


def test_lint(project, lawtest):
    assert lawtest("lint")[:2] == (0, "0 remarks\n")
    project.write(NEW, GRANT.replace("age >= 18", "age < 0"))
    code, out, _ = lawtest("lint", NEW)
    assert (code, f'{NEW}:8: "Of age" can never hold' in out) == (1, True)


def test_prune_deletes_only_what_no_spec_asks_for(project, lawtest):
    project.approve()
    project.write("goldens/grant/my-notes.yaml", "mine: true")
    before = set(project.goldens())
    project.write("provisions/grant/provision.yaml", "versions: [")
    assert lawtest("prune")[0] == 2
    project.write("provisions/grant/provision.yaml", TWO_VERSIONS.partition("comparisons")[0])
    lawtest("prune", "--dry-run")
    assert set(project.goldens()) == before
    lawtest("prune")
    assert before - set(project.goldens()) == {"goldens/grant/comparison-old..new.yaml"}
