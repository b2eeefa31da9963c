"""A cause's minimal local cases, with all that is untouched or wholly new folded into one condition each."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES, Match
from lawtest.compare.budget import Undecided
from lawtest.compare.pair import Pair, moved
from lawtest.compare.phrases import NOT_ALL, SOME, Phrase, Phrasebook, listed
from lawtest.compare.regions import generalize, outline
from lawtest.compare.rounding import without_rounding
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.compare.tracing import Cause
from lawtest.compare.valuation import Valuation
from lawtest.graphs import postorder
from lawtest.rules.model import Node

MOST_CASES = 8
MOST_ARITHMETIC_CASES = 3  # those that relate several facts are harder to read, and cost far more to find


class LocalCases(NamedTuple):
    """Each case in words, whether there are more, and the literals that they are made of."""

    lines: tuple[str, ...]
    more: bool
    literals: list[Term]


class Question(NamedTuple):
    """Describe `cases`, which lie in `scope`, by the ways in which `goal` comes to hold there."""

    cases: Term
    goal: Term
    scope: Term
    named: dict[Term, Phrase]


def describe(solver: Solver, book: Phrasebook, question: Question, first: Valuation) -> LocalCases:
    """Regions that cover the cases, starting from one case."""
    cases, goal, scope, named = question
    smooth = without_rounding(goal) if goal.hard else goal
    near = solver.apart(t.and_(smooth, scope))
    regions: list[list[Term]] = []
    case: Valuation | None = first
    rest, arithmetic = t.TRUE, 0
    while case and len(regions) < MOST_CASES and arithmetic < MOST_ARITHMETIC_CASES:
        try:
            literals = generalize(near, smooth, scope, case, named) if case(smooth) else outline(goal, case, named)
        except Undecided:  # the finding stands, with this case as it is
            regions.append(outline(goal, case, named))
            break
        regions.append(literals)
        arithmetic += any(t.atom_of(literal).op == "le" and t.atom_of(literal) not in named for literal in literals)
        rest = t.and_(rest, t.not_(t.and_(*literals)))
        try:
            case = solver.witness(cases, rest, plain=False)
        except Undecided:  # the finding stands, and says that there may be further cases
            break
    for region in regions[:-1] if smooth is goal else ():  # a later region may have swallowed an earlier one
        others = t.or_(*(t.and_(*literals) for literals in regions if literals is not region))
        with suppress(Undecided):
            if not solver.possible(cases, t.and_(*region), t.not_(others)):
                regions.remove(region)
    lines = {book.region(literals, named) for literals in regions}
    if smooth is not goal:
        lines = {"depending on rounding" if x == "always" else f"{x}, depending on rounding" for x in lines}
    return LocalCases(tuple(sorted(lines)), case is not None, [x for literals in regions for x in literals])


def about(pair: Pair, cause: Cause) -> Question:
    """The question that a cause poses."""
    match, named = cause.match, dict[Term, Phrase]()
    goal = cause.local
    if (
        match.old.operator
        and match.new.operator
        and not _nullable(pair, match)
        and goal is moved(*pair.terms(match), cause.way)
    ):
        old, new = (_folded(pair, cause, side, named) for side in SIDES)
        goal = moved(old, t.signed(new, not match.opposite), cause.way)
    tops = [match] if match.old.type == "boolean" else sorted(cause.path, key=lambda above: above.old.title)
    for side in NEW, OLD:
        for node in postorder([top.node(side) for top in tops], lambda node: _opened(pair, side, node, cause)):  # noqa: B023
            if label := _label(pair, side, node, cause):
                term = pair.sides[side].term(node)
                named.setdefault(t.value_of(term), Phrase.of(label))
                if term.op == "maybe" and t.present(term).args:
                    named.setdefault(t.present(term), Phrase(f"{label} is not null", f"{label} is null"))
    named.pop(goal, None)
    return Question(cause.cases, goal, pair.scope, named)


def _nullable(pair: Pair, match: Match) -> bool:
    groups = ((side, node) for side in SIDES for node in _flattened(pair, side, match.node(side)))
    return any(pair.sides[side].term(node).op == "maybe" for side, node in groups)


def _opened(pair: Pair, side: int, node: Node, cause: Cause) -> tuple[Node, ...]:
    return () if _label(pair, side, node, cause) else pair.sides[side].parts(node)


def _label(pair: Pair, side: int, node: Node, cause: Cause) -> str | None:
    """The one name under which a node appears, unless the reader needs its parts or its thresholds."""
    match = pair.alignment.of[side].get(node)
    if node.type != "boolean" or not node.label or match in cause.path:
        return None
    if match is None:
        namesake = f" (as in {pair.names[side]})" * bool(pair.rules[1 - side].keys.find(node.label))
        return node.label + namesake if node in pair.alignment.unshared[side] and _bare(pair, side, node) else None
    old, new = pair.terms(match)
    if old is not new:
        return f"{node.label} (as in {pair.names[side]})" if node.source is None else None
    return node.label if node.source is None or cause.match.node(side).operator else None


def _bare(pair: Pair, side: int, node: Node) -> bool:
    """Whether a new or removed subtree has no thresholds to show, or too much to show them."""
    return node in pair.rules[side].sealed or len(postorder([node], pair.sides[side].parts)) > 6


def _folded(pair: Pair, cause: Cause, side: int, named: dict[Term, Phrase]) -> Term:
    """A group's term, with the children that it has in both versions gathered into one condition."""
    match, encoding = cause.match, pair.sides[side]
    node, other = match.node(side), match.node(1 - side)
    staying = {
        pair.alignment.of[1 - side].get(child) or pair.sides[1 - side].term(child)
        for child in _flattened(pair, 1 - side, other)
    }
    kept, rest = list[Node](), list[Node]()
    for child in _flattened(pair, side, node):
        own = pair.alignment.of[side].get(child)
        stays = (own in staying and not own.opposite) if own else (not child.label and encoding.term(child) in staying)
        (kept if stays else rest).append(child)
    conjunction = node.operator in ("all", "not_all")
    join = t.and_ if conjunction else t.or_
    others = join(*map(encoding.term, kept))
    if len(kept) > 1 and node.operator == other.operator:
        if conjunction:
            named[others] = Phrase("every other condition is met", "another condition is not met", last=True)
        else:
            named[others] = Phrase("another ground applies", "no other ground applies", last=True)
    elif len(kept) > 1:
        titles = listed([f'"{child.title}"' for child in kept], "and", most=4)
        words = ("all of ", NOT_ALL) if conjunction else (SOME, "none of ")
        named[others] = Phrase(words[0] + titles, words[1] + titles, last=True)
    return t.signed(join(others, *map(encoding.term, rest)), node.operator in ("all", "any"))


def _flattened(pair: Pair, side: int, node: Node) -> list[Node]:
    """The children, looking through unmatched groups that only regroup them."""
    same = "all" if node.operator in ("all", "not_all") else "any"

    def is_regrouping(child: Node) -> bool:
        shared = child not in pair.alignment.unshared[side]
        return child is node or (child.operator == same and shared and child not in pair.alignment.of[side])

    return [x for x in postorder([node], lambda x: x.children if is_regrouping(x) else ()) if not is_regrouping(x)]
