"""Decisions, knowledge models and their boxed expressions into definitions. Only what is asked for is translated."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from lawtest.errors import LawtestError, Place, located, quoted
from lawtest.formats.dmn import operators as o
from lawtest.formats.dmn.definitions import Definitions
from lawtest.formats.dmn.feel import Scope, invoke
from lawtest.formats.dmn.inputs import Inputs
from lawtest.formats.dmn.model import Box, DecisionTable, Element, Entry, Item, Logic, Text
from lawtest.formats.dmn.shapes import ANY, Shape
from lawtest.formats.dmn.syntax import Names
from lawtest.formats.dmn.tables import TableReader
from lawtest.formats.dmn.values import NULL, Function, Items, Record, Value
from lawtest.graphs import Cycle, postorder

MAX_CALLS = 50


class Decisions:
    """One translation of a model."""

    def __init__(self, inputs: Inputs) -> None:
        self.inputs, self.model, self.feel, self.shapes = inputs, inputs.model, inputs.feel, inputs.shapes
        self._declared = {x.variable: x for x in self.model.all("inputData")}
        labels = {x.variable: x.name for x in self.model.elements.values() if x.tag != "inputData"}
        self.definitions = Definitions({*self._declared, *inputs.slots}, labels)
        self._values: dict[Element, Value | LawtestError] = {}
        self._calls = 0
        members = [name for x in self.model.elements.values() for name in _members(x.logic)]
        fields = {name: partial(self.value, element) for name, element in self._declared.items()}
        self._inputs = Scope(Record(dict(fields)), Names(fields, [*members, *_components(self.model.items)]), "")

    def afresh(self) -> Decisions:
        """Another translation, which shares nothing with this one."""
        return Decisions(Inputs(self.model, self.inputs.overrides))

    def place(self, element: Element) -> Place:
        """Where an element stands."""
        return Place(self.model.file, element.line, element.name)

    def required(self, element: Element) -> list[Element]:
        """What an element requires, of what this file has."""
        return [self.model.elements[key] for key in element.requires if key in self.model.elements]

    def value(self, element: Element) -> Value:
        """An element's value, or else its refusal."""
        if element not in self._values:
            with located(self.place(element)):
                self._values[element] = LawtestError("it rests on itself", self.place(element))
                try:
                    self._values[element] = self._translate(element)
                except LawtestError as error:
                    self._values[element] = error
                    raise
        if isinstance(value := self._values[element], LawtestError):
            raise value
        return value

    def _translate(self, element: Element) -> Value:
        if element.tag == "decisionService":
            raise LawtestError("calling a decision service is not supported")
        shape = self.shapes.named(element.type_ref)
        if element.tag == "inputData":
            return self.inputs.declared(element.variable, shape, element.line)
        depth, self.feel.depth = self.feel.depth, 0
        try:
            value = self._logic(element.logic, shape, self._scope(element), self.place(element))
        finally:
            self.feel.depth = depth
        return self.definitions.named(element.variable, value, self.place(element))

    def _scope(self, element: Element) -> Scope:
        """What an element may name: what it requires and, as in Camunda, the outputs of the decisions behind it."""
        for key in element.requires:
            if key not in self.model.elements:
                what = "in another file, and imports are not supported" if "#" in key else "not in the file"
                raise LawtestError(f'it requires "{key}", which is {what}')
        direct = self.required(element)
        try:
            behind = postorder(direct, self.required) if self.model.loose else direct
        except Cycle as cycle:
            raise LawtestError(f"circular requirements among {quoted(x.name for x in cycle.vertices)}") from None
        decisions = [x for x in behind if x.tag != "inputData"]
        fields: dict[str, Callable[[], Value]] = {}
        for other in decisions:
            aliases = (other.id, other.variable) if self.model.loose and other.id.isidentifier() else (other.variable,)
            fields |= {alias: partial(self.value, other) for alias in aliases if alias not in self._declared}
        for some in [x for x in decisions if x not in direct], [x for x in direct if x.tag == "decision"]:
            givers: dict[str, list[Element]] = {}
            for other in some:
                for name in other.outputs:
                    givers.setdefault(name, []).append(other)
            visible = (name for name in givers if self.model.loose or name not in self._declared)
            fields |= {name: partial(self._output, name, givers[name]) for name in visible}
        for other in direct:
            shadowed = other.variable in fields and (other.tag == "inputData" or other.variable in other.outputs)
            if not (shadowed and self.model.loose) and (other.type_ref or not self.model.loose or not other.outputs):
                fields[other.variable] = partial(self.value, other)
        return replace(self._inputs.inner(fields), path=element.variable)

    def _output(self, name: str, givers: list[Element]) -> Value:
        if len(givers) > 1:
            raise LawtestError(f'"{name}" is an output of each of {quoted(x.name for x in givers)}')
        value = self.value(givers[0])
        return value.get(name) if isinstance(value, Record) else value

    def _logic(self, logic: Logic, shape: Shape, scope: Scope, place: Place) -> Value:
        """A boxed expression, under the type that it declares and the one that is declared for it."""
        self.inputs.line, place = logic.line, place._replace(line=logic.line)
        with located(place):
            self.feel.step()
            own = self.shapes.named(logic.type_ref)
            if isinstance(logic, Text):
                value = self.feel.expression(logic, scope)
            elif isinstance(logic, DecisionTable):
                reader = TableReader(logic, shape if own is ANY else own, scope, self.inputs, self.definitions, place)
                value = reader.read()
            else:
                value = self._box(logic, scope, place)
            for declared in dict.fromkeys((own, shape)):
                plain = isinstance(value, Function) and not declared.result and declared is not ANY
                value = self.shapes.result(value, Shape(result=declared) if plain else declared)
            return _placed(value, place)

    def _box(self, box: Box, scope: Scope, place: Place) -> Value:
        def parts() -> list[Value]:
            return [self._logic(part, ANY, scope, place) for part in box.parts]

        match box.tag:
            case "context":
                return self._context(box, scope, place)
            case "function":
                return Function(tuple(x.name or "" for x in box.entries), partial(self._call, box, scope, place))
            case "invocation":
                named = {x.name or "": self._entry(x, scope, place) for x in box.entries}
                callee = box.parts[0]._replace(type_ref=None)
                return invoke(self._logic(callee, ANY, scope, place), [], named)
            case "list":
                return Items(tuple(parts()))
            case "conditional" if len(box.parts) == 3:
                return o.choose(*parts())
            case "nothing":
                raise LawtestError("there is no table or expression here")
        raise LawtestError(f"a boxed {box.tag} is not supported")

    def _entry(self, entry: Entry, scope: Scope, place: Place) -> Value:
        if isinstance(entry.logic, Box) and entry.logic.tag == "nothing":
            return NULL
        with located(place._replace(line=entry.logic.line)):
            inner = replace(scope, path=f"{scope.path}.{entry.name}") if entry.name else scope
            return self._logic(entry.logic, self.shapes.named(entry.type_ref), inner, place)

    def _context(self, box: Box, scope: Scope, place: Place) -> Value:
        def defined(entry: Entry, scope: Scope) -> Value:
            at = place._replace(line=entry.logic.line)
            return self.definitions.named(f"{scope.path}.{entry.name}", self._entry(entry, scope, place), at)

        record = Record({})
        for entry in box.entries:
            if not entry.name:
                if entry is not box.entries[-1]:
                    raise LawtestError("only the last entry of a context may have no name")
                return self._entry(entry, scope, place)
            if entry.name in record.fields:
                raise LawtestError(f'the entry "{entry.name}" is given twice')
            record.fields[entry.name] = partial(defined, entry, scope)
            scope = scope.inner({entry.name: partial(record.get, entry.name)})
        return record

    def _call(self, function: Box, scope: Scope, place: Place, args: Mapping[str, Value]) -> Value:
        if self._calls >= MAX_CALLS:
            raise LawtestError(f"recursion, or calls more than {MAX_CALLS} deep, are not supported", place)
        bound = {}
        for name, type_ref, _ in function.entries:
            try:
                bound[name or ""] = self.shapes.conform(args[name or ""], self.shapes.named(type_ref))
            except LawtestError as error:
                raise LawtestError(f'the parameter "{name}" of "{place.label}": {error.problem}') from None
        self._calls += 1
        try:
            return self._logic(function.parts[0], ANY, scope.bind(bound), place)
        finally:
            self._calls -= 1


def _placed(value: Value, place: Place) -> Value:
    """A context whose entries, which are translated later, are refused at the place where they are written."""
    if not isinstance(value, Record):
        return value

    def entry(name: str) -> Value:
        with located(place):
            return _placed(value.get(name), place)

    return Record({name: partial(entry, name) for name in value.fields}, value.shape)


def _members(logic: Logic) -> Iterator[str]:
    if isinstance(logic, DecisionTable):
        yield from (output.name for output in logic.outputs)
    elif isinstance(logic, Box):
        yield from (entry.name or "" for entry in logic.entries)
        for part in (*logic.parts, *(entry.logic for entry in logic.entries)):
            yield from _members(part)


def _components(items: Mapping[str, Item]) -> Iterator[str]:
    for item in items.values():
        yield from item.components
        yield from _components(item.components)
