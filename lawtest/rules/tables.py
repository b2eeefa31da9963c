"""A decision table as one typed expression."""

from __future__ import annotations

from lawtest.errors import LawtestError, Place, located
from lawtest.rules.expressions import Formula, Vocabulary, require, unified
from lawtest.rules.model import Expr, Node, Table

_KINDS = {"count": ("number",), "sum": ("number",), "min": ("number", "date"), "max": ("number", "date")}


class TableFormula:
    """A table whose cells have been read, and whose names have not yet been resolved."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.otherwise = table.otherwise or ("0" if table.hit == "count" else "null")
        self._places = {source: row.place for row in reversed(table.rows) for source in (row.when, row.value)}
        self._formulas = {}
        for source in dict.fromkeys([*reversed(self._places), self.otherwise, *table.order]):
            with located(self._place(source)):
                self._formulas[source] = Formula(source)

    def _place(self, source: str) -> Place:
        return self._places.get(source, Place())

    def mentions(self, vocabulary: Vocabulary) -> list[Node]:
        """The nodes that its cells name."""
        found = []
        for source, formula in self._formulas.items():
            with located(self._place(source)):
                found += formula.mentions(vocabulary)
        return found

    def resolve(self, vocabulary: Vocabulary) -> Expr:
        """The typed expression."""
        table, exprs = self.table, {}
        for source, formula in self._formulas.items():
            with located(self._place(source)):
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
                tests.append(require(exprs[row.when], row.when, "boolean"))
        sources = [*(row.value for row in rows), self.otherwise]
        if table.hit == "count":  # its rows' values play no part
            sources[:-1] = ["1"] * len(rows)
            exprs["1"] = Expr("const", "integer", atom=1)
        values, type_ = unified([exprs[x] for x in sources], sources.__getitem__, *_KINDS.get(table.hit, ()))
        args = (*(arg for pair in zip(tests, values, strict=False) for arg in pair), values[-1])
        agree = table.agree if table.hit == "any" else ()
        return Expr("table", type_, args, table._replace(rows=tuple(rows), agree=agree))
