"""The `regenerated` item: Stage I builds the statute afresh, and must answer the cases as well as the approved."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from lawtest.errors import LawtestError, Place
from lawtest.formats.schema import Schema, validate
from lawtest.provision.goldens import pin
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context, Problem, Result
from lawtest.provision.solar.runs import Run, listed, outcome_of
from lawtest.provision.solar.section import STATUTE_FILE, Section
from lawtest.provision.solar.spec import RebuildEntry
from lawtest.solar.agents import Agents
from lawtest.solar.building import best, build
from lawtest.solar.cases import read_cases
from lawtest.solar.knowledge import Knowledge
from lawtest.solar.methods import answer_case


class RegeneratedGolden(Schema):
    format: int
    broken: list[str]


def regeneration_checks(
    provision: Provision, section: Section, entry: RebuildEntry, context: Context
) -> Iterator[Check]:
    """An item for each builder on trial."""
    for builder in section.builders(context.client().settings):
        golden = provision.golden("solar_regenerated", builder)
        check = partial(_check, provision.name, section, entry, builder, golden)
        yield Check("regenerated", f"solar-{builder}", section.place("regenerate"), check, golden)


def _check(provision: str, section: Section, entry: RebuildEntry, builder: str, path: Path, context: Context) -> Result:
    client, approved, tolerance = context.client(), section.knowledge(), section.entry.tolerance
    if not (statute := section.statute()):
        raise LawtestError(
            f'"regenerate" needs the text: give "statute", or add {STATUTE_FILE}', section.place("regenerate")
        )
    team = section.team(client.settings, builder)
    rebuilt = best(build(Agents(statute, read_cases(section.training_file), client, team), tolerance, entry.rounds))

    def run(method: str, knowledge: Knowledge) -> Run:
        # Each has a vocabulary of its own, so both start from the text, with the same answerer.
        answer = partial(answer_case, "solar", knowledge=knowledge, client=client, model=team.answerer)
        made = Run(provision, section.entry.cases, method, team.answerer, tolerance, section.cases, answer)
        made.answer_all(client)
        return made

    old, new = run("solar", approved), run(f"rebuilt by {builder}", rebuilt.knowledge)
    before = [old.entry(case) for case in section.cases]
    old.record(before)  # with an approved answer missing, a broken case could pass
    entries = [new.paired(new.entry(case), outcome_of(was)) for case, was in zip(section.cases, before, strict=True)]
    record, problems = new.record(entries), new.shortfall(entries, section.entry.min_accuracy.solar)
    broken = [each for each in entries if each["was_right"] and not each["right"]]
    if not broken:
        return Result(problems, record=record)
    headline = f"What {builder} built gets cases wrong that the approved TBox and interpreter get right."

    def review(data: Any, place: Place) -> Iterator[Problem]:
        accepted = validate(RegeneratedGolden, data, place).broken
        if fresh := [each for each in broken if each["id"] not in accepted]:
            yield Problem(headline, listed(fresh))

    document = {"broken": sorted(each["id"] for each in broken)}
    return Result(problems, pin(path, lambda: document, review, [Problem(headline, listed(broken))]), record=record)
