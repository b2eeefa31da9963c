"""The TBox as it is written: classes, properties, rules and usage contracts."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StringConstraints, model_validator

from lawtest.formats.document import dump_yaml
from lawtest.formats.schema import Schema, Text
from lawtest.solar.values import DATATYPES

Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")]
ANYTHING = "Thing"


class Class(Schema):
    """A kind of individual. In a rule, `Name(X)` holds of its members and of those of the classes beneath it."""

    name: Name
    description: str = ""
    parent: Name | None = None


class Property(Schema):
    """A predicate, with the class or datatype of each argument."""

    name: Name
    arguments: Annotated[list[Name], Field(min_length=1)]
    type: Literal["unary", "object", "datatype"] | None = None
    description: str = ""
    single: bool = False  # the other arguments determine the last one
    inferred: bool = False  # only rules may conclude it

    @model_validator(mode="after")
    def _type_fits(self) -> Self:
        has_value = any(argument in DATATYPES for argument in self.arguments)
        kind = "datatype" if has_value else "unary" if len(self.arguments) == 1 else "object"
        if self.type not in (None, kind):
            raise ValueError(f'the arguments of "{self.name}" make its type {kind}, not {self.type}')
        return self


class Rule(Schema):
    """`then` holds wherever `when` does, unless a rule that overrides this one applies."""

    id: Text
    when: Text
    then: Text
    cite: str = ""
    description: str = ""
    overrides: list[Text] = Field(default_factory=list)


class Contract(Schema):
    """How properties must be combined: wherever `when` holds, `requires` must and `excludes` must not."""

    when: Text
    requires: Text | None = None
    excludes: Text | None = None
    description: str = ""

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if (self.requires is None) == (self.excludes is None):
            raise ValueError('a contract has either "requires" or "excludes"')
        return self

    def __str__(self) -> str:
        demand = f"requires {self.requires}" if self.requires else f"excludes {self.excludes}"
        return self.description or f"{self.when} {demand}"


class TBox(Schema):
    """A statute's vocabulary and rules. `usage` tells whoever states a case how the vocabulary is meant."""

    description: str = ""
    usage: str = ""
    classes: list[Class] = Field(default_factory=list)
    properties: Annotated[list[Property], Field(min_length=1)]
    rules: list[Rule] = Field(default_factory=list)
    contracts: list[Contract] = Field(default_factory=list)


def spell(value: BaseModel) -> str:
    """A TBox, or a part of one, as YAML."""
    return dump_yaml(value.model_dump(exclude_defaults=True))
