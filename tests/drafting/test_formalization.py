"""Formalizing a text, and an amendment to it."""

import copy
import json
import random

import pytest

import lawtest
from lawtest.cli.main import main
from lawtest.drafting.amendment import amend
from lawtest.drafting.draft import occurrences
from lawtest.drafting.formalization import formalize
from lawtest.drafting.vocabulary import Vocabulary
from lawtest.formats.document import dump_yaml, read_document
from lawtest.llm.errors import InvalidReply
from tests import trees
from tests.drafting.support import TEXT, grant, group, rules
from tests.llm.scripted import MODEL, ScriptedModel
from tests.projects import GRANT

AGE = [{"name": "age", "type": "integer", "min": 0}]
AMENDED = TEXT.replace("18", "16")
YOUNGER = {"action": "replace", "node": 3, "new": {"label": "Of age", "when": "age >= 16"}, "passage": "aged 16"}


@pytest.fixture
def approved(tmp_path):
    (tmp_path / "old.yaml").write_text(GRANT)
    return lawtest.load(tmp_path / "old.yaml")


def rulemap(node, ids):
    operator, negation = {
        "all": ("and", False),
        "any": ("or", False),
        "none": ("or", True),
        "not_all": ("and", True),
    }.get(trees.operator(node), ("virtual", False))
    own = {"id": next(ids), "label": node["label"], "operator": operator, "negation": negation}
    return own | {"children": [rulemap(child, ids) for child in trees.children(node)]}


@pytest.mark.parametrize("seed", range(5))
def test_the_papers_rulemap_decides_as_its_truth_table(tmp_path, seed):
    root = trees.tree(random.Random(seed), 5)
    with ScriptedModel({"name": "Art. 1", "root": rulemap(root, iter(range(1, 99)))}).client(tmp_path) as client:
        found = formalize(client, MODEL, TEXT, "Outcome").rules
    for case in trees.all_cases(root):
        assert lawtest.evaluate(found, case).outcome == trees.holds(root, case)


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        (grant(extra=[{"label": "Poor", "quote": "without means"}]), 'does not have the quoted words "without means"'),
        (grant("years >= 18"), 'unknown name "years"'),
        (grant(extra=[{"label": "A", "id": 1}, {"label": "B", "id": 1}]), "the id 1 is used twice"),
        (grant(extra=[group("Empty", "and")]), 'in "Empty": a node with children has the operator'),
        (grant(extra=[group("Both", "and", "A", when="true")]), "only one of"),
        (grant(define=[{"label": "Limit", "value": "3"}]), 'each definition needs a "name"'),
        (grant(facts=[{"name": "age", "type": "date"}]), '"age" is declared already, as integer'),
        ({"root": {"label": "Entitled", "value": "age"}}, "must be yes/no, and it is a number"),
    ],
)
def test_a_fault_goes_back_to_the_model(tmp_path, approved, reply, problem):
    model = ScriptedModel(reply, grant())
    with model.client(tmp_path) as client:
        found = formalize(client, MODEL, TEXT, "Entitled", Vocabulary.of(approved))
    assert problem in model.requests[1].problems[0]
    assert lawtest.compare(approved, found.rules).verdict == "equivalent"


@pytest.mark.parametrize(
    ("passage", "count"), [("AGED 18 or over, and", 1), ("resident … a carer", 1), ("a carer … resident", 0), ("…", 0)]
)
def test_quotes_are_found_whatever_their_layout(passage, count):
    assert occurrences(passage, TEXT) == count


def test_the_vocabulary_gives_no_logic_away_and_its_leaves_stay_one_fact(tmp_path, approved):
    either = (group(f"As {ground}", "and", "Resident", ground) for ground in ("Carer", "Disabled"))
    reply = {"root": group("Entitled", "and", {"label": "Adult", "when": "age > 17"}, group("Ground", "or", *either))}
    model = ScriptedModel(reply)
    with model.client(tmp_path) as client:
        found = formalize(client, MODEL, "The text.", "Entitled", Vocabulary.of(approved))
    assert '- "Carer"\n- "Disabled"\n- "Resident"' in model.requests[0].text
    assert not any(secret in model.requests[0].text for secret in ("18", "Of age", "Ground"))
    assert lawtest.compare(approved, found.rules).verdict == "conditional"


def amended(tmp_path, *replies, text=AMENDED, **settings):
    with ScriptedModel(*replies).client(tmp_path, **settings) as client:
        return amend(client, MODEL, tmp_path / "old.yaml", TEXT, text, "Entitled", tmp_path / "out" / "new.yaml")


@pytest.mark.parametrize("seed", range(12))
def test_an_amendment_changes_one_node_and_nothing_else(tmp_path, seed):
    rng = random.Random(seed)
    root = trees.tree(rng)
    (tmp_path / "old.yaml").write_text(dump_yaml({"outcome": root}))
    expected = copy.deepcopy(root)
    nodes = list(trees.walk(expected))
    parent = rng.choice([node for node in nodes if trees.operator(node)])
    siblings = trees.children(parent)
    index = rng.randrange(len(siblings))
    number = nodes.index(siblings[index]) + 1
    if seed % 3 == 0:
        edit = {"action": "add", "node": nodes.index(parent) + 1, "new": {"label": "New"}}
        siblings.append({"label": "New"})
    elif seed % 3 == 1:
        edit = {"action": "remove", "node": number}
        del siblings[index]
    else:
        edit = {"action": "replace", "node": number, "new": group("Either", "or", {"keep": number}, "New")}
        siblings[index] = {"label": "Either", "any": [siblings[index], {"label": "New"}]}
    assert amended(tmp_path, {"edits": [edit | {"passage": "16"}]}).document == {"outcome": expected}


@pytest.mark.parametrize(
    ("edits", "problem"),
    [
        ([YOUNGER | {"passage": "a carer"}], "is the same in both texts"),
        ([YOUNGER | {"passage": "a widow"}], "is in neither text"),
        ([YOUNGER | {"node": 40}], "node 40 does not exist"),
        ([YOUNGER, YOUNGER], "can have no other edit"),
        ([YOUNGER | {"action": "add"}], "node 3 is not a group"),
        ([YOUNGER | {"new": group("G", "and", {"keep": 2})}], "node 2 would be in two places"),
        ([YOUNGER | {"node": 4}, YOUNGER | {"node": 5}], "lies beneath one that is replaced"),
        ([{"action": "remove", "node": 1, "passage": "16"}], "the outcome cannot be removed"),
    ],
)
def test_an_edit_is_refused_unless_it_fits_the_amendment(tmp_path, approved, edits, problem):
    with pytest.raises(InvalidReply, match=problem):
        amended(tmp_path, {"edits": edits}, corrections=0)


def test_jsonlogic_is_amended_as_its_conversion(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"old.json": '{">=": [{"var": "age"}, 18]}', "old.txt": TEXT}.items():
        (tmp_path / name).write_text(text)
    assert (
        main(["formalize", "old.txt", "--amend=old.json", "--old-text=old.txt", "--model=a/b", "-o", "new.yaml"]) == 0
    )
    assert lawtest.compare("old.json", "new.yaml").verdict == "equivalent"


def test_an_amendment_edits_what_is_given(tmp_path):
    (tmp_path / "old.yaml").write_text(f"{GRANT}given: [age >= 18, age < 150, age != 99]")
    changes = [{"new": "age != 17"}, {"old": "age != 99"}, {"old": "age  >= 18", "new": "age >= 16"}]
    reply = {"edits": [], "given": [change | {"passage": "16"} for change in changes]}
    assert amended(tmp_path, reply).document["given"] == ["age >= 16", "age < 150", "age != 17"]
    for change, problem in [
        ({"old": "age > 1"}, 'is not in "given"'),
        ({"new": "aeg > 1"}, "aeg"),
        ({"old": "age < 150", "passage": "a carer"}, "is the same in both texts"),
    ]:
        with pytest.raises(InvalidReply, match=problem):
            amended(tmp_path, {"edits": [], "given": [{"passage": "16"} | change]}, corrections=0, record="all")


def test_an_unchanged_text_needs_no_model_and_used_files_stay_reachable(tmp_path, approved):
    (tmp_path / "base.yaml").write_text(GRANT)
    (tmp_path / "old.yaml").write_text("use: {base: base.yaml}\noutcome: {label: Paid, all: [base.outcome, Applied]}")
    document = amended(tmp_path, text=TEXT.replace("\n", " ")).document
    assert document == {
        "use": {"base": "../base.yaml"},
        "outcome": {"label": "Paid", "all": ["base.outcome", "Applied"]},
    }


def test_the_command_records_replays_and_amends(tmp_path, monkeypatch, capsys, approved):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.txt").write_text(TEXT)
    (tmp_path / "new.txt").write_text(AMENDED)
    ScriptedModel(grant(facts=AGE), grant(facts=AGE), {"edits": [YOUNGER]}).install(monkeypatch)
    words = ["formalize", "old.txt", "--consequence", "Entitled", "--model", "scripted/a"]
    assert main([*words, "-o", "a.yaml"]) == 2
    assert "no recording" in capsys.readouterr().err
    assert main([*words, "--model", "scripted/b", "--record=missing", "-o", "one.yaml"]) == 2
    assert main([*words, "--model", "scripted/b", "--record=missing", "-o", "{model}.json"]) == 0
    assert main([*words, "-o", "a.yaml"]) == 0
    assert (tmp_path / "a.yaml").read_text().startswith('# Model-written by "scripted/a"')
    assert rules(json.loads((tmp_path / "scripted_b.json").read_text())).root.title == "Entitled"
    assert lawtest.compare(approved, "a.yaml").verdict == "equivalent"

    words = ["formalize", "new.txt", "--amend", "old.yaml", "--old-text", "old.txt", "--model", "scripted/a"]
    assert main([*words, "--record=missing", "-o", "new.yaml"]) == 0
    (tmp_path / "expected.yaml").write_text(GRANT.replace("18", "16"))
    assert read_document(tmp_path / "new.yaml") == read_document(tmp_path / "expected.yaml")
