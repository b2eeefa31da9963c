"""What a check is, and what it finds."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from lawtest.compare.assumptions import Assumption
from lawtest.compare.comparison import Comparison, Decision
from lawtest.compare.findings import Finding
from lawtest.compare.remarks import Remark
from lawtest.errors import Place

if TYPE_CHECKING:
    from lawtest.compare.impact import Impact
    from lawtest.llm.client import Client


@dataclass(frozen=True)
class Problem:
    """One reason to fail: a sentence, and its evidence. Findings and assumptions are those of `decision`."""

    headline: str
    rows: tuple[tuple[str, str], ...] = ()
    decision: Decision | None = None
    findings: tuple[Finding, ...] = ()
    assumptions: tuple[Assumption, ...] = ()
    limit: str | None = None  # the limit that cut the findings short
    names_direction: bool = False  # the headline says which way the findings go


@dataclass(frozen=True)
class Pin:
    """A golden. `unapproved` is how the present state departs from it, and `document` what approving would write."""

    path: Path
    unapproved: tuple[Problem, ...]
    document: Callable[[], dict[str, Any]]
    rejected: bool = False  # a reviewer refused some of it, which no update overrides


@dataclass(frozen=True)
class Sampling:
    """A comparison of programs, which is made by example. `counts` says in words how many samples differed."""

    old: str
    new: str
    verdict: Literal["different", "unknown"]
    samples: int
    counts: str
    rows: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Unchanged:
    """A comparison of the very versions that its golden holds, and the number of findings that were approved."""

    decision: Decision
    findings: int
    pin: Pin


@dataclass(frozen=True)
class Result:
    """A check passes when it has no problems and its pin has nothing unapproved. No approval can waive `problems`."""

    problems: tuple[Problem, ...] = ()
    pin: Pin | None = None
    comparison: Comparison | None = None
    remarks: tuple[Remark, ...] = ()
    impact: Impact | None = None
    sampling: Sampling | None = None
    expected_failure: str | None = None  # why a check that would otherwise pass counts as an expected failure
    record: dict[str, Any] | None = None  # plain data for the closing summaries and reports of its kind
    unchanged: Unchanged | None = None  # in place of `comparison`, in a brief run


@dataclass(frozen=True)
class Context:
    """What a run lends to its checks."""

    client: Callable[[], Client]
    options: Namespace  # pytest's, or those of a command
    brief: bool = False  # nobody will read the findings of a check that passes


@dataclass(frozen=True)
class Check:
    """One item of a provision. `golden` is the file that it may keep."""

    kind: str
    id: str
    place: Place
    run: Callable[[Context], Result]
    golden: Path | None = None

    @property
    def name(self) -> str:
        """The item's name, as `-k` and reports see it."""
        return f"{self.kind}[{self.id}]"
