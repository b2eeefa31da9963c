"""Edge cases: an irredundant cover of prime implicants, by Minato and Morreale's recursion on decision diagrams.

The cover is kept as a shared graph, so it can be counted without being listed.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

from oxidd.bdd import BDDFunction
from oxidd.util import DDMemoryError

from lawtest.compare.diagram import MAX_LEVELS, Diagram, Overflow
from lawtest.compare.terms import Term, signed
from lawtest.recursion import deep_recursion

Cube = TypeVar("Cube", str, tuple[Any, ...])
# A literal's spelling may depend on those before it, through a state that starts as () and is handed on.
Speller = Callable[[Term, Any], tuple[Cube, Hashable]]
Batch = tuple[Cube, list[Cube]]  # how some cubes start, and how each of them goes on

_BATCH = 256
_KEPT = 50_000  # cubes of shared parts that are kept while listing


class _Part:
    """The cubes with a level clear, those with it set, and those without it."""

    __slots__ = ("clear", "count", "free", "level", "set", "uses")

    def __init__(self, level: int, clear: _Part | None, set_: _Part | None, free: _Part | None) -> None:
        self.level, self.clear, self.set, self.free = level, clear, set_, free
        self.uses = self.count = 0
        for part in clear, set_, free:
            if part:
                part.uses += 1
                self.count += part.count


_WHOLE = _Part(-1, None, None, None)  # the one cube that has no literal
_WHOLE.count = 1


class _Recursion:
    def __init__(self, diagram: Diagram, steps: int) -> None:
        self._diagram, self._steps = diagram, steps
        self._done: dict[tuple[BDDFunction, BDDFunction], tuple[_Part | None, BDDFunction]] = {}

    def cover(self, lower: BDDFunction, upper: BDDFunction) -> tuple[_Part | None, BDDFunction]:
        """The cubes of some function between two, and that function."""
        diagram, done, cover = self._diagram, self._done, self.cover
        if lower == diagram.false:
            return None, diagram.false
        if upper == diagram.true:
            return _WHOLE, diagram.true
        if known := done.get((lower, upper)):
            return known
        if len(done) > self._steps:
            raise Overflow
        if len(done) % 64 == 0:
            diagram.check_budget()
        lower_level: Any = lower.node_level()
        upper_level: Any = upper.node_level()
        level = min(lower_level, upper_level)
        lower1, lower0 = (lower_level == level and lower.cofactors()) or (lower, lower)
        upper1, upper0 = (upper_level == level and upper.cofactors()) or (upper, upper)
        clear, covered0 = cover(upper1.imp_strict(lower0), upper0)  # a.imp_strict(b) is b and not a
        set_, covered1 = cover(upper0.imp_strict(lower1), upper1)
        free, covered = cover(covered0.imp_strict(lower0) | covered1.imp_strict(lower1), upper0 & upper1)
        part = _Part(level, clear, set_, free) if clear or set_ else free
        known = done[lower, upper] = part, diagram.manager.var(level).ite(covered1, covered0) | covered
        return known


class Cover:
    """Cubes that each force `goal` wherever `scope` holds, and that together cover it there."""

    def __init__(self, diagram: Diagram, goal: Term, scope: Term, steps: int) -> None:
        function, care = diagram.build(goal), diagram.build(scope)
        self._diagram = diagram
        try:
            care &= diagram.canonical()
            with deep_recursion(MAX_LEVELS):
                self._root = _Recursion(diagram, steps).cover(function & care, care.imp(function))[0]
        except DDMemoryError:
            raise Overflow from None
        diagram.check_budget()
        self.count = self._root.count if self._root else 0

    def batches(self, spell: Speller[Cube], close: Callable[[Any], Cube], empty: Cube) -> Iterator[Batch[Cube]]:
        """The cubes, in bounded memory. A cube is its literals' spellings, and the one that closes its last state."""
        kept: dict[tuple[_Part, Hashable], list[Cube]] = {}
        room = _KEPT
        closed = lru_cache(maxsize=_KEPT // 10)(close)

        @lru_cache(maxsize=_KEPT)
        def spelt(level: int, value: bool, state: Hashable) -> tuple[Cube, Hashable]:
            return spell(signed(self._diagram.test(level), value), state)

        def expand(top: _Part, state: Hashable, depth: int) -> Iterator[Batch[Cube]]:
            nonlocal room
            pending = [(top, state, empty)]
            while pending:
                part, state, prefix = pending.pop()
                tails = [closed(state)] if part is _WHOLE else kept.get((part, state))
                recurs = depth < 100 and (part.uses > 1 or not depth)
                if tails is None and part is not top and part.count <= _BATCH and recurs:
                    if room < 0:
                        kept.clear()
                        room = _KEPT
                    tails = kept[part, state] = [x + y for x, rest in expand(part, state, depth + 1) for y in rest]
                    room -= part.count
                if tails:
                    yield prefix, tails
                    continue
                if part.free:
                    pending.append((part.free, state, prefix))
                for value, below in (False, part.clear), (True, part.set):
                    if below:
                        spelling, after = spelt(part.level, value, state)
                        pending.append((below, after, prefix + spelling))

        return expand(self._root, (), 0) if self._root else iter(())
