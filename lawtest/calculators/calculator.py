"""A version as something that can be run on cases: a Python callable, or rules that are compared with one."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from lawtest.calculators import REFERENCE
from lawtest.calculators.calling import Caller, Failure
from lawtest.calculators.constants import Constants, constants_in
from lawtest.calculators.process import Process
from lawtest.calculators.sources import Sources, sources_of
from lawtest.calculators.worker import Target
from lawtest.compare.budget import Undecided
from lawtest.compare.deciding import Decider, OutOfScope
from lawtest.compare.probes import probes
from lawtest.errors import LawtestError, located
from lawtest.llm.redaction import redact_message
from lawtest.llm.settings import ModelSettings
from lawtest.rules.cases import Facts, bind, is_blank
from lawtest.rules.model import NULL, Fact, Subject, Type, Value
from lawtest.rules.rules import Rules
from lawtest.rules.values import Shown, out_of_range, read_value, show, spell_ruling

Case = Mapping[str, Value]
Outcome = Shown | Failure | None  # None is for a case that the version does not admit
_Call = Callable[[Sequence[Mapping[str, Shown]]], list[Shown | Failure]]


@dataclass(frozen=True)
class Calculator:
    """`decide` takes cases that give all its `facts`. `starts` are cases that are known to be worth trying."""

    facts: Mapping[str, Fact]
    decide: Callable[[Sequence[Case]], list[Outcome]]
    constants: Constants
    starts: Callable[[], list[Case]] = list
    sources: Callable[[], Sources] | None = field(default=None, kw_only=True)


def of_reference(reference: str, folders: Sequence[Path], facts: Mapping[str, Fact], outcome: str | None) -> Calculator:
    """The callable that a reference names, run in a process of its own."""
    if not REFERENCE.fullmatch(reference):
        raise LawtestError(f'a Python version is written as module:function or file.py:function, not "{reference}"')
    process = Process(Target(reference, tuple(folders), _types(facts, reference), outcome))
    taken = {name: facts[name] for name in process.taken}
    return Calculator(taken, partial(_decide, process, taken), process.sources().constants, sources=process.sources)


def of_function(function: Callable[..., Any], facts: Mapping[str, Fact], outcome: str | None) -> Calculator:
    """A callable that runs in this process."""
    inner = inspect.unwrap(getattr(function, "func", function))
    name = getattr(inner, "__qualname__", type(inner).__qualname__)
    call = Caller(function, name, _types(facts, name), outcome)
    taken = {key: facts[key] for key in call.taken}
    constants = sources_of(getattr(inner, "__module__", None) or "", name, (), (), Path()).constants
    return Calculator(taken, partial(_decide, lambda cases: list(map(call, cases)), taken), constants)


def of_rules(rules: Rules) -> Calculator:
    """Rules, by plain evaluation."""
    used: list[Subject] = [*rules.live_facts, *(node for node in rules.nodes if node.is_leaf)]
    subjects, decider = {rules.key(subject): subject for subject in used}, Decider(rules)

    def decide(case: Case) -> Outcome:
        try:
            return decider.decide({subject: case[key] for key, subject in subjects.items()}).outcome
        except OutOfScope:
            return None

    def starts() -> list[Case]:
        with suppress(Undecided):
            bound = (bind(Facts(probe.facts), rules)[0] for probe in probes(rules))
            return [{rules.key(subject): value for subject, value in case.items()} for case in bound]
        return []

    facts = {key: rules.fact(subject) for key, subject in subjects.items()}
    constants = constants_in(node.expr for node in rules.nodes if node.expr)
    return Calculator(facts, partial(_admitted, partial(map, decide), facts), constants, starts)


def read_case(given: Facts, facts: Mapping[str, Fact]) -> dict[str, Value]:
    """Those of some facts that a case gives. An optional one that it leaves out is null."""
    case: dict[str, Value] = {key: NULL for key, fact in facts.items() if fact.optional}
    case |= {key: False for key, fact in facts.items() if given.nothing_else and fact.type == "boolean"}
    for key, raw in given.values.items():
        with located(given.place_of(key)):
            if key in facts and (value := read_fact(raw, facts[key], given.decimal_comma)) is not None:
                case[key] = value
    return case


def read_fact(raw: object, fact: Fact, decimal_comma: bool) -> Value | None:
    """A fact's value, or None if it is not known."""
    if fact.optional and (is_blank(raw, fact) or raw == "null"):
        return NULL
    return None if is_blank(raw, fact) else read_value(raw, fact, decimal_comma)


def shown(case: Case, facts: Mapping[str, Fact]) -> dict[str, Shown]:
    """Some facts of a case, with dates as dates."""
    return {key: show(case[key], "date") if fact.type == "date" else case[key] for key, fact in facts.items()}


def spell_outcome(outcome: Outcome, in_full: bool = True) -> str:
    """An outcome in words. Only `in_full` has an exception's message, which may differ from machine to machine."""
    if isinstance(outcome, Failure):
        message = redact_message(" ".join(outcome.message.split()), ModelSettings.model_construct())[:200] * in_full
        return f"fails ({outcome.kind}{': ' * bool(message)}{message})"
    return spell_ruling(outcome)


def _types(facts: Mapping[str, Fact], name: str) -> dict[str, Type]:
    if not facts:
        raise LawtestError(f'declare the "facts" that {name} takes, with their types')
    return {key: fact.type for key, fact in facts.items()}


def _decide(call: _Call, facts: Mapping[str, Fact], cases: Sequence[Case]) -> list[Outcome]:
    return _admitted(lambda kept: call([shown(case, facts) for case in kept]), facts, cases)


def _admitted(decide: Callable[[list[Case]], Any], facts: Mapping[str, Fact], cases: Sequence[Case]) -> list[Outcome]:
    admitted = [True] * len(cases)
    for key, fact in facts.items():
        values = {id(value): value for case in cases for value in [case[key]]}  # those of a population recur
        if refused := {id_ for id_, value in values.items() if not admits(fact, value)}:
            admitted = [kept and id(case[key]) not in refused for kept, case in zip(admitted, cases, strict=True)]
    outcomes = iter(decide([case for case, kept in zip(cases, admitted, strict=True) if kept]))
    return [next(outcomes) if kept else None for kept in admitted]


def admits(fact: Fact, value: Value) -> bool:
    """Whether a fact can have a value of its kind."""
    return not out_of_range(value, fact) and (fact.type != "integer" or value is NULL or isinstance(value, int))
