"""What a run's flags and pytest configuration say about models."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from decimal import Decimal
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from lawtest.errors import LawtestError, Place
from lawtest.formats.schema import Schema, Text, validate
from lawtest.llm.options import KEYS, Role

MANUAL = "manual/"


class ModelSettings(Schema):
    """How one model is called. Prices are US dollars for a million tokens."""

    temperature: float | None = Field(None, ge=0, allow_inf_nan=False)
    max_tokens: int = Field(16_000, gt=0)
    reasoning_effort: Text | None = None
    structured: Literal["auto", "native", "prompt"] = "auto"
    api_base: Text | None = Field(None, repr=False)  # a URL can hold a password
    api_key_env: str | None = Field(None, pattern=r"^[A-Za-z_]\w*$")
    input_price: Decimal | None = Field(None, ge=0)
    output_price: Decimal | None = Field(None, ge=0)

    def shaping(self) -> dict[str, str]:
        """The settings that shape a reply, unlike those that say where it comes from and what it costs."""
        names = {"temperature", "max_tokens", "reasoning_effort", "structured"}
        return {name: str(value) for name, value in self.model_dump(include=names, exclude_none=True).items()}


class Settings(Schema):
    """The settings of one run. `command` is what a user types to record what the run lacks."""

    root: Path
    command: str = "pytest --lawtest --lawtest-record=missing"
    record: Literal["none", "missing", "all"] = "none"
    dry_run: bool = False
    budget: Decimal | None = Field(None, ge=0)
    trial: tuple[Text, ...] = ()
    roles: dict[Role, Text] = Field(default_factory=dict)
    per_model: tuple[tuple[str, ModelSettings], ...] = ()
    concurrency: int = Field(8, gt=0, le=256)
    timeout: float = Field(300, gt=0, le=86_400)
    retries: int = Field(4, ge=0)
    corrections: int = Field(2, ge=0)

    def pinned(self, role: Role) -> str:
        """The model that the configuration names for `role`, whichever is on trial."""
        if role not in self.roles:
            raise LawtestError(f"no model is named for this role; set lawtest_{role} in the pytest configuration")
        return self.roles[role]

    def on_trial(self, role: Role) -> tuple[str, ...]:
        """The models to try in `role`: those on the command line, or else the pinned one."""
        if not self.trial and role not in self.roles:
            raise LawtestError(f"no model is named; give one, or set lawtest_{role} in the pytest configuration")
        return self.trial or (self.roles[role],)

    def of(self, model: str) -> ModelSettings:
        """The settings of every line whose pattern fits `model`, later lines winning."""
        merged: dict[str, Any] = {}
        for pattern, settings in self.per_model:
            if fnmatchcase(model, pattern):
                merged |= settings.model_dump(exclude_unset=True)
        return ModelSettings(**merged)


def read_settings(
    flags: Namespace, configured: Callable[[str], Any], root: Path, file: Path | None, command: str
) -> Settings:
    """Settings from the parsed flags and from `configured`, which looks up a key of the configuration `file`."""
    place = Place(file)
    values = {key.removeprefix("lawtest_"): value for key in KEYS if (value := configured(key)) not in (None, "")}
    lines = values.pop("model_settings", [])
    lines = lines.splitlines() if isinstance(lines, str) else lines
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise LawtestError("lawtest_model_settings must be a list of lines such as MODEL temperature=0", place)
    roles = {role: values.pop(role) for role in Role if role in values}
    per_model = [_model_line(line, place) for line in lines if line.strip()]
    from_file = {"root": root, "roles": roles, "per_model": per_model, **values}
    from_flags = {
        "command": command,
        "record": flags.lawtest_record,
        "dry_run": flags.lawtest_dry_run,
        "budget": flags.lawtest_budget,
        "trial": list(dict.fromkeys(flags.lawtest_model or ())),
    }
    validate(Settings, from_file, place)  # alone first, so that only its own faults are blamed on the file
    return validate(Settings, from_file | from_flags, Place())


def _model_line(line: str, place: Place) -> tuple[str, ModelSettings]:
    pattern, *words = line.split()
    pairs = dict(word.split("=", 1) for word in words if "=" in word)
    if "=" in pattern or len(pairs) != len(words):
        problem = "a line of lawtest_model_settings is a model, then each setting once as NAME=VALUE without spaces"
        raise LawtestError(problem, place)
    place = place._replace(label=pattern)
    settings = validate(ModelSettings, pairs, place)
    if (settings.input_price is None) != (settings.output_price is None):
        raise LawtestError("give input_price and output_price together", place)
    return pattern, settings
