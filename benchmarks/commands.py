"""Every command as a process, and the Python API, at the usual size and at ten times that."""

import json
import shlex
from itertools import islice

import lawtest
from benchmarks.timing import GATE, LAWTEST, ROOT, Figure, process, scratch, tenfold, timed
from benchmarks.workspace import amend, record, write_workspace

OLD, NEW, TAX = "provisions/law/old.yaml", "provisions/law/new.yaml", "provisions/tax"
REPLAYED = [
    "formalize provisions/drafted/law.txt --consequence Entitled",
    f"match {OLD} {NEW}",
    f"verbalize {OLD} {NEW}",
]
COMMANDS = [
    f"diff {OLD} {NEW}",
    f"diff {OLD} {NEW} --json",
    f"eval {OLD} cases.jsonl",
    f"cases {OLD}",
    f"lint {OLD}",
    "lint provisions/law",
    f"convert {OLD}",
    f"match {OLD} {NEW} --exact",
    f"study {OLD} {NEW} -o study",
    *REPLAYED,
    "review provisions/law --list",
    "report provisions/law -o report.html",
    "prune -n",
    f"solar score {TAX}",
    f"solar compare {TAX} {TAX} --samples {{samples}}",
]
OF_ONE_SIZE = [
    "init {folder}",
    "schema spec",
    "solar check provisions/us-income-tax",
    "solar trace provisions/us-income-tax aged-and-blind-unmarried",
    "solar build provisions/housing-grant-solar --out {folder}",
]


def run(command, root, **values):
    return process([*LAWTEST, *shlex.split(command.format(**values))], root, 1, codes=(0, 1, 3))[0]


def measured(times):
    with scratch() as root:
        write_workspace(root, times)
        process([*GATE, "provisions/law", "--snapshot-update"], root, 1)
        amend(root)
        for command in REPLAYED:
            record(root, *command.split())
        found = {f"`lawtest {x}`".replace("provisions/", ""): run(x, root, samples=100 * times) for x in COMMANDS}
        found["`lawtest.load`"], rules = timed(lawtest.load, root / OLD)
        found["`lawtest.compare`"], comparison = timed(lawtest.compare, rules, root / NEW)
        found["`edge_cases.counts`"], _ = timed(lambda: comparison.edge_cases.counts)
        found["the first 100 `edge_cases`"], _ = timed(list, islice(comparison.edge_cases, 100))
        cases = [json.loads(line)["facts"] for line in (root / "cases.jsonl").read_text("utf-8").splitlines()]
        found["`lawtest.evaluate` on every case"], _ = timed(lambda: [lawtest.evaluate(rules, x) for x in cases])
        return found


def figures():
    yield from tenfold(measured)
    for command in OF_ONE_SIZE:
        with scratch() as folder:
            yield Figure(f"`lawtest {command}`", run(command, ROOT, folder=folder), "s")
