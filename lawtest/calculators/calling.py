"""Calling a user's function: facts into its arguments, and its result into an outcome."""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from typing import Any

from lawtest.errors import LawtestError, quoted, suggest
from lawtest.rules.model import NULL, Type
from lawtest.rules.values import Shown, exact

_DIGITS = 13  # a float is read to so many, which drops the noise of its arithmetic


@dataclass(frozen=True)
class Failure:
    """An exception, which is an outcome of its own."""

    kind: str
    message: str = field(default="", compare=False)


class Caller:
    """Gives a function the facts as keywords or, if its one parameter is no fact, as one mapping."""

    def __init__(self, function: Any, name: str, types: Mapping[str, Type], outcome: str | None) -> None:
        if not callable(function):
            raise LawtestError(f"{name} cannot be called")
        self._function, self._name, self._outcome = function, name, outcome
        parameters = inspect.signature(function).parameters.values()
        named = {x.name: x for x in parameters if x.kind not in (x.VAR_POSITIONAL, x.VAR_KEYWORD)}
        unfed = [key for key, x in named.items() if key not in types and x.default is x.empty]
        self._as_mapping = len(unfed) == 1 and named.keys().isdisjoint(types)
        if unfed and not self._as_mapping:
            raise LawtestError(f'{name} takes "{unfed[0]}", which is not under "facts"{suggest(unfed[0], types)}')
        takes_all = self._as_mapping or any(x.kind is x.VAR_KEYWORD for x in parameters)
        self._by_position = [x for x in named.values() if x.kind is x.POSITIONAL_ONLY]
        self.taken = [fact for fact in types if takes_all or fact in named]
        self._casts = {
            fact: _cast(str(named[fact].annotation) if fact in named else "")
            for fact in self.taken
            if types[fact] == "number"
        }

    def __call__(self, case: Mapping[str, Shown]) -> Shown | Failure:
        given: dict[str, Any] = {fact: case[fact] for fact in self.taken}
        for fact, value in given.items():
            given[fact] = None if value is NULL else self._casts[fact](value) if fact in self._casts else value
        try:
            if self._as_mapping:
                result = self._function(given)
            else:
                result = self._function(*[given.pop(x.name, x.default) for x in self._by_position], **given)
        except (Exception, SystemExit) as error:
            return Failure(type(error).__name__, str(error))
        return self._read(result if self._outcome is None or result is None else self._part(result, self._outcome))

    def _part(self, result: Any, name: str) -> Any:
        parts = _parts(result)
        if name not in parts:
            raise LawtestError(f'the result of {self._name} has no "{name}"{suggest(name, parts)}')
        return parts[name]

    def _read(self, result: Any) -> Shown | Failure:
        if hasattr(result, "dtype") and getattr(result, "size", None) == 1:  # NumPy's, whose floats may be short
            result = float(str(result.flat[0])) if result.dtype.kind == "f" else result.item()
        match result:
            case None:
                return NULL
            case Enum():
                return result.value if isinstance(result.value, str) else result.name
            case bool():
                return result
            case str():
                return str(result)
            case float() | Decimal() if not math.isfinite(result):
                return Failure(str(float(result)))
            case float():
                return exact(Fraction(Decimal(f"{result:.{_DIGITS}g}")))
            case int() | Decimal() | Fraction():
                return exact(Fraction(result))
            case date() if not isinstance(result, datetime):
                return date.fromordinal(result.toordinal())
        advice = f'; name one of {quoted(_parts(result))} as the "outcome"' if _parts(result) else ""
        kinds = "yes or no, a number, text, a date or None"
        raise LawtestError(f"{self._name} returned a {type(result).__name__}, and an outcome is {kinds}{advice}")


def _cast(annotation: str) -> Callable[[Any], object]:
    if "Decimal" in annotation:
        return lambda number: Decimal(number.numerator) / number.denominator
    return Fraction if "Fraction" in annotation else float


def _parts(result: Any) -> dict[str, Any]:
    if isinstance(result, Mapping):
        return {str(key): value for key, value in result.items()}
    names = getattr(result, "_fields", None) or getattr(result, "__dataclass_fields__", getattr(result, "__dict__", ()))
    return {name: getattr(result, name) for name in names}
