"""Terms as binary decision diagrams.

A yes/no fact is one level. A typed fact has one level for each of its cells but the last, and where several are
set the lowest cell (for text, the topmost level) wins, so that every path is a possible case.
"""

from __future__ import annotations

import os
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from itertools import compress
from operator import and_ as both
from operator import or_ as either
from typing import Any
from weakref import finalize

from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import DDMemoryError

from lawtest.compare.cells import Cells
from lawtest.compare.terms import Term, among, arguments, bound, operands
from lawtest.graphs import postorder
from lawtest.rules.model import Value

MAX_LEVELS = 20_000  # the library recurses natively, once a level, and a stack overflow would kill the process
FIRST_NODES = 1 << 16  # a small diagram is far quicker to set up, and enough for most

# Each manager's worker would reserve a gigabyte of stack, which a few of them cannot have under a cap on memory.
os.environ.setdefault("OXIDD_STACK_SIZE", str(16 << 20))

# A manager starts threads, which takes longer than most proofs do, so a few small ones are kept for the next diagram.
_SPARE_LEVELS = 128
_spare: dict[int, deque[BDDManager]] = defaultdict(lambda: deque(maxlen=4))


class Overflow(Exception):
    """The diagram outgrew its budget."""


class Unseen(Exception):
    """A term has a variable or a test that the diagram was not laid out for."""


class Diagram:
    """The diagrams of any terms built from the variables and tests in `seeds`, with levels in `order`."""

    def __init__(self, seeds: Iterable[Term], order: Mapping[Term, int], budget: int) -> None:
        tests: dict[Term, list[Term]] = defaultdict(list)
        for term in postorder(seeds, arguments):
            if term.op in ("bound", "in"):
                tests[term.args[0]].append(term)
            elif term.op == "var" and term.type == "boolean":
                tests[term] = []
        self.levels: list[tuple[Term, int]] = []  # each level's variable and cell
        self.cells: dict[Term, Cells] = {}
        for variable in sorted(tests, key=lambda variable: (order.get(variable, len(order)), variable.digest)):
            if variable.type == "boolean":
                self.levels.append((variable, 0))
            else:
                self.cells[variable] = Cells(variable, tests[variable])
                self.levels += [(variable, cell) for cell in reversed(range(self.cells[variable].count - 1))]
        if len(self.levels) > min(MAX_LEVELS, budget // 2):
            raise Overflow
        self.budget = budget
        self.manager = _empty_manager(budget, len(self.levels))
        self._collections = self.manager.gc_count()
        if _is_small(budget, len(self.levels)):
            finalize(self, _spare[budget].append, self.manager)
        self.true, self.false = self.manager.true(), self.manager.false()
        self._built: dict[Term, BDDFunction] = {}
        self._bits: dict[Term, list[BDDFunction]] = defaultdict(list)  # of a typed fact, by cell
        for level in reversed(range(len(self.levels))):
            variable, cell = self.levels[level]
            bit = self.manager.var(level)
            if variable.type == "boolean":
                self._built[variable] = bit
                continue
            self._bits[variable].append(bit)
            if self.cells[variable].ordered:
                below = self._built[self.test(level + 1)] if cell else self.false
                self._built[self.test(level)] = bit | below

    def test(self, level: int) -> Term:
        """What a level being set means."""
        variable, cell = self.levels[level]
        if variable.type == "boolean":
            return variable
        cells = self.cells[variable]
        return bound(variable, *cells.cuts[cell]) if cells.ordered else among(variable, cells.members[cell])

    def build(self, term: Term) -> BDDFunction:
        """The diagram of a term that is not `hard`."""
        built = self._built
        try:
            for count, part in enumerate(postorder([term], operands, built)):
                built[part] = self._apply(part, [built[arg] for arg in operands(part)])
                if count % 64 == 0:
                    self.check_budget()
        except DDMemoryError:
            raise Overflow from None
        self.check_budget()
        return built[term]

    def check_budget(self) -> None:
        """Raise `Overflow` if the budget is spent."""
        # The library's collector runs on a clock of its own, but only starts far beyond the budget.
        if self.manager.approx_num_inner_nodes() > self.budget or self.manager.gc_count() > self._collections:
            raise Overflow

    def _apply(self, term: Term, args: list[BDDFunction]) -> BDDFunction:
        if term.op == "not":
            return ~args[0]
        if term.op in ("and", "or"):
            if len(args) > 2:  # from the bottom up, each step only adds nodes on top
                args.sort(key=lambda arg: arg.node_level() or 0, reverse=True)
            return reduce(both if term.op == "and" else either, args)
        if term.op == "const":
            return self.true if term.data else self.false
        if term.op != "in" or term.args[0] not in self.cells:
            raise Unseen
        wanted, result, found = set(term.data), self.false, 0
        for bit, members in zip(self._bits[term.args[0]], self.cells[term.args[0]].members, strict=True):
            inside = wanted.issuperset(members)
            found += inside * len(members)
            result = bit.ite(self.true if inside else self.false, result)
        if found < len(wanted):
            raise Unseen
        return result

    def canonical(self) -> BDDFunction:
        """The paths on which each level means exactly its `test`."""
        result = self.true
        for variable, bits in self._bits.items():
            clear, sound = result, result  # with every level of this fact so far clear; with any sound setting
            for bit in bits:
                sound = bit.ite(sound, clear) if self.cells[variable].ordered else bit.ite(clear, sound)
                clear = ~bit & clear
            result = sound
        return result

    def case(self, path: Sequence[Any]) -> dict[Term, Value]:
        """The case on a path, which gives each level True, False or None."""
        case: dict[Term, Value] = {}
        chosen = {variable: cells.count - 1 for variable, cells in self.cells.items()}
        for variable, cell in compress(self.levels, path):
            if variable.type == "boolean":
                case[variable] = True
            elif variable.type != "text" or chosen[variable] == self.cells[variable].count - 1:
                chosen[variable] = cell
        return {variable: self.cells[variable].value(cell) for variable, cell in chosen.items()} | case


def _is_small(budget: int, levels: int) -> bool:
    return levels <= _SPARE_LEVELS and budget <= FIRST_NODES


def _empty_manager(budget: int, levels: int) -> BDDManager:
    """One that holds no node, so that what a diagram may spend never depends on those before it."""
    manager = None
    is_small = _is_small(budget, levels)
    if is_small:
        with suppress(IndexError):
            manager = _spare[budget].pop()
            manager.gc()
    if manager is None or manager.approx_num_inner_nodes():
        manager = BDDManager(2 * budget, budget // 8 if is_small else budget, 1)  # `gc` must wipe a spare's cache
    manager.add_vars(max(0, levels - manager.num_vars()))
    return manager
