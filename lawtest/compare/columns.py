"""Terms evaluated on many cases at once, exactly.

A numeric column is held as numerators over one denominator: in machine integers where they are sure to fit, and else as
Python objects.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from gmpy2 import mpq
from numpy.typing import NDArray

from lawtest.compare.terms import Term, applied, arguments
from lawtest.graphs import postorder
from lawtest.rules.model import AMOUNTS, Number, Value
from lawtest.rules.values import exact

Column = NDArray[Any]
Rows = NDArray[np.intp]

_MACHINE = 2**62


class _Form(NamedTuple):
    """A numeric term's denominator, and a bound on its numerators, which is None once they are objects."""

    scale: int
    reach: int | None


class Columns:
    """Each term is worked out only for the rows that reach it, and for those once."""

    def __init__(self, size: int, values: Mapping[Term, Column], blanks: Mapping[Term, Column]) -> None:
        """Numbers come as `mpq`. `blanks` marks the rows in which a variable is not known."""
        self._size = size
        self._blanks = blanks
        self._inputs = dict(values)
        self._forms: dict[Term, _Form] = {}
        self._memo: dict[Term, tuple[Column, Column]] = {}
        self._shaky: dict[Term, bool] = {}
        self.guessed = np.zeros(size, bool)  # the rows that needed a blank, whose results mean nothing

    def __call__(self, term: Term, rows: Rows) -> Column:
        """The term's values on some rows."""
        for part in postorder([term], arguments, self._forms):
            self._forms[part] = self._form(part)
        values = self._get(term, rows)
        return values.astype(object) * mpq(1, self._forms[term].scale) if _is_numeric(term) else values

    def _form(self, term: Term) -> _Form:
        if not _is_numeric(term) or term.op in ("div", "apply"):
            return _Form(1, None)
        forms = [self._forms[arg] for arg in term.args if _is_numeric(arg)]
        reaches = [_MACHINE if form.reach is None else form.reach for form in forms]
        if term.op == "var":
            return self._input(term)
        if term.op == "const":
            scale, reach = term.data.denominator, abs(term.data.numerator)
        elif term.op == "mul":
            scale, reach = forms[0].scale * forms[1].scale, max(1, reaches[0]) * max(1, reaches[1])
        elif term.op == "floor":
            scale, reach = 1, max(reaches[0], forms[0].scale)
        else:
            constant, *factors = term.data or (0, 1, 1)
            units = [Fraction(factor, form.scale) for factor, form in zip(factors, forms, strict=True)]
            scale = math.lcm(constant.denominator, *(unit.denominator for unit in units))
            sizes = [int(abs(unit * scale)) * max(1, size) for unit, size in zip(units, reaches, strict=True)]
            reach = max(sizes) if term.op == "ite" else sum(sizes) + int(abs(constant * scale))
        return _Form(scale, reach if reach < _MACHINE else None)

    def _input(self, variable: Term) -> _Form:
        values = self._inputs[variable]
        scale = math.lcm(*{int(value.denominator) for value in values})
        if scale < _MACHINE and (reach := int(np.abs(numerators := values * scale).max(initial=0))) < _MACHINE:
            self._inputs[variable] = numerators.astype(np.int64)
            return _Form(scale, reach)
        return _Form(1, None)

    def _dtype(self, term: Term) -> type:
        return bool if term.type == "boolean" else object if self._forms[term].reach is None else np.int64

    def _get(self, term: Term, rows: Rows) -> Column:
        if term.op == "var":
            if term in self._blanks:
                self.guessed[rows] |= self._blanks[term][rows]
            return self._inputs[term][rows]
        if term not in self._memo:
            self._memo[term] = np.empty(self._size, self._dtype(term)), np.zeros(self._size, bool)
        values, done = self._memo[term]
        if len(wanted := rows[~done[rows]]):
            values[wanted], done[wanted] = self._compute(term, wanted), True
        return values[rows]

    def _share(self, term: Term, arg: Term, rows: Rows, factor: Fraction | int = 1) -> Column:
        """A multiple of one of a term's arguments, over the term's denominator."""
        values: Column = self._get(arg, rows).astype(self._dtype(term), copy=False)
        times = int(Fraction(factor) * self._forms[term].scale / self._forms[arg].scale)
        return values if times == 1 else values * times

    def _compute(self, term: Term, rows: Rows) -> Any:
        op, args = term.op, term.args
        if op == "const":
            return term.data.numerator if _is_numeric(term) else term.data
        if op in ("and", "or"):
            open_ = np.arange(len(rows))
            for arg in sorted(args, key=self._may_be_blank) if self._blanks else args:
                open_ = open_[self._get(arg, rows[open_]) == (op == "and")]
            result = np.full(len(rows), op == "or")
            result[open_] = op == "and"
            return result
        if op == "apply":
            results = [
                applied(term.data, list(map(plain, row))) for row in zip(*(self(x, rows) for x in args), strict=True)
            ]
            return np.array(list(map(mpq, results)) if _is_numeric(term) else results, self._dtype(term))
        if op == "sum":
            shares = (self._share(term, arg, rows, factor) for arg, factor in zip(args, term.data[1:], strict=True))
            return sum(shares, int(term.data[0] * self._forms[term].scale))
        first, scale = self._get(args[0], rows), self._forms[args[0]].scale
        if op == "ite":
            result = np.empty(len(rows), self._dtype(term))
            result[first] = self._share(term, args[1], rows[first])
            result[~first] = self._share(term, args[2], rows[~first])
            return result
        if op in ("bound", "le"):
            limit, strict = term.data or (0, False)
            edge = mpq(limit * scale) if first.dtype == object else (math.ceil if strict else math.floor)(limit * scale)
            return first < edge if strict else first <= edge
        if op == "in":
            return np.fromiter(map(frozenset(term.data).__contains__, first), bool, len(rows))
        if op == "not":
            return ~first
        first = first.astype(object if op == "same" else self._dtype(term))
        if op == "floor":
            return first // scale
        second = self._get(args[1], rows).astype(first.dtype)
        if op == "div":
            ratio = mpq(self._forms[args[1]].scale, scale)
            return np.where(second == 0, 0, first) * ratio / np.where(second == 0, 1, second)
        return first == second if op == "same" else first * second

    def _may_be_blank(self, term: Term) -> bool:
        for part in postorder([term], arguments, self._shaky):
            self._shaky[part] = part in self._blanks or any(self._shaky[arg] for arg in part.args)
        return self._shaky[term]


def _is_numeric(term: Term) -> bool:
    return term.type in AMOUNTS


def number(value: Any) -> Number:
    """A column's number as the rules have it."""
    return exact(Fraction(int(value.numerator), int(value.denominator)))


def plain(value: Any) -> Value:
    """Any of a column's values as the rules have it."""
    return value if isinstance(value, str) else bool(value) if isinstance(value, np.bool_) else number(value)
