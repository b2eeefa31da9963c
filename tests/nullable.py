"""Random rules with nulls and tables, and what they decide, worked out without lawtest. Null is None."""

import copy
import itertools
import json
import operator
from fractions import Fraction

DOMAINS = {"a": [0, 1, 2, 3], "b": [None, 0, 1, 2], "p": [False, True], "q": [None, False, True], "k": ["x", "y", "z"]}
FACTS = {
    "a": {"type": "integer", "min": "0", "max": "3"},
    "b": {"type": "integer", "min": "0", "max": "2", "optional": "true"},
    "p": {"type": "boolean"},
    "q": {"type": "boolean", "optional": "true"},
    "k": {"type": "choice", "of": ["x", "y", "z"]},
}
CASES = [dict(zip(DOMAINS, values, strict=True)) for values in itertools.product(*DOMAINS.values())]
STRICT = {"<": operator.lt, "<=": operator.le, "==": operator.eq, "+": operator.add, "*": operator.mul}
CONSTANTS = {"bool": [True, False], "num": [0, 1, 2, 3, 5], "text": ["x", "y", "w"]}


def expression(rng, kind, names, depth):
    def part(kind):
        return expression(rng, kind, names, depth - 1)

    if depth <= 0 or rng.random() < 0.15:
        named = [("name", name) for name, of in names.items() if of == kind]
        return rng.choice(named) if rng.random() < 0.7 else ("const", rng.choice(CONSTANTS[kind]))
    shape = rng.random()
    if shape < 0.12:
        return "if", part("bool"), part(kind), ("const", None) if rng.random() < 0.5 else part(kind)
    if shape < 0.2 or kind == "text":
        return "default", part(kind), part(kind)
    if kind == "num":
        return ("+", part("num"), part("num")) if shape < 0.8 else ("*", part("num"), ("const", 2))
    if shape < 0.5:
        return rng.choice(["and", "or"]), part("bool"), part("bool")
    if shape < 0.6:
        return "not", part("bool")
    if shape < 0.68:
        return "is null", part(rng.choice(["num", "bool"]))
    if shape < 0.78:
        return "==", ("default", part("text"), ("name", "k")), ("default", part("text"), ("const", "y"))
    return rng.choice(["<", "<=", "=="]), part("num"), ("const", rng.randrange(4)) if shape < 0.95 else part("num")


def row(rng, kind, names, hit):
    computed = hit != "priority" and rng.random() < 0.25
    value = expression(rng, kind, names, 1) if computed else ("const", rng.choice(CONSTANTS[kind]))
    return [expression(rng, "bool", names, rng.randint(1, 2)), value]


def body(rng, kind, names):
    shape = rng.random()
    if shape < 0.25:
        return expression(rng, kind, names, 3)
    if shape < 0.45 and kind == "bool":
        return "group", rng.choice(["all", "any"]), [expression(rng, "bool", names, n % 2) for n in range(3)]
    hit = rng.choice(["unique", "any", "first", "priority", *["sum", "min", "max", "count"] * (kind == "num")])
    otherwise = ("const", rng.choice(CONSTANTS[kind])) if rng.random() < 0.3 else None
    return "table", hit, [row(rng, kind, names, hit) for _ in range(rng.randint(1, 4))], otherwise, kind


def model(rng):
    """Definitions in order, each with its kind and the names that it may use. The last is the outcome."""
    names, definitions = {"a": "num", "b": "num", "p": "bool", "q": "bool", "k": "text"}, {}
    for name in "d1", "d2", "d3":
        kind = rng.choice(list(CONSTANTS))
        definitions[name] = [kind, dict(names), body(rng, kind, names)]
        names[name] = kind
    return definitions


def edited(rng, definitions):
    definitions = copy.deepcopy(definitions)
    entry = definitions[rng.choice(["d1", "d2", "d3", "d3"])]
    kind, names, old = entry
    if old[0] != "table" or rng.random() < 0.1:
        entry[2] = body(rng, kind, names)
        return definitions
    rows, fresh, how = old[2], row(rng, kind, names, old[1]), rng.randrange(6)
    if how == 0:
        rng.shuffle(rows)
    elif how == 1:
        rows.insert(rng.randint(0, len(rows)), fresh)
    elif how == 2 and len(rows) > 1:
        rows.pop(rng.randrange(len(rows)))
    elif how == 3:
        entry[2] = "table", rng.choice(["unique", "any", "first"]), rows, old[3], kind
    else:
        rng.choice(rows)[how % 2] = fresh[how % 2]
    return definitions


def source(expr):
    op, *args = expr
    if op in ("const", "name"):
        return json.dumps(args[0]) if op == "const" else args[0]
    parts = [f"({source(arg)})" for arg in args]
    forms = {"if": "{1} if {0} else {2}", "default": "default({0}, {1})", "not": "not {0}", "is null": "{0} is null"}
    return forms.get(op, f"{{0}} {op} {{1}}").format(*parts)


def document(definitions):
    def node(name, expr):
        if expr[0] == "group":
            return {"label": name, expr[1]: [{"when": source(part)} for part in expr[2]]}
        if expr[0] != "table":
            return {"label": name, "value": source(expr)}
        _, hit, rows, otherwise, kind = expr
        table = {"hit": hit, "rows": [{"when": source(when), "value": source(value)} for when, value in rows]}
        table |= {"otherwise": source(otherwise)} if otherwise else {}
        return {"label": name, "table": table | {"order": list(map(json.dumps, CONSTANTS[kind]))}}

    return {"facts": FACTS, "define": {x: node(x, entry[2]) for x, entry in definitions.items()}, "outcome": "d3"}


def applying(table, case):
    return [index for index, (when, _) in enumerate(table[2]) if value(when, case)]


def value(expr, case):
    op, *args = expr
    if op in ("const", "name"):
        return args[0] if op == "const" else case[args[0]]
    if op == "group":
        return value(("and" if args[0] == "all" else "or", *args[1]), case)
    if op == "table":
        hit, rows, otherwise, kind = args
        found = [value(rows[index][1], case) for index in applying(expr, case)]
        if not found:
            return value(otherwise, case) if otherwise else 0 if hit == "count" else None
        if hit in ("first", "count"):
            return found[0] if hit == "first" else len(found)
        if None in found or (hit == "unique" and len(found) > 1) or (hit == "any" and len(set(found)) > 1):
            return None
        picks = {"sum": sum, "max": max, "priority": lambda values: min(values, key=CONSTANTS[kind].index)}
        return picks.get(hit, min)(found)
    values = [value(arg, case) for arg in args]
    if op in ("and", "or"):
        ranks = [Fraction(1, 2) if x is None else int(x) for x in values]
        return {0: False, 1: True}.get((min if op == "and" else max)(ranks))
    if op == "if":
        return values[1] if values[0] else values[2]
    if op == "default":
        return values[1] if values[0] is None else values[0]
    if op == "is null":
        return values[0] is None
    return None if None in values else not values[0] if op == "not" else STRICT[op](*values)


def solved(definitions, case):
    """The case with the value of every definition."""
    case = dict(case)
    for name, (_, _, expr) in definitions.items():
        case[name] = value(expr, case)
    return case
