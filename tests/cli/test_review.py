"""`lawtest review`, and how long its answers last."""

import io

import pytest
import yaml

from tests.projects import GRANT, TWO_VERSIONS
from tests.report import support
from tests.report.support import AMOUNT, GOLDEN, MARKUP, NEW, SPEC
from tests.solar.grant import cases_text
from tests.solar.support import write_grant

project = support.project
AGE, CARER = "Of age", "Carer"


@pytest.fixture
def draft(project):
    """An approved provision, and a draft with two changes."""
    project.provision()
    project.approve()
    project.edit(NEW, ">= 18", ">= 16")
    project.edit(NEW, "[Disabled, Carer]", "[Disabled]")
    return project


def approvals(project):
    findings = yaml.safe_load(project.read(GOLDEN))["findings"]
    return {finding["where"]: finding.get("approved", {}).get("reason") for finding in findings}


def accept_all(project, *words):
    return project.command("review", "--accept=all", "--reason=Meant", "--by=Reviewer", *words)


def test_accepting_everything_turns_the_gate_green_and_signs_each_finding(draft):
    assert accept_all(draft)[0] == 0
    draft.run().assert_outcomes(passed=3)
    assert approvals(draft) == {AGE: "Meant", "Ground": "Meant"}
    assert "by: Reviewer" in draft.read("goldens/grant/version-new.yaml")


def test_a_skipped_finding_keeps_the_gate_red_and_is_all_that_it_shows(draft):
    assert draft.answer("accept", AGE)[0] == 1
    failures = draft.failures()
    assert set(failures) == {"version[new]", "comparison[old..new]"}
    assert all("removed Carer" in text and "threshold" not in text for text in failures.values())


def test_a_rejection_beats_an_update_and_accepting_all(draft):
    draft.answer("reject", CARER, "Carers were promised it")
    assert accept_all(draft)[0] == 1
    before = draft.goldens()
    failures = draft.failures("--snapshot-update")
    assert "Rejected by Reviewer: Carers were promised it" in failures["comparison[old..new]"]
    assert draft.goldens() == before
    draft.edit(NEW, ">= 16", ">= 17")
    assert len(draft.failures("--snapshot-update")) == 2


@pytest.mark.parametrize("pinned", [False, True])
def test_rewording_a_label_does_not_shake_off_a_rejection(draft, pinned):
    if pinned:
        draft.approve()
    draft.answer("reject", AGE, "No", *["--unsigned"] * pinned)
    draft.edit(NEW, "Of age", "Adult")
    assert "earlier draft was rejected" in draft.failures("--snapshot-update")["comparison[old..new]"]


def test_a_second_draft_asks_only_what_is_new(draft):
    draft.answer("accept", AGE, "Apprentices")
    draft.answer("reject", CARER)
    draft.edit(NEW, "[Disabled]", "[Disabled, Carer, Veteran]")
    (question,) = draft.questions()
    assert "Veteran" in question["text"] and not question["rejected"]
    assert accept_all(draft)[0] == 0
    assert approvals(draft) == {AGE: "Apprentices", "Ground": "Meant"}


def test_undoing_a_rejected_change_leaves_nothing_to_ask(draft):
    draft.answer("accept", AGE, "Apprentices")
    draft.answer("reject", CARER)
    draft.edit(NEW, "[Disabled]", "[Disabled, Carer]")
    assert "run `lawtest review`" in draft.failures()["comparison[old..new]"]
    assert draft.command("review")[0] == 0
    draft.run().assert_outcomes(passed=3)
    assert approvals(draft) == {AGE: "Apprentices"}


@pytest.mark.parametrize(("test", "lasts"), [("> 15", True), (">= 15", False), (">= 17", False)])
@pytest.mark.parametrize("finished", [True, False])
def test_an_approval_survives_an_update_while_its_finding_means_the_same(draft, test, lasts, finished):
    accept_all(draft) if finished else draft.answer("accept", AGE)
    draft.edit(NEW, ">= 16", test)
    draft.edit(NEW, "[Disabled]", "[Disabled, Veteran]")
    assert any(AGE in question["text"] for question in draft.questions()) != lasts
    draft.approve().assert_outcomes(passed=3)
    assert approvals(draft)[AGE] == ("Meant" if lasts else None)


def test_an_answer_does_not_cover_a_change_inside_what_was_added(draft):
    draft.edit(NEW, "[Disabled]", "[Disabled, Carer, {label: Student, all: [Enrolled, Full time]}]")
    draft.answer("accept", "Student")
    draft.edit(NEW, "all: [Enrolled", "any: [Enrolled")
    assert any("Student" in question["text"] for question in draft.questions())


def test_the_approval_of_an_amount_outlasts_another_change(project):
    project.provision(old=AMOUNT, new=AMOUNT.replace("3000", "3600"))
    accept_all(project)
    project.edit(NEW, ">= 18", ">= 16")
    project.approve()
    assert approvals(project) == {"Full grant": "Meant", AGE: None}
    project.edit(NEW, "3600", "3601")
    project.approve()
    assert approvals(project)["Full grant"] is None


def test_a_first_review_that_is_unfinished_pins_nothing(project):
    project.provision(new=GRANT.replace(">= 18", ">= 16").replace(", Carer", ""))
    project.answer("accept", AGE)
    assert "has no golden" in project.failures()["comparison[old..new]"]
    assert [CARER in question["text"] for question in project.questions()] == [True]


def test_assumptions_are_asked_and_signed(project):
    project.provision(new=GRANT.replace("- Resident", "- {label: Resident, all: [Lives here, For years]}"))
    assert [question["about"] for question in project.questions()] == ["assumption"]
    accept_all(project)
    project.run().assert_outcomes(passed=3)
    project.edit(NEW, ">= 18", ">= 16")
    project.approve()
    assert "approved" in yaml.safe_load(project.read(GOLDEN))["assumptions"][0]
    project.edit(NEW, "all: [Lives", "any: [Lives")
    project.approve()
    assert "approved" not in yaml.safe_load(project.read(GOLDEN))["assumptions"][0]


def test_an_accepted_text_is_asked_again_only_when_it_changes(draft):
    draft.edit(SPEC, "new.yaml}", "new.yaml, text: new.txt}")
    draft.write("provisions/grant/new.txt", "Aged 16.")
    draft.answer("accept", "The text")
    draft.edit(NEW, ">= 16", ">= 15")
    assert not any("The text" in question["text"] for question in draft.questions(check=None))
    draft.write("provisions/grant/new.txt", "Aged 15.")
    assert any("The text" in question["text"] for question in draft.questions(check=None))


def test_what_an_update_pinned_can_be_signed_or_rejected_afterwards(draft):
    draft.approve()
    assert not draft.questions()
    draft.answer("accept", AGE, "Apprentices", "--unsigned")
    draft.run().assert_outcomes(passed=3)
    draft.answer("reject", CARER, "No", "--unsigned")
    assert set(draft.failures("--snapshot-update")) == {"comparison[old..new]"}
    assert draft.answer("accept", CARER, "After all")[0] == 0
    draft.run().assert_outcomes(passed=3)
    assert approvals(draft) == {AGE: "Apprentices", "Ground": "After all"}


def test_no_answer_waives_an_intent(draft):
    draft.write(SPEC, TWO_VERSIONS + "    losses: never\n")
    code, output = accept_all(draft)
    assert code == 1 and "intent[old..new] fails" in output
    assert set(draft.failures()) == {"intent[old..new]"}


def test_solar_items_are_reviewed_too(project):
    write_grant(project.path / "provisions" / "grant")
    project.write("provisions/grant/cases.jsonl", cases_text())
    project.write(SPEC, "solar: {}")
    assert accept_all(project)[0] == 0
    assert not project.failures()


def test_the_prompts(draft, monkeypatch):
    typed = ["what?", "r", "", "Carers were promised it", "s"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed) + "\n"))
    code, output = draft.command("review", "--by=Reviewer")
    assert code == 1 and "2 unanswered, 2 rejected; 2 goldens written" in output
    assert "2 of 2" in output and "also goes for the same finding in grant::version[new]" in output
    monkeypatch.setattr("sys.stdin", io.StringIO("all\nAfter all\n"))
    assert draft.command("review", "--by=Reviewer")[0] == 0
    assert approvals(draft) == {AGE: "After all", "Ground": "After all"}


def test_an_interrupted_review_keeps_its_answers(draft, monkeypatch):
    typed = iter(["a", "Meant"])

    def prompt(text):
        for line in typed:
            return line
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", prompt)
    assert draft.command("review", "--by=Reviewer")[0] == 130
    assert len(draft.questions()) == 1


def test_an_id_fits_no_later_draft(draft):
    first = draft.questions()[-1]["id"]
    draft.edit(NEW, ">= 16", ">= 12")
    before = draft.goldens()
    code, output = draft.command("review", f"--accept={first}", "--reason=Meant", "--by=Reviewer")
    assert code == 2 and "no open question" in output and draft.goldens() == before


@pytest.mark.parametrize("words", [["--accept=all"], ["--accept=all", "--reason= "], ["--list", "--reject=all"]])
def test_bad_arguments_write_nothing(draft, words):
    before = draft.goldens()
    assert draft.command("review", "--by=Reviewer", *words)[0] == 2
    assert draft.goldens() == before


def test_a_reason_stays_text(draft):
    output = draft.answer("reject", CARER, f"x\n::error::{MARKUP}")[1] + draft.command("review", "--list")[1]
    assert "\x1b" not in output and "\n::" not in output and "onerror" in output
    assert draft.questions()[0]["rejected"]["reason"].endswith(MARKUP)


def test_outside_a_project_nothing_is_searched_and_a_named_spec_keeps_its_goldens_where_pytest_does(project):
    project.provision()
    (project.path / "provisions").rename(project.path / "laws")
    code, output = accept_all(project)
    assert code == 2 and "no provisions folder" in output
    assert accept_all(project, "laws/grant")[0] == 0
    project.run().assert_outcomes(passed=3)
