"""Terms in Z3: for arithmetic, for optimization, and for what outgrows a decision diagram."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import Any

import z3

from lawtest.compare.budget import Budget, Undecided
from lawtest.compare.cells import another
from lawtest.compare.guesses import CENTURY, dates_in, guesses, nonlinear, relaxed
from lawtest.compare.rounding import in_periods, keeps_order, rounds_branches
from lawtest.compare.terms import (
    FALSE,
    FUNCTION,
    Term,
    and_,
    arguments,
    bound,
    const,
    equal,
    floor,
    not_,
    or_,
    rewrite,
    signed,
    weighted,
)
from lawtest.compare.theories import ON_TEXT, Month, in_sequence, meaning, string, text_of
from lawtest.compare.valuation import Valuation
from lawtest.errors import LawtestError
from lawtest.graphs import postorder
from lawtest.rules.model import Number, Value
from lawtest.rules.values import exact

_REFINEMENTS = 12
_FIRST_GUESSES, _GUESSES = 4, 60


class Smt:
    """A Z3 context of its own, so that no answer depends on what else the process has asked."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._context = z3.Context()
        self._solver = z3.SimpleSolver(ctx=self._context)
        self._solver.set("rlimit", budget.z3_query, "arith.propagate_eqs", False, "phase_selection", 0)
        self._built: dict[Term, Any] = {}
        self._variables: list[Term] = []
        self._tangled: set[Term] = set()  # those with products, quotients or rounding
        self._texts: dict[str, int] = {}  # while text is only tested for equality, a number can stand for it
        self._strings = False
        self._calendar: set[int] = set()  # the months whose days Z3 has been told
        self._months: dict[Term, list[Month]] = {}
        self._ties: dict[Term, list[Any]] = {}  # what the variables that stand for a term mean

    def possible(self, terms: Sequence[Term]) -> bool:
        """Whether the terms can all hold."""
        return self._check(terms) is not None

    def core(self, fixed: Sequence[Term], literals: list[Term]) -> list[Term]:
        """Of literals that cannot all hold along with the fixed terms, some that already cannot."""
        if _have_functions([*fixed, *literals]):
            return literals
        solver = self._holding(fixed)
        if solver is not self._solver:
            return literals
        return literals if self._satisfiable(solver, literals) else self._blamed(solver, literals)

    def witness(self, terms: Sequence[Term], plain: bool) -> dict[Term, Value] | None:
        """A case in which the terms all hold. A `plain` one is in whole numbers, or else in cents, if it can be."""
        solver = None
        if plain and (usual := [_within(x, 0, CENTURY) for call in self._opaque(terms) for x in dates_in(call)]):
            with suppress(Undecided):
                solver = self._check([*terms, *usual], share=4)
        if solver is not None:
            terms = [*terms, *usual]
        elif (solver := self._check(terms)) is None:
            return None
        case = self._case(solver.model())
        if case is not None and not plain:
            return case
        if case is not None and self._strings:
            typeable = {x: re.sub(r"[^!-~]", "x", v) if isinstance(v, str) else v for x, v in case.items()}
            case = typeable if Valuation(typeable)(and_(*terms)) else case
        reals = [variable for variable in self._variables if variable.type == "number"]
        for scale in (1, 100, 10**6):
            if case is not None and (rounded := _rounded(case, reals, scale, and_(*terms))) is not None:
                return rounded
            scaled = [weighted([(real, scale)]) for real in reals]
            try:
                found = self._check([*terms, *(equal(floor(term), term) for term in scaled)], share=20)
            except Undecided:
                continue
            if found is not None and (plain_case := self._case(found.model())):
                return plain_case
        if case is None:
            raise Undecided("the only cases that Z3 found have irrational numbers")
        return case

    def supremum(self, objective: Term, terms: Sequence[Term]) -> Number | float | None:
        """Z3's claim for the least upper bound of an objective, which may be `inf`. The caller must check it."""
        self._budget.spend_query()
        if any(part.op in ("mul", "div", "apply") for part in postorder([objective, *terms], arguments)):
            return None
        optimizer = z3.Optimize(ctx=self._context)
        optimizer.set("rlimit", self._budget.z3_query // 100)
        optimizer.add(*self._formulas(terms, objective))
        handle = optimizer.maximize(self.build(objective))
        try:
            if optimizer.check() != z3.sat:
                return None
        except z3.Z3Exception:
            return None
        infinite, value, _ = (Fraction(part.as_string()) for part in handle.upper_values())
        return math.inf if infinite > 0 else exact(value)

    def prime_implicants(self, term: Term, care: Term, tests: Sequence[Term]) -> Iterator[list[Term]]:
        """The loop of the paper's Appendix B: signed tests that force `term` where `care` holds, and cover it."""
        if self._opaque([term, care]):
            raise Undecided("cases that turn on a power, on letter case or on the calendar cannot be listed")
        uncovered, contrary = (z3.SimpleSolver(ctx=self._context) for _ in range(2))
        for solver, goal in (uncovered, term), (contrary, not_(term)):
            solver.set("rlimit", self._budget.z3_query)
            solver.add(*self._formulas([care, goal], *tests))
        while self._satisfiable(uncovered, []):
            model = uncovered.model()
            cube = [signed(test, z3.is_true(model.eval(self.build(test), model_completion=True))) for test in tests]
            self._satisfiable(contrary, cube)
            cube = self._blamed(contrary, cube)
            for literal in list(cube):
                shorter = [other for other in cube if other is not literal]
                if not self._satisfiable(contrary, shorter):
                    cube = shorter
            yield cube
            uncovered.add(self.build(not_(and_(*cube))))

    def _check(self, terms: Sequence[Term], share: int = 1) -> Any:
        """The solver that holds a model of the terms, or None if they have none. Linear stand-ins are tried first."""
        if not nonlinear(terms):
            return self._check_as_stated(terms, share)
        with suppress(Undecided):
            if not self._linear.possible(relaxed(terms)):
                return None
        untried = guesses(terms, _GUESSES)
        if (solver := self._guessed(terms, islice(untried, _FIRST_GUESSES))) is not None:
            return solver
        try:
            return self._refined(terms, share)
        except Undecided:
            if share > 1 or (solver := self._guessed(terms, untried)) is None:
                raise
            return solver

    @cached_property
    def _linear(self) -> Smt:
        """Another Z3, so that the variables of relaxed terms stay out of the cases of this one."""
        return Smt(self._budget)

    def _guessed(self, terms: Sequence[Term], tries: Iterable[dict[Term, Term]]) -> Any:
        for values in tries:
            pins = [equal(*pin) for pin in values.items()]
            with suppress(Undecided, LawtestError):  # a guess may make a number too long
                linear = [rewrite(term, values) for term in terms]
                if FALSE not in linear and (solver := self._check_as_stated([*linear, *pins], 20)) is not None:
                    return solver
        return None

    def _refined(self, terms: Sequence[Term], share: int) -> Any:
        """Z3 may give an opaque function any value, so each model is checked, and Z3 is told where it was wrong."""
        opaque, learnt = self._opaque(terms), list[Term]()
        if not opaque:
            return self._check_as_stated(terms, share)
        self._calendar.clear()
        hints = [equal(call, call.args[0]) for call in opaque if call.type == "text"]
        for _ in range(_REFINEMENTS):
            for hinted in (hints, []) if hints else ([],):
                if (solver := self._check_as_stated([*terms, *learnt, *hinted], share)) is not None:
                    break
            else:
                return None
            if (case := self._case(solver.model())) is None:
                break
            value = Valuation(case)
            if value(and_(*terms)):
                return solver
            for month in (month for call in opaque for month in self._months[call]):
                count = solver.model().eval(month.count, model_completion=True).as_long()
                self._calendar.update(range(count - 1, count + 2))
            hints = [hint for call in opaque for hint in _near(call, value)]
            for call in opaque:
                at = and_(*(equal(arg, const(value(arg))) for arg in call.args))
                learnt.append(or_(not_(at), equal(call, const(value(call)))))
        raise Undecided("Z3 cannot see far enough into a power, into letter case or into leap years")

    def _opaque(self, terms: Sequence[Term]) -> list[Term]:
        """The opaque applications in the terms. Once there is a function, text is built anew as strings."""
        if not _have_functions(terms):
            return []
        calls = [part for part in postorder(terms, arguments) if part.op == "apply"]
        if not self._strings and any(call.args[0].type == "text" for call in calls):
            self._strings, self._built, self._variables = True, {}, []
        return [call for call in calls if call.data not in ON_TEXT]

    def _check_as_stated(self, terms: Sequence[Term], share: int) -> Any:
        for term in terms:
            self.build(term)
        if not self._tangled.isdisjoint(terms):
            if rounds_branches(terms):  # a schedule's own thresholds mostly bound the search, and periods slow it
                for hurry, reword in (4, list), (1, in_periods):
                    with suppress(Undecided):
                        return self._solved(self._holding(reword(terms), share * hurry))
                return self._solved(self._holding([*terms, *keeps_order(terms)], share))
            terms = in_periods(terms)
        return self._solved(self._holding(terms, share))

    def _solved(self, solver: Any) -> Any:
        return solver if self._satisfiable(solver, []) else None

    def _holding(self, terms: Sequence[Term], share: int = 1) -> Any:
        """A solver that holds just these terms: whatever is left from other questions slows Z3 down."""
        self._budget.spend_query()
        built = self._formulas(terms)
        if self._tangled.isdisjoint(terms):
            solver = self._solver
            solver.pop(solver.num_scopes())
            solver.push()
        else:
            solver = z3.Solver(ctx=self._context)  # used once, it may preprocess and pick a strategy
            solver.set("rlimit", self._budget.z3_query // (4 * share))  # its units take longer
        for formula in built:
            z3.Z3_solver_assert(self._context.ref(), solver.solver, formula.ast)
        return solver

    def _formulas(self, terms: Sequence[Term], *also: Term) -> list[Any]:
        """The terms, with what each `floor` and function in them or in `also` means."""
        formulas = [self.build(term) for term in (*terms, *also)][: len(terms)]
        tangled = [term for term in (*terms, *also) if term in self._tangled]
        parts = postorder(tangled, arguments)
        formulas += [tie for part in parts for tie in self._ties.get(part, ())]
        months = [month for part in parts for month in self._months.get(part, ())]
        return [*formulas, *in_sequence(months), *(x for month in months for x in month.known(sorted(self._calendar)))]

    def _blamed(self, solver: Any, assumed: list[Term]) -> list[Term]:
        core = {reason.get_id() for reason in solver.unsat_core()}
        return [term for term in assumed if self.build(term).get_id() in core]

    def _satisfiable(self, solver: Any, assumed: Sequence[Term]) -> bool:
        asts = (z3.Ast * len(assumed))(*(self.build(term).as_ast() for term in assumed))
        answer = z3.Z3_solver_check_assumptions(self._context.ref(), solver.solver, len(assumed), asts)
        if answer == z3.Z3_L_UNDEF:
            if "keyboard" in solver.reason_unknown():
                raise KeyboardInterrupt
            raise Undecided("Z3 could not decide it within its budget")
        return bool(answer == z3.Z3_L_TRUE)

    def _case(self, model: Any) -> dict[Term, Value] | None:
        case: dict[Term, Value] = {}
        texts = {number: text for text, number in self._texts.items()}
        for variable in self._variables:
            value = model.eval(self.build(variable), model_completion=True)
            if variable.type == "boolean":
                case[variable] = z3.is_true(value)
            elif variable.type == "text" and self._strings:
                case[variable] = text_of(value)
            elif variable.type == "text":
                case[variable] = texts.setdefault(value.as_long(), another(texts.values()))
            elif z3.is_algebraic_value(value):
                return None
            else:
                case[variable] = exact(Fraction(value.as_string()))
        return case

    def build(self, term: Term) -> Any:
        """A term as a Z3 expression."""
        if term not in self._built:
            for part in postorder([term], arguments, self._built):
                self._built[part] = self._apply(part, [self._built[arg] for arg in part.args])
                if part.op == "var":
                    self._variables.append(part)
                if part.op in ("mul", "div", "floor", "apply") or not self._tangled.isdisjoint(part.args):
                    self._tangled.add(part)
        return self._built[term]

    def _apply(self, term: Term, args: list[Any]) -> Any:
        # The C API is called directly where terms are many: the Python wrappers check sorts at ten times the cost.
        context = self._context
        match term.op:
            case "var":
                return z3.Const(term.digest.hex(), self._sort(term))
            case "apply":
                value, self._ties[term], self._months[term] = meaning(term, args, self._sort(term))
                return value
            case "const" if term.type == "text" and self._strings:
                return string(term.data, context)
            case "const" if term.type == "boolean":
                return z3.BoolVal(term.data, context)
            case "const" if term.type == "text":
                return z3.IntVal(self._texts.setdefault(term.data, len(self._texts)), context)
            case "const":
                return self._number(term.data, term)
            case "not":
                return z3.BoolRef(z3.Z3_mk_not(context.ref(), args[0].ast), context)
            case "and" | "or":
                return self._nary(z3.Z3_mk_and if term.op == "and" else z3.Z3_mk_or, args, z3.BoolRef)
            case "bound" | "le":
                limit, strict = term.data or (0, False)
                edge = self._number(limit, term.args[0])
                return z3.BoolRef(
                    (z3.Z3_mk_lt if strict else z3.Z3_mk_le)(context.ref(), args[0].ast, edge.ast), context
                )
            case "in":
                return self._nary(z3.Z3_mk_or, [args[0] == self.build(const(text)) for text in term.data], z3.BoolRef)
            case "same":
                return args[0] == args[1]
            case "floor":
                whole = z3.Int(term.digest.hex(), context)
                self._ties[term] = [whole <= args[0], args[0] < whole + 1]
                return whole
            case "ite" if term.type == "text":
                return z3.If(*args)
        if term.type == "number":
            args = [
                z3.ToReal(arg) if part.type == "integer" else arg for part, arg in zip(term.args, args, strict=True)
            ]
        match term.op:
            case "sum":
                constant, *factors = (self._number(number, term) for number in term.data)
                products = [self._nary(z3.Z3_mk_mul, [*pair], z3.ArithRef) for pair in zip(factors, args, strict=True)]
                return self._nary(z3.Z3_mk_add, [constant, *products], z3.ArithRef)
            case "ite":
                return z3.ArithRef(z3.Z3_mk_ite(context.ref(), *(arg.ast for arg in args)), context)
            case "mul":
                return args[0] * args[1]
        return z3.If(args[1] == 0, 0, args[0] / args[1])

    def _sort(self, term: Term) -> Any:
        sorts = {"boolean": z3.BoolSort, "number": z3.RealSort, **({"text": z3.StringSort} if self._strings else {})}
        return sorts.get(term.type, z3.IntSort)(self._context)

    def _number(self, number: Number, like: Term) -> Any:
        return (z3.IntVal if like.type == "integer" else z3.RealVal)(str(number), self._context)

    def _nary(self, make: Any, args: list[Any], wrap: Any) -> Any:
        return wrap(make(self._context.ref(), len(args), (z3.Ast * len(args))(*(a.ast for a in args))), self._context)


def _have_functions(terms: Sequence[Term]) -> bool:
    return any(term.hard == FUNCTION for term in terms)


def _near(call: Term, value: Valuation) -> list[Term]:
    """That a function's arguments stay as they are, but for dates, which may move by some days."""
    dates = dates_in(call)
    fixed = call.args[:2] if call.data.endswith("date") else [arg for arg in call.args if arg not in dates]
    return [*(equal(arg, const(value(arg))) for arg in fixed), *(_within(x, value(x), 14) for x in dates)]


def _within(date: Term, centre: int, days: int) -> Term:
    return and_(bound(date, centre + days), not_(bound(date, centre - days)))


def _rounded(case: dict[Term, Value], reals: list[Term], scale: int, goal: Term) -> dict[Term, Value] | None:
    """The case with its numbers moved to multiples of 1/scale, if the goal survives that."""
    for real in reals:
        scaled = Fraction(Valuation(case)(real)) * scale
        if scaled.denominator > 1:
            moves = (case | {real: exact(Fraction(step(scaled), scale))} for step in (math.floor, math.ceil))
            moved = next((move for move in moves if Valuation(move)(goal)), None)
            if moved is None:
                return None
            case = moved
    return case
