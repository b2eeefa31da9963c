"""Damage each kind of file that lawtest reads, and use what loads: `nice python -m tests.reliability.fuzzing`."""

import argparse
import contextlib
import io
import json
import random
import re
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from tabulate import tabulate

from lawtest.cli.main import main as lawtest
from lawtest.errors import LawtestError
from lawtest.provision.checks import checks_of
from lawtest.provision.goldens import spell_golden
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.report.items import check_item
from lawtest.report.text import problems_text
from tests.reliability.copies import copied_gate

WORDS = [
    *("", " ", "null", "~", "true", "no", "[]", "{}", "[[]]", "[{}]", '""', "[null]", '{"a": null}', "&a", "*a", "<<"),
    *(
        "0",
        "-1",
        "-0",
        "0.5",
        "1e400",
        "1e-400",
        "1e99",
        "9" * 5000,
        "NaN",
        "Infinity",
        "1/0",
        "0x10",
        "1_",
        "٣",
        "²",
        "50%",
    ),
    *("9999-12-31", "0000-00-00", "2026-02-30", "outcome", "old", "never", "any", "..", ".", "/", "x" * 300, "é", "😀"),
    *(
        "\0",
        "\t",
        "\r",
        "\x1b[2J",
        "\x85",
        "\u2028",
        "\ufeff",
        "\\ud800",
        '"\\0"',
        '"\\ud800"',
        "\\",
        '"',
        "'",
        "#",
        " > ",
    ),
    *(",", ";", ":", "- ", "? ", "|", "(", ")", "[", "{", "<", "&", "%s", "{{ x }}", " · ", " = ", "!!binary", "---"),
]
_TOKEN = re.compile(r'"[^"\n]*"|\d[\d.]*|\w+|[<>=!]=?|[-+*/]')
_VALUE = re.compile(r"(?<=: )[^\n]+?(?=,?$)|(?<=- )[^\n]+|(?<=>)[^<\n]+(?=<)|(?<=,)[^,\n]*", re.MULTILINE)


def damaged(rng, data):
    """A file after a few slips of the hand, of a program or of a disk."""
    text = data.decode()
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        lines, way = text.split("\n"), rng.random()
        at = rng.randrange(len(lines))
        if way < 0.7 and (found := list((_TOKEN if way < 0.4 else _VALUE).finditer(text))):
            old = rng.choice(found)
            new = rng.choice(found)[0] if rng.random() < 0.45 else rng.choice(WORDS)
            new = json.dumps(new) if old[0].startswith('"') and new[:1] != '"' and rng.random() < 0.6 else new
            text = text[: old.start()] + new + text[old.end() :]
        elif way < 0.9:
            others = [[], [], [rng.choice(lines), lines[at]], [f"  {lines[at]}"], [lines[at][2:]]]
            text = "\n".join([*lines[:at], *rng.choice(others), *lines[at + rng.choice([1, 1, 3]) :]])
        else:
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(["", rng.choice(WORDS) + text[at:], text[at + 1 :]])
    data = text.encode()
    return data if rng.random() < 0.98 else rng.choice([data[:9] + b"\xff" + data[9:], text.encode("utf-16")])


_ATOMS = {
    "number": ["n", "x", "0", "1", "-2", "0.1", "1e30", "null"],
    "boolean": ["b", "true", "false", "null", 'holds("Leaf")'],
    "text": ["s", "c", '"a"', '""', '"é\\n"', "null"],
    "date": ["d", 'date("2024-02-29")', 'date("9999-12-31")', 'date("0001-01-01")', "null"],
}
_FORMS = {
    "number": "N + N|N - N|N * N|N / N|-N|N ** N|min(N, N)|max(N, N)|abs(N)|floor(N)|ceil(N)|round(N)|round(N, 2)"
    "|round(N, N)|modulo(N, N)|length(T)|year(D)|month(D)|D - D|months_between(D, D)|N if B else N|default(N, N)"
    "|brackets(N, [(0, N), (N, 0.5)])",
    "boolean": "N < N|N <= N <= N|N == N|T != T|D > D|D <= D|B == B|B and B|B or B|not B|N in [N, N]|T not in [T, T]"
    "|N is null|T is not null|contains(T, T)|starts_with(T, T)|B if B else B",
    "text": "concat(T, T)|upper(T)|substring(T, N, N)|T if B else T|default(T, T)",
    "date": "D + N|D - N|add_months(D, N)|date(N, N, N)|max(D, D)|D if B else D",
}
_HOLES = {"N": "number", "B": "boolean", "T": "text", "D": "date"}


def expression(rng, type_, depth):
    """An expression of a type, but for an occasional part of another."""
    type_ = rng.choice(list(_ATOMS)) if rng.random() < 0.02 else type_
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(_ATOMS[type_][: rng.choice([2, 9])])
    form = rng.choice(_FORMS[type_].split("|"))
    return f"({re.sub('[NBTD]', lambda hole: expression(rng, _HOLES[hole[0]], depth - 1), form)})"


def with_expression(source):
    facts = {"n": "integer", "x": "number", "b": "boolean", "s": "text", "d": "date"}
    facts |= {"c": {"type": "choice", "of": ["a", "z"]}}
    return json.dumps({"facts": facts, "define": {"leaf": {"label": "Leaf"}}, "outcome": {"value": source}})


def _rulemap(label, operator="virtual", *children):
    return {"label": label, "operator": operator, "negation": label == "B", "children": list(children)}


_SAMPLES = {
    "provisions/sample/provision.yaml": "versions: {old: old.json, new: new.json}\n"
    "comparisons: [{old: old, new: new}]\ncases: cases.jsonl\n",
    **{
        f"provisions/sample/{name}.json": json.dumps(
            {
                "name": name,
                "root": _rulemap("R", "and", _rulemap("A"), _rulemap("G", op, *map(_rulemap, "BC"))) | {"id": 1},
            },
            indent=1,
        )
        for name, op in (("old", "or"), ("new", "and"))
    },
    "provisions/sample/cases.jsonl": '{"name": "one", "facts": {"A": true, "B": false, "C": false}, '
    '"expect": {"old": true, "new": false}}\n{"facts": "not A", "expect": false}\n',
}
READERS = {
    "spec": ["provisions/[hru]*/provision.yaml", "provisions/dma-thresholds/provision.yaml"],
    "YAML rules": [
        "provisions/residence/20*.yaml",
        "provisions/he*/20*.yaml",
        "provisions/uctd/rules/c.yaml",
        "provisions/housing-grant/2024.yaml",
    ],
    "rulemap": ["provisions/sample/new.json"],
    "DMN": ["provisions/*/*.dmn"],
    "JsonLogic": ["provisions/school-meals/*.json"],
    "matching": ["provisions/uctd/matching.json"],
    "cases": ["provisions/dma-thresholds/cases.csv", "provisions/sample/*.jsonl", "provisions/*-solar/cases.csv"],
    "population": ["provisions/housing-grant/households.csv"],
    "golden": ["goldens/residence/*", "goldens/h*/*", "goldens/uctd*/*"],
    "recording": ["goldens/recordings/formalize-*", "goldens/recordings/match-*"],
    "TBox": ["provisions/housing-grant-solar/tbox.yaml"],
    "expression": [],
}
_SLOW = "us-income-tax", "ucpd"
_CHECKS = 4  # of a provision, for each damaged file


class Fuzzer:
    def __init__(self, root, context):
        self.root, self.context = root, context
        for name, text in _SAMPLES.items():
            (root / name).parent.mkdir(exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
        for name in _SLOW:
            shutil.rmtree(root / "provisions" / name)

    def attempt(self, reader, rng):
        """Whether one damaged input was of use. Any error but lawtest's own is raised."""
        if reader == "expression":
            return self._expressions(rng)
        file = rng.choice(sorted(self.root.glob(rng.choice(READERS[reader]))))
        before = file.read_bytes()
        file.write_bytes(after := damaged(rng, before))
        try:
            return self._gate(file, rng)
        except Exception as error:
            lines = set(before.split(b"\n"))
            new = [line[:200] for line in after.split(b"\n") if line not in lines]
            error.add_note(f"{file.relative_to(self.root)} had these new lines: {new[:5]}")
            raise
        finally:
            file.write_bytes(before)

    def _gate(self, file, rng):
        name = file.relative_to(self.root).parts[1].replace("recordings", "housing-grant")
        try:
            provision = Provision(self.root / "provisions" / name / "provision.yaml", Project(self.root))
            checks = checks_of(provision, self.context)
            kind = {"recordings": "regenerated"}.get(
                file.parent.name, "comparison" * (file.stem in ("households", "matching"))
            )
            checks = [x for x in checks if x.golden == file or x.kind == kind] or checks
            for check in rng.sample(checks, min(len(checks), _CHECKS)):
                result = check.run(self.context)
                problems = (*result.problems, *(result.pin.unapproved if result.pin else ()))
                problems_text(problems, provision.path.parent).encode()
                check_item(provision, check, result, failed=bool(problems)).model_dump_json()
                if result.pin:
                    spell_golden(result.pin.document())
        except LawtestError as error:
            str(error).encode(errors="surrogateescape")
            return False
        return True

    def _expressions(self, rng):
        type_ = rng.choice(["boolean", "boolean", *_ATOMS])
        sources = [expression(rng, type_, depth) for depth in (1, rng.randint(1, 3))]
        if rng.random() < 0.3:
            sources[1] = damaged(rng, sources[1].encode()).decode(errors="replace")
        old, new = (self.root / name for name in ("old.json", "new.json"))
        for file, source in zip((old, new), sources, strict=True):
            file.write_text(with_expression(source))
        words = rng.choice([("diff", old, new), ("diff", old, new, "--json"), ("lint", new), ("cases", new)])
        try:
            with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
                return lawtest(list(map(str, words))) != 2
        except Exception as error:
            error.add_note(f"lawtest {words[0]} on {[source[:300] for source in sources]}")
            raise


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", default=list(READERS), metavar="READER")
    parser.add_argument("--inputs", type=int, default=1000, help="for each reader")
    parser.add_argument("--seed", type=int, default=0, help="of the first input")
    args = parser.parse_args()
    rows, seen = [], set()
    with tempfile.TemporaryDirectory() as folder, copied_gate(Path(folder)) as context:
        fuzzer = Fuzzer(Path(folder), context)
        for reader in args.readers:
            fates, slowest = Counter(), (0, 0)
            for seed in range(args.seed, args.seed + args.inputs):
                start = time.process_time()
                try:
                    fates[fuzzer.attempt(reader, random.Random(seed))] += 1
                except Exception as error:
                    fates[None] += 1
                    if (where := traceback.extract_tb(error.__traceback__)[-1][:2]) not in seen:
                        seen.add(where)
                        print(f"{reader}, seed {seed}:", *traceback.format_exception(error, limit=-4), flush=True)
                slowest = max(slowest, (time.process_time() - start, seed))
            rows.append([reader, fates[True], fates[False], fates[None], *slowest])
    print(tabulate(rows, ["reader", "used", "refused", "tracebacks", "slowest, CPU s", "its seed"], floatfmt=".1f"))
    return bool(seen)


if __name__ == "__main__":
    sys.exit(main())
