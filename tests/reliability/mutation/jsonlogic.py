"""JsonLogic: edits to a rule, and whether it is truthy, also where facts are left out."""

import json
import operator
from typing import NamedTuple

import yaml
import z3

from tests.reliability.mutation.native import declared
from tests.reliability.mutation.oracle import Meaning, pick

_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_MIRRORS = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


class Amount(NamedTuple):
    """A number, which is 0 where it is null, as in JavaScript's comparisons."""

    value: z3.ArithRef
    null: object = False
    nan: object = False


def read(path):
    spec = yaml.load(path.with_name("provision.yaml").read_text(encoding="utf-8"), yaml.CBaseLoader)
    return {"rule": json.loads(path.read_text(encoding="utf-8")), "facts": spec.get("facts", {})}


def write(document):
    return json.dumps(document["rule"], indent=1)


def meaning(path, documents, outcome=None):
    facts = {name: declared(name, entry) for name, entry in documents[path]["facts"].items()}

    def absent(name):
        return z3.Bool(f"{name} is absent")

    def amount(rule):
        match rule:
            case {"var": name}:
                return Amount(z3.If(absent(name), 0, facts[name][0]), absent(name))
            case {"*": parts}:  # which reads null as NaN
                a, b = map(amount, parts)
                return Amount(a.value * b.value, nan=z3.Or(a.null, a.nan, b.null, b.nan))
        return Amount(z3.RealVal(repr(rule)))

    def truthy(rule):
        ((op, args),) = rule.items()
        if op == "var":
            return z3.And(z3.Not(absent(args)), z3.Bool(args))
        if op in ("and", "or"):
            return (z3.And if op == "and" else z3.Or)(list(map(truthy, args)))
        if op == "!":
            return z3.Not(truthy(args))
        if op == "in":
            name = args[0]["var"]
            return z3.And(z3.Not(absent(name)), z3.Or([z3.String(name) == member for member in args[1]]))
        a, b = map(amount, args)
        return z3.And(z3.Not(z3.Or(a.nan, b.nan, z3.BoolVal(False))), _ORDERINGS[op](a.value, b.value))

    return Meaning(z3.And([limit for _, limit in facts.values()]), (truthy(documents[path]["rule"]),))


def _beneath(rule):
    if isinstance(rule, dict):
        yield rule
    for part in rule.values() if isinstance(rule, dict) else rule if isinstance(rule, list) else ():
        yield from _beneath(part)


def edit(rng, document, kind):
    """Make one edit of a kind in place."""
    rules = [(rule, *next(iter(rule.items()))) for rule in _beneath(document["rule"])]
    groups = [args for _, op, args in rules if op in ("and", "or")]
    lists = [args[1] for _, op, args in rules if op == "in"]
    if kind == "reordering":
        for parts in *groups, *lists, *(args for _, op, args in rules if op == "*"):
            rng.shuffle(parts)
        for rule, op, _ in rules:
            if op in _MIRRORS and rng.random() < 0.5:
                rule[_MIRRORS[op]] = rule.pop(op)[::-1]
    elif kind == "operator":
        rule, op, _ = pick(rng, (x for x in rules if x[1] in ("and", "or", *_ORDERINGS)))
        rule[pick(rng, (x for x in (_ORDERINGS if op in _ORDERINGS else ("and", "or")) if x != op))] = rule.pop(op)
    elif kind == "negation":
        index = rng.randrange(len(parts := rng.choice(groups)))
        parts[index] = {"!": parts[index]}
    elif kind == "threshold":
        args, index = pick(
            rng, ((args, n) for *_, args in rules for n, x in enumerate(args) if type(x) in (int, float))
        )
        args[index] += rng.choice([0.5, 1, rng.randint(2, 99)]) * rng.choice([1, -1])
    elif kind == "added":
        parts, name = rng.choice(groups + lists), f"added{rng.randrange(100)}"
        parts.insert(rng.randrange(len(parts)), name if parts in lists else {"var": name})
    else:
        parts = pick(rng, (x for x in {"dropped": groups + lists, "moved": groups}.get(kind, ()) if len(x) > 1))
        gone = parts.pop(rng.randrange(len(parts)))
        if kind == "moved":
            rest = (args for rule in _beneath(document["rule"]) for op, args in rule.items() if op in ("and", "or"))
            pick(rng, (other for other in rest if other is not parts)).append(gone)
