"""The edge cases of a comparison: counted on the cover's graph, and listed on request."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain
from typing import NamedTuple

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
from lawtest.graphs import postorder
from lawtest.rules.model import Value
from lawtest.rules.values import Shown, show

_PLURALS = {GAIN: "gains", LOSS: "losses"}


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
    def yes_no_only(self) -> bool:
        """Whether every literal is a yes/no fact, so that an edge case is just what its literals say and settle."""
        terms = [side.term(subject) for side in self._pair.sides for subject in side.subjects]
        plain = all(x.type == "boolean" and x.op not in ("maybe", "const") and not x.hard for x in terms)
        return plain and all(x.type == "boolean" for x in self._pair.order)

    def __iter__(self) -> Iterator[EdgeCase]:
        for direction in self.directions:
            if self.yes_no_only:
                for head, tails in self.batches(direction, lambda facts: tuple(facts.items()), ()):
                    shared = dict(head)
                    yield from (EdgeCase(direction.name, shared | dict(tail)) for tail in tails)
            else:
                yield from self._regions(direction)

    def batches(
        self, direction: Direction, spell: Callable[[dict[str, Shown]], Cube], empty: Cube
    ) -> Iterator[Batch[Cube]]:
        """The cover of a direction that is `yes_no_only`. A cube is its facts, spelt in pieces."""
        return self._cubes(direction, partial(self._spell, spell), empty)

    def _spell(self, spell: Callable[[dict[str, Shown]], Cube], literal: Term, state: Open) -> tuple[Cube, Open]:
        settled, state = self._stand_ins.step(literal, state)
        return spell(self._keyed(chain(self._said(literal), settled))), state

    def _said(self, literal: Term) -> Iterator[tuple[Owner, Value]]:
        for side, subject in self._pair.holders[t.atom_of(literal)]:
            yield (side, subject), self._pair.sides[side].term(subject) is literal

    def _regions(self, direction: Direction) -> Iterator[EdgeCase]:
        pair, book, solver = self._pair, Phrasebook(self._pair.sides), self._pair.solver()
        for head, tails in self._cubes(direction, lambda literal, state: ((literal,), state), ()):
            for literals in (head + tail for tail in tails):
                case = solver.witness(direction.scope, *literals)
                assert case is not None
                known = {variable: t.const(case(variable)) for variable in t.variables(*literals)}
                given = [((side, x), case(pair.sides[side].term(x))) for y in known for side, x in pair.holders[y]]
                facts = self._keyed([*given, *self._stand_ins.settled(known)])
                yield EdgeCase(direction.name, facts, book.region(literals, {}))

    @cached_property
    def _stand_ins(self) -> StandIns:
        return StandIns(self._pair, self._solver)

    def _keyed(self, values: Iterable[tuple[Owner, Value]]) -> dict[str, Shown]:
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

    def _cubes(self, direction: Direction, spell: Speller[Cube], empty: Cube) -> Iterator[Batch[Cube]]:
        if cover := self._cover(direction, self._solver.budget.diagram_nodes):
            yield from cover.batches(spell, empty)
            return
        from lawtest.compare.smt import prime_implicants

        tests, order = _tests(direction.change, direction.scope), self._solver.order
        for literals in prime_implicants(direction.change, direction.scope, tests, self._solver.budget):
            cube = empty
            state: Hashable = ()
            for literal in sorted(literals, key=lambda literal: order.get(t.atom_of(literal), 0)):
                spelling, state = spell(literal, state)
                cube += spelling
            yield cube, [empty]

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
