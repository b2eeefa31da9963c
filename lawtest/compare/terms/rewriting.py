"""Terms with some of their parts replaced."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from lawtest.compare.terms.arithmetic import apply, div, floor, mul, weighted
from lawtest.compare.terms.core import Term, maybe
from lawtest.compare.terms.logic import and_, ite, not_, or_
from lawtest.compare.terms.relations import among, bound, equal, not_positive
from lawtest.graphs import postorder


def rebuild(term: Term, args: list[Term]) -> Term:
    """The same operation on other arguments."""
    match term.op:
        case "sum":
            return weighted(zip(args, term.data[1:], strict=True), term.data[0])
        case "bound":
            return bound(args[0], *term.data)
        case "in":
            return among(args[0], term.data)
        case "apply":
            return apply(term.data, *args)
    return _BUILDERS[term.op](*args) if args else term


_BUILDERS: dict[str, Callable[..., Term]] = {
    "not": not_,
    "and": and_,
    "or": or_,
    "le": not_positive,
    "same": equal,
    "ite": ite,
    "mul": mul,
    "div": div,
    "floor": floor,
    "maybe": maybe,
}


def substitute(term: Term, replacements: Mapping[Term, Term]) -> Term:
    """The term with some of its parts replaced."""
    return rewrite(term, dict(replacements))


def rewrite(term: Term, done: dict[Term, Term]) -> Term:
    """`substitute`, which adds all that it works out to the replacements, so that they can serve again."""

    def live(part: Term) -> tuple[Term, ...]:
        if part.op == "ite" and part.args[0].op == "in" and (test := rewrite(part.args[0], done)).op == "const":
            return (part.args[1 if test.data else 2],)
        return part.args

    for part in postorder([term], live, done):
        args = [done[arg] for arg in live(part)]
        done[part] = (
            args[0] if len(args) < len(part.args) else part if tuple(args) == part.args else rebuild(part, args)
        )
    return done[term]
