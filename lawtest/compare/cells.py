"""The cells that a set of tests cuts one fact's values into: within a cell, every test has one answer."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Container, Iterable
from fractions import Fraction
from itertools import count

from lawtest.compare.terms import Term
from lawtest.rules.model import Number, Value
from lawtest.rules.values import exact

Cut = tuple[Number, bool]  # a `bound`'s limit, and whether it is strict


def rank(cut: Cut) -> tuple[Number, bool]:
    """Cuts in order: `< 5` comes before `<= 5`."""
    return cut[0], not cut[1]


def between(low: Cut | None, high: Cut | None) -> Number:
    """A plain value that fails the test `low` and passes the test `high`, as near to `low` as is plain."""

    def fits(value: Number) -> bool:
        return high is None or (value < high[0] if high[1] else value <= high[0])

    if low is None:
        return 0 if high is None else high[0] if fits(high[0]) else math.ceil(high[0]) - 1
    if low[1]:
        return low[0]
    if fits(whole := math.floor(low[0]) + 1):
        return whole
    steps = (Fraction(math.floor(low[0] * 10**places) + 1, 10**places) for places in count(1))
    return exact(next(value for value in steps if fits(value)))


def another(taken: Container[str]) -> str:
    """A text that is none of those taken."""
    return next(text for number in count(1) if (text := "other" if number == 1 else f"other {number}") not in taken)


class Cells:
    """The cells of one variable, with a value from each. The last is what lies above, or outside, every test."""

    def __init__(self, variable: Term, tests: Iterable[Term]) -> None:
        self.variable = variable
        self.ordered = variable.type != "text"
        self.cuts: list[Cut] = []
        self.members: list[list[str]] = []
        if self.ordered:
            self.cuts = sorted({test.data for test in tests}, key=rank)
        else:
            answers: dict[str, list[bytes]] = defaultdict(list)
            for test in tests:
                for member in test.data:
                    answers[member].append(test.digest)
            groups: dict[tuple[bytes, ...], list[str]] = defaultdict(list)
            for member in sorted(answers, reverse=True):
                groups[tuple(answers[member])].append(member)
            self.members = list(groups.values())
        self.count = len(self.cuts or self.members) + 1

    def value(self, cell: int) -> Value:
        """A plain value in a cell."""
        if self.ordered:
            return between(self.cuts[cell - 1] if cell else None, self.cuts[cell] if cell < len(self.cuts) else None)
        if cell < len(self.members):
            return self.members[cell][-1]
        return another({member for group in self.members for member in group})

    @property
    def values(self) -> list[Value]:
        """One from each cell."""
        return list(map(self.value, range(self.count)))
