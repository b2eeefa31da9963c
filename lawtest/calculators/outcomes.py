"""When two outcomes of a run are the same, and which way one has moved from the other."""

from __future__ import annotations

from datetime import date
from fractions import Fraction
from typing import TypeGuard

from lawtest.calculators.calculator import Outcome
from lawtest.calculators.calling import Failure
from lawtest.compare.directions import ENTERS, GAIN, LEAVES, LOSS
from lawtest.compare.impact import STAY
from lawtest.compare.pair import Tolerance
from lawtest.rules.model import Number
from lawtest.rules.values import spell

NOW_FAILS, NOW_ANSWERED = "now fails", "now answered"
_NOISE = Fraction(1, 10**8), Fraction(1, 10**11)  # of floating point: an amount, and a share


def is_amount(value: object) -> TypeGuard[Number]:
    """Whether a value is a number, and not yes or no."""
    return isinstance(value, int | Fraction) and not isinstance(value, bool)


def is_same(old: Outcome, new: Outcome) -> bool:
    """Whether two outcomes are equal, but for the noise of floating point."""
    if old == new:
        return True
    if not (is_amount(old) and is_amount(new)):
        return False
    noise = _NOISE[0] + _NOISE[1] * max(old, -old)
    return -noise <= new - old <= noise


def direction_of(old: Outcome, new: Outcome, tolerance: Tolerance | None = None) -> str:
    """Which way an outcome moved beyond the tolerance, or `STAY`."""
    if is_same(old, new):
        return STAY
    if old is None or new is None:
        return ENTERS if old is None else LEAVES
    if isinstance(old, Failure) or isinstance(new, Failure):
        return NOW_FAILS if isinstance(new, Failure) else NOW_ANSWERED
    if tolerance and is_amount(old) and is_amount(new):
        margin = tolerance.amount * (max(old, -old) if tolerance.relative else 1)
        if (gap := max(new - old, old - new)) <= margin or is_same(gap, margin):
            return STAY
    if isinstance(old, int | Fraction) and isinstance(new, int | Fraction):
        return GAIN if new > old else LOSS
    if isinstance(old, date) and isinstance(new, date):
        return GAIN if new > old else LOSS
    return " -> ".join(map(_name, (old, new)))


def _name(outcome: Outcome) -> str:
    assert outcome is not None and not isinstance(outcome, Failure)
    return "an amount" if is_amount(outcome) else "a date" if isinstance(outcome, date) else spell(outcome)
