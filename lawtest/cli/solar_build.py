"""`lawtest solar build`: Stage I on the command line."""

from __future__ import annotations

import argparse
import json
import sys
from typing import Any

from lawtest.cli.models import one_model, open_client
from lawtest.errors import LawtestError, Place, counted
from lawtest.files import read_text
from lawtest.provision.solar.section import STATUTE_FILE, Section
from lawtest.provision.solar.spec import ROUNDS
from lawtest.report.escaping import plain
from lawtest.solar.agents import Agents
from lawtest.solar.building import Attempt, Stopped, best, build
from lawtest.solar.cases import read_cases
from lawtest.solar.rendering import outcome
from lawtest.solar.saving import check_replaceable, save


def run_build(args: argparse.Namespace, section: Section) -> int:
    """Build, write the best version, and return 1 if it still gets a training case wrong."""
    entry, folder = section.entry, args.out or section.folder()
    statute = read_text(args.statute) if args.statute else section.statute()
    if not (statute and statute.strip()):
        problem = f"the statute's text is missing or empty; put it in {STATUTE_FILE}, or name a file with --statute"
        raise LawtestError(problem, Place(args.statute or args.provision))
    cases = read_cases(args.cases or section.training_file)
    tolerance = entry.tolerance if args.tolerance is None else args.tolerance
    rounds = args.rounds or (entry.regenerate.rounds if entry.regenerate else ROUNDS)
    check_replaceable(folder)
    steps: list[Attempt | Stopped] = []
    with open_client(args) as client:
        team = section.team(client.settings, one_model(section.builders(client.settings)))
        try:
            for step in build(Agents(statute, cases, client, team), tolerance, rounds):
                steps.append(step)
                print(plain("\n".join(_lines(step))), file=sys.stderr if args.json else sys.stdout, flush=True)
        finally:  # an outage or a spent budget must not cost the versions already tested
            if steps and not client.settings.dry_run:
                save(best(steps).knowledge, folder)
                print(
                    plain(f"Wrote the TBox and interpreter of round {best(steps).round} to {folder}"), file=sys.stderr
                )
    if args.json:
        print(json.dumps(_data(steps), indent=2))
    return int(bool(best(steps).failures))


def _lines(step: Attempt | Stopped) -> list[str]:
    if isinstance(step, Stopped):
        return [f"stopped early: {step.reason}"]
    rules = counted(len(step.knowledge.program.tbox.rules), "rule")
    return [
        *(f"  {case} goes to {verdict.route}: {verdict.feedback}" for case, verdict in step.verdicts.items()),
        f"round {step.round}: {rules}; training cases right: {step.score.accuracy}",
        *(f"  {case.id}: expected {case.expected:f}, got {outcome(answer)}" for case, answer in step.failures),
    ]


def _data(steps: list[Attempt | Stopped]) -> dict[str, Any]:
    rounds = [
        {
            "verdicts": {case: verdict.model_dump() for case, verdict in step.verdicts.items()},
            "accuracy": float(step.score.accuracy.value),
            "wrong": [case.id for case, _ in step.failures],
        }
        for step in steps
        if isinstance(step, Attempt)
    ]
    stopped = next((step.reason for step in steps if isinstance(step, Stopped)), None)
    return {"best": best(steps).round, "rounds": rounds, "stopped": stopped}
