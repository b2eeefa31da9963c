"""A clause as one SQL statement, which adds its conclusions with the values that led to each."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from lawtest.errors import LawtestError
from lawtest.solar.clauses import Clause, in_order
from lawtest.solar.syntax import Aggregate, Atom, Call, Comparison, Constant, Term, Variable
from lawtest.solar.values import UNIT, store

MAX_SQL = 100_000
_AGGREGATES = {
    "sum": "coalesce(sum({}), 0)",
    "count": f"count(DISTINCT {{}}) * {UNIT}",
    "least": "min({})",
    "greatest": "max({})",
}


class Insertion(NamedTuple):
    sql: str
    variables: tuple[str, ...]  # in the order of the `binding` column
    lookups: tuple[tuple[str, tuple[int, ...]], ...]  # each table that it searches, and by which columns


def translate(clause: Clause, tables: Mapping[str, str], newest: Atom | None = None) -> Insertion:
    """The statement for a clause. Its first parameter goes in the `source` column.

    With `newest`, that atom matches only the rows after the one that a second parameter numbers.
    """
    query = _Query(tables)
    body = in_order(clause.body, clause.head, clause.place, newest) if newest else clause.body
    scope: dict[str, str] = {}
    sources, tests = [], []
    for condition in body:
        if isinstance(condition, Comparison):
            tests.append(query.comparison(condition, scope))
        elif condition.negated:
            tests.append(f"NOT EXISTS ({query.select('1', condition, dict(scope))})")
        else:
            alias, joins = query.match(condition, scope)
            sources.append((tables[condition.predicate], alias))
            tests += [f"{alias}.rowid > ?2", *joins] if condition is newest else joins
    columns = [query.term(term, scope) for term in clause.head.args if term]
    sql = f"INSERT OR IGNORE INTO {tables[clause.head.predicate]} SELECT {', '.join(columns)}, ?1, "
    sql += f"json_array({', '.join(scope.values())})"
    # A fixed order of joins and of rows makes the work, and the derivation that is kept, the same everywhere.
    if sources:
        hints = [" NOT INDEXED" if newest and not n else "" for n in range(len(sources))]
        sql += " FROM " + " CROSS JOIN ".join(f"{t} {a}{hint}" for (t, a), hint in zip(sources, hints, strict=True))
    sql += f" WHERE {' AND '.join(tests) or 1}"
    if sources:
        # The plus keeps SQLite from scanning an inner table, to save a sort, where it could use an index.
        sql += " ORDER BY " + ", +".join(f"{alias}.rowid" for _, alias in sources)
    return Insertion(sql, tuple(scope), tuple(query.lookups))


class _Query:
    def __init__(self, tables: Mapping[str, str]) -> None:
        self.tables = tables
        self.lookups: list[tuple[str, tuple[int, ...]]] = []

    def match(self, atom: Atom, scope: dict[str, str]) -> tuple[str, list[str]]:
        """An alias for the atom's table, and the tests on it. Its new variables enter `scope`."""
        alias, tests, searched = f"a{len(self.lookups)}", [], []
        self.lookups.append(("", ()))  # holds the alias while an inner aggregate takes its own
        for index, term in enumerate(atom.args):
            if isinstance(term, Variable) and term.name not in scope:
                scope[term.name] = f"{alias}.c{index}"
            elif term is not None:
                tests.append(f"{alias}.c{index} = {(value := self.term(term, scope))}")
                if f"{alias}." not in value:
                    searched.append(index)
        self.lookups[int(alias[1:])] = self.tables[atom.predicate], tuple(searched)
        return alias, tests

    def select(self, column: str, atom: Atom, scope: dict[str, str], term: Term | None = None) -> str:
        alias, tests = self.match(atom, scope)
        column = column.format(self.term(term, scope)) if term else column
        return f"SELECT {column} FROM {self.tables[atom.predicate]} {alias} WHERE {' AND '.join(tests) or 1}"

    def comparison(self, comparison: Comparison, scope: dict[str, str]) -> str:
        left, operator, right = comparison.left, comparison.operator, comparison.right
        if binding := comparison.binding(scope):
            scope[binding[0]] = value = self.term(binding[1], scope)
            return f"{value} IS NOT NULL"  # the least of nothing is no value
        if operator.endswith("in") and not (isinstance(right, Call) and right.function == "any"):
            words = left.args if isinstance(left, Call) and left.function == "any" else (left,)
            text = self.term(right, scope)
            found = " OR ".join(f"instr(lower({text}), lower({self.term(word, scope)}))" for word in words)
            return f"{operator.removesuffix('in')}({found})"
        return f"{self.term(left, scope)} {operator} {self.term(right, scope)}"

    def term(self, term: Term, scope: dict[str, str]) -> str:
        if isinstance(term, Variable):
            return scope[term.name]
        if isinstance(term, Constant):
            value = store(term.text, term.sort)
            return str(value) if isinstance(value, int) else "'" + value.replace("'", "''") + "'"
        if isinstance(term, Aggregate):
            # The inner query keeps SQL from reading a total of outer values as a total of the outer query.
            rows = self.select("{} AS value", term.atom, dict(scope), term.term)
            return f"(SELECT {_AGGREGATES[term.function].format('value')} FROM ({rows}))"
        args = ", ".join(self.term(each, scope) for each in term.args)
        if len(args) > MAX_SQL:
            raise LawtestError("the rule's calculations are too long; give a part its own rule")
        return f"({args})" if term.function == "any" else f"law_{term.function}({args})"
