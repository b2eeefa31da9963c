"""Arithmetic that branches on a choice, such as a filing status, taken one value at a time.

Z3 solves many small problems far faster than the one that holds them all, and most fold away before it is asked.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from lawtest.compare import terms as t
from lawtest.compare.terms import Term
from lawtest.graphs import postorder

_FEWEST, _MOST = 3, 200


class Splitter:
    """Splits questions on the text fact that the most branches of `seeds` test."""

    def __init__(self, seeds: Iterable[Term]) -> None:
        tests: dict[Term, set[Term]] = defaultdict(set)
        for term in postorder(seeds, t.arguments):
            if term.op == "ite" and term.args[0].op == "in":
                tests[term.args[0].args[0]].add(term.args[0])
        self._parts: list[tuple[Term, dict[Term, Term]]] = [(t.TRUE, {})]  # a condition, and what it lets one replace
        variable = max(tests, key=lambda variable: (len(tests[variable]), variable.digest), default=None)
        if variable and len(tests[variable]) >= _FEWEST:
            members = sorted({member for test in tests[variable] for member in test.data})
            if len(members) <= _MOST:
                self._parts = [(t.among(variable, [member]), {variable: t.const(member)}) for member in members]
                self._parts.append((t.not_(t.among(variable, members)), dict.fromkeys(tests[variable], t.FALSE)))

    @property
    def splits(self) -> bool:
        """Whether there is a fact worth splitting on."""
        return len(self._parts) > 1

    def __call__(self, terms: Sequence[Term]) -> Iterator[list[Term]]:
        """Questions of which one can be met iff the terms can, and by a case that meets them too."""
        if not self.splits:
            yield list(terms)
            return
        conjuncts = [x for x in postorder(terms, lambda x: x.args if x.op == "and" else ()) if x.op != "and"]
        for condition, known in self._parts:
            if killer := next((term for term in conjuncts if t.rewrite(term, known) is t.FALSE), None):
                conjuncts.insert(0, conjuncts.pop(conjuncts.index(killer)))  # it is likely to rule out the next one too
            else:
                yield [condition, *(t.rewrite(term, known) for term in terms)]
