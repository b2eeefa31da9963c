"""An amount under both versions along the one fact that matters to a finding, with its cliffs."""

from __future__ import annotations

import math
from fractions import Fraction
from itertools import pairwise

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES
from lawtest.compare.budget import Undecided
from lawtest.compare.comparison import Decision
from lawtest.compare.findings import Finding
from lawtest.compare.pair import DOWN, UP
from lawtest.compare.terms import Term
from lawtest.compare.valuation import Valuation
from lawtest.recursion import deep_recursion
from lawtest.report.model import Cliff, Plot
from lawtest.rules.cases import Facts, bind
from lawtest.rules.model import AMOUNTS, NULL, Fact, Number, Value

_MOST_FACTS = 6
_MOST_BENDS = 40
_SAMPLES = 24
_DRAWABLE = 10**18


@deep_recursion()
def sweep(decision: Decision, finding: Finding) -> Plot | None:
    """The plot for a finding, if the outcome is an amount that some amount among the facts moves."""
    pair = decision.pair
    if pair.rules[NEW].root.type not in AMOUNTS or finding.cause is None:
        return None
    case = _completed(decision, finding)
    if case is None:
        return None
    local = set(t.variables(finding.cause.local))
    facts = {
        t.value_of(pair.sides[side].term(name)): x for side in SIDES for name, x in pair.rules[side].live_facts.items()
    }
    moving = set(t.variables(*pair.outcomes))
    variables = [x for x, fact in facts.items() if x in moving and fact.type in AMOUNTS]
    variables = sorted(variables, key=lambda x: (x not in local, facts[x].name))[:_MOST_FACTS]
    lines = [_Line(decision, case, variable, facts[variable]) for variable in variables]
    line = max(lines, key=lambda x: (x.variable in local, len(set(map(x.at, x.near)))), default=None)
    return line.plot() if line else None


def _completed(decision: Decision, finding: Finding) -> Valuation | None:
    """The example with a value for every fact, since a fact that it leaves out may matter further along."""
    pair, stated = decision.pair, dict[Term, Value]()
    for encoding, name in zip(pair.sides, pair.names, strict=True):
        case = bind(Facts(finding.example), encoding.rules, name)[0]
        stated |= {encoding.term(x): value for x, value in case.items() if value is not NULL or x in finding.example}
    known = {term: value for term, value in stated.items() if term.op == "var"}
    goal = t.and_(pair.scope, *(t.equal(term, t.const(value)) for term, value in stated.items()))
    try:
        rest = pair.solver().witness(t.substitute(goal, {term: t.const(value) for term, value in known.items()}))
    except Undecided:
        return None
    return rest and Valuation({**rest.case, **known})


class _Line:
    """The outcomes as functions of one variable."""

    def __init__(self, decision: Decision, case: Valuation, variable: Term, fact: Fact) -> None:
        pair = decision.pair
        self.variable, self.fact, self.start = variable, fact, case(variable)
        terms = [*pair.outcomes, *(side.scope for side in pair.sides), pair.change(UP), pair.change(DOWN)]
        held = {other: t.const(case(other)) for other in t.variables(*terms) if other is not variable}
        self.terms = [t.substitute(term, held) for term in terms]
        self.step: Number = 1 if variable.type == "integer" else Fraction(1, 10**6)
        self.bends = self._bends()
        self.near = [bend + side * self.step for bend in self.bends for side in (-1, 0, 1)]

    def _bends(self) -> list[Number]:
        """The values at which a formula takes another branch, found by stepping over each one that is known."""
        found: set[Number] = set()
        pending = [self.start]
        while pending and len(found) < _MOST_BENDS:
            case = Valuation({self.variable: pending.pop()})
            tests = (t.atom_of(literal) for term in self.terms for literal in case.reasons(term))
            for bend in sorted({test.data[0] for test in tests if test.op == "bound"} - found):
                found.add(bend)
                pending += [bend - self.step, bend + self.step]
        return sorted(found)

    def at(self, x: Number) -> tuple[Number | None, Number | None]:
        case = Valuation({self.variable: x})
        drawn = (case(self.terms[2 + side]) and case(t.present(self.terms[side])) for side in SIDES)
        old, new = (case(term) if has else None for term, has in zip(self.terms, drawn, strict=False))
        return old, new

    def span(self) -> tuple[Number, Number]:
        low, high = min(self.start, *self.bends, 0), max(self.start, *self.bends, 0)
        high += Fraction(high - low, 4) or 100
        if self.fact.min is not None:
            low = self.fact.min
        return low, high if self.fact.max is None else min(high, self.fact.max)

    def plot(self) -> Plot | None:
        low, high = self.span()
        grid = (low + Fraction(high - low) * n / _SAMPLES for n in range(_SAMPLES + 1))
        xs = {math.floor(x) if self.step == 1 else x for x in (*grid, *self.near, self.start)}
        points = [(x, *self.at(x)) for x in sorted(xs) if low <= x <= high]
        amounts = [y for point in points for y in point[1:] if y is not None]
        if len(points) < 2 or not amounts or max(high, -low, max(amounts), -min(amounts)) > _DRAWABLE:
            return None
        size = max(amounts) - min(amounts)
        return Plot(
            fact=self.fact.name,
            label=self.fact.label or self.fact.name,
            whole=self.step == 1,
            example=float(self.start),
            points=[(float(x), *(None if y is None else float(y) for y in (old, new))) for x, old, new in points],  # type: ignore[misc]
            cliffs=[
                cliff
                for side in (OLD, NEW)
                for bend in self.bends
                if low <= bend <= high and (cliff := self._cliff(side, bend, size))
            ],
        )

    def _cliff(self, side: int, bend: Number, size: Number) -> Cliff | None:
        """A step across a bend that is far larger than the steps on either side of it."""
        ys = [self.at(bend + n * self.step)[side] for n in range(-2, 3)]
        steps = [Fraction(0) if a is None or b is None else abs(Fraction(b - a)) for a, b in pairwise(ys)]
        n = 2 if self.step == 1 or steps[2] >= steps[1] else 1  # a whole number's bend is the last of its branch
        before, after = ys[n], ys[n + 1]
        if before is None or after is None or steps[n] <= 3 * max(steps[n - 1], steps[n + 1]):
            return None
        if steps[n] * 1000 < size:
            return None
        at = bend + 1 if self.step == 1 else bend
        return Cliff(side=side, at=float(at), before=round(float(before), 2), after=round(float(after), 2))
