"""N-way matching."""

import json
from fractions import Fraction

import pytest

import lawtest
from lawtest.cli.main import main
from lawtest.drafting.matcher import jaccard, match, match_exactly, needs_model
from lawtest.formats.document import dump_yaml
from lawtest.llm.errors import InvalidReply
from tests.drafting.support import classes, rules
from tests.llm.scripted import MODEL, ScriptedModel

DOCUMENTS = {
    "a": {"outcome": {"label": "Paid", "all": ["Resident", {"label": "Ground", "any": ["Ill", "Carer"]}]}},
    "b": {"outcome": {"label": "Paid", "all": ["resident", {"label": "Reason", "any": ["Sick", "Carer"]}]}},
    "c": {"outcome": {"label": "Due", "none": ["Abroad", {"label": "No ground", "none": ["Ill", "Carer"]}]}},
}
VERSIONS = {name: rules(document) for name, document in DOCUMENTS.items()}
SAME = {"Reason": "Ground", "No ground": "Ground", "Sick": "Ill", "Abroad": "Resident"}


def right(request):
    return classes(request, SAME, contrary={"Abroad", "No ground"})


def members(*entries):
    return {"label": "X", "members": [dict(zip(("version", "id", "label"), x, strict=True)) for x in entries]}


def test_exact_matches_need_no_model():
    more = rules({"outcome": {"label": "Paid", "all": [*DOCUMENTS["a"]["outcome"]["all"], "Applied"]}})
    exact = match_exactly({"a": VERSIONS["a"], "more": more})
    assert (len(exact.classes), needs_model(exact)) == (5, False)
    assert needs_model(match_exactly(VERSIONS))


def test_a_reordering_asks_the_same_question(tmp_path):
    def asked(*parts):
        facts = {"age": "integer", "rent": "number", "kind": "text"}
        nodes = [
            {"label": "Kind" if "kind" in part else "Sum", "when": part} if " " in part else part for part in parts
        ]
        document = {"facts": facts, "define": {"x": "1", "y": "2"}, "outcome": {"label": "Paid", "all": nodes}}
        model = ScriptedModel(classes)
        with model.client(tmp_path, record="all") as client:
            match(client, MODEL, match_exactly({"a": VERSIONS["a"], "b": rules(document)}), None)
        return model.requests[0].key

    first = asked("Ill", "age >= 18 and rent + x - y < 9", 'kind in ["a", "b"]')
    assert asked('kind in ["b", "a"]', "9 > x - y + rent and 18 <= age", "Ill") == first
    assert asked("Ill", "age >= 18 and rent + y - x < 9", 'kind in ["a", "b"]') != first


def test_a_reply_may_have_the_papers_fields(tmp_path):
    def member(entry):
        return {"rulemap_id": entry["version"], "id": entry["id"], "label": entry["label"], "operator": "virtual"}

    def papers(request):
        found = [entry | {"members": list(map(member, entry["members"]))} for entry in right(request)["classes"]]
        return {"equivalence_classes": found}

    with ScriptedModel(papers).client(tmp_path, corrections=0) as client:
        found = match(client, MODEL, match_exactly({name: VERSIONS[name] for name in "ab"}), None)
    assert {"label": "Ill", "members": {"a": "Ill", "b": "Sick"}} in found.document()["classes"]


def test_exact_classes_never_form_a_cycle_through_a_third_version():
    nested = {top: {"label": top, "all": [below, f"Only {top}"]} for top, below in ("XY", "YZ", "ZX")}
    exact = match_exactly({top: rules({"outcome": {"label": "R", "all": [node]}}) for top, node in nested.items()})
    assert len(exact.matching().classes) == 3


def test_the_command_writes_a_matching_that_diff_reads(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, document in DOCUMENTS.items():
        (tmp_path / f"{name}.yaml").write_text(dump_yaml(document))
    files = ["a.yaml", "b.yaml", "c.yaml"]
    assert main(["match", *files, "--exact"]) == 0
    assert len(json.loads(capsys.readouterr().out)["classes"]) == 4

    ScriptedModel(lambda request: {1: classes, 2: lambda _: "no"}.get(request.sample, right)(request)).install(
        monkeypatch
    )
    assert main(["match", *files, "--model", MODEL, "--record=missing", "--repeat=4", "-o", "m.json"]) == 0
    assert "J3 = 0.53; 3 of 4 runs were valid" in capsys.readouterr().err  # 8 exact pairs of the 15
    written = json.loads((tmp_path / "m.json").read_text())["classes"]
    resident = {"a": "Resident", "b": "resident", "c": "Abroad"}
    assert {"label": "Resident", "members": resident, "opposite": ["c"]} in written
    for old, new in ("ab", "ac", "bc"):
        assert lawtest.compare(f"{old}.yaml", f"{new}.yaml", "m.json").verdict == "conditional"


@pytest.mark.parametrize(
    ("entries", "problem"),
    [
        ([members(("d", 1, "Paid"))], 'there is no formalization "d"'),
        ([members(("a", 9, "Ill"))], "there is no node 9 of a"),
        ([members(("a", 2, "Ill"))], 'node 2 of a is "Ground", not "Ill"'),
        ([members(("a", 2, "Ground"))] * 2, "node 2 of a is listed more than once"),
        ([], "these nodes of b are in no class: 2, 4"),
        ([members(("a", 2, "Ground"), ("a", 4, "Ill"), ("b", 2, "Reason"), ("b", 4, "Sick"))], "two nodes of a"),
        ([members(("a", 2, "Ground"), ("b", 4, "Sick")), members(("a", 4, "Ill"), ("b", 2, "Reason"))], "a cycle"),
        (
            [
                members(("a", 1, "Paid"), ("b", 2, "Reason")),
                members(("a", 2, "Ground"), ("b", 4, "Sick")),
                members(("a", 4, "Ill")),
            ],
            "two nodes of b",
        ),
    ],
)
def test_integrity_checks(tmp_path, entries, problem):
    exact = match_exactly({name: VERSIONS[name] for name in "ab"})
    model = ScriptedModel({"classes": entries})
    with model.client(tmp_path, corrections=0) as client, pytest.raises(InvalidReply, match=problem):
        match(client, MODEL, exact, None)


def test_runs_that_disagree_on_opposite_do_not_agree(tmp_path):
    exact = match_exactly(VERSIONS)
    with ScriptedModel(lambda r: right(r) if r.sample == 1 else classes(r, SAME)).client(tmp_path) as client:
        runs = [match(client, MODEL, exact, None, sample) for sample in (1, 2)]
    assert (jaccard(runs[:1] * 2), jaccard(runs)) == (1, Fraction(11, 19))
