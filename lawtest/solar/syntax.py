"""The language of rules and contracts: a subset of Python's expressions, read with `ast` and never run."""

from __future__ import annotations

import ast
import itertools
import warnings
from collections.abc import Container, Iterator
from dataclasses import dataclass

from lawtest.errors import LawtestError, suggest
from lawtest.solar.values import FUNCTIONS, Sort, show, store

MAX_LENGTH = 4_000
MAX_DEPTH = 24
MAX_ALTERNATIVES = 64
AGGREGATES = ("sum", "count", "least", "greatest")
RESERVED = frozenset({*FUNCTIONS, *AGGREGATES})


@dataclass(frozen=True)
class Variable:
    name: str


@dataclass(frozen=True)
class Constant:
    text: str
    sort: Sort


@dataclass(frozen=True)
class Call:
    function: str
    args: tuple[Term, ...]


@dataclass(frozen=True)
class Aggregate:
    """`function` of `term` over the facts that match `atom`."""

    function: str
    term: Term
    atom: Atom


@dataclass(frozen=True)
class Atom:
    """A property of some terms. None stands for `_`, any value."""

    predicate: str
    args: tuple[Term | None, ...]
    negated: bool = False


@dataclass(frozen=True)
class Comparison:
    operator: str
    left: Term
    right: Term

    def binding(self, bound: Container[str]) -> tuple[str, Term] | None:
        """The variable that this gives a value to, and that value, if one side is a variable without one."""
        for one, other in (self.left, self.right), (self.right, self.left):
            if isinstance(one, Variable) and one.name not in bound:
                return one.name, other
        return None


Term = Variable | Constant | Call | Aggregate
Condition = Atom | Comparison
Body = tuple[Condition, ...]

_ARITHMETIC = {ast.Add: "plus", ast.Sub: "minus", ast.Mult: "times"}
_OPERATORS: dict[type[ast.cmpop], tuple[str, str]] = {  # each with its contrary
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.Lt: ("<", ">="),
    ast.LtE: ("<=", ">"),
    ast.Gt: (">", "<="),
    ast.GtE: (">=", "<"),
    ast.In: ("in", "not in"),
    ast.NotIn: ("not in", "in"),
}


def parse_condition(text: str, negated: bool = False) -> list[Body]:
    """The alternative ways in which a condition holds, or fails if `negated`."""
    return _alternatives(read_expression(text), negated)


def parse_atom(text: str) -> Atom:
    """A rule's conclusion."""
    return _atom(read_expression(text))


def both(left: list[Body], right: list[Body]) -> list[Body]:
    """The alternative ways in which two conditions hold together."""
    return _bounded(one + other for one in left for other in right)


def parts(part: Term | Condition | None, into_aggregates: bool = True) -> Iterator[Term | Condition]:
    """`part` and all that is inside it."""
    if part is None:
        return
    yield part
    inner: tuple[Term | Condition | None, ...] = ()
    if isinstance(part, Atom | Call):
        inner = part.args
    elif isinstance(part, Comparison):
        inner = part.left, part.right
    elif isinstance(part, Aggregate) and into_aggregates:
        inner = part.term, part.atom
    for each in inner:
        yield from parts(each, into_aggregates)


def variables(part: Term | Condition | None, into_aggregates: bool = True) -> set[str]:
    """The names of the variables in `part`."""
    return {each.name for each in parts(part, into_aggregates) if isinstance(each, Variable)}


def read_expression(text: str) -> ast.expr:
    """The syntax tree of an expression that is within the limits."""
    if len(text) > MAX_LENGTH:
        raise LawtestError(f"an expression is longer than the limit of {MAX_LENGTH:,} characters")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(f"({text}\n)", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise LawtestError(f"cannot read `{text}`: {getattr(error, 'msg', 'not an expression')}") from None
    level: list[ast.AST] = [tree]
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise LawtestError(f"an expression is nested deeper than the limit of {MAX_DEPTH} levels")
    return tree


def _bounded(bodies: Iterator[Body]) -> list[Body]:
    listed = list(itertools.islice(bodies, MAX_ALTERNATIVES + 1))
    if len(listed) > MAX_ALTERNATIVES:
        raise LawtestError(f"the condition has more than {MAX_ALTERNATIVES} alternatives; give a part its own rule")
    return listed


def _join(options: list[list[Body]], conjunction: bool) -> list[Body]:
    if not conjunction:
        return _bounded(itertools.chain(*options))
    joined: list[Body] = [()]
    for option in options:
        joined = both(joined, option)
    return joined


def _alternatives(node: ast.expr, negated: bool) -> list[Body]:
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            return _alternatives(operand, not negated)
        case ast.BoolOp(operator, values):
            return _join([_alternatives(value, negated) for value in values], isinstance(operator, ast.And) != negated)
        case ast.Compare(left, operators, rights) if all(type(each) in _OPERATORS for each in operators):
            links = zip([left, *rights], operators, rights, strict=False)
            return _join([[(_comparison(*link, negated),)] for link in links], not negated)
    return [(_atom(node, negated),)]


def _comparison(left: ast.expr, operator: ast.cmpop, right: ast.expr, negated: bool) -> Comparison:
    def side(node: ast.expr) -> Term:
        if isinstance(operator, ast.In | ast.NotIn) and isinstance(node, ast.Tuple | ast.List) and node.elts:
            return Call("any", tuple(map(_term, node.elts)))
        return _term(node)

    return Comparison(_OPERATORS[type(operator)][negated], side(left), side(right))


def _atom(node: ast.expr, negated: bool = False) -> Atom:
    match node:
        case ast.Call(ast.Name(name), [_, *_] as args, []) if name not in RESERVED:
            terms = (None if isinstance(arg, ast.Name) and arg.id == "_" else _term(arg) for arg in args)
            return Atom(name, tuple(terms), negated)
    raise LawtestError(f"`{ast.unparse(node)}` is not a property with its arguments, such as `married(P)`")


def _term(node: ast.expr) -> Term:
    match node:
        case ast.Name(name) if name != "_":
            return Variable(name)
        case ast.Constant(bool(value)):
            return Constant(str(value).lower(), "text")
        case ast.Constant(str(text)) if text.isprintable():
            return Constant(text, "text")
        case ast.Constant(float(number)) if float(f"{number:.15g}") != number:
            raise LawtestError("a number with a decimal point can have at most 15 digits in a rule")
        case ast.Constant(int(number) | float(number)):
            return Constant(show(store(repr(number), "number"), "number"), "number")
        case ast.UnaryOp(ast.USub(), operand):
            return Call("minus", (Constant("0", "number"), _term(operand)))
        case ast.BinOp(left, operator, right) if type(operator) in _ARITHMETIC:
            return Call(_ARITHMETIC[type(operator)], (_term(left), _term(right)))
        case ast.BinOp(_, ast.Div(), _):
            raise LawtestError("rules do not divide, so that they stay exact; multiply the other side")
        case ast.Call(ast.Name("date"), [ast.Constant(str(text))], []):
            return Constant(show(store(text, "date"), "date"), "date")
        case ast.Call(ast.Name(name), args, []) if name in FUNCTIONS:
            return Call(name, tuple(map(_term, args)))
        case ast.Call(ast.Name(name), args, _) if name in AGGREGATES:
            if len(args) != 2:
                raise LawtestError(f"{name} takes a value and a property, as in `{name}(A, paid(P, A))`")
            return Aggregate(name, _term(args[0]), _atom(args[1]))
        case ast.Call(ast.Name(name)):
            raise LawtestError(f'unknown function "{name}"{suggest(name, RESERVED)}')
    raise LawtestError(f"`{ast.unparse(node)}` is not a variable, a constant or a calculation")
