"""What is taken out of a spec, or left in it for nothing, does not pass in silence."""

import shutil

import pytest

from lawtest.cli.main import main
from tests.formats.dmn import support as dmn
from tests.projects import GRANT, TWO_VERSIONS, Project

SPEC = "provisions/grant/provision.yaml"
MINORS = """
properties:
  - name: adults only
    always: not (outcome and age < 18)
    except: age == 17
"""


@pytest.fixture
def project(pytester):
    project = Project(pytester)
    project.provision()
    project.provision("other")
    project.approve()
    return project


def test_an_exception_is_stale_once_no_version_needs_it(project):
    project.provision(spec=TWO_VERSIONS + MINORS, old=GRANT.replace("18", "17"))
    assert project.failures("-k", "property") == {}
    project.provision(spec=TWO_VERSIONS + MINORS)
    found = project.failures("-k", "property", "--snapshot-update")
    assert found.keys() == {"property[adults only-old]", "property[adults only-new]"}
    assert all('holds of old and new without its exception. Delete "except"' in text for text in found.values())


@pytest.mark.parametrize(
    ("spec", "stale"),
    [
        ("versions: {old: old.yaml}", "2 goldens"),
        ("versions: {old: old.yaml, new: new.yaml}", "1 golden"),
        (None, "3 goldens"),
    ],
    ids=["version", "comparison", "provision"],
)
def test_a_removal_fails_until_it_is_pruned(project, spec, stale):
    project.write(SPEC, spec) if spec else shutil.rmtree(project.path / "provisions/grant")
    for words in [], ["provisions"], ["--snapshot-update"]:
        [(name, message)] = project.failures(*words).items()
        assert name == "goldens"
        assert stale in message and "comparison-old..new.yaml" in message and "lawtest prune" in message
    for words in ["-k", "version"], ["provisions/other"], ["provisions/other/provision.yaml::version[old]"]:
        assert project.run(*words).ret == 0
    assert main(["prune"]) == 0
    assert project.run().ret == 0


def test_what_a_run_leaves_out_is_not_stale(project, monkeypatch):
    for words in ["--ignore=provisions/other"], ["--deselect", f"{SPEC}::version[old]"]:
        assert project.run(*words).ret == 0
    project.edit("provisions/grant/new.yaml", "18", "19")
    assert project.failures().keys() == project.failures("--lf").keys() == {"version[new]", "comparison[old..new]"}
    project.write(SPEC, "versions: [")
    assert project.failures().keys() == {"spec"}
    shutil.rmtree(project.path / "provisions/grant")
    monkeypatch.chdir(project.path / "provisions/other")
    assert project.failures() == {}


def test_an_edit_that_changes_only_what_null_gives_is_not_passed(project):
    def write(policy, *rows):
        logic = dmn.table(policy, ["age"], rows)
        dmn.write(project.path / "provisions/grant/v.dmn", dmn.given("age", "number"), dmn.decision("Adult", logic))

    project.write(SPEC, "versions: {v: v.dmn}")
    write("UNIQUE", ">= 18 | true", "< 18 | false")
    assert main(["prune"]) == 0 and project.approve().ret == 0
    write("FIRST", "< 5 | false", "[5..18) | false", ">= 18 | true")
    assert project.failures() == {}
    write("FIRST", "< 18 | false", "- | true")
    message = project.failures()["version[v]"]
    assert "as approved where a fact is null" in message and "age = null" in message
    assert main(["review", "--accept=all", "--reason=Meant", "--by=Ada"]) == 0 and project.failures() == {}


def test_a_removal_fails_under_xdist(project):
    shutil.rmtree(project.path / "provisions/grant")
    project.pytester.runpytest_subprocess("--lawtest", "-n2").assert_outcomes(passed=3, failed=1)
