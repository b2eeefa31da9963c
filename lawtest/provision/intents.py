"""The `intent` item: nobody gains, loses or changes scope outside what the spec declares."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lawtest.compare.alignment import SIDES
from lawtest.compare.assumptions import ALL_PRESENT, Assumption
from lawtest.compare.budget import Undecided
from lawtest.compare.comparison import Decision, decide
from lawtest.compare.directions import ENTERS, GAIN, LEAVES, LOSS
from lawtest.compare.intent import Breach, Declaration, breaches
from lawtest.compare.pair import Pair
from lawtest.errors import LawtestError, located, suggest
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context, Problem, Result
from lawtest.rules.model import Fact, Node, Subject

_KEYS = "gains", "losses", "changes", "scope"


def intent_checks(provision: Provision) -> Iterator[Check]:
    """An item for each comparison that declares an intent."""
    for index, entry in enumerate(provision.spec.comparisons):
        declarations = [
            Declaration(key, getattr(entry, key), provision.place("comparisons", index, key))
            for key in _KEYS
            if getattr(entry, key)
        ]
        if declarations:
            yield Check("intent", entry.id, declarations[0].place, partial(_check, provision, index, declarations))


def _check(provision: Provision, index: int, declarations: list[Declaration], context: Context) -> Result:
    if provision.spec.is_sampled(index):
        from lawtest.provision.python.comparisons import check_intent  # most specs have no need to wait for it

        return check_intent(provision, index, declarations)
    decision = decide(provision.pair(index))
    with located(provision.place("comparisons", index, "assume")):
        open_ = _not_assumed(decision, provision.spec.comparisons[index].assume)
    try:
        problems = [
            Problem(_headline(decision, breach), (), decision, breach.findings, (), breach.limit, names_direction=True)
            for breach in breaches(decision, declarations)
        ]
    except Undecided as undecided:
        problems = [Problem(f"It is unknown whether the intent holds: {undecided}.")]
    if open_:
        headline = (
            'The intent rests on assumptions that the spec does not make. If they are sound, list them in "assume".'
        )
        problems.append(Problem(headline, (), decision, (), open_))
    return Result(tuple(problems))


def _not_assumed(decision: Decision, keys: list[str]) -> tuple[Assumption, ...]:
    """`matching` stands for all that the matching file assumes, and a heading for the leaves whose headings changed."""
    pair = decision.pair
    named: set[tuple[int, Subject]] = set()
    for key in keys:
        found = [
            (side, pair.rules[side].keys.resolve(key)) for side in SIDES if len(pair.rules[side].keys.find(key)) == 1
        ]
        if not found and key not in ("matching", ALL_PRESENT):
            for rules in pair.rules:
                if rules.keys.find(key):
                    rules.keys.resolve(key)  # says why it is ambiguous
            known = {"matching", *(assumption.key for assumption in decision.assumptions)}
            raise LawtestError(f'"assume" names an unknown fact or condition "{key}"{suggest(key, known)}')
        named |= {(side, target.name if isinstance(target, Fact) else target) for side, target in found}
    return tuple(
        assumption
        for assumption in decision.assumptions
        if not (assumption.from_file and "matching" in keys)
        and not (assumption.kind == "presence" and ALL_PRESENT in keys)
        and named.isdisjoint(_handles(pair, assumption))
    )


def _handles(pair: Pair, assumption: Assumption) -> Iterator[tuple[int, Subject]]:
    for side, subject in enumerate(assumption.subjects):
        rules = pair.rules[side]
        if isinstance(subject, Node) and assumption.kind == "headings":
            yield from ((side, node) for node in rules.keys.path(subject) if node is not rules.root)
        yield side, subject or assumption.key


def _headline(decision: Decision, breach: Breach) -> str:
    declaration, label = breach.declaration, decision.outcome
    if breach.direction is None:
        return f'Declared "{declaration}", but no such case changes that way.'
    some = "some cases" if declaration is None or declaration.source.lower() == "never" else "some cases outside that"
    if decision.pair.outcomes[0].type == "boolean":
        words = {GAIN: f'{some} are newly "{label}"', LOSS: f'{some} are no longer "{label}"'}
    else:
        words = {GAIN: f'"{label}" rises in {some}', LOSS: f'"{label}" falls in {some}'}
    words |= {ENTERS: f"{some} enter scope", LEAVES: f"{some} leave scope"}
    what = words.get(breach.direction, f'"{label}" goes {breach.direction} in {some}')
    if declaration is None:
        return f'{what.capitalize()}, which the intent does not declare. If that is meant, add "scope".'
    return f'Declared "{declaration}", but {what}.'
