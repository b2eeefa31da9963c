"""The directions in which a case can change: gain, loss, from one category to another, into or out of scope."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD
from lawtest.compare.budget import Undecided
from lawtest.compare.pair import ANY, DOWN, UP, Pair
from lawtest.compare.scope import refused_by
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.graphs import postorder
from lawtest.rules.model import NULL, Value
from lawtest.rules.values import spell

GAIN, LOSS, ENTERS, LEAVES = "gain", "loss", "enters scope", "leaves scope"
_OTHER = "(other)"


class Direction(NamedTuple):
    """The cases in `scope` for which `change` holds."""

    name: str
    change: Term
    scope: Term
    way: int = ANY
    refuser: int | None = None  # of a change of scope: the side that does not admit the cases
    hint: Term = t.TRUE  # follows from `change`, and narrows a solver's search

    @property
    def cases(self) -> Term:
        """The cases that change in this direction."""
        return t.and_(self.scope, self.change, self.hint)


def scope_directions(pair: Pair) -> list[Direction]:
    """The two changes of scope, which may have no case."""
    return [
        Direction(name, refused_by(pair, side), pair.sides[1 - side].scope, refuser=side)
        for name, side in ((LEAVES, NEW), (ENTERS, OLD))
    ]


def directions(pair: Pair, solver: Solver, hint: Term = t.TRUE) -> Iterator[Direction]:
    """The directions in which some case changes. One that is `Undecided` raises that after the others are tried."""
    candidates = []
    if pair.outcomes[OLD].type == "text":
        yield from sorted(_between_categories(pair, solver, hint), key=lambda direction: direction.name)
    else:
        both = t.and_(*map(t.present, pair.outcomes))
        ordered = [(name, t.and_(both, pair.change(way)), way) for name, way in ((LOSS, DOWN), (GAIN, UP))]
        changes = *ordered, *_with_null(pair)
        candidates = [Direction(name, change, pair.scope, way, hint=hint) for name, change, way in changes]
    limit = None
    for direction in *candidates, *scope_directions(pair):
        try:
            if solver.possible(direction.scope, direction.change, direction.hint):
                yield direction
        except Undecided as undecided:
            limit = limit or undecided
    if limit:
        raise limit


def _with_null(pair: Pair) -> Iterator[tuple[str, Term, int]]:
    """The changes from a value to null, and back."""
    for side, way in (OLD, DOWN), (NEW, UP):
        outcome, lacking = pair.outcomes[side], t.not_(t.present(pair.outcomes[1 - side]))
        for value in (True, False) if outcome.type == "boolean" else (1,):
            cases = t.holds(t.signed(outcome, value)) if outcome.type == "boolean" else t.present(outcome)
            names = value_name(pair, value), pair.null_name
            yield " -> ".join(names if side == OLD else names[::-1]), t.and_(cases, lacking), way


def value_name(pair: Pair, value: Value) -> str:
    """What an outcome is called at one end of a change to or from null."""
    if isinstance(value, bool | str):
        return spell(value)
    return pair.null_name if value is NULL else "a date" if pair.rules[NEW].root.type == "date" else "an amount"


def _between_categories(pair: Pair, solver: Solver, hint: Term) -> Iterator[Direction]:
    # An outcome may pass on a fact of open text, whose values past those that the rules name are all "other".
    named = {
        text
        for term in postorder([*pair.outcomes, pair.scope], t.arguments)
        for text in (term.data if term.op == "in" else [term.data] if term.op == "const" else [])
        if isinstance(text, str)
    }
    names: dict[Value, str] = {
        text: json.dumps(text) if text in (pair.null_name, _OTHER, "") else text for text in named
    }
    names[NULL] = pair.null_name
    rest = t.TRUE
    while found := solver.witness(pair.disagreement, hint, rest):
        values = [found(outcome) for outcome in pair.outcomes]
        tests = [
            t.equal(outcome, t.const(value))
            if value in names
            else t.and_(t.present(outcome), t.not_(t.among(t.value_of(outcome), named)))
            for outcome, value in zip(pair.outcomes, values, strict=True)
        ]
        change = t.and_(*tests, t.TRUE if names.keys() & values else pair.change(ANY))
        yield Direction(" -> ".join(names.get(value, _OTHER) for value in values), change, pair.scope, hint=hint)
        rest = t.and_(rest, t.not_(change))
