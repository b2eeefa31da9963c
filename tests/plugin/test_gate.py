"""What passes and what fails, item by item."""

import json

import pytest

from tests.projects import GRANT, TWO_VERSIONS, Project

NEW = "provisions/grant/new.yaml"
SPEC = "provisions/grant/provision.yaml"
AMENDED = GRANT.replace("Carer]", "Carer, Veteran]")
IN_PARTS = GRANT.replace("- Resident", "- {label: Resident, all: [Lives here, For five years]}")


@pytest.fixture
def project(pytester):
    return Project(pytester)


@pytest.fixture
def approved(project):
    project.provision(new=AMENDED)
    project.approve().assert_outcomes(passed=3)
    return project


def test_nothing_passes_without_a_golden(project):
    project.provision()
    assert set(project.failures()) == {"version[old]", "version[new]", "comparison[old..new]"}
    assert not project.goldens()


def test_a_reordering_or_a_proved_rewrite_touches_no_golden(approved):
    before = approved.goldens()
    approved.edit(NEW, "[Disabled, Carer, Veteran]", "[Veteran, Disabled, Carer]")
    approved.edit(NEW, "age >= 18", "not age <= 17")
    approved.edit(NEW, "facts:", "facts:\n  unused: {type: number, min: 3}")
    approved.run().assert_outcomes(passed=3)
    approved.approve().assert_outcomes(passed=3)
    assert approved.goldens() == before


def test_a_changed_decision_shows_only_what_is_new(approved):
    approved.edit(NEW, "age >= 18", "age >= 16")
    failures = approved.failures()
    assert set(failures) == {"version[new]", "comparison[old..new]"}
    for message in failures.values():
        assert "age 16 to 17" in message
        assert "added Veteran" not in message
    approved.approve()
    assert not approved.failures()


def test_a_difference_that_goes_away_fails(approved):
    approved.write(NEW, GRANT)
    assert "no longer differ" in approved.failures()["comparison[old..new]"]


def test_the_same_edit_to_both_versions_changes_who_disagrees(approved):
    for version in "old", "new":
        approved.edit(f"provisions/grant/{version}.yaml", "- Resident", "- Resident\n    - Applied")
    assert len(approved.failures()) == 3


def test_a_pinned_amount_must_keep_its_size(project):
    rules = "facts: {n: integer}\noutcome: {label: Due, value: n + 1}"
    project.provision(old=rules, new=rules.replace("1", "2"))
    project.approve()
    project.edit(NEW, "2", "3")
    assert "comparison[old..new]" in project.failures()


def test_an_approved_change_of_amount_is_not_shown_again(project):
    rules = (
        "facts: {n: integer}\ndefine: {grant: 100, limit: n < 50}\noutcome: {label: Due, value: grant if limit else 0}"
    )
    project.provision(old=rules, new=rules.replace("100", "120"))
    project.approve()
    project.edit(NEW, "50", "40")
    message = project.failures()["comparison[old..new]"]
    assert ("n 40 to 49" in message, "100 -> 120" in message) == (True, False)


def test_a_changed_text_fails_and_says_that_the_rules_stayed(project):
    project.provision(spec="versions:\n  v: {rules: old.yaml, text: v.txt}")
    project.write("provisions/grant/v.txt", "Adults are entitled.\nSo are carers.\n")
    project.approve()
    for path in [*project.path.glob("provisions/*/*"), *project.path.glob("goldens/*/*")]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert not project.failures()
    project.write("provisions/grant/v.txt", "Adults are entitled.\nSo are nurses.\n")
    message = project.failures()["version[v]"]
    assert "rules did not change" in message
    assert "added So are nurses." in message


def test_a_reworded_heading_is_an_assumption_to_approve(approved):
    approved.edit(NEW, "label: Ground", "label: Recent ground")
    assert 'under "Ground" as under "Recent ground"' in approved.failures()["version[new]"]


def test_approval_cannot_waive_an_equivalence_intent_case_or_property(project):
    checks = "    expect: equivalent\n    gains: never\ncases: [{name: c, facts: {age: 3}, expect: {new: true}}]\n"
    project.provision(
        spec=TWO_VERSIONS + checks + "properties: [{name: p, always: outcome, versions: new}]", new=AMENDED
    )
    assert set(project.failures("--snapshot-update")) == {
        "comparison[old..new]",
        "intent[old..new]",
        "case[c-new]",
        "property[p-new]",
    }


def test_a_leaf_that_gains_parts_fails_an_intent_until_the_spec_assumes_it(project):
    project.provision(spec=TWO_VERSIONS + "    losses: never\n", new=IN_PARTS)
    assert list(project.failures("--snapshot-update")) == ["intent[old..new]"]
    project.edit(SPEC, "never", "never\n    assume: [Resident]")
    assert not project.failures()
    project.edit(NEW, "all: [Lives", "any: [Lives")
    assert "hide something new" in project.failures()["comparison[old..new]"]


def test_a_change_beneath_a_cut_point_is_a_new_assumption(project):
    spec = TWO_VERSIONS + "    expect: equivalent\n    matching: m.json\n"
    project.provision(spec=spec, new=GRANT.replace("Disabled, Carer", "Ill, Nursing"))
    project.write("provisions/grant/m.json", json.dumps({"classes": [{"members": {"old": "Ground", "new": "Ground"}}]}))
    project.approve().assert_outcomes(passed=3)
    project.edit(NEW, "Ill, Nursing", "Nursing, Ill")
    assert not project.failures()
    project.edit(NEW, "any:", "all:")
    assert "cut point" in project.failures()["comparison[old..new]"]


@pytest.mark.parametrize(
    ("intent", "message"),
    [
        ("gains: age < 18", None),
        ('gains: new("Of age") and not old("Of age")', None),
        ("losses: never", None),
        ("gains: age < 14", "age = 14"),
        ("gains: age > 15", "age = 15"),
        ("losses: age > 60", "no such case changes"),
        ('gains: holds("Of age")', "differs between the versions"),
        ("gains: aeg < 18", 'provision.yaml:7: unknown name "aeg"; did you mean "age"?'),
    ],
)
def test_intents(project, intent, message):
    project.provision(spec=f"{TWO_VERSIONS}    {intent}\n", new=GRANT.replace("18", "10"))
    failures = project.failures("-k", "intent")
    assert message in failures["intent[old..new]"] if message else not failures


def test_a_change_of_scope_must_be_declared(project):
    project.provision(spec=TWO_VERSIONS + "    losses: never\n", new=GRANT.replace("min: 0", "min: 0, max: 99"))
    assert "age 100 or more" in project.failures("-k", "intent")["intent[old..new]"]
    project.edit(SPEC, "never", "never\n    scope: age > 99")
    assert not project.failures("-k", "intent")


def test_an_edit_fails_the_provisions_whose_decisions_it_changes_and_only_those(project):
    shared = "facts: {age: integer}\ndefine:\n  adult: age >= 18\n  old: age >= 67\n"
    project.write("provisions/shared.yaml", shared)
    for name in "adult", "old":
        rules = f"use: {{law: ../shared.yaml}}\noutcome: {{label: Entitled, all: [Applied, law.{name}]}}"
        project.provision(name, f"versions: {{{name}: old.yaml}}", rules)
    project.approve()
    project.write(
        "provisions/shared.yaml", shared.replace("67", "68").replace("{age", "{n: {type: integer, min: 1}, age")
    )
    failures = project.failures()
    assert list(failures) == ["version[old]"]
    assert "via ../shared.yaml" in failures["version[old]"]


def test_a_bridge_is_pinned_and_must_be_assumed(project):
    spec = TWO_VERSIONS + "    expect: equivalent\n    changes: never\n    bridge: {months: age * 12}\n"
    project.provision(spec=spec, new=GRANT.replace("age:", "months:").replace("age >= 18", "months >= 216"))
    assert list(project.failures("--snapshot-update")) == ["intent[old..new]"]
    project.edit(SPEC, "changes:", "assume: months\n    changes:")
    project.edit(NEW, "months >= 216", "months > 215")
    assert not project.failures()


def test_a_cliff_is_found_and_can_be_accepted(project):
    rules = "facts: {income: integer}\noutcome: {label: Grant, value: 500 if income <= 9000 else 0}"
    claim = "properties:\n  - name: work pays\n    never_decreases: {value: income + outcome, with: income}\n"
    project.provision(spec="versions: {v: old.yaml}\n" + claim, old=rules)
    assert "falls from 9500 to 9001 as income goes from 9000 to 9001" in project.failures()["property[work pays-v]"]
    project.edit(SPEC, "income}", "income}\n    except: income == 9000")
    assert not project.failures("-k", "property")
    project.edit("provisions/grant/old.yaml", "else 0", "else 100 if income < 12000 else 0")
    assert "11999 to 12000" in project.failures()["property[work pays-v]"]


def test_a_reported_example_can_be_pasted_into_cases(project):
    project.provision(new=AMENDED)
    example = project.failures()["comparison[old..new]"].partition(" example ")[2].partition(" If this")[0]
    case = {"name": "pasted", "facts": example, "expect": {"old": False, "new": True}}
    project.write(SPEC, f"{TWO_VERSIONS}cases: [{json.dumps(case)}]")
    project.run("-k", "case").assert_outcomes(passed=2)


def test_a_case_with_too_few_facts_names_those_that_would_settle_it(project):
    project.provision(spec=TWO_VERSIONS + "cases: [{name: c, facts: {age: 30, Carer: yes}, expect: {old: true}}]")
    assert project.failures()["case[c-old]"].endswith('missing "Resident"')


def test_the_closing_table_lists_a_newly_dead_condition(project):
    project.provision(new=GRANT.replace("- Resident", "- Resident\n    - {label: Senior, when: age >= 60}"))
    lines = project.approve().stdout
    lines.re_match_lines(
        [r"grant +old\.\.new +different +1 +0 +0\.93 +passed", r'.*newly dead.*"Of age" can never matter']
    )


@pytest.mark.parametrize("damage", ["", "format: 1\n", "<<<<<<< HEAD\n: [", "format: 1\nrules: {outcome: {all: []}}\n"])
def test_a_damaged_golden_fails_and_approval_repairs_it(approved, damage):
    before = approved.goldens()
    for name in before:
        approved.write(name, damage)
    assert len(approved.failures()) == 3
    approved.approve()
    assert approved.goldens() == before


def test_a_golden_of_a_later_format_is_left_alone(approved):
    approved.edit("goldens/grant/version-old.yaml", "format: 1", "format: 99")
    assert "later lawtest" in approved.failures("--snapshot-update")["version[old]"]
