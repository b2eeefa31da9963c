"""Scoring in exact arithmetic. A case with no answer is wrong, and stays in the denominator."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from fractions import Fraction
from typing import NamedTuple

TOLERANCE = Fraction(1, 10)
_MAX_DIGITS = 30
_AMOUNT = re.compile(
    r"(?<![\w.])(?P<sign>[-−](?=[$€£]|\.?\d))?(?P<currency>[$€£] ?)?(?P<inner>[-−])?"
    r"(?P<digits>\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+)(?P<unit> ?(?:dollars?|USD|euros?|EUR)\b)?"
)


def as_amount(value: object) -> Decimal | None:
    """A number, or text that is only a number, as an exact amount of sane size; else None."""
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal | str):
        return None
    try:
        amount = Decimal(repr(value) if isinstance(value, float) else value)
    except InvalidOperation:
        return None
    if not amount.is_finite() or (amount and amount.adjusted() > _MAX_DIGITS):
        return None
    return amount if abs(amount.adjusted()) <= _MAX_DIGITS else Decimal(0)


def read_amount(reply: str) -> Decimal | None:
    """The amount that a reply gives: the first after a final "Answer:", else the last. Sums of money come first."""
    *before, tail = re.split(r"(?i)\banswer[*_ ]*:", reply)
    found = list(_AMOUNT.finditer(tail))
    found = [match for match in found if match["currency"] or match["unit"]] or found
    if not found:
        return None
    return _matched(found[0 if before else -1])


def read_sum(text: str) -> Decimal | None:
    """Text that is one amount and nothing else, such as `1250` or `$1,250.00`."""
    match = _AMOUNT.fullmatch(text)
    return _matched(match) if match else as_amount(text)


def read_share(value: object) -> Fraction:
    """A share from 0 to 1, written as `0.1` or `10%`."""
    text = str(value).strip()
    amount = as_amount(text.removesuffix("%"))
    if amount is None or not 0 <= (share := Fraction(amount) / (100 if text.endswith("%") else 1)) <= 1:
        raise ValueError(f'"{text}" is not a share such as 0.1 or 10%')
    return share


def percent(share: Fraction) -> str:
    """A share as it would be written."""
    return f"{float(share * 100):g}%"


def _matched(match: re.Match[str]) -> Decimal | None:
    return as_amount(("-" if match["sign"] or match["inner"] else "") + match["digits"].replace(",", ""))


def within(predicted: Decimal | None, expected: Decimal, tolerance: Fraction = TOLERANCE) -> bool:
    """Whether |predicted - expected| <= tolerance * |expected|."""
    if predicted is None:
        return False
    return abs(Fraction(predicted) - Fraction(expected)) <= tolerance * abs(Fraction(expected))


def to_the_dollar(predicted: Decimal | None, expected: Decimal) -> bool:
    """Whether both round to the same whole number, halves away from zero."""
    if predicted is None:
        return False
    return predicted.to_integral_value(ROUND_HALF_UP) == expected.to_integral_value(ROUND_HALF_UP)


class Share(NamedTuple):
    """So many right out of so many."""

    right: int
    total: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.right, self.total or 1)

    @property
    def wilson(self) -> tuple[float, float]:
        """The 95% Wilson score interval."""
        z = 1.959963984540054
        spread = z * math.sqrt(self.right * (self.total - self.right) / (self.total or 1) + z * z / 4)
        centre, scale = self.right + z * z / 2, self.total + z * z
        low, high = (centre - spread) / scale, (centre + spread) / scale
        return low if self.right else 0.0, high if self.right < self.total else 1.0

    def __str__(self) -> str:
        low, high = self.wilson
        return f"{self.right}/{self.total} = {float(self.value):.1%} ({low:.1%} to {high:.1%})"


class Score(NamedTuple):
    """Accuracy at the chosen tolerance, at 1% and to the dollar."""

    accuracy: Share
    one_percent: Share
    dollar: Share


def score(answers: Iterable[tuple[Decimal | None, Decimal]], tolerance: Fraction = TOLERANCE) -> Score:
    """The score of (predicted, expected) pairs."""
    marks = [(within(*pair, tolerance), within(*pair, Fraction(1, 100)), to_the_dollar(*pair)) for pair in answers]
    return Score(*(Share(sum(mark[n] for mark in marks), len(marks)) for n in range(3)))


class Change(NamedTuple):
    """The cases that turned right and those that turned wrong between two runs."""

    fixed: tuple[str, ...]
    broken: tuple[str, ...]

    @property
    def mcnemar(self) -> Fraction:
        """The exact two-sided p-value of so uneven a split, if a change were as likely to fix as to break."""
        changed, fewer = len(self.fixed) + len(self.broken), min(len(self.fixed), len(self.broken))
        return min(Fraction(1), Fraction(2 * sum(math.comb(changed, k) for k in range(fewer + 1)), 2**changed))


def paired(before: Mapping[str, bool], after: Mapping[str, bool]) -> Change:
    """The change on the cases that both runs have, from whether each was right."""
    changed = [name for name, right in after.items() if before.get(name, right) != right]
    return Change(tuple(name for name in changed if after[name]), tuple(name for name in changed if before[name]))
