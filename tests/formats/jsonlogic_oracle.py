"""Random JsonLogic rules, and an interpreter of its own that follows JavaScript step by step."""

import copy
import itertools
import math
import operator

ABSENT = object()
DOMAINS = {"m": [0, 1, 2, 4], "n": [0, 1, 2, 4], "p": [False, True], "q": [False, True], "k": ["", "a", "b", "c"]}
FACTS = {"m": {"type": "integer", "min": "0", "max": "4"}, "p": "boolean", "q": "boolean"}
FACTS |= {"n": FACTS["m"], "k": "text"}
NAMES = {"number": "mn", "boolean": "pq", "text": "k"}
CONSTANTS = {"number": [0, 1, 2, 4, 0.5], "boolean": [True, False], "text": ["a", "b", ""]}
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def cases(absent):
    domains = [[*values, *[ABSENT] * absent] for values in DOMAINS.values()]
    return [{k: x for k, x in zip(DOMAINS, row, strict=True) if x is not ABSENT} for row in itertools.product(*domains)]


def random_rule(rng, kind, depth):
    def part(kind=None):
        return random_rule(rng, kind or rng.choice(["boolean", "boolean", "number", "text"]), depth - 1)

    shape = rng.random()
    if depth <= 0 or shape < 0.1:
        name, constant = rng.choice(NAMES[kind]), rng.choice(CONSTANTS[kind])
        return rng.choice([{"var": name}] * 8 + [{"var": [name, constant]}, constant, constant, constant])
    if shape < 0.25:
        return {"if": [part(), part(kind), *[part(), part(kind)][: rng.choice([0, 2])], *[part(kind)] * (shape > 0.12)]}
    if kind == "text":
        return rng.choice(
            [{"or": [part(kind), part(kind)]}, {"cat": [part(kind), part(kind)]}, {"substr": [part(kind), -1]}]
        )
    if kind == "number":
        op = rng.choice(["+", "-", "*", "%", "min", "max", "or", "and"])
        return {op: [part(kind), rng.choice([2, -3]) if op in "*%" else part(kind)]}
    if shape < 0.5:
        return {"!!": {rng.choice(["and", "or"]): [part() for _ in range(rng.randint(2, 3))]}}
    if shape < 0.58:
        return {"!": rng.choice([[part()], {"missing": ["m", "k"]}, {"missing_some": [2, ["m", "p", "k"]]}])}
    if shape < 0.66:
        return {"in": rng.choice([[part("text"), ["a", "c"]], [part("number"), [1, "2", 4]]])}
    if shape < 0.8:
        left, right = rng.choice([("text",) * 2, ("number",) * 2, ("boolean",) * 2, ("number", "boolean")])
        return {rng.choice(["==", "!=", "===", "!=="]): [part(left), None if shape < 0.68 else part(right)]}
    if shape < 0.85:
        return {rng.choice(list(ORDERINGS)): [{"*": [{"/": [{"var": "m"}, {"var": "n"}]}, 2]}, rng.choice([0, 2])]}
    op = rng.choice(list(ORDERINGS))
    return {
        op: [part("number"), rng.choice([part("number"), "2", part("boolean")]), *[4] * (op[0] == "<" and shape > 0.95)]
    }


def edited(rng, rule):
    rule = copy.deepcopy(rule)
    lists, pending = [], [rule]
    while pending:
        if isinstance(part := pending.pop(), dict) and "var" not in part:
            ((op, args),) = part.items()
            lists += [(part, op)] * (op in (*ORDERINGS, "and", "or", "min", "max"))
            pending += args if isinstance(args, list) else [args]
    for part, op in rng.sample(lists, min(1, len(lists))):
        if rng.random() < 0.4:
            part[op].reverse()
        else:
            part[{"<": "<=", "<=": "<", ">": ">=", ">=": ">", "and": "or", "or": "and"}.get(op, "+")] = part.pop(op)
    return rule


def truthy(value):
    return bool(value) and value == value


def number(value, parsed=False):
    if value is None or isinstance(value, bool):
        return math.nan if parsed else float(bool(value))
    try:
        return float(value or 0)
    except ValueError:
        return math.nan


def same(a, b, strict):
    kinds = [float if type(x) is int else type(x) for x in (a, b)]
    return a == b if kinds[0] is kinds[1] else not strict and None not in (a, b) and number(a) == number(b)


def apply(rule, data):
    if isinstance(rule, list):
        return [apply(part, data) for part in rule]
    if not isinstance(rule, dict):
        return rule
    ((op, args),) = rule.items()
    args = apply(args if isinstance(args, list) else [args], data)
    a, b = [*args, None][:2]
    if op == "var":
        return data.get(a, b)
    if op == "if":
        return next(
            (x for test, x in zip(args[::2], args[1::2], strict=False) if truthy(test)),
            args[-1] if len(args) % 2 else None,
        )
    if op in ("and", "or"):
        return next((x for x in args if truthy(x) == (op == "or")), args[-1])
    if op in ("!", "!!"):
        return truthy(a) == (op == "!!")
    if op.startswith("missing"):
        lacking = [key for key in (args if op == "missing" else b) if data.get(key) in (None, "")]
        return lacking if op == "missing" or len(b) - len(lacking) < a else []
    if op == "in":
        return any(same(a, member, True) for member in b)
    if op in ("==", "!=", "===", "!=="):
        return same(a, b, len(op) == 3) == (op[0] == "=")
    if op in ORDERINGS:
        return all(ORDERINGS[op](number(x), number(y)) for x, y in itertools.pairwise(args))
    if op in ("cat", "substr"):
        return (a or "") + (b or "") if op == "cat" else ("null" if a is None else a)[b:]
    a, b = number(a, op in "+*"), number(b, op in "+*")
    if math.isnan(a) or math.isnan(b):
        return math.nan
    if op == "/":
        return a / b if b else a * math.inf
    return {"+": operator.add, "-": operator.sub, "*": operator.mul, "%": math.fmod, "min": min, "max": max}[op](a, b)
