"""The shape of `provision.yaml`."""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from lawtest.formats.schema import Schema, Text
from lawtest.provision.regeneration.spec import RegenerateEntry
from lawtest.provision.solar.spec import SolarEntry


def _short_for(key: str) -> BeforeValidator:
    """Text alone stands for a mapping with that one key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


Names = Annotated[list[Text], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class VersionEntry(Schema):
    rules: Text | None = None
    python: Text | None = Field(None, description="module:function or file.py:function")
    text: Text | None = None
    outcome: Text | None = None
    facts: dict[str, Any] = {}
    source: Text | None = None
    regenerate: RegenerateEntry | None = None
    candidates: Names = []

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.rules is None) == (self.python is None):
            raise ValueError('a version has either "rules" or "python"')
        if self.python and (self.regenerate or self.candidates):
            raise ValueError("a formalization can only be proved against rules, and not against a Python version")
        return self


class PopulationEntry(Schema):
    file: Text
    weight: Text | None = None


class ComparisonEntry(Schema):
    old: Text
    new: Text
    name: Text | None = None
    note: str | None = None
    expect: Literal["pinned", "equivalent", "sampled"] = "pinned"
    matching: Text | None = None
    bridge: dict[str, Text] = {}
    tolerance: Text | None = None
    gains: Text = ""
    losses: Text = ""
    changes: Text = ""
    scope: Text = ""
    assume: Names = []
    population: Annotated[PopulationEntry | None, _short_for("file")] = None
    samples: int | None = Field(None, ge=1, le=1_000_000)
    seed: int | None = None

    @property
    def id(self) -> str:
        """What its items and its golden are called."""
        return self.name or f"{self.old}..{self.new}"


class TrendEntry(Schema):
    value: Text = "outcome"
    with_: Text = Field(alias="with")


class PropertyEntry(Schema):
    name: Text
    note: str | None = None
    always: Text | None = None
    possible: Text | None = None
    never_decreases: TrendEntry | None = None
    never_increases: TrendEntry | None = None
    versions: Annotated[Names, Field(min_length=1)] | None = None
    except_: Text | None = Field(None, alias="except")


class Spec(Schema):
    title: Text | None = None
    consequence: Text | None = None
    source: Text | None = None
    note: str | None = None
    outcome: Text | None = None
    facts: dict[str, Any] = {}
    versions: dict[Text, Annotated[VersionEntry, _short_for("rules")]] = {}
    comparisons: list[ComparisonEntry] = []
    cases: Any = Field([], description="A list of cases and of paths to files of cases, or one such path")
    properties: list[PropertyEntry] = []
    solar: SolarEntry | None = None

    @property
    def formal(self) -> list[str]:
        """The versions that are rules, and so can be reasoned about."""
        return [name for name, entry in self.versions.items() if entry.rules]

    def is_sampled(self, index: int) -> bool:
        """Whether a comparison has a Python version."""
        entry = self.comparisons[index]
        return any(name in self.versions and self.versions[name].python for name in (entry.old, entry.new))
