"""How every formalization of a provision decides a case on which two of them disagree."""

from __future__ import annotations

from collections.abc import Iterator

from lawtest.compare.deciding import Decider, OutOfScope
from lawtest.compare.pair import Pair
from lawtest.drafting.readings import Readings, Representative
from lawtest.errors import LawtestError
from lawtest.rules.cases import Facts, bind
from lawtest.rules.evaluate import Evaluation
from lawtest.rules.model import Node, Subject, Value
from lawtest.rules.values import OUT_OF_SCOPE, spell, spell_ruling

UNDECIDED = "undecided"


def camps(readings: Readings, case: Representative) -> dict[str, list[str]]:
    """The formalizations by the outcome that they give. Those whose own facts the case leaves open are undecided."""
    pair, example = case.pair, case.finding.case
    decided = zip(pair.names, example.outcomes, strict=True)
    outcomes = {name: spell_ruling(outcome) for name, outcome in decided}
    stated = {name: bind(Facts(example.facts), readings.versions[name], name)[0] for name in pair.names}
    known = {name: Evaluation(facts, readings.versions[name].nodes) for name, facts in stated.items()}
    for name in readings.versions.keys() - outcomes.keys():
        values: dict[Subject, set[Value]] = {}
        for link in (link for link in readings.pairs if name in link.names):
            side = link.names.index(name)
            if (witness := link.names[1 - side]) in known:
                for subject, value in _carried(link, side, known[witness]):
                    values.setdefault(subject, set()).add(value)
        outcomes[name] = _outcome(readings, name, {x: found.pop() for x, found in values.items() if len(found) == 1})
    found: dict[str, list[str]] = {}
    for name in readings.versions:
        found.setdefault(outcomes[name], []).append(name)
    return dict(sorted(found.items(), key=lambda camp: (camp[0] == UNDECIDED, camp[0])))


def _carried(link: Pair, side: int, known: Evaluation) -> Iterator[tuple[Subject, Value]]:
    """What a case says, by way of the matching, about the facts and named conditions of one side."""
    yield from ((x, value) for x, value in known.case.items() if x in link.rules[side].facts)
    for match in link.alignment.matches:
        own, other = match.node(side), match.node(1 - side)
        value = known.values.get(other)
        if isinstance(value, bool) and (other in known.case or own.is_leaf or match in link.cut_points):
            yield own, value != match.opposite


def _outcome(readings: Readings, name: str, facts: dict[Subject, Value]) -> str:
    rules = readings.versions[name]
    # Where the facts settle a named condition, the formalization's own logic decides it.
    plain = {x: value for x, value in facts.items() if not isinstance(x, Node) or x.is_leaf}
    settled = Evaluation(plain, rules.nodes).values
    facts = {x: value for x, value in facts.items() if x in plain or not isinstance(settled.get(x), bool)}  # type: ignore[arg-type]
    try:
        outcome = Decider(rules).decide(facts).outcome
    except OutOfScope:
        return OUT_OF_SCOPE
    except LawtestError:  # the named conditions contradict each other in this formalization
        return UNDECIDED
    return UNDECIDED if outcome is None else spell(outcome)
