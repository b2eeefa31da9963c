"""The connectives, the parts of a value that can be null, and the choice between two terms."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache

from lawtest.compare.terms.core import FALSE, TRUE, Term, by_digest, make, maybe
from lawtest.graphs import postorder


def present(term: Term) -> Term:
    """The cases in which a term is not null."""
    return term.args[0] if term.op == "maybe" else TRUE


def value_of(term: Term) -> Term:
    """A term's value where it is not null."""
    return term.args[1] if term.op == "maybe" else term


def holds(term: Term) -> Term:
    """The cases in which a condition is true, and neither false nor null."""
    return and_(*term.args) if term.op == "maybe" else term


def not_(term: Term) -> Term:
    """The negation."""
    if term.op == "maybe":
        return maybe(term.args[0], not_(term.args[1]))
    if term.op == "const":
        return FALSE if term.data else TRUE
    return term.args[0] if term.op == "not" else make("not", "boolean", (term,))


def atom_of(literal: Term) -> Term:
    """A term without its negation."""
    return literal.args[0] if literal.op == "not" else literal


def signed(term: Term, holds: object) -> Term:
    """The term if `holds`, and else its negation."""
    return term if holds else not_(term)


def _junction(op: str, terms: Iterable[Term], neutral: Term, absorbing: Term) -> Term:
    # Nested junctions are not flattened, so that a named condition stays recognizable.
    parts = set(terms)
    parts.discard(neutral)
    for part in parts:
        if part is absorbing or (part.op == "not" and part.args[0] in parts):
            return absorbing
    if len(parts) < 2:
        return parts.pop() if parts else neutral
    return make(op, "boolean", tuple(sorted(parts, key=by_digest)))


def and_(*terms: Term) -> Term:
    """The conjunction."""
    return _junction("and", terms, TRUE, FALSE)


def or_(*terms: Term) -> Term:
    """The disjunction."""
    return _junction("or", terms, FALSE, TRUE)


def ite(test: Term, then: Term, otherwise: Term) -> Term:
    """`then if test else otherwise`."""
    if test is TRUE or then is otherwise:
        return then
    if test is FALSE:
        return otherwise
    if then.type == "boolean":
        return or_(and_(test, then), and_(not_(test), otherwise))
    return make("ite", then.type if then.type == otherwise.type else "number", (test, then, otherwise))


@lru_cache(maxsize=8)
def choices(term: Term) -> Mapping[Term, Term]:
    """Each term that nested `ite`s can pick, with the condition under which they do."""
    term = value_of(term)
    guards: dict[Term, list[Term]] = {term: [TRUE]}
    picked = {}
    for part in reversed(postorder([term], lambda part: part.args[1:] if part.op == "ite" else ())):
        guard = or_(*guards[part])
        if part.op == "ite":
            test, then, otherwise = part.args
            guards.setdefault(then, []).append(and_(guard, test))
            guards.setdefault(otherwise, []).append(and_(guard, not_(test)))
        else:
            picked[part] = guard
    return picked
