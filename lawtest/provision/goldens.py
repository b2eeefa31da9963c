"""Golden files: what was approved, as readable YAML with a format version."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from lawtest.errors import LawtestError, Place
from lawtest.formats.document import dump_yaml, place_of, read_document
from lawtest.formats.native import read_native
from lawtest.provision.results import Pin, Problem
from lawtest.rules.rules import Rules

FORMAT = 1


def pin(
    path: Path,
    document: Callable[[], dict[str, Any]],
    review: Callable[[Any, Place], Iterable[Problem]],
    missing: Iterable[Problem],
) -> Pin:
    """Judge the present against a golden. One that cannot be used fails, and approving anew repairs it."""
    if not path.exists():
        return Pin(path, tuple(missing), document)
    try:
        data = read_document(path)
    except LawtestError as error:
        return Pin(path, (_unusable(error),), document)
    place = Place(path)
    found = data.get("format") if isinstance(data, dict) else None
    if isinstance(found, str) and found.isdecimal() and int(found[:9]) > FORMAT:
        raise LawtestError(
            f"the golden has format {found}, which needs a later lawtest", place_of(data, "format", place)
        )
    try:
        if found != str(FORMAT):
            raise LawtestError('it has no "format"', place)
        return Pin(path, tuple(review(data, place)), document)
    except LawtestError as error:
        return Pin(path, (_unusable(error),), document)


def _unusable(error: LawtestError) -> Problem:
    return Problem("The golden is damaged, or cannot be compared with the present rules.", (("cause", str(error)),))


def spell_golden(document: dict[str, Any]) -> str:
    """The text of a golden."""
    return dump_yaml({"format": FORMAT, **{key: value for key, value in document.items() if value}})


def stored_rules(data: Any, place: Place) -> Rules:
    """Rules that a golden holds. They are whole in themselves, and never reach for another file."""

    def use(reference: str, at: Place) -> Rules:
        raise LawtestError("a golden cannot use another file", at)

    return read_native(data, place, use)
