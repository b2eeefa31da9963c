"""pytest's own options under `--lawtest`, and runs without it."""

import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.projects import GRANT, Project


@pytest.fixture
def project(pytester):
    project = Project(pytester)
    for name in "one", "two":
        project.provision(name, new=GRANT.replace("18", "16"))
    return project


def test_without_the_flag_the_plugin_does_nothing(project):
    heavy = "{'z3', 'oxidd', 'pydantic', 'litellm', 'yaml', 'tabulate', 'numpy', 'lawtest.rules'}"
    project.write("test_plain.py", f"import sys\ndef test_light(): assert not {heavy} & set(sys.modules)")
    result = project.pytester.runpytest_subprocess("-q")
    result.assert_outcomes(passed=1)
    assert "lawtest" not in result.stdout.str()
    assert not project.goldens()


def test_a_run_with_no_provision_fails(pytester):
    pytester.makepyfile("def test_fine(): assert 1")
    assert "found no provision.yaml" in Project(pytester).failures("-k", "fine")["provisions"]


def test_testpaths_does_not_hide_provisions_and_a_subfolder_finds_the_goldens(project, monkeypatch):
    project.write("pytest.ini", "[pytest]\ntestpaths = tests")
    project.write("tests/test_other.py", "def test_other(): assert 1")
    project.approve().assert_outcomes(passed=7)
    (project.path / "pytest.ini").unlink()
    monkeypatch.chdir(project.path / "provisions/one")
    project.run().assert_outcomes(passed=3)


def test_collect_only_lists_the_items(project):
    lines = project.run("--collect-only", "-q", "-k", "one").stdout.lines
    names = "version[old]", "version[new]", "comparison[old..new]"
    assert lines[:3] == [f"provisions/one/provision.yaml::{name}" for name in names]


@pytest.mark.parametrize("options", [["-k", "one"], ["-x"], ["--ignore", "provisions/two"], []])
def test_an_update_never_deletes(project, options):
    project.approve()
    before = project.goldens()
    project.write("provisions/one/old.yaml", "outcome: [")
    project.write("provisions/two/provision.yaml", "versions: [")
    assert project.approve(*options).ret == pytest.ExitCode.TESTS_FAILED
    assert project.goldens() == before


def test_last_failed_and_junit(project):
    project.approve()
    project.edit("provisions/two/new.yaml", "16", "15")
    project.run("--junitxml=out.xml").assert_outcomes(passed=4, failed=2)
    failures = [failure.text for failure in ElementTree.parse(project.path / "out.xml").iter("failure")]
    assert ["age 15" in text for text in failures] == [True, True]
    project.run("--lf").assert_outcomes(failed=2)


def test_a_users_own_snapshots_behave_as_before(project):
    project.write(
        "test_own.py", "def test_a(snapshot): assert snapshot == 1\ndef test_b(snapshot): assert snapshot == 2"
    )
    project.approve()
    project.write("test_own.py", "def test_a(snapshot): assert snapshot == 1")
    project.approve()
    kept = (project.path / "__snapshots__/test_own.ambr").read_text()
    assert "test_a" in kept
    assert "test_b" not in kept
    assert len(project.goldens()) == 6


def test_workers_write_the_same_bytes_and_table_as_one_process(project, monkeypatch):
    for number in range(65):
        project.provision(f"p{number}", new=GRANT.replace("18", str(number)).replace("Carer", f"C{number}, D, E"))
    runs = []
    for seed, options in ("1", []), ("2", ["-n", "4"]):
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        result = project.pytester.runpytest_subprocess("--lawtest", "--snapshot-update", "-q", *options)
        result.assert_outcomes(passed=201)
        runs.append((project.goldens(), [line for line in result.stdout.lines if "old..new" in line]))
        shutil.rmtree(project.path / "goldens")
    assert runs[0] == runs[1]
    assert len(runs[0][1]) >= 67


def test_runs_in_one_process_do_not_disturb_each_other(pytester):
    """The inner tests import nothing themselves, so each run under pytester finds its modules forgotten."""
    root = Path(__file__).parents[2]
    pytester.makepyfile(f"""
        import shutil, pytest

        @pytest.mark.parametrize("name", ["childcare-subsidy", "housing-grant"] * 2)
        def test_gate(pytester, name):
            for folder in [f"{{x}}/{{y}}" for x in ("provisions", "goldens") for y in (name, "residence")]:
                shutil.copytree(f"{root.as_posix()}/{{folder}}", pytester.path / folder)
            assert pytester.runpytest("--lawtest", "-k", "comparison").ret == 0
    """)
    pytester.runpytest_subprocess("-ppytester").assert_outcomes(passed=4)
