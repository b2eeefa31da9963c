"""Rules and comparisons as a golden holds them, whole, so that a later run can judge by meaning."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

from lawtest.compare.alignment import NEW, SIDES
from lawtest.compare.bridges import Bridge
from lawtest.compare.comparison import Comparison, Decision
from lawtest.compare.drift import Drift, drift
from lawtest.compare.pair import Pair, Setup, Tolerance
from lawtest.errors import LawtestError, Place
from lawtest.formats.document import place_of
from lawtest.formats.matching import read_matching
from lawtest.formats.native import read_native
from lawtest.formats.schema import Schema, validate
from lawtest.formats.writing import holds, to_document
from lawtest.rules.expressions import unparse
from lawtest.rules.model import mentioned
from lawtest.rules.rules import Rules

NAMES = "old", "new"

_documents: WeakKeyDictionary[Rules, dict[str, Any]] = WeakKeyDictionary()  # a version is in several goldens


class StoredPair(Schema):
    tolerance: str | None = None
    bridge: dict[str, str] = {}
    matching: list[Any] = []
    old: dict[str, Any]
    new: dict[str, Any]


def stored_rules(data: Any, place: Place) -> Rules:
    """Rules that a golden holds. They are whole in themselves, and never reach for another file."""

    def use(reference: str, at: Place) -> Rules:
        raise LawtestError("a golden cannot use another file", at)

    return read_native(data, place, use)


def drift_since(data: Any, place: Place, found: Comparison) -> Drift:
    """How a comparison has moved since `data` was stored. It may raise `Undecided`."""
    stored = validate(StoredPair, data, place)
    old, new = (stored_rules(data[side], place_of(data, side, place)) for side in NAMES)
    setup = Setup(
        NAMES,
        read_matching({"classes": stored.matching}, place),
        tuple(Bridge(*bridge, place) for bridge in stored.bridge.items()),
        Tolerance.parse(stored.tolerance) if stored.tolerance else None,
    )
    return drift(old, new, setup, found)


def is_stored(decision: Decision) -> bool:
    """Whether a comparison is one that was read back, and so of how things used to be."""
    return decision.pair.names is NAMES


def stored_version(rules: Rules) -> dict[str, Any]:
    """Rules in a form that reordering does not change. The document is shared, and must not be changed."""
    if rules not in _documents:
        _documents[rules] = to_document(rules, sort=True)
    return _documents[rules]


def stored_pair(pair: Pair) -> dict[str, Any]:
    """All that the comparison depends on, in a form that reordering does not change."""
    bridges, keep = {}, ([], [])  # type: ignore[var-annotated]
    for (side, subject), (_, expr) in pair.bridges.items():
        other = pair.rules[1 - side]
        bridges[pair.rules[side].key(subject)] = unparse(expr, lambda node, other=other: holds(other, node))  # type: ignore[misc]
        keep[1 - side].extend(mentioned(expr))
        keep[side].append(subject)
    entries: dict[str, Any] = {
        "tolerance": str(pair.setup.tolerance) if pair.setup.tolerance else None,
        "bridge": dict(sorted(bridges.items())),
        "matching": _matching(pair),
    }
    for name, rules, kept in zip(NAMES, pair.rules, keep, strict=True):
        entries[name] = to_document(rules, sort=True, keep=kept) if kept else stored_version(rules)
    return {key: value for key, value in entries.items() if value}


def _matching(pair: Pair) -> list[dict[str, Any]]:
    """What the matching file says of these two versions."""
    classes = []
    for match in pair.alignment.matches:
        if match.from_file:
            members = {NAMES[side]: pair.rules[side].key(match.node(side)) for side in SIDES}
            classes.append({"members": members, **({"opposite": [NAMES[NEW]]} if match.opposite else {})})
    for side, node in pair.alignment.apart:
        classes.append({"members": {NAMES[side]: pair.rules[side].key(node)}})
    return sorted(classes, key=repr)
