"""Random yes/no rules, mutations of them, and a truth-table oracle that shares no code with lawtest."""

import copy
import itertools
from pathlib import Path

from lawtest.errors import Place
from lawtest.formats.load import Loader

OPERATORS = {"all": all, "any": any, "none": lambda xs: not any(xs), "not_all": lambda xs: not all(xs)}


def read(document):
    return Loader().read(document, Place(Path("rules.yaml")))


def operator(node):
    return next((op for op in OPERATORS if op in node), None)


def children(node):
    return node[operator(node)] if operator(node) else []


def walk(node):
    yield node
    for child in children(node):
        yield from walk(child)


def leaf(name):
    return {"label": name, "id": name}


def tree(rng, leaves=7):
    """Leaves have ids, so that moving one assumes nothing."""
    nodes = [leaf(f"f{n}") for n in range(leaves)]
    while len(nodes) > 1:
        rng.shuffle(nodes)
        size = rng.randint(2, 4)
        label = "Outcome" if size >= len(nodes) else f"G{len(nodes)}"
        group = {"label": label, rng.choice(["all", "any", *OPERATORS]): nodes[:size]}
        nodes = [*nodes[size:], group]
    return nodes[0]


def shuffled(rng, root):
    root = copy.deepcopy(root)
    for node in walk(root):
        rng.shuffle(children(node))
    return root


def mutated(rng, root, times=1):
    root = copy.deepcopy(root)
    for _ in range(times):
        group = rng.choice([node for node in walk(root) if operator(node)])
        kind, parts = rng.choice(["operator", "add", "drop", "move", "wrap", "morgan"]), children(group)
        name = f"n{rng.randrange(10**9)}"
        if kind == "operator":
            group[rng.choice(list(OPERATORS))] = group.pop(operator(group))
        elif kind == "add":
            parts.append(leaf(name))
        elif kind == "wrap":
            parts[:2] = [{"label": name, rng.choice(list(OPERATORS)): parts[:2]}]
        elif kind == "morgan":
            dual = {"all": "none", "none": "all", "any": "not_all", "not_all": "any"}[operator(group)]
            group[dual] = [{"none": [part]} for part in group.pop(operator(group))]
        elif len(parts) > 1:
            taken = parts.pop(rng.randrange(len(parts)))
            if kind == "move":
                children(rng.choice([node for node in walk(root) if operator(node)])).append(taken)
    return root


def holds(node, case):
    if not operator(node):
        return case[node["id"]]
    return OPERATORS[operator(node)]([holds(child, case) for child in children(node)])


def all_cases(*roots):
    names = sorted({node["id"] for root in roots for node in walk(root) if not operator(node)})
    return [dict(zip(names, bits, strict=True)) for bits in itertools.product([False, True], repeat=len(names))]


def completions(root, facts):
    """The full cases of one version that agree with facts and named conditions."""
    stated = [(node, facts[node["label"]]) for node in walk(root) if node.get("label") in facts]
    return [case for case in all_cases(root) if all(holds(node, case) == value for node, value in stated)]
