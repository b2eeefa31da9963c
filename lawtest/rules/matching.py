"""A matching: classes of nodes, from different versions, that state one legal concept."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from lawtest.errors import LawtestError, Place, located, suggest
from lawtest.graphs import Cycle, postorder
from lawtest.rules.model import Fact, Node, kind_of
from lawtest.rules.rules import Rules


@dataclass(frozen=True)
class MatchClass:
    """Each version's member, by key or by a rulemap's integer id. Those in `opposite` state the contrary."""

    label: str
    members: Mapping[str, str | int]
    opposite: frozenset[str] = frozenset()
    place: Place = field(default_factory=Place)


@dataclass(frozen=True)
class Matching:
    """The classes of a matching file."""

    classes: tuple[MatchClass, ...]
    place: Place = field(default_factory=Place)

    def resolve(self, versions: Mapping[str, Rules]) -> list[tuple[MatchClass, dict[str, Node]]]:
        """Each class with its nodes in `versions`, after the paper's checks. Other versions are passed over."""
        named = {version for class_ in self.classes for version in class_.members}
        for version in versions:
            if version not in named and any(len(class_.members) > 1 for class_ in self.classes):
                problem = f'the matching has no version "{version}"{suggest(version, named)}'
                raise LawtestError(f"{problem} (on the command line, write NAME=FILE)", self.place)
        positions = {
            version: {str(node.position): node for node in rules.keys.parent if node.position is not None}
            for version, rules in versions.items()
        }
        resolved = []
        class_of: dict[tuple[str, Node], int] = {}
        for index, class_ in enumerate(self.classes):
            nodes = {}
            with located(class_.place):
                for version, member in class_.members.items():
                    if version in versions:
                        nodes[version] = node = _member(member, version, versions[version], positions[version])
                        if class_of.setdefault((version, node), index) != index:
                            other = self.classes[class_of[version, node]].label
                            raise LawtestError(f'"{node.title}" of {version} is already in the class "{other}"')
                _check_class(class_, nodes, versions)
            resolved.append((class_, nodes))
        self._check_cycles(versions, class_of)
        return resolved

    def _check_cycles(self, versions: Mapping[str, Rules], class_of: dict[tuple[str, Node], int]) -> None:
        below: dict[object, list[object]] = defaultdict(list)
        for version, rules in versions.items():
            for node in rules.nodes:
                vertices = [class_of.get((version, part), (version, part)) for part in (node, *node.parts)]
                below[vertices[0]] += vertices[1:]
        try:
            postorder(list(below), lambda vertex: below.get(vertex, ()))
        except Cycle as cycle:
            classes = [self.classes[vertex] for vertex in cycle.vertices if isinstance(vertex, int)]
            chain = " > ".join(f'"{class_.label}"' for class_ in [*classes, classes[0]])
            raise LawtestError(f"the classes form a cycle, each above the next: {chain}", classes[0].place) from None


def _member(member: str | int, version: str, rules: Rules, positions: dict[str, Node]) -> Node:
    if str(member) in positions and (isinstance(member, int) or not rules.keys.find(member)):
        return positions[str(member)]
    try:
        target = rules.keys.resolve(str(member))
    except LawtestError as error:
        raise LawtestError(f"in version {version}: {error.problem}") from None
    if isinstance(target, Fact):
        raise LawtestError(f'"{member}" is a declared fact, which matches by name; to rename one, use "bridge"')
    return target


def _check_class(class_: MatchClass, nodes: dict[str, Node], versions: Mapping[str, Rules]) -> None:
    if strays := sorted(class_.opposite - set(class_.members)):
        raise LawtestError(f'"opposite" names {strays[0]}, which has no member in this class')
    roots = {node is versions[version].root for version, node in nodes.items()}
    if len(roots) > 1:
        raise LawtestError("the roots belong together in one class, and with nothing else")
    if roots == {True} and len({version in class_.opposite for version in nodes}) > 1:
        raise LawtestError("the roots cannot be opposite: both versions must decide the same consequence")
    kinds = {kind_of(node.type) for node in nodes.values()}
    if len(kinds) > 1 or (class_.opposite and kinds - {"boolean"}):
        raise LawtestError("the members must be of one type, and only yes/no conditions can be opposite")
