"""A small set of cases in which every condition decides the outcome and every threshold is tried on both sides."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.cells import Cells, rank
from lawtest.compare.encoding import Encoding
from lawtest.compare.examples import Replay
from lawtest.compare.phrases import Phrasebook
from lawtest.compare.soundness import check_sound, solver_for
from lawtest.compare.terms import Term
from lawtest.compare.valuation import Valuation
from lawtest.errors import located
from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.model import Value
from lawtest.rules.rules import Rules
from lawtest.rules.values import CENT, Shown, show, spell


class Probe(NamedTuple):
    """A full case, what it tries, and the outcome that the rules give it."""

    tries: str
    facts: dict[str, Shown]
    outcome: Shown


@deep_recursion()
def probes(rules: Rules) -> list[Probe]:
    """Pairs of cases that differ in one fact, sharing rows where they can."""
    prober = _Prober(Encoding(rules))
    prober.run()
    with located(rules.root.place):
        return [prober.probe(tries, case) for tries, case, _ in prober.rows.values()]


class _Prober:
    def __init__(self, encoding: Encoding) -> None:
        self.encoding = encoding
        self.solver = solver_for(encoding)
        self.book = Phrasebook([encoding])
        self.variables = [t.value_of(encoding.term(subject)) for subject in encoding.subjects]
        self.columns = [(x, encoding.rules.key(x), encoding.rules.fact(x).type) for x in encoding.subjects]
        self.terms = list(map(encoding.term, encoding.subjects))
        self.users: dict[Term, list[Term]] = defaultdict(list)
        for term in postorder([encoding.scope, encoding.outcome], t.arguments):
            for arg in term.args:
                self.users[arg].append(term)
        self.rows: dict[tuple[Value, ...], tuple[str, Valuation, set[Term]]] = {}

    def run(self) -> None:
        encoding = self.encoding
        check_sound(encoding, self.solver)
        parts = dict.fromkeys(postorder([encoding.outcome], t.arguments))
        for subject, variable in zip(encoding.subjects, self.variables, strict=True):
            tests = [part for part in self.users[variable] if part.op in ("bound", "in") and part in parts]
            fact = encoding.rules.fact(subject)
            for test, values in _sides(variable, tests, fact.choices):
                words = [f"{encoding.rules.key(subject)} = {spell(value, fact.type)}" for value in values]
                self.try_values(variable, test, values, words)
            if fact.optional:
                absent, key = t.not_(t.present(encoding.term(subject))), encoding.rules.key(subject)
                self.try_values(absent, absent, (True, False), [f"{key} = null", f"{key} is not null"])
        for test in parts:
            if test.op in ("le", "same"):
                self.try_boundary(test)
        if not self.rows and (case := self.solver.witness(encoding.scope)):
            self.add("any case", case)

    def fixed(self, whole: Term, part: Term, value: Value) -> Term:
        """The scope or the outcome with one part constant. Only what lies above that part is looked at."""
        done = {part: t.const(value)}
        for term in postorder([part], self.users.__getitem__)[-2::-1]:
            done[term] = t.rebuild(term, [done.get(arg, arg) for arg in term.args])
        return done.get(whole, whole)

    def influence(self, test: Term) -> Term:
        """The cases in which the outcome turns on a test."""
        return t.not_(t.equal(*(self.fixed(self.encoding.outcome, test, value) for value in (True, False))))

    def try_values(self, variable: Term, test: Term, values: tuple[Value, Value], words: list[str]) -> None:
        encoding = self.encoding

        admitted = t.and_(*(self.fixed(encoding.scope, variable, value) for value in values))
        matters = differs = t.not_(t.equal(*(self.fixed(encoding.outcome, variable, value) for value in values)))
        if test is not variable:
            matters = t.or_(*(t.substitute(self.influence(test), {variable: t.const(value)}) for value in values))
        best = t.and_(admitted, differs, matters)
        rows = (case for _, case, used in self.rows.values() if variable in used and case(best))
        case = next(rows, None) or self.solver.witness(best)
        if case is None and test is not variable:
            case = self.solver.witness(admitted, matters) or self.solver.witness(admitted)
        if case is not None:
            for value, tries in zip(values, words, strict=True):
                self.add(tries, Valuation({**case.case, variable: value}))

    def try_boundary(self, test: Term) -> None:
        """Either side of a test over several facts, as near to its edge as can be."""
        matters = t.and_(self.encoding.scope, self.influence(test))
        for literal in test, t.not_(test):
            gaps = (0, CENT, 1) if test.op == "le" else ()
            near = [
                t.and_(t.at_most(t.const(-gap), test.args[0]), t.at_most(test.args[0], t.const(gap))) for gap in gaps
            ]
            tries = [(matters, edge) for edge in near] + [(self.encoding.scope, edge) for edge in near] + [(matters,)]
            if case := next(filter(None, (self.solver.witness(literal, *terms) for terms in tries)), None):
                self.add(self.book.region(case.reasons(test)[-1:], {}), case)

    def add(self, tries: str, case: Valuation) -> None:
        outcome = self.encoding.outcome
        used = t.variables(*case.reasons(outcome)) if outcome.type == "boolean" else self.variables
        self.rows.setdefault(tuple(map(case, self.terms)), (tries, case, set(used)))

    def probe(self, tries: str, case: Valuation) -> Probe:
        replay = Replay(self.encoding, case)
        facts = {key: show(replay.case[subject], type_) for subject, key, type_ in self.columns}
        return Probe(tries, facts, replay.outcome(replay.case))


def _sides(
    variable: Term, tests: list[Term], choices: tuple[str, ...] | None
) -> Iterator[tuple[Term, tuple[Value, Value]]]:
    """Each test of a fact, with a value that passes it and one that fails it."""
    if variable.type == "boolean":
        yield variable, (True, False)
    elif variable.type == "text":
        values = list(choices or Cells(variable, tests).values)
        for test in tests:
            inside, outside = ([value for value in values if (value in test.data) is side] for side in (True, False))
            yield from ((test, (value, outside[0])) for value in inside if outside)
    else:
        step = 1 if variable.type == "integer" else CENT
        for test in sorted(tests, key=lambda test: rank(test.data)):
            limit, strict = test.data
            yield test, (limit - step, limit) if strict else (limit, limit + step)
