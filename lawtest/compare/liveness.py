"""The conditions that surely matter, found in one pass down the rules, which spares `lint` a proof for each."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from itertools import accumulate
from operator import and_

from oxidd.util import DDMemoryError

from lawtest.compare.diagram import Overflow, Unseen
from lawtest.compare.encoding import Encoding
from lawtest.compare.solver import Solver
from lawtest.rules.model import Expr, Node
from lawtest.rules.rules import Rules


def surely_alive(encoding: Encoding, solver: Solver) -> set[Node | Expr]:
    """Nodes and operands that decide the outcome in one case by holding, and in another by failing. Others may too.

    A part that is used once decides exactly where its parent does and no sibling settles the parent.
    """
    alive: set[Node | Expr] = set()
    rules = encoding.rules
    plain = encoding.outcome.type == "boolean" and encoding.outcome.op != "maybe"
    built = plain and solver.diagrams(encoding.scope, encoding.outcome, patient=False)
    if not built or not rules.root.expr:
        return alive
    diagram, (scope, _) = built
    uses, pending = _uses(rules), [(rules.root.expr, scope)]
    with suppress(Overflow, Unseen, DDMemoryError):
        while pending:
            expr, deciding = pending.pop()
            if expr.op == "node" and expr.atom.expr and expr.atom not in rules.sealed:
                pending.append((expr.atom.expr, deciding))
            if expr.op not in ("and", "or", "not"):
                continue
            terms = [encoding.lower(arg) for arg in expr.args]
            if any(term.hard or term.op == "maybe" for term in terms):
                continue
            values = [diagram.build(term) for term in terms]
            silent = [~value for value in values] if expr.op == "or" else values
            before = accumulate(silent[:-1], and_, initial=deciding)
            after = reversed(list(accumulate(silent[:0:-1], and_, initial=diagram.true)))
            for arg, value, cases in zip(expr.args, values, map(and_, before, after), strict=True):
                part = arg.atom if arg.op == "node" else arg
                if uses[part] == 1 and (cases & value).satisfiable() and not cases.imp(value).valid():
                    alive.add(part)
                    pending.append((arg, cases))
            diagram.check_budget()
    return alive


def _uses(rules: Rules) -> Counter[Node | Expr]:
    wholes = [node.expr for node in rules.nodes if node.expr]
    exprs = [*wholes, *(arg for whole in wholes for expr in whole.walk() for arg in expr.args)]
    return Counter(expr.atom if expr.op == "node" else expr for expr in exprs)
