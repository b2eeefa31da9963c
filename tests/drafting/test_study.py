"""Selection, camps, the study's sums, and scenarios."""

import json
import random
from itertools import combinations
from xml.etree import ElementTree

import numpy
import pytest

import lawtest
from lawtest.cli.main import main
from lawtest.compare.comparison import decide
from lawtest.drafting.readings import select
from lawtest.drafting.scenarios import finding_key, load_scenarios, scenario_for
from lawtest.drafting.study import spearman, study
from lawtest.formats.document import dump_yaml
from lawtest.provision.readings import readings_of
from tests import trees
from tests.drafting.support import rules
from tests.llm.scripted import MODEL, ScriptedModel
from tests.projects import GRANT, TWO_VERSIONS, Project

STORY = {"title": "Ana", "scenario": "Ana is 17.", "question": "Is she paid?", "analysis": "Age.", "kind": "error"}


def reading(ground="any", root="all", leaves=("Ill", "Carer")):
    return {"outcome": {"label": "Paid", root: ["Resident", {"label": "Ground", ground: list(leaves)}]}}


def selected(most=25, **documents):
    readings = readings_of("law", {name: rules(document) for name, document in documents.items()}, None, None)
    return select([decide(pair) for pair in readings.pairs], most)


def test_one_fork_has_one_representative_whichever_pair_shows_it():
    cases, notes = selected(a=reading(), b=reading("all"), c=reading(), d=reading("all"))
    assert ([(case.finding.where, case.alike) for case in cases], notes) == ([("Ground", 4)], [])


def test_the_filters_say_what_they_leave_out():
    assert selected(a=reading(), b=reading(root="any")) == (
        [],
        ["a and b differ, but their roots have different operators"],
    )
    stranger = {"outcome": {"label": "Paid", "all": list("VWXYZ")}}
    assert selected(a=reading(), b=stranger) == ([], ["a and b differ, but their coverage of 0.18 is under 0.4"])
    documents = {"a": reading(), "b": reading("all"), "c": reading(leaves=["Ill", "Carer", "Old"])}
    every, (kept, notes) = selected(**documents).representatives, selected(1, **documents)
    assert len(kept[0].finding.example) == min(len(case.finding.example) for case in every)
    assert notes == [f"only the 1 shortest of {len(every)} kinds of disagreement are kept"]


@pytest.mark.parametrize("seed", range(10))
def test_verdicts_and_camps_agree_with_truth_tables(seed):
    rng = random.Random(seed)
    base = trees.tree(rng, 5)
    roots = {name: trees.mutated(rng, base, rng.randrange(2)) for name in "abcd"}
    found = study(readings_of("law", {name: rules({"outcome": root}) for name, root in roots.items()}, None, None))
    differing = {
        names
        for names in combinations(roots, 2)
        for case in trees.all_cases(*map(roots.get, names))
        if len({trees.holds(roots[name], case) for name in names}) == 2
    }
    assert {(row.old, row.new) for row in found.pairs if row.verdict == "different"} == differing
    assert sum(tally.pairs for tally in found.by_coverage().values()) == 6
    for name, (_, tally) in found.by_model().items():
        assert tally.disagreement == sum(name in names for names in differing) / 3
    for case in found.cases:
        assert sorted(name for names in case.camps.values() for name in names) == list(roots)
        for outcome, names in case.camps.items():
            for name in names if outcome != "undecided" else ():
                outcomes = {trees.holds(roots[name], full) for full in trees.completions(roots[name], case.example)}
                assert outcomes <= {outcome == "true"}


@pytest.mark.parametrize("seed", range(5))
def test_rank_correlation(seed):
    rng = random.Random(seed)
    columns = [[rng.randrange(5) for _ in range(12)] for _ in "xy"]
    ranks = [[sum(y < x for y in column) + column.count(x) / 2 for x in column] for column in columns]
    assert spearman(*columns) == pytest.approx(numpy.corrcoef(ranks)[0, 1])
    assert spearman(columns[0], [1] * 12) is None


def test_the_study_command_writes_tables_json_and_plots(tmp_path, capsys):
    (tmp_path / "law").mkdir()
    for name, document in {"a": reading(), "$b$ <&>": reading("all"), "c": reading()}.items():
        (tmp_path / "law" / f"{name}.yaml").write_text(dump_yaml(document))
    assert main(["study", str(tmp_path), "-o", str(tmp_path / "out")]) == 0
    assert "false: $b$ <&> | true: a, c" in capsys.readouterr().out
    data = json.loads((tmp_path / "out" / "study.json").read_text())
    assert [data["by_model"][name]["all"]["disagreement"] for name in ("a", "$b$ <&>")] == [0.5, 1]
    plots = {path.stem: list(ElementTree.parse(path).getroot().itertext()) for path in tmp_path.glob("out/*.svg")}
    assert len(plots) == 3
    assert "$b$ <&>" in plots["disagreement"]


@pytest.mark.parametrize(
    ("age", "misread"), [("17", []), ("71", ["age is 17, but reads as 71"]), (None, ["age is 17, but reads as untold"])]
)
def test_a_provisions_scenarios_are_read_back_and_stored(tmp_path, monkeypatch, capsys, age, misread):
    folder = tmp_path / "provisions" / "grant"
    folder.mkdir(parents=True)
    for name, text in ("provision", TWO_VERSIONS), ("old", GRANT), ("new", GRANT.replace("18", "17")):
        (folder / f"{name}.yaml").write_text(text)
    monkeypatch.chdir(tmp_path)
    read_back = [{"number": number, "value": value} for number, value in enumerate([True, "true", age], 1)]
    model = ScriptedModel(STORY | {"title": "word " * 11}, STORY, {"facts": read_back[:1]}, {"facts": read_back})
    model.install(monkeypatch)
    assert main(["verbalize", "provisions/grant", "--model", MODEL, "--record=missing"]) == 0
    assert ("MISREAD" in capsys.readouterr().out) == bool(misread)
    assert model.requests[2].text.count("17") == 1  # the reader has only the story

    stored = load_scenarios(tmp_path / "goldens" / "grant" / "comparison-old..new.yaml")
    [finding] = lawtest.compare(folder / "old.yaml", folder / "new.yaml").findings
    assert (stored[finding_key(finding)].scenario, stored[finding_key(finding)].misread) == ("Ana is 17.", misread)
    (folder / "new.yaml").write_text(GRANT.replace("18", "16"))
    assert finding_key(lawtest.compare(folder / "old.yaml", folder / "new.yaml").findings[0]) not in stored


@pytest.fixture
def told(pytester, monkeypatch):
    """A project with a stored scenario of a disabled resident of 17, told in the paper's words after a correction."""
    project = Project(pytester)
    project.write("pytest.ini", "[pytest]")
    project.provision(new=GRANT.replace("18", "17"))
    names = {"analysis": "divergence_analysis", "kind": "interpretation_type"}
    story = {names.get(key, key): value for key, value in STORY.items()} | {names["kind"]: "formalization_error"}
    read_back = [{"number": number, "value": value} for number, value in enumerate([True, True, "17"], 1)]
    ScriptedModel("no", story, {"facts": read_back}).install(monkeypatch)
    assert main(["verbalize", "provisions/grant", "--model", MODEL, "--record=missing"]) == 0
    return project


@pytest.mark.parametrize(
    ("before", "after", "kept"),
    [
        ("[Disabled, Carer]", "[Carer, Disabled, Widow, Orphan]", True),
        ("- Resident", "- Resident\n    - Applied", False),
        ("- Resident", "- none: [Resident]", False),
        ("age >= 17", "age >= 16", False),
    ],
)
def test_a_scenario_lasts_while_its_own_facts_are_a_case_of_the_finding(told, before, after, kept):
    stored = load_scenarios(told.path / "goldens" / "grant" / "comparison-old..new.yaml")
    stored = {"of another example": stored.popitem()[1]}
    told.provision(old=GRANT.replace(before, after), new=GRANT.replace("18", "17").replace(before, after))
    found = lawtest.compare("provisions/grant/old.yaml", "provisions/grant/new.yaml")
    assert bool(scenario_for(stored, found.pair, found.findings[0])) == kept


def test_prune_keeps_the_recordings_behind_a_stored_scenario(told):
    told.approve()
    told.write("goldens/recordings/verbalize-0.json", "{}")
    assert main(["prune", "--recordings"]) == 0
    assert len(list(told.path.glob("goldens/recordings/*"))) == 3
    assert main(["verbalize", "provisions/grant", "--model", MODEL]) == 0


def test_a_study_has_the_same_bytes_whatever_the_number_of_jobs(pytestconfig, capsys):
    folders = [str(pytestconfig.rootpath / "provisions" / name) for name in ("uctd", "gdpr-art22")]
    printed = [(main(["study", *folders, "--json", "--jobs", jobs]), capsys.readouterr().out) for jobs in "12"]
    assert printed[0] == printed[1]
    assert {pair["provision"] for pair in json.loads(printed[0][1])["pairs"]} == {"uctd", "gdpr-art22"}
