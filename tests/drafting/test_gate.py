"""`regenerate`, `candidates`, `--lawtest-baseline` and `prune --recordings`, with scripted models."""

import pytest

import lawtest.plugin.baseline  # noqa: F401  pytester would forget what a run imports, and import it anew each time
from lawtest.cli.main import main
from lawtest.git import git
from tests.drafting.support import TEXT, classes, grant, group
from tests.llm.scripted import OUTAGE, ScriptedModel
from tests.projects import GRANT, Project

SPEC = """
versions:
  v: {rules: old.yaml, text: law.txt, regenerate: {samples: 3}}
cases:
  - {name: carer, facts: Resident · Carer · age = 40 · nothing else, expect: true}
properties:
  - {name: no children, always: not (outcome and age < 16)}
"""
INI = "[pytest]\nlawtest_formalizer = s/right\nlawtest_matcher = s/matcher\nlawtest_retries = 0\n"
SAME = {"Abroad": "Resident", "Reason": "Ground"}
RIGHT, LATE, STRICT, LAX = grant(), grant("age >= 19"), grant(ground="and"), grant("age >= 10")
REWORDED = grant("age > 17", resident={"label": "Abroad", "negation": True}, heading="Reason")
DRAFTS = {
    "right": [RIGHT] * 3,
    "late": [LATE] * 3,
    "strict": [STRICT] * 3,
    "lax": [LAX] * 3,
    "reworded": [REWORDED] * 3,
    "inventive": [grant(extra=[{"label": "Not old", "when": "age < 200"}])] * 3,
    "later": [grant("age >= 19", extra=[{"label": "Not old", "when": "age < 200"}])] * 3,
    "open": [{"root": RIGHT["root"] | {"operator": "or"}}] * 3,
    "bounded": [grant("age >= 19 and age < 200")] * 3,
    "sworn": [grant(extra=["Sworn"])] * 3,
    "affirmed": [grant(extra=["Affirmed"])] * 3,
    "sealed": [grant(extra=["Sworn", "Sealed"])] * 3,
    "renamed": [grant("years >= 18", facts=[{"name": "years", "type": "integer"}])] * 3,
    "lazy": [{"root": group("Entitled", "and", "Resident", "Of age", "Ground")}] * 3,
    "shaky": [RIGHT, RIGHT, LATE],
    "shakier": [RIGHT, LATE, LATE],
    "wild": [RIGHT, RIGHT, grant("age >= 30", extra=[{"label": "Young", "when": "age > 35"}])],
    "stranger": [{"root": group("Entitled", "and", *"VWXYZ")}] * 3,
    "mute": ["no", "no", RIGHT],
    "down": [OUTAGE] * 3,
}
RECORD = "--lawtest-record=missing"
OLD = "provisions/grant/old.yaml"


def reply(request):
    if request.prompt == "match":
        return classes(request, SAME, contrary={"Abroad"}) if request.model == "s/matcher" else "no"
    if request.prompt == "bridge":
        return {"bridges": [{"fact": "years", "formula": "age" if request.problems else "18"}]}
    return STRICT if "Be strict" in request.text else DRAFTS[request.model.removeprefix("s/")][request.sample - 1]


@pytest.fixture
def project(pytester, monkeypatch):
    project = Project(pytester)
    project.provision(spec=SPEC)
    project.write("provisions/grant/law.txt", TEXT)
    project.write("pytest.ini", INI)
    project.model = ScriptedModel(reply)
    project.model.install(monkeypatch)
    return project


def edit_spec(project, old, new):
    project.edit("provisions/grant/provision.yaml", old, new)


def failures(project, *models, words=()):
    """The message of each failing `regenerated` item, by its model."""
    found = project.failures("-k", "regenerated", RECORD, *(f"--lawtest-model=s/{model}" for model in models), *words)
    return {name.removeprefix("regenerated[v-").removeprefix("s/").rstrip("]"): text for name, text in found.items()}


def commit(project):
    for words in (
        ["init", "-q"],
        ["add", "."],
        ["-c", "user.name=T", "-c", "user.email=t@example.org", "commit", "-qmx"],
    ):
        git(project.path, *words)


def test_a_draft_passes_if_equivalent_or_as_pinned(project):
    found = failures(project, "right", "late", "reworded", "renamed", "shaky", "stranger", "mute")
    assert found.keys() == {"late", "reworded", "renamed", "shaky", "stranger", "mute"}
    assert "age >= 18 -> age >= 19" in found["late"]
    assert found["late"].count("Sample") == 1
    assert '"Resident" is the contrary of "Abroad"' in found["reworded"]
    assert 'bridge "years" is age' in found["renamed"]
    assert "2 of 3 samples pass, and 3 must" in found["shaky"]
    assert "inconclusive: coverage is 0.17, under 0.4" in found["stranger"]
    assert "1 of 3 samples can" in found["mute"]

    assert failures(project, *found, words=["--snapshot-update"]).keys() == {"stranger", "mute"}
    assert failures(project, "late", "reworded", "renamed", "shaky") == {}


def test_a_pin_is_judged_by_meaning(project, monkeypatch):
    failures(project, "late", words=["--snapshot-update"])
    for age, fails in ("age > 18", False), ("age >= 20", True):
        monkeypatch.setitem(DRAFTS, "late", [grant(age)] * 3)
        assert bool(failures(project, "late", words=["--lawtest-record=all"])) == fails


def test_min_pass(project):
    edit_spec(project, "samples: 3", "samples: 3, min_pass: 2")
    assert failures(project, "shaky", "shakier").keys() == {"shakier"}
    edit_spec(project, "min_pass: 2", "min_pass: 4")
    assert '"min_pass" cannot be more than "samples"' in project.failures()["spec"]


def test_editing_a_prompt_fails_exactly_the_items_that_use_it(project):
    models = "--lawtest-model=s/right", "--lawtest-model=s/reworded"
    project.approve(RECORD, *models)
    asked = len(project.model.requests)
    project.write("prompts/match.md", "Match {{ formalizations }}")
    [(name, message)] = project.failures(*models).items()
    assert (name, len(project.model.requests)) == ("regenerated[v-s/reworded]", asked)
    assert "Changed since the nearest recording: prompts/match.md" in message


def test_a_worse_model_fails_the_baseline_and_one_that_rewords_passes(project):
    models = "late", "strict", "lax", "inventive", "lazy", "wild", "stranger", "reworded", "renamed"
    found = failures(project, *models, words=["--lawtest-baseline=s/right"])
    assert found.keys() == set(models) - {"reworded", "renamed"}
    assert 'broken case "carer": expected true, got false' in found["strict"]
    assert 'broken property "no children"' in found["lax"]
    assert "expected true, got false, for Resident · " in found["late"]
    assert "broken agreement on every case" in found["inventive"]
    assert 'answers to the parts of "Ground", "Of age"' in found["lazy"]


def test_a_better_model_passes_and_the_table_says_what_it_fixed(project):
    result = project.run("-k", "regenerated", RECORD, "--lawtest-baseline=s/strict")
    result.assert_outcomes(passed=1)
    lines = ["grant v: passed, +* points on * tasks", "*trial*s/right*3*100.0%*0.0%*$0.00014*0.2 s", '*fixed*"carer"']
    result.stdout.fnmatch_lines(lines)


def test_a_drop_is_excused_by_the_baselines_noise_alone(project):
    assert failures(project, "shakier", "lax", words=["--lawtest-baseline=s/shaky"]).keys() == {"lax"}
    assert failures(project, "shaky", words=["--lawtest-baseline=s/right"]).keys() == {"shaky"}


@pytest.mark.parametrize("baseline", ["late", "shaky", "strict"])
def test_a_further_change_that_no_case_tries_fails_whatever_the_baseline_gets_wrong(project, baseline):
    found = failures(project, "right", "inventive", "later", words=[f"--lawtest-baseline=s/{baseline}"])
    assert "right" not in found
    trial = "later" if baseline == "late" else "inventive"
    assert "no change that the baseline lacks: expected true, got false, for age = 200" in found[trial]


def test_fixing_more_than_it_breaks_excuses_no_change_that_no_case_tries(project):
    edit_spec(project, SPEC.partition("cases:")[2], " []\n")
    found = failures(project, "late", "later", "bounded", words=["--lawtest-baseline=s/open"])
    assert found.keys() == {"later", "bounded"}
    assert all("no case tries" in text and "age = 200" in text for text in found.values())


def test_review_asks_about_a_draft_and_its_answer_holds(project, capsys):
    project.approve("-k", "version")
    assert failures(project, "late").keys() == {"late"}
    assert main(["review", "--model=s/late", "--list"]) == 1
    assert "regenerated[v-s/late]" in capsys.readouterr().out
    assert main(["review", "--model=s/late", "--reject=all", "--reason=Too late", "--by=R"]) == 1
    assert "Rejected by R: Too late" in failures(project, "late", words=["--snapshot-update"])["late"]
    assert failures(project, "shaky").keys() == {"shaky"}
    assert main(["review", "--model=s/shaky", "--accept=all", "--reason=Meant", "--by=R"]) == 0
    assert failures(project, "shaky") == {}
    assert "reason: Meant" in project.goldens()["goldens/grant/regenerated-v-s%2Fshaky.yaml"].decode()


def test_an_added_fact_in_other_words_is_no_further_change_and_a_second_one_is(project):
    assert failures(project, "affirmed", "sealed", words=["--lawtest-baseline=s/sworn"]).keys() == {"sealed"}


def test_a_baseline_never_passes_for_want_of_an_answer(project):
    project.run("-k", "regenerated", RECORD, "--lawtest-baseline=s/down").assert_outcomes(errors=1)
    assert "against itself" in failures(project, words=["--lawtest-baseline=s/right"])["right"]
    assert "compared nothing" in project.failures("-k", "case", "--lawtest-baseline=s/late")["baseline"]
    assert project.run("--lawtest-baseline=origin/main").ret == pytest.ExitCode.USAGE_ERROR
    words = ["--lawtest-baseline=s/reworded", "-o", "lawtest_matcher=s/broken"]
    assert '"match" is invalid' in failures(project, words=words)["right"]


def test_a_git_baseline_replays_its_own_model_prompts_and_settings(project):
    failures(project)
    commit(project)
    for recording in project.path.glob("goldens/recordings/*"):
        recording.unlink()
    project.write("pytest.ini", INI.replace("s/right", "s/reworded") + "lawtest_model_settings = * temperature=1\n")
    project.model.requests.clear()
    assert failures(project, words=["--lawtest-baseline=HEAD"]) == {}
    project.write("prompts/formalize.md", "Be strict. {{ text }}")
    assert "breaks what s/right at HEAD got right" in failures(project, words=["--lawtest-baseline=HEAD"])["reworded"]
    assert {request.model for request in project.model.requests} == {"s/reworded", "s/matcher"}


def test_candidates_go_through_the_same_gate_with_no_model(project):
    project.write("pytest.ini", "[pytest]\n")
    edit_spec(project, "regenerate: {samples: 3}", "candidates: out/*.yaml")
    assert 'no file fits "out/*.yaml"' in failures(project)["out/*.yaml"]
    for name, text in ("a", GRANT), ("b", GRANT.replace("18", "19")):
        project.write(f"provisions/grant/out/{name}.yaml", text)
    assert failures(project).keys() == {"out/b.yaml"}
    commit(project)
    for name, text in ("a", GRANT.replace("any", "all")), ("b", GRANT), ("c", "outcome: []"):
        project.write(f"provisions/grant/out/{name}.yaml", text)
    found = failures(project, words=["--lawtest-baseline=HEAD"])
    assert found.keys() == {"out/a.yaml", "out/c.yaml"}
    assert project.model.requests == []


def test_with_no_configuration_the_recordings_are_found_from_any_folder(project, monkeypatch):
    (project.path / "pytest.ini").unlink()
    assert failures(project, "right") == {}
    formalize = ["formalize", "--consequence=Paid", "--model=s/right", f"--vocabulary={project.path / OLD}"]
    assert main([*formalize, "provisions/grant/law.txt", "--record=missing"]) == 0
    commit(project)
    monkeypatch.chdir(project.path / "provisions" / "grant")
    assert main([*formalize, "law.txt"]) == 0
    assert project.failures("-k", "regenerated", "--lawtest-model=s/right") == {}
    project.write("prompts/formalize.md", "Be strict. {{ text }}")
    commit(project)
    found = project.run("-k", "regenerated", RECORD, "--lawtest-model=s/right", "--lawtest-baseline=HEAD")
    found.assert_outcomes(passed=1)


def test_with_no_model_named_only_the_regenerated_item_fails(project):
    project.write("pytest.ini", "[pytest]\n")
    [(name, message)] = project.failures("--snapshot-update").items()
    assert name == "regenerated[v]"
    assert "set lawtest_formalizer" in message


def test_prune_deletes_recordings_only_when_asked_and_after_a_whole_green_replay(project, capsys):
    def recordings():
        return len(list(project.path.glob("goldens/recordings/*.json")))

    project.approve(RECORD, "--lawtest-model=s/right", "--lawtest-model=s/late")
    assert (main(["prune"]), recordings()) == (0, 6)
    project.write("pytest.ini", INI + "addopts = -k 'not regenerated'\n")
    assert (main(["prune", "--recordings"]), recordings()) == (2, 6)
    assert "left out" in capsys.readouterr().err
    project.write("pytest.ini", INI.replace("s/right", "s/strict"))
    assert (main(["prune", "--recordings"]), recordings()) == (2, 6)
    assert "not green" in capsys.readouterr().err
    project.write("pytest.ini", INI)
    assert (main(["prune", "--recordings"]), recordings()) == (0, 3)
    assert project.failures() == {}
