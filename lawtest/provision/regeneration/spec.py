"""The shape of a version's `regenerate`."""

from typing import Self

from pydantic import Field, model_validator

from lawtest.formats.schema import Schema


class RegenerateEntry(Schema):
    samples: int = Field(1, ge=1, le=100, description="How many times each model formalizes the text")
    min_pass: int | None = Field(None, ge=1, description="How many samples must pass; all of them by default")
    vocabulary: bool = Field(True, description="Whether the model is given the approved rules' facts")

    @model_validator(mode="after")
    def _can_pass(self) -> Self:
        if self.needed > self.samples:
            raise ValueError('"min_pass" cannot be more than "samples"')
        return self

    @property
    def needed(self) -> int:
        """How many samples must pass."""
        return self.min_pass or self.samples
