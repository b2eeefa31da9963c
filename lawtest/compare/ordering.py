"""The order of variables, on which the size of a decision diagram depends."""

from __future__ import annotations

from lawtest.compare.encoding import Encoding
from lawtest.compare.terms import Term, variables
from lawtest.graphs import postorder
from lawtest.rules.model import Node


def tree_order(encoding: Encoding) -> list[Term]:
    """The variables as one version's rules come to them."""
    return variables(*map(encoding.term, encoding.subjects))


def merged_order(old: Encoding, new: Encoding) -> list[Term]:
    """The tree order of the larger version, with the other's own variables put in beside their neighbours."""
    first, second = sorted((old, new), key=lambda side: -len(side.subjects))
    position = {variable: index for index, variable in enumerate(tree_order(first))}
    if all(variable in position for variable in tree_order(second)):
        return list(position)
    earliest: dict[Node, int] = {}
    for node in postorder([second.rules.root], second.parts):
        known = [earliest[part] for part in second.parts(node) if part in earliest]
        if not second.parts(node):
            known = [position[variable] for variable in variables(second.term(node)) if variable in position]
        if known:
            earliest[node] = min(known)

    def as_in_first(node: Node) -> list[Node]:
        ranks, rank = {}, -1
        for part in second.parts(node):  # a part with no shared fact stays behind the one before it
            rank = ranks[part] = earliest.get(part, rank)
        return sorted(ranks, key=ranks.__getitem__)

    places: dict[Term, float] = dict(position)
    last = -1
    for variable in variables(*map(second.term, second.subjects_by(as_in_first))):
        last = position.get(variable, last)
        places.setdefault(variable, last + 0.5)
    return sorted(places, key=places.__getitem__)
