"""A case's facts as people write them, bound to one version."""

from __future__ import annotations

import json
import re
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from lawtest.errors import LawtestError, Place, located
from lawtest.graphs import postorder
from lawtest.rules.javascript import coerced, holds_member, is_date
from lawtest.rules.model import NULL, Fact, Node, Subject, Type, Value
from lawtest.rules.rules import Rules
from lawtest.rules.values import Shown, read_value, spell

SEPARATOR = " · "
NOTHING_ELSE = "nothing else"
_NOT = "not "
_ANY_CASE = "any case"
_BLANKS = ("", "null", "~", "?", "unknown", "n/a")
_MEMBER = re.compile(r"\[(.+)\]", re.DOTALL)
_QUALIFIED = re.compile(r"\[(.+?)\] (.+)", re.DOTALL)


@dataclass(frozen=True)
class Facts:
    """Values by key, not yet checked. With `nothing_else`, every other yes/no fact is false.

    They are `typed` where they come from JSON or Python, in which "null" and "18" are text.
    """

    values: Mapping[str, Any]
    place: Place = field(default_factory=Place)
    lines: Mapping[str, int] = field(default_factory=dict)
    decimal_comma: bool = False
    nothing_else: bool = False
    typed: bool = False

    def place_of(self, key: str) -> Place:
        """Where a fact was written."""
        return self.place._replace(line=self.lines.get(key, self.place.line))


def qualified(version: str, key: str) -> str:
    """A key that only one version heeds, for when the two use the same words for different facts."""
    return f"[{version}] {key}"


def quote(text: str) -> str:
    """Text as it is, or in JSON's quotes where spaces, separators or its own words would blur it."""
    clear = text and text == " ".join(text.split()) and not {"·", "="} & set(text.split(" ")) and text[0] != '"'
    if clear and text not in (NOTHING_ELSE, _ANY_CASE) and not text.startswith(_NOT):
        return text
    return json.dumps(text).replace("  ", " \\u0020").replace("=", "\\u003d")


def _unquote(text: str) -> str:
    with suppress(ValueError):
        return str(json.loads(text)) if text.startswith('"') else text
    return text


def spell_facts(facts: Mapping[str, Shown], nothing_else: bool = False) -> str:
    """Facts on one line, as `read_facts` reads them."""
    holding = [quote(key) + f" = {quote(spell(x))}" * (x is not True) for key, x in facts.items() if x is not False]
    failing = [NOTHING_ELSE] if nothing_else else [_NOT + quote(key) for key, x in facts.items() if x is False]
    return SEPARATOR.join([*holding, *failing]) or _ANY_CASE


def read_facts(line: str, place: Place) -> Facts:
    """The facts of an example as a report prints it."""
    entries = [entry.strip() for entry in f" {' '.join(line.split())} ".split(SEPARATOR)]
    values: dict[str, Any] = {}
    for entry in entries:
        if entry not in (NOTHING_ELSE, _ANY_CASE, ""):
            key, equals, value = entry.partition(" = ")
            values |= (
                {_unquote(key): _unquote(value)}
                if equals
                else {_unquote(key.removeprefix(_NOT)): not key.startswith(_NOT)}
            )
    return Facts(values, place, nothing_else=NOTHING_ELSE in entries)


def lookup(key: str, rules: Rules, version: str) -> Subject | None:
    """What a key means in one version, if anything."""
    if not (found := rules.keys.find(key)):
        parts = _QUALIFIED.fullmatch(key)
        return lookup(parts[2], rules, version) if parts and parts[1] == version else None
    target = found[0] if len(found) == 1 else rules.keys.resolve(key)
    return target.name if isinstance(target, Fact) else target


def is_blank(raw: object, fact: Fact) -> bool:
    """Whether a value says that it is not known."""
    return raw is None or raw is NULL or (fact.type != "text" and isinstance(raw, str) and raw.lower() in _BLANKS)


def _read_fact(raw: object, fact: Fact, facts: Facts) -> Value | None:
    """A fact's value, or None if it is not known."""
    if raw is None and facts.typed and fact.nulls == "omitted only":
        raise LawtestError(f'"{fact.name}" has a default, which JsonLogic does not give to null; leave it out instead')
    if fact.nullable and (raw is None or raw is NULL or (raw == "null" and not facts.typed)):
        return NULL
    strict = fact.may_be_left_out or (fact.nulls and fact.type == "text")  # in FEEL too, 5 is not "5"
    if facts.typed and strict and not _is_json_of(raw, fact.type):
        value = coerced(raw, fact.type) if fact.loose else None
        if value is None:
            found = json.dumps(raw, default=str)[:80]
            raise LawtestError(f'"{fact.name}" is of type {fact.type}, and {found} is not; "facts" can give it another')
        return value
    return None if is_blank(raw, fact) else read_value(raw, fact, facts.decimal_comma)


def _is_json_of(raw: object, type_: Type) -> bool:
    if isinstance(raw, bool | str):
        return type_ == "boolean" if isinstance(raw, bool) else type_ == "text" or (type_ == "date" and is_date(raw))
    return not isinstance(raw, list | dict) and type_ not in ("boolean", "text")


def bind(facts: Facts, rules: Rules, version: str = "") -> tuple[dict[Subject, Value], list[str]]:
    """The typed value of each subject, and the keys that this version does not have."""
    case: dict[Subject, Value] = {}
    unknown = []
    pending = list(facts.values.items())[::-1]
    while pending:
        key, raw = pending.pop()
        try:
            subject = lookup(key, rules, version)
            if subject is None and (parts := _parts(key, raw, rules)):
                pending += parts[::-1]
            elif subject is None:
                unknown.append(key)
            else:
                value = _read_fact(raw, rules.fact(subject), facts)
                if value is not None and case.setdefault(subject, value) != value:
                    raise LawtestError(f'"{key}" is given twice, with different values')
        except LawtestError:
            with located(facts.place_of(key)):  # only now, since that costs more than reading a fact
                raise
    if facts.nothing_else:
        case |= dict.fromkeys(other_facts(rules, case), False)
    return rules.omitted_as_null | case, unknown


def _parts(key: str, raw: object, rules: Rules) -> list[tuple[str, Any]]:
    """The facts within an object or a list, which are all null if it is. `KEY["a"]` is that the list holds "a"."""
    if isinstance(raw, dict):
        return [(f"{key}.{name}", value) for name, value in raw.items()]
    if not any(fact.nulls for fact in rules.facts.values()):
        return []
    inner = [name for name in rules.facts if name.startswith((f"{key}.", f"{key}["))]
    if raw is None or not isinstance(raw, list | str):
        return [(name, NULL) for name in inner]
    members = ((name, _MEMBER.fullmatch(name, len(key))) for name in inner)
    parts: list[tuple[str, Any]] = [(name, holds_member(raw, found[1])) for name, found in members if found]
    return parts + [(f"{key}.{n}", x) for n, x in enumerate(raw) if isinstance(raw, list) and len(parts) < len(inner)]


def other_facts(rules: Rules, given: Container[Subject]) -> Iterator[Subject]:
    """The yes/no facts that are neither given nor part of a condition that is."""
    pending, seen = [rules.root, *rules.constraints], set()
    while pending:
        if (node := pending.pop()) not in seen and node not in given:
            seen.add(node)
            pending += node.parts
            yield from (
                [node]
                if node.is_leaf
                else (x for x in node.facts if rules.facts[x].type == "boolean" and x not in given)
            )


def open_facts(rules: Rules, unsettled: Container[Node], given: Container[Subject]) -> list[Subject]:
    """The facts not given that the outcome's unsettled parts rest on."""
    nodes = postorder([rules.root], lambda node: [part for part in node.parts if part in unsettled])
    subjects = (subject for node in nodes for subject in ([node] if node.is_leaf else node.facts))
    return list(dict.fromkeys(subject for subject in subjects if subject not in given))
