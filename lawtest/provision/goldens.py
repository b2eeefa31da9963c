"""Golden files: what was approved, as readable YAML with a format version."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from lawtest.compare.comparison import Comparison
from lawtest.errors import LawtestError, Place
from lawtest.formats.document import dump_yaml, place_of, read_document
from lawtest.provision.approvals import Minutes, read_minutes
from lawtest.provision.results import Problem
from lawtest.provision.reviewing import Review, reviewed

FORMAT = 1


def pin(
    path: Path,
    document: Callable[[], dict[str, Any]],
    review: Callable[[Any, Place], Iterable[Problem]],
    missing: Iterable[Problem],
    listed: Comparison | None = None,
) -> Review:
    """Judge the present against a golden. One that cannot be used fails, and approving anew repairs it.

    `listed` is the comparison whose findings and assumptions the document lists, if it lists any.
    """
    if not path.exists():
        return reviewed(path, document, tuple(missing), Minutes({}), listed)
    try:
        data = read_document(path)
    except LawtestError as error:
        return reviewed(path, document, (_unusable(error),), Minutes(None), listed)
    place = Place(path)
    found = data.get("format") if isinstance(data, dict) else None
    if isinstance(found, str) and found.isdecimal() and int(found[:9]) > FORMAT:
        raise LawtestError(
            f"the golden has format {found}, which needs a later lawtest", place_of(data, "format", place)
        )
    try:
        if found != str(FORMAT):
            raise LawtestError('it has no "format"', place)
        minutes = read_minutes(data, place)
        only_under_review = minutes.answers and not minutes.pinned
        problems = tuple(missing if only_under_review else review(data, place))
        return reviewed(path, document, problems, minutes, listed)
    except LawtestError as error:
        return reviewed(path, document, (_unusable(error),), Minutes(None), listed)


def _unusable(error: LawtestError) -> Problem:
    return Problem("The golden is damaged, or cannot be compared with the present rules.", (("cause", str(error)),))


def spell_golden(document: dict[str, Any]) -> str:
    """The text of a golden."""
    return dump_yaml({"format": FORMAT, **{key: value for key, value in document.items() if value}})
