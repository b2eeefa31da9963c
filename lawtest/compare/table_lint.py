"""The gaps, the overlaps and the idle rows of decision tables."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from lawtest.compare import terms as t
from lawtest.compare.encoding import Encoding
from lawtest.compare.examples import single_example
from lawtest.compare.phrases import listed
from lawtest.compare.remarks import Remark
from lawtest.compare.rows import Rows
from lawtest.compare.solver import Solver
from lawtest.compare.soundness import solver_for
from lawtest.compare.tables import clash
from lawtest.errors import Place
from lawtest.recursion import deep_recursion
from lawtest.rules.cases import spell_facts
from lawtest.rules.model import NULL, Node
from lawtest.rules.rules import Rules

_MOST_OVERLAPS = 20  # of one table


@deep_recursion()
def table_remarks(rules: Rules) -> list[Remark]:
    """The remarks on the tables that the outcome rests on."""
    tables = [node for node in rules.nodes if node.table]
    if not tables:
        return []
    encoding = Encoding(rules)
    solver = solver_for(encoding)
    return [remark for node in tables for remark in _remarks(encoding, solver, node)]


def _remarks(encoding: Encoding, solver: Solver, node: Node) -> Iterator[Remark]:
    rows, title, scope = Rows(encoding, node), node.title, encoding.scope

    def place(index: int) -> Place:
        return at if (at := rows.table.rows[index].place).line else node.place

    if rows.otherwise.atom is NULL and (case := solver.witness(scope, t.not_(t.or_(*rows.tests)))):
        facts = single_example(encoding, case, rows.whens)
        yield Remark("gap", title, f'gap: no rule of "{title}" applies for: {spell_facts(facts)}', node.place, facts)
    clashing = [clash(rows.table, rows.tests, rows.values)]
    while len(clashing) <= _MOST_OVERLAPS and (case := solver.witness(scope, *clashing)):
        applying = rows.applying(case)
        says = {x: (case(rows.values[x]), rows.table.agree[x : x + 1]) for x in applying}
        pairs = [(a, b) for a, b in combinations(applying, 2) if rows.table.hit == "unique" or says[a] != says[b]]
        facts = single_example(encoding, case, [*(rows.whens[x] for x in applying), *(rows.thens[x] for x in applying)])
        names = listed([str(rows.number(index)) for index in applying], "and")
        message = f'overlap: rows {names} of "{title}" apply together, against the hit policy {rows.table.hit}'
        clashing.append(t.not_(t.or_(*(t.and_(rows.tests[a], rows.tests[b]) for a, b in pairs))))
        more = len(clashing) > _MOST_OVERLAPS and solver.possible(scope, *clashing)
        message += " (as others do too)" * more + f", for: {spell_facts(facts)}"
        yield Remark("overlap", title, message, place(applying[-1]), facts)
    for index, deciding in enumerate(rows.deciding):
        if not solver.possible(scope, deciding):
            why = "is hidden by other rows" if solver.possible(scope, rows.tests[index]) else "can never apply"
            yield Remark("idle row", title, f'{rows.name(index)} of "{title}" {why}', place(index))
