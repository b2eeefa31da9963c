"""The rows of two versions of a table: which were edited, and which of those a finding comes from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES, Match
from lawtest.compare.changes import Change, worded
from lawtest.compare.encoding import Encoding
from lawtest.compare.pair import Pair
from lawtest.compare.phrases import listed
from lawtest.compare.solver import Solver
from lawtest.compare.tables import clash
from lawtest.compare.terms import Term
from lawtest.compare.valuation import Valuation
from lawtest.errors import Place
from lawtest.rules.model import NULL, Expr, Node, Table

_MOST_EDITS = 20


class Rows:
    """The rows of one table as terms, by their position."""

    def __init__(self, encoding: Encoding, node: Node) -> None:
        assert node.expr is not None
        self.table: Table = node.expr.atom
        self.whens, self.thens, self.otherwise = node.expr.args[:-1:2], node.expr.args[1::2], node.expr.args[-1]
        self.tests = [t.holds(encoding.lower(when)) for when in self.whens]
        self.values = list(map(encoding.lower, self.thens))
        self.default = encoding.lower(self.otherwise)
        self.in_order = self.table.in_order

    @cached_property
    def deciding(self) -> list[Term]:
        """That each row has a say."""
        if not self.in_order:
            return self.tests
        earlier = accumulate(self.tests, t.or_, initial=t.FALSE)
        return [t.and_(test, t.not_(before)) for test, before in zip(self.tests, earlier, strict=False)]

    def applying(self, case: Valuation) -> list[int]:
        """The rows that have a say in a case."""
        found = (index for index, test in enumerate(self.tests) if case(test))
        return [index for index, _ in zip(found, self.tests[:1] if self.in_order else self.tests, strict=False)]

    @cached_property
    def clash(self) -> Term:
        """The cases in which the rows that apply break the hit policy."""
        return clash(self.table, self.tests, self.values)

    def overlap(self, applying: Iterable[int], within: str) -> str:
        """That some rows clash, in words."""
        numbers = listed([str(self.number(index)) for index in applying], "and")
        return f"rows {numbers} {within} apply together, against the hit policy {self.table.hit}"

    def number(self, index: int) -> int:
        """What the file calls a row."""
        return self.table.rows[index].number or index + 1

    def name(self, index: int) -> str:
        """A row's number, with its note."""
        note = " ".join((self.table.rows[index].note or "").split())
        return f"row {self.number(index)}" + f" ({note})" * bool(note)

    def text(self, index: int) -> str:
        """A whole row."""
        return f"{worded(self.thens[index])} if {worded(self.whens[index])}"


class _Edit(NamedTuple):
    change: Change
    rows: tuple[int | None, int | None]


class Blame(NamedTuple):
    """The edits that some cases come from, the cases in words, whether there are more, and the first edit's line."""

    changes: tuple[Change, ...]
    when: tuple[str, ...]
    more: bool
    place: Place | None


class TablePair:
    """Two versions of a table."""

    def __init__(self, pair: Pair, match: Match) -> None:
        self.names = pair.names
        self.sides = [Rows(pair.sides[side], match.node(side)) for side in SIDES]
        self._edits = list(self._row_edits())
        self._edit_at = {(side, edit.rows[side]): edit for edit in self._edits for side in SIDES}

    def blame(self, solver: Solver, cases: Term, first: Valuation) -> Blame:
        """The edits behind the cases, found one case at a time."""
        found: dict[_Edit, None] = {}
        lines: dict[str, None] = {}
        general: list[Change] = []
        case: Valuation | None = first
        rest = []
        while case and len(found) < _MOST_EDITS:
            applying = [(side, index) for side in SIDES for index in self.sides[side].applying(case)]
            edited = [row for row in applying if row in self._edit_at]
            # An edit that leaves a row applying, and its value as it was, is not the cause where another can be.
            edited = [row for row in edited if not self._is_idle(self._edit_at[row], applying)] or edited
            for side, index in edited:
                found[self._edit_at[side, index]] = None
                lines[self._applies(side, index)] = None
                rest.append(t.not_(self.sides[side].deciding[index]))
            if not edited:
                rest.append(t.or_(*(self.sides[side].deciding[x] for side, x in self._edit_at if x is not None)))
                lines["no edited row applies"] = None
            if not edited or {side for side, _ in applying} != set(SIDES) or len(applying) > 2:
                general = self._general_edits()
            case = solver.witness(cases, *rest, plain=False)
        edits = sorted(found, key=self._edits.index)
        places = (self.sides[NEW].table.rows[row].place for _, (_, row) in edits if row is not None)
        place = next((place for place in places if place.line), None)
        clashes = (
            Change("overlap", f"{rows.overlap(rows.applying(first), f'of {name}')}, so none of them counts")
            for rows, name in zip(self.sides, self.names, strict=True)
            if len(rows.applying(first)) > 1 and first(rows.clash)
        )
        return Blame((*general, *(edit.change for edit in edits), *clashes), tuple(lines), case is not None, place)

    def _applies(self, side: int, index: int) -> str:
        own, other = self.sides[side], self.sides[1 - side]
        in_both = other.tests[index : index + 1] == [own.tests[index]] and other.number(index) == own.number(index)
        return f"row {own.number(index)} applies" + f" (as in {self.names[side]})" * (not in_both)

    def _is_idle(self, edit: _Edit, applying: list[tuple[int, int]]) -> bool:
        old, new = edit.rows
        if old is None or new is None or not {(OLD, old), (NEW, new)}.issubset(applying):
            return False
        return self.sides[OLD].values[old] is self.sides[NEW].values[new]

    def _general_edits(self) -> list[Change]:
        old, new = self.sides
        defaults = ["none" if side.otherwise.atom is NULL else worded(side.otherwise) for side in self.sides]
        edits = [Change("operator", f"hit policy {old.table.hit} -> {new.table.hit}")] * (
            old.table.hit != new.table.hit
        )
        return edits + [Change("default", " -> ".join(defaults))] * (defaults[OLD] != defaults[NEW])

    def _keys(self) -> list[list[Hashable]]:
        """What makes two rows the same: their meaning, or else their text, in which a name may have a new meaning."""
        meanings = [list(zip(side.tests, side.values, strict=True)) for side in self.sides]
        shared = set(meanings[OLD]) & set(meanings[NEW])
        keys: list[list[Hashable]] = [[], []]
        for side, rows in enumerate(self.sides):
            seen: Counter[Hashable] = Counter()
            for index, meaning in enumerate(meanings[side]):
                key = meaning if meaning in shared else rows.text(index), rows.table.agree[index : index + 1]
                seen[key] += 1
                keys[side].append((key, seen[key]))
        return keys

    def _row_edits(self) -> Iterator[_Edit]:
        old, new = self.sides
        keys = self._keys()
        positions = [{key: index for index, key in enumerate(side)} for side in keys]
        for tag, start, end, to_start, to_end in SequenceMatcher(
            None, keys[OLD], keys[NEW], autojunk=False
        ).get_opcodes():
            if tag == "equal":
                continue
            gone = [index for index in range(start, end) if keys[OLD][index] not in positions[NEW]]
            come = [index for index in range(to_start, to_end) if keys[NEW][index] not in positions[OLD]]
            for before, after in self._twins(gone, come):
                name = new.name(after) + f", was row {old.number(before)}" * (old.number(before) != new.number(after))
                yield _Edit(Change("edited", f"{name}: {self._cells(before, after)}"), (before, after))
            for index in gone:
                yield _Edit(Change("removed", f"{old.name(index)}: {old.text(index)}"), (index, None))
            for index in come:
                yield _Edit(Change("added", f"{new.name(index)}: {new.text(index)}"), (None, index))
            for index in range(to_start, to_end) if old.in_order and new.in_order else ():
                if (was := positions[OLD].get(keys[NEW][index])) is not None:
                    moved = f"{new.name(index)} " + (
                        "changed priority" if new.table.hit == "priority" else f"was row {old.number(was)}"
                    )
                    yield _Edit(Change("moved", f"{moved}: {new.text(index)}"), (was, index))

    def _twins(self, gone: list[int], come: list[int]) -> Iterator[tuple[int, int]]:
        """Take from both lists the rows that stand for each other: by condition, by position, or by value."""
        old, new = self.sides
        for before, after in (old.tests, new.tests), (None, None), (old.values, new.values):
            for index in list(come):
                alike = (
                    [x for x in gone if before[x] is after[index]]
                    if before and after
                    else gone[:1] * (len(gone) == len(come))
                )
                if len(alike) == 1:
                    gone.remove(alike[0])
                    come.remove(index)
                    yield alike[0], index

    def _cells(self, before: int, after: int) -> str:
        """What differs between two rows."""
        old, new = self.sides
        cells = _conjuncts(old.whens[before]), _conjuncts(new.whens[after])
        tests = [" and ".join(cell for cell in cells[side] if cell not in cells[1 - side]) for side in SIDES]
        values = worded(old.thens[before]), worded(new.thens[after])
        edits = [f"{tests[OLD] or '(any)'} -> {tests[NEW] or '(any)'}"] * any(tests)
        edits += [f"gives {values[OLD]} -> {values[NEW]}"] * (values[OLD] != values[NEW])
        return "; ".join(edits) or "another output of the row"


def _conjuncts(expr: Expr) -> list[str]:
    if expr.op == "and":
        return [text for arg in expr.args for text in _conjuncts(arg)]
    return [] if expr.atom is True else [f"({worded(expr)})" if expr.op in ("or", "if") else worded(expr)]
