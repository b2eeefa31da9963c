"""Answers, scores and comparisons as plain data and as lines of text."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from typing import Any

from lawtest.errors import counted, some
from lawtest.llm.usage import Usage
from lawtest.solar.abox import ABox
from lawtest.solar.cases import Case
from lawtest.solar.comparison import Comparison, Difference
from lawtest.solar.knowledge import Answer
from lawtest.solar.scoring import Share, percent, score, to_the_dollar, within


def score_data(results: Sequence[tuple[Case, Answer]], tolerance: Fraction) -> dict[str, Any]:
    totals = score(((answer.amount, case.expected) for case, answer in results), tolerance)
    usage = sum((answer.usage for _, answer in results), Usage())
    return {
        "accuracy": float(totals.accuracy.value),
        "tolerance": float(tolerance),
        "scores": {name: _share(share) for name, share in totals._asdict().items()},
        "usage": vars(usage) | {"cost": _number(usage.cost)},
        "cases": [
            {
                "id": case.id,
                "expected": _number(case.expected),
                "predicted": _number(answer.amount),
                "right": within(answer.amount, case.expected, tolerance),
                "error": answer.error,
                "warnings": answer.warnings,
                "unexpressed": answer.unexpressed,
            }
            for case, answer in results
        ],
    }


def score_lines(results: Sequence[tuple[Case, Answer]], tolerance: Fraction) -> list[str]:
    """The cases that need a look, then the three accuracies with their 95% intervals."""
    lines = []
    for case, answer in results:
        right = within(answer.amount, case.expected, tolerance)
        notes = notes_on(answer)
        if notes or not right or not to_the_dollar(answer.amount, case.expected):
            lines.append(
                f"{case.id}: {'right' if right else 'WRONG'}, expected {case.expected:f}, got {outcome(answer)}"
            )
            lines += [f"  {note}" for note in notes]
    totals = score(((answer.amount, case.expected) for case, answer in results), tolerance)
    labels = f"within {percent(tolerance)}", "within 1%", "to the dollar"
    return lines + [f"{label:14} {share}" for label, share in zip(labels, totals, strict=True)]


def answer_data(answer: Answer) -> dict[str, Any]:
    return {
        "answer": _number(answer.amount),
        "error": answer.error,
        "warnings": answer.warnings,
        "unexpressed": answer.unexpressed,
        "extracted": [
            fact._asdict() | {"confidence": each.confidence, "explanation": each.explanation}
            for each in answer.statements
            for fact in each.facts
        ],
        "abox": answer.abox and answer.abox.as_data(),
        "inferred": [
            each.fact._asdict()
            | {"rule": each.rule.id, "cite": each.rule.cite}
            | {"premises": [*map(str, each.premises)], "absent": [*map(str, each.absent)]}
            for each in (answer.inference.trace() if answer.inference else ())
        ],
        "working": answer.working,
    }


def answer_lines(answer: Answer, everything: bool = False) -> list[str]:
    """An answer after its trace. Steps that cite no provision are left out, unless `everything` or none cites one."""
    stated = [
        f"{'; '.join(map(str, each.facts))}  [{each.confidence:.0%}: {each.explanation}]" for each in answer.statements
    ]
    trace = answer.inference.trace() if answer.inference else []
    sections = {
        "Facts": stated or fact_lines(answer.abox),
        "Inferred": [str(each) for each in [each for each in trace if everything or each.rule.cite] or trace],
        "Working": answer.working,
        "Notes": notes_on(answer),
    }
    lines = [line for title, body in sections.items() if body for line in (title, *(f"  {each}" for each in body))]
    return [*lines, f"Answer: {outcome(answer)}"]


def comparison_data(comparison: Comparison) -> dict[str, Any]:
    examples = [
        {"origin": each.origin, "direction": each.direction, "subject": each.query.subject, "year": each.query.year}
        | each.query.abox.as_data()
        | {"old": _number(each.old.amount), "new": _number(each.new.amount)}
        for each in comparison.examples
    ]
    return {"verdict": comparison.verdict, **vars(comparison), "examples": examples}


def comparison_lines(comparison: Comparison) -> list[str]:
    lines = [f"{comparison.verdict}: {comparison_counts(comparison)}"]
    if not comparison.examples:
        lines.append("Finding no difference does not show that there is none.")
    for each in comparison.examples:
        change, *details = difference_lines(each)
        lines += ["", f"{each.direction}: {change}", *(f"  {line}" for line in details)]
    return lines


def comparison_counts(comparison: Comparison) -> str:
    return (
        f"the answer changed in {len(comparison.changed)} of {counted(comparison.cases, 'case')}"
        f" and in {comparison.differing} of {counted(comparison.samples, 'sample')}"
    )


def difference_lines(difference: Difference) -> list[str]:
    """The two answers, then the case that gives them."""
    query = difference.query
    lines = [f"{outcome(difference.old)} -> {outcome(difference.new)}"]
    about = (f"for {query.subject} " if query.subject else "") + (f"in {query.year} " if query.year else "")
    lines += [f"{about}(made from {difference.origin})", *fact_lines(query.abox)]
    for label, facts in zip(("no longer inferred", "newly inferred"), difference.lost_and_gained, strict=True):
        if facts:
            lines.append(f"{label}: {some(facts)}")
    return lines


def fact_lines(abox: ABox | None) -> list[str]:
    """The assertions, with a line for each run of them about one individual."""
    facts = abox.assertions if abox else ()
    return ["; ".join(map(str, group)) for _, group in groupby(facts, key=lambda fact: fact.args[:1])]


def notes_on(answer: Answer) -> list[str]:
    """What did not fit the TBox."""
    return [*answer.warnings, *(f"the TBox cannot express: {each}" for each in answer.unexpressed)]


def outcome(answer: Answer) -> str:
    """The amount, or why there is none."""
    return f"none ({answer.error})" if answer.amount is None else f"{answer.amount:f}"


def _number(amount: Decimal | None) -> int | float | None:
    return None if amount is None else int(amount) if amount == int(amount) else float(amount)


def _share(share: Share) -> dict[str, Any]:
    return share._asdict() | {"wilson": [round(bound, 4) for bound in share.wilson]}
