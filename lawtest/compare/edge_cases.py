"""The edge cases of a comparison: counted on the cover's graph, and listed on request."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.cover import Cover, Cube
from lawtest.compare.diagram import Overflow
from lawtest.compare.directions import GAIN, LOSS, Direction
from lawtest.compare.examples import key_for
from lawtest.compare.pair import Pair
from lawtest.compare.phrases import Phrasebook
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term, atom_of
from lawtest.graphs import postorder
from lawtest.rules.model import Subject, Type
from lawtest.rules.values import Shown, show

_COUNTED_ROWS = 200  # larger tables that outgrow a small diagram outgrow the full one too, and take seconds to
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
        self._covers: dict[Direction, Cover | None] = {}
        self._keys: dict[Term, list[tuple[str, Term, Type]]] = {}

    @cached_property
    def counts(self) -> dict[str, int | None]:
        """The size of each cover: `gains`, `losses`, and any other direction. It is None where no diagram holds it."""
        decided = self._complete and not self._pair.disagreement.hard
        counts: dict[str, int | None] = dict.fromkeys(_PLURALS.values(), 0 if decided else None)
        rows = sum(len(node.table.rows) for rules in self._pair.rules for node in rules.nodes if node.table)
        hopeless = self._solver.outgrown and rows > _COUNTED_ROWS
        for direction in self.directions:
            cover = None if hopeless else self._cover(direction)
            counts[_PLURALS.get(direction.name, direction.name)] = cover.count if cover else None
        return counts

    @cached_property
    def yes_no_only(self) -> bool:
        """Whether every literal is a yes/no fact, so that an edge case is just its literals' `facts`."""
        terms = (side.term(subject) for side in self._pair.sides for subject in side.subjects)
        return all(x.op != "maybe" for x in terms) and all(x.type == "boolean" for x in self._pair.order)

    def __iter__(self) -> Iterator[EdgeCase]:
        book = Phrasebook(self._pair.sides)
        for direction in self.directions:
            if self.yes_no_only:
                for batch in self.batches(direction, self.facts, ()):
                    yield from (EdgeCase(direction.name, dict(cube)) for cube in batch)
                continue
            for cubes in self.batches(direction, lambda literal: (literal,), ()):
                for literals in cubes:
                    case = self._solver.witness(direction.scope, *literals)
                    assert case is not None
                    facts = {
                        key: show(case(term), type_)
                        for variable in t.variables(*literals)
                        for key, term, type_ in self._keys_of(variable)
                    }
                    yield EdgeCase(direction.name, facts, book.region(literals, {}))

    def batches(self, direction: Direction, spell: Callable[[Term], Cube], empty: Cube) -> Iterator[list[Cube]]:
        """The cover of one direction, a list at a time. Each cube is the concatenation of its literals' spellings."""
        if cover := self._cover(direction):
            yield from cover.batches(spell, empty)
            return
        tests = _tests(direction.change, direction.scope)
        for literals in self._solver.smt.prime_implicants(direction.change, direction.scope, tests):
            cube = empty
            for literal in literals:
                cube += spell(literal)
            yield [cube]

    def facts(self, literal: Term) -> tuple[tuple[str, bool], ...]:
        """A yes/no literal under the key that each version has for it."""
        return tuple((key, term is literal) for key, term, _ in self._keys_of(atom_of(literal)))

    def _keys_of(self, variable: Term) -> list[tuple[str, Term, Type]]:
        if variable not in self._keys:
            pair, keys, given = self._pair, [], set[tuple[int, Subject]]()
            for side, subject in pair.holders[variable]:
                if (side, subject) not in given:
                    key, meanings = key_for(pair.sides, pair.names, side, subject, None)
                    keys.append((key, pair.sides[side].term(subject), pair.rules[side].fact(subject).type))
                    given.update(meanings)
            self._keys[variable] = keys
        return self._keys[variable]

    def _cover(self, direction: Direction) -> Cover | None:
        if direction not in self._covers:
            self._covers[direction] = None
            while built := self._solver.diagrams(direction.change, direction.scope):
                try:
                    self._covers[direction] = Cover(built[0], built[1][0], built[1][1], self._solver.budget.cover_steps)
                    break
                except Overflow:
                    if not self._solver.enlarge():
                        break
        return self._covers[direction]


def _tests(*terms: Term) -> list[Term]:
    def below(term: Term) -> tuple[Term, ...]:
        return term.args if term.op in ("and", "or", "not") else ()

    return [term for term in postorder(terms, below) if not below(term) and term.op != "const"]
