"""Why a request gave no value. A `BadAnswer` counts against the model; a `NoAnswer` says nothing about it."""

from __future__ import annotations

from pathlib import Path

from lawtest.errors import LawtestError
from lawtest.llm.usage import Usage


class ModelError(LawtestError):
    """A request that gave no value. `usage` is what its replies took all the same."""

    usage = Usage()


class BadAnswer(ModelError):
    """The model answered, and the answer is of no use."""


class InvalidReply(BadAnswer):
    """The reply was still invalid after the last correction."""


class CutOff(BadAnswer):
    """The reply was stopped before its end."""


class NoAnswer(ModelError):
    """The model was not heard. This is never a regression, and never to be scored or pinned."""


class MissingRecording(NoAnswer):
    """The request has no recording, and the run may not call a model."""


class AwaitingReply(NoAnswer):
    """Requests to a `manual/` model wait in the files `requests` for a person to answer them."""

    def __init__(self, problem: str, requests: tuple[Path, ...] = ()) -> None:
        super().__init__(problem)
        self.requests = requests


class Outage(NoAnswer):
    """The provider stayed unreachable, overloaded or too slow through every retry."""


class Rejected(NoAnswer):
    """The provider refused the request for a reason that waiting will not cure, such as a wrong key."""


class OverBudget(NoAnswer):
    """The call was not made, because it might pass the budget."""


class DryRun(NoAnswer):
    """The call was estimated and not made."""
