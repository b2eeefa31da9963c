"""Each stated limit is refused, by name, in a process that has little memory and little processor time."""

import json
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")

MEMORY, CPU_SECONDS = 768 * 2**20, 20
DMN = '<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" name="m" namespace="m">{}</definitions>'
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))


def rulemap(children, depth=1):
    nest = '{"label": "g", "operator": "and", "children": ['
    return '{"name": "r", "root": ' + nest * depth + ", ".join(children) + "]}" * depth + "}"


def leaves(count):
    return [json.dumps({"label": f"l{n}", "operator": "virtual"}) for n in range(count)]


INPUTS = {
    "size.yaml": (lambda: "outcome: " + "x" * 50_000_000, "50 MB"),
    "size.json": (lambda: json.dumps("x" * 50_000_000), "50 MB"),
    "size.dmn": (lambda: DMN.format(" " * 50_000_000), "50 MB"),
    "nodes.yaml": (lambda: "outcome:\n  all:\n" + "".join(f"  - l{n}\n" for n in range(100_001)), "100,000 nodes"),
    "values.yaml": (lambda: "outcome:\n  all: [" + "a," * 20_000_000 + "]", "100,000 nodes"),
    "nodes.json": (lambda: rulemap(leaves(100_001)), "100,000 nodes"),
    "objects.json": (lambda: rulemap(["{}"] * 10_000_000), "100,000 nodes"),
    "lists.json": (lambda: '{"and": [' + "[]," * 15_000_000 + "[]]}", "100,000 nodes"),
    "numbers.json": (lambda: '{"+": [' + "1.5," * 12_000_000 + "1]}", "100,000 nodes"),
    "words.json": (lambda: '{"cat": [' + '"a",' * 12_000_000 + "1]}", "100,000 nodes"),
    "logic.json": (lambda: json.dumps({"or": [{"var": f"v{n}"} for n in range(100_001)]}), "100001 arg|100,000"),
    "nodes.dmn": (lambda: DMN.format("<a/>" * 12_000_000), "limit"),
    "depth.yaml": (lambda: "outcome: " + "{label: g, all: [" * 201 + "a" + "]}" * 201, "200 levels"),
    "brackets.yaml": (lambda: "outcome: " + "[" * 10_000_000, "200 levels"),
    "depth.json": (lambda: rulemap(leaves(1), 201), "200 levels"),
    "brackets.json": (lambda: "[" * 10_000_000, "200 levels"),
    "not.json": (lambda: '{"!": ' * 201 + '{"var": "a"}' + "}" * 201, "200 levels"),
    "depth.dmn": (lambda: DMN.format("<a>" * 100_000 + "</a>" * 100_000), "limit|depth"),
    "parentheses.yaml": (lambda: "outcome:\n  value: " + "(" * 20_000 + "1" + ")" * 20_000, "limit|nested"),
    "signs.yaml": (lambda: "outcome:\n  value: +" + "-" * 20_000 + "1", "limit|nested"),
    "formula.yaml": (lambda: "outcome:\n  value: " + "1 + " * 10_000_000 + "1", "limit"),
    "aliases.yaml": (
        lambda: "e0: &e0 [a]\n" + "".join(f"e{n + 1}: &e{n + 1} [{f'*e{n}, ' * 9}]\n" for n in range(12)),
        "aliases counted as expanded",
    ),
    "entities.dmn": (lambda: f'<!DOCTYPE d [<!ENTITY e0 "a">{LAUGHS}]>' + DMN.format("&e12;"), "entit|DOCTYPE"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize("name", INPUTS)
def test_it_is_refused(tmp_path, name):
    make, cause = INPUTS[name]
    (path := tmp_path / name).write_text(make(), encoding="utf-8")
    command = [sys.executable, "-m", "lawtest", "diff", name, name]
    done = subprocess.run(command, cwd=tmp_path, preexec_fn=capped, capture_output=True, text=True)
    path.unlink()
    assert (done.returncode, done.stdout) == (2, ""), done.stderr[-2000:]
    pytest.LineMatcher(done.stderr.splitlines()).re_match_lines([rf"lawtest: {name}.*(?:{cause})"])
