"""Random typed rules over small ranges, and a brute-force oracle that runs them as Python."""

import copy
import itertools
import math
import re
from fractions import Fraction

FACTS = {
    "x": {"type": "integer", "min": "-2", "max": "5"},
    "y": {"type": "integer", "min": "0", "max": "3"},
    "kind": {"type": "choice", "of": ["a", "b", "c"]},
    "flag": {"type": "boolean"},
}
NUMBER = r"(?<![\w.])\d+(?:\.\d+)?"


def amount(rng, depth, names=()):
    if depth <= 0:
        return rng.choice(["x", "x", "y", str(rng.randint(0, 4)), rng.choice(["0.5", "2.5", "1.25"]), *names, *names])
    a, b = amount(rng, depth - 1, names), amount(rng, depth - rng.randint(1, 2), names)
    return rng.choice(
        [
            f"({a} + {b})",
            f"({a} - {b})",
            f"({a} * {rng.choice(['2', '0.5', '1.5'])})",
            f"({a} / {rng.randint(2, 4)})",
            f"{rng.choice(['min', 'max'])}({a}, {b})",
            f"{rng.choice(['abs', 'floor', 'ceil', 'round'])}({a})",
            f"({a} if {test(rng, depth - 1, names)} else {b})",
            f"brackets({a}, [(0, 0.5), (20 / 10, 1.5)])",
        ]
    )


def test(rng, depth, names=()):
    if depth <= 0:
        compare = rng.choice(["<", "<=", ">", ">=", "==", "!="])
        return rng.choice(
            [
                "flag",
                f'kind == "{rng.choice("abc")}"',
                f'kind in ["a", "{rng.choice("bc")}"]',
                f"x {compare} {rng.randint(0, 4)}",
                f"{rng.choice(['y', *names, *names])} {compare} {rng.choice(['1', '2', '1.5', 'x'])}",
            ]
        )
    a, b = test(rng, depth - 1, names), test(rng, depth - 1, names)
    return rng.choice([f"({a} and {b})", f"({a} or {b})", f"(not {a})", f"({amount(rng, depth - 1, names)} <= x)"])


def document(rng, kind):
    define = {"p": amount(rng, 1), "q": amount(rng, 2, ["p"])}
    if kind == "boolean":
        parts = [{"label": f"T{n}", "when": test(rng, rng.randint(0, 2), define)} for n in range(3)]
        outcome = {rng.choice(["all", "any"]): [parts[0], {"label": "G", rng.choice(["any", "none"]): parts[1:]}]}
    elif kind == "text":
        outcome = {"value": f'"low" if {test(rng, 1, define)} else kind if {test(rng, 0, define)} else "high"'}
    else:
        outcome = {"value": f"{amount(rng, 2, define)} + q"}
    given = [f"{test(rng, 0)} or x == 1"] if rng.random() < 0.3 else []
    return {"facts": copy.deepcopy(FACTS), "given": given, "define": define, "outcome": {"label": "Result", **outcome}}


def _formulas(node):
    """Each container of an expression, with its key."""
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(value, dict | list):
            yield from _formulas(value) if key != "facts" else ()
        elif key != "label":
            yield node, key


def mutated(rng, original):
    changed = copy.deepcopy(original)
    if rng.random() < 0.1:
        changed["facts"]["x"]["max"] = rng.choice(["4", "6"])
    for _ in range(rng.randint(1, 3)):
        holder, key = rng.choice(list(_formulas(changed)))
        spots = list(
            re.finditer(rf"{NUMBER}(?!, 0.5\)| / 10|0\b)|[<>]=?|\b(?:and|or|min|max|floor|round)\b", holder[key])
        )
        if spots:
            spot = rng.choice(spots)
            pools = [["<", "<=", ">", ">="], ["and", "or"], ["min", "max"], ["floor", "ceil", "round"]]
            word = rng.choice(next((pool for pool in pools if spot[0] in pool), ["1", "2", "3"]))
            holder[key] = holder[key][: spot.start()] + word + holder[key][spot.end() :]
    return changed


def _brackets(value, rows):
    total = 0
    for (low, rate), (high, _) in itertools.pairwise([*rows, (math.inf, 0)]):
        if value > low:
            total += (min(value, high) - low) * rate
    return total


def _round(value):
    whole, rest = divmod(abs(value), 1)
    return Fraction((whole + (2 * rest >= 1)) * (-1 if value < 0 else 1))


def run(source, names):
    tools = {"F": Fraction, "brackets": _brackets, "round": _round}
    tools |= {"floor": lambda v: Fraction(math.floor(v)), "ceil": lambda v: Fraction(math.ceil(v))}
    return eval(re.sub(NUMBER, r'F("\g<0>")', source), tools, names)


def outcome(rules, case):
    """The outcome of a full case, or None if the rules do not admit it."""
    if case["x"] > int(rules["facts"]["x"]["max"]) or not all(run(given, dict(case)) for given in rules["given"]):
        return None
    names = {name: Fraction(value) if name in "xy" else value for name, value in case.items()}
    for name, source in rules["define"].items():
        names[name] = run(source, names)

    def value(node):
        for op, join in ("all", all), ("any", any), ("none", lambda parts: not any(parts)):
            if op in node:
                return join(map(value, node[op]))
        return run(node.get("when") or node["value"], names)

    return value(rules["outcome"])


CASES = [
    dict(zip(FACTS, values, strict=True)) for values in itertools.product(range(-2, 7), range(4), "abc", [False, True])
]
