"""DMN: edits to its tables and formulas, and its meaning where every input is present. A value is (is null, value)."""

import ast
import json
import operator
import re
from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import z3

from tests.reliability.mutation import expressions
from tests.reliability.mutation.oracle import Meaning, NotApplicable, pick

_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_BRACKETS = {"[": ">=", "(": ">", "]": "<=", ")": "<"}
_NUMBER = r"-?\d+(?:\.\d+)?"
_EDITS = {
    "operator": (r"[<>]=?", lambda rng, old: rng.choice([sign for sign in _TESTS if sign != old])),
    "bracket": (r"^[\[(]|(?<=\d)[\])]$", lambda rng, old: old.translate(str.maketrans("[]()", "()[]"))),
    "threshold": (_NUMBER, lambda rng, old: str(float(old) + rng.choice([0.5, 1, 37]) * rng.choice([1, -1]))),
    "negation": (r"^(?!-$|not).+", lambda rng, old: f"not({old})"),
    "dropped": (r"^(?!-$).+", lambda rng, old: "-"),
}


def read(path):
    return ElementTree.parse(path).getroot()


def write(document):
    return ElementTree.tostring(document, "unicode")


def _all(element, path):
    return element.findall(re.sub(r"/(?=\w)", "/{*}", path))


def _passes(cell, subject):
    """Where unary tests are true, and where they are false."""
    null, value = subject
    if negated := re.fullmatch(r"not\((.*)\)", cell):
        return _passes(negated[1], subject)[::-1]
    if cell == "-":
        return z3.BoolVal(True), z3.BoolVal(False)
    if span := re.fullmatch(r"([\[(])(.+)\.\.(.+)([\])])", cell):
        ends = [(_BRACKETS[span[1]], span[2]), (_BRACKETS[span[4]], span[3])]
    elif not (ends := re.findall(r"^([<>]=?) *(.+)", cell)):
        equal = z3.And(z3.Not(null), z3.Or([value == _constant(x) for x in cell.split(",")]))
        return equal, z3.Not(equal)
    inside = z3.And([_TESTS[sign](value, z3.RealVal(end)) for sign, end in ends])
    return z3.And(z3.Not(null), inside), z3.And(z3.Not(null), z3.Not(inside))


def _constant(text):
    value = json.loads(text)
    return {bool: z3.BoolVal, str: z3.StringVal}[type(value)](value) if type(value) in (bool, str) else z3.RealVal(text)


def _table(table, named):
    subjects = [named(x.text) for x in _all(table, "./input/inputExpression/text")]
    tests, values = [], []
    for rule in _all(table, "./rule"):
        cells = zip(_all(rule, "./inputEntry/text"), subjects, strict=True)
        tests.append(z3.And([_passes(cell.text, subject)[0] for cell, subject in cells]))
        values.append(_constant(_all(rule, "./outputEntry/text")[0].text))
    value = values[-1]
    for test, result in zip(tests[::-1], values[::-1], strict=True):
        value = z3.If(test, result, value)
    if table.get("aggregation") == "SUM":
        value = sum(z3.If(test, result, 0) for test, result in zip(tests, values, strict=True))
    clash = z3.Or([z3.And(*two) for two in combinations(tests, 2) if table.get("hitPolicy") == "UNIQUE"])
    if default := _all(table, "./output/defaultOutputEntry/text"):
        return clash, z3.If(z3.Or(tests), value, _constant(default[0].text))
    return z3.Or(clash, z3.Not(z3.Or(tests))), value


def meaning(path, documents, outcome=None):
    """Of the decision that no other requires. A formula is arithmetic, which FEEL and Python write alike."""
    root, inputs, limits = documents[path], {}, []
    items = {item.get("name"): item for item in _all(root, "./itemDefinition")}
    decisions = {_all(x, "./variable")[0].get("name"): x for x in _all(root, "./decision")}
    for variable in _all(root, "./inputData/variable"):
        name, item = variable.get("name"), items.get(type_ := variable.get("typeRef"))
        type_ = type_ if item is None else _all(item, "./typeRef")[0].text
        sorts = {"boolean": z3.Bool, "string": z3.String, "number": z3.Real, "integer": lambda x: z3.ToReal(z3.Int(x))}
        inputs[name] = z3.BoolVal(False), sorts[type_](name)
        limits += [] if item is None else [_passes(x.text, inputs[name])[0] for x in _all(item, "./allowedValues/text")]

    @cache
    def named(name):
        if name in inputs:
            return inputs[name]
        if tables := _all(decisions[name], "./decisionTable"):
            return _table(tables[0], named)
        source = _all(decisions[name], "./literalExpression/text")[0].text
        used = {x.id for x in ast.walk(expressions.parse(source)) if isinstance(x, ast.Name)} - {"min", "max"}
        return z3.Or([named(x)[0] for x in sorted(used)]), expressions.term(source, lambda x: named(x)[1], None)

    final = max(decisions, key=lambda name: (not _all(root, f".//*[@href='#{name}']"), name))
    null, value = named(final)
    return Meaning(z3.And(limits), (null, z3.If(null, 0, value)))


def _retext(rng, texts, kind):
    pattern, replacement = _EDITS["bracket" if kind == "operator" and rng.random() < 0.3 else kind]
    text, found = pick(rng, ((text, found) for text in texts for found in re.finditer(pattern, text.text)))
    text.text = text.text[: found.start()] + replacement(rng, found[0]) + text.text[found.end() :]


def edit(rng, document, kind):
    """Make one edit of a kind in place."""
    tables, formulas = _all(document, ".//decisionTable"), _all(document, ".//literalExpression/text")
    rules = _all(table := rng.choice(tables), "./rule")
    if kind == "reordering":
        _reorder(rng, document, tables, formulas)
    elif kind == "given":
        _retext(rng, _all(document, ".//allowedValues/text"), rng.choice(["operator", "threshold"]))
    elif kind in ("operator", "threshold") and rng.random() < 0.2:
        formula = pick(rng, formulas)
        formula.text = expressions.edited(rng, formula.text, kind)
    elif kind == "operator" and rng.random() < 0.2:
        table.attrib.pop("aggregation", None)
        table.set("hitPolicy", "UNIQUE" if table.get("hitPolicy") == "FIRST" else "FIRST")
    elif kind == "added":  # a row whose cells are taken from others
        table.insert(list(table).index(rng.choice(rules)), added := ElementTree.Element(rules[0].tag))
        added.extend(ElementTree.fromstring(write(rng.choice(rules)[n])) for n in range(len(rules[0])))
    elif kind == "moved" or (kind == "dropped" and rng.random() < 0.5):
        if len(rules) < 2:
            raise NotApplicable
        table.remove(rule := rules.pop(rng.randrange(len(rules))))
        if kind == "moved":
            table.insert(list(table).index(rng.choice(rules)), rule)
    else:
        results = _all(table, "./rule/outputEntry/text") * (kind == "threshold")
        _retext(rng, _all(table, "./rule/inputEntry/text") + results, kind)


def _reorder(rng, document, tables, formulas):
    def permute(parent, tag, order):
        parts = _all(parent, tag)
        start = list(parent).index(parts[0])
        parent[start : start + len(parts)] = [parts[index] for index in order]

    for table in tables:
        columns, rows = (rng.sample(range(n), n) for n in (len(_all(table, x)) for x in ("./input", "./rule")))
        permute(table, "./input", columns)
        for rule in _all(table, "./rule"):
            permute(rule, "./inputEntry", columns)
        if table.get("hitPolicy") != "FIRST":
            permute(table, "./rule", rows)
    for formula in formulas:
        formula.text = expressions.edited(rng, formula.text, "reordering")
    document[:] = rng.sample(list(document), len(document))
