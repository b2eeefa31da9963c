"""Edge cases: an irredundant cover of prime implicants, by Minato and Morreale's recursion on decision diagrams.

The cover is kept as a shared graph, so it can be counted without being listed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from oxidd.bdd import BDDFunction
from oxidd.util import DDMemoryError

from lawtest.compare.diagram import MAX_LEVELS, Diagram, Overflow
from lawtest.compare.terms import Term, not_
from lawtest.recursion import deep_recursion

Cube = TypeVar("Cube", str, tuple[Any, ...])

_BATCH = 4096
_KEPT = 200_000  # cubes of shared parts that are kept while listing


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


class Cover:
    """Cubes that each force `function` wherever `care` holds, and that together cover it there."""

    def __init__(self, diagram: Diagram, function: BDDFunction, care: BDDFunction, steps: int) -> None:
        self._diagram = diagram
        false, true = diagram.false, diagram.true
        done: dict[tuple[BDDFunction, BDDFunction], tuple[_Part | None, BDDFunction]] = {}
        var = diagram.manager.var

        def cover(lower: BDDFunction, upper: BDDFunction) -> tuple[_Part | None, BDDFunction]:
            if lower == false:
                return None, false
            if upper == true:
                return _WHOLE, true
            if known := done.get((lower, upper)):
                return known
            if len(done) > steps:
                raise Overflow
            lower_level: Any = lower.node_level()
            upper_level: Any = upper.node_level()
            level = min(lower_level, upper_level)
            lower1, lower0 = (lower_level == level and lower.cofactors()) or (lower, lower)
            upper1, upper0 = (upper_level == level and upper.cofactors()) or (upper, upper)
            clear, covered0 = cover(upper1.imp_strict(lower0), upper0)  # a.imp_strict(b) is b and not a
            set_, covered1 = cover(upper0.imp_strict(lower1), upper1)
            free, covered = cover(covered0.imp_strict(lower0) | covered1.imp_strict(lower1), upper0 & upper1)
            part = _Part(level, clear, set_, free) if clear or set_ else free
            known = done[lower, upper] = part, var(level).ite(covered1, covered0) | covered
            return known

        try:
            care &= diagram.canonical()
            with deep_recursion(MAX_LEVELS):
                self._root = cover(function & care, care.imp(function))[0]
        except DDMemoryError:
            raise Overflow from None
        finally:
            done.clear()
        diagram.check_budget()
        self.count = self._root.count if self._root else 0

    def batches(self, spell: Callable[[Term], Cube], empty: Cube) -> Iterator[list[Cube]]:
        """The cubes, a list at a time and in bounded memory. A cube is the concatenation of its literals' spellings."""
        spelt: dict[int, tuple[Cube, Cube]] = {}
        kept: dict[_Part, list[Cube]] = {_WHOLE: [empty]}
        room = _KEPT

        def expand(top: _Part, depth: int) -> Iterator[list[Cube]]:
            nonlocal room
            batch: list[Cube] = []
            pending = [(top, empty)]
            while pending:
                part, prefix = pending.pop()
                if part not in kept and part is not top and part.uses > 1 and part.count <= _BATCH and depth < 100:
                    if room < 0:
                        kept.clear()
                        kept[_WHOLE], room = [empty], _KEPT
                    kept[part] = [cube for cubes in expand(part, depth + 1) for cube in cubes]
                    room -= part.count
                if part in kept:
                    batch += [prefix + tail for tail in kept[part]]
                    if len(batch) >= _BATCH:
                        yield batch
                        batch = []
                    continue
                if part.level not in spelt:
                    test = self._diagram.test(part.level)
                    spelt[part.level] = spell(not_(test)), spell(test)
                if part.free:
                    pending.append((part.free, prefix))
                if part.clear:
                    pending.append((part.clear, prefix + spelt[part.level][0]))
                if part.set:
                    pending.append((part.set, prefix + spelt[part.level][1]))
            if batch:
                yield batch

        return expand(self._root, 0) if self._root else iter(())
