"""Matching files."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from pydantic import Field, StrictInt

from lawtest.errors import Place
from lawtest.formats.document import place_of, read_document
from lawtest.formats.schema import Schema, Text, validate
from lawtest.rules.matching import MatchClass, Matching


class ClassEntry(Schema):
    label: Text | None = None
    members: dict[str, StrictInt | Text] = Field(min_length=1)
    opposite: list[Text] = []


class MatchingFile(Schema):
    note: str | None = None
    classes: list[ClassEntry]


def load_matching(path: Path) -> Matching:
    """The matching in a JSON or YAML file."""
    return read_matching(read_document(path), Place(path))


def read_matching(data: Any, place: Place) -> Matching:
    """The matching in a document."""
    classes = []
    for index, entry in enumerate(validate(MatchingFile, data, place).classes):
        raw = data["classes"][index]
        at = place_of(raw, "members", place._replace(label=entry.label))
        classes.append(
            MatchClass(
                entry.label or str(next(iter(entry.members.values()))), entry.members, frozenset(entry.opposite), at
            )
        )
    return Matching(tuple(classes), place)
