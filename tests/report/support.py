"""A project that is reviewed and reported on."""

import json

import pytest

from lawtest.cli.main import main
from lawtest.git import git
from tests.projects import Project

SPEC, OLD, NEW = (f"provisions/grant/{name}.yaml" for name in ("provision", "old", "new"))
GOLDEN = "goldens/grant/comparison-old..new.yaml"
COMPARISON = "grant::comparison[old..new]"
MARKUP = "</script><img src=x onerror=alert(1)> | **b** [l](u) @name #12 www.example.org ::error::x ##[y] \x1b[31m"
AMOUNT = """
facts:
  age: {type: integer, min: 0}
  income: {type: number, min: 0, label: Yearly income}
define:
  adult: {label: Of age, when: age >= 18}
  full: {label: Full grant, value: 3000}
outcome:
  label: Grant
  value: max(0, full - 0.25 * income) if adult and income <= 12000 else 0
"""


class Reviewed(Project):
    def __init__(self, pytester, capsys):
        super().__init__(pytester)
        self.capsys = capsys

    def command(self, *words):
        """The exit code and the output of `lawtest`."""
        self.capsys.readouterr()
        code = main(words)
        return code, "".join(self.capsys.readouterr())

    def questions(self, *words, check=COMPARISON):
        return [x for x in json.loads(self.command("review", "--json", *words)[1]) if check in (None, x["check"])]

    def answer(self, verb, phrase, reason="Meant", *words):
        """Answer every question that has the phrase."""
        flags = [f"--{verb}={x['id']}" for x in self.questions(*words, check=None) if phrase in x["text"]]
        assert flags
        return self.command("review", *flags, "--reason", reason, "--by", "Reviewer", *words)

    def read(self, name):
        return (self.path / name).read_text(encoding="utf-8")

    def report(self, *args):
        """The JSON report of a run, which also writes r.html and r.md."""
        self.result = self.run(*(f"--lawtest-report=r.{form}" for form in ("json", "html", "md")), *args)
        return json.loads(self.read("r.json"))

    def commit(self):
        git(self.path, "init", "--quiet", "--initial-branch=main")
        git(self.path, "add", "provisions", "goldens")
        git(self.path, "-c", "user.name=T", "-c", "user.email=t@example.org", "commit", "--quiet", "-m", "Draft")


@pytest.fixture
def project(pytester, capsys, monkeypatch):
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    return Reviewed(pytester, capsys)


def item(report, kind, id_="old..new"):
    return next(one for one in report["items"] if (one["kind"], one["id"]) == (kind, id_))
