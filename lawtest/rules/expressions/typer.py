"""From Python's syntax to typed expressions."""

from __future__ import annotations

import ast
import datetime
from functools import reduce
from itertools import pairwise

from lawtest.errors import LawtestError, suggest
from lawtest.rules.expressions.kinds import reference, require, unified
from lawtest.rules.expressions.names import COMPARISONS, CONSTANTS, USAGE, Vocabulary, dotted
from lawtest.rules.functions import FUNCTIONS
from lawtest.rules.model import MAX_DEPTH, MAX_NODES, NULL, Expr, Fact, Node, Type, kind_of
from lawtest.rules.values import clean, out_of_range, read_number, read_value


class Typer:
    """Reads the syntax of one expression, whose source is in `lines`."""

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
            case ast.Name(word) if word in CONSTANTS:
                return Expr("const", "boolean", atom=CONSTANTS[word])
            case ast.Name() | ast.Attribute() if name := dotted(tree):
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
        elif type(op) in COMPARISONS:
            name = COMPARISONS[type(op)]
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
        known = (*USAGE, *self.vocabulary.quoting)
        if function not in known:
            raise LawtestError(f'unknown function "{function}"{suggest(function, known)}')
        example = USAGE.get(function, '"Label"')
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
