"""What a golden asks of a reviewer, and how long the answers last.

An answer never turns the gate green by itself. What is pinned moves only once every question is accepted.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from lawtest.compare.budget import Undecided
from lawtest.compare.comparison import Comparison
from lawtest.errors import LawtestError, Place
from lawtest.provision.approvals import (
    About,
    Answer,
    Minutes,
    Topic,
    answer_entries,
    assumption_entry,
    assumption_topic,
    finding_topic,
    signed,
)
from lawtest.provision.results import Pin, Problem
from lawtest.provision.stored import drift_since, is_stored, stored_pair
from lawtest.rules.keys import JOINT

Document = Callable[[], dict[str, Any]]
Questions = dict[Topic, Problem]  # each problem narrowed to its one topic

_ACCEPTED = "Every change here has been accepted, but the golden does not pin them yet: run `lawtest review`."


@dataclass(frozen=True)
class TextChange(Problem):
    """A changed text. An answer to it lasts as long as that text, whatever happens to the rules."""

    text: str | None = None


@dataclass(frozen=True)
class Review(Pin):
    """A pin, with the questions that it raises and the answers that still hold."""

    sitting: Sitting | None = None


@dataclass(frozen=True)
class Sitting:
    """One golden before a reviewer. `problems` are all the departures from it, answered or not."""

    path: Path
    unsigned: Document
    problems: tuple[Problem, ...]
    minutes: Minutes
    listed: Comparison | None

    @cached_property
    def present(self) -> Comparison | None:
        """The comparison that the questions are about, if there is just one."""
        found = {id(x): x for problem in self.problems if (x := problem.decision) and not is_stored(x)}
        only = self.listed or (next(iter(found.values())) if len(found) == 1 else None)
        return only if isinstance(only, Comparison) else None

    @cached_property
    def questions(self) -> Questions:
        """What must be accepted before the golden can move."""
        return {topic: part for problem in self.problems for topic, part in self._split(problem).items()}

    @cached_property
    def pinned(self) -> Questions:
        """The findings and assumptions that the golden already pins, with or without a reviewer's name."""
        if self.listed is None or self._is_blind:
            return {}
        found = self.listed
        headline = f"This is pinned for {' and '.join(found.pair.names)}."
        parts = self._split(Problem(headline, (), found, found.findings, found.assumptions))
        return {topic: part for topic, part in parts.items() if topic.about != "change" and topic not in self.questions}

    @cached_property
    def approvals(self) -> dict[Topic, Answer]:
        """The golden's approvals, less those of anything that is in question again."""
        if self._is_blind:
            return {}
        asked = {(topic.key, way) for topic in self.questions for way in (topic.direction, None)}

        def lasts(answer: Answer) -> bool:
            if answer.about == "change":
                return not self.problems or answer.key.startswith((self._state, _digest(self.unsigned().get("text"))))
            # Beside a finding, an approval is of one direction. Apart, it is of an edit, which any other supersedes.
            return (answer.key, None if answer.asked else answer.direction) not in asked

        return {answer.topic: answer for answer in self.minutes.approvals if lasts(answer)}

    @cached_property
    def answers(self) -> dict[Topic, Answer]:
        """The answers of the unfinished review whose questions still mean what they did."""
        given = [x for x in self.minutes.answers if x.topic in self.questions or x.topic in self.pinned]
        try:
            stale = self._moved() if given else set()
        except Undecided:  # in doubt a rejection stands, and an acceptance does not
            stale = {answer.topic for answer in given if not answer.rejected}
        return {answer.topic: answer for answer in given if answer.topic not in stale}

    def answer_to(self, topic: Topic) -> Answer | None:
        """The last word on a topic, if it still holds."""
        return self.answers.get(topic) or self.approvals.get(topic)

    def handle(self, name: str, topic: Topic) -> str:
        """A short id for a question of the item `name`. It changes with the rules, so it fits no later draft."""
        return _digest((name, tuple(topic), self._state))[:8]

    def document(self, answers: Mapping[Topic, Answer]) -> dict[str, Any]:
        """The golden that pins the present state."""
        approvals = {topic: answer for topic, answer in {**self.approvals, **answers}.items() if not answer.rejected}
        return signed(self.unsigned(), self.listed, approvals)

    def after(self, given: Mapping[Topic, Answer]) -> dict[str, Any]:
        """The golden once these answers are added."""
        answers = {**self.answers, **given}
        if all(topic in answers and not answers[topic].rejected for topic in self.questions):
            document, answers = self.document(answers), {topic: x for topic, x in answers.items() if x.rejected}
        elif self.minutes.pinned is None:
            raise LawtestError("the golden is damaged, so it cannot keep an answer; restore it", Place(self.path))
        else:
            document = self.minutes.pinned
        return document | ({"review": {"answers": answer_entries(answers), "compared": self._basis}} if answers else {})

    def unapproved(self) -> Iterator[Problem]:
        """The rejections, and then what has no answer."""
        asked = self.questions | self.pinned
        for topic, answer in self.answers.items():
            if answer.rejected:
                yield replace(asked[topic], headline=f"Rejected by {answer.by}: {answer.reason}")
        for problem in self.problems:
            parts = [part for topic, part in self._split(problem).items() if topic not in self.answers]
            if parts:
                findings = tuple(finding for part in parts for finding in part.findings)
                assumptions = tuple(assumption for part in parts for assumption in part.assumptions)
                yield replace(problem, findings=findings, assumptions=assumptions)

    @cached_property
    def _state(self) -> str:
        return _digest(self.unsigned())

    @cached_property
    def _basis(self) -> dict[str, Any]:
        """What answers are given on: a comparison, which can be judged by meaning, or else this very state."""
        return stored_pair(self.present.pair) if self.present else {"state": self._state}

    @property
    def _is_blind(self) -> bool:
        """Whether something has changed that cannot be told."""
        return any(x.limit or not (x.rows or x.findings or x.assumptions) for x in self.problems)

    def _split(self, problem: Problem) -> Questions:
        bare = replace(problem, findings=(), assumptions=())
        found: Questions = {}
        if problem.rows or problem.limit or not (problem.findings or problem.assumptions):
            basis = _digest(problem.text) if isinstance(problem, TextChange) else self._state
            found[Topic("change", basis + _digest(problem.headline)[:4])] = bare
        for finding in problem.findings:
            assert problem.decision is not None
            topic = finding_topic(problem.decision, finding)
            found[topic] = replace(bare, findings=(*found.get(topic, bare).findings, finding))
        for assumption in problem.assumptions:
            topic = assumption_topic(assumption_entry(assumption))
            found[topic] = replace(bare, assumptions=(*found.get(topic, bare).assumptions, assumption))
        return found

    def _moved(self) -> set[Topic]:
        """The topics whose meaning has changed since the unfinished review."""
        present, compared = self.present, self.minutes.compared
        if compared == self._basis:
            return set()
        if present is None or "state" in compared:
            return {topic for topic in self.questions if topic.about != "change"}
        moved = drift_since(compared, Place(self.path), present)
        if moved.limit:
            raise Undecided(moved.limit)
        abouts: tuple[About, ...] = "finding", "withdrawal"
        findings = [*((present, x) for x in moved.new), *((moved.approved, x) for x in moved.gone)]
        # What an assumption between drafts hides is not among the things that drift compares.
        hiding = (
            assumption
            for problem in self.problems
            for assumption in problem.assumptions
            if problem.decision is None and assumption.kind in ("parts", "cut point")
        )
        return {
            *(
                finding_topic(decision, finding)._replace(about=about)
                for decision, finding in findings
                for about in abouts
            ),
            *(assumption_topic(assumption_entry(assumption)) for assumption in (*moved.assumptions, *hiding)),
        }


def reviewed(
    path: Path, document: Document, problems: Iterable[Problem], minutes: Minutes, listed: Comparison | None
) -> Review:
    """The pin of a golden that the present departs from by `problems`."""
    sitting = Sitting(path, cache(document), tuple(problems), minutes, listed)
    unapproved = sitting.problems
    if sitting.answers:
        unapproved = tuple(sitting.unapproved()) or (Problem(_ACCEPTED),) * bool(sitting.problems)
    rejected = any(answer.rejected for answer in sitting.answers.values())
    earlier = [answer for answer in minutes.answers if answer.rejected and answer.topic not in sitting.answers]
    pinned = {entry.get("where") for entry in (minutes.pinned or {}).get("findings", ())} if earlier else set()
    if not sitting.problems:  # going back to what is pinned undoes a rejection, unless that was of something pinned
        earlier = [x for x in earlier if x.key.rpartition(JOINT)[2] in pinned and x.topic not in sitting.pinned]
    if earlier:  # the same cases may still change, under other words
        notice = "An earlier draft was rejected by {0.by} ({0.reason}), so only `lawtest review` can approve this one."
        unapproved, rejected = (Problem(notice.format(earlier[0])), *unapproved), True
    return Review(path, unapproved, lambda: sitting.document(sitting.answers), rejected, sitting)


def sitting_of(pin: Pin | None) -> Sitting | None:
    """A pin's questions and answers, if it has any."""
    return pin.sitting if isinstance(pin, Review) else None


def _digest(data: Any) -> str:
    return sha256(repr(data).encode()).hexdigest()[:16]
