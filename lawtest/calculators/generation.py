"""Cases near the thresholds of two versions: at their constants, and where their outcomes jump or bend."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from lawtest.calculators.calculator import Calculator, Case, Outcome, admits
from lawtest.calculators.constants import ANYWHERE, Constants
from lawtest.calculators.outcomes import is_amount, is_same
from lawtest.compare.sampling import Pool
from lawtest.errors import LawtestError
from lawtest.rules.model import NULL, Fact, Number, Value, kind_of
from lawtest.rules.values import CENT, FIRST_DAY, LAST_DAY, exact

_FACTORS = 1, 1, 1, 1, 1, 1, 12, Fraction(1, 12), -1
_OTHER = "other"


def joint_facts(old: Calculator, new: Calculator) -> dict[str, Fact]:
    """The facts of either version, each with all the values that either admits."""
    facts = dict(old.facts)
    for key, fact in new.facts.items():
        first = facts.setdefault(key, fact)
        if kind_of(first.type) != kind_of(fact.type):
            raise LawtestError(f'"{key}" is of type {first.type} in one version and {fact.type} in the other')
        facts[key] = replace(
            first,
            type=first.type if first.type == fact.type else "number",
            min=None if first.min is None or fact.min is None else min(first.min, fact.min),
            max=None if first.max is None or fact.max is None else max(first.max, fact.max),
            choices=first.choices and fact.choices and tuple(dict.fromkeys(first.choices + fact.choices)),
            optional=first.optional or fact.optional,
        )
    return facts


def step(fact: Fact) -> Number:
    """The least that a number or date is moved by."""
    return CENT if fact.type == "number" else 1


def plainest(fact: Fact) -> Value:
    """The value that says least."""
    if fact.type == "text":
        return fact.choices[0] if fact.choices else _OTHER
    return False if fact.type == "boolean" else _within(fact, 0)


def is_ordered(fact: Fact) -> bool:
    """Whether a fact is a number or a date."""
    return fact.type not in ("boolean", "text")


class Generator:
    """Seeded cases. `extra` are further constants to try, such as those of an intent."""

    def __init__(self, old: Calculator, new: Calculator, seed: int, extra: Mapping[str, Any] | None = None) -> None:
        self.random = Random(seed)
        self.facts = joint_facts(old, new)
        self._keys = sorted(self.facts)
        self._ordered = [key for key in self._keys if is_ordered(self.facts[key])]

        def written(constants: Constants, name: str, kind: str) -> set[Any]:
            return {value for of, value in constants.get(name, ()) if of == kind}

        def pool(key: str, name: str, kind: str) -> Pool[Any]:
            both = written(dict(extra or {}), name, kind)
            bounds = [{x for x in (fact.min, fact.max) if x is not None} for fact in _of(key, old, new)]
            own = bounds if name == key and len(bounds) == 2 else [set(), set()]
            return Pool(written(old.constants, name, kind) | own[0], written(new.constants, name, kind) | own[1] | both)

        self._numbers = pool(ANYWHERE, ANYWHERE, "number")
        self._pools = {
            key: [found for name in (key, ANYWHERE) if (found := pool(key, name, kind_of(fact.type))).groups]
            for key, fact in self.facts.items()
        }

    def fresh(self) -> Case:
        """A case with every fact drawn anew. Some cases are mostly yes, and some mostly no."""
        case = {key: plainest(fact) for key, fact in self.facts.items()}
        share = self.random.choice((0.1, 0.5, 0.5, 0.9))
        for key in self._keys:
            case[key] = self.random.random() < share if self.facts[key].type == "boolean" else self._value(key, case)
        return case

    def near(self, case: Case) -> Case:
        """A case with one to three changes."""
        changed = dict(case)
        for key in self.random.choices(self._keys, k=self.random.choice((1, 1, 2, 3))) if self._keys else ():
            changed[key] = self._value(key, changed)
        return changed

    def along(self, case: Case, outcome: Callable[[Case], Outcome]) -> Iterator[Case]:
        """The cases on and around a threshold of one fact, found by halving. The threshold may be written nowhere."""
        if not self._ordered:
            return
        fact = self.facts[key := self.random.choice(self._ordered)]
        unit = step(fact)

        def value_at(steps: int) -> Outcome:
            return outcome({**case, key: exact(steps * unit)})

        def bend(low: int, high: int) -> Number:
            """How far the outcome is from a straight line between two points, or else whether they differ."""
            a, b = value_at(low), value_at(high)
            if not (is_amount(a) and is_amount(b)) or high - low < 2:
                return 0 if is_same(a, b) else 10**30
            if not is_amount(found := value_at(middle := (low + high) // 2)):
                return 10**30
            straight = a + (b - a) * Fraction(middle - low, high - low)
            return 0 if is_same(found, straight) else abs(Fraction(found - straight))

        ends = [x for x in (case[key], self._value(key, case), self._value(key, case)) if is_amount(x)] or [0]
        low, high = math.ceil(min(ends) / Fraction(unit)), math.floor(max(ends) / Fraction(unit))
        if low >= high or not (bend(low, high) or not is_same(value_at(low), value_at(high))):
            return
        while high - low > 1:
            middle = (low + high) // 2
            left, right = bend(low, middle), bend(middle, high)
            if not (left or right):
                low = high = middle
            elif (left, self.random.random()) > (right, 0.5):
                high = middle
            else:
                low = middle
        for steps in range(low - 1, high + 2):
            if admits(fact, value := exact(steps * unit)):
                yield {**case, key: value}

    def _value(self, key: str, case: Case) -> Value:
        fact, random = self.facts[key], self.random
        if fact.optional and random.random() < 0.1:
            return NULL
        if fact.type == "boolean":
            return not case[key]
        if fact.choices:
            return random.choice(fact.choices)
        pools = self._pools[key]
        written = random.choice([*pools[:1], *pools]).draw(random, 0) if pools else plainest(fact)
        if fact.type == "text":
            return str(written if random.random() < 0.9 else _OTHER)
        assert is_amount(written)
        others = [x for name in self._ordered if name != key and is_amount(x := case[name])]
        way = random.random()
        if way < 0.5 and pools:
            number = written * (random.choice(_FACTORS) if fact.type != "date" else 1)
        elif way < 0.6 and others:  # a threshold may apply to a sum or a difference of facts
            number = random.choice(others) * random.choice((1, -1)) + random.choice((0, self._numbers.draw(random, 0)))
        elif way < 0.8 and fact.min is not None and fact.max is not None:
            number = fact.min + (fact.max - fact.min) * Fraction(random.random())
        elif fact.type == "date":
            number = written + random.choice((1, -1)) * random.randrange(random.choice((40, 800, 40_000)))
        else:
            reach = random.choice([2 * max(written, -written) + 2, 10 ** random.randrange(1, 8)])
            number = Fraction(random.random()) * reach * (-1 if random.random() < 0.1 else 1)
            number = round(number) if random.random() < 0.7 else round(number, 2)
        unit = step(fact)
        if not (fact.type == "number" and number == written):
            number = round(Fraction(number) / unit) * unit
        return _within(fact, exact(number + random.choice((0, 0, 0, 1, -1, unit, -unit))))


def _of(key: str, *versions: Calculator) -> list[Fact]:
    return [version.facts[key] for version in versions if key in version.facts]


def _within(fact: Fact, number: Number) -> Number:
    low, high = (FIRST_DAY, LAST_DAY) if fact.type == "date" else (number, number)
    if (bound := fact.min) is not None:
        low, high = bound, max(bound, high)
    if (bound := fact.max) is not None:
        low, high = min(bound, low), bound
    return max(low, min(number, high))
