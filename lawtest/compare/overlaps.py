"""Which rows of a table exclude all others by a plain cell. Bit sets show that at once, and a solver pair by pair."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from operator import or_

from lawtest.compare import terms as t
from lawtest.compare.cells import rank
from lawtest.compare.terms import Term


def may_overlap(tests: Sequence[Term]) -> list[Term]:
    """The tests, less some of those that cannot hold together with any other."""
    cells = [list(_literals(test)) for test in tests]
    rows: dict[Term, int] = defaultdict(int)  # that have each literal, as bits
    for index, literals in enumerate(cells):
        for literal in literals:
            rows[literal] |= 1 << index
    against = {literal: rows.get(t.not_(literal), 0) for literal in rows}
    by_fact: dict[Term, list[Term]] = defaultdict(list)
    for literal in rows:
        if (atom := t.atom_of(literal)).op in ("bound", "in"):
            by_fact[atom.args[0]].append(literal)
    for fact, literals in by_fact.items():
        for literal, excluded in (_among if fact.type == "text" else _ordered)(literals, rows):
            against[literal] |= excluded
    everyone = (1 << len(tests)) - 1
    apart = (_union(map(against.__getitem__, literals)) | 1 << index for index, literals in enumerate(cells))
    return [test for test, others in zip(tests, apart, strict=True) if others != everyone]


def _literals(test: Term) -> Iterator[Term]:
    pending, seen = [test], set()
    while pending:
        if (part := pending.pop()).op != "and":
            yield part
        elif part not in seen:
            seen.add(part)
            pending += part.args


def _union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def _ordered(literals: list[Term], rows: Mapping[Term, int]) -> Iterator[tuple[Term, int]]:
    """A lower bound excludes the upper bounds beneath it, and the other way round."""
    rising = sorted(literals, key=lambda literal: rank(t.atom_of(literal).data))
    for order, op in (rising, "not"), (rising[::-1], "bound"):
        passed = 0
        for literal in order:
            if literal.op == op:
                yield literal, passed
            else:
                passed |= rows[literal]


def _among(literals: list[Term], rows: Mapping[Term, int]) -> Iterator[tuple[Term, int]]:
    """A list of texts excludes the lists that share none of them, and whatever denies them all."""
    lists = [literal for literal in literals if literal.op == "in"]
    having: dict[str, int] = defaultdict(int)
    for literal in lists:
        for text in literal.data:
            having[text] |= rows[literal]
    listing = _union(having.values())
    for literal in lists:
        yield literal, listing & ~_union(map(having.__getitem__, literal.data))
    for denial in (literal for literal in literals if literal.op == "not"):
        denied = set(denial.args[0].data)
        for literal in (literal for literal in lists if denied.issuperset(literal.data)):
            yield from ((literal, rows[denial]), (denial, rows[literal]))
