"""What the README and the manual show is what the product does."""

import re
import shutil
from pathlib import Path

import lawtest
from tests.projects import Project

ROOT = Path(__file__).parents[1]


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_first_example(pytester):
    project = Project(pytester)
    shutil.copytree(ROOT / "provisions/ucpd", project.path / "provisions/ucpd")
    project.edit("provisions/ucpd/provision.yaml", 'losses: old("Complaint handling policy")', "losses: never")
    heading, *shown = block("README.md", "text").splitlines()
    assert project.failures("-k", "intent") == {heading.partition("::")[2]: " ".join(" ".join(shown).split())}


def test_the_rules_example(tmp_path):
    shutil.copytree(ROOT / "provisions/residence", tmp_path / "residence")
    (tmp_path / "grant").mkdir()
    (tmp_path / "grant/rules.yaml").write_text(block("docs/rules.md", "yaml"), encoding="utf-8")
    assert lawtest.evaluate(lawtest.load(tmp_path / "grant/rules.yaml"), {"income": 24001}).outcome is False


def test_every_link_leads_to_a_file():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))]
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
