"""The types that a model declares, and what they do to a value."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial

from lawtest.errors import LawtestError, suggest
from lawtest.formats.dmn import operators as o
from lawtest.formats.dmn import values as v
from lawtest.formats.dmn.feel import Feel, Scope
from lawtest.formats.dmn.model import Item, Model, Text, plain_name
from lawtest.formats.dmn.syntax import Names
from lawtest.formats.dmn.values import NULL, Code, Function, Items, Kind, Mistyped, Record, Value
from lawtest.rules.model import MAX_DEPTH

NO_NAMES = Scope(Record({}), Names(), "")


@dataclass(frozen=True, eq=False)
class Shape:
    """A type. One with no kind and no components admits anything, unless it is `unsupported`."""

    kind: Kind | None = None
    whole: bool = False
    allowed: tuple[Text, ...] = ()
    components: dict[str, Callable[[], Shape]] = field(default_factory=dict)
    item: Shape | None = None  # of a list
    result: Shape | None = None  # of a function
    unsupported: str | None = None


ANY = Shape()
_BUILT_IN = dict.fromkeys(("any", "context", "function", "undefined", "<undefined>", ""), ANY)
_BUILT_IN |= dict.fromkeys(("number", "double", "decimal", "float"), Shape("number"))
_BUILT_IN |= dict.fromkeys(("integer", "int", "long"), Shape("number", whole=True))
_BUILT_IN |= {"string": Shape("text"), "boolean": Shape("boolean"), "date": Shape("date"), "list": Shape(item=ANY)}
_BUILT_IN |= dict.fromkeys(("daytimeduration", "daysandtimeduration"), Shape("days"))
_BUILT_IN |= dict.fromkeys(("yearmonthduration", "yearsandmonthsduration"), Shape("months"))
_BUILT_IN |= dict.fromkeys(("datetime", "dateandtime"), Shape(unsupported="date and time"))
_BUILT_IN |= {name: Shape(unsupported=name) for name in ("time", "duration", "range")}


class Shapes:
    """The types of one model."""

    def __init__(self, model: Model, feel: Feel) -> None:
        self.model, self.feel = model, feel
        self._named: dict[str, Shape] = {}
        self._open: list[str] = []

    def named(self, type_ref: str | None) -> Shape:
        """The type that a `typeRef` names."""
        name = plain_name(type_ref or "")
        if name not in self.model.items:
            name = name.rpartition(":")[2].rpartition("}")[2]
        if name not in self.model.items:
            shape = _BUILT_IN.get(name.lower().replace(" ", ""), ANY if self.model.loose else None)
            if shape is None:
                known = [*self.model.items, "number", "string", "boolean", "date"]
                raise LawtestError(f'the type "{name}" is not defined in this file{suggest(name, known)}')
            return shape
        if name not in self._named:
            if name in self._open or len(self._open) > MAX_DEPTH:
                raise LawtestError(f'the type "{name}" is defined by itself, or through more than {MAX_DEPTH} others')
            self._open.append(name)
            try:
                self._named[name] = self._of(self.model.items[name])
            finally:
                self._open.pop()
        return self._named[name]

    def _of(self, item: Item) -> Shape:
        shape = self.named(item.type_ref)
        if item.is_function:
            return Shape(result=shape)
        if item.components:
            shape = Shape(components={name: cache(partial(self._of, x)) for name, x in item.components.items()})
        if item.allowed and item.allowed.source != "-":
            shape = replace(shape, allowed=(*shape.allowed, item.allowed))
        return Shape(item=shape) if item.is_collection else shape

    def allows(self, allowed: Text, code: Code) -> Code:
        """That a value is null or among the allowed ones."""
        test = self.feel.cell(allowed, code, NO_NAMES).holds
        return o.junction("or", [test, o.is_null(code, tested=False)])

    def surely_allows(self, allowed: Text, code: Code) -> bool:
        """Whether a value is an allowed one in every case."""
        return code.options is not None and all(v.constant(self.allows(allowed, x)) is True for x in code.options)

    def result(self, value: Value, shape: Shape) -> Value:
        """A value under a declared type, which FEEL makes null where it does not conform."""
        try:
            return self.conform(value, shape)
        except Mistyped:
            if isinstance(value, Code) and value.fixed:
                return NULL
            raise

    def conform(self, value: Value, shape: Shape, within: bool = False) -> Value:
        """A value that must be of a type. One `within` a list or a context cannot turn null by itself."""
        if shape is ANY or (isinstance(value, Code) and value.kind == "null"):
            return value
        if shape.unsupported:
            raise LawtestError(f'the type "{shape.unsupported}" is not supported')
        if result := shape.result:
            if not isinstance(value, Function):
                return self.conform(value, result, within)
            return value._replace(call=lambda args: self.result(value.call(args), result))
        if shape.item:
            items = value.values if isinstance(value, Items) else (value,)
            return Items(tuple(self.conform(item, shape.item, True) for item in items))
        if shape.components:
            return self._record(value, shape)
        if not shape.kind and not shape.allowed:
            return value
        code = v.want(value, shape.kind) if shape.kind else v.scalar(value)
        for allowed in shape.allowed:
            if not self.surely_allows(allowed, code):
                if within:
                    raise LawtestError(f"a part that may fall outside its allowed values is not supported: {code.text}")
                code = o.branch(self.allows(allowed, code), code, NULL)
        return code

    def _record(self, value: Value, shape: Shape) -> Record:
        if isinstance(value, Items) and len(value.values) == 1:
            value = value.values[0]
        if not isinstance(value, Record):
            raise Mistyped(f"the value is {v.describe(value)}, where its type needs a context")
        if value.shape is shape:
            return value
        for name, component in shape.components.items():
            if name not in value.fields:
                raise LawtestError(f'the entry "{name}", which its type needs, is missing')
            try:
                part = value.get(name)
            except LawtestError:
                continue  # refused again wherever it is used
            self.conform(part, component(), within=True)
        return Record(value.fields | {name: partial(value.get, name) for name in value.fields}, shape)
