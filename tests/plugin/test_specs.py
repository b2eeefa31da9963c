"""Specs as people write them, and as they get them wrong."""

import pytest

from tests.projects import GRANT, TWO_VERSIONS, Project


@pytest.fixture
def project(pytester):
    return Project(pytester)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        (TWO_VERSIONS + "    tolerence: 0.1", 'provision.yaml:7: unknown key "tolerence"; did you mean "tolerance"?'),
        (TWO_VERSIONS + "    expect: equivelant", 'did you mean "equivalent"?'),
        (TWO_VERSIONS + "    losses:", '"losses" is empty'),
        (TWO_VERSIONS + "    old: new", 'provision.yaml:7: the key "old" appears twice'),
        (TWO_VERSIONS.replace("new: new", "new: nwe"), 'provision.yaml:6: unknown version "nwe"'),
        (TWO_VERSIONS.replace("new: new", "new: old"), "with itself checks nothing"),
        (TWO_VERSIONS + "  - {old: old, new: new}", "two items would be called"),
        ("title: Nothing", "the spec checks nothing"),
        ("versions: {a: olde.yaml}", 'provision.yaml:1: the file "olde.yaml" does not exist; did you mean "old.yaml"?'),
        ("versions: {a: ../../../secret.yaml}", "lies outside the project"),
        (
            TWO_VERSIONS + "cases:\n  - facts:\n      Residnet: yes\n    expect: no",
            ':9: unknown fact "Residnet"; did you',
        ),
        (TWO_VERSIONS + "cases: [{facts: {age: 3}, expect: {}}]", "expects nothing"),
        (TWO_VERSIONS + "cases: [{facts: {age: 3}, expect: {old: no, new: yes}}]", "expected true got false"),
        (TWO_VERSIONS + "cases: [{facts: {age: -3}, expect: no}]", "below its minimum of 0"),
        (TWO_VERSIONS + "cases: [{facts: {Entitled: no}, expect: no}]", "checks nothing"),
        (TWO_VERSIONS + "properties: [{name: p, always: outcome, except: age >= 0}]", "covers every case"),
        (TWO_VERSIONS + "properties: [{name: p}]", "exactly one claim"),
    ],
)
def test_a_faulty_spec_fails_with_its_cause_and_a_sound_one_still_runs(project, spec, message):
    project.provision("faulty", spec)
    project.provision("sound", "versions: {v: old.yaml}")
    assert message in " ".join(project.failures("--snapshot-update").values())
    assert "goldens/sound/version-v.yaml" in project.goldens()


def test_unquoted_words_and_numbers_are_read_as_typed(project):
    names = "no", "on", "5.10", "010", "2024", "2024-01-01"
    rules = f"facts:\n  c: {{type: choice, of: [{', '.join(names)}]}}\noutcome:\n  any: [{', '.join(names)}]"
    case = "cases: [{name: c, facts: {c: 010, 5.10: on}, expect: yes}]"
    project.provision(spec=f"versions: {{{', '.join(f'{name}: old.yaml' for name in names)}}}\n{case}", old=rules)
    project.approve().assert_outcomes(passed=12)
    project.run().assert_outcomes(passed=12)
    assert set(project.goldens()) == {f"goldens/grant/version-{name}.yaml" for name in names}


def test_names_that_a_file_system_would_confuse_keep_their_own_goldens(project):
    project.provision(spec='versions: {"s1/a": old.yaml, "s1:a": new.yaml}', new=GRANT.replace("18", "16"))
    project.approve()
    assert len(project.goldens()) == 2
    project.run().assert_outcomes(passed=2)


@pytest.mark.parametrize(
    ("value", "expect", "message"),
    [
        ("0", "0", None),
        ("0.01", "0", "expected 0 got 0.01"),
        ("25000001", "25000000", "got 25000001"),
        ("true", "1", "must be true or false"),
        ("1", "true", "must be a number"),
    ],
)
def test_amounts_are_exact_and_typed(project, value, expect, message):
    spec = f"versions: {{v: old.yaml}}\ncases: [{{name: c, facts: {{}}, expect: {expect}}}]"
    project.provision(spec=spec, old=f"outcome: {{value: {value}}}")
    failures = project.failures("-k", "case")
    assert message in failures["case[c-v]"] if message else not failures


@pytest.mark.parametrize(
    "table",
    [
        "name,age,Resident,Ground,expect\nadult,30,true,true,true\nchild,9,,,false\n",
        "\ufeffOur cases;;\r\n\r\nName;AGE;resident;Ground;Expect old;expect NEW\r\n;;;\r\n"
        "adult; 30,0 ;Yes;TRUE;yes;1\r\nchild;9;;;No;0\r\n",
        "name\tage\tResident\tGround\texpect\t\nadult\t30\ty\ty\ty\t\n\nchild\t9\t\t\tn\n",
    ],
)
def test_case_tables_as_spreadsheets_save_them(project, table):
    project.provision(spec=TWO_VERSIONS + "cases: cases.csv")
    (project.path / "provisions/grant/cases.csv").write_bytes(table.encode())
    project.run("-k", "adult or child").assert_outcomes(passed=4)


def test_a_file_outside_the_project_needs_the_option(project, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "rules.yaml"
    outside.write_text(GRANT)
    project.provision(spec="versions: {v: old.yaml}", old=f"use: {{law: '{outside}'}}\noutcome: law.outcome")
    assert "outside the project" in project.failures("--snapshot-update")["version[v]"]
    project.approve("--lawtest-allow-outside").assert_outcomes(passed=1)
