"""Seeded pairs of rules of any size. To write one out: python -m benchmarks.generators KIND SIZE FOLDER [--seed N]"""

import argparse
import copy
import itertools
import random
from pathlib import Path

from lawtest.formats.document import dump_yaml

SEED = 0  # added to every seed
OPERATORS = "all", "any", "none", "not_all"
WORDS = "applicant authority benefit child consent contract damage dwelling income notice payment permit service trader"


def label(rng, name):
    return f"{' '.join(rng.sample(WORDS.split(), 3)).capitalize()} ({name})"


def grouped(rng, nodes):
    """Nodes under a random tree of labelled groups, few of them negated."""
    nodes, numbers = list(nodes), itertools.count()
    while len(nodes) > 1:
        width = min(rng.randint(2, 5), len(nodes))
        start = rng.randrange(len(nodes) - width + 1)
        operator = rng.choices(OPERATORS, (9, 9, 2, 1))[0]
        nodes[start : start + width] = [{"label": label(rng, f"g{next(numbers)}"), operator: nodes[start:][:width]}]
    return nodes[0]


def groups(node):
    """Each group with its operator, from the top down."""
    operator = next((name for name in OPERATORS if isinstance(node, dict) and name in node), None)
    return [(node, operator), *(group for part in node[operator] for group in groups(part))] if operator else []


def edited(rng, rules, edits, name):
    """Rules with some operators changed, and some conditions added, dropped or moved."""
    rules = copy.deepcopy(rules)
    for number in range(edits):
        found = groups(rules["outcome"])
        node, operator = rng.choice(found[1:] or found)
        parts = node[operator]
        match rng.randrange(4):
            case 0:
                node[rng.choice([other for other in OPERATORS if other != operator])] = node.pop(operator)
            case 1 if len(parts) > 2:
                parts.pop(rng.randrange(len(parts)))
            case 2 if len(parts) > 2 and not groups(parts[-1]):
                other, its_operator = rng.choice(found)
                other[its_operator].append(parts.pop())
            case _:
                parts.append(f"Condition {number} of {name}")
    return rules


def tree(rng, nodes):
    """A tree of about that many nodes, and an amendment with an edit for each 500 of them, or at least three."""
    old = {"outcome": grouped(rng, [label(rng, n) for n in range(nodes * 5 // 7)])}
    return old, edited(rng, old, max(3, nodes // 500), "the amendment")


def rewritten(rng, nodes):
    """Such a tree, with an edit for each 50 nodes."""
    old = tree(rng, nodes)[0]
    return old, edited(rng, old, nodes // 50, "the amendment")


def wide(rng, groups):
    """Fifty leaves, and one more that is added: one edge case for each way to pick a leaf from some groups of four."""
    names = [label(rng, n) for n in range(50)]
    parts = [{"label": f"Group {n}", "any": names[4 * n : 4 * n + 4]} for n in range(groups)] + names[4 * groups :]
    rng.shuffle(parts)
    return tuple({"outcome": {"label": "Eligible", "all": parts + added}} for added in ([], ["Applied in time"]))


def wide_typed(rng, groups):
    """Such a pair, in which the leaves of one group are thresholds."""
    old, new = wide(rng, groups)
    next(part for part in old["outcome"]["all"] if isinstance(part, dict))["any"][:] = [f"n{n} > {n}" for n in range(4)]
    return tuple({"facts": {f"n{n}": "number" for n in range(4)}} | rules for rules in (old, new))


def reordered(rng, nodes):
    """Such a tree, and the same with the parts of every group shuffled."""
    old = tree(rng, nodes)[0]
    new = copy.deepcopy(old)
    for node, operator in groups(new["outcome"]):
        rng.shuffle(node[operator])
    return old, new


def clashing(rng, facts):
    """The same facts in groups of four, and in other groups of four. No order of variables suits both."""
    names = [label(rng, n) for n in range(facts)]

    def version(word):
        rng.shuffle(names)
        parts = [{"label": f"{word} {n // 4}", "all": names[n : n + 4]} for n in range(0, facts, 4)]
        return {"outcome": {"label": "Eligible", "any": parts}}

    return version("Ground"), version("Route")


def regrouped(rng, facts):
    """Equivalent versions that are as hard: each fact is in three grounds, which the new version groups by fact."""
    names = [f"f{n}" for n in range(facts)]
    grounds = [rng.sample(names, 3) for _ in names]
    by_fact = {}
    for first, second, third in grounds:
        by_fact.setdefault(first, []).append(f"({second} and {third})")
    declared = {name: {"type": "boolean"} for name in names}
    old = [{"label": f"Ground {n}", "when": " and ".join(ground)} for n, ground in enumerate(grounds)]
    new = [{"label": f"Where {name}", "when": f"{name} and ({' or '.join(rest)})"} for name, rest in by_fact.items()]
    return tuple({"facts": declared, "outcome": {"label": "Eligible", "any": parts}} for parts in (old, new))


def findings(rng, size):
    """Each of that many grounds for relief gets a later age."""
    facts = {"age": {"type": "integer", "min": 0}, "paragraph": {"type": "integer", "min": 0}}

    def version(age):
        grounds = [
            {
                "label": f"Relief under paragraph {n}",
                "cite": f"Sch. 1, para. {n}",
                "when": f"paragraph == {n} and age >= {age}",
            }
            for n in range(size)
        ]
        return {"facts": facts, "outcome": {"label": "Relief is granted", "any": grounds}}

    return version(65), version(67)


def tests(rng, facts, size):
    """That many conditions, a fifth of them thresholds on the facts in turn."""
    nodes = [label(rng, n) for n in range(size - size // 5)]
    for n, fact in zip(range(size // 5), itertools.cycle(facts)):
        test = f"{fact} {rng.choice(['<=', '>=', '<', '>'])} {rng.randint(10, 90)}"
        nodes.append({"label": label(rng, f"t{n}"), "when": test})
    rng.shuffle(nodes)
    return nodes


def thresholds(rng, size):
    """A tree of that many conditions, with two thresholds on each fact. The amendment moves five."""
    facts = {f"n{n}": {"type": rng.choice(["integer", "number"]), "min": 0} for n in range(max(1, size // 10))}
    nodes = tests(rng, facts, size)
    rules = {"facts": facts, "outcome": grouped(rng, nodes)}
    old = copy.deepcopy(rules)
    for node in [node for node in nodes if isinstance(node, dict)][:5]:
        test, limit = node["when"].rsplit(" ", 1)
        node["when"] = f"{test} {int(limit) + 3}"
    return old, rules


def schedule(rng, statuses):
    """Seven brackets a status, and three credits that phase out. The amendment moves rates, bounds and a credit."""
    names = [f"s{n}" for n in range(statuses)]
    bounds = {name: [0, *sorted(rng.sample(range(9_000, 500_000, 25), 6))] for name in names}
    deductions = {name: rng.randrange(6_000, 25_000, 50) for name in names}
    facts = {
        "income": {"type": "number", "min": 0},
        "status": {"type": "choice", "of": names},
        "children": {"type": "integer", "min": 0, "max": 6},
    }

    def by_status(value):
        return " ".join(f'{value(name)} if status == "{name}" else' for name in names[:-1]) + f" {value(names[-1])}"

    def version(rates, shift, credit):
        define = {}
        for name in names:
            rows = (f"({x + shift * bool(x)}, {rate}/100)" for x, rate in zip(bounds[name], rates, strict=True))
            define[f"rates_{name}"] = f"brackets(taxable, [{', '.join(rows)}])"
        define |= {
            "deduction": by_status(deductions.get),
            "exemption": "max(0, 4000 - 0.02 * max(0, income - 150000))",
            "taxable": "max(0, income - deduction - exemption)",
            "before_credits": by_status(lambda name: f"rates_{name}"),
            "child_credit": f"max(0, {credit} * children - 0.05 * max(0, income - 110000))",
            "work_credit": "max(0, min(0.34 * income, 3400) - 0.16 * max(0, income - 18000))",
        }
        outcome = {"label": "Tax", "value": "max(0, before_credits - child_credit) - work_credit"}
        return {"facts": facts, "define": define, "outcome": outcome}

    return version([10, 15, 25, 28, 33, 35, 39.6], 0, 1000), version([10, 12, 22, 24, 32, 35, 37], 500, 2000)


def rounded(rng, statuses):
    """Such schedules, with the tax rounded to a whole number."""
    versions = schedule(rng, statuses)
    for rules in versions:
        rules["outcome"]["value"] = f"round({rules['outcome']['value']})"
    return versions


KINDS = tree, rewritten, wide, wide_typed, reordered, clashing, regrouped, findings, thresholds, schedule, rounded
KINDS = {kind.__name__: kind for kind in KINDS}


def write_people(path, rows):
    """A population for the schedules of five statuses."""
    rng = random.Random(SEED)
    with path.open("w") as table:
        table.write("id,income,status,children,weight\n")
        for n in range(rows):
            income, weight = rng.lognormvariate(10.8, 0.9), rng.uniform(50, 150)
            table.write(f"{n},{income:.2f},s{rng.randrange(5)},{rng.randrange(5)},{weight:.2f}\n")


def write_yaml(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dump_yaml(data), encoding="utf-8")
    return path


def write_pair(folder, kind, size, seed=0):
    """The files of the old and the new version."""
    versions = zip(("old", "new"), kind(random.Random(SEED + seed), size), strict=True)
    return [write_yaml(folder / f"{name}.yaml", rules) for name, rules in versions]


def write_project(root, provisions, conditions=20, seed=0):
    """Provisions of three versions, each with two comparisons, an intent, a case and a property. None is approved."""
    rng = random.Random(SEED + seed)
    facts = {"age": {"type": "integer", "min": 0}, "income": {"type": "number", "min": 0}}
    for number in range(provisions):
        folder = root / "provisions" / f"act-{number // 50}" / f"section-{number}"
        first = {"outcome": grouped(rng, tests(rng, facts, rng.randint(conditions // 2, conditions * 3 // 2)))}
        second = edited(rng, first, 2, "2025")["outcome"]
        for year, grounds in ("2024", [first["outcome"]]), ("2025", [second]), ("2026", [second, "Is a carer"]):
            parts = ["Applied in time", {"label": "Has a ground", "any": [*grounds, "Is a veteran"]}]
            write_yaml(folder / f"{year}.yaml", {"facts": facts, "outcome": {"label": "Entitled", "all": parts}})
        spec = {
            "title": f"Section {number}",
            "versions": {year: {"rules": f"{year}.yaml"} for year in ("2024", "2025", "2026")},
            "comparisons": [{"old": "2024", "new": "2025"}, {"old": "2025", "new": "2026", "losses": "never"}],
            "cases": [{"name": "late", "facts": {"Applied in time": False}, "expect": {"2026": False}}],
            "properties": [
                {"name": "in time", "always": 'not outcome or holds("Applied in time")', "versions": "2026"}
            ],
        }
        write_yaml(folder / "provision.yaml", spec)
    (root / "pytest.ini").write_text("[pytest]\n")
    return root


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Write old.yaml and new.yaml.")
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("size", type=int)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    write_pair(args.folder, KINDS[args.kind], args.size, args.seed)
