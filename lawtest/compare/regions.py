"""Regions: a case made as general as it can be, so that one line stands for all that are like it."""

from __future__ import annotations

from collections.abc import Container, Iterable
from itertools import accumulate

from lawtest.compare import terms as t
from lawtest.compare.cells import rank
from lawtest.compare.rounding import has_rounding
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term, atom_of
from lawtest.compare.valuation import Valuation

_WIDENINGS = 40
_MOST_LITERALS = 100  # a case with more is too long to read, however few of them could be spared


def generalize(solver: Solver, goal: Term, context: Term, case: Valuation, named: Container[Term]) -> list[Term]:
    """Literals that hold in the case and force the goal in the context, with none to spare and each range widened."""
    contrary = t.not_(goal)
    # Arithmetic over several facts is the hardest to read, so it is the first to be tried without.
    literals = sorted(_tightest(case.reasons(goal, named), named).values(), key=lambda literal: not literal.hard)
    if len(literals) > _MOST_LITERALS:
        return literals
    literals = solver.needed([context, contrary], literals)
    later = list(accumulate(reversed(literals), t.and_, initial=t.TRUE))[::-1]
    kept: list[Term] = []
    earlier = t.TRUE
    for index, literal in enumerate(literals):
        others = t.and_(earlier, later[index + 1])
        if _slot(literal, named) is not literal:
            literal = _widen(solver, literal, (context, others, contrary), named)
        elif not solver.possible(context, others, contrary):
            literal = t.TRUE
        kept += [] if literal is t.TRUE else [literal]
        earlier = t.and_(earlier, literal)
    return kept


def outline(goal: Term, case: Valuation, named: Container[Term]) -> list[Term]:
    """What the goal rests on in a case, besides the rounding that decides it."""
    return [literal for literal in _tightest(case.reasons(goal, named), named).values() if not has_rounding(literal)]


def _slot(literal: Term, named: Container[Term]) -> object:
    """What a literal speaks of: a fact's set of values, one end of its range, or else itself."""
    atom = atom_of(literal)
    if atom in named or literal in named or atom.op not in ("bound", "in"):
        return literal
    return atom.args[0], atom.op == "in" or atom is literal


def _tightest(literals: Iterable[Term], named: Container[Term]) -> dict[object, Term]:
    """One literal for each slot."""
    slots: dict[object, Term] = {}
    for literal in literals:
        slot = _slot(literal, named)
        slots[slot] = _both(slots.get(slot, literal), literal)
    return slots


def _both(a: Term, b: Term) -> Term:
    """The conjunction of two literals of one slot, as a literal."""
    if a is b:
        return a
    if atom_of(a).op == "bound":
        return (max if a.op == "not" else min)(a, b, key=lambda literal: rank(atom_of(literal).data))
    inside = [set(literal.data) for literal in (a, b) if literal.op == "in"]
    outside = {member for literal in (a, b) if literal.op == "not" for member in literal.args[0].data}
    variable = atom_of(a).args[0]
    return t.among(variable, set.intersection(*inside) - outside) if inside else t.not_(t.among(variable, outside))


def _widen(solver: Solver, literal: Term, failure: tuple[Term, ...], named: Container[Term]) -> Term:
    """Start without the literal, and cut away each cell in which the goal fails, until it fails nowhere."""
    slot = _slot(literal, named)
    limit = t.TRUE
    for _ in range(_WIDENINGS):
        bad = solver.witness(*failure, limit, plain=False)
        if bad is None:
            return limit
        cell = _tightest(bad.reasons(t.and_(*failure)), ()).values()
        cut = next((t.not_(edge) for edge in cell if _slot(t.not_(edge), ()) == slot), None)
        if cut is None or _both(cut, literal) is not literal:
            break
        limit = cut if limit is t.TRUE else _both(limit, cut)
        if limit is literal:
            break
    return literal
