"""A model's inputs as facts: declared or not, with the types and ranges that its declarations and uses give them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial

from lawtest.errors import LawtestError, Place, located, suggest
from lawtest.formats.dmn import values as v
from lawtest.formats.dmn.feel import Feel, Scope
from lawtest.formats.dmn.model import Model, Text
from lawtest.formats.dmn.shapes import ANY, NO_NAMES, Shape, Shapes
from lawtest.formats.dmn.values import NULL, Bounds, Code, Kind, Record, Slot, Value
from lawtest.rules.expressions import name_text
from lawtest.rules.model import Fact, Node, Type, kind_of

TODAY = "today()"


class Inputs:
    """The inputs met so far. What is learnt of them lasts from one translation of the model to the next."""

    def __init__(self, model: Model, overrides: Mapping[str, Fact]) -> None:
        self.model, self.overrides = model, overrides
        self.feel = Feel(self)
        self.shapes = Shapes(model, self.feel)
        self.slots: dict[str, Slot] = {}
        self.line: int | None = None  # of what is being translated
        self._declared: dict[Slot, tuple[Text, ...]] = {}
        self._listed: dict[Slot, dict[str, Text]] = {}
        inputs = model.all("inputData")
        self._closed = bool(inputs) and not model.loose and all(x.type_ref for x in inputs)

    def declared(self, name: str, shape: Shape, line: int | None) -> Value:
        """An input of a type. That of a context is one fact for each part."""
        if name not in self.overrides:
            if shape.components:

                def part(key: str) -> Value:
                    return self.declared(f"{name}.{key}", shape.components[key](), line)

                return Record({key: partial(part, key) for key in shape.components}, shape)
            if shape.item or shape.result or shape.unsupported or shape.kind in ("days", "months"):
                what = shape.unsupported or ("duration" if shape.kind else "list" if shape.item else "function")
                raise LawtestError(f'the input "{name}" is a {what}, which is not supported')
        if not (slot := self.slots.get(name)):
            slot = self.slots[name] = Slot(name, line, shape.kind, whole=shape.whole)
            if fact := self.overrides.get(name):
                slot.overridden = True
                slot.kind, slot.whole = kind_of(fact.type), fact.type == "integer"  # type: ignore[assignment]
            else:
                self._declared[slot] = shape.allowed
        code = _code(slot)
        return (
            replace(code, among=self._choices(shape.allowed[0])) if self._declared.get(slot) and shape.allowed else code
        )

    def undeclared(self, name: str, scope: Scope) -> Value:
        """An input that the model only uses, as Camunda's do."""
        if name.lower() == "null":
            return NULL  # as is any name that has no value
        if name in self.model.imports:
            raise LawtestError(f'"{name}" is imported from another file, which is not supported')
        if name.startswith("not "):
            raise LawtestError(f"`{name}` is not FEEL; write not({name[4:]})")
        if name.lower() in ("true", "false"):
            raise LawtestError(f'"{name}" is not FEEL; write {name.lower()}')
        if (self._closed and name not in self.overrides) or name == "?" or scope is NO_NAMES:
            raise LawtestError(f'unknown name "{name}"{suggest(name, scope.known())}')
        return self.declared(name, ANY, self.line)

    def member(self, code: Code, name: str) -> Value:
        """A part of an input that has no type."""
        if not (slot := code.slot):
            raise LawtestError(f'cannot tell what "{name}" is a part of; give the input a type')
        slot.has_members = True
        return self.declared(f"{slot.name}.{name}", ANY, self.line)

    def today(self) -> Code:
        """The day of the decision, which a case gives like any other fact."""
        return v.want(self.declared(TODAY, Shape("date"), self.line), "date")

    def hint(self, value: Value, shape: Shape) -> None:
        """Give the type of a column to an input that has none."""
        if not isinstance(value, Code) or value.kind:
            return
        if slot := value.slot:
            del self.slots[slot.name]
            try:
                self.declared(slot.name, shape, slot.line)  # refuses a type that no fact can have
            finally:
                self.slots[slot.name] = slot
            slot.whole, self._declared[slot] = shape.whole, shape.allowed
        if shape.kind:
            v.want(value, shape.kind)

    def restrict(self, value: Code, allowed: Text) -> bool:
        """Take a column's allowed values as an input's range, and say whether they are that."""
        slot = value.slot
        if not slot or slot.overridden:
            return False
        key = "".join(allowed.source.split())
        if declared := self._declared.get(slot):
            return any("".join(text.source.split()) == key for text in declared)
        self._listed.setdefault(slot, {})[key] = allowed
        return len(self._listed[slot]) == 1

    def unrestrict(self, value: Code) -> None:
        """Note that an input takes values beyond those that a column lists."""
        if slot := value.slot:
            self._listed.setdefault(slot, {}).update(dict.fromkeys(("", "-"), Text("-", None)))

    def begin(self) -> None:
        """Forget what an earlier translation only supposed: its guesses, and the parts of what proved to be a date."""
        wholes = tuple(f"{slot.name}." for slot in self.slots.values() if slot.kind and slot.has_members)
        self.slots = {name: slot for name, slot in self.slots.items() if not name.startswith(wholes)}
        for slot in self.slots.values():
            slot.guess = slot.guess if slot.kind else None

    def knowledge(self) -> object:
        """What a translation may have done without, having met a use of an input before the one that explains it."""
        unsure = [(x.name, x.kind, x.whole) for x in self.slots.values() if x.kind and (x.guess or x.has_members)]
        return unsure, [slot.name for slot, lists in self._listed.items() if len(lists) > 1]

    def settle_guesses(self) -> None:
        """Take the likely types, where nothing has shown others. Text is the least likely."""
        slots = [slot for slot in self.slots.values() if slot.guess and not slot.kind and not slot.has_members]
        for slot in [slot for slot in slots if slot.guess != "text"] or slots:
            slot.kind = slot.guess

    def facts(self) -> tuple[list[Fact], list[Node]]:
        """The facts, and as conditions those of their ranges that a fact cannot state."""
        facts, given = [], []
        for slot in list(self.slots.values()):
            place = Place(self.model.file, slot.line, slot.name)
            if slot.has_members and not slot.kind:
                if slot.optional:
                    raise LawtestError("testing whether a whole context is null is not supported", place)
                continue
            lists = list(self._listed.get(slot, {}).values())
            ranges = self._declared.get(slot) or (lists if len(lists) == 1 else [])
            with located(place):
                tests = [self.shapes.allows(allowed, _code(slot)) for allowed in ranges]
                type_: Type = "integer" if slot.whole else slot.kind or "text"  # type: ignore[assignment]
                fact = self.overrides.get(slot.name) or Fact(slot.name, type_, place=place)
                if ranges and (narrowed := self._narrowed(fact, ranges[0])):
                    fact, tests = narrowed, tests[1:]
            facts.append(replace(fact, optional=fact.optional or slot.optional))
            given += [Node(f"{slot.name} has an allowed value", source=test.text, place=place) for test in tests]
        return facts, given

    def _choices(self, allowed: Text) -> tuple[Code, ...] | None:
        tests, negated = self.feel.tests(allowed, NO_NAMES)
        codes = tuple(test for test, _ in tests if isinstance(test, Code))
        return tuple(x for x in codes if x.kind != "null") if len(codes) == len(tests) and not negated else None

    def _narrowed(self, fact: Fact, allowed: Text) -> Fact | None:
        """The fact with these choices or bounds, if that says the same."""
        if fact.type == "text" and (choices := self._choices(allowed)):
            return replace(fact, choices=tuple(dict.fromkeys(str(v.constant(choice)) for choice in choices)))
        match self.feel.tests(allowed, NO_NAMES):
            case [(Bounds(tests), _)], False if all(sign in (">=", "<=") for sign, _ in tests):
                ends = {sign: end for sign, code in tests if isinstance(end := v.constant(code), int | Fraction)}
                if len(ends) == len(tests) and (fact.type != "integer" or all(code.whole for _, code in tests)):
                    return replace(fact, min=ends.get(">="), max=ends.get("<="))
        return None


def _code(slot: Slot) -> Code:
    kind: Kind | None = slot.kind
    return Code(name_text(slot.name), kind, whole=slot.whole, untyped=() if kind else (slot,), needs=frozenset([slot]))
