"""Regions in the users' terms."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from lawtest.compare import terms as t
from lawtest.compare.encoding import Encoding
from lawtest.compare.terms import Term, atom_of
from lawtest.rules.cases import quote
from lawtest.rules.evaluate import round_half_away
from lawtest.rules.functions import FUNCTIONS
from lawtest.rules.model import Fact, Number
from lawtest.rules.values import spell

SOME, NOT_ALL = "at least one of ", "not all of "
_MEMBERS = 12


class Phrase(NamedTuple):
    """What to say when a condition holds, and when it does not. One about the rest of a list goes last."""

    holds: str
    fails: str
    last: bool = False

    @classmethod
    def of(cls, label: str) -> Phrase:
        """The phrase for a label."""
        return cls(label, f"not: {label}")


def listed(items: Sequence[str], word: str = "or", most: int = _MEMBERS) -> str:
    """`a, b or c`, with a count in place of those past `most`."""
    if len(items) > most:
        items = [*items[:most], f"{len(items) - most} more"]
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def for_reading(number: Number) -> Number:
    """A number rounded to two places, or to six if it is small."""
    return round_half_away(number, 2 if number * number >= 1 else 6)


def _readable(number: Number) -> Number:
    """A number itself if it is a decimal, and else rounded to one."""
    return for_reading(number) if "/" in spell(number) else number


def _edge(value: Number, fact: Fact) -> str:
    return "about " * (_readable(value) != value) + spell(_readable(value), fact.type)


class Phrasebook:
    """Words for the variables of one or two versions."""

    def __init__(self, encodings: Iterable[Encoding]) -> None:
        self.facts: dict[Term, Fact] = {}
        self.phrases: dict[Term, Phrase] = {}
        for encoding in encodings:
            for subject in encoding.subjects:
                whole, fact = encoding.term(subject), encoding.rules.fact(subject)
                term, absent = t.value_of(whole), t.not_(t.present(whole))
                if absent.op == "var":
                    self.phrases[absent] = Phrase(f"{fact.name} is null", f"{fact.name} is not null")
                if term.op == "var" and term.type != "boolean":
                    earlier = self.facts.get(term, fact)
                    choices = fact.choices and earlier.choices and (*earlier.choices, *fact.choices)
                    self.facts[term] = Fact(fact.name, fact.type, choices=choices)
                elif term.op == "var":
                    self.phrases[term] = Phrase.of(fact.label or fact.name)
        self._position = {term: index for index, term in enumerate([*self.phrases, *self.facts])}

    def region(self, literals: Iterable[Term], named: Mapping[Term, Phrase]) -> str:
        """A conjunction of literals as one line."""
        parts: list[tuple[bool, bool, int, str]] = []
        ranges: dict[Term, list[Term]] = {}
        order = {term: index for index, term in enumerate(named)}
        for literal in literals:
            atom = atom_of(literal)
            term = next((term for term in (literal, t.not_(literal)) if term in named), atom)
            if phrase := named.get(term) or self.phrases.get(term):
                position = order.get(term, self._position.get(term, 0))
                parts.append(
                    (phrase.last, term is not literal, position, phrase.holds if term is literal else phrase.fails)
                )
            elif atom.op in ("bound", "in"):
                ranges.setdefault(atom.args[0], []).append(literal)
            else:
                parts.append((False, True, len(self._position), self._arithmetic(literal)))
        parts += [(False, False, self._position.get(var, 0), self._range(var, tests)) for var, tests in ranges.items()]
        words = list(dict.fromkeys(text for *_, text in sorted(parts)))
        if len(words) > 1 and (some := words[-2].removeprefix(SOME)) == words[-1].removeprefix(NOT_ALL):
            words[-2:] = [f"some but {NOT_ALL}{some}"]
        if len(words) > 2 * _MEMBERS:
            words[_MEMBERS:-1] = [f"{len(words) - _MEMBERS - 1} more conditions"]
        if len(words) > 1 and max(parts)[0]:
            words[-1] = f"and {words[-1]}"
        return ", ".join(words) or "always"

    def _fact(self, variable: Term) -> Fact:
        name = variable.data if variable.op == "var" else self._value(variable)
        return self.facts.get(variable) or Fact(name, variable.type)

    def _range(self, variable: Term, literals: list[Term]) -> str:
        fact = self._fact(variable)
        if variable.type == "text":
            inside = [set(literal.data) for literal in literals if literal.op == "in"]
            outside = {member for literal in literals if literal.op == "not" for member in literal.args[0].data}
            if fact.choices and (inside or len(set(fact.choices) - outside) <= max(3, len(outside))):
                inside.append(set(fact.choices))
            if inside:
                return f"{fact.name} is {listed([*map(quote, sorted(set.intersection(*inside) - outside))])}"
            members = listed([*map(quote, sorted(outside))], "and")
            return f"{fact.name} is {'not' if len(outside) == 1 else 'none of'} {members}"
        low = max(((x.args[0].data[0], not x.args[0].data[1]) for x in literals if x.op == "not"), default=None)
        high = min(((x.data[0], not x.data[1]) for x in literals if x.op == "bound"), default=None)
        if low and variable.type == "integer":
            low = low[0] + 1, False
        start = low and f"{'above ' * low[1]}{_edge(low[0], fact)}"
        end = high and f"{'below ' * (not high[1])}{_edge(high[0], fact)}"
        if low and high:
            joint = "to" if not low[1] else "up to" if high[1] else "and"
            return f"{fact.name} {start}" + ("" if start == end else f" {joint} {end}")
        more, less = (" or later", " or earlier") if fact.type == "date" else (" or more", " or less")
        return (
            f"{fact.name} {start}{more * (not low[1])}" if low else f"{fact.name} {end}{less * bool(high and high[1])}"
        )

    def _arithmetic(self, literal: Term) -> str:
        atom = atom_of(literal)
        if atom.op == "same":
            return (" is " if atom is literal else " is not ").join(map(self._value, atom.args))
        if atom.op != "le":
            return Phrase.of(self._value(atom))[atom is not literal]  # type: ignore[return-value]
        constant, parts = t.linear(atom.args[0])
        # Solved for the term with the smallest factor, which is the finest-grained: income, and not children.
        subject, factor = min(parts, key=lambda part: (part[1] * part[1], part[0].op != "var", self._value(part[0])))
        constant, parts = t.linear(t.minus(subject, t.div(atom.args[0], t.const(factor))))
        if self._is_date(subject) and (parts or constant.denominator == 1):
            words = ("on or before", "after") if factor > 0 else ("on or after", "before")
            edge = self._sum(parts, constant) if parts else spell(constant, "date")
            return f"{self._value(subject)} {words[atom is not literal]} {edge}"
        rounded = [(part, _readable(number)) for part, number in parts], _readable(constant)
        words = ("at most", "above") if factor > 0 else ("at least", "below")
        about = "about " * (rounded != (parts, constant))
        return f"{self._value(subject)} {words[atom is not literal]} {about}{self._sum(*rounded)}"

    def _is_date(self, term: Term) -> bool:
        if term.op == "apply":
            return term.data in FUNCTIONS and FUNCTIONS[term.data].gives == "date"
        return term in self.facts and self.facts[term].type == "date"

    def _sum(self, parts: list[tuple[Term, Number]], constant: Number) -> str:
        words = [("-" * (n < 0) if n * n == 1 else f"{spell(n)} * ") + self._value(part) for part, n in parts]
        words += [spell(constant)] if constant or not words else []
        return " + ".join(sorted(words, key=lambda word: word.startswith("-"))).replace("+ -", "- ")

    def _value(self, term: Term) -> str:
        if term.op == "var":
            return self._fact(term).name
        if term.op == "apply":
            name = term.data.removeprefix("has ")
            typed = zip(term.args, FUNCTIONS[name].takes, strict=True)
            args = (spell(x.data, kind) if (x.op, kind) == ("const", "date") else self._value(x) for x, kind in typed)
            return f"{name}({', '.join(args)}){'' if name == term.data else ' exists'}"
        if term.type == "text" and term.op == "const":
            return json.dumps(term.data, ensure_ascii=False)
        if term.op == "floor":
            return f"floor({self._value(term.args[0])})"
        if term.op in ("mul", "div"):
            operands = (
                self._value(arg) if arg.op in ("var", "const") else f"({self._value(arg)})" for arg in term.args
            )
            return (" * " if term.op == "mul" else " / ").join(operands)
        constant, parts = t.linear(term)
        return "…" if term.op == "ite" else self._sum(parts, constant)
