"""The edge cases of a comparison: counted on the cover's graph, and listed on request."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain
from typing import Any, NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.cover import Batch, Cover, Cube, Speller
from lawtest.compare.diagram import FIRST_NODES, Diagram, Overflow
from lawtest.compare.directions import GAIN, LOSS, Direction
from lawtest.compare.examples import key_for
from lawtest.compare.pair import Pair
from lawtest.compare.phrases import Phrasebook
from lawtest.compare.solver import Solver
from lawtest.compare.stand_ins import Open, Owner, StandIns
from lawtest.compare.terms import Term
from lawtest.compare.valuation import Valuation
from lawtest.graphs import postorder
from lawtest.rules.model import Value
from lawtest.rules.values import Shown, show

_PLURALS = {GAIN: "gains", LOSS: "losses"}

Facts = dict[str, Shown]


class EdgeCase(NamedTuple):
    """Facts that force a change whatever the others are. For typed facts, `region` says what the values stand for."""

    direction: str
    facts: dict[str, Shown]
    region: str | None = None


class EdgeCases:
    """An irredundant cover of prime implicants for each direction. Where Z3 has to list it, it may be redundant."""

    def __init__(self, pair: Pair, solver: Solver, directions: Sequence[Direction], complete: bool) -> None:
        self._pair = pair
        self._solver = solver
        self.directions = directions
        self._complete = complete
        self._covers: dict[Direction, Cover] = {}
        self._keys: dict[Owner, tuple[str, list[Owner]]] = {}

    @cached_property
    def counts(self) -> dict[str, int | None]:
        """The size of each cover: `gains`, `losses`, and any other direction. It is None where no diagram holds it."""
        found: dict[str, int | None] = {}
        for direction in self.directions:
            # A count is an aside, so it gets half the room of a list, and that only until it has once been too little.
            room = FIRST_NODES if None in found.values() else max(FIRST_NODES, self._solver.budget.diagram_nodes // 2)
            cover = self._cover(direction, room)
            found[_PLURALS.get(direction.name, direction.name)] = cover.count if cover else None
        decided = self._complete and not self._pair.disagreement.hard
        return dict.fromkeys(_PLURALS.values(), 0 if decided else None) | found

    @cached_property
    def _yes_no_only(self) -> bool:
        """Whether every literal is a yes/no fact, so that an edge case is just what its literals say and settle."""
        terms = [side.term(subject) for side in self._pair.sides for subject in side.subjects]
        plain = all(x.type == "boolean" and x.op not in ("maybe", "const") and not x.hard for x in terms)
        return plain and all(x.type == "boolean" for x in self._pair.order)

    def __iter__(self) -> Iterator[EdgeCase]:
        def piece(facts: Facts, region: str | None = None) -> tuple[tuple[Any, Any], ...]:
            return *facts.items(), *[(None, region)] * bool(region)

        for direction in self.directions:
            for head, tails in self.batches(direction, piece, piece, ()):
                shared = dict(head)
                for facts in (shared | dict(tail) for tail in tails):
                    yield EdgeCase(direction.name, facts, facts.pop(None, None))

    def batches(
        self,
        direction: Direction,
        spell: Callable[[Facts], Cube],
        end: Callable[[Facts, str | None], Cube],
        empty: Cube,
    ) -> Iterator[Batch[Cube]]:
        """The cover of a direction. A cube is its facts, spelt in pieces, of which the last has its region too."""
        if self._yes_no_only:
            return self._cubes(direction, partial(self._spell, spell), lambda state: end({}, None), empty)
        # Only the literals that bear on some value wait for the end, so cubes that differ in others share a solution.
        solver, book, plain = self._pair.solver(), Phrasebook(self._pair.sides), self._plain_facts
        tied = direction.scope, *self._stand_ins.terms.values(), *(x for x in _tests(direction.change) if x.hard)
        free = plain.difference(t.variables(*tied))

        def step(literal: Term, waiting: tuple[Term, ...]) -> tuple[Cube, tuple[Term, ...]]:
            if t.atom_of(literal) in free:
                return spell(self._keyed(self._said(literal))), waiting
            return empty, (*waiting, literal)

        def close(waiting: tuple[Term, ...]) -> Cube:
            case = solver.witness(direction.scope, *waiting)
            assert case is not None
            return end(self._values(case, waiting), book.region((x for x in waiting if t.atom_of(x) not in plain), {}))

        return self._cubes(direction, step, close, empty)

    @cached_property
    def _plain_facts(self) -> set[Term]:
        """The variables that are yes/no facts which cannot be null."""
        pair = self._pair
        return {
            variable
            for variable, owners in pair.holders.items()
            if variable.type == "boolean" and all(pair.sides[side].term(x).op != "maybe" for side, x in owners)
        }

    def _spell(self, spell: Callable[[Facts], Cube], literal: Term, state: Open) -> tuple[Cube, Open]:
        settled, state = self._stand_ins.step(literal, state)
        return spell(self._keyed(chain(self._said(literal), settled))), state

    def _said(self, literal: Term) -> Iterator[tuple[Owner, Value]]:
        for side, subject in self._pair.holders[t.atom_of(literal)]:
            yield (side, subject), self._pair.sides[side].term(subject) is literal

    def _values(self, case: Valuation, literals: Iterable[Term]) -> Facts:
        """The facts of a case that some literals speak of, and those that they settle."""
        pair = self._pair
        known = {variable: t.const(case(variable)) for variable in t.variables(*literals)}
        given = [((side, x), case(pair.sides[side].term(x))) for y in known for side, x in pair.holders[y]]
        return self._keyed([*given, *self._stand_ins.settled(known)])

    @cached_property
    def _stand_ins(self) -> StandIns:
        return StandIns(self._pair, self._solver)

    def _keyed(self, values: Iterable[tuple[Owner, Value]]) -> Facts:
        """Facts under the key that each version has for them."""
        pair, facts, given = self._pair, {}, set[Owner]()
        for owner, value in values:
            if owner not in given:
                if owner not in self._keys:
                    self._keys[owner] = key_for(pair.sides, pair.names, *owner, None)
                key, meanings = self._keys[owner]
                facts[key] = show(value, pair.rules[owner[0]].fact(owner[1]).type)
                given.update(meanings)
        return facts

    def _cubes(
        self, direction: Direction, spell: Speller[Cube], close: Callable[[Any], Cube], empty: Cube
    ) -> Iterator[Batch[Cube]]:
        if cover := self._cover(direction, self._solver.budget.diagram_nodes):
            yield from cover.batches(spell, close, empty)
            return
        from lawtest.compare.smt import prime_implicants

        tests, order = _tests(direction.change, direction.scope), self._solver.order
        for literals in prime_implicants(direction.change, direction.scope, tests, self._solver.budget):
            cube = empty
            state: Hashable = ()
            for literal in sorted(literals, key=lambda literal: order.get(t.atom_of(literal), 0)):
                spelling, state = spell(literal, state)
                cube += spelling
            yield cube, [close(state)]

    def _cover(self, direction: Direction, room: int) -> Cover | None:
        """It has a diagram of its own, so that it does not depend on what else was asked."""
        budget, terms = self._solver.budget, (direction.change, direction.scope)
        for nodes in sorted({min(size, budget.diagram_nodes) for size in (FIRST_NODES, room)}):
            if nodes and direction not in self._covers and not any(term.hard for term in terms):
                with suppress(Overflow):
                    diagram = Diagram(terms, self._solver.order, nodes)
                    self._covers[direction] = Cover(diagram, *terms, budget.cover_steps)
        return self._covers.get(direction)


def _tests(*terms: Term) -> list[Term]:
    def below(term: Term) -> tuple[Term, ...]:
        return term.args if term.op in ("and", "or", "not") else ()

    return [term for term in postorder(terms, below) if not below(term) and term.op != "const"]
