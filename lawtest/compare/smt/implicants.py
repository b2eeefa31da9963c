"""Edge cases that no decision diagram holds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import z3

from lawtest.compare.budget import Budget, Undecided
from lawtest.compare.smt.translation import Translation
from lawtest.compare.terms import Term, and_, not_, signed


def prime_implicants(term: Term, care: Term, tests: Sequence[Term], budget: Budget) -> Iterator[list[Term]]:
    """The loop of the paper's Appendix B: signed tests that force `term` where `care` holds, and cover it."""
    translation = Translation()  # its own, since Z3's choices depend on all that a context has seen
    if translation.opaque([term, care]):
        raise Undecided("cases that turn on a power, on letter case or on the calendar cannot be listed")
    uncovered, contrary = (z3.SimpleSolver(ctx=translation.context) for _ in range(2))
    for solver, goal in (uncovered, term), (contrary, not_(term)):
        solver.set("rlimit", budget.z3_query)
        solver.add(*translation.formulas([care, goal], *tests))
    while translation.satisfiable(uncovered, []):
        model = uncovered.model()
        cube = [signed(test, z3.is_true(model.eval(translation.build(test), model_completion=True))) for test in tests]
        translation.satisfiable(contrary, cube)
        cube = translation.blamed(contrary, cube)
        for literal in list(cube):
            shorter = [other for other in cube if other is not literal]
            if not translation.satisfiable(contrary, shorter):
                cube = shorter
        yield cube
        uncovered.add(translation.build(not_(and_(*cube))))
