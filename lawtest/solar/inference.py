"""Inference: the one model of a stratified program, computed by SQLite, with a derivation for each fact."""

from __future__ import annotations

import json
import sqlite3
import threading
import weakref
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import repeat
from typing import NamedTuple

from lawtest.errors import LawtestError, located
from lawtest.solar.abox import ABox, Fact, memberships
from lawtest.solar.clauses import Clause, sorts_of
from lawtest.solar.program import APPLIES, SUBJECT, YEAR, Program
from lawtest.solar.sql import translate
from lawtest.solar.syntax import Aggregate, Atom, Constant, Variable, parts
from lawtest.solar.tbox import Rule
from lawtest.solar.values import FUNCTIONS, show, store

_TICK = 10_000


class Budget(NamedTuple):
    """The most work that one case may take: facts derived, and steps of SQLite's virtual machine."""

    facts: int = 200_000
    steps: int = 100_000_000


class Derivation(NamedTuple):
    """Why a fact holds: the rule, the facts that it matched or totalled, and those that it needed to be absent."""

    fact: Fact
    rule: Rule
    premises: tuple[Fact, ...]
    absent: tuple[Fact, ...]

    def __str__(self) -> str:
        reasons = [*map(str, self.premises), *(f"not {fact}" for fact in self.absent)]
        cite = f", {self.rule.cite}" if self.rule.cite else ""
        return f"{self.fact}  [{self.rule.id}{cite}]  because {'; '.join(reasons) or self.rule.when}"


class _Step(NamedTuple):
    number: int
    clause: Clause
    sql: str
    variables: tuple[str, ...]
    needs: frozenset[str]
    newest: str | None  # in a recursion, the predicate whose new facts it follows up


@dataclass(frozen=True)
class Inference:
    """All that follows from an ABox. Derivations are put together only when asked for."""

    program: Program
    given: tuple[Fact, ...]
    _sources: Mapping[Fact, tuple[_Step, str]]

    @cached_property
    def inferred(self) -> tuple[Fact, ...]:
        """The derived facts, each after its premises' predicates."""
        return tuple(fact for fact in self._sources if fact.predicate[0] != "#")

    @cached_property
    def breaches(self) -> tuple[str, ...]:
        """Each broken usage contract, with the facts that break it."""
        found = (
            f"{', '.join(map(str, self._reasons(fact)[0]))}: {self.program.contracts[fact.predicate]}"
            for fact in self._sources
            if fact.predicate in self.program.contracts
        )
        return tuple(dict.fromkeys(found))

    def why(self, fact: Fact) -> Derivation | None:
        """The derivation of an inferred fact, or None for any other."""
        if fact not in self._sources or (rule := self._sources[fact][0].clause.rule) is None:
            return None
        return Derivation(fact, rule, *self._reasons(fact))

    def trace(self, facts: Iterable[Fact] | None = None) -> list[Derivation]:
        """The derivations that `facts` rest on, premises first; by default, all."""
        derivations: dict[Fact, Derivation] = {}
        seen = set()
        stack: list[Fact | Derivation] = [*reversed(self.inferred if facts is None else list(facts))]
        while stack:
            if isinstance(top := stack.pop(), Derivation):
                derivations[top.fact] = top
            elif top not in seen and (derivation := self.why(top)):
                seen.add(top)
                stack += [derivation, *reversed(derivation.premises)]
        return list(derivations.values())

    def _reasons(self, fact: Fact) -> tuple[tuple[Fact, ...], tuple[Fact, ...]]:
        step, binding = self._sources[fact]
        sorts = sorts_of(step.clause, self.program.signatures)
        values = {
            name: show(value, sorts[name]) for name, value in zip(step.variables, json.loads(binding), strict=True)
        }

        def pattern(atom: Atom) -> list[str | None]:
            return [
                term.text
                if isinstance(term, Constant)
                else values.get(term.name)
                if isinstance(term, Variable)
                else None
                for term in atom.args
            ]

        premises, absent = [], []
        for condition in step.clause.body:
            if isinstance(condition, Atom):
                found = Fact(condition.predicate, tuple("_" if arg is None else arg for arg in pattern(condition)))
                if not condition.negated:
                    premises.append(found)
                else:
                    absent.append(found._replace(predicate=found.predicate.replace(APPLIES, "overridden by ")))
            for part in parts(condition):
                if isinstance(part, Aggregate):
                    premises += self._matching(part.atom, pattern(part.atom))
        return tuple(dict.fromkeys(premises)), tuple(absent)

    def _matching(self, atom: Atom, pattern: list[str | None]) -> list[Fact]:
        known = tuple(index for index, value in enumerate(pattern) if value is not None)
        if (atom.predicate, known) not in self._indexes:
            index = self._indexes[atom.predicate, known] = {}
            for fact in (*self.given, *self._sources):
                if fact.predicate == atom.predicate:
                    index.setdefault(tuple(fact.args[n] for n in known), []).append(fact)
        found = self._indexes[atom.predicate, known].get(tuple(pattern[n] for n in known), [])
        twins = [(n, atom.args.index(term)) for n, term in enumerate(atom.args) if term is not None]
        return [fact for fact in found if all(fact.args[one] == fact.args[other] for one, other in twins)]

    @cached_property
    def _indexes(self) -> dict[tuple[str, tuple[int, ...]], dict[tuple[str | None, ...], list[Fact]]]:
        return {}


def infer(
    program: Program, abox: ABox, subject: str | None = None, year: int | None = None, budget: Budget | None = None
) -> Inference:
    """What follows from an ABox that `admit` has accepted. Rules see the question as `asked_about` and `asked_year`."""
    question = [Fact(name, (str(value),)) for name, value in ((SUBJECT, subject), (YEAR, year)) if value is not None]
    # Sorted, so that the order of assertions cannot change a derivation.
    given = tuple(sorted({*abox.assertions, *memberships(program, abox), *question}))
    return Inference(program, given, _database(program).derive(given, budget or Budget()))


class _Database:
    """A table for each predicate and prepared statements for each clause. A case is a transaction, rolled back."""

    def __init__(self, program: Program) -> None:
        self.signatures = program.signatures
        self.tables = {name: f"t{n}" for n, name in enumerate(program.signatures)}
        self.lock = threading.Lock()
        self.fault: LawtestError | None = None
        self.steps: list[_Step] = []
        lookups: dict[tuple[str, tuple[int, ...]], None] = {}
        self.strata = [self._prepare(stratum, lookups) for stratum in program.strata]
        statements = len(self.steps) + 2 * len(self.tables) + 10
        self.connection = sqlite3.connect(
            ":memory:", isolation_level=None, check_same_thread=False, cached_statements=statements
        )
        weakref.finalize(self, self.connection.close)
        self.connection.executescript("PRAGMA temp_store = MEMORY; PRAGMA automatic_index = OFF")
        for name, table in self.tables.items():
            columns = ", ".join(f"c{n}" for n in range(len(self.signatures[name])))
            self.connection.execute(f"CREATE TABLE {table} ({columns}, source, binding, UNIQUE ({columns}))")
        for number, (table, searched) in enumerate(lookups):
            if searched != tuple(range(len(searched))):
                self.connection.execute(f"CREATE INDEX i{number} ON {table} ({', '.join(f'c{n}' for n in searched)})")
        for name, function in FUNCTIONS.items():
            self.connection.create_function(f"law_{name}", -1, self._guarded(function.compute), deterministic=True)

    def _prepare(
        self, stratum: tuple[Clause, ...], lookups: dict[tuple[str, tuple[int, ...]], None]
    ) -> tuple[list[_Step], list[_Step]]:
        """The steps that run once, and those that follow up new facts until there are none."""
        concluded = {clause.head.predicate for clause in stratum}
        start = len(self.steps)
        for clause in stratum:
            recursive: list[Atom | None] = [atom for atom in clause.matches if atom.predicate in concluded]
            needs = frozenset(atom.predicate for atom in clause.matches)
            for newest in recursive or [None]:
                with located(clause.place):
                    sql, variables, searched = translate(clause, self.tables, newest)
                lookups.update(dict.fromkeys(searched))
                follows = newest.predicate if newest else None
                self.steps.append(_Step(len(self.steps), clause, sql, variables, needs, follows))
        steps = self.steps[start:]
        return [step for step in steps if not step.newest], [step for step in steps if step.newest]

    def _guarded(self, compute: Callable[..., int]) -> Callable[..., int | None]:
        @lru_cache(maxsize=2**12)
        def guarded(*args: int | None) -> int | None:
            try:
                return None if None in args else compute(*args)
            except LawtestError as error:
                self.fault = error  # sqlite3 reports only that a function raised
                raise

        return guarded

    def derive(self, given: tuple[Fact, ...], budget: Budget) -> dict[Fact, tuple[_Step, str]]:
        ticks = iter(range(budget.steps // _TICK))
        with self.lock:
            self.fault = None
            self.connection.execute("BEGIN")
            try:
                stated = self._load(given)
                self.connection.set_progress_handler(lambda: next(ticks, None) is None, _TICK)
                sizes = self._saturate(dict(stated), budget)
                self.connection.set_progress_handler(None, 0)
                return self._read(stated, sizes)
            finally:
                self.connection.set_progress_handler(None, 0)
                self.connection.rollback()

    def _load(self, given: tuple[Fact, ...]) -> Counter[str]:
        rows: dict[str, list[tuple[object, ...]]] = {}
        for name, args in given:
            rows.setdefault(name, []).append(args)
        for name, listed in rows.items():
            sorts = self.signatures[name]
            stored = listed if set(sorts) == {"text"} else [tuple(map(store, args, sorts)) for args in listed]
            self.connection.executemany(f"INSERT INTO {self.tables[name]} VALUES ({'?, ' * len(sorts)}0, 0)", stored)
        return Counter({name: len(listed) for name, listed in rows.items()})

    def _saturate(self, sizes: dict[str, int], budget: Budget) -> dict[str, int]:
        """Run the strata. Rows are numbered from 1 as they come, so a table's size is also its newest row."""
        room = budget.facts
        execute, filled = self.connection.execute, sizes.keys()

        def run(step: _Step, *parameters: int) -> None:
            nonlocal room
            try:
                added = execute(step.sql, parameters).rowcount
            except sqlite3.Error as error:
                spent = f"inference went past its limit of {budget.steps:,} steps"
                problem = spent if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT else f"cannot evaluate: {error}"
                raise LawtestError(self.fault.problem if self.fault else problem, step.clause.place) from None
            if added:
                name = step.clause.head.predicate
                sizes[name] = sizes.get(name, 0) + added
                if (room := room - added) < 0:
                    raise LawtestError(f"inference went past its limit of {budget.facts:,} facts", step.clause.place)

        for once, recursive in self.strata:
            for step in once:
                if step.needs <= filled:
                    run(step, step.number)
            followed: dict[int, int] = {}
            while recursive and (
                due := [step for step in recursive if sizes.get(step.newest or "", 0) > followed.get(step.number, 0)]
            ):
                for step in due:
                    after, followed[step.number] = followed.get(step.number, 0), sizes[step.newest or ""]
                    run(step, step.number, after)
        return sizes

    def _read(self, stated: Counter[str], sizes: dict[str, int]) -> dict[Fact, tuple[_Step, str]]:
        sources: dict[Fact, tuple[_Step, str]] = {}
        for name, size in sizes.items():
            if size > stated[name]:
                query = f"SELECT * FROM {self.tables[name]} WHERE rowid > ? ORDER BY rowid"
                *columns, numbers, bindings = zip(*self.connection.execute(query, (stated[name],)), strict=True)
                shown = (
                    column if sort == "text" else map(show, column, repeat(sort))
                    for column, sort in zip(columns, self.signatures[name], strict=True)
                )
                for args, number, binding in zip(zip(*shown, strict=True), numbers, bindings, strict=True):
                    sources[Fact(name, args)] = self.steps[number], binding
        return sources


@lru_cache(maxsize=16)
def _database(program: Program) -> _Database:
    return _Database(program)
