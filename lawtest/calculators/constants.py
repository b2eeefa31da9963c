"""The numbers, dates and words that are written in a version, which is where its thresholds are likely to be."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from fractions import Fraction

from lawtest.graphs import postorder
from lawtest.rules.model import NULL, Expr, kind_of
from lawtest.rules.values import EPOCH, exact

Constant = tuple[str, int | Fraction | str]  # a kind of value, and a value of that kind
Constants = dict[str, set[Constant]]  # by the name that they are compared with; all of them under ANYWHERE
ANYWHERE = ""
_COMPARISONS = "<", "<=", ">", ">=", "==", "!=", "in", "min", "max", "brackets"


def constants_in(expressions: Iterable[Expr]) -> Constants:
    """Those of some expressions, and of the definitions that they name."""

    def below(expr: Expr) -> tuple[Expr, ...]:
        return (expr.atom.expr,) if expr.op == "node" and expr.atom.expr else expr.args

    found: Constants = defaultdict(set)
    whole = postorder(expressions, below)
    for parts in whole, *(postorder([expr], below) for expr in whole if expr.op in _COMPARISONS):
        values = {(kind_of(x.type), x.atom) for x in parts if x.op == "const" and x.atom is not NULL}
        for name in [ANYWHERE] if parts is whole else {x.atom for x in parts if x.op == "fact"}:
            found[name] |= values
    return dict(found)


def constants_in_code(modules: Mapping[str, ast.Module], module: str, name: str, words: Iterable[str]) -> Constants:
    """Those that a function can reach by name, and those among the `words` of the files that it reads."""
    bound: dict[str, list[ast.AST]] = defaultdict(list)
    for key in sorted(modules):
        for statement in modules[key].body:
            for word in _bound_by(statement):
                bound[word].append(statement)

    def reach(roots: Iterable[ast.AST]) -> list[ast.AST]:
        nodes, seen = [node for root in roots for node in ast.walk(root)], set()
        for node in nodes:
            if (word := _word(node)) in bound and word not in seen:
                seen.add(word)
                nodes += (inner for statement in bound[word] for inner in ast.walk(statement))
        return nodes

    own = modules[module].body if module in modules else []
    nodes = reach([x for x in own if name.partition(".")[0] in _bound_by(x)] or modules.values())
    found: Constants = defaultdict(set)
    found[ANYWHERE] = {*_constants(nodes), *(each for word in words for each in _read(word) if each[0] != "text")}
    for node in set(nodes):
        if isinstance(node, ast.Compare | ast.Match):
            values = set(_constants(reach([node])))
            for word in filter(None, map(_word, ast.walk(getattr(node, "subject", node)))):
                found[word] |= values
    return dict(found)


def _bound_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    return [x.id for x in ast.walk(statement) if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)]


def _word(node: ast.AST) -> str:
    """The name in `age`, `person.age` or `facts["age"]`."""
    match node:
        case ast.Name(id=word) | ast.Attribute(attr=word) | ast.Constant(value=str(word)):
            return word
    return ""


def _constants(nodes: Iterable[ast.AST]) -> Iterator[Constant]:
    for node in nodes:
        match node:
            case ast.Constant(value=str(word)):
                yield from _read(word)
            case ast.Constant(value=int(number) | float(number)):
                yield from (each for each in _read(repr(number)) if each[0] == "number")
            case ast.Call(args=[ast.Constant(int(year)), ast.Constant(int(month)), ast.Constant(int(day)), *_]):
                yield from (each for each in _read(f"{year:04}-{month:02}-{day:02}") if each[0] == "date")


def _read(word: str) -> Iterator[Constant]:
    if len(word) > 60 or not word.isprintable():
        return
    yield "text", word
    with suppress(ValueError):
        if 1e-6 < abs(float(word)) < 1e12 or word == "0":
            yield "number", exact(Fraction(word))
    with suppress(ValueError):
        if "-" in word:
            yield "date", date.fromisoformat(word).toordinal() - EPOCH
