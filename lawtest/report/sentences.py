"""A finding as a plain sentence, built without a model."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, repeat

from lawtest.compare.comparison import Decision
from lawtest.compare.directions import ENTERS, GAIN, LEAVES, LOSS
from lawtest.compare.findings import Finding
from lawtest.compare.phrases import listed
from lawtest.provision.results import Problem
from lawtest.provision.stored import is_stored
from lawtest.report import wording

_MOST = 4
_WITHDRAWN = "Undone, in whole or in part: "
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
    opening = _WITHDRAWN * is_stored(decision) + _consequence(decision, finding)
    return f"{opening}, because {cause(finding)}."


def cause(finding: Finding) -> str:
    """The edits behind a finding, as a clause."""
    causes = list(_causes(finding)) or [f"“{finding.where}” changed"]
    if len(causes) > _MOST + 1:
        causes[_MOST:] = [f"{len(causes) - _MOST} more edits were made"]
    return ", and ".join(causes)


def ruled_out(decision: Decision) -> str | None:
    """That no case loses, or none gains, where that is proved and some case does the other."""
    missing = {GAIN, LOSS} - {direction.name for direction in decision.directions}
    if decision.limit or len(missing) != 1 or any(_ARROW in direction.name for direction in decision.directions):
        return None
    way, pair = missing.pop(), decision.pair
    moves = {"boolean": "start to hold" if way == GAIN else "cease to hold"}.get(pair.rules[1].root.type)
    moves = moves or f"{'come ' * (pair.rules[1].root.type == 'date')}{_movement(decision, way).removesuffix('s')}"
    provisos = [f" beyond the tolerance of {pair.setup.tolerance}"] * bool(pair.setup.tolerance)
    provisos += [", among the cases that both versions admit"] * (len(decision.directions) > 1)
    provisos += [", if the assumptions hold"] * bool(decision.assumptions)
    provisos += [", where every fact is present"] * decision.present_only
    return f"In no case does “{decision.outcome}” {moves}{''.join(provisos)}."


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
    most = wording.amount(finding.largest.amount)
    size = f"{most} and perhaps more" if finding.largest.bound == "at least" else f"up to {most}"
    return f"In some cases {outcome} {word}, by {size}"


def _causes(finding: Finding) -> Iterator[str]:
    names = chain([f"“{finding.where}”"], repeat("it"))
    kinds = {change.kind for change in finding.changes}
    for kind, verb in ("removed", "removed from"), ("added", "added to"):
        if parts := [f"“{readable(change.text)}”" for change in finding.changes if change.kind == kind]:
            yield f"{listed(parts, 'and', most=_MOST)} {'was' if len(parts) == 1 else 'were'} {verb} {next(names)}"
    for kind, text in finding.changes:
        if kind not in ("added", "removed", "moved", "regrouped"):
            yield _edit(kind, readable(text), names)
    if moves := [change.text for change in finding.changes if change.kind == "moved"]:
        yield f"a part of {next(names)} was moved ({moves[0]})" if len(moves) == 1 else f"{len(moves)} parts were moved"
    if "regrouped" in kinds:
        yield f"the parts of {next(names)} were regrouped"


def _edit(kind: str, text: str, names: Iterator[str]) -> str:
    if kind == "edited":
        row, _, edit = text.partition(": ")
        return f"in {next(names)}, {row} was edited ({edit})"
    before, arrow, after = text.partition(readable(_ARROW))
    subject, _, before = before.rpartition(": ") if kind in ("formula", "range") else ("", "", before)
    if kind == "range":
        return f"the range of {subject} went from “{before}” to “{after}”"
    if kind == "given":
        return f"what is taken as given changed: {text}"
    if not arrow:
        return f"{next(names)} changed ({text})"
    if kind == "operator":
        return f"{next(names)} went from “{before}” to “{after}”"
    if kind == "default":
        return f"the default of {next(names)} went from {before} to {after}"
    if kind == "threshold":
        return f"the test for {next(names)} went from {before} to {after}"
    old, new = (re.findall(r"[\w.]+|\S", formula) for formula in (before, after))
    if len(old) == len(new) > 1 and len(swaps := [(a, b) for a, b in zip(old, new, strict=True) if a != b]) == 1:
        (was, now), *_ = swaps
        if was[0].isdigit() and now[0].isdigit() and not subject:  # the rest of the formula would hide it
            return f"a figure in {next(names)} went from {was} to {now}"
    return f"{f'{subject} in ' * bool(subject)}{next(names)} went from {before} to {after}"
