"""Findings: the unit of review. Each is one cause, with what changed, when it bites, and an example."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.alignment import NEW, OLD, SIDES, Match
from lawtest.compare.budget import Undecided
from lawtest.compare.changes import Change, changes, scope_changes, scope_place
from lawtest.compare.directions import GAIN, LOSS, Direction
from lawtest.compare.examples import Example, Replay, ReplayError, keyed
from lawtest.compare.extremes import Largest, largest
from lawtest.compare.local import LocalCases, Question, about, describe
from lawtest.compare.pair import Pair
from lawtest.compare.phrases import Phrasebook
from lawtest.compare.rows import Rows, TablePair
from lawtest.compare.solver import Solver
from lawtest.compare.terms import Term
from lawtest.compare.tracing import Cause, causes
from lawtest.compare.valuation import Valuation
from lawtest.errors import LawtestError, Place, located
from lawtest.rules.cases import Facts, bind
from lawtest.rules.model import AMOUNTS, NULL, Expr, Node, Number, mentioned
from lawtest.rules.values import Shown, exact

_DESCRIBED_ROWS = 40  # in a larger table a region is a long list of the rows that it misses, so rows are named instead
_EARLIEST, _LATEST = -60_000, 60_000  # in days from now, more or less
_WORK = 40_000_000  # findings times nodes, since an example may have to be replayed through all the rules


class Extreme(NamedTuple):
    """The largest gain or loss. `bound` is reached, approached, unbounded or "at least"."""

    amount: Number
    bound: str
    example: Example


@dataclass(frozen=True)
class Finding:
    """A node whose own change makes some cases come out differently."""

    direction: str
    where: str
    context: str | None  # the heading that tells a label apart, or the one that cites the law
    cite: str | None
    place: Place
    via: Path | None  # the used file in which the change lies
    changes: tuple[Change, ...]
    when: tuple[str, ...]
    more: bool  # there are local cases beyond those in `when`
    case: Example
    largest: Extreme | None = None
    rows: tuple[tuple[int, ...] | None, ...] | None = None  # of each version that is a table: those the example meets
    cause: Cause | None = field(default=None, compare=False, repr=False)

    @property
    def example(self) -> dict[str, Shown]:
        """Facts that decide both versions, and differently."""
        return self.case.facts


class Explainer:
    """Finds and words the findings of one pair."""

    def __init__(self, pair: Pair, solver: Solver) -> None:
        self.pair = pair
        self.solver = solver
        self.book = Phrasebook(pair.sides)
        self._tables: dict[Match, TablePair] = {}
        self._left = min(solver.budget.findings, max(50, _WORK // sum(len(rules.nodes) for rules in pair.rules)))

    @cached_property
    def _plausible(self) -> Term:
        """What an example should keep to: dates near our own, and no negative amount where nobody gave a range."""
        limits = []
        for side in self.pair.sides:
            for name, fact in side.rules.live_facts.items():
                value = t.value_of(side.term(name))
                if fact.type == "date":
                    limits += [t.at_most(t.const(_EARLIEST), value), t.at_most(value, t.const(_LATEST))]
                elif fact.nulls and fact.min is None and fact.type in AMOUNTS:
                    limits.append(t.at_most(t.ZERO, value))
        return t.and_(*limits)

    def findings(
        self, direction: Direction, within: Term = t.TRUE, prefer: Term = t.TRUE, show: Iterable[Expr] = ()
    ) -> Iterator[Finding]:
        """The findings for the cases in `within`. Examples lie in `prefer` where they can, and settle `show` too."""
        pair, solver = self.pair, self.solver
        found: Iterable[Cause | None] = (
            [None] if direction.refuser is not None else causes(pair, solver, direction, within)
        )
        for cause in found:
            cases = cause.cases if cause else t.and_(direction.cases, within)
            case = (prefer is not t.TRUE and solver.witness(cases, prefer)) or solver.witness(cases)
            if case is None:
                continue
            if prefer is t.TRUE and not case(self._plausible):
                with suppress(Undecided):
                    case = solver.witness(cases, self._plausible) or case
            self._left -= 1
            if self._left < 0:
                raise Undecided("there are more findings than the budget allows")
            if cause:
                with located(cause.match.new.place):
                    finding = self._finding(direction, cause, case, list(show))
                yield finding
            else:
                yield self._scope_finding(direction, cases, case)

    def _finding(self, direction: Direction, cause: Cause, case: Valuation, show: list[Expr]) -> Finding:
        pair = self.pair
        settled = self._settled_choices(cause.cases, case)

        def narrowed(term: Term) -> Term:
            return t.and_(t.substitute(term, settled), *(t.equal(*choice) for choice in settled.items()))

        cases = narrowed(cause.cases) if settled else cause.cases
        match, node, rules = cause.match, cause.match.new, pair.rules[NEW]
        blame = None
        if match.old.table and match.new.table:
            tables = self._tables.get(match) or self._tables.setdefault(match, TablePair(pair, match))
            blame = tables.blame(self.solver, cases, case)
        if blame and node.table and len(node.table.rows) > _DESCRIBED_ROWS:
            local = LocalCases(blame.when, blame.more, [])
        else:
            question = about(pair, cause)
            question = question._replace(cases=cases, goal=narrowed(question.goal)) if settled else question
            local = describe(self.solver, self.book, question, case)
        example = extreme = None
        if pair.outcomes[OLD].type in AMOUNTS and direction.name in (GAIN, LOSS):
            old, new = map(t.value_of, pair.outcomes)
            size = t.weighted([(new, direction.way), (old, -direction.way)])
            most = largest(self.solver, t.substitute(size, settled), cases, case)
            try:
                extreme = Extreme(most.amount, most.bound, self.example(most.case, cause.path, show))
            except LawtestError:  # the search went past the year 9999
                most = Largest(exact(case(size)), "at least", case)
                extreme = Extreme(most.amount, most.bound, self.example(case, cause.path, show))
            if not show and most.bound != "at least":
                case, example = most.case, extreme.example
        example = example or self.example(case, cause.path, show)
        if example.outcomes[OLD] == example.outcomes[NEW]:
            raise ReplayError(f"the versions agree on a case that was to tell them apart: {example}")
        headings = [above for above in rules.keys.path(node)[:-1] if above is not rules.root]
        cite = node.cite or next((above.cite for above in reversed(headings) if above.cite), None)
        return Finding(
            direction.name,
            node.title,
            headings[-1].title if headings else None,
            cite,
            (blame and blame.place) or node.place,
            node.place.file if node.place.file != rules.file else None,
            (blame and blame.changes) or _relevant(changes(pair, match), local),
            local.lines,
            local.more,
            example,
            extreme,
            tuple(self._rows(side, match.node(side), case) for side in SIDES)
            if match.old.table or node.table
            else None,
            cause,
        )

    def _rows(self, side: int, node: Node, case: Valuation) -> tuple[int, ...] | None:
        if not node.table:
            return None
        rows = Rows(self.pair.sides[side], node)
        return tuple(sorted(map(rows.number, rows.applying(case))))

    def _settled_choices(self, cases: Term, case: Valuation) -> dict[Term, Term]:
        """The choices that have one value in all these cases. Z3 is much quicker without the other values' branches."""
        choices = (variable for variable in self.pair.order if cases.hard and variable.type == "text")
        values = {variable: t.const(case(variable)) for variable in islice(choices, 3)}
        return {x: value for x, value in values.items() if not self.solver.possible(cases, t.not_(t.equal(x, value)))}

    def _scope_finding(self, direction: Direction, cases: Term, case: Valuation) -> Finding:
        local = describe(self.solver, self.book, Question(cases, direction.change, direction.scope, {}), case)
        example = self.example(case)
        if direction.refuser is None or example.outcomes[direction.refuser] is not None:
            raise ReplayError(f"a case that was to be out of scope is admitted: {example}")
        edits = _relevant(scope_changes(self.pair), local)
        place = scope_place(self.pair)
        via = place.file if place.file != self.pair.rules[NEW].file else None
        return Finding(direction.name, "Scope", None, None, place, via, edits, local.lines, local.more, example)

    def example(self, case: Valuation, path: Iterable[Match] = (), show: Iterable[Expr] = ()) -> Example:
        """A short example of a case, which spells out the nodes on `path` and all that differ."""
        pair = self.pair
        shown = [subject for expr in show for subject in mentioned(expr)]
        extras = [[x for x in shown if x in rules.facts or x in rules.keys.parent] for rules in pair.rules]
        replays = [Replay(encoding, case) for encoding in pair.sides]
        needs = []
        for side, replay in enumerate(replays):
            focus = {match.node(side) for match in path}

            def is_named(node: Node, side: int = side, focus: set[Node] = focus) -> bool:
                if node in focus or not replays[side].can_name(node):
                    return False
                match = pair.alignment.of[side].get(node)
                alike = case(terms[OLD]) == case(terms[NEW]) if match and (terms := pair.terms(match)) else None
                return node in pair.alignment.unshared[side] if alike is None else alike

            needs.append(replay.needs([*(replay.breaches or [replay.rules.root]), *extras[side]], is_named, focus))
        outcomes = (None if replays[side].breaches else replays[side].outcome(needs[side]) for side in SIDES)
        facts = keyed(replays, pair.names, needs)
        brief = sum(value is False for value in facts.values()) > 2 and all(
            not replay.breaches and replay.holds_nothing_else(bind(Facts(facts), replay.rules, name)[0])
            for replay, name in zip(replays, pair.names, strict=True)
        )
        left_out = (key for key, x in facts.items() if x is NULL and any(key in r.omitted_as_null for r in pair.rules))
        return Example(facts, tuple(outcomes), brief, frozenset(left_out))


def _relevant(edits: list[tuple[Change, Term | None]], local: LocalCases) -> tuple[Change, ...]:
    """The edits that play a part in the local cases, since a node may gain by one edit and lose by another."""
    used = set(t.variables(*local.literals))
    members = {member for literal in local.literals if literal.op == "in" for member in literal.data}

    def plays(term: Term) -> bool:
        if term.op == "in" and members:
            return not members.isdisjoint(term.data)
        return not used.isdisjoint(t.variables(term))

    playing = [change for change, term in edits if term is None or local.more or plays(term)]
    return tuple(playing or (change for change, _ in edits))
