"""Keys: how cases, matchings and expressions name a fact or a condition."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b

from lawtest.errors import LawtestError, quoted, suggest
from lawtest.graphs import postorder
from lawtest.rules.model import Fact, Node

JOINT = " > "
_QUOTES = str.maketrans(dict.fromkeys("‘’‚‛‹›", "'") | dict.fromkeys("“”„‟«»", '"'))


def fold(label: str) -> str:
    """A label without its differences of case, spacing and typographic quotes."""
    if not label.isascii():
        label = unicodedata.normalize("NFC", label).translate(_QUOTES)
    return " ".join(label.casefold().split())


def labelled_children(node: Node) -> list[Node]:
    """The children, looking through those without a label."""
    return [found for child in node.children for found in ([child] if child.label else labelled_children(child))]


class Keys:
    """The names and the paths of labels of one version."""

    def __init__(self, tops: Iterable[Node], names: Mapping[str, Fact | Node]) -> None:
        self.names = names
        self.parent: dict[Node, Node | None] = {}
        self.step: dict[Node, str] = {}  # the folded label, numbered where siblings share it
        self._numbered: dict[Node, str] = {}
        self._by_step: dict[str, list[Node]] = defaultdict(list)
        self._found: dict[str, list[Fact | Node]] = {}
        self._endings: dict[str, dict[str, list[Node]]] = {}
        self.names_of: dict[Node, list[str]] = defaultdict(list)
        for name in sorted(names, key=lambda name: (name.count("."), name)):
            if isinstance(target := names[name], Node):
                self.names_of[target].append(name)
        pending: list[tuple[Node | None, list[Node]]] = [(None, list(tops))]
        while pending:
            parent, siblings = pending.pop()
            alike: dict[str, list[Node]] = defaultdict(list)
            for node in siblings:
                alike[fold(node.label or "")].append(node)
                self.parent[node] = parent
                if node.children:
                    pending.append((node, labelled_children(node)))
            for label, twins in alike.items():
                numbered = len(twins) > 1 and parent is not None
                for number, node in enumerate(_in_order(twins, parent) if parent and numbered else twins, 1):
                    self.step[node] = f"{label} #{number}" if numbered else label
                    self._by_step[self.step[node]].append(node)
                    if numbered:
                        self._numbered[node] = f"{node.label} #{number}"

    def path(self, node: Node) -> list[Node]:
        """The labelled nodes from the top of the node's tree down to the node."""
        path = [node]
        while parent := self.parent.get(path[-1]):
            path.append(parent)
        return path[::-1]

    def spellings(self, subject: Node) -> Iterable[str]:
        """The keys that resolve to a node, the preferred one first."""
        yield from (name for name in self.names_of.get(subject, ()) if name != "outcome")
        for key in self._path_ends(subject):
            if self.find(key) == [subject]:
                yield key
        if self.names.get("outcome") is subject:
            yield "outcome"

    def key(self, node: Node) -> str:
        """The node's name or id, else its label, else its shortest unique path."""
        return next(iter(self.spellings(node)), node.title)

    def find(self, key: str) -> list[Fact | Node]:
        """All that a key could mean."""
        if key in self.names:
            return [self.names[key]]
        if (found := self._found.get(key)) is None:
            if len(self._found) > 4 * len(self.step) + 1_000:  # a stream of cases may bring any number of keys
                self._found.clear()
            found = self._found[key] = self._search(key)
        return found

    def _search(self, key: str) -> list[Fact | Node]:
        folded = fold(key)
        steps = folded.split(JOINT)  # a label may itself hold the joint
        last_steps = (JOINT.join(steps[start:]) for start in range(len(steps)))
        nodes = self._by_step.get(folded, [])
        if len(steps) > 1:
            nodes = [node for x in last_steps if x in self._by_step for node in self._ending(x).get(folded, ())]
        if len(nodes) > 1 and len(steps) > 1:
            nodes = [node for node in nodes if fold([*self._path_ends(node)][-1]) == folded] or nodes
        if nodes:
            return list(nodes)
        return list(self._loose().get(folded, ()))

    def resolve(self, key: str) -> Fact | Node:
        """The one thing that a key means."""
        found = self.find(key)
        if not found:
            raise LawtestError(f'unknown fact or condition "{key}"{suggest(key, self.known())}')
        if len(found) > 1:
            candidates = sorted(target.name if isinstance(target, Fact) else self.key(target) for target in found)
            raise LawtestError(f'"{key}" is ambiguous; it could be {quoted(candidates, most=30)}')
        return found[0]

    def known(self) -> list[str]:
        """Every name and label, for suggestions."""
        return list({*self.names, *(self._numbered.get(node, node.title) for node in self.step)})

    def _path_ends(self, node: Node) -> Iterator[str]:
        above: Node | None = node
        end = ""
        while above:
            label = self._numbered.get(above, above.title)
            yield (end := f"{label}{JOINT}{end}" if end else label)
            above = self.parent.get(above)

    def _ending(self, step: str) -> dict[str, list[Node]]:
        if step not in self._endings:
            endings = defaultdict(list)
            for node in self._by_step[step]:
                ending = ""
                for above in reversed(self.path(node)):
                    ending = f"{self.step[above]}{JOINT}{ending}" if ending else self.step[above]
                    endings[ending].append(node)
            self._endings[step] = endings
        return self._endings[step]

    def _loose(self) -> dict[str, dict[Fact | Node, None]]:
        """Names in another case or without their file's prefix, facts by their label, twins without their number."""
        if not hasattr(self, "_loosely"):
            loosely: dict[str, dict[Fact | Node, None]] = defaultdict(dict)
            for name, target in self.names.items():
                for spelling in (name, name.rpartition(".")[2], target.label or name):
                    loosely[fold(spelling)][target] = None
            for node in self._numbered:
                loosely[fold(node.title)][node] = None
            self._loosely = loosely
        return self._loosely


def _in_order(twins: list[Node], parent: Node) -> list[Node]:
    """Siblings of one label by the labels beneath them, then by content, which a reordering does not change."""
    wrappers = {node: child for child in parent.children if not child.label for node in labelled_children(child)}

    def rank(twin: Node) -> tuple[list[str], bytes, bytes]:
        labels = sorted(fold(node.label) for node in postorder([twin], lambda node: node.children) if node.label)
        return labels, content(twin), content(wrappers[twin]) if twin in wrappers else b""

    return sorted(twins, key=rank)


def content(node: Node) -> bytes:
    """A digest of all that is written in and beneath a node, in whatever order."""
    digests: dict[Node, bytes] = {}
    for part in postorder([node], lambda part: part.children):
        own = repr((fold(part.label or ""), part.id, part.operator, part.source)).encode()
        digests[part] = blake2b(own + b"".join(sorted(digests[child] for child in part.children))).digest()
    return digests[node]
