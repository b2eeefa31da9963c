"""Whether conditions can decide a yes/no outcome, found in one pass down the rules and not by a proof for each.

A part that is used once decides exactly where its parent does and no sibling settles the parent.
"""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from typing import Any, NamedTuple

from oxidd.bdd import BDDFunction
from oxidd.util import DDMemoryError

from lawtest.compare import terms as t
from lawtest.compare.budget import Undecided
from lawtest.compare.diagram import Overflow, Unseen
from lawtest.compare.encoding import Encoding
from lawtest.compare.solver import Solver
from lawtest.rules.model import Expr, Node
from lawtest.rules.rules import Rules

NEVER, ALWAYS, IDLE = "can never hold", "always holds, so it can never matter", "can never matter"

Fates = dict[Node | Expr, str | None]  # None stands for alive


class _Sets(NamedTuple):
    """Sets of cases: as terms, or as diagrams, which is several times quicker."""

    of: Callable[[t.Term], Any]
    both: Callable[[Any, Any], Any]
    other: Callable[[Any], Any]
    some: Callable[[Any], bool]


def fates(encoding: Encoding, solver: Solver) -> Fates:
    """Those of the nodes and operands that the pass can judge."""
    found: Fates = {}
    if encoding.outcome.type != "boolean" or encoding.outcome.op == "maybe":
        return found
    if not solver.outgrown and (built := solver.diagrams(encoding.scope, encoding.outcome, patient=False)):
        with suppress(Overflow, Unseen, DDMemoryError):
            _descend(encoding, _Sets(built[0].build, operator.and_, operator.invert, BDDFunction.satisfiable), found)
            return found
    with suppress(Undecided):
        _descend(encoding, _Sets(lambda term: term, t.and_, t.not_, solver.possible), found)
    return found


def _descend(encoding: Encoding, sets: _Sets, found: Fates) -> None:
    rules, (of, both, other, some) = encoding.rules, sets
    uses, scope, every = _uses(rules), of(encoding.scope), of(t.TRUE)
    pending = [(rules.root.expr, scope)] if rules.root.expr else []
    while pending:
        expr, deciding = pending.pop()
        if expr.op == "node" and expr.atom.expr and uses[expr.atom] == 1:
            pending.append((expr.atom.expr, deciding))
        if expr.op not in ("and", "or", "not"):
            continue
        parts = {arg: arg.atom if arg.op == "node" else arg for arg in expr.args}
        # A tree of bare leaves can be whatever suits, so it hinders no sibling, and decides wherever they all let it.
        free = [part for part in parts.values() if part in rules.sealed and uses[part] == 1]
        bound = [arg for arg in expr.args if not (parts[arg] in rules.sealed and uses[parts[arg]] == 1)]
        terms = list(map(encoding.lower, bound))
        if any(term.op == "maybe" for term in terms):
            continue
        values = list(map(of, terms))
        silent = list(map(other, values)) if expr.op == "or" else values
        *before, unsettled = accumulate(silent, both, initial=deciding)
        after = reversed(list(accumulate(silent[:0:-1], both, initial=every)))
        found |= dict.fromkeys(free, None if free and some(unsettled) else IDLE)
        for arg, value, cases in zip(bound, values, map(both, before, after), strict=True):
            if uses[part := parts[arg]] > 1:
                continue
            if some(both(cases, value)) and some(both(cases, other(value))):
                found[part] = None
                pending.append((arg, cases))
            elif some(both(scope, value)):
                found[part] = IDLE if some(both(scope, other(value))) else ALWAYS
            else:
                found[part] = NEVER


def _uses(rules: Rules) -> Counter[Node | Expr]:
    uses = Counter[Node | Expr](child for node in rules.nodes for child in node.children)
    for whole in (node.expr for node in rules.nodes if node.source and node.expr):
        exprs = whole, *(arg for expr in whole.walk() for arg in expr.args)
        uses.update(expr.atom if expr.op == "node" else expr for expr in exprs)
    return uses
