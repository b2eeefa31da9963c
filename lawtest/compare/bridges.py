"""Bridges: what a renamed or merged fact of one version is in the other's terms."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from lawtest.compare.alignment import SIDES, Alignment
from lawtest.errors import LawtestError, Place, located, suggest
from lawtest.rules.expressions import Formula, require
from lawtest.rules.model import Expr, Fact, Subject, kind_of


class Bridge(NamedTuple):
    """A fact's key, and an expression over the other version."""

    fact: str
    source: str
    place: Place = Place()


def resolve_bridges(bridges: Iterable[Bridge], alignment: Alignment) -> dict[tuple[int, Subject], tuple[Bridge, Expr]]:
    """Each bridge with its expression, by the side and the fact that it defines."""
    resolved = {}
    for bridge in bridges:
        with located(bridge.place):
            owners = _owners(bridge.fact, alignment)
            if len(owners) != 1:
                raise LawtestError(f'a bridge is for a fact that only one version has, and "{bridge.fact}" is not one')
            side, subject = owners[0]
            expr = Formula(bridge.source).resolve(alignment.rules[1 - side].vocabulary)
            kind = kind_of(alignment.rules[side].fact(subject).type)
            resolved[side, subject] = bridge, require(expr, bridge.source, kind)
    return resolved


def _owners(key: str, alignment: Alignment) -> list[tuple[int, Subject]]:
    found = [(side, alignment.rules[side].keys.resolve(key)) for side in SIDES if alignment.rules[side].keys.find(key)]
    if not found:
        known = {name for rules in alignment.rules for name in rules.keys.known()}
        raise LawtestError(f'unknown fact "{key}"{suggest(key, known)}')
    facts = [(side, target.name) for side, target in found if isinstance(target, Fact)]
    # A leaf that is matched to parts may be bridged instead; one that is matched to a leaf is in both versions.
    leaves = [
        (side, target)
        for side, target in found
        if not isinstance(target, Fact)
        and target.is_leaf
        and not (target in alignment.of[side] and alignment.of[side][target].node(1 - side).is_leaf)
    ]
    return [*facts, *leaves]
