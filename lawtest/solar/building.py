"""Stage I: from a statute and training cases to a TBox and an interpreter.

Every step is a recorded request, so running it again replays what was done and goes on from there.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from lawtest.errors import LawtestError, Place
from lawtest.llm.errors import BadAnswer
from lawtest.solar.agents import Agents, Verdict
from lawtest.solar.cases import Case
from lawtest.solar.knowledge import Answer, Knowledge
from lawtest.solar.methods import answer_case
from lawtest.solar.scoring import Score, score, within

JUDGED = 8  # failures in one round; more would mostly repeat a cause


@dataclass(frozen=True)
class Attempt:
    """One version, with its score on the training cases. `verdicts` are on the version before, by case."""

    round: int
    knowledge: Knowledge
    score: Score
    failures: tuple[tuple[Case, Answer], ...]
    verdicts: Mapping[str, Verdict] = field(default_factory=dict)


class Stopped(NamedTuple):
    """Why a build ended with rounds to spare and cases still wrong."""

    reason: str


def build(agents: Agents, tolerance: Fraction, rounds: int) -> Iterator[Attempt | Stopped]:
    """Each version as it is tested, until one gets every training case right or `rounds` have been tested."""
    if textless := next((case for case in agents.cases if not case.text), None):
        raise LawtestError('a training case needs a "description"', Place(label=textless.id))
    candidates = agents.candidates()
    program = agents.integrate(candidates, None, [], 1)
    attempt = _tested(agents, Knowledge(program, agents.write_code(program, None, [], 1)), tolerance, 1)
    yield attempt
    while attempt.failures and attempt.round < rounds:
        try:
            verdicts = _verdicts(agents, attempt)
            knowledge = _revised(agents, candidates, attempt, verdicts.values())
        except BadAnswer as error:  # the versions so far are still good
            yield Stopped(str(error))
            return
        attempt = replace(_tested(agents, knowledge, tolerance, attempt.round + 1), verdicts=verdicts)
        yield attempt


def best(steps: Iterable[Attempt | Stopped]) -> Attempt:
    """The version with most cases right, then the most exact, then the earliest."""
    return max((step for step in steps if isinstance(step, Attempt)), key=lambda attempt: attempt.score)


def _tested(agents: Agents, knowledge: Knowledge, tolerance: Fraction, round_: int) -> Attempt:
    answer = partial(answer_case, "solar", knowledge=knowledge, client=agents.client, model=agents.models.answerer)
    answers = agents.client.gather((partial(answer, case) for case in agents.cases), "testing")
    results = list(zip(agents.cases, answers, strict=True))
    failures = tuple((case, got) for case, got in results if not within(got.amount, case.expected, tolerance))
    return Attempt(
        round_, knowledge, score(((got.amount, case.expected) for case, got in results), tolerance), failures
    )


def _verdicts(agents: Agents, attempt: Attempt) -> dict[str, Verdict]:
    # Each round starts further on, so that failures which cannot be mended do not keep the rest from being heard.
    start = (attempt.round - 1) * JUDGED % len(attempt.failures)
    judged = (attempt.failures[start:] + attempt.failures[:start])[:JUDGED]
    verdicts = agents.client.gather((partial(agents.judge, attempt.knowledge, *each) for each in judged), "judging")
    return {case.id: verdict for (case, _), verdict in zip(judged, verdicts, strict=True)}


def _revised(agents: Agents, candidates: dict[str, str], last: Attempt, verdicts: Iterable[Verdict]) -> Knowledge:
    """A new TBox needs new code, so code generation follows either route."""
    faults: dict[str, list[str]] = {"integration": [], "code": []}
    for verdict in dict.fromkeys(verdicts):
        faults[verdict.route].append(verdict.feedback)
    program, round_ = last.knowledge.program, last.round + 1
    if faults["integration"]:
        program = agents.integrate(candidates, program, faults["integration"], round_)
        faults["code"].append("The TBox has been revised since this program was written; make the program fit it.")
    return Knowledge(program, agents.write_code(program, last.knowledge.interpreter, faults["code"], round_))
