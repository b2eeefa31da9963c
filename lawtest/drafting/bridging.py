"""Tying fresh rules to the approved ones: their nodes by a matching, and their own typed facts by bridges."""

from __future__ import annotations

from collections.abc import Iterator

from lawtest.compare.alignment import NEW, OLD, Alignment, align
from lawtest.compare.bridges import Bridge, resolve_bridges
from lawtest.compare.pair import Setup
from lawtest.drafting.matcher import match, match_exactly, needs_model
from lawtest.drafting.vocabulary import Vocabulary, fact_lines
from lawtest.formats.schema import Schema, Text
from lawtest.llm.client import Client
from lawtest.llm.options import Role
from lawtest.rules.model import Node, mentioned
from lawtest.rules.rules import Rules

NAMES = "approved", "draft"  # the matcher is not told whose draft it is


class FactFormula(Schema):
    fact: Text
    formula: Text


class Bridges(Schema):
    bridges: list[FactFormula]


def tie(client: Client, approved: Rules, draft: Rules, text: str | None) -> Setup:
    """How to compare a draft with the approved rules. With no matcher configured, only exact matches count."""
    if Role.MATCHER not in client.settings.roles:
        return Setup(NAMES)
    exact = match_exactly(dict(zip(NAMES, (approved, draft), strict=True)))
    matching = None
    if needs_model(exact):
        matching = match(client, client.settings.pinned(Role.MATCHER), exact, text).matching()
    return Setup(NAMES, matching, _bridges(client, align(approved, draft, matching, NAMES), text))


def _bridges(client: Client, alignment: Alignment, text: str | None) -> tuple[Bridge, ...]:
    approved, draft = alignment.rules
    used = [{name for node in rules.nodes for name in node.facts} for rules in alignment.rules]
    unknown = sorted(used[NEW] - approved.facts.keys())
    spare = used[OLD] - used[NEW] or any(node.is_leaf and node not in alignment.of[OLD] for node in approved.nodes)
    if not (unknown and spare):
        return ()

    def bridges(reply: Bridges) -> tuple[Bridge, ...]:
        return tuple(Bridge(entry.fact, entry.formula) for entry in reply.bridges)

    def check(reply: Bridges) -> Iterator[str]:
        facts = [entry.fact for entry in reply.bridges]
        if wrong := sorted({fact for fact in facts if fact not in unknown or facts.count(fact) > 1}):
            yield from (f'"{fact}" is not in the last list, or has two formulas' for fact in wrong)
            return
        for bridge, expr in resolve_bridges(bridges(reply), alignment).values():
            # A constant would hide an invented condition, and an approved condition would lend its logic.
            if not mentioned(expr) or any(isinstance(x, Node) and not x.is_leaf for x in mentioned(expr)):
                yield f'the formula for "{bridge.fact}" must rest on the listed facts of the first, and on no others'

    variables = Vocabulary.of(approved).variables()
    variables |= {"text": (text or "(not given)").strip(), "unknown": fact_lines(map(draft.facts.__getitem__, unknown))}
    return bridges(client.ask(Role.MATCHER, "bridge", variables, Bridges, check=check).value)
