"""FEEL's syntax trees into values, with names looked up in a scope."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial, reduce
from typing import Any, Protocol

from lark import Tree

from lawtest.errors import LawtestError, suggest
from lawtest.formats.dmn import functions, temporal
from lawtest.formats.dmn import operators as o
from lawtest.formats.dmn import values as v
from lawtest.formats.dmn.model import Text
from lawtest.formats.dmn.syntax import Names, Syntax, name_of, string_of
from lawtest.formats.dmn.values import FALSE, NULL, TRUE, Bounds, Code, Function, Items, Mistyped, Record, Value
from lawtest.rules.model import MAX_DEPTH
from lawtest.rules.values import read_number

MAX_STEPS = 1_000_000
_CONSTANTS = {"true": TRUE, "false": FALSE, "null": NULL}
_INSTANCES = {"number": "number", "string": "text", "boolean": "boolean", "date": "date"}
_INSTANCES |= {"days and time duration": "days", "years and months duration": "months"}


class Outside(Protocol):
    """The inputs, which give a meaning to what no scope names."""

    def undeclared(self, name: str, scope: Scope) -> Value: ...
    def member(self, code: Code, name: str) -> Value: ...
    def today(self) -> Code: ...


@dataclass(frozen=True)
class Scope:
    """The names in reach. `path` is what to call a definition that is made here."""

    record: Record
    names: Names
    path: str
    parent: Scope | None = None
    strict: bool = False  # constants of the wrong type are refused, as in a table, whose row they would silence

    def find(self, name: str) -> Value | None:
        """What a name means, if anything."""
        scope: Scope | None = self
        while scope and name not in scope.record.fields:
            scope = scope.parent
        return scope.record.get(name) if scope else None

    def known(self) -> list[str]:
        """All the names."""
        return [*self.record.fields, *(self.parent.known() if self.parent else ())]

    def inner(self, fields: Mapping[str, Callable[[], Value]]) -> Scope:
        """A scope with more names, whose values are translated when they are used."""
        return Scope(Record(dict(fields)), self.names.plus(fields), self.path, self, self.strict)

    def bind(self, values: Mapping[str, Value]) -> Scope:
        """A scope with more names."""
        return self.inner({name: partial(values.__getitem__, name) for name in values})


def invoke(function: Value, args: Sequence[Value], named: Mapping[str, Value]) -> Value:
    """The body of a function of the model on these arguments. One that is not named is null."""
    if not isinstance(function, Function):
        raise LawtestError(f"{v.describe(function)} cannot be called")
    for name in named:
        if name not in function.parameters:
            raise LawtestError(f'the function has no parameter "{name}"{suggest(name, function.parameters)}')
    if not named and len(args) != len(function.parameters):
        raise LawtestError(f"the function takes ({', '.join(function.parameters)}), and is given {len(args)}")
    return function.call(dict.fromkeys(function.parameters, NULL) | dict(zip(function.parameters, args)) | dict(named))  # noqa: B905


class Feel:
    """Translates the FEEL of one model, within one budget."""

    def __init__(self, outside: Outside) -> None:
        self.outside = outside
        self.steps = self.depth = 0
        self.varying = 0  # how many values that are not constants have been met

    def expression(self, text: Text, scope: Scope) -> Value:
        """A literal expression. An empty one is null."""
        if not text.source:
            return NULL
        first, *rest = scope.names.parse(text)
        if rest:
            raise LawtestError(f"`{text.source[:200]}` is several values, where one is needed")
        return self.value(first, scope)

    def tests(self, text: Text, scope: Scope) -> tuple[list[tuple[Value, Syntax]], bool]:
        """The alternatives of some unary tests, and whether they are negated."""
        trees: Any = scope.names.parse(text)
        head, *args = trees[0].children or [None]
        negated = len(trees) == 1 and trees[0].data == "call" and head.data == "name" and head.children == ["not"]
        return [(self.value(tree, scope), tree) for tree in (args if negated else trees)], negated

    def cell(self, text: Text, subject: Value, scope: Scope, alias: str = "?") -> Code:
        """That a value passes the unary tests of a cell. A test may be a condition, on `?` or on other names."""
        if "?" in text.source or alias in text.source:
            scope = scope.bind({"?": subject, alias: subject})
        tests, negated = self.tests(text, scope)
        conditions, plain = list[Value](), list[Value]()
        for value, tree in tests:
            is_condition = isinstance(value, Code) and value.kind == "boolean" and not value.fixed
            if is_condition and isinstance(subject, Code) and subject.kind == "boolean":
                is_condition = any(name_of(x) in ("?", alias) for x in tree.scan_values(lambda x: x.type == "NAME"))  # type: ignore[union-attr]
            (conditions if is_condition else plain).append(value)
        if not conditions:
            return o.satisfies(subject, plain, negated)
        test = o.junction("or", [o.satisfies(subject, plain), *conditions])
        return o.negation(test) if negated else test

    def step(self) -> None:
        """Count some work."""
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise LawtestError(f"with its functions inlined, the model passes the limit of {MAX_STEPS:,} operations")

    def value(self, tree: Syntax, scope: Scope) -> Value:
        """An expression."""
        self.step()
        if self.depth >= MAX_DEPTH:
            raise LawtestError(f"the expression is recursive, or nested deeper than the limit of {MAX_DEPTH} levels")
        self.depth += 1
        varying = self.varying
        try:
            value = self._translate(str(tree.data), tree.children, scope)
        except Mistyped as error:
            if self.varying != varying or scope.strict or tree.data in ("name", "member"):
                raise LawtestError(error.problem, error.place) from None
            return NULL
        finally:
            self.depth -= 1
        self.varying += not (isinstance(value, Items | Bounds) or (isinstance(value, Code) and value.fixed))
        return value

    def _translate(self, sort: str, parts: list[Any], scope: Scope) -> Value:
        def each(trees: Sequence[Syntax]) -> list[Value]:
            return [self.value(tree, scope) for tree in trees]

        match sort:
            case "number":
                return _number(parts[0])
            case "string":
                return v.literal(string_of(parts[0]), "text")
            case "constant":
                return _CONSTANTS[parts[0]]
            case "unary":
                return Bounds(((str(parts[0]), v.scalar(self.value(parts[1], scope))),))
            case "open" | "closed":
                low, high = map(v.scalar, each(parts[:2]))
                return Bounds(((">" + "=" * (sort == "closed"), low), ("<" + "=" * (parts[2].data == "closed"), high)))
            case "name":
                return scope.find(name := name_of(parts[0])) or self.outside.undeclared(name, scope)
            case "temporal":
                return temporal.at_literal(string_of(parts[0]))
            case "negative":
                return o.negative(self.value(parts[1], scope))
            case "chain":
                first, *operands = each(parts[::2])
                steps = zip(map(str, parts[1::2]), operands, strict=True)
                return reduce(lambda total, step: o.arithmetic(total, *step), steps, first)
            case "all" | "any":
                return o.junction("and" if sort == "all" else "or", each(parts))
            case "compare":
                left, right = each(parts[::2])
                return o.compare(left, str(parts[1]), right)
            case "between":
                middle, low, high = map(v.scalar, each(parts))
                return o.satisfies(middle, [Bounds(((">=", low), ("<=", high)))])
            case "within":
                subject, *tests = each([parts[0], *(parts[1].children if parts[1].data == "tests" else parts[1:])])
                if any(isinstance(test, Code) and test.untyped and test.kind is None for test in tests):
                    raise LawtestError("`in` an input that is a list is not supported")
                return o.satisfies(subject, tests)
            case "conditional":
                return o.choose(*each(parts))
            case "instance":
                return _instance(self.value(parts[0], scope), name_of(parts[1]))
            case "member":
                return self._member(self.value(parts[0], scope), name_of(parts[1]))
            case "call":
                return self._call(parts[0], parts[1:], scope)
            case "list":
                return Items(tuple(each(parts)))
            case "index":
                return self._item(parts[0], parts[1], scope)
            case "quantified":
                if not isinstance(items := self.value(parts[2], scope), Items):
                    raise LawtestError(f"`{parts[0]}` is supported only over a list that is written out")
                body = Tree(sort, [parts[0], *parts[3:]]) if parts[4:] else parts[3]
                tests = [self.value(body, scope.bind({name_of(parts[1]): item})) for item in items.values]
                return o.junction("or" if parts[0] == "some" else "and", tests)
            case "context":
                return self._context(parts, scope)
            case "function":
                return Function(tuple(map(name_of, parts[:-1])), lambda args: self.value(parts[-1], scope.bind(args)))
        raise LawtestError("values in round brackets, with commas between them, belong only after `in`")

    def _member(self, value: Value, name: str) -> Value:
        if isinstance(value, Record):
            return value.get(name)
        if not isinstance(value, Code):
            raise LawtestError(f'the property "{name}" of {v.describe(value)} is not supported')
        return temporal.part(value, name) if value.kind else self.outside.member(value, name)

    def _item(self, subject: Syntax, position: Syntax, scope: Scope) -> Value:
        items = self.value(subject, scope)
        if isinstance(items, Items) and position.data in ("number", "negative"):
            index = v.constant(v.scalar(self.value(position, scope)))
            if isinstance(index, int):
                return items.values[index - (index > 0)] if 0 < abs(index) <= len(items.values) else NULL
        raise LawtestError("filtering a list with […] is not supported")

    def _context(self, entries: list[Syntax], scope: Scope) -> Record:
        record = Record({})
        for entry in entries:
            key, tree = entry.children
            if (name := name_of(str(key))) in record.fields:
                raise LawtestError(f'the entry "{name}" is given twice')
            record.fields[name] = partial(self.value, tree, replace(scope, path=f"{scope.path}.{name}"))  # type: ignore[arg-type]
            scope = scope.inner({name: partial(record.get, name)})
        return record

    def _call(self, callee: Any, trees: list[Any], scope: Scope) -> Value:
        name = name_of(callee.children[0]) if callee.data == "name" else None
        function = self.value(callee, scope) if not name or name in scope.known() else None
        if name and not isinstance(function, Function):
            functions.check_known(name)
        args = [self.value(tree, scope) for tree in trees if tree.data != "entry"]
        named = {name_of(x.children[0]): self.value(x.children[1], scope) for x in trees if x.data == "entry"}
        if name and not isinstance(function, Function):
            return self.outside.today() if name == "today" and not trees else functions.built_in(name, args, named)
        self.varying += 1
        return invoke(function or NULL, args, named)


@lru_cache(10_000)
def _number(digits: str) -> Code:
    if (number := read_number(digits)) is None:
        raise LawtestError(f"the number {digits[:30]} has more than the limit of 100 digits")
    return o.number(number)


def _instance(value: Value, type_: str) -> Code:
    if not isinstance(value, Code) or value.kind is None or type_ not in (*_INSTANCES, "Any"):
        raise LawtestError(f"`instance of {type_}` is not supported on a value that is {v.describe(value)}")
    return o.negation(o.is_null(value)) if _INSTANCES.get(type_, value.kind) == value.kind else FALSE
