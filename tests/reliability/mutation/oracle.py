"""Whether two rules decide alike, by Z3 alone. Nothing here or in the forms' modules is imported from lawtest."""

from typing import NamedTuple

import z3


class Meaning(NamedTuple):
    """The cases that some rules admit, and the terms that together are their outcome."""

    scope: z3.BoolRef
    outcome: tuple


class NotApplicable(Exception):
    """A kind of edit has nothing to work on in a document."""


def differ(old, new):
    solver = z3.Solver()
    solver.set(rlimit=50_000_000)
    moved = z3.Or([a != b for a, b in zip(old.outcome, new.outcome, strict=True)])
    solver.add(z3.Or(old.scope != new.scope, z3.And(old.scope, moved)))
    answer = solver.check()
    assert answer != z3.unknown, "the oracle cannot decide"
    return answer == z3.sat


def pick(rng, options):
    if not (options := list(options)):
        raise NotApplicable
    return rng.choice(options)
