"""The facts of one version that stand for something of the other's: a leaf for parts, or a fact for its bridge."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache

from lawtest.compare import terms as t
from lawtest.compare.pair import Pair
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.compare.valuation import Valuation
from lawtest.rules.model import Subject, Value

Owner = tuple[int, Subject]
Open = tuple[tuple[Owner, Term], ...]  # stand-ins that are partly given, each with what is left of its term


class StandIns:
    """An edge case must give these where it settles them, or it would not decide the version that has them."""

    def __init__(self, pair: Pair, solver: Solver) -> None:
        held = {owner for owners in pair.holders.values() for owner in owners}
        owners = ((side, subject) for side, encoding in enumerate(pair.sides) for subject in encoding.subjects)
        self.terms = {owner: pair.sides[owner[0]].term(owner[1]) for owner in owners if owner not in held}
        self._solver = solver
        self._users: dict[Term, dict[Owner, Term]] = {}
        self._last: dict[Owner, int] = {}
        for owner, term in self.terms.items():
            for variable in t.variables(term):
                self._users.setdefault(variable, {})[owner] = term
                self._last[owner] = max(self._last.get(owner, 0), solver.order[variable])
        self._left = lru_cache(maxsize=4096)(self._put)

    def settled(self, known: Mapping[Term, Term]) -> Iterator[tuple[Owner, Value]]:
        """Those that have one value, whatever the variables are that are not known."""
        for owner, term in self.terms.items():
            if (value := self._value(t.substitute(term, known))) is not None:
                yield owner, value

    def step(self, literal: Term, state: Open) -> tuple[list[tuple[Owner, Value]], Open]:
        """The same for a cube that comes a yes/no literal at a time, in the solver's order: what this one settles."""
        variable, settled, still_open = t.atom_of(literal), [], []
        for owner, term in (self._users.get(variable, {}) | dict(state)).items():
            if term is not t.TRUE:  # which marks one that an earlier literal settled
                term, value = self._left(term, literal)
                if value is not None:
                    settled.append((owner, value))
                    term = t.TRUE
            if self._last[owner] > self._solver.order[variable]:
                still_open.append((owner, term))
        return settled, tuple(still_open)

    def _put(self, term: Term, literal: Term) -> tuple[Term, Value | None]:
        term = t.substitute(term, {t.atom_of(literal): t.const(literal.op != "not")})
        return term, self._value(term)

    def _value(self, term: Term) -> Value | None:
        if not t.variables(term):
            value: Value = Valuation({})(term)
            return value
        if term.type != "boolean" or term.op == "maybe":
            return None
        holds = self._solver.possible(term)
        return None if holds and self._solver.possible(t.not_(term)) else holds
