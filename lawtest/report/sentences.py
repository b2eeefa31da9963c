"""A finding as a plain sentence, built without a model."""

from __future__ import annotations

from collections.abc import Iterator

from lawtest.compare.comparison import Decision
from lawtest.compare.directions import ENTERS, GAIN, LEAVES, LOSS
from lawtest.compare.findings import Finding
from lawtest.compare.phrases import listed
from lawtest.provision.results import Problem
from lawtest.provision.stored import is_stored
from lawtest.report import wording

_MOST = 4
_WITHDRAWN = "This was so, and for some or all of its cases is so no more: "
_ARROW = " -> "


def effect(decision: Decision, direction: str) -> str:
    """A direction in a word or two."""
    return "withdrawn" if is_stored(decision) else _movement(decision, direction)


def _movement(decision: Decision, direction: str) -> str:
    if direction in (GAIN, LOSS):
        return wording.direction(decision, direction).partition(": ")[0]
    return direction.replace(_ARROW, " → ")


def sentence(decision: Decision, finding: Finding) -> str:
    """What happens to the outcome, and because of which edits."""
    causes = list(_causes(finding))
    if len(causes) > _MOST + 1:
        causes[_MOST:] = [f"{len(causes) - _MOST} more edits were made"]
    opening = _WITHDRAWN * is_stored(decision) + _consequence(decision, finding)
    return f"{opening}{', because ' * bool(causes)}{', and '.join(causes)}."


def question_words(problem: Problem) -> str:
    """What a reviewer is asked about, on one line."""
    if problem.decision and problem.findings:
        return " ".join(sentence(problem.decision, finding) for finding in problem.findings)
    return next((f"Assumed: {words}." for _, words in wording.assumptions(problem.assumptions)), problem.headline)


def readable(formula: str) -> str:
    """A formula with the signs of print."""
    for typed, printed in (" >= ", " ≥ "), (" <= ", " ≤ "), (" == ", " = "), (" != ", " ≠ "), (_ARROW, " → "):
        formula = formula.replace(typed, printed)
    return formula


def _consequence(decision: Decision, finding: Finding) -> str:
    outcome, direction = f"“{decision.outcome}”", finding.direction
    if direction in (ENTERS, LEAVES):
        return f"Some cases {'come within' if direction == ENTERS else 'fall outside'} the scope of the rules"
    if direction not in (GAIN, LOSS):
        before, _, after = direction.partition(_ARROW)
        return f"In some cases {outcome} goes from “{before}” to “{after}”"
    word, type_ = _movement(decision, direction), decision.pair.rules[1].root.type
    if type_ == "boolean":
        return f"In some cases {outcome} {word} holds"
    if type_ == "date" or finding.largest is None:
        return f"In some cases {outcome} {'comes ' * (type_ == 'date')}{word}"
    if finding.largest.bound == "unbounded":
        return f"In some cases {outcome} {word}, without limit"
    most = wording.extreme("", finding.largest).strip()
    return f"In some cases {outcome} {word}, by {'up to ' * (finding.largest.bound != 'at least')}{most}"


def _causes(finding: Finding) -> Iterator[str]:
    where = f"“{finding.where}”"
    for kind, verb in ("removed", "removed from"), ("added", "added to"):
        if parts := [f"“{readable(change.text)}”" for change in finding.changes if change.kind == kind]:
            yield f"{listed(parts, 'and', most=_MOST)} {'was' if len(parts) == 1 else 'were'} {verb} {where}"
    for kind, text in finding.changes:
        before, arrow, after = text.partition(_ARROW)
        subject, _, before = before.rpartition(": ") if kind in ("formula", "range") else ("", "", before)
        step = readable(f"went from {before} to {after}")
        if kind in ("added", "removed"):
            continue
        if kind == "range":
            yield f"the range of {subject} was “{before}” and is now “{after}”"
        elif kind == "given":
            yield f"what is taken as given changed: {readable(text)}"
        elif kind == "moved":
            yield f"a part of {where} was moved ({text})"
        elif not arrow:
            yield f"{where} changed ({readable(text)})"
        elif kind == "operator":
            yield f"{where} went from “{before}” to “{after}”"
        elif kind == "threshold":
            yield f"the test for {where} {step}"
        else:
            yield f"in {where} {subject} {step}" if subject else f"{where} {step}"
