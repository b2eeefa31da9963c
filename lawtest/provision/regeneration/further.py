"""Whether a draft gets a case wrong that other drafts all get right, decided over every case."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lawtest.compare import terms as t
from lawtest.compare.alignment import OLD
from lawtest.compare.budget import Undecided
from lawtest.compare.comparison import Decision
from lawtest.compare.examples import Example
from lawtest.compare.findings import Explainer
from lawtest.compare.terms import Term
from lawtest.compare.tracing import causes
from lawtest.recursion import deep_recursion
from lawtest.rules.cases import Facts, bind

_MOST_ROUNDS = 200


@deep_recursion()
def further_change(draft: Decision, others: Sequence[Decision], tried: Sequence[Facts] = ()) -> Example | None:
    """Such a case, or None iff there is none. All are comparisons with the same rules. It may raise `Undecided`.

    Another draft is right only if it is so whatever the facts that it has and this one lacks, since they may be
    this one's in other words. So each value of them that makes it wrong is ruled out in turn.
    A change that shows in one of the `tried` cases does not count.
    """
    pair, goal = draft.pair, _wrong(draft)
    known = set(t.variables(goal, pair.scope, *pair.outcomes))
    theirs = [(other, _wrong(other), [x for x in t.variables(_wrong(other)) if x not in known]) for other in others]
    goal = t.and_(goal, *(t.not_(wrong) for _, wrong, own in theirs if not own))
    goal = t.and_(goal, *map(t.not_, _changes_in(draft, tried)))
    solver = pair.solver(goal)
    for _ in range(_MOST_ROUNDS):
        if (case := solver.witness(goal)) is None:
            return None
        values = {variable: t.const(case(variable)) for variable in known}
        for other, wrong, own in theirs:
            if own and (excuse := other.solver.witness(t.substitute(wrong, values))):
                goal = t.and_(goal, t.not_(t.substitute(wrong, {x: t.const(excuse(x)) for x in own})))
                break
        else:
            return Explainer(pair, solver).example(case)
    raise Undecided("the drafts add too many facts of their own")


def _changes_in(draft: Decision, tried: Sequence[Facts]) -> Iterator[Term]:
    """The cases that go wrong at the same node as a tried one does, and for the same reasons there."""
    approved, solver = draft.pair.sides[OLD], draft.solver
    bound = (bind(facts, approved.rules, draft.pair.names[OLD])[0] for facts in tried)
    points = [t.and_(*(t.equal(approved.term(x), t.const(value)) for x, value in case.items())) for case in bound]
    for direction in draft.directions if points else ():
        changes = [(direction.cases, direction.change)]
        if direction.refuser is None:
            changes = [(cause.cases, cause.local) for cause in causes(draft.pair, solver, direction, t.TRUE)]
        for cases, local in changes:
            shown = filter(None, (solver.witness(cases, point) for point in points))
            yield from (t.and_(cases, *case.reasons(local)) for case in shown)


def _wrong(decision: Decision) -> Term:
    return t.or_(*(direction.cases for direction in decision.directions))
