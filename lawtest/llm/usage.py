"""What replies took, in tokens, money and time."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class Usage:
    """The sum over some calls. `cost` is in US dollars. What is unknown for one call is None for the sum."""

    calls: int = 0
    input_tokens: int | None = 0
    output_tokens: int | None = 0
    cost: Decimal | None = Decimal(0)
    milliseconds: int | None = 0

    def __add__(self, other: Usage) -> Usage:
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Usage(*(None if a is None or b is None else a + b for a, b in pairs))  # type: ignore[arg-type]


UNMEASURED = Usage(1, None, None, None, None)


def dollars(amount: Decimal) -> str:
    """A sum of money, with enough places that a cheap call does not read as free."""
    return f"${amount:,.{2 if amount >= 1 or not amount else max(4, 1 - amount.adjusted())}f}"


def counted(number: int, noun: str) -> str:
    """`1 call`, `2 calls`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
