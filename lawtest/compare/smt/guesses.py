"""Two linear stand-ins for a question with functions, products or quotients, which Z3 often cannot decide as it is.

If the relaxed terms cannot hold, nor can the real ones. If the terms hold with some facts guessed, that is a case.
"""

from __future__ import annotations

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from lawtest.compare import terms as t
from lawtest.compare.terms import Term
from lawtest.graphs import postorder
from lawtest.rules.functions import FUNCTIONS
from lawtest.rules.model import Value

CENTURY = 36_524
_NUMBERS = 1, 2, 3, 10, 0, 100, -1  # the plausible ones first
_TEXTS = "", "a", "b", "Ab", "abcdefghijkl"


def nonlinear(terms: Sequence[Term]) -> list[Term]:
    """The functions, products and quotients in the terms."""
    parts = postorder(terms, lambda term: term.args if term.hard or term.type != "boolean" else ())
    return [part for part in parts if part.op in ("apply", "mul", "div")]


def relaxed(terms: Sequence[Term]) -> list[Term]:
    """The terms with a variable in place of each of those parts."""
    free = {part: t.var(repr(part.digest), part.type) for part in nonlinear(terms)}
    return [t.rewrite(term, free) for term in terms]


def dates_in(call: Term) -> list[Term]:
    """The arguments of a function that are dates."""
    takes = FUNCTIONS[call.data.removeprefix("has ")].takes
    return [arg for arg, type_ in zip(call.args, takes, strict=True) if type_ == "date"]


def guesses(terms: Sequence[Term], count: int) -> Iterator[dict[Term, Term]]:
    """Up to so many sets of values, the same on every run, for enough facts to make the terms linear."""
    parts, rng, seen = nonlinear(terms), random.Random(0), set()
    pools = _pools(terms)
    dates = set(t.variables(*(date for part in parts if part.op == "apply" for date in dates_in(part))))
    pinned = t.variables(*(arg for part in parts for arg in _to_pin(part)))

    def value(variable: Term, numbers: Sequence[int]) -> Value:
        if variable.type == "boolean":
            return rng.random() < 0.5
        if variable.type == "text":
            return "".join(map(str, rng.choices([*_TEXTS, *pools[None]], k=rng.choice([1, 1, 2]))))
        if pools[variable] and rng.random() < 0.6:
            return rng.choice(pools[variable])
        return rng.randrange(-CENTURY, CENTURY // 4) if variable in dates else rng.choice(numbers)

    for attempt in range(count):
        if (values := tuple(t.const(value(x, _NUMBERS[: 1 + attempt])) for x in pinned)) not in seen:
            seen.add(values)
            yield dict(zip(pinned, values, strict=True))


def _to_pin(part: Term) -> Sequence[Term]:
    """The operands that leave a part linear once they are constant."""
    if part.op == "mul":
        return [min(part.args, key=lambda arg: len(t.variables(arg)))]
    return part.args[1:] if part.op == "div" else part.args


def _pools(terms: Sequence[Term]) -> dict[Term | None, list[Value]]:
    """The whole numbers around each fact's thresholds and, under None, the texts that the terms name."""
    pools: dict[Term | None, list[Value]] = defaultdict(list)
    for part in postorder(terms, t.arguments):
        if part.op == "bound":
            pools[part.args[0]] += [math.floor(part.data[0]) + step for step in (-1, 0, 1)]
        elif part.op == "in" or (part.op, part.type) == ("const", "text"):
            pools[None] += part.data if part.op == "in" else [part.data]
    return pools
