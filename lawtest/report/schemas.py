"""JSON Schemas of the files that people write and of the report, made from the models that read and write them."""

from __future__ import annotations

import json
from typing import Any, Literal

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from lawtest.formats.cases import CaseEntry
from lawtest.formats.matching import MatchingFile
from lawtest.formats.native import FactEntry, NodeEntry, RulesFile
from lawtest.formats.rulemap import RulemapFile, RulemapNode
from lawtest.formats.schema import Text
from lawtest.provision.spec import Spec
from lawtest.report.model import Report

# The readers check one level at a time, for the sake of their messages. These say what lies in the next.


class Condition(NodeEntry):
    """A condition with parts, a test (`when`), an amount (`value`), or a label alone, which is a yes/no fact."""

    all: list[Condition | Text] | None = None
    any: list[Condition | Text] | None = None
    none: list[Condition | Text] | None = None
    not_all: list[Condition | Text] | None = None


class Rules(RulesFile):
    """One version of a law."""

    facts: dict[str, FactEntry | Literal["boolean", "integer", "number", "date", "text"]] = {}
    define: dict[str, Condition | Text] = {}
    outcome: Condition | Text | None = None


class Node(RulemapNode):
    children: list[Node] = []


class Rulemap(RulemapFile):
    """One version of a law, as a tree of labels."""

    root: Node  # type: ignore[assignment]


class Provision(Spec):
    """A provision.yaml."""

    cases: list[CaseEntry | Text] | Text = []


KINDS: dict[str, type[BaseModel]] = {
    "spec": Provision,
    "rules": Rules,
    "rulemap": Rulemap,
    "matching": MatchingFile,
    "report": Report,
}


class _AsTyped(GenerateJsonSchema):
    """For editors, whose YAML parsers see a number or a truth value where lawtest sees the text that was typed."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        """Text alone is short for some lists and mappings."""
        return {"anyOf": [super().function_before_schema(schema), {"type": ["string", "number"]}]}


def json_schema(kind: str) -> str:
    """The text of one kind's schema."""
    if kind == "report":
        schema = Report.model_json_schema(mode="serialization")
    else:
        schema = KINDS[kind].model_json_schema(schema_generator=_AsTyped)
    return json.dumps({"$schema": GenerateJsonSchema.schema_dialect, **schema}, indent=2, ensure_ascii=False) + "\n"
