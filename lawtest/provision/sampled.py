"""The verdict on a comparison that was made by sampling, whether of Python callables or of SOLAR's interpreters."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lawtest.errors import Place
from lawtest.formats.schema import Schema, validate
from lawtest.provision.goldens import pin
from lawtest.provision.results import Problem, Result, Sampling


class SampledGolden(Schema):
    format: int
    old: str
    new: str
    cases: list[str] = []
    examples: list[list[str]] = []


def judge_sampling(found: Sampling, expect: str, path: Path, golden: dict[str, Any]) -> Result:
    """`golden` holds the digests of `old` and `new`, any `cases` that changed, and `examples` for its reader."""
    versions, counts = f"{found.old} and {found.new}", found.counts
    if found.verdict == "unknown":
        if expect == "sampled" and found.samples:
            return Result(sampling=found)
        advice = '"expect: sampled" accepts that' if found.samples else "no sample was a valid case of either"
        headline = f"It is unknown whether {versions} differ: {counts}, which proves nothing; {advice}."
        return Result((Problem(headline),), sampling=found)
    if expect != "pinned":
        headline = f'Declared "expect: {expect}", but {versions} differ: {counts}.'
        return Result((Problem(headline, found.rows),), sampling=found)

    def review(data: Any, place: Place) -> Iterator[Problem]:
        approved = validate(SampledGolden, data, place)
        if (approved.old, approved.new, approved.cases) != (golden["old"], golden["new"], golden.get("cases", [])):
            headline = f"{versions} differ, and they or the cases have changed since that was approved: {counts}."
            yield Problem(headline, found.rows)

    missing = [Problem(f"{versions} differ, and that has not been approved: {counts}.", found.rows)]
    return Result(pin=pin(path, lambda: golden, review, missing), sampling=found)
