"""The expression language: a subset of Python's syntax, read with `ast`, typed, and never run by `eval`."""

from __future__ import annotations

import ast
import datetime
import json
import keyword
import re
import unicodedata
import warnings
from collections.abc import Callable, Container, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

from lawtest.errors import LawtestError, suggest
from lawtest.recursion import deep_recursion
from lawtest.rules.functions import FUNCTIONS
from lawtest.rules.model import MAX_DEPTH, MAX_NODES, NULL, Expr, Fact, Node, Type, Value, caption, kind_of
from lawtest.rules.values import clean, out_of_range, read_number, read_value, spell

MAX_LENGTH = 1_000_000
SHALLOW = 80  # characters, in which nothing is nested deeply
_CONSTANTS: dict[str, Value] = {"true": True, "false": False, "null": NULL}
_USAGE = dict.fromkeys(("abs", "ceil", "floor"), "x") | dict.fromkeys(("max", "min", "modulo", "default"), "a, b")
_USAGE |= {"round": "x, 2", "brackets": "x, [(0, 0.1), (20000, 0.3)]", "value": '"A name"'}
_USAGE |= {name: function.usage for name, function in FUNCTIONS.items()}
_COMPARISONS: dict[type, str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
_RESERVED = {*_CONSTANTS, "and", "or", "not", "in", "if", "else"}
_WORDS = re.compile(
    rf"""value\("([^"]*)"\)|"[^"]*"|'[^']*'|\d[\w.]*|(?:holds|{"|".join(_USAGE)}) *\(|is +(?:not +)?null\b|([\w.]+)"""
)
_NOUNS = {"boolean": "a yes/no condition", "number": "a number", "date": "a date", "text": "text"}


@dataclass(frozen=True)
class Vocabulary:
    """What an expression may name: `name` resolves names, and `quoting` the functions that take a label.

    With `verbatim`, text keeps its spaces and its form, as it does in the facts of other engines.
    """

    name: Callable[[str], Fact | Node]
    quoting: Mapping[str, Callable[[str], Fact | Node]]
    verbatim: bool = False


class Formula:
    """An expression whose syntax has been read, and whose names have not yet been resolved."""

    def __init__(self, source: str) -> None:
        if len(source) > MAX_LENGTH:
            raise LawtestError(f"the expression is longer than the limit of {MAX_LENGTH:,} characters")
        text = f"({source.replace(chr(13), ' ')}\n)"
        self._is_long = len(source) > SHALLOW
        self._lines = text.encode().split(b"\n")
        try:
            with warnings.catch_warnings(action="ignore"):
                self._tree = ast.parse(text, mode="eval").body
        except (SyntaxError, ValueError) as error:
            reason = getattr(error, "msg", str(error)).split(". ")[0]
            if " = " in source:
                reason = 'compare with "==", not "="'
            elif source.count("(") + source.count("[") > source.count(")") + source.count("]"):
                reason = "a bracket is not closed (inside {…} YAML splits text at commas; write it in block style)"
            raise LawtestError(f"cannot read the expression `{source[:200]}`: {reason}") from None
        except (RecursionError, MemoryError):
            raise LawtestError(f"the expression is nested deeper than the limit of {MAX_DEPTH} levels") from None

    @property
    def binds_loosely(self) -> bool:
        """Whether it would need brackets as an operand of `and`."""
        loose = isinstance(self._tree, ast.IfExp) or isinstance(getattr(self._tree, "op", None), ast.Or)
        return loose and not self._lines[0][1 : self._tree.col_offset].strip()

    def resolve(self, vocabulary: Vocabulary) -> Expr:
        """The typed expression."""
        with deep_recursion() if self._is_long else nullcontext():
            return _Typer(vocabulary, self._lines).read(self._tree)

    def mentions(self, vocabulary: Vocabulary) -> list[Node]:
        """The nodes that it names, whose types must be known before it is resolved."""
        found = []
        pending: list[ast.AST] = [self._tree]
        while pending:
            tree = pending.pop()
            match tree:
                case ast.Call(ast.Name(function), [ast.Constant(str(label))]) if function in vocabulary.quoting:
                    found.append(vocabulary.quoting[function](label))
                case ast.Call(ast.Name("value"), [ast.Constant(str(word))]):
                    found.append(vocabulary.name(word))
                case ast.Call(args=args):
                    pending.extend(args)
                case _ if name := _dotted(tree):
                    found += [] if name in _CONSTANTS else [vocabulary.name(name)]
                case ast.Lambda() | ast.GeneratorExp() | ast.ListComp():
                    pass  # refused when resolved, which says more than an unknown name would
                case _:
                    pending.extend(ast.iter_child_nodes(tree))
        return [target for target in found if isinstance(target, Node)]


def is_formula(text: str, names: Container[str]) -> bool:
    """Whether a bare label is really an expression: it parses, and it names only what is declared."""
    words = [word for word in map("".join, _WORDS.findall(text)) if word and word not in _RESERVED]
    if not words or not all(word in names for word in words):
        return False
    try:
        Formula(text)
    except LawtestError:
        return False
    return True


def is_name(name: str) -> bool:
    """Whether an expression can spell this name as it is."""
    sound = all(word.isidentifier() and not keyword.iskeyword(word) for word in name.split("."))
    return sound and name not in _CONSTANTS and name == unicodedata.normalize("NFKC", name)


def name_text(name: str) -> str:
    """The source that refers to a fact or definition of any name."""
    return name if is_name(name) else f"value({json.dumps(name, ensure_ascii=False)})"


def condition(source: str, vocabulary: Vocabulary) -> Expr:
    """A yes/no expression."""
    return require(Formula(source).resolve(vocabulary), source, "boolean")


def require(expr: Expr, source: str, *kinds: str) -> Expr:
    """The expression, if it is of one of these kinds."""
    if kind_of(expr.type) not in kinds:
        if is_void(expr):
            return Expr("const", "integer" if kinds[0] == "number" else kinds[0], atom=NULL)  # type: ignore[arg-type]
        wanted = " or ".join(_NOUNS[kind] for kind in kinds)
        raise LawtestError(f"`{source[:200]}` is {_NOUNS[kind_of(expr.type)]}, where {wanted} is needed")
    return expr


def is_void(expr: Expr) -> bool:
    """Whether an expression is null by its very form, and so may stand for a value of any type."""
    if expr.op == "node":
        return bool(expr.atom.is_void)
    if expr.op in ("if", "table"):
        return all(map(is_void, (*expr.args[1::2], expr.args[-1])))
    return expr.atom is NULL


def unified(exprs: list[Expr], text: Callable[[int], str], *kinds: str) -> tuple[list[Expr], Type]:
    """Expressions of one kind, and the type that holds them all. `text` gives the source of each by its position."""
    index = next((index for index, expr in enumerate(exprs) if not is_void(expr)), 0)
    kind = kind_of(exprs[index].type)
    if kinds and kind not in kinds:
        kind = kind_of(require(exprs[index], text(index), *kinds).type)
    exprs = [x if kind_of(x.type) == kind else require(x, text(n), kind) for n, x in enumerate(exprs)]
    return exprs, "number" if any(expr.type == "number" for expr in exprs) else exprs[index].type


def reference(target: Fact | Node) -> Expr:
    """The expression that names a fact or a node."""
    if isinstance(target, Fact):
        return Expr("fact", target.type, atom=target.name)
    return Expr("node", target.type, atom=target)


def _dotted(tree: ast.AST) -> str | None:
    names = []
    while isinstance(tree, ast.Attribute):
        names.append(tree.attr)
        tree = tree.value
    return ".".join([tree.id, *reversed(names)]) if isinstance(tree, ast.Name) else None


class _Typer:
    def __init__(self, vocabulary: Vocabulary, lines: list[bytes]) -> None:
        self.vocabulary = vocabulary
        self.lines = lines
        self.facts: dict[str, Fact] = {}
        self.depth = self.size = 0
        self.verbatim = vocabulary.verbatim

    def text(self, tree: ast.expr) -> str:
        end = tree.end_col_offset if tree.end_lineno == tree.lineno else None
        return self.lines[tree.lineno - 1][tree.col_offset : end].decode()

    def read(self, tree: ast.expr, *kinds: str) -> Expr:
        self.depth += 1
        self.size += 1
        if self.depth > MAX_DEPTH or self.size > MAX_NODES:
            raise LawtestError(f"the expression passes the limit of {MAX_DEPTH} levels or {MAX_NODES:,} nodes")
        expr = self.build(tree)
        self.depth -= 1
        return require(expr, self.text(tree), *kinds) if kinds and kind_of(expr.type) not in kinds else expr

    def alike(self, trees: list[ast.expr], *kinds: str) -> tuple[list[Expr], Type]:
        return unified([self.read(tree) for tree in trees], lambda index: self.text(trees[index]), *kinds)

    def named(self, target: Fact | Node) -> Expr:
        if isinstance(target, Fact):
            self.facts[target.name] = target
        return reference(target)

    def build(self, tree: ast.expr) -> Expr:
        match tree:
            case ast.Constant(bool(value)):
                return Expr("const", "boolean", atom=value)
            case ast.Constant(str(value)) if value.encode(errors="replace").decode() == value:
                return Expr("const", "text", atom=value if self.verbatim else clean(value))
            case ast.Constant(int() | float()) if (number := read_number(self.text(tree))) is not None:
                return Expr("const", "integer" if isinstance(number, int) else "number", atom=number)
            case ast.Name(word) if word in _CONSTANTS:
                return Expr("const", "boolean", atom=_CONSTANTS[word])
            case ast.Name() | ast.Attribute() if name := _dotted(tree):
                return self.named(self.vocabulary.name(name))
            case ast.BoolOp(op, values):
                return Expr(type(op).__name__.lower(), "boolean", tuple(self.alike(values, "boolean")[0]))
            case ast.UnaryOp(ast.Not(), operand):
                return Expr("not", "boolean", (self.read(operand, "boolean"),))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.read(operand, "number")
            case ast.UnaryOp(ast.USub(), operand):
                return _negative(self.read(operand, "number"))
            case ast.BinOp(op=ast.Add() | ast.Sub()):
                return self.sum(tree)
            case ast.BinOp(left, ast.Mult() | ast.Div() as op, right):
                args, type_ = self.alike([left, right], "number")
                return Expr("*", type_, tuple(args)) if isinstance(op, ast.Mult) else Expr("/", "number", tuple(args))
            case ast.BinOp(left, ast.Pow(), right):
                return self.call("power", [left, right], tree)
            case ast.IfExp():
                return self.choice(tree)
            case ast.Compare(left, ops, rest):
                tests = [self.test(op, a, b) for op, (a, b) in zip(ops, pairwise([left, *rest]), strict=True)]
                return tests[0] if len(tests) == 1 else Expr("and", "boolean", tuple(tests))
            case ast.Call(ast.Name(function), arguments, []):
                return self.call(function, arguments, tree)
        raise LawtestError(f"`{self.text(tree)[:200]}` is not part of the expression language")

    def sum(self, tree: ast.expr) -> Expr:
        whole, terms = tree, []
        while isinstance(tree, ast.BinOp) and isinstance(tree.op, ast.Add | ast.Sub):
            term = self.read(tree.right, "number", "date")
            terms.append(Expr("neg", term.type, (term,)) if isinstance(tree.op, ast.Sub) else term)
            tree = tree.left
        terms.append(self.read(tree, "number", "date"))
        dates: int = sum(-1 if term.op == "neg" else 1 for term in terms if term.type == "date")
        fractional = any(term.type == "number" for term in terms)
        if dates not in (0, 1) or (dates and fractional):
            raise LawtestError(f"`{self.text(whole)[:200]}`: only whole days add to a date, and dates only subtract")
        return Expr("+", "date" if dates else "number" if fractional else "integer", tuple(reversed(terms)))

    def choice(self, tree: ast.expr) -> Expr:
        tests, branches = [], []
        while isinstance(tree, ast.IfExp):
            tests.append(self.read(tree.test, "boolean"))
            branches.append(tree.body)
            tree = tree.orelse
        values, type_ = self.alike([*branches, tree])
        return Expr("if", type_, (*(arg for pair in zip(tests, values, strict=False) for arg in pair), values[-1]))

    def test(self, op: ast.cmpop, left: ast.expr, right: ast.expr) -> Expr:
        if isinstance(op, ast.In | ast.NotIn):
            if not isinstance(right, ast.List | ast.Tuple | ast.Set):
                raise LawtestError(f'"in" needs a list such as ["a", "b"], not `{self.text(right)[:200]}`')
            name, args = "in", self.alike([left, *right.elts])[0]
        elif type(op) in _COMPARISONS:
            name = _COMPARISONS[type(op)]
            args = self.alike([left, right], *(() if name in ("==", "!=") else ("number", "date")))[0]
        elif isinstance(right, ast.Name) and right.id == "null":
            name, args = "is null", [self.read(left)]
        else:
            raise LawtestError('"is" only goes with "null"; compare with "=="')
        if name in ("==", "!=") and any(isinstance(x, ast.Name) and x.id == "null" for x in (left, right)):
            raise LawtestError('a comparison with null is itself null; write "is null" or "is not null"')
        for subject in args[:2]:
            if subject.op == "fact" and subject.type == "text":
                for other in args:
                    fact = self.facts[subject.atom]
                    if other.op == "const" and not fact.nulls and (problem := out_of_range(other.atom, fact)):
                        raise LawtestError(problem)
        test = Expr(name, "boolean", tuple(args))
        return Expr("not", "boolean", (test,)) if isinstance(op, ast.NotIn | ast.IsNot) else test

    def call(self, function: str, arguments: list[ast.expr], tree: ast.expr) -> Expr:
        match function, arguments:
            case _, [ast.Constant(str(label))] if function in self.vocabulary.quoting:
                return self.named(self.vocabulary.quoting[function](label))
            case "value", [ast.Constant(str(word))]:
                return self.named(self.vocabulary.name(word))
            case "default", [_, _, *_]:
                args, type_ = self.alike(arguments)
                return Expr(function, type_, tuple(args))
            case "modulo", [_, _]:
                args, type_ = self.alike(arguments, "number")
                return Expr(function, type_, tuple(args))
            case "concat", [_, _, *_]:
                args = self.arguments(arguments, FUNCTIONS[function].takes[:1] * len(arguments))
                return reduce(lambda a, b: Expr(function, "text", (a, b)), args)
            case _ if function in FUNCTIONS and len(arguments) == len(FUNCTIONS[function].takes):
                args = self.arguments(arguments, FUNCTIONS[function].takes)
                return Expr(function, FUNCTIONS[function].gives, tuple(args))
            case "date", [ast.Constant(str(day))]:
                try:
                    return Expr("const", "date", atom=read_value(datetime.date.fromisoformat(day), Fact(day, "date")))
                except ValueError:
                    raise LawtestError(f'"{day}" is not a date written as YYYY-MM-DD') from None
            case "min" | "max", [_, _, *_]:
                args, type_ = self.alike(arguments, "number", "date")
                return Expr(function, type_, tuple(args))
            case "abs" | "floor" | "ceil" | "round", [operand]:
                arg = self.read(operand, "number")
                return Expr(function, arg.type if function == "abs" else "integer", (arg,))
            case "round", [operand, places]:
                digits = self.read(places)
                if (
                    digits.op == "const"
                    and isinstance(digits.atom, int)
                    and digits.type == "integer"
                    and abs(digits.atom) <= 30
                ):
                    return Expr("round", "number", (self.read(operand, "number"), digits))
            case "brackets", [operand, ast.List(rows) | ast.Tuple(rows)] if rows:
                pairs = [row.elts for row in rows if isinstance(row, ast.Tuple | ast.List) and len(row.elts) == 2]
                if len(pairs) == len(rows):
                    args = self.alike([operand, *(cell for pair in pairs for cell in pair)], "number")[0]
                    if any(a >= b for a, b in pairwise(bound.atom for bound in args[1::2] if _is_number(bound))):
                        raise LawtestError("the lower bounds in brackets(…) must rise")
                    return Expr("brackets", "number", tuple(args))
        known = (*_USAGE, *self.vocabulary.quoting)
        if function not in known:
            raise LawtestError(f'unknown function "{function}"{suggest(function, known)}')
        example = _USAGE.get(function, '"Label"')
        raise LawtestError(f"`{self.text(tree)[:200]}` should be written like {function}({example})")

    def arguments(self, trees: list[ast.expr], types: tuple[Type, ...]) -> list[Expr]:
        """Those of a function, in which the spaces of a text count."""
        outside, self.verbatim = self.verbatim, True
        args = [self.read(tree, kind_of(type_)) for tree, type_ in zip(trees, types, strict=True)]
        self.verbatim = outside
        for tree, type_, arg in zip(trees, types, args, strict=True):
            if type_ == "integer" != arg.type:
                raise LawtestError(f"`{self.text(tree)[:200]}` must be a whole number; use floor(…) or round(…)")
        return args


def _is_number(expr: Expr) -> bool:
    return expr.op == "const" and expr.atom is not NULL


def _negative(expr: Expr) -> Expr:
    return Expr("const", expr.type, atom=-expr.atom) if _is_number(expr) else Expr("neg", expr.type, (expr,))


_BINDING = {"if": 1, "or": 2, "and": 3, "not": 4, "in": 5, "is null": 5, "+": 6, "*": 7, "/": 7, "neg": 8}
_BINDING |= dict.fromkeys(_COMPARISONS.values(), 5)


def unparse(expr: Expr, name: Callable[[Node], str], fact: Callable[[str], str] = name_text) -> str:
    """Source text that reads back as the same expression, with `name` and `fact` saying how to refer to things."""

    def text(expr: Expr, outer: int = 0) -> str:
        op, args, binding = expr.op, expr.args, _BINDING.get(expr.op, 9)
        if expr.atom is NULL:
            inner = "null"
        elif op == "const":
            inner = json.dumps(expr.atom, ensure_ascii=False) if expr.type == "text" else spell(expr.atom, expr.type)
            inner = f'date("{inner}")' if expr.type == "date" else inner
        elif op in ("fact", "node"):
            inner = fact(expr.atom) if op == "fact" else name(expr.atom)
        elif op == "table":
            inner = caption(expr.atom)
        elif op == "is null":
            inner = f"{text(args[0], binding)} is null"
        elif op == "not" and args[0].op == "is null":
            inner = f"{text(args[0].args[0], _BINDING['is null'])} is not null"
        elif op in ("not", "neg"):
            inner = ("not " if op == "not" else "-") + text(args[0], binding)
        elif op == "+":
            rest = (f" - {text(a.args[0], binding)}" if a.op == "neg" else f" + {text(a, binding)}" for a in args[1:])
            inner = text(args[0], binding) + "".join(rest)
        elif op == "if":
            pairs = zip(args[:-1:2], args[1::2], strict=True)
            inner = "".join(f"{text(value, 1)} if {text(test, 1)} else " for test, value in pairs) + text(args[-1], 1)
        elif op == "in":
            inner = f"{text(args[0], binding)} in [{', '.join(map(text, args[1:]))}]"
        elif op == "brackets":
            rows = (f"({text(bound)}, {text(rate)})" for bound, rate in zip(args[1::2], args[2::2], strict=True))
            inner = f"brackets({text(args[0])}, [{', '.join(rows)}])"
        elif op in _USAGE:
            inner = f"{op}({', '.join(map(text, args))})"
        else:
            inner = f" {op} ".join(text(arg, binding - (op in "*/" and arg is args[0])) for arg in args)
        return f"({inner})" if binding <= outer else inner

    with deep_recursion():
        return text(expr)
