"""The types of a rule's facts, from how it uses them."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from lawtest.errors import LawtestError, Place
from lawtest.formats.jsonlogic.syntax import ARITHMETIC, EQUALITIES, ORDERINGS, Rule
from lawtest.rules.javascript import is_date, to_number
from lawtest.rules.model import Fact, Type, kind_of

# What a use asks of a fact. "digits" is text that JavaScript would read as a number, "truth" only asks whether it
# is truthy, "presence" whether it is there, "list" what it holds, and "result" may make it the rule's value.
_TYPES: dict[str, Type] = {"date": "date", "number": "number", "text": "text", "digits": "text", "boolean": "boolean"}
_TYPES |= {"same": "text", "truth": "boolean", "result": "boolean", "presence": "text"}
_COERCING = {"boolean": {"truth"}, "number": {"number", "coerced"}, "text": {"presence"}}


def infer(rule: Rule, declared: Mapping[str, Fact]) -> dict[str, Fact]:
    """Every fact that the rule names, but for lists, of which it only asks whether they hold something."""
    uses = _Uses({name: kind_of(fact.type) for name, fact in declared.items()})
    for _ in range(10):  # a fact that is only compared with another takes that one's type in the next round
        before = dict(uses.kinds)
        uses.visit(rule, "result")
        uses.kinds = {x: kind for x, found in uses.found.items() if (kind := _kind(found))} | uses.declared
        if uses.kinds == before:
            break
    facts = {}
    for name, found in uses.found.items():
        if fact := declared.get(name) or _fact(name, found):
            loose = {use for use in found if use not in ("default", "any")} <= _COERCING.get(fact.type, set())
            facts[name] = replace(
                fact,
                optional=fact.optional or not {"presence", "default"}.isdisjoint(found),
                nulls="omitted only" if "default" in found else "omitted",
                loose=loose and name not in declared,
            )
    return facts


def member_name(name: str, member: object) -> str:
    """The yes/no fact that a list holds a constant."""
    return f"{name}[{json.dumps(member, ensure_ascii=False, default=float)}]"


def _kind(found: Iterable[str]) -> str | None:
    return next((use for use in ("date", "number", "text", "digits", "boolean") if use in found), None)


def _fact(name: str, found: dict[str, Place]) -> Fact | None:
    place = next(iter(found.values()))
    if clash := next(
        (x for x in (("number", "text"), ("number", "date"), ("boolean", "text")) if {*x} <= {*found}), None
    ):
        problem = f'"{name}" is used both as {" and as ".join(clash)}; give its type under "facts"'
        raise LawtestError(problem, found[clash[1]])
    if "list" in found and "text" not in found:
        if other := next((use for use in found if use != "list"), None):
            raise LawtestError(
                f'"{name}" is a list, of which only "in" may ask; if it is text, say so under "facts"', found[other]
            )
        return None
    return Fact(name, next((type_ for use, type_ in _TYPES.items() if use in found), "text"), place=place)


class _Uses:
    def __init__(self, declared: dict[str, str]) -> None:
        self.declared = declared
        self.kinds = dict(declared)
        self.found: dict[str, dict[str, Place]] = defaultdict(dict)

    def kind(self, *rules: Rule) -> str | None:
        """What some of the rules are known to give."""
        return _kind({self._kind(rule) or "" for rule in rules})

    def _kind(self, rule: Rule) -> str | None:
        op, _, args, value = rule
        if op == "const":
            if isinstance(value, str):
                return "text" if not value.strip() or to_number(value) is None else "digits"
            return None if value is None else "boolean" if isinstance(value, bool) else "number"
        if op == "var":
            return self.kinds.get(value) or self.kind(*args)
        if op in ("if", "and", "or", "list"):
            return self.kind(*((*args[1::2], args[-1]) if op == "if" else args))
        return "number" if op in ARITHMETIC else "text" if op in ("cat", "substr") else "boolean"

    def visit(self, rule: Rule, *wanted: str) -> None:
        op, place, args, value = rule
        if op == "var":
            self.found[value] |= {x: place for x in (*wanted, *["default"] * len(args)) if x not in self.found[value]}
            for default in args:
                self.visit(default, *wanted)
                if "truth" not in wanted:
                    self.found[value].setdefault(self.kind(default) or "any", place)
        elif op in ("if", "and", "or", "list"):
            self._passing_on(rule, wanted)
        elif op == "in" and args[1].op == "var" and args[0].op == "const":
            self.visit(args[1], "list")
        else:
            for index, arg in enumerate(args):
                self.visit(arg, *self._asks(rule, index))

    def _passing_on(self, rule: Rule, wanted: tuple[str, ...]) -> None:
        """These give one of their arguments, so a fact among those is like the others."""
        op, _, args, _ = rule
        values = [*range(1, len(args), 2), len(args) - 1] if op == "if" else range(len(args))
        kinds = {self._kind(args[index]) for index in values}
        alike = None if "truth" in wanted or op == "list" or (op != "if" and "boolean" in kinds) else self.kind(rule)
        for index, arg in enumerate(args):
            tested = index not in values or (
                op == "and" and index < len(args) - 1 and wanted == ("result",) and not alike
            )
            self.visit(arg, *(["truth"] if tested else [*wanted, *[alike or "any"], *["strict"] * bool(alike)]))

    def _asks(self, rule: Rule, index: int) -> tuple[str, ...]:
        op, _, args, _ = rule
        others = args[:index] + args[index + 1 :] if op in (*ORDERINGS, *EQUALITIES, "in") else ()
        if op in ORDERINGS:
            dated = self.kind(*others) == "date" or any(x.op == "const" and is_date(x.value) for x in others)
            return ("date",) if dated else ("number", "strict") if self.kind(*others) != "number" else ("number",)
        if op in EQUALITIES and (others[0].op, others[0].value) == ("const", None):
            return "presence", "strict"
        if op in EQUALITIES or (op == "in" and args[1].op == "list"):
            kind = self.kind(*others) or "same"
            return (kind,) if op in ("==", "!=") and others[0].op == "const" else (kind, "strict")
        if op in ARITHMETIC or (op == "substr" and index):
            return ("number", "parsed") if op in ("+", "*") else ("number",)
        return {"!": ("truth",), "!!": ("truth",), "missing": ("presence",)}.get(op, ("text",))
