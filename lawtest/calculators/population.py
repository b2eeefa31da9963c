"""Two versions, of which at least one is a Python callable, run over a population a row at a time."""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from pathlib import Path

from lawtest.calculators.calculator import Calculator, Case, Outcome, read_fact, spell_outcome
from lawtest.calculators.calling import Failure
from lawtest.calculators.generation import joint_facts
from lawtest.calculators.outcomes import direction_of, is_amount
from lawtest.compare.directions import LOSS
from lawtest.compare.impact import (
    BAD_WEIGHT,
    STAY,
    WORST,
    Hit,
    Impact,
    is_id_or_weight,
    listed_directions,
    no_column,
    weight_and_id,
)
from lawtest.compare.pair import Tolerance
from lawtest.errors import LawtestError
from lawtest.formats.tables import Table, open_table, unguard
from lawtest.rules.keys import fold
from lawtest.rules.model import Fact, Number, Value
from lawtest.rules.values import exact, first_out_of_range, read_number

_CHUNK = 2_000
_KEPT = 200  # rows of each direction


def impact(
    old: Calculator, new: Calculator, path: Path, weight: str | None, tolerance: Tolerance | None
) -> tuple[Impact, list[Case]]:
    """Run both versions over a table with a column for each fact. With the counts come the first rows that change."""
    facts = joint_facts(old, new)
    names = {fold(key): key for key in facts}
    with open_table(path, lambda name: fold(name) in names or is_id_or_weight(name)) as table:
        columns = {
            names[name]: index for index, cell in enumerate(table.header) if (name := fold(unguard(cell))) in names
        }
        if missing := [key for key in facts if key not in columns]:
            raise no_column(missing, table)
        tally = _Tally(table, facts, columns, weight, tolerance)
        while chunk := list(islice(table.rows, _CHUNK)):
            cases = [tally.read(*row) for row in chunk]
            for row, case, was, now in zip(chunk, cases, old.decide(cases), new.decide(cases), strict=True):
                tally.add(*row, case, was, now)
    return tally.result(), tally.changed


class _Tally:
    def __init__(
        self,
        table: Table,
        facts: Mapping[str, Fact],
        columns: Mapping[str, int],
        weight: str | None,
        tolerance: Tolerance | None,
    ) -> None:
        self.table, self.facts, self.columns, self.tolerance = table, facts, columns, tolerance
        spare = {x.casefold(): n for n, x in enumerate(table.header) if n not in columns.values() or x == weight}
        self.weight, self.id = weight_and_id(table, spare, weight)
        self.rows: Counter[str] = Counter()
        self.weights: dict[str, Number] = defaultdict(int)
        self.cost: Number | None = None
        self.ordered = False
        self.worst: list[tuple[Number, Hit]] = []
        self.changed: list[Case] = []
        self.value = lru_cache(maxsize=2**16)(self._value)

    def _value(self, key: str, cell: str) -> Value:
        if (value := read_fact(unguard(cell) or None, self.facts[key], self.table.decimal_comma)) is None:
            raise LawtestError(f'"{key}" is blank, and a Python version needs every fact')
        return value

    def read(self, line: int, cells: list[str]) -> Case:
        try:
            return {key: self.value(key, cells[index]) for key, index in self.columns.items()}
        except LawtestError as error:
            raise LawtestError(error.problem, self.table.place._replace(line=line)) from None

    def add(self, line: int, cells: list[str], case: Case, old: Outcome, new: Outcome) -> None:
        weight: Number | None = 1
        try:
            self._check(case, old, new)
            if self.weight is not None:
                weight = read_number(cells[self.weight], self.table.decimal_comma)
            if weight is None or weight < 0:
                raise LawtestError(BAD_WEIGHT)
        except LawtestError as error:
            raise LawtestError(error.problem, self.table.place._replace(line=line)) from None
        direction = direction_of(old, new, self.tolerance)
        self.rows[direction] += 1
        self.weights[direction] += weight
        if direction != STAY and self.rows[direction] <= _KEPT:
            self.changed.append(case)
        self.ordered |= not isinstance(new, str | Failure | None)
        if old is None or new is None or isinstance(old, Failure) or isinstance(new, Failure):
            return
        if old == new and self.cost is not None:
            return
        before, after = (x if isinstance(x, bool) or is_amount(x) else 0 for x in (old, new))
        if is_amount(old) or is_amount(new):
            self.cost = (self.cost or 0) + (weight * (after - before) if old != new else 0)
        if direction == LOSS:
            hit = Hit(line, None if self.id is None else cells[self.id], old, new)
            self.worst = heapq.nsmallest(WORST, [*self.worst, (after - before, hit)], key=lambda entry: entry[0])

    def _check(self, case: Case, old: Outcome, new: Outcome) -> None:
        if isinstance(old, Failure) and isinstance(new, Failure):
            raise LawtestError(f"neither version answers the row: each {spell_outcome(new)}")
        if old is None and new is None:
            given = ((case[key], fact) for key, fact in self.facts.items())
            raise LawtestError(first_out_of_range(given) or "neither version admits the row")

    def result(self) -> Impact:
        names = listed_directions(self.rows, self.table, self.ordered)
        weights = None if self.weight is None else {name: exact(self.weights[name]) for name in names}
        cost = None if self.cost is None else exact(self.cost)
        return Impact({name: self.rows[name] for name in names}, weights, cost, tuple(hit for _, hit in self.worst))
