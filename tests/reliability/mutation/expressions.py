"""Expressions: edits to them, and their meaning."""

import ast
import datetime
import operator
from functools import reduce

import z3

from tests.reliability.mutation.oracle import pick

TESTS = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_MIRRORS = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE}
_ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


def parse(source):
    return ast.parse(" ".join(source.split()), mode="eval")


def day(text):
    return z3.RealVal(datetime.date.fromisoformat(text).toordinal())


def least(*terms):
    return reduce(lambda a, b: z3.If(a < b, a, b), terms)


def most(*terms):
    return reduce(lambda a, b: z3.If(a > b, a, b), terms)


def term(source, named, labelled):
    def of(node):
        match node:
            case ast.Constant(str() as text):
                return z3.StringVal(text)
            case ast.Constant(number):
                return z3.RealVal(repr(number))
            case ast.Name() | ast.Attribute():
                return named(ast.unparse(node))
            case ast.BoolOp(op, parts):
                return (z3.And if isinstance(op, ast.And) else z3.Or)(list(map(of, parts)))
            case ast.UnaryOp(op, part):
                return z3.Not(of(part)) if isinstance(op, ast.Not) else -of(part)
            case ast.BinOp(left, op, right):
                return _ARITHMETIC[type(op)](of(left), of(right))
            case ast.IfExp(test, then, otherwise):
                return z3.If(of(test), of(then), of(otherwise))
            case ast.Compare(left, [ast.In() | ast.NotIn() as op], [members]):
                return z3.Or([of(left) == of(member) for member in members.elts]) == isinstance(op, ast.In)
            case ast.Compare(left, [op], [right]):
                return TESTS[type(op)](of(left), of(right))
            case ast.Call(ast.Name("date" | "holds" as name), [text]):
                return (day if name == "date" else labelled)(text.value)
            case ast.Call(ast.Name("min" | "max" as name), parts):
                return (least if name == "min" else most)(*map(of, parts))
            case ast.Call(ast.Name("brackets"), [amount, table]):
                lows, rates = ([of(row.elts[column]) for row in table.elts] for column in (0, 1))
                tops = [*(least(of(amount), low) for low in lows[1:]), of(amount)]
                bands = zip(rates, tops, lows, strict=True)
                return sum(rate * most(z3.RealVal(0), top - low) for rate, top, low in bands)
        raise NotImplementedError(f"the oracle cannot read {ast.unparse(node)}")

    return of(parse(source).body)


def edited(rng, source, kind):
    """The source after one edit of a kind."""
    tree = parse(source)
    pick(rng, (edit for node in ast.walk(tree) for edit in _edits(rng, node, kind)))()
    return ast.unparse(tree)


def _edits(rng, node, kind):
    def put(target=node, **fields):
        return lambda: vars(target).update(fields)

    def shuffled(parts):
        return rng.sample(parts, len(parts))

    match kind, node:
        case "operator", ast.Compare(_, [ast.In()]):
            yield put(ops=[ast.NotIn()])
        case "operator", ast.Compare(_, [op], [right]) if type(op) in TESTS:
            is_text = isinstance(getattr(right, "value", None), str)
            others = [test for test in ([ast.Eq, ast.NotEq] if is_text else TESTS) if test is not type(op)]
            yield put(ops=[rng.choice(others)()])
        case "operator", ast.BoolOp(op):
            yield put(op=ast.Or() if isinstance(op, ast.And) else ast.And())
        case "operator", ast.BinOp(_, ast.Add() | ast.Sub() as op):
            yield put(op=ast.Sub() if isinstance(op, ast.Add) else ast.Add())
        case "operator", ast.Name("min" | "max" as name):
            yield put(id="min" if name == "max" else "max")
        case "negation", ast.IfExp(test):
            yield put(test=ast.UnaryOp(ast.Not(), test))
        case "negation", ast.BoolOp(_, parts):
            first, *rest = shuffled(parts)
            yield put(values=[ast.UnaryOp(ast.Not(), first), *rest])
        case "threshold", ast.Constant(int() | float() as number):
            steps = [0.001, 0.01] if 0 < number < 1 else [0.01, 0.5, 1, rng.randint(2, 99)]
            yield put(value=round(number + rng.choice(steps) * rng.choice([1, -1]), 6))
        case "threshold", ast.Call(ast.Name("date"), [text]):
            step = datetime.timedelta(rng.choice([1, -1, rng.randint(2, 400)]))
            yield put(text, value=str(datetime.date.fromisoformat(text.value) + step))
        case "dropped", ast.BoolOp(_, [_, _, *_] as parts):
            yield put(values=shuffled(parts)[1:])
        case "dropped", ast.List([_, _, *_] as members):
            gone = rng.choice(members)
            yield put(elts=[member for member in members if member is not gone])
        case "added", ast.List([ast.Constant(str()), *_] as members):
            yield put(elts=[*members, ast.Constant(f"Added {rng.randrange(100)}")])
        case "reordering", ast.BoolOp(_, parts):
            yield put(values=shuffled(parts))
        case "reordering", ast.List([ast.Constant(), *_] as members):
            yield put(elts=shuffled(members))
        case "reordering", ast.Call(ast.Name("min" | "max"), parts):
            yield put(args=shuffled(parts))
        case "reordering", ast.BinOp(left, ast.Add() | ast.Mult(), right):
            yield put(left=right, right=left)
        case "reordering", ast.Compare(left, [op], [right]) if type(op) in TESTS:
            yield put(left=right, ops=[_MIRRORS.get(type(op), type(op))()], comparators=[left])
