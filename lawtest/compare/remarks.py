"""What lint reports."""

from __future__ import annotations

from typing import NamedTuple

from lawtest.errors import Place
from lawtest.rules.values import Shown


class Remark(NamedTuple):
    """One thing to look at. `subject` is the label or test that it is about, and `example` a case that shows it."""

    kind: str
    subject: str
    message: str
    place: Place
    example: dict[str, Shown] | None = None
