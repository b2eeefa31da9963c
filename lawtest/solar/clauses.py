"""Clauses: the one form that rules, priorities and contracts take for inference and for checking."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lawtest.errors import LawtestError, Place, quoted, suggest
from lawtest.solar.syntax import (
    Aggregate,
    Atom,
    Body,
    Call,
    Comparison,
    Condition,
    Constant,
    Term,
    Variable,
    parts,
    variables,
)
from lawtest.solar.tbox import Rule
from lawtest.solar.values import FUNCTIONS, Sort

Signatures = Mapping[str, tuple[Sort, ...]]
MAX_CONDITIONS = 60


@dataclass(frozen=True)
class Clause:
    """One alternative of a rule or contract. Each condition needs only what the earlier ones bind."""

    head: Atom
    body: Body
    place: Place
    rule: Rule | None = None

    @property
    def matches(self) -> list[Atom]:
        """The atoms that facts must match."""
        return [each for each in self.body if isinstance(each, Atom) and not each.negated]

    @property
    def atoms(self) -> list[Atom]:
        """All the atoms that it reads, also those negated or aggregated."""
        return [part for each in self.body for part in parts(each) if isinstance(part, Atom)]


def make_clause(head: Atom, body: Body, place: Place, rule: Rule | None = None) -> Clause:
    """A clause in which every matched argument is a variable or a constant, so that it can be shown afterwards."""
    if None in head.args:
        raise LawtestError("a conclusion cannot hold `_`", place)
    if len(body) > MAX_CONDITIONS:
        raise LawtestError(f"more than the limit of {MAX_CONDITIONS} conditions; give a part its own rule", place)
    equations: list[Condition] = []
    fresh = (Variable(f"#{n}") for n in range(10**6))

    def plain(atom: Atom) -> Atom:
        args = list(atom.args)
        for index, term in enumerate(atom.args):
            if isinstance(term, Call | Aggregate) or (term is None and not atom.negated):
                args[index] = name = next(fresh)
                if term is not None:
                    equations.append(Comparison("==", name, term))
        return Atom(atom.predicate, tuple(args), atom.negated)

    head = plain(head)
    conditions = [plain(each) if isinstance(each, Atom) else each for each in body]
    return Clause(head, in_order([*conditions, *equations], head, place), place, rule)


def in_order(conditions: Sequence[Condition], head: Atom, place: Place, first: Atom | None = None) -> Body:
    """Conditions in an order that can be evaluated: as written, but tests early and no needless cross product."""
    outer = variables(head).union(*(variables(each, into_aggregates=False) for each in conditions))
    waiting = [(each, variables(each) & outer) for each in conditions if each is not first]
    ordered: list[Condition] = [first] if first else []
    bound = variables(first)

    def rank(entry: tuple[Condition, set[str]]) -> int:
        condition, names = entry
        if names <= bound:
            return 0
        if isinstance(condition, Atom):
            return 4 if condition.negated else 2 if names & bound or not ordered else 3
        for one, other in (condition.left, condition.right), (condition.right, condition.left):
            if condition.operator == "==" and isinstance(one, Variable) and variables(other) & outer <= bound:
                return 1
        return 4

    while waiting and rank(entry := min(waiting, key=rank)) < 4:
        waiting.remove(entry)
        ordered.append(entry[0])
        bound |= entry[1]
    if loose := sorted(name for name in outer - bound if not name.startswith("#")):
        problem = f"nothing gives {quoted(loose)} a value: match it in a property, write `_` for any value"
        raise LawtestError(f"{problem}, or put quotes around a constant", place)
    return tuple(ordered)


def sorts_of(clause: Clause, signatures: Signatures) -> dict[str, Sort]:
    """The sort of each variable. It is an error to mix text, numbers and dates."""
    sorts: dict[str, Sort] = {}
    for condition in clause.body:
        if isinstance(condition, Atom):
            _match(condition, sorts, signatures)
            continue
        left, right = condition.left, condition.right
        if binding := condition.binding(sorts):
            sorts[binding[0]] = sort_of(binding[1], sorts, signatures)
        found = {sort_of(left, sorts, signatures), sort_of(right, sorts, signatures)}
        if len(found) > 1:
            raise LawtestError(f"`{condition.operator}` compares {' with '.join(sorted(found))}")
        if condition.operator[0] in "<>" and found == {"text"}:
            raise LawtestError(f"`{condition.operator}` compares numbers or dates, not text")
        listed = isinstance(right, Call) and right.function == "any"
        if condition.operator.endswith("in") and not listed and found != {"text"}:
            raise LawtestError("`in` looks in a list of values, or for words in text")
        if listed and isinstance(left, Call) and left.function == "any":
            raise LawtestError("`in` cannot have a list on both sides")
    if clause.head.predicate in signatures:
        _match(clause.head, sorts, signatures)
    return sorts


def sort_of(term: Term, sorts: dict[str, Sort], signatures: Signatures) -> Sort:
    """The sort of a term whose variables have `sorts`."""
    if isinstance(term, Constant):
        return term.sort
    if isinstance(term, Variable):
        if term.name not in sorts:
            raise LawtestError(f'nothing gives "{term.name}" a value')
        return sorts[term.name]
    if isinstance(term, Aggregate):
        inner = dict(sorts)
        _match(term.atom, inner, signatures)
        sort = sort_of(term.term, inner, signatures)
        if term.function != "count" and (sort == "text" or (term.function, sort) == ("sum", "date")):
            raise LawtestError(f"{term.function} cannot be taken of {sort}")
        return "number" if term.function == "count" else sort
    given = tuple(sort_of(each, sorts, signatures) for each in term.args)
    if term.function == "any":
        if len(set(given)) > 1:
            raise LawtestError(f"a list mixes {' with '.join(sorted(set(given)))}")
        return given[0]
    for signature in FUNCTIONS[term.function].signatures:
        if signature[:-1] == given:
            return signature[-1]
    raise LawtestError(f"{term.function} cannot be taken of ({', '.join(given)})")


def _match(atom: Atom, sorts: dict[str, Sort], signatures: Signatures) -> None:
    name = atom.predicate
    if name not in signatures:
        raise LawtestError(f'unknown property "{name}"{suggest(name, signatures)}')
    if len(atom.args) != len(signatures[name]):
        raise LawtestError(f'"{name}" takes {len(signatures[name])} argument(s), not {len(atom.args)}')
    for position, (term, sort) in enumerate(zip(atom.args, signatures[name], strict=True), 1):
        if isinstance(term, Variable):
            sorts.setdefault(term.name, sort)
        if term is not None and (found := sort_of(term, sorts, signatures)) != sort:
            raise LawtestError(f'argument {position} of "{name}" is {sort}, but is given {found}')
