"""A decision table as one typed expression."""

from __future__ import annotations

from functools import lru_cache

from lawtest.errors import LawtestError, Place, located
from lawtest.rules.expressions import Formula, Vocabulary, require, unified
from lawtest.rules.model import Expr, Node, Row, Table

_MOST_CELLS = 1_000_000
_KINDS = {"count": ("number",), "sum": ("number",), "min": ("number", "date"), "max": ("number", "date")}


_formula = lru_cache(maxsize=16_384)(Formula)  # cells recur from row to row, and from version to version


class TableFormula:
    """A table whose cells have been read, and whose names have not yet been resolved. Equal cells are read once."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.otherwise = table.otherwise or ("0" if table.hit == "count" else "null")
        self._formulas: dict[str, tuple[Formula, Place]] = {}
        self._cells: dict[str, list[str]] = {}
        self._operands: set[str] = set()
        for row in table.rows:
            with located(row.place):
                self._cells[row.when] = self._split(row) or [self._read(row.when, row.place)]
                self._read(row.value, row.place)
        if sum(map(len, self._cells.values())) > _MOST_CELLS:
            raise LawtestError(f"the table has more than the limit of {_MOST_CELLS:,} tests")
        for source in self.otherwise, *table.order:
            self._read(source, Place())

    def _read(self, source: str, place: Place) -> str:
        if source not in self._formulas:
            self._formulas[source] = _formula(source), place
        return source

    def _split(self, row: Row) -> list[str] | None:
        """The operands of a condition's `and`, if each is sure to mean alone what it means there."""
        cells, cell = [], ""
        for piece in row.when.split(" and "):
            cell = f"{cell} and {piece}" if cell else piece
            if cell in self._formulas or (cell.count("(") == cell.count(")") and not cell.count('"') % 2):
                cells.append(cell)
                cell = ""
        fresh = [x for x in cells if x not in self._operands]
        try:
            if cell or any(mark in row.when for mark in "#\n\r") or any(_formula(x).binds_loosely for x in fresh):
                return None
        except LawtestError:
            return None
        self._operands.update(self._read(x, row.place) for x in fresh)
        return cells

    def mentions(self, vocabulary: Vocabulary) -> list[Node]:
        """The nodes that its cells name."""
        found = []
        for formula, place in self._formulas.values():
            with located(place):
                found += formula.mentions(vocabulary)
        return found

    def resolve(self, vocabulary: Vocabulary) -> Expr:
        """The typed expression."""
        table, exprs = self.table, {}
        for source, (formula, place) in self._formulas.items():
            with located(place):
                exprs[source] = formula.resolve(vocabulary)
        rows = [row._replace(number=row.number or position) for position, row in enumerate(table.rows, 1)]
        if table.hit == "priority":
            if not table.order or any(exprs[x].op != "const" for x in (*table.order, *(row.value for row in rows))):
                raise LawtestError(
                    'a "priority" table has constant values, and lists them in "order", the highest first'
                )
            ranks = {exprs[source].atom: rank for rank, source in reversed(list(enumerate(table.order)))}
            rows.sort(key=lambda row: ranks.get(exprs[row.value].atom, len(table.order)))
        tests = []
        for row in rows:
            with located(row.place):
                cells = tuple(require(exprs[cell], cell, "boolean") for cell in self._cells[row.when])
            tests.append(cells[0] if len(cells) == 1 else Expr("and", "boolean", cells))
        sources = [*(row.value for row in rows), self.otherwise]
        if table.hit == "count":  # its rows' values play no part
            sources[:-1] = ["1"] * len(rows)
            exprs["1"] = Expr("const", "integer", atom=1)
        values, type_ = unified([exprs[x] for x in sources], sources.__getitem__, *_KINDS.get(table.hit, ()))
        args = (*(arg for pair in zip(tests, values, strict=False) for arg in pair), values[-1])
        agree = table.agree if table.hit == "any" else ()
        return Expr("table", type_, args, table._replace(rows=tuple(rows), agree=agree))
