"""FEEL's operators, with its rules for null, in lawtest's language."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from lawtest.errors import LawtestError
from lawtest.formats.dmn import values as v
from lawtest.formats.dmn.values import FALSE, NULL, TRUE, Bounds, Code, Items, Kind, Mistyped, Record, Value
from lawtest.rules import model

_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_DURATIONS = ("days", "months")


def number(value: model.Number) -> Code:
    """A constant."""
    return v.literal(value, "number")


def infix(kind: Kind, left: Code, sign: str, right: Code, binding: int) -> Code:
    """Two operands around one of lawtest's operators."""
    text = f"{left.at(binding + (binding == v.COMPARISON))} {sign} {right.at(binding + 1)}"
    return v.build(kind, text, binding, left, right, whole=left.whole and right.whole and sign in "+-*")


def junction(word: str, operands: Iterable[Value]) -> Code:
    """`and` or `or`, which are three-valued."""
    idle, binding = (TRUE, v.AND) if word == "and" else (FALSE, v.OR)
    codes = [code for code in map(_truth, operands) if code is not idle]
    if len(codes) < 2:
        return codes[0] if codes else idle

    def joined(parts: list[Code]) -> Code:
        return v.build("boolean", f" {word} ".join([part.at(binding) for part in parts]), binding, *parts)

    if any(code.plainer for code in codes):
        return replace(joined(codes), plainer=joined([code.holds for code in codes]))
    return joined(codes)


def _truth(value: Value) -> Code:
    code = v.scalar(value)
    return code if code.known == "boolean" else NULL if code.fixed else v.want(code, "boolean")


def negation(value: Value) -> Code:
    """`not(…)`."""
    code = v.want(value, "boolean")
    if code.kind == "null":
        return NULL
    if code.binding == v.COMPARISON and code.text.endswith(" is null"):
        return replace(code, text=code.text.removesuffix("null") + "not null")
    return v.build("boolean", f"not {code.at(v.ATOM)}", v.NOT, code)


def is_null(code: Code, tested: bool = True) -> Code:
    """That a value is null. Where the model `tested` so, proofs must cover the absence of what it rests on."""
    if code.kind == "null" or not code.nullable:
        return TRUE if code.nullable else FALSE
    for slot in code.needs if tested else ():
        slot.optional = True
    return Code(f"{code.at(v.SUM)} is null", "boolean", v.COMPARISON, nullable=False, fixed=code.fixed)


def _total(test: Code, otherwise: Code) -> Code:
    """A test that is never null."""
    if not test.nullable:
        return test
    plainer = test if otherwise is FALSE else junction("or", [otherwise, test])
    return Code(f"default({test.text}, {otherwise.text})", "boolean", v.ATOM, False, test.fixed, plainer=plainer)


def equal(left: Value, right: Value, negated: bool = False) -> Code:
    """`=` or `!=`, for which null is a value like any other."""
    if not isinstance(left, Code) or not isinstance(right, Code):
        raise LawtestError(f"comparing {v.describe(left)} with {v.describe(right)} is not supported")
    if left.kind == "null" or right.kind == "null":
        test = is_null(right if left.kind == "null" else left)
        return negation(test) if negated else test
    (a, b), _ = v.alike([left, right])
    test = infix("boolean", a, "!=" if negated else "==", b, v.COMPARISON)
    if a.kind == "boolean" and (right is TRUE or right is FALSE):
        test = a if (right is TRUE) != negated else negation(a)
    if a.nullable and b.nullable:
        both = junction("and", [is_null(a, tested=False), is_null(b, tested=False)])
        exact = _total(test, negation(both) if negated else both)
        return replace(exact, plainer=None) if negated else exact
    return _total(test, TRUE if negated else FALSE) if not negated or not test.nullable else _unequal(test, a, b)


def _unequal(test: Code, *operands: Code) -> Code:
    absent = [is_null(operand, tested=False) for operand in operands]
    return replace(junction("or", [test, *absent]), nullable=False, needs=frozenset())


def compare(left: Value, sign: str, right: Value) -> Code:
    """Any comparison."""
    if sign in ("=", "!="):
        return equal(left, right, sign == "!=")
    if isinstance(left, Code) and isinstance(right, Code) and left.known == right.known == "number":
        return infix("boolean", left, sign, right, v.COMPARISON)  # as nearly every cell of a large table is
    (a, b), kind = v.alike([left, right])
    if a.kind == "null" or b.kind == "null":
        return NULL
    if kind == "text" and isinstance(x := v.constant(a), str) and isinstance(y := v.constant(b), str):
        return TRUE if _ORDER[sign](x, y) else FALSE
    if kind in ("text", "boolean"):
        raise LawtestError(f'"{sign}" is not supported on {v.NOUNS[kind]}, which `{a.text[:100]}` is')
    return infix("boolean", v.guessed(a, "number"), sign, v.guessed(b, "number"), v.COMPARISON)


def satisfies(subject: Value, tests: Sequence[Value], negated: bool = False) -> Code:
    """That a value passes one of some unary tests or, if `negated`, none."""
    flat = [x for test in tests for x in (test.values if isinstance(test, Items) else [test])]
    try:
        codes = [test for test in flat if isinstance(test, Code) and not test.nullable]
        if len(codes) == len(flat) > 1 and isinstance(subject, Code) and subject.kind != "null":
            (subject, *codes), _ = v.alike([subject, *codes])
            text = f"{subject.at(v.SUM)} {'not ' * negated}in [{', '.join(code.text for code in codes)}]"
            test = v.build("boolean", text, v.COMPARISON, subject, *codes)
            return _unequal(test, subject) if negated else _total(test, FALSE)
        if len(flat) == 1 and not isinstance(flat[0], Bounds):
            return equal(subject, flat[0], negated)
        test = junction("or", (_within(subject, x) if isinstance(x, Bounds) else equal(subject, x) for x in flat))
    except Mistyped as error:  # engines differ on whether that is false or null
        raise LawtestError(error.problem) from None
    return negation(test) if negated else test


def _within(subject: Value, bounds: Bounds) -> Code:
    return junction("and", [compare(subject, sign, end) for sign, end in bounds.tests])


def choose(test: Value, then: Value, otherwise: Value) -> Value:
    """`if`, which takes its `else` unless the test is true."""
    if isinstance(then, Record) or isinstance(otherwise, Record):

        def member(value: Value, name: str) -> Value:
            if isinstance(value, Record):
                return value.get(name)
            if v.scalar(value).kind != "null":
                raise LawtestError("a result that is a context in some cases only is not supported")
            return NULL

        def field(name: str) -> Value:
            return choose(test, member(then, name), member(otherwise, name))

        names = (name for value in (then, otherwise) if isinstance(value, Record) for name in value.fields)
        return Record({name: partial(field, name) for name in names})
    if not isinstance(then, Code) or not isinstance(otherwise, Code):
        raise LawtestError("choosing between lists, ranges or functions is not supported")
    return branch(v.scalar(test), then, otherwise)


def branch(test: Code, then: Code, otherwise: Code) -> Code:
    """`if` on single values."""
    try:
        test = v.want(test, "boolean").holds
        if test.fixed:
            return then if v.constant(test) is True else otherwise
        (then, otherwise), kind = v.alike([then, otherwise])
    except Mistyped as error:
        raise LawtestError(f"an `if` needs a test, and results of one type: {error.problem}") from None
    if kind == "null":
        return NULL
    return v.one_of(f"{then.at(v.OR)} if {test.at(v.OR)} else {otherwise.text}", v.IF, [then, otherwise], test)


def negative(value: Value) -> Code:
    """A minus sign."""
    code = v.scalar(value)
    code = code if code.kind in _DURATIONS else v.want(code, "number")
    if code.kind == "null":
        return NULL
    return v.build(code.kind, f"-{code.at(v.ATOM)}", v.SIGN, code, whole=code.whole)


def unless_zero(divisor: Code, result: Code) -> Code:
    """FEEL's null in place of a division by zero."""
    if divisor.options is not None and all(v.constant(option) != 0 for option in divisor.options):
        return result
    return branch(infix("boolean", divisor, "==", number(0), v.COMPARISON), NULL, result)


def arithmetic(left: Value, sign: str, right: Value) -> Code:
    """`+`, `-`, `*`, `/` or `**`."""
    a, b = v.scalar(left), v.scalar(right)
    if a.kind == "null" or b.kind == "null":
        return NULL
    a, b = _typed(a, sign, b), _typed(b, sign, a)
    match a.kind, sign, b.kind:
        case "number", "**", "number":
            return replace(v.build("number", f"{a.at(v.ATOM)} ** {b.at(v.ATOM)}", v.SIGN, a, b), nullable=True)
        case ("number", "/", "number") | ("days", "/", "days") | ("months", "/", "months"):
            return unless_zero(b, infix("number", a, sign, b, v.PRODUCT))
        case "number", "*", "number":
            return infix("number", a, sign, b, v.PRODUCT)
        case "number" | "days" | "months" as kind, "+" | "-", other if kind == other:
            return infix(kind, a, sign, b, v.SUM)
        case "text", "+", "text":
            return v.call("text", "concat", a, b)
        case "date", "-", "date":
            return replace(infix("days", a, sign, b, v.SUM), whole=True)
        case ("date", "+" | "-", "days") | ("days", "+", "date"):
            return infix("date", a, sign, b, v.SUM)
        case "date", "+" | "-", "months":
            return v.call("date", "add_months", a, b if sign == "+" else negative(b))
        case "months", "+", "date":
            return v.call("date", "add_months", b, a)
        case ("days" | "months" as kind, "*" | "/", "number") | ("number", "*", "days" | "months" as kind):
            if not (a.whole and b.whole and sign == "*"):
                raise LawtestError("a duration that may not be whole days or months is not supported")
            return infix(kind, a, sign, b, v.PRODUCT)
    raise Mistyped(f'"{sign}" cannot join `{a.text[:100]}`, {v.describe(a)}, and `{b.text[:100]}`, {v.describe(b)}')


def _typed(code: Code, sign: str, other: Code) -> Code:
    """An operand with the type that its use implies."""
    if code.kind:
        return v.want(code, code.kind)
    if sign not in "+-":
        return v.want(code, "number")
    if other.kind in ("date", *_DURATIONS):
        return v.want(code, "date")
    return v.want(code, other.kind) if other.kind and not other.needs else v.guessed(code, other.kind or "number")
