"""`lawtest init`, `report` and `schema`, and the workflows that use them."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from lawtest.git import git
from lawtest.report.schemas import KINDS
from tests.report import support

project = support.project
ROOT = Path(__file__).parents[2]
RULES = "provisions/library-card/2026.yaml"
WORKFLOWS = [ROOT / ".github/workflows/gate.yml", ROOT / ".github/workflows/rerecord.yml"]
TEMPLATE = ROOT / "lawtest/cli/template/workflow.yml.in"


def load(path):
    text = path.read_text("utf-8")
    return json.loads(text) if path.suffix == ".json" else yaml.safe_load(text)


def test_a_new_project_is_green_and_then_red(project):
    assert project.command("init")[0] == 0
    project.run().assert_outcomes(passed=8)
    assert b"approved" not in b"".join(project.goldens().values())
    project.edit(RULES, ">= 67", ">= 70")
    assert project.command("report", "-o", "r.json", "-o", "r.html")[0] == 1
    assert "age ≥ 67 to age ≥ 70" in project.read("r.html")
    assert project.command("report", "--from", "r.json")[0] == 1
    assert project.read("lawtest-report.html") == project.read("r.html")
    assert project.command("report", "--from", RULES)[0] == 2


def test_init_overwrites_nothing(project):
    project.write(".github/workflows/lawtest.yml", "mine")
    project.write("pyproject.toml", "[tool.pytest.ini_options]\n")
    assert "kept  .github" in project.command("init")[1]
    assert project.read(".github/workflows/lawtest.yml") == "mine" and not (project.path / "pytest.ini").exists()
    project.write(RULES, "mine")
    assert project.command("init")[0] == 2 and project.read(RULES) == "mine"


@pytest.mark.parametrize("kind", KINDS)
def test_the_committed_schemas_are_current(project, kind):
    committed = (ROOT / f"schemas/{kind}.json").read_text("utf-8")
    assert project.command("schema", kind) == (0, committed), f"run: lawtest schema {kind} > schemas/{kind}.json"


@pytest.mark.parametrize(
    ("kind", "files", "wrong"),
    [
        ("spec", "*/provision.yaml", {"comparisons": [{"old": 1, "new": 2, "tolerence": 1}]}),
        ("rules", "[hiu][onc][ucp]*/**/20*.yaml", {"outcome": {"all": [{"label": "A", "wen": "x"}]}}),
        ("matching", "ucpd/matching.json", {"classes": [{"label": "A"}]}),
    ],
)
def test_an_editor_accepts_the_provisions_and_marks_a_slip(kind, files, wrong):
    validator = Draft202012Validator(load(ROOT / f"schemas/{kind}.json"))
    paths = sorted((ROOT / "provisions").glob(files))
    assert paths and not validator.is_valid(wrong)
    for path in paths:
        validator.validate(json.loads(json.dumps(load(path), default=str)))


def test_workflows_ask_for_little_and_put_no_expression_in_a_shell_line():
    steps = load(ROOT / "action.yml")["runs"]["steps"]
    for workflow in map(load, [*WORKFLOWS, TEMPLATE]):
        assert workflow["permissions"] == {"contents": "read"}
        steps += [step for job in workflow["jobs"].values() for step in job["steps"]]
    for line in (line for step in steps for line in step.get("run", "").splitlines()):
        assert "${{" not in line and not ("pip install" in line and "lawtest" in line)


def test_workflows_pass_actionlint():
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not on PATH")
    done = subprocess.run(["actionlint", *WORKFLOWS, TEMPLATE], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.skipif(not shutil.which("bash"), reason="bash is not on PATH")
def test_the_action_fetches_the_base_writes_the_summary_and_fails_with_the_gate(project, tmp_path):
    project.command("init")
    project.commit()
    branch = "$(false);`false`"
    git(project.path, "branch", branch)
    git(tmp_path, "clone", "--quiet", "--single-branch", str(project.path), "clone")
    rules = tmp_path / "clone" / RULES
    rules.write_text(rules.read_text("utf-8").replace(">= 67", ">= 70"), "utf-8")
    script = next(step["run"] for step in load(ROOT / "action.yml")["runs"]["steps"] if step.get("id") == "gate")
    files = {name: str(tmp_path / name) for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | files | {"BASE": branch, "RUNNER_TEMP": str(tmp_path), "PATH": path}
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script], cwd=tmp_path / "clone", env=env, capture_output=True
    )
    assert done.returncode == 1
    assert "What this branch changes" in (tmp_path / "GITHUB_STEP_SUMMARY").read_text("utf-8")
    assert Path((tmp_path / "GITHUB_OUTPUT").read_text().strip().removeprefix("reports="), "report.html").exists()
