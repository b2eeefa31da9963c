"""The report as plain data. It is the JSON report, what xdist's workers send, and all that a rendering may use."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Scalar = bool | int | float | str
Status = Literal["passed", "failed", "skipped", "expected failure"]
Edit = Literal["same", "added", "removed", "changed", "reworded"]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, json_schema_serialization_defaults_required=True)


class Signature(Part):
    """A reviewer's answer."""

    by: str
    reason: str
    rejected: bool = False


class Row(Part):
    """A node of the two trees drawn as one. Each row comes after its parent."""

    parent: int | None
    label: str
    cite: str | None = None
    edit: Edit = "same"
    was: str | None = Field(default=None, description="The old label, where it was reworded")
    bodies: tuple[str | None, str | None] = Field(description="The old and the new operator or formula")
    touched: bool = Field(default=False, description="Whether it or anything beneath it was edited")


class Cliff(Part):
    """A jump in one version's amount. `side` is 0 for the old version and 1 for the new."""

    side: int
    at: float
    before: float
    after: float


class Plot(Part):
    """Both versions' amounts along one fact, the others staying as in the example. For drawing: it is not exact."""

    fact: str
    label: str
    whole: bool
    example: float
    points: list[tuple[float, float | None, float | None]]
    cliffs: list[Cliff]


class Change(Part):
    kind: str
    text: str


class Scenario(Part):
    """A finding told as a story by a model."""

    model: str
    title: str
    scenario: str
    question: str
    analysis: str
    misread: list[str] = Field(description="Facts of the example that a second reading of the story got otherwise")


class FindingReport(Part):
    """One cause of disagreement. `old` and `new` are the outcomes of its example, which may be null."""

    id: str
    direction: str
    effect: str = Field(description='The direction in plain words, such as "no longer"')
    where: str
    title: str
    cite: str | None
    file: str | None
    line: int | None
    via: str | None
    sentence: str
    cause: str = Field(description="The clause of the sentence that tells the edits")
    changes: list[Change]
    when: list[str]
    more: bool
    example: dict[str, Scalar | None]
    nothing_else: bool = Field(description="Whether every yes/no fact that the example leaves out is false")
    example_text: str
    old: Scalar | None
    new: Scalar | None
    null_means: tuple[str, str] = Field(
        default=("out of scope", "out of scope"),
        description='What a null in `old` and `new` is: "no rule applies", say',
    )
    rows: dict[str, list[int] | None] | None = Field(default=None, description="The table rows that the example meets")
    rows_text: str | None = None
    largest: dict[str, Any] | None = None
    answer: Signature | None = None
    handle: str | None = Field(default=None, description="What `lawtest review --accept` calls it")
    scenario: Scenario | None = None
    path: list[int] = Field(default=[], description="The rows of the tree through which it reaches the outcome")
    values: dict[int, tuple[Scalar | None, Scalar | None]] = Field(
        default={}, description="Rows' values in the example"
    )
    plot: Plot | None = None


class AssumptionReport(Part):
    """What was taken as the same without proof."""

    kind: str
    key: str
    old: str
    new: str
    opposite: bool
    sentence: str
    answer: Signature | None = None


class Difference(Part):
    """Some findings of two versions. `tree` is empty where they are all drawn in the item's comparison."""

    old: str
    new: str
    outcome: str
    findings: list[FindingReport]
    tree: list[Row]


class ComparisonReport(Difference):
    """All that is known of how two versions differ."""

    verdict: Literal["equivalent", "conditional", "different", "unknown"]
    verdict_text: str
    covers: str | None = Field(default=None, description="What the proof is limited to, if anything")
    ruled_out: str | None = Field(description="That no case loses, or that none gains, where this is proved")
    limit: str | None
    coverage: float
    assumptions: list[AssumptionReport]
    remarks: list[str]
    population: list[tuple[str, str]]


class SamplingReport(Part):
    """A comparison of programs, which is made by example and proves no equivalence."""

    old: str
    new: str
    verdict: Literal["different", "unknown"]
    samples: int
    counts: str = Field(description="How many samples differed, in words")
    rows: list[tuple[str, str]] = Field(description="The examples")
    population: list[tuple[str, str]]


class ProblemReport(Part):
    """One reason why an item fails, or one thing that it changes against the base."""

    headline: str
    rows: list[tuple[str, str]] = []
    difference: Difference | None = None
    assumptions: list[AssumptionReport] = []
    limit: str | None = None


class ProvisionReport(Part):
    name: str
    title: str
    spec: str
    consequence: str | None = None
    source: str | None = None
    note: str | None = None


class Item(Part):
    """One check, or one thing that differs from the base. Files are named from the project's root."""

    provision: ProvisionReport
    kind: str
    id: str
    file: str
    line: int | None = None
    status: Status = "passed"
    message: str | None = Field(
        default=None, description="Why it was skipped or failed, where it has no problems to say so"
    )
    problems: list[ProblemReport] = []
    comparison: ComparisonReport | None = None
    sampling: SamplingReport | None = None
    texts: tuple[str, str] | None = Field(default=None, description="The old and the new text")
    approvals: list[tuple[str, Signature]] = Field(default=[], description="Approvals of what no finding lists")
    record: dict[str, Any] | None = Field(default=None, description="Data that is particular to the kind of item")

    @property
    def name(self) -> str:
        """The item's name in a run."""
        return f"{self.kind}[{self.id}]" if self.id else self.kind


class BaseReport(Part):
    """What the branch changes against a git ref, whatever its goldens say."""

    ref: str
    commit: str
    changes: list[Item]


class Report(Part):
    """The result of one run of `pytest --lawtest`."""

    generator: Literal["lawtest"] = "lawtest"
    format: Literal[1] = 1
    passed: bool
    caveats: list[str] = Field(default=[], description="Ways in which the run did not check everything")
    items: list[Item]
    base: BaseReport | None = None

    @property
    def failed(self) -> list[Item]:
        """The items that need a decision."""
        return [item for item in self.items if item.status == "failed"]
