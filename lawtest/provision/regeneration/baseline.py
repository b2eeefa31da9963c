"""`--lawtest-baseline`: is the model, prompt or pipeline on trial worse than the one before it?"""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from pathlib import Path
from typing import Any

from lawtest.compare.comparison import explain
from lawtest.errors import LawtestError, capped, counted
from lawtest.llm.client import Client
from lawtest.llm.configuration import settings_at
from lawtest.llm.options import Role
from lawtest.llm.usage import Usage
from lawtest.provision.provision import Provision
from lawtest.provision.regeneration.pinning import faults_of, too_few
from lawtest.provision.regeneration.samples import Author, Sample
from lawtest.provision.regeneration.tasks import FURTHER, GENERATED, Task, faults, further_fault, tasks_of
from lawtest.provision.results import Problem, Result


@dataclass(frozen=True)
class Baseline:
    """A model by its name, or else a git ref whose files are in `folder`."""

    name: str
    folder: Path | None
    options: Namespace

    @classmethod
    def of(cls, options: Namespace) -> Baseline | None:
        """The run's baseline, if it has one."""
        name, folder = getattr(options, "lawtest_baseline", None), getattr(options, "lawtest_baseline_folder", None)
        return cls(name, folder and Path(folder), options) if name else None

    def formalizer(self, trial: Author) -> Author:
        """The baseline's model, with the prompts, settings and recordings that it had."""
        client = trial.writer
        if self.folder is None:
            if self.name == trial.model:
                raise LawtestError(f"setting {self.name} against itself checks nothing; give --lawtest-model another")
            return Author(self.name, client, client, self.name)
        then = settings_at(self.folder, self.options, client.settings.command)
        # Where no configuration names a model, it is the prompts that are on trial.
        roles = client.settings.roles | then.roles
        model = roles.get(Role.FORMALIZER) or trial.name
        recordings = self.folder / "goldens" / "recordings"
        writer = client.reading(prompts=self.folder / "prompts", recordings=recordings, tuning=then)
        return Author(f"{model} at {self.name}", writer, self.matcher(client), model)

    def matcher(self, client: Client) -> Client:
        """Today's matcher, so that both sides have one judge. It may find its replies in the ref's recordings."""
        return client.reading(recordings=self.folder and self.folder / "goldens" / "recordings")


@dataclass(frozen=True)
class Scores:
    """For each sample of one side, whether it gets each task right."""

    right: Sequence[Sequence[bool]]

    @property
    def mean(self) -> Fraction:
        """The share of the tasks that a sample gets right."""
        return Fraction(sum(map(sum, self.right)), sum(map(len, self.right)))

    @property
    def noise(self) -> Fraction | None:
        """The share of the tasks that one of two samples gets right and the other wrong. One sample has none."""
        flips = [a != b for first, second in combinations(self.right, 2) for a, b in zip(first, second, strict=True)]
        return Fraction(sum(flips), len(flips)) if flips else None

    def share(self, task: int) -> Fraction:
        """The share of the samples that get a task right."""
        return Fraction(sum(sample[task] for sample in self.right), len(self.right))


def lost(before: Scores, after: Scores, enough: Fraction) -> list[int]:
    """The tasks that enough samples got right and too few do now, or that some did and none does."""
    shares = ((task, before.share(task), after.share(task)) for task in range(len(before.right[0])))
    return [task for task, then, now in shares if now < enough <= then or now == 0 < then]


def against_baseline(
    provision: Provision,
    version: str,
    baseline: tuple[str, Sequence[Sample]],
    trial: tuple[str, Sequence[Sample]],
    needed: int,
) -> Result:
    """Fail on a newly broken case or property, a drop beyond the baseline's noise, or a change that no case tries."""
    earlier = [sample.decision for sample in baseline[1] if sample.decision]
    tasks = list(tasks_of(provision, version, earlier))
    wrong = [[faults(tasks, sample.decision) for sample in samples] for _, samples in (baseline, trial)]
    before, after = (Scores([[fault is None for fault in sample] for sample in side]) for side in wrong)
    name, samples = trial
    enough = Fraction(needed, len(samples))
    broken, fixed = lost(before, after, enough), lost(after, before, enough)

    def rows(indexes: list[int], most: int) -> tuple[tuple[str, str], ...]:
        told = [("broken", f"{tasks[x].name}: {next(filter(None, (own[x] for own in wrong[1])))}") for x in indexes]
        return capped(told, most)

    def problems() -> Iterator[Problem]:
        if len(samples) - len(unusable := faults_of(samples)) < needed:
            yield too_few(name, len(samples), unusable, needed)
            return
        if declared := [index for index in broken if tasks[index].declared]:
            yield Problem(f"{name} breaks what {baseline[0]} got right in the spec.", rows(declared, 8))
        # Only the baseline's noise is allowed for, or a model could excuse itself by being erratic.
        if dropped := before.mean - after.mean > (before.noise or 0):
            noise = "" if before.noise is None else f", which differs from itself by {float(before.noise):.1%}"
            headline = f"{name} scores {float(after.mean):.1%}, against {float(before.mean):.1%} for {baseline[0]}"
            yield Problem(f"{headline}{noise}.", rows([index for index in broken if index not in declared], 3))
        # A change that no case tries has no weight in the score, so neither noise nor a gain elsewhere can excuse it.
        untried = False
        if not (declared or dropped) and any(tasks[x].name == FURTHER and not after.share(x) for x in broken):
            tried = [facts for index in broken if (facts := tasks[index].facts)]
            further = [further_fault(earlier, sample.decision, tried) for sample in samples if sample.decision]
            if untried := all(further):
                headline = f"{name} changes a decision that {baseline[0]} got right and no case tries."
                yield Problem(headline, (("broken", f"{FURTHER}: {further[0]}"),))
        if declared or dropped or untried:
            yield from _cause(samples, after)

    record = {
        "provision": provision.name,
        "version": version,
        "tasks": len(tasks),
        "baseline": _side(*baseline, before),
        "trial": _side(*trial, after),
        "fixed": _names(tasks, fixed),
        "broken": _names(tasks, broken),
    }
    return Result(tuple(problems()), record={"against_baseline": record})


def _cause(samples: Sequence[Sample], scores: Scores) -> Iterator[Problem]:
    """The findings of the worst sample that has any."""
    for index in sorted(range(len(samples)), key=lambda index: sum(scores.right[index])):
        if (decision := samples[index].decision) and decision.directions:
            found = explain(decision)
            headline = f"{f'Sample {index + 1}' if len(samples) > 1 else 'The draft'} departs from the approved rules."
            yield Problem(headline, (), found, found.findings, found.assumptions, found.limit)
            return


def _names(tasks: list[Task], indexes: list[int]) -> list[str]:
    names = [tasks[index].name for index in indexes]
    generated = [counted(names.count(GENERATED), GENERATED)] * (GENERATED in names)
    return [*(name for name in names if name != GENERATED), *generated]


def _side(name: str, samples: Sequence[Sample], scores: Scores) -> dict[str, Any]:
    usage = sum((sample.usage for sample in samples), Usage())
    assumed = {
        (x.kind, x.key, x.old, x.new, x.opposite) for one in samples if one.decision for x in one.decision.assumptions
    }
    return {
        "name": name,
        "samples": len(samples),
        "unusable": len(faults_of(samples)),
        "score": float(scores.mean),
        "noise": None if scores.noise is None else float(scores.noise),
        "assumed": [list(entry) for entry in sorted(assumed)],
        "cost": str(usage.cost / len(samples)) if usage.calls and usage.cost is not None else None,
        "seconds": usage.milliseconds / 1000 / len(samples) if usage.calls and usage.milliseconds is not None else None,
    }
