"""Terms evaluated on many cases at once, exactly."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from gmpy2 import mpq
from numpy.typing import NDArray

from lawtest.compare.terms import Term, arguments
from lawtest.graphs import postorder

Column = NDArray[Any]
Rows = NDArray[np.intp]


class Columns:
    """Each term is worked out only for the rows that reach it, and for those once."""

    def __init__(self, size: int, values: Mapping[Term, Column], blanks: Mapping[Term, Column]) -> None:
        """`blanks` marks the rows in which a variable is not known."""
        self._size = size
        self._blanks = blanks
        self._inputs = values
        self._memo: dict[Term, tuple[Column, Column]] = {}
        self._shaky: dict[Term, bool] = {}
        self.guessed = np.zeros(size, bool)  # the rows that needed a blank, whose results mean nothing

    def __call__(self, term: Term, rows: Rows) -> Column:
        if term.op == "var":
            if term in self._blanks:
                self.guessed[rows] |= self._blanks[term][rows]
            return self._inputs[term][rows]
        if term not in self._memo:
            self._memo[term] = np.empty(self._size, _dtype(term)), np.zeros(self._size, bool)
        values, done = self._memo[term]
        if len(wanted := rows[~done[rows]]):
            values[wanted], done[wanted] = self._compute(term, wanted), True
        return values[rows]

    def _compute(self, term: Term, rows: Rows) -> Any:
        op, args = term.op, term.args
        if op == "const":
            return term.data if term.type in ("boolean", "text") else mpq(term.data)
        if op in ("and", "or"):
            open_ = np.arange(len(rows))
            for arg in sorted(args, key=self._may_be_blank) if self._blanks else args:
                open_ = open_[self(arg, rows[open_]) == (op == "and")]
            result = np.full(len(rows), op == "or")
            result[open_] = op == "and"
            return result
        first = self(args[0], rows)
        if op == "ite":
            result = np.empty(len(rows), object)
            result[first], result[~first] = self(args[1], rows[first]), self(args[2], rows[~first])
            return result
        if op == "sum":
            terms = [
                self(arg, rows) if n == 1 else self(arg, rows) * mpq(n)
                for arg, n in zip(args, term.data[1:], strict=True)
            ]
            total = sum(terms[1:], terms[0])
            return total + mpq(term.data[0]) if term.data[0] else total
        if op in ("bound", "le"):
            limit, strict = term.data or (0, False)
            return first < mpq(limit) if strict else first <= mpq(limit)
        if op == "in":
            return np.fromiter(map(frozenset(term.data).__contains__, first), bool, len(rows))
        if op in ("not", "floor"):
            return ~first if op == "not" else first // 1
        second = self(args[1], rows)
        if op == "div":
            return np.where(second == 0, 0, first) / np.where(second == 0, mpq(1), second * mpq(1))
        return first == second if op == "same" else first * second

    def _may_be_blank(self, term: Term) -> bool:
        for part in postorder([term], arguments, self._shaky):
            self._shaky[part] = part in self._blanks or any(self._shaky[arg] for arg in part.args)
        return self._shaky[term]


def _dtype(term: Term) -> type:
    return bool if term.type == "boolean" else object
