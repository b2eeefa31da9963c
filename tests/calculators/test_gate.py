"""Python versions in a spec, and on the command line."""

import json
import random

import pytest

from lawtest.calculators import process
from lawtest.cli.main import main
from tests.projects import Project

ALLOW = "--lawtest-allow-python"
CODE = """
import json
from pathlib import Path

Path("ran").touch()

def old(age, income):
    from rates import CEILING
    return age >= 18 and income <= CEILING

def new(facts):
    print("working")
    return facts["age"] >= json.loads(Path("age.json").read_text()) and old(18, facts["income"])
"""
SPEC = """
facts:
  age: {type: integer, min: 0}
  income: {type: number, min: 0}
versions:
  old: {python: "grant:old"}
  new: {python: "grant.py:new"}
comparisons:
  - old: old
    new: new
    samples: 300
"""
RULES = "facts: {age: {type: integer, min: 0}, income: {type: number, min: 0}}\noutcome: age >= 18 and income <= 20000"


@pytest.fixture
def project(pytester):
    project = Project(pytester)
    files = {"provision.yaml": SPEC, "grant.py": CODE, "age.json": "16", "rules.yaml": RULES}
    for name, text in files.items():
        project.write(f"provisions/grant/{name}", text)
    project.write("rates.py", "CEILING = 20000\n")
    return project


def spec(project, old, new):
    project.edit("provisions/grant/provision.yaml", old, new)


def test_nothing_runs_without_the_option(project):
    failures = project.failures("--snapshot-update")
    assert len(failures) == 3 and all(ALLOW in message for message in failures.values())
    assert main(["lint"]) == 0 and main(["review", "--list"]) == 1
    assert not project.goldens() and not (project.path / "provisions/grant/ran").exists()


def test_a_difference_is_shown_approved_and_reported(project):
    message = project.failures(ALLOW)["comparison[old..new]"]
    assert "gain false -> true" in message and "age from 16 up to 17; income up to 20000" in message
    assert main(["review", "--allow-python", "--accept=all", "--reason=Meant", "--by=Ada"]) == 0
    goldens = project.goldens()
    result = project.run(ALLOW, "-n2", *(f"--lawtest-report=r.{form}" for form in ("html", "md", "json")))
    result.assert_outcomes(passed=3)
    texts = [str(result.stdout), *((project.path / f"r.{form}").read_text("utf-8") for form in ("html", "md"))]
    assert all("no proof" in text and "equivalent" not in text for text in texts)
    assert project.approve(ALLOW).ret == 0 and project.goldens() == goldens


@pytest.mark.parametrize(
    ("file", "old", "new", "row"),
    [
        ("rates.py", "20000", "20000.001", "changed module rates"),
        ("provisions/grant/age.json", "16", "15", "changed file provisions/grant/age.json"),
        ("provisions/grant/grant.py", "    print(", "    assert facts['age'] != 1e3 * 7.7\n    print(", "module grant"),
        ("provisions/grant/provision.yaml", "number, min: 0", "number, min: 5", "changed facts"),
    ],
)
def test_whatever_a_version_rests_on_is_pinned(project, file, old, new, row):
    project.approve(ALLOW).assert_outcomes(passed=3)
    project.edit(file, old, new)
    failures = project.failures(ALLOW)
    assert row in failures["version[new]"] and "comparison[old..new]" in failures


def test_pinned_samples_catch_what_no_digest_does(project, monkeypatch):
    project.write("rates.py", "import os\nCEILING = int(os.environ.get('CEILING', 20000))\n")
    project.approve(ALLOW)
    monkeypatch.setenv("CEILING", "100")
    assert "no longer decides as approved" in project.failures(ALLOW)["version[old]"]


def test_finding_nothing_passes_only_if_that_is_expected(project):
    spec(project, '{python: "grant.py:new"}', "rules.yaml")
    assert "proves nothing" in project.failures(ALLOW, "--snapshot-update")["comparison[old..new]"]
    spec(project, "samples: 300", "expect: sampled")
    project.run(ALLOW).assert_outcomes(passed=3)
    project.edit("provisions/grant/rules.yaml", "<=", "<")
    (message,) = project.failures(ALLOW, "--snapshot-update").values()
    assert 'Declared "expect: sampled"' in message and "income = 20000" in message
    spec(project, "expect: sampled", "expect: equivalent")
    assert "never proves" in project.failures(ALLOW)["spec"]


@pytest.mark.parametrize(
    ("intent", "message"),
    [
        ("gains: age < 18\n    assume: samples", None),
        ("gains: age < 18", 'add "assume: [samples]"'),
        ("gains: age < 17\n    assume: samples", "example age = 17"),
        ("gains: any\n    losses: age > 60\n    assume: samples", "no sample of such a case"),
        ("gains: agee < 18", 'did you mean "age"'),
    ],
)
def test_intents(project, intent, message):
    spec(project, "samples: 300", f"samples: 300\n    {intent}")
    failures = project.failures(ALLOW, "-k", "intent")
    assert message in failures["intent[old..new]"] if message else not failures


def test_cases(project):
    cases = """cases:
  - {name: right, facts: {age: 17, income: 5}, expect: {old: false, new: true}}
  - {name: wrong, facts: {age: 17, income: 5}, expect: {old: true}}
  - {name: short, facts: {age: 17}, expect: {old: false}}
  - {name: typo, facts: {age: 17, incme: 5}, expect: {old: false}}
  - {name: outside, facts: {age: -1, income: 5}, expect: out of scope}
versions:"""
    spec(project, "versions:", cases)
    failures = project.failures(ALLOW, "-k", "case")
    assert list(failures) == ["case[wrong-old]", "case[short-old]", "case[typo-old]"]
    assert 'missing "income"' in failures["case[short-old]"] and "did you mean" in failures["case[typo-old]"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def old(age, income): import os; os._exit(3)", "ended its process on age ="),
        ("def old(age, income):\n    while True: pass", "took longer than the limit"),
        ("import nowhere", "No module named 'nowhere'"),
        ("def odd(age, income): pass", 'has no "old"; did you mean "odd"'),
        ("def old(age, incme=0): return 1\ndef new(age): return 1", '"facts" names "income"'),
    ],
)
def test_a_broken_function_fails_with_the_cause(project, monkeypatch, body, message):
    monkeypatch.setattr(process, "TIME_LIMIT", 2 if "while" in body else 60)
    project.write("provisions/grant/grant.py", body)
    assert message in project.failures(ALLOW, "-k", "version[old]")["version[old]"]


def test_a_population_is_counted_as_the_same_rules_count_it(project, capsys, monkeypatch):
    rng, head = random.Random(0), "facts: {age: integer, income: number}\noutcome:\n  value: "
    rows = [f"p{n};{rng.randrange(30)};{rng.randrange(9000)},25;{rng.randrange(9)}" for n in range(3000)]
    formulas = {"old": "max(0, 500 - income / 8) if age >= 18 else 0", "new": "450 - income / 16 if age >= 16 else 0"}
    project.write("people.csv", "\n".join(["ID;Age;income;weight", *rows]))
    project.write("both.py", "".join(f"def {name}(age, income): return {text}\n" for name, text in formulas.items()))
    for name, text in formulas.items():
        project.write(f"{name}.yaml", head + text)

    def counted(*words):
        assert main(["diff", *words, "--population=people.csv", "--json", "--tolerance=3"]) == 1
        return json.loads(capsys.readouterr().out)["population"]

    assert counted("both:old", "both:new", "--facts=old.yaml", "--allow-python") == counted("old.yaml", "new.yaml")
    assert main(["diff", "both:old", "both:new", "--facts=old.yaml"]) == 2
    assert main(["diff", "both:old", "old.yaml", "--facts=old.yaml", "--allow-python", "--samples=50"]) == 3
