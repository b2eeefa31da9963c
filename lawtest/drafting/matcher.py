"""The second stage: sorting the nodes of N formalizations into classes. A model is asked only about what is left."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import Any

from pydantic import AliasChoices, Field
from pydantic.json_schema import SkipJsonSchema

from lawtest.compare.alignment import align
from lawtest.drafting.outline import Outline
from lawtest.errors import LawtestError, Place, suggest
from lawtest.formats.matching import read_matching
from lawtest.formats.schema import Schema, Text
from lawtest.llm.client import Client
from lawtest.rules.keys import fold
from lawtest.rules.matching import Matching
from lawtest.rules.model import Node
from lawtest.rules.rules import Rules

Atom = tuple[str, Node]  # a node, after its version's name


# The second names and `operator` are the paper's, for a project that brings its prompt. The schema shows the first.
class Member(Schema):
    version: Text = Field(validation_alias=AliasChoices("version", "rulemap_id"))
    id: int = Field(validation_alias=AliasChoices("id", "node_id"))
    label: Text
    opposite: bool = False
    operator: SkipJsonSchema[str | None] = None


class ConceptClass(Schema):
    label: Text
    members: list[Member] = Field(min_length=1)


class Classes(Schema):
    classes: list[ConceptClass] = Field(validation_alias=AliasChoices("classes", "equivalence_classes"))


@dataclass(frozen=True)
class _Class:
    label: str
    members: Mapping[Atom, bool]  # whether each states the contrary


@dataclass(frozen=True)
class Matched:
    """The classes of some formalizations. `model` is None where none was asked."""

    versions: Mapping[str, Rules]
    classes: tuple[_Class, ...]
    model: str | None = None

    def document(self) -> dict[str, Any]:
        """The matching file."""
        entries = []
        for class_ in self.classes:
            members = {name: self.versions[name].key(node) for name, node in class_.members}
            opposite = sorted(name for (name, _), contrary in class_.members.items() if contrary)
            entry = {"label": class_.label, "members": dict(sorted(members.items()))}
            entries.append(entry | ({"opposite": opposite} if opposite else {}))
        return {"classes": entries}

    def matching(self) -> Matching:
        """The matching, after the checks that any matching file gets."""
        matching = read_matching(self.document(), Place())
        matching.resolve(self.versions)
        return matching

    def pairs(self) -> set[frozenset[tuple[Atom, bool]]]:
        """Each two nodes that share a class, and whether they are each other's contrary."""
        return {
            frozenset((atom, class_.members[a] != class_.members[b]) for atom in (a, b))
            for class_ in self.classes
            for a, b in combinations(class_.members, 2)
        }


def jaccard(runs: Sequence[Matched]) -> Fraction:
    """The paper's Equation 2: of the pairs of nodes that any run puts together, the share that all do."""
    first, *others = (run.pairs() for run in runs)
    return Fraction(len(first.intersection(*others)), len(first.union(*others)))


def match_exactly(versions: Mapping[str, Rules]) -> Matched:
    """The classes that need no model: the roots, and nodes that any comparison would align."""
    versions = dict(sorted(versions.items()))
    group_of: dict[Atom, list[Atom]] = {}
    for old, new in combinations(versions, 2):
        for found in align(versions[old], versions[new]).matches:
            first, second = (group_of.setdefault(atom, [atom]) for atom in ((old, found.old), (new, found.new)))
            if {name for name, _ in first}.isdisjoint(name for name, _ in second):
                first += second
                group_of |= dict.fromkeys(second, first)
    in_order = ((name, node) for name, rules in versions.items() for node in Outline(rules, sort=True).numbers)
    groups = dict.fromkeys(tuple(group_of[atom]) for atom in in_order if len(group_of.get(atom, ())) > 1)
    classes = [_Class(group[0][1].title, dict.fromkeys(group, False)) for group in groups]
    if _is_sound(versions, classes):
        return Matched(versions, tuple(classes))
    # Labels that nest one way in two versions can close a circle through a third.
    kept: list[_Class] = []
    for class_ in classes:
        kept += [class_] * (not kept or _is_sound(versions, [*kept, class_]))
    return Matched(versions, tuple(kept))


def _is_sound(versions: Mapping[str, Rules], classes: Iterable[_Class]) -> bool:
    try:
        Matched(versions, tuple(classes)).matching()
    except LawtestError:
        return False
    return True


def needs_model(exact: Matched) -> bool:
    """Whether some node that is left over could still have a counterpart."""
    class_of = {atom: class_ for class_ in exact.classes for atom in class_.members}
    spreads = {
        frozenset(name for name, _ in class_of[name, node].members) if (name, node) in class_of else frozenset([name])
        for name, rules in exact.versions.items()
        for node in Outline(rules).numbers
    }
    return any(a.isdisjoint(b) for a, b in combinations(spreads, 2))


def match(client: Client, model: str, exact: Matched, text: str | None, sample: int = 1) -> Matched:
    """The exact classes, with what a model makes of the other nodes."""
    outlines = {name: Outline(rules, sort=True) for name, rules in exact.versions.items()}
    marks = {atom: f"[={number}]" for number, class_ in enumerate(exact.classes, 1) for atom in class_.members}

    def merged(reply: Classes) -> Matched:
        return Matched(exact.versions, _merge(exact.classes, reply, outlines), model)

    def check(reply: Classes) -> list[str]:
        if not (problems := list(_faults(reply, outlines, set(marks)))):
            merged(reply).matching()
        return problems

    shown = (
        outline.text(name, {node: mark for (version, node), mark in marks.items() if version == name})
        for name, outline in outlines.items()
    )
    variables = {"text": (text or "(not given)").strip(), "formalizations": "\n\n".join(shown)}
    return merged(client.ask(model, "match", variables, Classes, check=check, sample=sample).value)


def _faults(reply: Classes, outlines: Mapping[str, Outline], settled: set[Atom]) -> Iterator[str]:
    """The paper's checks on members. Those on roots and cycles are any matching's."""
    seen: set[Atom] = set()
    for member in (member for class_ in reply.classes for member in class_.members):
        name, where = member.version, f"node {member.id} of {member.version}"
        if name not in outlines:
            yield f'there is no formalization "{name}"{suggest(name, outlines)}'
        elif (node := outlines[name].nodes.get(member.id)) is None:
            yield f"there is no {where}"
        else:
            if fold(node.title) != fold(member.label):
                yield f'{where} is "{node.title}", not "{member.label}"'
            if (name, node) in seen:
                yield f"{where} is listed more than once"
            seen.add((name, node))
    seen |= settled
    for name, outline in outlines.items():
        if missing := [str(number) for number, node in outline.nodes.items() if (name, node) not in seen]:
            yield f"these nodes of {name} are in no class: {', '.join(missing)}"


def _merge(exact: Iterable[_Class], reply: Classes, outlines: Mapping[str, Outline]) -> tuple[_Class, ...]:
    """Each class of the reply, joined with those that it shares a node with."""
    classes = list(exact)
    for entry in reply.classes:
        members = {(x.version, outlines[x.version].nodes[x.id]): x.opposite for x in entry.members}
        touched = [index for index, class_ in enumerate(classes) if members.keys() & class_.members.keys()]
        for other in (classes[index].members for index in touched):
            flips = {members[atom] != other[atom] for atom in members.keys() & other.keys()}
            if len(flips) > 1:
                raise LawtestError(f'in the class "{entry.label}", nodes with one mark cannot be opposite each other')
            flip = flips.pop()
            members |= {atom: contrary != flip for atom, contrary in other.items()}
        names = [name for name, _ in members]
        if twice := sorted({name for name in names if names.count(name) > 1}):
            raise LawtestError(f'the class "{entry.label}", marked nodes included, has two nodes of {twice[0]}')
        classes = [class_ for index, class_ in enumerate(classes) if index not in touched]
        classes.insert(touched[0] if touched else len(classes), _Class(entry.label, members))
    return tuple(classes)
