"""A version of a provision: its facts, its definitions, what is given, and the outcome on trial."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from lawtest.errors import LawtestError, Place, suggest
from lawtest.graphs import postorder
from lawtest.rules.expressions import Vocabulary
from lawtest.rules.keys import Keys
from lawtest.rules.model import NULL, Fact, Node, Subject, Value


def parts_of(node: Node) -> tuple[Node, ...]:
    """The nodes that a node's value is computed from."""
    return node.parts


@dataclass(frozen=True, eq=False)
class Rules:
    """One formalization. `link` builds it."""

    outcome: Node | None  # a file that only lends facts and definitions has none
    facts: Mapping[str, Fact]  # with those of the files that it uses
    own_facts: frozenset[str]
    definitions: Mapping[str, Node]  # with `outcome`, and those of used files under their prefix
    given: tuple[Node, ...]
    own_given: frozenset[Node]
    keys: Keys
    file: Path | None = None
    verbatim: bool = field(default=False, kw_only=True)  # its text is taken letter for letter
    # Where the types of facts were inferred: the same rules, with some facts as given here.
    retyped: Callable[[Mapping[str, Fact]], Rules] | None = field(default=None, kw_only=True)

    @property
    def root(self) -> Node:
        """The outcome on trial."""
        if self.outcome is None:
            raise LawtestError('"outcome" is missing', Place(self.file))
        return self.outcome

    def on_trial(self, name: str | None) -> Rules:
        """The same rules with a definition in the outcome's place."""
        if name is None:
            return self
        if name not in self.definitions:
            raise LawtestError(f'no definition is named "{name}"{suggest(name, self.definitions)}', Place(self.file))
        return replace(self, outcome=self.definitions[name])

    @property
    def finals(self) -> list[str]:
        """The definitions, besides the outcome, that nothing rests on. Rules with no outcome must have one."""
        used = {part for node in postorder(self.definitions.values(), parts_of) for part in node.parts}
        names = [name for name, node in self.definitions.items() if node not in used and node is not self.outcome]
        return names if names or self.root else []

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """What an expression about these rules may name."""

        def name(word: str) -> Fact | Node:
            return self.root if word == "outcome" else named(self.keys, word)

        return Vocabulary(name, {"holds": self.keys.resolve}, self.verbatim)

    @cached_property
    def constraints(self) -> tuple[Node, ...]:
        """The `given` that bear on the outcome: the file's own, and those of used files about its facts."""
        if self.own_given.issuperset(self.given):
            return self.given
        about = {given: _subjects([given]) for given in self.given}
        kept = set(self.own_given)
        subjects = _subjects([self.root, *kept]) | self.own_facts
        while reached := [given for given in self.given if given not in kept and about[given] & subjects]:
            kept.update(reached)
            subjects = subjects.union(*(about[given] for given in reached))
        return tuple(given for given in self.given if given in kept)

    @cached_property
    def nodes(self) -> list[Node]:
        """The nodes that the outcome and the constraints rest on, each after its parts."""
        return postorder([self.root, *self.constraints], parts_of)

    @cached_property
    def live_facts(self) -> dict[str, Fact]:
        """The file's own facts, and those of used files that it rests on."""
        if self.own_facts.issuperset(self.facts):
            return dict(self.facts)
        subjects = _subjects(self.nodes) | self.own_facts
        return {name: fact for name, fact in self.facts.items() if name in subjects}

    @cached_property
    def sealed(self) -> set[Node]:
        """The nodes that are made of bare leaves alone, none of which counts anywhere else."""
        named_elsewhere = {part for node in self.nodes if node.source for part in node.parts}
        sealed: set[Node] = set()
        for node in self.nodes:
            if node.source is None and sealed.issuperset(node.children) and named_elsewhere.isdisjoint(node.children):
                sealed.add(node)
        return sealed

    @cached_property
    def omitted_as_null(self) -> dict[Subject, Value]:
        """The facts that are null unless a case gives them."""
        return {name: NULL for name, fact in self.facts.items() if fact.may_be_left_out}

    def key(self, subject: Subject) -> str:
        """The key of a fact or condition."""
        return subject if isinstance(subject, str) else self.keys.key(subject)

    def fact(self, subject: Subject) -> Fact:
        """A subject as a fact, which says what values it takes."""
        return self.facts[subject] if isinstance(subject, str) else _as_fact(subject.title, subject.type)


_as_fact = lru_cache(maxsize=16_384)(Fact)


def named(keys: Keys, word: str) -> Fact | Node:
    """What a name in an expression means."""
    if word not in keys.names:
        raise LawtestError(f'unknown name "{word}"{suggest(word, keys.names)}')
    return keys.names[word]


def _subjects(roots: Iterable[Node]) -> set[Subject]:
    return {subject for node in postorder(roots, parts_of) for subject in ([node] if node.is_leaf else node.facts)}
