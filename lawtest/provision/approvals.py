"""Reviewers' answers, and where a golden keeps them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from lawtest.compare.alignment import NEW
from lawtest.compare.assumptions import Assumption
from lawtest.compare.comparison import Comparison, Decision
from lawtest.compare.findings import Finding
from lawtest.errors import Place
from lawtest.formats.schema import Schema, Text, validate
from lawtest.provision.stored import is_stored
from lawtest.rules.keys import fold

About = Literal["finding", "withdrawal", "assumption", "change"]  # a withdrawal undoes some of an approved finding


class Topic(NamedTuple):
    """What an answer is about. It names a place in the law, and not a wording of what happens there."""

    about: About
    key: str
    direction: str = ""


class Answer(Schema):
    """Who accepted or rejected something, and why. When is for git to say."""

    about: About
    key: str
    direction: str = ""
    asked: str = ""
    rejected: bool = False
    by: Text
    reason: Text

    @property
    def topic(self) -> Topic:
        """What it is about."""
        return Topic(self.about, self.key, self.direction)


class _Signature(Schema):
    by: Text
    reason: Text
    key: str | None = None  # of a finding, where its label is not its key


class _Unfinished(Schema):
    answers: list[Answer]
    compared: dict[str, Any]


class _Sections(Schema):
    approvals: list[Answer] = []
    review: _Unfinished | None = None


@dataclass(frozen=True)
class Minutes:
    """What a golden says of reviews. `answers` are those of a review that is not finished, given on `compared`."""

    pinned: dict[str, Any] | None  # the golden without that review; None if it is damaged
    approvals: tuple[Answer, ...] = ()
    answers: tuple[Answer, ...] = ()
    compared: Any = field(default=None, repr=False)


def finding_entry(finding: Finding) -> dict[str, Any]:
    """A finding as a golden lists it."""
    return {
        "direction": finding.direction,
        "where": finding.where,
        "changes": sorted(f"{change.kind} {change.text}" for change in finding.changes),
        "when": [*finding.when, *["and more"] * finding.more],
        "example": str(finding.case),
    }


def assumption_entry(assumption: Assumption) -> dict[str, Any]:
    """An assumption as a golden lists it."""
    kind = f"{assumption.kind}, opposite" if assumption.opposite else assumption.kind
    return {"kind": kind, "old": assumption.old, "new": assumption.new}


def finding_topic(decision: Decision, finding: Finding) -> Topic:
    """The topic of one of a decision's findings."""
    key = decision.pair.rules[NEW].key(finding.cause.match.new) if finding.cause else finding.where
    return Topic("withdrawal" if is_stored(decision) else "finding", key, finding.direction)


def assumption_topic(entry: Mapping[str, Any]) -> Topic:
    """The topic of a listed assumption."""
    return Topic("assumption", fold(f"{entry.get('kind')}: {entry.get('old')} = {entry.get('new')}"))


def read_minutes(data: dict[str, Any], place: Place) -> Minutes:
    """Take what reviewers wrote out of a golden's data, which leaves the data as the golden's own check knows it."""
    pinned = {key: value for key, value in data.items() if key not in ("format", "review")}
    taken = {key: data.pop(key) for key in ("approvals", "review") if key in data}
    sections = validate(_Sections, taken, place) if taken else _Sections.model_construct()
    approvals = list(sections.approvals)
    for name in "findings", "assumptions":
        for index, entry in enumerate(data[name] if isinstance(data.get(name), list) else ()):
            if isinstance(entry, dict) and "approved" in entry:
                signature = validate(_Signature, entry["approved"], place)
                topic = Topic("finding", signature.key or str(entry.get("where")), str(entry.get("direction")))
                topic = topic if name == "findings" else assumption_topic(entry)
                approvals.append(Answer(**topic._asdict(), by=signature.by, reason=signature.reason))
                if pinned[name] is data[name]:
                    data[name] = list(data[name])
                data[name][index] = {key: value for key, value in entry.items() if key != "approved"}
    if sections.review is None:
        return Minutes(pinned, tuple(approvals))
    return Minutes(pinned, tuple(approvals), tuple(sections.review.answers), sections.review.compared)


def signed(document: dict[str, Any], listed: Comparison | None, approvals: Mapping[Topic, Answer]) -> dict[str, Any]:
    """A golden's document with each approval beside what it approves, or at the top where that is not listed."""
    rest, lists = dict(approvals), {}
    if listed and rest:
        topics = {repr(finding_entry(finding)): finding_topic(listed, finding) for finding in listed.findings}

        def sign(entry: dict[str, Any], topic: Topic) -> dict[str, Any]:
            if topic not in approvals:
                return entry
            rest.pop(topic, None)
            key = {"key": topic.key} if topic.key != entry.get("where", topic.key) else {}
            return entry | {"approved": {"by": approvals[topic].by, "reason": approvals[topic].reason, **key}}

        lists["findings"] = [sign(entry, topics[repr(entry)]) for entry in document["findings"]]
        lists["assumptions"] = [sign(entry, assumption_topic(entry)) for entry in document["assumptions"]]
    # An answer without its question stood beside something that is no longer listed.
    apart = answer_entries({topic: answer for topic, answer in rest.items() if answer.asked})
    return ({"approvals": apart} if apart else {}) | document | lists


def answer_entries(answers: Mapping[Topic, Answer]) -> list[dict[str, Any]]:
    """Answers as a golden lists them."""
    return [answers[topic].model_dump(exclude_defaults=True) for topic in sorted(answers)]
