"""Two versions as terms over one set of facts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES, Match, align
from lawtest.compare.bridges import Bridge, resolve_bridges
from lawtest.compare.budget import Budget
from lawtest.compare.encoding import Encoding, fact_term
from lawtest.compare.ordering import merged_order
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.errors import LawtestError
from lawtest.graphs import postorder
from lawtest.rules.matching import Matching
from lawtest.rules.model import Fact, Node, Number, Subject, kind_of
from lawtest.rules.rules import Rules
from lawtest.rules.values import NO_RULE, read_number, spell

UP, DOWN, ANY = 1, -1, 0  # the ways in which a value can move; text can only differ


class Tolerance(NamedTuple):
    """How far an amount may move and still count as the same: by `amount`, or by that share of the old amount."""

    amount: Number = 0
    relative: bool = False

    @classmethod
    def parse(cls, text: str) -> Tolerance:
        """`0.5` is an amount and `1%` a share."""
        amount = read_number(text)
        if amount is None or amount < 0:
            raise LawtestError(f'a tolerance is an amount such as 0.5 or a share such as 1%, not "{text}"')
        return cls(amount, text.strip().endswith("%"))

    def __str__(self) -> str:
        return f"{spell(self.amount * 100)}%" if self.relative else spell(self.amount)


@dataclass(frozen=True)
class Setup:
    """All that shapes a comparison besides the rules."""

    names: tuple[str, str] = ("old", "new")
    matching: Matching | None = None
    bridges: tuple[Bridge, ...] = ()
    tolerance: Tolerance | None = None
    budget: Budget | None = None
    optional: frozenset[str] = frozenset()  # facts whose null is covered, besides those declared so


def moved(old: Term, new: Term, way: int, margin: Term = t.ZERO) -> Term:
    """The cases in which a value moved that way, by more than the margin. Null lies below every value."""
    if old is new:
        return t.FALSE
    if way == ANY:
        return t.not_(t.equal(old, new))
    low, high = (old, new) if way == UP else (new, old)
    if "maybe" in (old.op, new.op):
        return t.and_(
            t.present(high), t.or_(t.not_(t.present(low)), moved(t.value_of(old), t.value_of(new), way, margin))
        )
    return t.and_(t.not_(low), high) if old.type == "boolean" else t.less(margin, t.minus(high, low))


def ways(term: Term) -> tuple[int, ...]:
    """The ways in which a value of this type can move."""
    return (ANY,) if term.type == "text" else (UP, DOWN)


def _retyped(rules: Rules, other: Rules) -> Rules:
    """Rules that only ask whether a fact is truthy, or is there, take its type from a version that says more."""
    if not rules.retyped:
        return rules
    ranks = {"text": 0, "boolean": 1}
    both = ((own, other.facts[name]) for name, own in rules.facts.items() if name in other.facts and own.type in ranks)
    better = {
        own.name: Fact(own.name, fact.type)
        for own, fact in both
        if own.type != fact.type and (not fact.loose or ranks.get(fact.type, 2) > ranks[own.type]) and own.loose
    }
    return rules.retyped(better) if better else rules


class Pair:
    """Matched leaves share a variable, a leaf matched to parts stands for them, and any other leaf is its own fact."""

    def __init__(
        self, old: Rules, new: Rules, setup: Setup, variable: Callable[[int, Node], Term | None] | None = None
    ) -> None:
        """`variable` may name the variable for a leaf or cut point, which ties this pair's facts to another's."""
        self.rules = old, new = _retyped(old, new), _retyped(new, old)
        self.setup = setup
        self.names = setup.names
        self._check_types()
        self.alignment = align(old, new, setup.matching, setup.names)
        self.bridges = resolve_bridges(setup.bridges, self.alignment)
        self._variable = variable
        self._bridging: list[Subject] = []
        self.sides = (
            Encoding(old, partial(self._stands_for, OLD), "old"),
            Encoding(new, partial(self._stands_for, NEW), "new"),
        )

    def _check_types(self) -> None:
        old, new = self.rules
        both: list[tuple[str, Fact | Node, Fact | Node]] = []
        both += [] if old.root.is_void or new.root.is_void else [("the outcome", old.root, new.root)]
        both += [(f'the fact "{n}"', old.facts[n], fact) for n, fact in new.live_facts.items() if n in old.live_facts]
        for what, before, after in both:
            if kind_of(before.type) != kind_of(after.type):
                problem = f"{what} is {before.type} in {self.names[OLD]} and {after.type} in {self.names[NEW]}"
                hint = '; rename one and relate them with "bridge"' if isinstance(after, Fact) else ""
                hint += ', or give its type under "facts"' * bool(hint and (old.verbatim or new.verbatim))
                raise LawtestError(f"{problem}, so they cannot be compared{hint}", after.place)
        if self.setup.tolerance and new.root.type in ("boolean", "text"):
            raise LawtestError('"tolerance" applies only where the outcome is an amount or a date')

    def _stands_for(self, side: int, subject: Subject) -> Term | None:
        other = self.sides[1 - side]
        if bridge := self.bridges.get((side, subject)):
            if subject in self._bridging:
                raise LawtestError("this bridge leads back to its own fact", bridge[0].place)
            self._bridging.append(subject)
            term = other.lower(bridge[1])
            self._bridging.pop()
            return term
        if isinstance(subject, str):
            facts = [rules.facts[subject] for rules in self.rules if subject in rules.facts]
            own, types = self.rules[side].facts[subject], {fact.type for fact in facts}
            optional = any(fact.optional for fact in facts) or subject in self.setup.optional
            return fact_term(
                replace(own, type="number" if types == {"integer", "number"} else own.type, optional=optional)
            )
        match = self.alignment.of[side].get(subject)
        if not (subject.is_leaf or match in self.cut_points):
            return None
        if fact := self.promoted.get((side, subject)):
            return other.term(fact.name)
        if match and (side == NEW or not (match.new.is_leaf or match in self.cut_points)):
            return t.signed(other.term(match.node(1 - side)), not match.opposite)
        return (self._variable and self._variable(side, subject)) or self.sides[side].own_variable(subject)

    @cached_property
    def taken_as_present(self) -> list[str]:
        """The facts that a case may give as null, although the comparison does not cover that."""
        nullable = {x for rules in self.rules for node in rules.nodes for x in node.facts if rules.facts[x].nulls}
        return sorted(
            nullable
            - self.setup.optional
            - {x for rules in self.rules for x, fact in rules.facts.items() if fact.optional}
        )

    @cached_property
    def omissible(self) -> set[str]:
        """Of those, the ones that are null when left out, in each version that has them."""
        return {
            name
            for name in self.taken_as_present
            if all(name in rules.omitted_as_null for rules in self.rules if name in rules.facts)
        }

    def covering(self, names: Iterable[str]) -> Pair:
        """The same pair, compared also where these facts are null."""
        return Pair(*self.rules, replace(self.setup, optional=frozenset(names)))

    @cached_property
    def cut_points(self) -> set[Match | None]:
        """The groups that a matching file takes as one fact, since nothing beneath them is matched or shared."""
        unshared = self.alignment.unshared
        bridged = {subject for _, subject in self.bridges}
        return {
            match
            for match in self.alignment.matches
            if match.from_file
            and all(
                node.children and node in unshared[side] and node in self.rules[side].sealed
                for side, node in enumerate(match[:2])
            )
            and not (bridged and bridged.intersection(postorder(match[:2], lambda node: node.children)))
        }

    @cached_property
    def promoted(self) -> dict[tuple[int, Subject], Fact]:
        """The unmatched leaves whose key is, in the other version, that of a declared yes/no fact."""
        found: dict[Fact, tuple[int, Subject]] = {}
        for side in SIDES:
            rules, other = self.rules[side], self.rules[1 - side]
            if other.facts.keys() - rules.facts.keys():
                for node in rules.nodes:
                    if node.is_leaf and node not in self.alignment.of[side]:
                        match other.keys.find(rules.key(node)):
                            case [Fact(name, "boolean") as fact] if name not in rules.facts:
                                found.setdefault(fact, (side, node))
        return {leaf: fact for fact, leaf in found.items()}

    def terms(self, match: Match) -> tuple[Term, Term]:
        """The old and the new term of a match, the new one negated if it states the contrary."""
        old, new = self.sides[OLD].term(match.old), t.signed(self.sides[NEW].term(match.new), not match.opposite)
        # What is always null has no type of its own.
        return t.null(new.type) if match.old.is_void else old, t.null(old.type) if match.new.is_void else new

    @cached_property
    def outcomes(self) -> tuple[Term, Term]:
        """The old and the new outcome."""
        return self.terms(self.alignment.root)

    @cached_property
    def null_name(self) -> str:
        """What a null outcome is called."""
        return NO_RULE if any(rules.root.table for rules in self.rules) else "null"

    @cached_property
    def scope(self) -> Term:
        """The cases that both versions admit."""
        return t.and_(*(side.scope for side in self.sides))

    def change(self, way: int, outcomes: tuple[Term, Term] | None = None) -> Term:
        """The cases, in scope or not, in which the outcome moves that way beyond the tolerance."""
        old, new = outcomes or self.outcomes
        amount, relative = self.setup.tolerance or Tolerance()
        base = t.value_of(old)
        size = t.ite(t.at_most(t.ZERO, base), base, t.minus(t.ZERO, base)) if relative else t.const(1)
        return moved(old, new, way, t.weighted([(size, amount)]))

    @cached_property
    def disagreement(self) -> Term:
        """The cases that both versions admit and decide differently."""
        return t.and_(self.scope, t.or_(*map(self.change, ways(self.outcomes[OLD]))))

    @cached_property
    def holders(self) -> dict[Term, list[tuple[int, Subject]]]:
        """For each variable, the facts of either version that are that variable or its negation, or null by it."""
        holders: dict[Term, list[tuple[int, Subject]]] = {}
        for side, encoding in enumerate(self.sides):
            for subject in encoding.subjects:
                whole = encoding.term(subject)
                for term in map(t.atom_of, whole.args if whole.op == "maybe" else [whole]):
                    if term.op == "var":
                        holders.setdefault(term, []).append((side, subject))
        return holders

    @cached_property
    def order(self) -> list[Term]:
        """The variables in an order that keeps diagrams small."""
        return merged_order(*self.sides)

    def solver(self, *seeds: Term) -> Solver:
        """A fresh solver for questions about this pair."""
        return Solver([*self.outcomes, self.scope, self.disagreement, *seeds], self.order, self.setup.budget)
