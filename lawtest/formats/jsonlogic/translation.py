"""A rule as lawtest's nodes: a group for each `and` and `or`, and a condition for each test within them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from lawtest.errors import located
from lawtest.formats.jsonlogic import coercion as js
from lawtest.formats.jsonlogic.coercion import Inexact, Quotient, Val, built
from lawtest.formats.jsonlogic.inference import member_name
from lawtest.formats.jsonlogic.syntax import ARITHMETIC, EQUALITIES, ORDERINGS, Rule
from lawtest.rules.expressions import name_text
from lawtest.rules.model import Fact, Node, Operator, kind_of

RESULT = "Result"
_GROUPS: dict[tuple[str, bool], Operator] = {
    ("and", True): "all",
    ("or", True): "any",
    ("and", False): "not_all",
    ("or", False): "none",
}
_NAMED = 4  # facts in a label


class Translator:
    """`facts` gains one for each constant that a list is asked about."""

    def __init__(self, facts: dict[str, Fact]) -> None:
        self.facts = facts

    def outcome(self, rule: Rule) -> Node:
        """The rule's value or, where it joins conditions, whether that is truthy."""
        if self._is_condition(rule):
            node = self._condition(rule)[0]
            node.label = RESULT + " is truthy" * self._passes_on_a_value(rule)
            return node
        return Node(RESULT, source=self.value(rule).source, is_condition=False, place=rule.place)

    def _passes_on_a_value(self, rule: Rule) -> bool:
        """Whether a truthy result can be a fact that is not yes or no."""
        if rule.op in ("and", "or"):
            return any(map(self._passes_on_a_value, _results(rule)))
        return rule.op == "var" and self.facts[rule.value].type != "boolean"

    def _is_condition(self, rule: Rule) -> bool:
        """Whether it joins tests and facts. One that can give an amount of its own is never taken as yes or no."""
        if rule.op not in ("and", "or"):
            return rule.op in ("!", "!!")
        tests = [self._is_condition(arg) or arg.op == "missing" or self._gives_truth(arg) for arg in rule.args]
        plain = (arg.op == "var" or is_test for arg, is_test in zip(_results(rule)[::-1], tests[::-1], strict=False))
        return any(tests) and all(plain)

    def _gives_truth(self, rule: Rule) -> bool:
        return rule.op not in ("and", "or", "list") and self.value(rule).kind == "boolean"

    def _condition(self, rule: Rule) -> tuple[Node, set[str]]:
        """A node for whether a rule is truthy, labelled with the facts that it tests; and those facts."""
        inner, holds = rule, True
        while inner.op in ("!", "!!"):
            inner, holds = inner.args[0], holds == (inner.op == "!!")
        if inner.op in ("and", "or"):
            children, about = zip(*map(self._condition, inner.args), strict=True)
            node, names = Node(None, _GROUPS[inner.op, holds], children, place=rule.place), set().union(*about)
        else:
            node, names = Node(None, source=self.truth(rule), place=rule.place), set(_names(rule))
        listed = ", ".join(sorted(names)[:_NAMED]) + " and more" * (len(names) > _NAMED)
        node.label = f"Test{'s' * bool(node.operator)} of {listed}" if names else None
        return node, names

    def truth(self, rule: Rule) -> str:
        """Whether a rule is truthy, as an expression that is never null."""
        op, _, args, _ = rule
        if op in ("and", "or"):
            return f"({f' {op} '.join(map(self.truth, args))})"
        if op in ("!", "!!"):
            return f"({'not ' * (op == '!')}{self.truth(args[0])})"
        if op == "if":
            return _chain(list(map(self.truth, args)))
        if op == "list":
            return "true" if args else "false"
        if op == "missing":
            values = map(self.value, args)
            there = [js.truth(x) if x.kind == "text" else f"{x.source} is not null" for x in values]
            needed = min(rule.value, len(there))
            if needed in (1, len(there)):
                return f"(not ({(' or ' if needed == 1 else ' and ').join(there) or 'true'}))"
            return f"({' + '.join(f'(1 if {test} else 0)' for test in there) or 0} < {needed})"
        return js.truth(self.value(rule))

    def value(self, rule: Rule) -> Val:
        """What a rule gives."""
        op, _, args, _ = rule
        with _refusing(rule):
            if op == "const":
                return js.constant(rule.value)
            if op in ("list", "missing"):
                raise Inexact("where its value is used, since that is a list")
            if op in ("!", "!!"):
                return Val("boolean", self.truth(rule))
            if op == "in":
                return Val("boolean", self._within(*args))
            if op == "if":
                return _chosen(list(map(self.truth, args[:-1:2])), list(map(self.value, (*args[1::2], args[-1]))))
            values = list(map(self.value, args))
            if op == "var":
                fact = Val(kind_of(self.facts[rule.value].type), name_text(rule.value), null=True)
                given = fact._replace(null=False)
                return _chosen([f"{fact.source} is not null"], [given, *values]) if values else fact
            if op in ("and", "or"):
                tests = [js.truth(value) if op == "or" else f"not {js.truth(value)}" for value in values[:-1]]
                truthy = [value._replace(null=False, nan=False) for value in values[:-1]]
                return _chosen(tests, [*truthy, values[-1]] if op == "or" else values)
            if op in ORDERINGS:
                return Val("boolean", f"({' and '.join(_ordered(op, *pair) for pair in pairwise(values))})")
            if op in EQUALITIES:
                return Val("boolean", f"({'not ' * (op[0] == '!')}({js.equal(values[0], values[1], len(op) == 3)}))")
            return _arithmetic(op, values) if op in ARITHMETIC else _on_text(op, values)

    def _within(self, member: Rule, whole: Rule) -> str:
        subject = self.value(member)
        if whole.op == "list":
            members = list(map(self.value, whole.args))
            if (
                members
                and all(x.constant is not None and x.kind == subject.kind for x in members)
                and not subject.quotient
            ):
                return js.test("{} in [" + ", ".join(["{}"] * len(members)) + "]", subject, *members)
            return f"({' or '.join(js.equal(subject, x, strict=True) for x in members) or 'false'})"
        if whole.op == "var" and whole.value not in self.facts:
            if whole.args:
                raise Inexact("on a list with a default")
            name = member_name(whole.value, member.value)
            self.facts.setdefault(name, Fact(name, "boolean", place=whole.place))
            return js.truth(Val("boolean", name_text(name), null=True))
        text = self.value(whole)
        if text.kind != "text":
            raise Inexact("on anything but a list or text")
        return js.test('{0} != "" and contains({0}, {1})', text, js.text(subject, "null"))


@contextmanager
def _refusing(rule: Rule) -> Iterator[None]:
    with located(rule.place):
        try:
            yield
        except Inexact as inexact:
            raise rule.refused(str(inexact)) from None


def _results(rule: Rule) -> tuple[Rule, ...]:
    """The operands of `and` or `or` that can be its truthy result."""
    return rule.args[-1:] if rule.op == "and" else rule.args


def _names(rule: Rule) -> Iterator[str]:
    yield from [rule.value] * (rule.op == "var")
    for arg in rule.args:
        yield from _names(arg)


def _chain(parts: list[str]) -> str:
    """Conditions and values in turn, then the value that remains."""
    return f"({''.join(f'{x} if {test} else ' for test, x in zip(parts[:-1:2], parts[1::2], strict=True))}{parts[-1]})"


def _chosen(tests: list[str], values: list[Val]) -> Val:
    if any(value.kind == "date" for value in values):
        values = list(map(js.dated, values))
    parts = [part for test, value in zip(tests, values, strict=False) for part in (test, value.source)]
    whole = Val("", _chain([*parts, values[-1].source]))
    kind = js.alike(values)
    return (
        js.NULL
        if kind == "null"
        else built(kind, "{}", whole, null=any(x.null for x in values), nan=any(x.nan for x in values))
    )


def _ordered(op: str, a: Val, b: Val) -> str:
    if "date" in (a.kind, b.kind):
        a, b = js.dated(a), js.dated(b)
        both_null = f" or {js.equal(a, js.NULL, True)} and {js.equal(b, js.NULL, True)}" * (
            "=" in op and a.null and b.null
        )
        return f"({js.compare(op, a, b)}{both_null})"
    if a.kind == b.kind == "text":
        raise Inexact("between two texts, unless they are dates written as YYYY-MM-DD")
    return js.compare(op, js.number(a), js.number(b))


def _arithmetic(op: str, values: list[Val]) -> Val:
    args = [js.number(value, parsed=op in ("+", "*")) for value in values] or [js.constant(0)]
    if op == "%":
        return built(
            "number", "null if {1} == 0 else modulo(abs({0}), abs({1})) * (-1 if {0} < 0 else 1)", *args, nan=True
        )
    if op in ("min", "max"):
        return built("number", f"{op}({', '.join(['{}'] * len(args))})", *args) if args[1:] else args[0]
    if op == "-" and len(args) == 1:
        args.insert(0, js.constant(0))
    return built("number", f" {op} ".join(["{}"] * len(args)), *args, quotient=_quotient(op, args))


def _quotient(op: str, args: list[Val]) -> Quotient | None:
    """How a division by zero comes through. Where that is not followed, it is an error, as in lawtest's own rules."""
    infinite = [arg for arg in args if arg.quotient]
    if op == "/" and not infinite and not args[1].constant:
        signless = "*" not in args[1].source and "-" not in args[1].source  # JavaScript has a negative zero
        return Quotient(js.test("{} == 0", args[1]), args[0].source) if signless else None
    if len(infinite) != 1 or not (found := infinite[0].quotient):
        return None
    others = [arg for arg in args if arg is not infinite[0]]
    if op in ("+", "-") and not any(other.nan for other in others):
        return found._replace(sign=f"(-{found.sign})") if op == "-" and args[1].quotient else found
    if op == "*" or (op == "/" and args[1].constant):
        return found._replace(sign=f"({' * '.join([found.sign, *(other.source for other in others)])})")
    return None


def _on_text(op: str, values: list[Val]) -> Val:
    if op == "cat":
        parts = [*(js.text(value, "") for value in values), *[js.constant("")] * (2 - len(values))]
        return built("text", f"concat({', '.join(['{}'] * len(parts))})", *parts)
    if any(value.kind != "number" or value.constant is None or value.constant.denominator > 1 for value in values[1:]):
        raise Inexact("with a start or a length that is not a whole number")
    start, length = values[1].constant, values[2].constant if values[2:] else None
    first = f"{start}" if start >= 0 else f"max(0, length({{0}}) + {start})"
    size = "length({0})" if length is None else f"{length}" if length >= 0 else f"length({{0}}) - {first} + {length}"
    return built("text", f"substring({{0}}, {first}, {size})", js.text(values[0], "null"))
