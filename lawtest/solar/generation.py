"""ABoxes near the thresholds of some TBoxes and interpreters, made by changing known cases."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from random import Random
from typing import NamedTuple, get_args

from lawtest.compare.sampling import Pool
from lawtest.errors import LawtestError
from lawtest.solar.abox import ABox, Fact
from lawtest.solar.knowledge import Answer, Knowledge
from lawtest.solar.scoring import as_amount
from lawtest.solar.syntax import Constant, parts
from lawtest.solar.values import DATATYPES, FUNCTIONS, UNIT, Sort, show, store

_NUDGES = [Decimal(text) for text in ("0", "0", "1", "-1", "0.01", "-0.01")]


class Query(NamedTuple):
    """All that an answer depends on."""

    abox: ABox
    subject: str | None
    year: int | None

    def stating(self, facts: Iterable[Fact]) -> Query:
        return self._replace(abox=ABox(tuple(facts), self.abox.individuals))


def constants(knowledge: Knowledge) -> set[Constant]:
    """The numbers, dates and words written in the rules and in the interpreter."""
    conditions = (each for clause in knowledge.program.clauses for each in (clause.head, *clause.body))
    found = {part for each in conditions for part in parts(each) if isinstance(part, Constant)}
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # it will fail in the sandbox too
        for node in ast.walk(ast.parse(knowledge.interpreter)):
            if isinstance(node, ast.Constant) and (text := str(node.value)):
                for sort in ("number", "date"):
                    with suppress(LawtestError):
                        found.add(Constant(show(store(text, sort), sort), sort))
    return found


class Generator:
    """Seeded changes to queries."""

    def __init__(self, old: Knowledge, new: Knowledge, seed: int) -> None:
        self.random = Random(seed)
        self.vocabulary = old.program.vocabulary | new.program.vocabulary
        before, after = constants(old), constants(new)
        self.pools = {
            sort: Pool(*({each.text for each in found if each.sort == sort} for found in (before, after)))
            for sort in get_args(Sort)
        }

    def constant(self, sort: Sort, default: str) -> str:
        return self.pools[sort].draw(self.random, default)

    def near(self, query: Query, answer: Answer) -> Query:
        """`query` with one to three changes. `answer` shows the figures that are computed from it."""
        for _ in range(self.random.choice((1, 1, 2, 3))):
            move = self.random.choices((self.number, self.day, self.year, self.drop, self.add), (6, 3, 1, 1, 2))[0]
            with suppress(LawtestError):  # a value out of range
                query = move(query, answer) or self.add(query, answer)
        return query

    def slots(self, query: Query, sort: Sort) -> list[tuple[int, int]]:
        return [
            (row, column)
            for row, fact in enumerate(query.abox.assertions)
            if fact.predicate in self.vocabulary
            for column, kind in enumerate(self.vocabulary[fact.predicate].arguments[: len(fact.args)])
            if DATATYPES.get(kind) == sort
        ]

    def number(self, query: Query, answer: Answer) -> Query | None:
        if not (slots := self.slots(query, "number")):
            return None
        row, column = self.random.choice(slots)
        target = Decimal(self.constant("number", "0")) + self.random.choice(_NUDGES)
        # A threshold may apply to a figure computed from the input, so shift the input by that figure's distance.
        computed = [arg for fact in answer.inference.inferred for arg in fact.args] if answer.inference else []
        printed = re.findall(r"\d+(?:\.\d+)?", " ".join(answer.working))
        figures = self.random.choice([[], computed, printed])
        amounts = [amount for text in dict.fromkeys(figures) if (amount := as_amount(text)) is not None]
        if amounts:
            target += (as_amount(query.abox.assertions[row].args[column]) or 0) - self.random.choice(amounts)
        return _with(query, [(row, column, show(store(str(abs(target)), "number"), "number"))])

    def day(self, query: Query, answer: Answer) -> Query | None:
        slots = self.slots(query, "date")
        return _with(query, [(*self.random.choice(slots), self.some_day(query))]) if slots else None

    def some_day(self, query: Query) -> str:
        year = query.year or 2000
        years = int(Decimal(self.constant("number", "0")))  # small numbers may be ages
        year -= years if 0 <= years < min(year, 130) else 0
        day = self.random.choice([f"{year:04}-12-31", f"{year:04}-01-01", f"{year:04}-07-01", None])
        day = day or self.constant("date", f"{year:04}-12-31")
        return show(int(store(day, "date")) + self.random.choice((0, 0, 1, -1)) * UNIT, "date")

    def year(self, query: Query, answer: Answer) -> Query | None:
        """The whole case moved to a year that is written somewhere, or next to one."""
        numbers = self.pools["number"].groups
        years = [pool for each in numbers if (pool := [int(n) for n in each if n.isdigit() and 1900 < int(n) < 2100])]
        if query.year is None or not years:
            return None
        year = self.random.choice(self.random.choice(years)) + self.random.choice((-1, 0, 1))
        shift, moved = (year - query.year) * UNIT, []
        for row, column in self.slots(query, "date"):
            day = store(query.abox.assertions[row].args[column], "date")
            moved.append((row, column, show(FUNCTIONS["add_years"].compute(day, shift), "date")))
        return _with(query, moved)._replace(year=min(year, date.max.year))

    def drop(self, query: Query, answer: Answer) -> Query | None:
        """Without one fact, or without all that is said of one individual."""
        if not (facts := query.abox.assertions):
            return None
        gone, whole = self.random.choice(facts), self.random.random() < 0.7
        return query.stating(fact for fact in facts if fact != gone and not (whole and fact.args[:1] == gone.args[:1]))

    def add(self, query: Query, answer: Answer) -> Query:
        if not self.vocabulary:
            return query
        facts = query.abox.assertions
        names = [query.subject or "someone", *dict.fromkeys(fact.args[0] for fact in facts if fact.args)]
        chosen = self.random.choice(list(self.vocabulary.values()))

        def value(kind: str) -> str:
            match kind:
                case "decimal" | "integer":
                    return f"{Decimal(self.constant('number', '0')) + self.random.choice(_NUDGES[:4]):f}"
                case "date":
                    return self.some_day(query)
                case "string":
                    return self.constant("text", "other")
                case "boolean":
                    return self.random.choice(("true", "false"))
            return self.random.choice([*names, names[0], "other"])

        return query.stating((*facts, Fact(chosen.name, tuple(map(value, chosen.arguments)))))


def _with(query: Query, changes: Sequence[tuple[int, int, str]]) -> Query:
    facts = list(query.abox.assertions)
    for row, column, value in changes:
        args = facts[row].args
        facts[row] = facts[row]._replace(args=(*args[:column], value, *args[column + 1 :]))
    return query.stating(facts)
