"""The ABox: the individuals of a case and what is asserted of them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from lawtest.errors import LawtestError, suggest
from lawtest.solar.program import Program
from lawtest.solar.tbox import ANYTHING, Property
from lawtest.solar.values import DATATYPES, show, store


class Fact(NamedTuple):
    """A property of some individuals and values, all as text."""

    predicate: str
    args: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.predicate}({', '.join(map(_spelt, self.args))})"


@lru_cache(maxsize=2**14)
def _spelt(arg: str) -> str:
    return arg if re.fullmatch(r"[\w.-]+", arg) else json.dumps(arg, ensure_ascii=False)


_VALUE = r""""(?:[^"\\\n]|\\["\\])*+"|[^\s,;()"][^\n,;()"]*+"""
_FACT = re.compile(rf"(\w++)\(\s*+((?:{_VALUE})(?:\s*+,\s*+(?:{_VALUE}))*+)\s*+\)[\s;,.]*+")


def parse_facts(text: str) -> list[Fact]:
    """Facts as they are printed, separated by semicolons."""
    facts, position, text = [], 0, text.strip()
    while position < len(text):
        if not (match := _FACT.match(text, position)):
            raise LawtestError(f"cannot read `{text[position : position + 60]}` as property(argument, ...)")
        args = re.findall(_VALUE, match[2])
        words = (json.loads(arg, strict=False) if arg[0] == '"' else arg.strip().strip("'") for arg in args)
        facts.append(Fact(match[1], tuple(words)))
        position = match.end()
    return facts


class Statement(NamedTuple):
    """Facts that a model read in a text, with how sure it was and why."""

    facts: tuple[Fact, ...]
    confidence: float
    explanation: str


@dataclass(frozen=True)
class ABox:
    """Assertions, and the class of each individual whose class is known."""

    assertions: tuple[Fact, ...]
    individuals: Mapping[str, str] = field(default_factory=dict)

    def as_data(self) -> dict[str, Any]:
        """The shape that interpreters are given, and that case files hold."""
        return {
            "individuals": {name: {"type": kind} for name, kind in self.individuals.items()},
            "assertions": [{"predicate": predicate, "args": list(args)} for predicate, args in self.assertions],
        }


def admit(program: Program, abox: ABox) -> tuple[ABox, list[str]]:
    """The part of an ABox that fits the TBox, with each value in its one spelling, and why the rest does not."""
    problems, individuals = [], {}
    for name, kind in abox.individuals.items():
        if kind in program.lineage:
            individuals[name] = kind
        elif kind != ANYTHING:
            problems.append(f'{name}: unknown class "{kind}"{suggest(kind, program.lineage)}')
    vocabulary = program.vocabulary
    facts: dict[Fact, None] = {}
    for fact in abox.assertions:
        if fact.predicate in program.lineage and len(fact.args) == 1:
            individuals.setdefault(fact.args[0], fact.predicate)
            facts[fact] = None
            continue
        try:
            facts[_canonical(fact, vocabulary, program)] = None
        except LawtestError as error:
            problems.append(f"{fact}: {error.problem}")
    return ABox(tuple(facts), individuals), problems


def unmentioned(abox: ABox, subject: str | None) -> list[str]:
    """A warning if the question is about someone of whom nothing is said, which is likely a misspelling."""
    if subject is None or subject in abox.individuals or any(subject in fact.args for fact in abox.assertions):
        return []
    return [f'the subject "{subject}" is in no assertion']


def memberships(program: Program, abox: ABox) -> Iterable[Fact]:
    """Each individual in its classes, declared or asserted, and in those above them."""
    asserted = [(args[0], kind) for kind, args in abox.assertions if kind in program.lineage]
    members = [*abox.individuals.items(), *asserted]
    return (Fact(above, (name,)) for name, kind in members for above in program.lineage[kind])


def _canonical(fact: Fact, vocabulary: Mapping[str, Property], program: Program) -> Fact:
    name, args = fact
    if name not in vocabulary:
        if name in program.signatures:
            raise LawtestError(f'"{name}" cannot be asserted: state the facts that it follows from')
        raise LawtestError(f'unknown property "{name}"{suggest(name, vocabulary)}')
    kinds = vocabulary[name].arguments
    if len(args) != len(kinds):
        raise LawtestError(f'"{name}" takes ({", ".join(kinds)})')
    if DATATYPES.keys().isdisjoint(kinds):
        return fact
    return Fact(name, tuple(map(_value, args, kinds)))


def _value(text: str, kind: str) -> str:
    sort = DATATYPES.get(kind, "text")
    value = show(store(text, sort), sort)
    if kind == "integer" and "." in value:
        raise LawtestError(f"{text} is not a whole number")
    if kind == "boolean" and (value := value.lower()) not in ("true", "false"):
        raise LawtestError(f'"{text}" is neither true nor false')
    return value
