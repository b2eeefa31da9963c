"""A project with every kind of item, at the usual size or a multiple of it. Its model replies come from a script."""

import io
import json
import random
import re
import shutil
from contextlib import redirect_stderr, redirect_stdout

import pytest

from benchmarks import generators
from benchmarks.generators import groups, write_yaml
from benchmarks.timing import ROOT
from lawtest.cli.main import main
from lawtest.formats.document import read_document
from tests.drafting.support import classes
from tests.llm.scripted import MODEL, ScriptedModel

CONDITIONS, CASES, SAMPLES, TAX_CASES = 100, 20, 500, 50
_CALCULATORS = """
def old(income, children):
    return max(0, 1000 * children - max(0, income - 30000) // 20)


def new(income, children):
    return max(0, 1200 * children - max(0, income - 28000) // 20)
"""


def write_workspace(root, times):
    """The provisions `law`, `drafted`, `python` and `tax`, none approved, and `cases.jsonl` for the first."""
    roles = "".join(f"lawtest_{role} = {MODEL}\n" for role in ("formalizer", "matcher", "verbalizer"))
    (root / "pytest.ini").write_text(f"[pytest]\n{roles}")
    _write_law(root, times)
    provisions = root / "provisions"
    (provisions / "drafted").mkdir()
    (provisions / "drafted" / "law.txt").write_text("A sentence of the law.\n" * CONDITIONS * times)
    version = {"rules": "../law/old.yaml", "text": "law.txt", "regenerate": {"samples": 2}}
    write_yaml(provisions / "drafted" / "provision.yaml", {"versions": {"old": version}})
    spec = {
        "facts": {"income": {"type": "integer", "min": 0}, "children": {"type": "integer", "min": 0, "max": 6}},
        "versions": {name: {"python": f"calculators:{name}"} for name in ("old", "new")},
        "comparisons": [{"old": "old", "new": "new", "samples": SAMPLES * times}],
    }
    write_yaml(provisions / "python" / "provision.yaml", spec)
    (provisions / "python" / "calculators.py").write_text(_CALCULATORS)
    tax = shutil.copytree(ROOT / "provisions" / "us-income-tax", provisions / "tax")
    write_yaml(tax / "provision.yaml", {"solar": {"cases": "cases.jsonl", "methods": ["facts"], "tolerance": "10%"}})
    cases = [json.loads(line) for line in (tax / "cases.jsonl").read_text("utf-8").splitlines()[:TAX_CASES]]
    _write_lines(tax / "cases.jsonl", (case | {"id": f"{case['id']}-{n}"} for n in range(times) for case in cases))


def _write_law(root, times):
    rng, law = random.Random(generators.SEED), root / "provisions" / "law"
    old, new = generators.thresholds(rng, CONDITIONS * times)
    for name, rules in ("old", old), ("new", generators.edited(rng, new, 3, "the amendment")):
        parts = [{"label": "Applied in time", "id": "in_time"}, rules["outcome"]]
        write_yaml(law / f"{name}.yaml", rules | {"outcome": {"label": "Entitled", "all": parts}})
    leaves = [part for node, operator in groups(old["outcome"]) for part in node[operator] if isinstance(part, str)]

    def facts():
        return {leaf: rng.random() < 0.5 for leaf in leaves} | {name: rng.randrange(100) for name in old["facts"]}

    _write_lines(root / "cases.jsonl", ({"facts": facts() | {"in_time": True}} for _ in range(CASES * times)))
    late = ({"facts": facts() | {"in_time": False}, "expect": False} for _ in range(CASES * times))
    _write_lines(law / "cases.jsonl", late)
    spec = {
        "versions": {"old": "old.yaml", "new": "new.yaml"},
        "comparisons": [{"old": "old", "new": "new", "changes": "in_time", "assume": ["Entitled"]}],
        "cases": "cases.jsonl",
        "properties": [{"name": "in time", "always": "in_time or not outcome"}],
    }
    write_yaml(law / "provision.yaml", spec)


def _write_lines(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")


def amend(root):
    """Edit the new version of `law` once more, so that it is no longer the approved one."""
    path = root / "provisions" / "law" / "new.yaml"
    rules = json.loads(json.dumps(read_document(path)))
    rules["outcome"]["all"].append("Paid the fee")
    write_yaml(path, rules)


def record(root, *words):
    """Run a command of lawtest's, or else pytest, with a scripted model whose replies are recorded."""
    rules = read_document(root / "provisions" / "law" / "old.yaml")

    def reply(request):
        if request.prompt == "match":
            return classes(request)
        if request.prompt == "verbalize":
            return dict.fromkeys(("title", "scenario", "question", "analysis"), "Words") | {"kind": "error"}
        if request.prompt == "verbalize-check":
            numbers = re.findall(r"^(\d+)\. .*: ", request.messages[0].content, re.MULTILINE)
            return {"facts": [{"number": int(number), "value": None} for number in dict.fromkeys(numbers)]}
        facts = [{"name": name, **entry} for name, entry in rules["facts"].items()]
        return {"facts": facts, "root": _draft(rules["outcome"])}

    with pytest.MonkeyPatch.context() as patch, redirect_stdout(output := io.StringIO()), redirect_stderr(output):
        patch.chdir(root)
        ScriptedModel(reply).install(patch)
        if words[0].startswith("-"):
            code = pytest.main([*words, "-p", "no:cacheprovider", "--lawtest-record=missing"])
        else:
            code = main([*words, "--record", "missing"])
    assert not code, output.getvalue()[-2000:]


def _draft(node):
    """A node as a formalizer would give it."""
    if isinstance(node, str):
        return {"label": node}
    for _, operator in groups(node)[:1]:
        own = {"operator": "and" if "all" in operator else "or", "negation": operator in ("none", "not_all")}
        return {"label": node["label"], **own, "children": list(map(_draft, node[operator]))}
    return {key: node[key] for key in ("label", "when") if key in node}
