"""The cases that only one version admits."""

from __future__ import annotations

from lawtest.compare import terms as t
from lawtest.compare.cells import Cells
from lawtest.compare.pair import Pair
from lawtest.compare.terms import Term
from lawtest.graphs import postorder


def refused_by(pair: Pair, side: int) -> Term:
    """The cases of the other version that this one cannot admit, whatever the facts that only this one has."""
    other = pair.sides[1 - side]
    limits = set(pair.sides[side].limits).difference(other.limits)
    if not limits:
        return t.FALSE
    known = set()
    for term in map(other.term, other.subjects):
        known.add(t.atom_of(t.present(term)))
        term = t.value_of(term)
        # A fact that merges several of this version's, or tests one, does not say what they are.
        term = term.args[0] if term.op in ("not", "sum") and len(term.args) == 1 else term
        known.add(term)
    used = {limit: set(t.variables(limit)) for limit in pair.sides[side].limits}
    for variable in sorted(set().union(*used.values()) - known, key=lambda variable: variable.digest):
        about = [limit for limit, variables in used.items() if variable in variables]
        rest = set().union(*(used.pop(limit) for limit in about)) - {variable}
        if rest:  # limits on this variable alone can be met, since the version admits some case
            used[_for_some(variable, t.and_(*about))] = rest
    return t.not_(t.and_(*(limit for limit in used if limit not in other.limits)))


def _for_some(variable: Term, term: Term) -> Term:
    """That the term holds for some value of the variable. Past linear tests it errs towards finding a change."""
    if variable.type == "boolean":
        return t.or_(*(t.substitute(term, {variable: value}) for value in (t.FALSE, t.TRUE)))
    parts = postorder([term], t.arguments)
    tests = [part for part in parts if part.op in ("bound", "in") and part.args[0] is variable]
    values = [t.const(value) for value in Cells(variable, tests).values]
    roots = [t.const(test.data[0]) for test in tests if test.op == "bound"]
    for part in parts:
        if part.op == "same" and variable in part.args:
            values += [arg for arg in part.args if arg is not variable]
        elif part.op == "le" and (factor := dict(t.linear(part.args[0])[1]).get(variable)):
            root = t.minus(variable, t.div(part.args[0], t.const(factor)))
            roots += [] if variable in t.variables(root) else [root]
    if any(root.op != "const" for root in roots):
        if variable.type == "integer":
            values += [t.weighted([(t.floor(root), 1)], step) for root in roots for step in (-1, 0, 1)]
        else:
            values += [t.weighted([(root, 1)], step) for root in roots for step in (-1, 1)]
            values += [t.div(t.weighted([(a, 1), (b, 1)]), t.const(2)) for a in roots for b in roots]
    return t.or_(*(t.substitute(term, {variable: value}) for value in dict.fromkeys(values)))
