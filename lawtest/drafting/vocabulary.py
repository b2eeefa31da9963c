"""The facts of some rules without their logic: what a model may be told of the approved ones."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from lawtest.formats.writing import to_document
from lawtest.rules.expressions import unparse
from lawtest.rules.keys import fold
from lawtest.rules.model import Fact, Node, Type
from lawtest.rules.rules import Rules
from lawtest.rules.values import spell

NOUNS = {"boolean": "yes/no", "integer": "a whole number", "number": "a number", "date": "a date", "text": "text"}


@dataclass(frozen=True)
class Vocabulary:
    """Typed facts, bare leaves by their wording, and the outcome's label and type."""

    facts: tuple[Fact, ...]
    leaves: dict[str, Node]
    outcome: str
    type: Type
    declarations: dict[str, Any]  # the part of a rules file that says which cases there are

    @classmethod
    def of(cls, rules: Rules) -> Self:
        """The vocabulary of some rules."""
        leaves = [node for node in rules.nodes if node.is_leaf]
        uses = Counter(fold(node.title) for node in leaves)
        worded = {node.title if uses[fold(node.title)] == 1 else rules.key(node): node for node in leaves}
        # What is given of facts alone only rules out impossible cases. It is inherited, and not shown.
        given = [unparse(node.expr, str) for node in rules.constraints if node.expr and not node.parts]
        declarations = {"facts": to_document(rules, sort=True).get("facts", {}), "given": sorted(given)}
        return cls(tuple(rules.live_facts.values()), worded, rules.root.title, rules.root.type, declarations)

    def variables(self) -> dict[str, str]:
        """The lists for a prompt, sorted so that their order gives nothing away."""
        return {"typed": fact_lines(self.facts), "plain": _listed(map(literal, self.leaves))}


def literal(text: str) -> str:
    """Text in quotes, on one line."""
    return json.dumps(text, ensure_ascii=False)


def values_of(fact: Fact) -> str:
    """The values that a fact takes."""
    if fact.choices:
        return f"one of {', '.join(map(literal, sorted(fact.choices)))}"
    bounds = (("at least", fact.min), ("at most", fact.max))
    return ", ".join([NOUNS[fact.type], *(f"{side} {spell(x, fact.type)}" for side, x in bounds if x is not None)])


def fact_lines(facts: Iterable[Fact]) -> str:
    """A line for each typed fact."""
    return _listed(f"{fact.name}{f' {literal(fact.label)}' if fact.label else ''}: {values_of(fact)}" for fact in facts)


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in sorted(lines, key=lambda line: (fold(line), line))) or "(none)"
