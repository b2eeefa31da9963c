"""Terms as clauses in a SAT solver: for logic and thresholds that outgrow a decision diagram."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from itertools import count

from pysat.solvers import Glucose4

from lawtest.compare.budget import Budget, Undecided
from lawtest.compare.cells import another, between, rank
from lawtest.compare.terms import Case, Term, operands
from lawtest.compare.valuation import Valuation
from lawtest.graphs import postorder
from lawtest.rules.model import Value

_OPENED = 24


class _Model(Valuation):
    """A case whose yes/no terms are looked up in the solver's model, since only a few of them will be asked for."""

    def __init__(self, typed: Case, model: list[int], literals: dict[Term, int]) -> None:
        size = len(model)

        def known(term: Term) -> bool | None:
            number = abs(literal := literals.get(term, 0))
            return model[number - 1] == literal if 0 < number <= size else None

        super().__init__(typed, known)
        self._literals = literals

    @property
    def case(self) -> Case:
        return {term: self(term) for term in self._literals if term.op == "var"} | dict(super().case)


class Clauses:
    """Each term is defined once, and a question only assumes some, so what is learnt serves the later ones."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._solver = Glucose4(bootstrap_with=[[1]])
        self._count = 1
        self._literals: dict[Term, int] = {}
        self._model: list[int] = []  # the last, which often answers the next question too
        self._bounds: dict[Term, list[Term]] = defaultdict(list)  # of a number, in rising order
        self._members: dict[Term, dict[str, int]] = defaultdict(dict)  # of a text, that it is each value
        self._taken: dict[Term, int] = {}  # of a text, that it is one of those values

    def possible(self, goal: Term) -> bool:
        """Whether a term that is not `hard` can hold."""
        known, level, assumed = self._literals, {goal: None}, []
        for depth in count():  # a conjunction is assumed part by part, which adds no clause, unless it is a long chain
            opened = {part: None for part in level if part.op == "and" and part not in known and depth < _OPENED}
            assumed += [known.get(part) or self._literal(part) for part in level if part not in opened]
            if not (level := {arg: None for part in opened for arg in part.args}):
                break
        if len(self._model) == self._count and all(self._model[abs(literal) - 1] == literal for literal in assumed):
            return True
        self._budget.spend_query()
        self._solver.conf_budget(self._budget.sat_conflicts)
        answer = self._solver.solve_limited(assumed)
        if answer is None:
            raise Undecided("the SAT solver could not decide it within its budget")
        if answer:
            self._model = model = self._solver.get_model()
            model += range(-len(model) - 1, -self._count - 1, -1)  # a variable in no clause is left out
        return bool(answer)

    def witness(self, goal: Term) -> Valuation | None:
        """A case in which it holds."""
        if not self.possible(goal):
            return None
        model, literals = self._model, self._literals
        case: dict[Term, Value] = {}
        for variable, bounds in self._bounds.items():
            index = bisect_left(bounds, True, key=lambda bound: model[literals[bound] - 1] > 0)
            case[variable] = between(*(bounds[n].data if 0 <= n < len(bounds) else None for n in (index - 1, index)))
        for variable, members in self._members.items():
            chosen = [text for text, literal in members.items() if model[literal - 1] > 0]
            case[variable] = chosen[0] if chosen else another(members)
        return _Model(case, model, literals)

    def _literal(self, term: Term) -> int:
        literals = self._literals
        for part in postorder([term], operands, literals):
            literals[part] = self._define(part)
        return literals[term]

    def _fresh(self) -> int:
        self._count += 1
        return self._count

    def _define(self, term: Term) -> int:
        op, literals, add = term.op, self._literals, self._solver.add_clause
        if op == "not":
            return -literals[term.args[0]]
        if op == "const":
            return 1 if term.data else -1
        if op == "and":
            return -self._any([-literals[arg] for arg in term.args])
        if op == "or":
            return self._any([literals[arg] for arg in term.args])
        if op == "in":
            return self._any([self._member(term.args[0], text) for text in term.data])
        own = self._fresh()
        if op == "var":
            return own
        bounds = self._bounds[term.args[0]]
        index = bisect_left(bounds, rank(term.data), key=lambda bound: rank(bound.data))
        if index:
            add([-literals[bounds[index - 1]], own])
        if index < len(bounds):
            add([-own, literals[bounds[index]]])
        bounds.insert(index, term)
        return own

    def _any(self, literals: list[int]) -> int:
        own = self._fresh()
        self._solver.append_formula([[-own, *literals], *([own, -literal] for literal in literals)])
        return own

    def _member(self, variable: Term, text: str) -> int:
        members = self._members[variable]
        if text not in members:
            own = members[text] = self._fresh()
            earlier = self._taken.get(variable, -1)
            self._solver.add_clause([-own, -earlier])
            self._taken[variable] = self._any([own, earlier])
        return members[text]
