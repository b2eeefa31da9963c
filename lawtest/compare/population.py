"""Two versions of some rules, run over a population a column at a time."""

from __future__ import annotations

import heapq
import re
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from gmpy2 import mpq

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD
from lawtest.compare.columns import Column, Columns, Rows, number, plain
from lawtest.compare.directions import ENTERS, GAIN, LEAVES, LOSS, value_name
from lawtest.compare.examples import Replay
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
from lawtest.compare.pair import DOWN, UP, Pair
from lawtest.compare.terms import Term, atom_of
from lawtest.compare.valuation import Valuation
from lawtest.errors import LawtestError, Place, located, quoted
from lawtest.formats.tables import Table, open_table, unguard
from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.cases import is_blank, lookup
from lawtest.rules.model import AMOUNTS, NULL, Fact, Value
from lawtest.rules.values import first_out_of_range, read_value

_CELLS = 4_000_000  # rows of a chunk times terms, which bounds memory
_PLAIN = {"integer": re.compile(r"-?[0-9]{1,30}"), "number": re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,2})?")}


def impact(pair: Pair, path: Path, weight: str | None = None) -> Impact:
    """Run both versions over a table with a column for each fact. A column named `weight` weighs the rows."""

    def is_column(name: str) -> bool:
        return is_id_or_weight(name) or any(rules.keys.find(name) for rules in pair.rules)

    with open_table(path, is_column) as table:
        tally = _Tally(pair.covering(pair.taken_as_present) if pair.taken_as_present else pair, table, weight)
        with deep_recursion(5_000 + 4 * tally.terms):
            while chunk := list(islice(table.rows, max(100, min(20_000, _CELLS // tally.terms)))):
                tally.add(chunk)
    return tally.result()


class _Tally:
    def __init__(self, pair: Pair, table: Table, weight: str | None) -> None:
        self.pair, self.table = pair, table
        self.terms = len(postorder([pair.disagreement, pair.scope, *pair.outcomes], t.arguments))
        self.columns: dict[Term, tuple[int, Fact, bool]] = {}  # a variable's column, its fact, and if they agree
        self.nulls: dict[Term, tuple[int, Fact]] = {}  # the variables that say whether a fact is null
        spare = {}
        for index, name in enumerate(table.header):
            with located(table.place):
                subjects = [lookup(unguard(name), rules, v) for rules, v in zip(pair.rules, pair.names, strict=True)]
            for encoding, subject in zip(pair.sides, subjects, strict=True):
                if subject is None:
                    continue
                term, fact = encoding.term(subject), encoding.rules.fact(subject)
                if (variable := atom_of(t.value_of(term))).op == "var":
                    self.columns[variable] = index, fact, t.value_of(term) is variable
                if (absent := t.not_(t.present(term))).op == "var" and fact.nullable:
                    self.nulls[absent] = index, fact
                    self.columns[absent] = index, Fact(fact.name, "boolean"), True
            if subjects == [None, None] or name == weight:
                spare[name.casefold()] = index
        if missing := [pair.holders[x][0] for x in t.variables(*pair.outcomes) if x not in self.columns]:
            raise no_column([pair.rules[side].key(subject) for side, subject in missing], table)
        self.weight, self.id = weight_and_id(table, spare, weight)
        self.rows: Counter[str] = Counter()
        self.weights: dict[str, Any] = {}
        self.cost = mpq(0)
        self.worst: list[tuple[Any, Hit]] = []

    def add(self, chunk: list[tuple[int, list[str]]]) -> None:
        pair, size = self.pair, len(chunk)
        self.lines, cells = [line for line, _ in chunk], list(zip(*(row for _, row in chunk), strict=True))
        self.values, self.blanks = {}, {}
        absent = {
            index: [cell == "null" or (not cell and x.may_be_left_out) for cell in cells[index]]
            for index, x in self.nulls.values()
        }
        for variable, (index, fact, same) in self.columns.items():
            if variable in self.nulls:
                self.values[variable] = np.array(absent[index])
                blank = np.array([not cell for cell in cells[index]]) & ~self.values[variable]
            else:
                self.values[variable], blank = self.read(cells[index], fact, same)
            if blank.any():
                self.blanks[variable] = blank
        columns = Columns(size, self.values, self.blanks)
        admitted = [self.admits(columns, side.limits) for side in pair.sides]
        if not (admitted[OLD] | admitted[NEW]).all():
            self.refuse(int(np.argmin(admitted[OLD] | admitted[NEW])))
        weights = np.ones(size, object) if self.weight is None else self.read_weights(cells[self.weight])
        self.count(ENTERS, weights[~admitted[OLD]])
        self.count(LEAVES, weights[~admitted[NEW]])
        rows = np.flatnonzero(admitted[OLD] & admitted[NEW])
        has = [columns(t.present(outcome), rows) for outcome in pair.outcomes]
        old, new = (np.zeros(len(rows), bool if x.type == "boolean" else object) for x in pair.outcomes)
        for column, outcome, which in zip((old, new), pair.outcomes, has, strict=True):
            column[which] = columns(t.value_of(outcome), rows[which])
        for position in np.flatnonzero(columns.guessed[rows]):
            for column, which, value in zip((old, new), has, self.settle(rows[position]), strict=True):
                column[position], which[position] = 0 if value is NULL else value, value is not NULL
        both = has[OLD] & has[NEW]
        for position in np.flatnonzero(~both):
            names = (
                value_name(pair, plain(x[position]) if which[position] else NULL)
                for x, which in zip((old, new), has, strict=True)
            )
            name = " -> ".join(names) if has[OLD][position] or has[NEW][position] else STAY
            self.count(name, weights[rows[position : position + 1]])
        self.cost += sum(
            sign * (x * weights[rows])[~both].sum()
            for sign, x in ((-1, old), (1, new))
            if pair.outcomes[NEW].type in AMOUNTS
        )
        self.compare(
            rows[both], old[both], new[both], weights[rows[both]], cells[self.id] if self.id is not None else None
        )

    def compare(self, rows: Rows, old: Column, new: Column, weights: Column, ids: tuple[str, ...] | None) -> None:
        pair = self.pair
        before, after = (t.var(name, pair.outcomes[OLD].type if old.dtype == bool else "number") for name in "ab")
        if pair.outcomes[OLD].type == "text":
            names = np.array([STAY if a == b else f"{a} -> {b}" for a, b in zip(old, new, strict=True)], object)
            for name in set(names):
                self.count(name, weights[names == name])
            return
        outcomes = Columns(len(rows), {before: old, after: new}, {})
        gain, loss = (outcomes(pair.change(way, (before, after)), np.arange(len(rows))) for way in (UP, DOWN))
        for name, which in (GAIN, gain), (LOSS, loss), (STAY, ~(gain | loss)):
            self.count(name, weights[which])
        change = new.astype(object) - old.astype(object)
        self.cost += (change * weights).sum()
        for position in heapq.nsmallest(WORST, np.flatnonzero(loss), key=change.__getitem__):
            if len(self.worst) < WORST or change[position] < self.worst[-1][0]:
                row = rows[position]
                replays = [Replay(side, Valuation(self.case(row))) for side in pair.sides]
                was, now = (replay.outcome(replay.case) for replay in replays)
                self.worst.append((change[position], Hit(self.lines[row], ids[row] if ids else None, was, now)))
                self.worst = sorted(self.worst, key=lambda hit: (hit[0], hit[1].line))[:WORST]

    def read(self, cells: tuple[str, ...], fact: Fact, same: bool = True) -> tuple[Column, Column]:
        """A column's values, and which of them are blank."""
        usual, known, blank = _PLAIN.get(fact.type), {}, set()
        for cell in dict.fromkeys(cells):
            if usual and usual.fullmatch(cell):
                known[cell] = mpq(cell)
            elif is_blank(cell or None, fact) or (fact.nullable and cell == "null"):
                known[cell] = "" if fact.type == "text" else 0
                blank.add(cell)
            else:
                try:
                    value = read_value(unguard(cell), fact, self.table.decimal_comma)
                except LawtestError as error:
                    raise LawtestError(error.problem, self.place(cells.index(cell))) from None
                known[cell] = (
                    value == same if isinstance(value, bool) else value if isinstance(value, str) else mpq(value)
                )
        values = np.fromiter(map(known.__getitem__, cells), bool if fact.type == "boolean" else object, len(cells))
        return values, np.fromiter(map(blank.__contains__, cells), bool, len(cells)) if blank else np.zeros(0, bool)

    def read_weights(self, cells: tuple[str, ...]) -> Column:
        weights, blank = self.read(cells, Fact("weight", "number"))
        if (bad := blank if blank.any() else weights < 0).any():
            raise LawtestError(BAD_WEIGHT, self.place(int(np.argmax(bad))))
        return weights

    def admits(self, columns: Columns, limits: list[Term]) -> Column:
        """The rows that break no limit whose facts they give."""
        admitted = np.ones(len(self.lines), bool)
        for limit in limits:
            variables = t.variables(limit)
            if all(variable in self.columns for variable in variables):
                blanks = [self.blanks[variable] for variable in variables if variable in self.blanks]
                rows = np.flatnonzero(admitted & ~np.any(blanks, axis=0))
                admitted[rows] = columns(limit, rows)
        return admitted

    def case(self, row: int) -> dict[Term, Value]:
        given = (x for x in self.values if not (x in self.blanks and self.blanks[x][row]))
        return {variable: plain(self.values[variable][row]) for variable in given}

    def settle(self, row: int) -> list[Any]:
        """The outcomes of a row with blanks, if they do not depend on them."""
        known = {variable: t.const(value) for variable, value in self.case(row).items()}
        outcomes = [t.substitute(outcome, known) for outcome in self.pair.outcomes]
        outcomes = [t.const(NULL) if t.present(outcome) is t.FALSE else outcome for outcome in outcomes]
        if needed := {self.table.header[self.columns[variable][0]]: None for variable in t.variables(*outcomes)}:
            raise LawtestError(f"the outcome depends on {quoted(needed)}, which is blank", self.place(row))
        return [NULL if x.op == "maybe" else x.data if x.type in ("boolean", "text") else mpq(x.data) for x in outcomes]

    def refuse(self, row: int) -> None:
        given = ((value, self.columns[variable][1]) for variable, value in self.case(row).items())
        raise LawtestError(first_out_of_range(given) or "the row breaks what both versions give", self.place(row))

    def count(self, name: str, weights: Column) -> None:
        if len(weights):
            self.rows[name] += len(weights)
            self.weights[name] = self.weights.get(name, 0) + weights.sum()

    def place(self, row: int) -> Place:
        return self.table.place._replace(line=self.lines[row])

    def result(self) -> Impact:
        outcome = self.pair.rules[NEW].root.type
        names = listed_directions(self.rows, self.table, outcome != "text")
        weights = {name: number(self.weights.get(name, 0)) for name in names} if self.weight is not None else None
        cost = number(self.cost) if outcome in AMOUNTS else None
        return Impact({name: self.rows[name] for name in names}, weights, cost, tuple(hit for _, hit in self.worst))
