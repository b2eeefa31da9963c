"""The shape of a spec's `solar`."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PlainValidator

from lawtest.formats.schema import Schema, Text
from lawtest.solar.scoring import TOLERANCE, read_share

ROUNDS = 4
Method = Literal["facts", "solar", "zero-shot", "chain-of-code"]
Share = Annotated[Fraction, PlainValidator(read_share, json_schema_input_type=str | float)]
_ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class Floors(Schema):
    facts: Share | None = None
    solar: Share | None = None
    zero_shot: Share | None = Field(default=None, alias="zero-shot")
    chain_of_code: Share | None = Field(default=None, alias="chain-of-code")

    def of(self, method: str) -> Fraction | None:
        """The least accuracy that a method may have."""
        floor: Fraction | None = getattr(self, method.replace("-", "_"))
        return floor


def _for_every_method(value: object) -> object:
    if isinstance(value, dict):
        return value
    read_share(value)  # here, so that a fault is laid at the key that was written
    return {field.alias or name: value for name, field in Floors.model_fields.items()}


class SampledEntry(Schema):
    old: Text
    new: Text
    note: str | None = None
    expect: Literal["pinned", "sampled"] = "pinned"
    samples: int = Field(500, ge=1, le=1_000_000)
    seed: int = 0


class RebuildEntry(Schema):
    training: Text
    models: Annotated[list[Text], _ONE_OR_MORE] = []
    judge: Text | None = None
    rounds: int = Field(ROUNDS, ge=1)


class SolarEntry(Schema):
    versions: Annotated[dict[Text, Text], Field(min_length=1)] | None = None
    statute: Text | None = None
    cases: Text = "cases.jsonl"
    methods: Annotated[list[Method], Field(min_length=1), _ONE_OR_MORE] = ["facts"]
    models: Annotated[list[Text], _ONE_OR_MORE] = []
    tolerance: Share = Field(default_factory=lambda: TOLERANCE)
    min_accuracy: Annotated[Floors, BeforeValidator(_for_every_method, json_schema_input_type=Floors | str | float)] = (
        Field(default_factory=Floors)
    )
    comparisons: list[SampledEntry] = []
    regenerate: RebuildEntry | None = None
