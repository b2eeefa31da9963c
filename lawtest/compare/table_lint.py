"""The gaps, the overlaps and the idle rows of decision tables."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from lawtest.compare import terms as t
from lawtest.compare.budget import Undecided
from lawtest.compare.encoding import Encoding
from lawtest.compare.examples import single_example
from lawtest.compare.remarks import Remark
from lawtest.compare.rows import Rows
from lawtest.compare.solver import Solver
from lawtest.compare.soundness import solver_for
from lawtest.compare.terms import Term
from lawtest.compare.valuation import Valuation
from lawtest.errors import Place
from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.cases import spell_facts
from lawtest.rules.model import NULL, Node
from lawtest.rules.rules import Rules

_MOST_GAPS, _MOST_OVERLAPS = 5, 20  # of one table


@deep_recursion()
def table_remarks(rules: Rules) -> list[Remark]:
    """The remarks on the tables that the outcome rests on."""
    tables = [node for node in rules.nodes if node.table]
    if not tables:
        return []
    encoding = Encoding(rules)
    solver = solver_for(encoding)
    remarks = []
    for node in tables:
        try:
            for remark in _remarks(encoding, solver, node):
                remarks.append(remark)  # one by one, so that those found before a limit is hit are kept
        except Undecided as undecided:
            message = f'it is unknown whether "{node.title}" has further gaps, overlaps or idle rows: {undecided}'
            remarks.append(Remark("undecided", node.title, message, node.place))
    return remarks


def _gaps(encoding: Encoding, solver: Solver, node: Node, rows: Rows) -> Iterator[Valuation]:
    """Cases that no row takes, each for another reason. Texts that the rules name come first, and another only once."""
    missed, inputs = t.not_(t.or_(*rows.tests)), {t.value_of(encoding.term(part)) for part in node.parts}
    texts: dict[Term, set[str]] = defaultdict(set)
    for test in postorder([encoding.outcome, *rows.tests], t.arguments):
        if test.op == "in":
            texts[test.args[0]].update(test.data)
    named, seen = t.and_(*(t.among(*entry) for entry in texts.items())), list[Term]()
    while len(seen) < _MOST_GAPS and (case := solver.witness(encoding.scope, missed, named, *seen)):
        yield case
        seen.append(t.not_(t.and_(*case.reasons(missed, inputs))))
    if case := solver.witness(encoding.scope, missed, t.not_(named), *seen):
        yield case


def _remarks(encoding: Encoding, solver: Solver, node: Node) -> Iterator[Remark]:
    rows, scope = Rows(encoding, node), encoding.scope
    # The outputs of one decision share its rows, and so its remarks.
    title = whole if (whole := node.place.label) and node.title.startswith(f"{whole}.") else node.title

    def place(index: int) -> Place:
        return at if (at := rows.table.rows[index].place).line else node.place

    for gap in _gaps(encoding, solver, node, rows) if rows.otherwise.atom is NULL else ():
        facts = single_example(encoding, gap, rows.whens)
        yield Remark("gap", title, f'gap: no rule of "{title}" applies for: {spell_facts(facts)}', node.place, facts)
    clashing = [rows.clash]
    while len(clashing) <= _MOST_OVERLAPS and (case := solver.witness(scope, *clashing)):
        applying = rows.applying(case)
        says = {x: (case(rows.values[x]), rows.table.agree[x : x + 1]) for x in applying}
        pairs = [(a, b) for a, b in combinations(applying, 2) if rows.table.hit == "unique" or says[a] != says[b]]
        facts = single_example(encoding, case, [*(rows.whens[x] for x in applying), *(rows.thens[x] for x in applying)])
        message = "overlap: " + rows.overlap(applying, f'of "{title}"')
        clashing.append(t.not_(t.or_(*(t.and_(rows.tests[a], rows.tests[b]) for a, b in pairs))))
        more = len(clashing) > _MOST_OVERLAPS and solver.possible(scope, *clashing)
        message += " (as others do too)" * more + f", for: {spell_facts(facts)}"
        yield Remark("overlap", title, message, place(applying[-1]), facts)
    for index, deciding in enumerate(rows.deciding):
        if not solver.possible(scope, deciding):
            why = "is hidden by other rows" if solver.possible(scope, rows.tests[index]) else "can never apply"
            yield Remark("idle row", title, f'{rows.name(index)} of "{title}" {why}', place(index))
