"""Properties of one version, each proved for every case or refuted by one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.encoding import Encoding
from lawtest.compare.examples import Replay, ReplayError, single_example
from lawtest.compare.extremes import largest
from lawtest.compare.pair import DOWN, UP, moved
from lawtest.compare.solver import Solver
from lawtest.compare.soundness import check_defined, check_sound, solver_for
from lawtest.compare.terms import Term
from lawtest.compare.valuation import Valuation
from lawtest.errors import LawtestError, Place, located
from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.evaluate import Gap
from lawtest.rules.expressions import Formula, condition, require
from lawtest.rules.model import Expr, Fact
from lawtest.rules.rules import Rules
from lawtest.rules.values import Shown, show

Claim = Literal["always", "possible", "never_decreases", "never_increases"]


@dataclass(frozen=True)
class Property:
    """A claim about `source`. `along` is the fact that rises, and `excepted` the cases whose violation is accepted."""

    claim: Claim
    source: str
    along: str | None = None
    excepted: str | None = None
    place: Place = field(default_factory=Place)


class Instance(NamedTuple):
    """Facts, and the value of the property's expression on them."""

    facts: dict[str, Shown]
    value: Shown


class Proof(NamedTuple):
    """Whether a property holds, with the case or pair of cases that shows it where there is one."""

    holds: bool
    cases: tuple[Instance, ...] = ()


@deep_recursion()
def prove(rules: Rules, claim: Property) -> Proof:
    """Decide a property. It raises `Undecided` rather than guess."""
    # A property may speak of any fact, so every range and everything given applies.
    encoding = Encoding(replace(rules, own_facts=frozenset(rules.facts), own_given=frozenset(rules.given)))
    solver = solver_for(encoding)
    check_sound(encoding, solver)
    with located(claim.place):
        expr = Formula(claim.source).resolve(rules.vocabulary)
        require(expr, claim.source, *(("boolean", "number", "date") if claim.along else ("boolean",)))
        exception = condition(claim.excepted or "false", rules.vocabulary)
        check_defined(encoding, solver, expr, claim.source)
        check_defined(encoding, solver, exception, claim.excepted or "")
        term, excepted = encoding.lower(expr), t.holds(encoding.lower(exception))
        if not solver.possible(encoding.scope, t.not_(excepted)):
            raise LawtestError('"except" covers every case, so the property checks nothing')
        if claim.along:
            fact = rules.vocabulary.name(claim.along)
            if not isinstance(fact, Fact) or fact.type in ("boolean", "text"):
                raise LawtestError(f'"with" names a declared integer, number or date, and "{claim.along}" is not one')
            way = DOWN if claim.claim == "never_decreases" else UP
            steps = _worst_step(encoding, solver, term, t.value_of(encoding.term(fact.name)), way, excepted)
            return Proof(not steps, _instances(encoding, steps, expr, fact.name))
    case = solver.witness(encoding.scope, t.signed(t.holds(term), claim.claim == "possible"), t.not_(excepted))
    return Proof((case is None) == (claim.claim == "always"), _instances(encoding, [case] if case else [], expr))


def _worst_step(
    encoding: Encoding, solver: Solver, value: Term, fact: Term, way: int, excepted: Term
) -> list[Valuation]:
    """Two cases, alike but for a rise in the fact, between which the value moves that way; or none."""
    risen, next_unit = t.var(f"{fact.data}'", fact.type), t.weighted([(fact, 1)], 1)

    def at(term: Term, point: Term) -> Term:
        return t.substitute(term, {fact: point})

    # Any rise is a chain of steps of at most one unit, and of leaps over cases that are out of scope.
    short = t.or_(t.at_most(risen, next_unit), t.not_(at(encoding.scope, next_unit)))
    marks = [t.const(x.data[0]) for x in postorder([excepted], t.arguments) if x.op == "bound" and x.args[0] is fact]
    crossed = (t.and_(t.at_most(fact, mark), t.at_most(mark, risen), at(excepted, mark)) for mark in marks)
    accepted = t.or_(excepted, at(excepted, risen), *crossed)
    steps = t.and_(encoding.scope, at(encoding.scope, risen), t.less(fact, risen), short, t.not_(accepted))
    for end in next_unit, risen:  # a whole unit is the easiest to read
        after = at(value, end)
        cases = t.and_(t.substitute(steps, {risen: end}), moved(value, after, way))
        if case := solver.witness(cases):
            if value.type != "boolean" and value.op != "maybe":
                case = largest(solver, t.weighted([(after, way), (value, -way)]), cases, case).case
            return [case, Valuation({**case.case, fact: case(end)})]
        if fact.type == "integer" and not solver.possible(steps, t.less(next_unit, risen)):
            break
    return []


def _instances(encoding: Encoding, cases: list[Valuation], expr: Expr, *also: str) -> tuple[Instance, ...]:
    instances = []
    for case in cases:
        replay = Replay(encoding, case)
        value = replay.evaluation.value(expr)
        if replay.breaches or isinstance(value, Gap) or value != case(encoding.lower(expr)):
            raise ReplayError(f"a case for a property does not replay: {dict(replay.case)}")
        instances.append(Instance(single_example(encoding, case, [*also, expr]), show(value, expr.type)))
    return tuple(instances)
