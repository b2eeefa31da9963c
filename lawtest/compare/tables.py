"""Choices among values, and decision tables, as terms."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from lawtest.compare import terms as t
from lawtest.compare.overlaps import may_overlap
from lawtest.compare.terms import FALSE, Term
from lawtest.rules.model import Table


def choose(tests: Sequence[Term], values: Sequence[Term]) -> Term:
    """The value of the first test that holds, or else the last value."""
    *branches, result = values
    for test, value in zip(tests[::-1], branches[::-1], strict=True):
        if t.present(value) is not FALSE:
            result = t.value_of(value) if t.present(result) is FALSE else t.ite(test, *map(t.value_of, (value, result)))
    present = t.present(values[-1])
    if all(value.op != "maybe" for value in branches):
        present = t.or_(*tests, present)
    else:
        for test, value in zip(tests[::-1], branches[::-1], strict=True):
            present = t.ite(test, t.present(value), present)
    return t.maybe(present, t.value_of(result))


def table_term(table: Table, args: Sequence[Term], operations: Mapping[str, Callable[..., Term]]) -> Term:
    """The term of a table, from those of its conditions and values. Only under `first` does their order show."""
    tests, values, otherwise = list(map(t.holds, args[:-1:2])), args[1::2], args[-1]
    if table.in_order or not tests:
        return choose(tests, [*values, otherwise])
    rows = list(zip(tests, values, strict=True))
    spoilt = [t.and_(test, t.not_(t.present(value))) for test, value in rows]
    groups = _grouped((t.value_of(value), test) for test, value in rows)
    if table.hit in ("sum", "count"):
        result = t.weighted((t.ite(test, t.value_of(value), t.ZERO), 1) for test, value in rows)
    elif table.hit in ("min", "max") and any(value.op != "const" for value in groups):
        some = choose(list(groups.values())[:-1], list(groups))  # it stands in for the rows that do not apply
        result = operations[table.hit](*(t.ite(test, value, some) for value, test in groups.items()))
    else:
        if table.hit in ("min", "max"):
            groups = dict(sorted(groups.items(), key=lambda group: group[0].data, reverse=table.hit == "max"))
        result = choose(list(groups.values())[:-1], list(groups))
    sound = t.not_(t.or_(*spoilt, clash(table, tests, values)))
    return choose([t.or_(*tests)], [t.maybe(sound, result), otherwise])


def clash(table: Table, tests: Sequence[Term], values: Sequence[Term]) -> Term:
    """The cases in which the rows that apply break the hit policy."""
    if table.hit == "unique":
        return several(tests)
    if table.hit != "any":
        return FALSE
    if not may_overlap(tests):
        return FALSE
    groups = _grouped(zip(values, tests, strict=True))
    agreeing = _grouped(zip(map(t.const, table.agree), tests, strict=False))
    if all(value.op == "const" for value in groups):
        return t.or_(several(groups.values()), several(agreeing.values()))
    first = choose(list(groups.values())[:-1], list(groups))
    differing = (t.and_(test, t.not_(t.equal(value, first))) for value, test in groups.items())
    return t.or_(*differing, several(agreeing.values()))


def several(tests: Iterable[Term]) -> Term:
    """That two or more of the tests hold. They are halved by their digests, so an edit changes few of the parts."""

    def count(group: list[Term], bit: int) -> tuple[Term, Term]:
        if len(set(group)) < 2:
            return t.or_(*group), group[0] if len(group) > 1 else FALSE
        halves = ([x for x in group if (x.digest[bit // 8] >> bit % 8) & 1 == half] for half in (0, 1))
        (one, two), (other, others) = (count(half, bit + 1) for half in halves)
        return t.or_(one, other), t.or_(two, others, t.and_(one, other))

    return count(may_overlap(list(tests)), 0)[1]


def _grouped(rows: Iterable[tuple[Term, Term]]) -> dict[Term, Term]:
    """For each value, that some row with that value applies."""
    tests: dict[Term, list[Term]] = defaultdict(list)
    for value, test in rows:
        tests[value].append(test)
    return {value: t.or_(*tests[value]) for value in sorted(tests, key=lambda value: value.digest)}
