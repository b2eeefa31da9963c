"""What a SOLAR item hands on to the closing table and the reports, as plain data."""

from typing import Any, Literal, TypedDict

RECORD = "lawtest_record"  # where a report, or the error of an unanswered item, holds its record


class CaseRecord(TypedDict):
    """One case's answer. Amounts are exact, as text."""

    id: str
    text: str
    question: str
    expected: str
    predicted: str | None
    error: str | None
    unanswered: bool  # no model was heard: it counts as wrong, but as neither fixed nor broken
    right: bool
    was_right: bool | None  # None where nothing is approved to pair it with
    was_predicted: str | None
    stage: str | None  # the first thing that differs from the approved, such as extraction, inference or interpreter
    facts: list[str]
    inferred: list[str]
    working: list[str]
    notes: list[str]  # assertions set aside, broken contracts, and what the TBox cannot express
    usage: dict[str, Any]  # the fields of a Usage, with the cost as text


class SolarRecord(TypedDict):
    """An item's `record`: some cases of one run. Items of the same run may repeat a case."""

    kind: Literal["solar"]
    provision: str
    source: str  # the name of the file of cases
    method: str
    model: str  # empty for `facts`
    tolerance: str  # a fraction
    total: int  # the cases in the run, selected or not
    cases: list[CaseRecord]
