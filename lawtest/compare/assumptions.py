"""What a comparison takes as the same without proof."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES, Match
from lawtest.compare.pair import Pair
from lawtest.errors import Place, quoted
from lawtest.rules.keys import JOINT, fold
from lawtest.rules.model import Node, Subject

Kind = Literal["wording", "headings", "parts", "cut point", "bridge", "presence"]
ALL_PRESENT = "every fact is present"  # the key of the one assumption of presence


@dataclass(frozen=True)
class Assumption:
    """That `old`, in the old version's words, is `new`, in the new version's."""

    kind: Kind
    key: str
    old: str
    new: str
    opposite: bool = False
    from_file: bool = False
    place: Place = field(default_factory=Place, compare=False)
    subjects: tuple[Subject | None, Subject | None] = field(default=(None, None), compare=False, repr=False)

    @property
    def wording(self) -> tuple[str, str, str, bool]:
        """What an approval is tied to, besides the meaning of any parts that the assumption hides."""
        return self.kind, fold(self.old), fold(self.new), self.opposite


def assumptions(pair: Pair) -> list[Assumption]:
    """Every assumption of a pair, each once, in an order that does not depend on that of the rules."""
    found = [*_of_matches(pair), *_of_facts(pair)]
    return sorted(found, key=lambda assumption: (assumption.wording, assumption.key))


def _headed(pair: Pair, side: int, node: Node) -> str:
    """A label after its headings. The root is no heading: its rewording is an assumption of its own."""
    rules = pair.rules[side]
    return JOINT.join(above.title for above in rules.keys.path(node) if above is not rules.root)


def _of_matches(pair: Pair) -> Iterator[Assumption]:
    keys = [rules.keys for rules in pair.rules]
    alike: set[tuple[Node | None, Node | None]] = {(None, None), pair.alignment.root[:2]}  # headings, all the way up
    for match in reversed(pair.alignment.matches):
        old, new = match.old.title, match.new.title
        if old == new and (keys[OLD].parent.get(match.old), keys[NEW].parent.get(match.new)) in alike:
            alike.add(match[:2])
        kind = _kind(pair, match)
        if kind == "headings" and match[:2] in alike:
            continue
        if kind == "headings":
            old, new = (_headed(pair, side, match.node(side)) for side in SIDES)
            kind = None if fold(old) == fold(new) else kind
        if kind:
            key = new if match is pair.alignment.root else pair.rules[NEW].key(match.new)
            yield Assumption(kind, key, old, new, match.opposite, match.from_file, match.new.place, match[:2])


def _kind(pair: Pair, match: Match) -> Kind | None:
    leaves = match.old.is_leaf + match.new.is_leaf
    if match in pair.cut_points:
        return "cut point"
    if leaves == 1 and not any((side, match.node(side)) in pair.bridges for side in SIDES):
        return "parts"
    if leaves < 2 and match is not pair.alignment.root:
        return None
    if match.opposite or (match.old.title != match.new.title and fold(match.old.title) != fold(match.new.title)):
        return "wording"
    old_names, new_names = (set(pair.rules[side].keys.names_of.get(match.node(side), ())) for side in SIDES)
    return None if old_names & new_names or match is pair.alignment.root else "headings"


def _of_facts(pair: Pair) -> Iterator[Assumption]:
    old, new = (rules.live_facts for rules in pair.rules)
    for name, fact in new.items():
        if name in old and (before := old[name].label) and fact.label and fold(before) != fold(fact.label):
            yield Assumption("wording", name, before, fact.label, place=fact.place, subjects=(name, name))
    for (side, leaf), fact in pair.promoted.items():
        assert isinstance(leaf, Node)
        own = leaf.title if leaf.id else _headed(pair, side, leaf)
        if fold(own) != fold(fact.label or (own if leaf.id else fact.name)):
            yield _one_sided("wording", fact.name, side, own, fact.label or fact.name, leaf.place, leaf)
    for (side, subject), (bridge, _) in pair.bridges.items():
        key, meaning = pair.rules[side].key(subject), " ".join(bridge.source.split())
        if choices := pair.rules[side].fact(subject).choices:
            values = t.choices(pair.sides[side].term(subject))
            unreached = sorted(set(choices).difference(value.data for value in values))
            if unreached and all(value.op == "const" for value in values):
                meaning += f", so no case in which it is {quoted(unreached, most=len(unreached))} is compared"
        yield _one_sided("bridge", key, side, key, meaning, bridge.place, subject)


def _one_sided(kind: Kind, key: str, side: int, own: str, other: str, place: Place, subject: Subject) -> Assumption:
    if side == OLD:
        return Assumption(kind, key, own, other, place=place, subjects=(subject, None))
    return Assumption(kind, key, other, own, place=place, subjects=(None, subject))
