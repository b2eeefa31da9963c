"""Z3's check of a TBox for rules that can never fire and rules that contradict each other.

Each question is put about a small world: the facts that a rule needs, how those could have been concluded, and
what other rules and the contracts say of them. The world leaves things out and adds nothing, so "never fires" is a
proof. A contradiction is one that nothing in that world rules out.
"""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from operator import eq, ge, gt, le, lt, ne
from typing import Any, Literal, NamedTuple

import z3

from lawtest.errors import LawtestError, Place
from lawtest.solar.clauses import Clause
from lawtest.solar.program import APPLIES, SUBJECT, YEAR, Program
from lawtest.solar.syntax import Aggregate, Atom, Call, Comparison, Constant, Term, Variable, parts
from lawtest.solar.values import UNIT, store

UNFOLDED = 8  # clauses, in one world
INSTANCES = 32  # of one clause, in one world
WORK = 5_000_000
_ORDER = {"==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}


class Flaw(NamedTuple):
    kind: Literal["never fires", "contradiction", "undecided"]
    rules: tuple[str, ...]
    problem: str
    place: Place

    def __str__(self) -> str:
        return str(LawtestError(self.problem, self.place))


def find_flaws(program: Program) -> list[Flaw]:
    """The rules that no case within the contracts can fire, and the pairs whose conclusions can clash."""
    index = _Index(program)
    return [*_idle(index), *_clashing(index)]


class _Index:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.context = z3.Context()
        self.names: dict[str, int] = {}
        self.definitions: dict[str, list[Clause]] = defaultdict(list)
        self.by_rule: dict[str, list[Clause]] = {rule.id: [] for rule in program.tbox.rules}
        for clause in program.clauses:
            self.definitions[clause.head.predicate].append(clause)
            if clause.rule and not clause.head.predicate.startswith(APPLIES):
                self.by_rule.get(clause.rule.id, []).append(clause)
        self.assertable = {*program.vocabulary, *program.lineage, SUBJECT, YEAR}
        self.contracts = [clause for name in program.contracts for clause in self.definitions[name]]


def _idle(index: _Index) -> Iterator[Flaw]:
    def fires(clause: Clause) -> Any:
        world = _World(index)
        world.assume(clause, world.true)
        return world.check(index.contracts)

    for name, clauses in index.by_rule.items():
        verdicts = []
        for clause in clauses:
            verdicts.append(fires(clause))
            if verdicts[-1] == z3.sat:
                break
        else:
            if z3.unknown in verdicts:
                yield Flaw("undecided", (name,), "Z3 could not tell whether this rule can fire", clauses[0].place)
            else:
                problem = "this rule can never fire: its conditions, the other rules and the contracts leave no case"
                yield Flaw("never fires", (name,), problem, clauses[0].place)


def _clashing(index: _Index) -> Iterator[Flaw]:
    reported = set()
    for contract in index.contracts:
        about = {atom.predicate for atom in contract.matches}
        others = [each for each in index.contracts if {atom.predicate for atom in each.matches} != about]
        for atoms in itertools.combinations(contract.matches, 2):
            for one, other in itertools.product(*(index.definitions[atom.predicate] for atom in atoms)):
                names = tuple(sorted({clause.rule.id for clause in (one, other) if clause.rule}))
                if len(names) < 2 or names in reported:
                    continue
                world = _World(index)
                scope = world.assume(contract, world.true)
                for atom, clause in zip(atoms, (one, other), strict=True):
                    world.conclude(clause, world.true, world.terms(atom, scope))
                if (verdict := world.check(others)) != z3.unsat:
                    reported.add(names)
                    says = index.program.contracts[contract.head.predicate]
                    both = f'"{names[0]}" and "{names[1]}" from applying together, against the contract: {says}'
                    if verdict == z3.sat:
                        problem = f"nothing keeps {both}; narrow one, or let one override the other"
                        yield Flaw("contradiction", names, problem, other.place)
                    else:
                        yield Flaw("undecided", names, f"Z3 could not tell what keeps {both}", other.place)


class _Known(NamedTuple):
    """An atom that holds, or that has no match, wherever `guard` is true."""

    guard: Any
    args: list[Any]


class _World:
    def __init__(self, index: _Index) -> None:
        self.index = index
        self.real = z3.RealSort(index.context)
        self.true = z3.BoolVal(True, index.context)
        self.solver = z3.SimpleSolver(index.context)
        self.solver.set(rlimit=WORK)
        self.holds: dict[str, list[_Known]] = defaultdict(list)
        self.lacks: dict[str, list[_Known]] = defaultdict(list)
        self.unexplained: list[tuple[str, _Known]] = []

    def assume(self, clause: Clause, guard: Any) -> dict[str, Any]:
        """Let the body hold of fresh individuals wherever `guard` does."""
        scope: dict[str, Any] = {}
        tests = []
        for condition in clause.body:
            if isinstance(condition, Comparison):
                tests += self.compare(condition, scope)
                continue
            for term in condition.args:
                if isinstance(term, Variable) and term.name not in scope:
                    scope[term.name] = z3.FreshConst(self.real)
            known = _Known(guard, self.terms(condition, scope))
            (self.lacks if condition.negated else self.holds)[condition.predicate].append(known)
            if not condition.negated:
                declared = self.index.program.properties.get(condition.predicate)
                kinds = zip(known.args, declared.arguments if declared else (), strict=False)
                tests += [z3.IsInt(arg) for arg, kind in kinds if kind in ("integer", "date")]
                if condition.predicate not in self.index.assertable:
                    self.unexplained.append((condition.predicate, known))
        self.solver.add(z3.Implies(guard, self.all(tests)))
        return scope

    def conclude(self, clause: Clause, guard: Any, args: list[Any]) -> None:
        """Let the clause conclude `args` wherever `guard` holds."""
        head = self.terms(clause.head, self.assume(clause, guard))
        self.solver.add(z3.Implies(guard, self.same(head, args)))
        if clause.rule and (name := APPLIES + clause.rule.id) in self.index.program.signatures:
            self.holds[name].append(_Known(guard, head[: len(self.index.program.signatures[name])]))

    def check(self, contracts: Sequence[Clause]) -> Any:
        room = UNFOLDED
        for name, known in self.unexplained:  # grows on the way
            clauses = self.index.definitions[name]
            if len(clauses) <= room:
                room -= len(clauses)
                ways = [z3.FreshBool(ctx=self.index.context) for _ in clauses]
                self.solver.add(z3.Implies(known.guard, self.any(ways)))
                for clause, way in zip(clauses, ways, strict=True):
                    self.conclude(clause, way, known.args)
        for name in SUBJECT, YEAR:  # there is one question
            for one, other in itertools.pairwise(self.holds[name]):
                self.solver.add(self.same(one.args, other.args))
        for name, absences in list(self.lacks.items()):
            for absent in absences:
                for present in self.holds[name]:
                    self.solver.add(z3.Not(z3.And(absent.guard, present.guard, self.same(absent.args, present.args))))
                for clause in self.index.definitions[name]:
                    self.deny(clause, absent)
        for contract in contracts:
            self.deny(contract, _Known(self.true, []))
        return self.solver.check()

    def deny(self, clause: Clause, absent: _Known) -> None:
        """No facts of this world make the clause conclude what is absent."""
        if any(isinstance(each, Atom) and each.negated and not self.lacks.get(each.predicate) for each in clause.body):
            return
        totals = (part for each in clause.body for part in parts(each) if isinstance(part, Aggregate))
        if any(total.function in ("least", "greatest") for total in totals):
            return  # these may have no value, and then the clause concludes nothing whatever it compares
        choices = itertools.product(*(self.holds[atom.predicate] for atom in clause.matches))
        for chosen in map(iter, itertools.islice(choices, INSTANCES)):
            scope: dict[str, Any] = {}
            tests = [absent.guard]
            for condition in clause.body:
                if isinstance(condition, Comparison):
                    tests += self.compare(condition, scope)
                elif condition.negated:
                    args = self.terms(condition, scope)
                    tests.append(self.any([self.covers(each, args) for each in self.lacks[condition.predicate]]))
                else:
                    known = next(chosen)
                    for term, arg in zip(condition.args, known.args, strict=False):
                        if isinstance(term, Variable):
                            scope.setdefault(term.name, arg)
                    tests += [known.guard, self.same(self.terms(condition, scope), known.args)]
            self.solver.add(z3.Not(self.all([*tests, self.same(self.terms(clause.head, scope), absent.args)])))

    def covers(self, absent: _Known, args: list[Any]) -> Any:
        """That whatever matches `args` is known to be absent."""
        if any(arg is None and known is not None for arg, known in zip(args, absent.args, strict=True)):
            return z3.Not(self.true)
        return z3.And(absent.guard, self.same(absent.args, args))

    def same(self, left: list[Any], right: list[Any]) -> Any:
        pairs = zip(left, right, strict=False)
        return self.all([a == b for a, b in pairs if a is not None and b is not None and a is not b])

    def all(self, tests: list[Any]) -> Any:
        return z3.And(*tests) if len(tests) > 1 else tests[0] if tests else self.true

    def any(self, tests: list[Any]) -> Any:
        return z3.Or(*tests) if tests else z3.Not(self.true)

    def compare(self, comparison: Comparison, scope: dict[str, Any]) -> list[Any]:
        left, operator, right = comparison.left, comparison.operator, comparison.right
        if binding := comparison.binding(scope):
            scope[binding[0]] = self.term(binding[1], scope)
            return []
        if operator in _ORDER:
            return [_ORDER[operator](self.term(left, scope), self.term(right, scope))]
        if isinstance(right, Call) and right.function == "any":
            found = [self.term(left, scope) == self.term(each, scope) for each in right.args]
        else:
            words = left.args if isinstance(left, Call) and left.function == "any" else (left,)
            found = [self.opaque("in", [self.term(each, scope), self.term(right, scope)]) == 1 for each in words]
        return [self.any(found) if operator == "in" else z3.Not(self.any(found))]

    def terms(self, atom: Atom, scope: dict[str, Any]) -> list[Any]:
        return [term and self.term(term, scope) for term in atom.args]

    def term(self, term: Term, scope: dict[str, Any]) -> Any:
        if isinstance(term, Variable):
            return scope[term.name]
        if isinstance(term, Constant):
            value, names = store(term.text, term.sort), self.index.names
            number = names.setdefault(value, len(names)) if isinstance(value, str) else Fraction(value, UNIT)
            return z3.RealVal(number, self.index.context)
        if isinstance(term, Aggregate):
            # Aggregates that differ only in the names of their variables are one function of the outer ones.
            used = list(dict.fromkeys(each.name for each in parts(term) if isinstance(each, Variable)))
            labels = {f"Variable(name={name!r})": f"{n}{name in scope}" for n, name in enumerate(used)}
            shape = re.sub(r"Variable\(name='[^']*'\)", lambda match: labels.get(match[0], match[0]), repr(term))
            total = self.opaque(shape, [scope[name] for name in used if name in scope])
            if term.function == "count":
                self.solver.add(total >= 0, z3.IsInt(total))
            return total
        args = [self.term(each, scope) for each in term.args]
        match term.function:
            case "plus":
                return args[0] + args[1]
            case "minus":
                return args[0] - args[1]
            case "times" if any(isinstance(each, Constant) for each in term.args):
                return args[0] * args[1]
            case "min" | "max":
                return z3.If(args[0] <= args[1], *(args if term.function == "min" else args[::-1]))
        return self.opaque(term.function, args)

    def opaque(self, name: str, args: list[Any]) -> Any:
        return z3.Function(f"f {name}", *[self.real] * (len(args) + 1))(*args)
