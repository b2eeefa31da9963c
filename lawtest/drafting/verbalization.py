"""The last stage: a model tells a finding's example as a story, and a second call reads the facts back from it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pydantic import AliasChoices, Field, field_validator

from lawtest.compare.findings import Finding
from lawtest.compare.pair import Pair
from lawtest.drafting.outline import Outline
from lawtest.drafting.scenarios import Kind, Scenario, basis_of
from lawtest.drafting.vocabulary import literal, values_of
from lawtest.errors import LawtestError
from lawtest.formats.schema import Schema, Text
from lawtest.llm.client import Client
from lawtest.rules.cases import lookup
from lawtest.rules.keys import JOINT
from lawtest.rules.model import Fact
from lawtest.rules.values import Shown, read_value, show, spell

_MOST_WORDS = {"title": 10, "question": 25}


# The second names are the paper's, for a project that brings its prompt. The schema shows the first.
class Story(Schema):
    title: Text
    scenario: Text
    question: Text
    analysis: Text = Field(validation_alias=AliasChoices("analysis", "divergence_analysis"))
    kind: Kind = Field(validation_alias=AliasChoices("kind", "interpretation_type"))

    @field_validator("kind", mode="before")
    @classmethod
    def _short_kind(cls, kind: object) -> object:
        return {"legal_ambiguity": "ambiguity", "formalization_error": "error"}.get(str(kind), kind)


class Reading(Schema):
    number: int
    value: bool | str | None


class Readings(Schema):
    facts: list[Reading]


class _Stated(NamedTuple):
    words: str
    fact: Fact
    value: Shown


def verbalize(client: Client, model: str, pair: Pair, finding: Finding, texts: Mapping[str, str | None]) -> Scenario:
    """The scenario for a finding. `texts` has the legal text of each version that has one."""
    stated = sorted((_stated(pair, *entry) for entry in finding.example.items()), key=lambda one: one.words)
    old, new = (texts.get(name) for name in pair.names)

    def check(story: Story) -> Iterator[str]:
        for field, most in _MOST_WORDS.items():
            if len(getattr(story, field).split()) > most:
                yield f"the {field} is longer than {most} words"
        if story.kind == "amendment" and old and old == new:
            yield 'both sides follow one text, so the kind is "ambiguity" or "error"'

    sources = {" and ".join(pair.names): old} if old == new else dict(zip(pair.names, (old, new), strict=True))
    decisions = ("does not admit the case" if x is None else spell(x) for x in finding.case.outcomes)
    variables = {
        "texts": "\n\n".join(
            f"<text of={literal(name)}>\n{(text or '(not given)').strip()}\n</text>" for name, text in sources.items()
        ),
        "facts": "\n".join(f"- {one.words}: {spell(one.value)}" for one in stated) or "(any case will do)",
        "outcome": pair.rules[1].root.title,
        "decisions": "\n".join(f"- {name}: {decision}" for name, decision in zip(pair.names, decisions, strict=True)),
        "cause": "\n".join([f"At {literal(finding.where)}", *(f"- {x.kind}: {x.text}" for x in finding.changes)]),
        "formalizations": "\n\n".join(Outline(x).text(name) for name, x in zip(pair.names, pair.rules, strict=True)),
    }
    told = client.ask(model, "verbalize", variables, Story, check=check)
    misread, recordings = _misread(client, model, told.value.scenario, stated) if stated else ([], ())
    basis = basis_of(finding, [*told.recordings, *recordings])
    return Scenario(**told.value.model_dump(), model=model, misread=misread, basis=basis)


def _stated(pair: Pair, key: str, value: Shown) -> _Stated:
    """A fact of the example in words that stand alone, since a leaf may mean little without its heading."""
    for rules, name in zip(pair.rules, pair.names, strict=True):
        if isinstance(subject := lookup(key, rules, name), str):
            label = rules.facts[subject].label
            return _Stated(f"{label} ({key})" if label else key, rules.facts[subject], value)
        if subject is not None:
            above = [node.title for node in rules.keys.path(subject)[:-1] if node is not rules.root]
            words = key if JOINT in key or key.startswith("[") else subject.title
            return _Stated(words + (f" (under {literal(above[-1])})" if above else ""), rules.fact(subject), value)
    raise LawtestError(f'neither version has the fact "{key}"')


def _misread(client: Client, model: str, scenario: str, stated: list[_Stated]) -> tuple[list[str], tuple[str, ...]]:
    """The facts that a reader of the story alone gets otherwise or cannot tell, and the reader's recordings."""
    numbered = dict(enumerate(stated, 1))

    def values(reply: Readings) -> dict[int, Shown | None]:
        if sorted(reading.number for reading in reply.facts) != list(numbered):
            raise LawtestError(f"give each of the facts 1 to {len(numbered)} exactly once")
        facts = ((reading, numbered[reading.number].fact) for reading in reply.facts)
        return {x.number: None if x.value is None else show(read_value(x.value, fact), fact.type) for x, fact in facts}

    def check(reply: Readings) -> None:
        values(reply)

    listed = "\n".join(f"{number}. {one.words}: {values_of(one.fact)}" for number, one in numbered.items())
    variables = {"scenario": scenario, "facts": listed}
    answer = client.ask(model, "verbalize-check", variables, Readings, check=check)
    read = values(answer.value)
    misread = [
        f"{one.words} is {spell(one.value)}, but reads as {'untold' if value is None else spell(value)}"
        for number, one in numbered.items()
        if (value := read[number]) != one.value
    ]
    return misread, answer.recordings
