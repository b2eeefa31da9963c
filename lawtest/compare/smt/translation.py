"""Terms as Z3's expressions, and its models as cases."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import z3

from lawtest.compare.budget import Undecided
from lawtest.compare.cells import another
from lawtest.compare.smt.theories import ON_TEXT, Month, in_sequence, meaning, string, text_of
from lawtest.compare.terms import FUNCTION, Term, arguments, const
from lawtest.graphs import postorder
from lawtest.rules.model import Number, Value
from lawtest.rules.values import exact


class Translation:
    """A Z3 context of its own, so that no answer depends on what else the process has asked."""

    def __init__(self) -> None:
        self.context = z3.Context()
        self.variables: list[Term] = []
        self.tangled: set[Term] = set()  # those with products, quotients or rounding
        self.strings = False
        self.calendar: set[int] = set()  # the months whose days Z3 is to be told
        self.months: dict[Term, list[Month]] = {}
        self._built: dict[Term, Any] = {}
        self._texts: dict[str, int] = {}  # while text is only tested for equality, a number can stand for it
        self._ties: dict[Term, list[Any]] = {}  # what the variables that stand for a term mean

    def opaque(self, terms: Sequence[Term]) -> list[Term]:
        """The opaque applications in the terms. Once there is a function, text is built anew as strings."""
        if not have_functions(terms):
            return []
        calls = [part for part in postorder(terms, arguments) if part.op == "apply"]
        if not self.strings and any(call.args[0].type == "text" for call in calls):
            self.strings, self._built, self.variables = True, {}, []
        return [call for call in calls if call.data not in ON_TEXT]

    def formulas(self, terms: Sequence[Term], *also: Term) -> list[Any]:
        """The terms, with what each `floor` and function in them or in `also` means."""
        formulas = [self.build(term) for term in (*terms, *also)][: len(terms)]
        tangled = [term for term in (*terms, *also) if term in self.tangled]
        parts = postorder(tangled, arguments)
        formulas += [tie for part in parts for tie in self._ties.get(part, ())]
        months = [month for part in parts for month in self.months.get(part, ())]
        return [*formulas, *in_sequence(months), *(x for month in months for x in month.known(sorted(self.calendar)))]

    def blamed(self, solver: Any, assumed: list[Term]) -> list[Term]:
        """Of the assumed terms, those that a solver needed to find that they cannot hold."""
        core = {reason.get_id() for reason in solver.unsat_core()}
        return [term for term in assumed if self.build(term).get_id() in core]

    def satisfiable(self, solver: Any, assumed: Sequence[Term]) -> bool:
        """Whether a solver's formulas can hold along with these terms."""
        asts = (z3.Ast * len(assumed))(*(self.build(term).as_ast() for term in assumed))
        answer = z3.Z3_solver_check_assumptions(self.context.ref(), solver.solver, len(assumed), asts)
        if answer == z3.Z3_L_UNDEF:
            if "keyboard" in solver.reason_unknown():
                raise KeyboardInterrupt
            raise Undecided("Z3 could not decide it within its budget")
        return bool(answer == z3.Z3_L_TRUE)

    def case(self, model: Any) -> dict[Term, Value] | None:
        """The case in a model, unless it has irrational numbers."""
        case: dict[Term, Value] = {}
        texts = {number: text for text, number in self._texts.items()}
        for variable in self.variables:
            value = model.eval(self.build(variable), model_completion=True)
            if variable.type == "boolean":
                case[variable] = z3.is_true(value)
            elif variable.type == "text" and self.strings:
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
                    self.variables.append(part)
                if part.op in ("mul", "div", "floor", "apply") or not self.tangled.isdisjoint(part.args):
                    self.tangled.add(part)
        return self._built[term]

    def _apply(self, term: Term, args: list[Any]) -> Any:
        # The C API is called directly where terms are many: the Python wrappers check sorts at ten times the cost.
        context = self.context
        match term.op:
            case "var":
                return z3.Const(term.digest.hex(), self._sort(term))
            case "apply":
                value, self._ties[term], self.months[term] = meaning(term, args, self._sort(term))
                return value
            case "const" if term.type == "text" and self.strings:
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
        sorts = {"boolean": z3.BoolSort, "number": z3.RealSort, **({"text": z3.StringSort} if self.strings else {})}
        return sorts.get(term.type, z3.IntSort)(self.context)

    def _number(self, number: Number, like: Term) -> Any:
        return (z3.IntVal if like.type == "integer" else z3.RealVal)(str(number), self.context)

    def _nary(self, make: Any, args: list[Any], wrap: Any) -> Any:
        return wrap(make(self.context.ref(), len(args), (z3.Ast * len(args))(*(a.ast for a in args))), self.context)


def have_functions(terms: Sequence[Term]) -> bool:
    """Whether a function is applied in the terms."""
    return any(term.hard == FUNCTION for term in terms)
