"""Which decision, or which of its outputs, is on trial."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from lawtest.errors import LawtestError, Place, located, quoted, suggest
from lawtest.formats.dmn import values as v
from lawtest.formats.dmn.decisions import Decisions
from lawtest.formats.dmn.model import Element, Model, plain_name
from lawtest.formats.dmn.values import Code, Record, Value

_HOW = 'choose with --outcome, or "outcome:" in a spec'
_DEEPEST = 5  # of the parts of a context that are listed; a type may contain itself


class Undetermined(LawtestError):
    """No outcome was named, and the model has several."""


def final_decisions(model: Model) -> list[Element]:
    """The decisions that no other requires."""
    decisions = model.all("decision")
    if not decisions:
        raise LawtestError("the model has no decision", Place(model.file))
    required = {key for decision in decisions for key in decision.requires}
    return [decision for decision in decisions if decision.id not in required] or decisions


def translate_parts(value: Value, depth: int = 0) -> None:
    """Translate all that can be read of a value."""
    if isinstance(value, Record) and depth < _DEEPEST:
        for key in value.fields:
            with suppress(LawtestError):
                translate_parts(value.get(key), depth + 1)


def translate_finals(decisions: Decisions) -> None:
    """Translate every final outcome. One that cannot be read is refused, or the rest would pass for the whole model."""

    def whole(value: Value, depth: int) -> None:
        if isinstance(value, Record) and depth < _DEEPEST:
            for key in value.fields:
                whole(value.get(key), depth + 1)
        else:
            _single(value)

    for element in final_decisions(decisions.model):
        try:
            with located(decisions.place(element)):
                whole(decisions.value(element), 0)
        except LawtestError as error:
            others = len(decisions.model.all("decision")) > 1 or len(element.outputs) > 1
            raise LawtestError(error.problem + "; --outcome reads one outcome alone" * others, error.place) from None


def on_trial(decisions: Decisions, outcome: str | None) -> Code:
    """The source that refers to an outcome."""
    if outcome is None:
        element, *others = final_decisions(decisions.model)
        if others:
            choices = quoted((name for x in (element, *others) for name in _choices(x)), 40)
            raise Undetermined(f"the model has several final decisions; {_HOW}: {choices}", Place(decisions.model.file))
        path = ""
    else:
        element, path = _find(decisions, plain_name(outcome))
    value, name = decisions.value(element), element.name
    with located(decisions.place(element)):
        while path:
            if not isinstance(value, Record):
                if element.outputs == [path]:
                    break
                raise LawtestError(f'"{name}" is {v.describe(value)}, and has no part "{path}"')
            key = next((x for x in sorted(value.fields, reverse=True) if f"{path}.".startswith(f"{x}.")), path)
            value, name, path = value.get(key), f"{name}.{key}", path[len(key) + 1 :]
        if isinstance(value, Record):
            choices = quoted((f"{name}.{key}" for key in value.fields), 40)
            raise (LawtestError if outcome else Undetermined)(f"the decision has several outputs; {_HOW}: {choices}")
        return _single(value)


def _single(value: Value) -> Code:
    if not isinstance(value, Code) or value.kind in ("days", "months"):
        raise LawtestError(f"an outcome that is {v.describe(value)} is not supported")
    return value


def _choices(element: Element) -> list[str]:
    return [f"{element.name}.{x}" for x in element.outputs] if len(element.outputs) > 1 else [element.name]


def _find(decisions: Decisions, outcome: str) -> tuple[Element, str]:
    """The decision that an outcome names, and the path within its result."""
    model = decisions.model
    elements, finals = model.all("decision"), final_decisions(model)

    def within(element: Element) -> list[tuple[Element, str]]:
        aliases = (x for x in (element.name, element.variable, element.id) if outcome.startswith(f"{x}."))
        return [(element, outcome[len(alias) + 1 :]) for alias in aliases][:1]

    def gives(element: Element) -> bool:
        with suppress(LawtestError):  # on a translation of its own, so that looking leaves no trace
            value = None if element.outputs else decisions.afresh().value(element)
            return outcome in (value.fields if isinstance(value, Record) else element.outputs)
        return False

    def readings() -> Iterator[list[tuple[Element, str]]]:
        yield [(x, "") for x in elements if x.name == outcome and not (len(x.outputs) > 1 and outcome in x.outputs)]
        yield [found for x in elements for found in within(x)]
        yield [(x, outcome) for x in finals if gives(x)]
        yield [(x, "") for x in elements if x.variable == outcome]
        yield [(x, "") for x in elements if x.id == outcome]
        yield [(x, outcome) for x in elements if outcome in x.outputs]

    match next(filter(None, readings()), []):
        case [only]:
            return only
        case []:
            known = [name for x in elements for name in (*_choices(x), x.variable, *x.outputs)]
            problem = f'no decision or output is named "{outcome}"{suggest(outcome, set(known))}'
        case several:
            choices = quoted(f"{x.id}.{path}" if path else x.id for x, path in several)
            problem = f'"{outcome}" is ambiguous; write one of {choices}'
    raise LawtestError(problem, Place(model.file))
