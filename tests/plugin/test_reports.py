"""`--lawtest-report`, `--lawtest-base` and GitHub's annotations."""

import json
import re
import shutil

import jsonschema
import pytest
from markdown_it import MarkdownIt

from lawtest.api import compare
from lawtest.drafting.scenarios import Scenario, finding_key, store_scenarios
from lawtest.git import git
from lawtest.report.markdown import markdown
from lawtest.report.model import Report
from tests.projects import GRANT, TWO_VERSIONS
from tests.report import support
from tests.report.support import AMOUNT, GOLDEN, MARKUP, NEW, OLD, SPEC, item

project = support.project
YOUNGER = GRANT.replace(">= 18", ">= 16")


def changes(report):
    return {f"{one['kind']}[{one['id']}]": one for one in report["base"]["changes"]}


def test_the_json_report_follows_its_schema_and_tells_the_finding(project, pytestconfig):
    project.provision(new=YOUNGER)
    report = project.report()
    jsonschema.validate(report, json.loads((pytestconfig.rootpath / "schemas/report.json").read_text("utf-8")))
    assert not report["passed"]
    found = item(report, "comparison")["comparison"]
    (finding,) = found["findings"]
    assert finding["sentence"] == (
        "In some cases “Entitled” newly holds, because the test for “Of age” went from age ≥ 18 to age ≥ 16."
    )
    assert found["ruled_out"] == "In no case does “Entitled” cease to hold."
    assert [found["tree"][row]["label"] for row in finding["path"]] == ["Entitled", "Of age"]
    assert finding["handle"] == project.questions()[0]["id"]


def test_workers_give_the_same_bytes_and_a_broken_spec_is_there(project):
    project.provision(new=YOUNGER)
    project.provision("amount", old=AMOUNT, new=AMOUNT.replace("3000", "3600"))
    project.write("provisions/broken/provision.yaml", "versons: {}")
    assert 'did you mean "versions"' in item(project.report(), "spec", "")["message"]
    serial = [project.read(f"r.{form}") for form in ("json", "html", "md")]
    project.report("-n", "2")
    assert [project.read(f"r.{form}") for form in ("json", "html", "md")] == serial


@pytest.mark.parametrize(("option", "caveat"), [("-x", "stopped early"), ("-kversion", "1 check left out")])
def test_a_partial_run_says_so(project, option, caveat):
    project.provision()
    assert caveat in project.report(option)["caveats"][0]
    assert caveat in project.read("r.md")


def test_a_run_without_provisions_is_reported_as_failed(project):
    assert not project.report()["passed"]
    assert "found no provision.yaml" in project.read("r.html")


@pytest.mark.parametrize(("name", "problem"), [("README.md", "not overwritten"), ("r.pdf", "ends in one of")])
def test_a_bad_target_is_refused_before_the_run(project, name, problem):
    project.provision()
    project.write("README.md", "Mine")
    result = project.run(f"--lawtest-report={name}")
    assert result.ret == pytest.ExitCode.USAGE_ERROR and problem in result.stderr.str()
    assert project.read("README.md") == "Mine"


def test_a_report_that_cannot_be_written_fails_the_run(project):
    project.provision()
    project.approve()
    assert project.run(f"--lawtest-report={SPEC}/r.html").ret == pytest.ExitCode.USAGE_ERROR


def test_amounts_are_plotted_along_the_fact_that_matters(project):
    project.provision(old=AMOUNT, new=AMOUNT.replace("3000", "3600").replace(">= 18", ">= 16"))
    plots = {x["where"]: x["plot"] for x in item(project.report(), "comparison")["comparison"]["findings"]}
    assert plots["Full grant"]["fact"] == "income"
    assert plots["Full grant"]["cliffs"] == [{"side": 1, "at": 12000, "before": 600, "after": 0}]
    assert plots["Full grant"]["points"][0] == [0, 3000, 3600]
    assert [(cliff["side"], cliff["at"]) for cliff in plots["Of age"]["cliffs"]][-1] == (1, 16)


def test_a_stored_scenario_is_shown_as_model_written(project):
    project.provision(new=YOUNGER)
    (finding,) = compare(project.path / OLD, project.path / NEW).findings
    story = Scenario(title="T", scenario=MARKUP, question="Q", analysis="A", kind="amendment", model="scripted")
    store_scenarios(project.path / GOLDEN, {finding_key(finding): story})
    project.report()
    page = project.read("r.html")
    assert "Model-written by scripted" in page and "&lt;img src=x" in page and "<img" not in page
    assert "model-written by scripted" in project.read("r.md")


def test_the_base_shows_changes_whose_goldens_are_already_updated(project):
    project.provision()
    project.provision("gone")
    project.approve()
    project.commit()
    assert project.report("--lawtest-base=main")["base"]["changes"] == []
    project.write(NEW, YOUNGER)
    for folder in "provisions", "goldens":
        shutil.rmtree(project.path / folder / "gone")
    project.answer("accept", "Of age", "Apprentices")
    report = project.report("--lawtest-base=main")
    assert report["passed"] and set(changes(report)) == {"version[new]", "comparison[old..new]", "spec[]"}
    for name in "version[new]", "comparison[old..new]":
        (finding,) = changes(report)[name]["problems"][0]["difference"]["findings"]
        assert (finding["where"], finding["answer"]["reason"]) == ("Of age", "Apprentices")
    assert "changes against main to review" in project.read("r.md")
    project.result.stdout.fnmatch_lines(["*provision was removed*", "*Version new no longer decides as at main."])


def test_the_base_shows_a_weakened_spec_and_a_withdrawn_finding(project):
    project.provision(spec=TWO_VERSIONS + "    losses: never\n", new=YOUNGER)
    project.approve()
    project.commit()
    project.provision()
    found = changes(project.report("--lawtest-base=main", "--snapshot-update"))
    assert found["spec[]"]["problems"][1]["rows"] == [["removed", "intent[old..new]"]]
    assert found["comparison[old..new]"]["problems"][0]["difference"]["findings"][0]["effect"] == "withdrawn"


def test_the_base_names_a_file_of_cases_that_changed(project):
    project.provision(spec=TWO_VERSIONS + "cases: cases.csv\n")
    project.write("provisions/grant/cases.csv", "name,age,expect\nchild,17,false\n")
    project.approve()
    project.commit()
    project.edit("provisions/grant/cases.csv", "17", "3")
    (problem,) = changes(project.report("--lawtest-base=main"))["spec[]"]["problems"]
    assert problem["rows"] == [["changed", "provisions/grant/cases.csv"]]


def test_what_the_base_gained_since_the_fork_is_not_the_branch_s(project):
    project.provision()
    project.approve()
    project.commit()
    project.write(NEW, YOUNGER)
    project.commit()
    git(project.path, "switch", "--quiet", "--create", "branch", "HEAD~1")
    assert project.report("--lawtest-base=main")["base"]["changes"] == []


def test_an_unknown_base_is_refused(project):
    project.provision()
    result = project.run("--lawtest-base=nowhere")
    assert result.ret == pytest.ExitCode.USAGE_ERROR and 'no commit "nowhere"' in result.stderr.str()


def test_failures_are_annotated_at_their_lines(project, monkeypatch):
    project.provision()
    project.approve()
    project.write(NEW, YOUNGER)
    assert "::error" not in project.run().stdout.str()
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(project.path.parent))
    commands = [line for line in project.run().outlines if line.startswith("::")]
    assert commands[0].startswith(
        f"::error file={project.path.name}/{NEW},line=8,title=grant%3A comparison[old..new]::"
    )


def test_users_text_stays_text_in_markdown_and_commands(project, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    label = json.dumps(f"a\n::error::{MARKUP}")
    project.provision(spec=f"title: {label}{TWO_VERSIONS}", new=GRANT.replace("Carer", label))
    project.report()
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(project.read("r.md"))
    assert "&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt; | **b** [l](u)" in html
    assert not re.search(r"<img|<a |@name|#12|www\.|\x1b", html) and html.count("<td>") == 5
    output = project.result.stdout.str()
    assert "\x1b" not in output and "##[" not in output
    assert all(line.startswith("::error file=") for line in output.splitlines() if line.lstrip().startswith("::"))


def test_markdown_stays_under_github_s_limit(project):
    project.provision(new=YOUNGER)
    report = Report.model_validate(project.report())
    failed = next(one for one in report.items if one.comparison)
    names = (failed.provision.model_copy(update={"name": str(n), "title": "€" * 300}) for n in range(500))
    text = markdown(report.model_copy(update={"items": [failed.model_copy(update={"provision": x}) for x in names]}))
    assert len(text.encode()) < 65_536 and "more did not fit" in text
    assert text.count("<details>") == text.count("</details>")
