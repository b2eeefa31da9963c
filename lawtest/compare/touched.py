"""Where two versions of a large table can differ at all. Without being told, a solver has to work through every row."""

from __future__ import annotations

from collections import Counter
from difflib import SequenceMatcher
from itertools import zip_longest

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES, Match
from lawtest.compare.pair import Pair
from lawtest.compare.rows import Rows
from lawtest.compare.tables import several
from lawtest.compare.terms import Term
from lawtest.recursion import deep_recursion

FEWEST_ROWS = 100


@deep_recursion()
def touched(pair: Pair) -> Term:
    """A condition that holds wherever the outcomes differ, and perhaps elsewhere."""
    if not any(node.table and len(node.table.rows) >= FEWEST_ROWS for node in pair.rules[OLD].nodes):
        return t.TRUE
    found: dict[Match | None, Term] = {}
    for match in pair.alignment.matches:
        old, new = pair.terms(match)
        parts = [part for node in match.old.parts if (part := pair.alignment.of[OLD].get(node)) and part in found]
        if old is new:
            continue
        if parts and pair.sides[OLD].with_values(match.old, {x.old: pair.terms(x)[NEW] for x in parts}) is new:
            found[match] = t.or_(*map(found.__getitem__, parts))
        elif match.old.table and match.new.table and not match.opposite:
            found[match] = _in_tables(*(Rows(pair.sides[side], match.node(side)) for side in SIDES))
        else:
            found[match] = t.TRUE
    return found.get(pair.alignment.root, t.TRUE)


def _in_tables(old: Rows, new: Rows) -> Term:
    if old.default is not new.default:
        return t.TRUE
    keys = _keys(old), _keys(new)
    before, after = map(Counter, keys)
    edited = [test for test, *_ in (before - after) + (after - before)]
    if old.in_order and new.in_order:
        # If the first row to apply is a kept one in both, it is the same row.
        blocks = SequenceMatcher(None, keys[OLD], keys[NEW], autojunk=False).get_matching_blocks()
        kept = [{block[side] + n for block in blocks for n in range(block.size)} for side in SIDES]
        if 2 * len(kept[OLD]) > len(old.tests):
            sides = zip((old, new), kept, strict=True)
            return t.or_(*(x for rows, same in sides for n, x in enumerate(rows.deciding) if n not in same))
    elif old.table.hit == new.table.hit:
        return t.or_(*edited)
    return t.or_(*edited, several(old.tests))  # where at most one row applies, order and hit policy play no part


def _keys(rows: Rows) -> list[tuple[Term, Term, str | None]]:
    return list(zip_longest(rows.tests, rows.values, rows.table.agree))
