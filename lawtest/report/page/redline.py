"""Two texts as one, with what was struck out and what was put in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

Mark = Literal["same", "del", "ins"]

_CONTEXT = 2  # lines
_WORDS = re.compile(r"\d[\d,.]*\d|\w+|\s+|.")  # a number is struck out whole
_LONGEST = 4_000  # words; matching is quadratic, so a longer passage is replaced whole


class Passage(NamedTuple):
    """Some lines. A `folded` passage is unchanged, and far from any change."""

    runs: list[tuple[Mark, str]]
    folded: int = 0


def redline(old: str, new: str) -> Iterator[Passage]:
    """The passages of the new text, changed word by word."""
    before, after = old.splitlines(), new.splitlines()
    for tag, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes():
        if tag != "equal":
            yield Passage(list(_runs("\n".join(before[a:b]), "\n".join(after[c:d]))))
            continue
        start = c + _CONTEXT * bool(a or c)
        end = d - _CONTEXT * (b < len(before) or d < len(after))
        cuts = [(c, start, 0), (start, end, end - start), (end, d, 0)] if end - start > 3 else [(c, d, 0)]
        yield from (Passage([("same", "\n".join(after[i:j]))], folded) for i, j, folded in cuts if i < j)


def _runs(old: str, new: str) -> Iterator[tuple[Mark, str]]:
    before, after = _WORDS.findall(old), _WORDS.findall(new)
    if max(len(before), len(after)) > _LONGEST:
        before, after = [old], [new]
    struck = put = ""
    for tag, a, b, c, d in [*SequenceMatcher(None, before, after, autojunk=False).get_opcodes(), ("end", 0, 0, 0, 0)]:
        was, now = "".join(before[a:b]), "".join(after[c:d])
        if tag == "end" or (tag == "equal" and not (was == " " and (struck or put))):  # a space ends no change
            runs: list[tuple[Mark, str]] = [("del", struck), ("ins", put), ("same", now)]
            yield from (run for run in runs if run[1])
            struck = put = ""
        else:
            struck, put = struck + was, put + now
