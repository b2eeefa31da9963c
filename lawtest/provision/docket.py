"""All that some provisions ask of a reviewer, and the answers as they are given."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from lawtest.errors import LawtestError, Place
from lawtest.files import write_text
from lawtest.provision.approvals import Answer, Topic
from lawtest.provision.checks import checks_of
from lawtest.provision.goldens import spell_golden
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context, Problem
from lawtest.provision.reviewing import Sitting, sitting_of


@dataclass(frozen=True, eq=False)
class Question:
    """One thing to accept or reject. `earlier` is a rejection that still stands."""

    id: str
    check: str
    kind: str
    folder: Path
    sitting: Sitting
    topic: Topic
    problem: Problem
    earlier: Answer | None


class Docket:
    """Runs the checks, or without a context those that need no model. No approval can waive `failures`."""

    def __init__(
        self, project: Project, specs: list[Path], context: Context | None = None, unsigned: bool = False
    ) -> None:
        self._context = context or Context(_no_client, Namespace())
        self.project = project
        self.failures: list[tuple[str, str]] = []
        self._unsigned = unsigned
        self._questions: list[Question] = []
        self._sittings: dict[Path, tuple[Sitting, dict[Topic, Answer]]] = {}
        for spec in specs:
            try:
                provision = Provision(spec, project)
                checks = checks_of(provision, context)
            except LawtestError as error:
                self.failures.append((Place(spec).relative_to(project.root), str(error)))
                continue
            for check in sorted(checks, key=lambda check: check.kind != "comparison"):
                self._hear(provision, check)

    @property
    def open(self) -> list[Question]:
        """The questions that have not been accepted."""
        return [x for x in self._questions if x.topic not in self._given(x) or self.is_rejected(x)]

    def is_rejected(self, question: Question) -> bool:
        """Whether the last word on a question is no."""
        answer = self._given(question).get(question.topic, question.earlier)
        return answer is not None and answer.rejected

    def answer(self, question: Question, asked: str, by: str, reason: str, rejected: bool) -> None:
        """Note an answer to a question that was put as `asked`."""
        answer = Answer(**question.topic._asdict(), asked=asked, rejected=rejected, by=by, reason=reason)
        self._given(question)[question.topic] = answer

    def save(self) -> int:
        """Write the goldens that have new answers or need no more, and count them."""
        waiting = {question.sitting.path for question in self.open}
        due = [(x, given) for x, given in self._sittings.values() if given or (x.problems and x.path not in waiting)]
        for sitting, given in sorted(
            due, key=lambda entry: entry[0].minutes.pinned is None
        ):  # a damaged one may refuse
            write_text(sitting.path, spell_golden(sitting.after(given)))
        return len(due)

    def pin_unsigned(self) -> None:
        """Pin the present state under nobody's name, as `--snapshot-update` does."""
        for sitting, _ in self._sittings.values():
            write_text(sitting.path, spell_golden(sitting.document({})))

    def _given(self, question: Question) -> dict[Topic, Answer]:
        return self._sittings[question.sitting.path][1]

    def _hear(self, provision: Provision, check: Check) -> None:
        name = f"{provision.name}::{check.name}"
        try:
            result = check.run(self._context)
        except LawtestError as error:
            self.failures.append((name, str(error)))
            return
        self.failures += [(name, problem.headline) for problem in result.problems]
        sitting = sitting_of(result.pin)
        if sitting is None or result.problems:
            return
        asked = dict(sitting.questions)
        if self._unsigned or sitting.answers:
            for topic, problem in sitting.pinned.items():
                if topic in sitting.answers or (self._unsigned and topic not in sitting.approvals):
                    asked[topic] = problem
        if asked:
            self._sittings[sitting.path] = sitting, {}
        for topic, problem in asked.items():
            if (earlier := sitting.answers.get(topic)) is None or earlier.rejected:
                id_ = sitting.handle(name, topic)
                self._questions.append(
                    Question(id_, name, check.kind, provision.path.parent, sitting, topic, problem, earlier)
                )


def _no_client() -> NoReturn:
    raise LawtestError("no model can be asked here")
