"""A decision table into one of lawtest's for each of its outputs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from lawtest.errors import LawtestError, Place, counted, suggest
from lawtest.formats.dmn import operators as o
from lawtest.formats.dmn import values as v
from lawtest.formats.dmn.definitions import Definitions, reference
from lawtest.formats.dmn.feel import Scope
from lawtest.formats.dmn.inputs import Inputs
from lawtest.formats.dmn.model import DecisionTable, Input, Output, Text, plain_name
from lawtest.formats.dmn.shapes import ANY, NO_NAMES, Shape
from lawtest.formats.dmn.syntax import is_simple
from lawtest.formats.dmn.values import NULL, TRUE, Code, Record, Value
from lawtest.rules.model import Hit, Row, Table

_SINGLE: dict[str, Hit] = {"UNIQUE": "unique", "ANY": "any", "FIRST": "first", "PRIORITY": "priority"}
_AGGREGATED: dict[str, Hit] = {"SUM": "sum", "MIN": "min", "MAX": "max", "COUNT": "count"}
_LISTS = ("COLLECT", "RULE ORDER", "OUTPUT ORDER")


class TableReader:
    """Translates one table in one scope. `shape` is the type of its result."""

    def __init__(
        self, table: DecisionTable, shape: Shape, scope: Scope, inputs: Inputs, definitions: Definitions, place: Place
    ) -> None:
        self.table, self.shape, self.scope, self.place = table, shape, replace(scope, strict=True), place
        self.inputs, self.definitions = inputs, definitions
        self.feel, self.shapes, self.loose = inputs.feel, inputs.shapes, inputs.model.loose
        self.hit = _hit(table)
        self.guards: list[Code] = []  # that the inputs have allowed values, where no fact's range says so
        self.conditions: list[str] = []  # of each row
        self._results: dict[int, list[Code]] = {}

    def read(self) -> Value:
        """The table's value, which is a context if it has several outputs."""
        table, names = self.table, [output.name for output in self.table.outputs]
        if not names or (len(names) > 1 and (not all(names) or len(set(names)) < len(names))):
            raise LawtestError("a table needs an output, and a name of its own for each of several")
        for number, rule in enumerate(table.rules, 1):
            if (len(rule.tests), len(rule.results)) != (len(table.inputs), len(names)):
                cells = f"{counted(len(rule.tests), 'input cell')} and {counted(len(rule.results), 'output cell')}"
                problem = f"row {number} has {cells}, where the table has {len(table.inputs)} and {len(names)}"
                raise LawtestError(problem, self.place._replace(line=rule.line))
        self.conditions = self._conditions()
        if len(names) == 1:
            return self._output(0, self.scope.path)
        return Record({x: partial(self._output, index, f"{self.scope.path}.{x}") for index, x in enumerate(names)})

    @contextmanager
    def _at(self, text: Text, where: str) -> Iterator[None]:
        self.inputs.line = text.line
        try:
            yield
        except LawtestError as error:
            if error.place.file:
                raise
            raise LawtestError(f"{where}: {error.problem}", self.place._replace(line=text.line)) from None

    def _conditions(self) -> list[str]:
        subjects = [self._subject(index, column) for index, column in enumerate(self.table.inputs)]
        columns = [self._column(index, subject) for index, subject in enumerate(subjects) if subject]
        guards = [guard.at(v.AND) for guard in self.guards]
        rows = ([*guards, *(column[row] for column in columns)] for row in range(len(self.table.rules)))
        return [" and ".join(filter(None, cells)) or "true" for cells in rows]

    def _subject(self, index: int, column: Input) -> Value | None:
        """The value of an input column. One that no row looks at need not be readable."""
        text, unread = column.expression, all(rule.tests[index].source in ("", "-") for rule in self.table.rules)
        with suppress(*[LawtestError] * unread), self._at(text, f"input {index + 1}"):
            if not text.source:
                raise LawtestError("the input expression is empty")
            value = self.feel.expression(text, self.scope)
            if isinstance(value, Code) and value.kind is None:
                self.inputs.hint(value, self.shapes.named(text.type_ref))
                value = self.feel.expression(text, self.scope)
            return value
        return None

    def _column(self, index: int, subject: Value) -> list[str]:
        """The source of each cell, which is empty where any value will do."""
        column = self.table.inputs[index]
        title = plain_name(column.expression.source)
        title = f'"{title}"' if is_simple(title) else f"input {index + 1}"
        cells: dict[tuple[str, str | None], str] = {}
        tests = [rule.tests[index] for rule in self.table.rules]
        for number, text in enumerate(tests, 1):
            if (text.source, text.language) not in cells and text.source not in ("", "-"):
                with self._at(text, f"row {number}, {title}"):
                    test = self.feel.cell(text, subject, self.scope, column.alias)
                cells[text.source, text.language] = test.holds.at(v.AND)
        if column.allowed and column.allowed.source != "-":
            with self._at(column.allowed, f"the allowed values of {title}"):
                self._restrict(column, column.allowed, v.scalar(subject), tests)
        return [cells.get((text.source, text.language), "") for text in tests]

    def _restrict(self, column: Input, allowed: Text, subject: Code, cells: Sequence[Text]) -> None:
        test = self.shapes.allows(allowed, subject)
        if self.loose:  # the engine does not heed the list, so it is a range only if the rows keep to it
            scope = self.scope.bind({"?": subject, column.alias: subject})
            texts = {text.source: text for text in cells if text.source not in ("", "-")}.values()
            named = (x for text in texts for x, _ in self.feel.tests(text, scope)[0] if isinstance(x, Code) and x.fixed)
            if all(self.shapes.surely_allows(allowed, code) for code in named):
                self.inputs.restrict(subject, allowed)
            else:
                self.inputs.unrestrict(subject)
        elif not self.inputs.restrict(subject, allowed) and not self.shapes.surely_allows(allowed, subject):
            self.guards.append(test)

    def _shape(self, output: Output) -> Shape:
        """The type of an output, with its allowed values."""
        shape = self.shapes.named(output.type_ref)
        if len(self.table.outputs) > 1:
            outer = self.shape.components[output.name]() if output.name in self.shape.components else ANY
        else:
            outer = self.shape if self.hit in _SINGLE.values() else ANY
        shape = outer if shape is ANY else replace(shape, allowed=shape.allowed or outer.allowed)
        listed = output.allowed and output.allowed.source != "-"
        return replace(shape, allowed=(output.allowed, *shape.allowed)) if output.allowed and listed else shape

    def _result(self, text: Text, shape: Shape, where: str) -> Code:
        with self._at(text, where):
            value = self.feel.expression(text, self.scope)
            if not isinstance(value, Code) or shape.item:
                raise LawtestError(f"a result that is {'a list' if shape.item else v.describe(value)} is not supported")
            code = v.scalar(self.shapes.conform(value, replace(shape, allowed=()) if self.loose else shape))
            if code.kind == "null" != value.kind:
                raise LawtestError(f"{text.source} is not one of the output's allowed values")
            return code

    def results(self, index: int) -> list[Code]:
        """The cells of an output column, and then its default."""
        if index not in self._results:
            output = self.table.outputs[index]
            title = f'output "{output.name}"' if output.name else "output"
            with self._at(Text("", self.table.line), title):
                shape = self._shape(output)
            cells = [(rule.results[index], f"row {number}") for number, rule in enumerate(self.table.rules, 1)]
            cells.append((output.default or Text("", None), "default"))
            made: dict[tuple[str, str | None], Code] = {}
            first = NULL
            for text, where in cells:
                if (text.source, text.language) not in made:
                    code = made[text.source, text.language] = self._result(text, shape, f"{where}, {title}")
                    with self._at(text, f"{where}, {title}"):
                        first = code if first.kind in (None, "null") else first
                        if self.hit != "count" and first.kind not in (None, "null"):
                            v.want(code, first.kind)
            self._results[index] = [made[text.source, text.language] for text, _ in cells]
        return self._results[index]

    def _output(self, index: int, path: str) -> Code:
        *results, default = self.results(index)
        hit, order, agree = self.hit, tuple[str, ...](), tuple[str, ...]()
        rows = [
            Row(when, result.text, rule.note, self.place._replace(line=rule.line))
            for when, result, rule in zip(self.conditions, results, self.table.rules, strict=True)
        ]
        kept = list(range(len(rows)))
        with self._at(Text("", self.table.line), f"hit policy {self.table.policy}"):
            if hit == "priority" and len(self.table.outputs) == 1:
                self._ranks(0)
                order = tuple(code.text for code in self._order(0))
            elif hit == "priority":
                ranks = [self._ranks(x) for x, output in enumerate(self.table.outputs) if self._shape(output).allowed]
                hit, kept = "first", sorted(kept, key=list(zip(*ranks or [self._ranks(0)], strict=True)).__getitem__)
            elif hit == "any" and len(self.table.outputs) > 1:
                agree = self._agreement(index)
            elif hit in _AGGREGATED.values():
                kept = [row for row in kept if self.table.rules[row].results[0].source or not self.loose]
                results, default = self._aggregated(results, default)
            default = o.branch(o.junction("and", self.guards or [TRUE]), default, NULL)
            code = v.one_of("", v.ATOM, [*results, default])
        if kept != list(range(len(rows))):
            rows = [rows[row]._replace(number=row + 1) for row in kept]
        unstated = default.kind == "null" and hit != "count"
        table = Table(hit, tuple(rows), None if unstated else default.text, order, agree)
        code = reference(self.definitions.add(path, table, self.place), replace(code, fixed=False, nullable=True))
        return replace(code, among=None) if hit in ("sum", "count") else code

    def _aggregated(self, results: list[Code], default: Code) -> tuple[list[Code], Code]:
        if self.hit == "count":
            return [o.number(1)], v.want(default, "number") if self.table.outputs[0].default else o.number(0)
        dated = self.hit != "sum" and any(code.kind == "date" for code in results)
        *results, default = (v.want(code, "date" if dated else "number") for code in (*results, default))
        return results, default

    def _order(self, index: int) -> list[Code]:
        """The values of an output, by falling priority."""
        allowed = self._shape(self.table.outputs[index]).allowed
        if not allowed:
            raise LawtestError("no output lists its values, so the rows have no priority")
        tests, negated = self.feel.tests(allowed[0], NO_NAMES)
        codes = [test for test, _ in tests if isinstance(test, Code)]
        if negated or len(codes) < len(tests):
            raise LawtestError(f"priority is supported among listed values, not in `{allowed[0].source[:200]}`")
        return codes

    def _ranks(self, index: int) -> list[int]:
        order = [v.constant(code) for code in self._order(index)]
        ranks = []
        for number, code in enumerate(self.results(index)[:-1], 1):
            if not code.fixed or (code.kind != "null" and v.constant(code) not in order):
                raise LawtestError(f"row {number} gives `{code.text[:100]}`, which is not one of the listed values")
            ranks.append(order.index(value) if (value := v.constant(code)) in order else len(order))
        return ranks

    def _agreement(self, index: int) -> tuple[str, ...]:
        """What each row gives in the other outputs, on which overlapping rows must agree too."""
        columns = [self.results(other)[:-1] for other in range(len(self.table.outputs)) if other != index]
        columns = [column for column in columns if len({code.text for code in column}) > 1]
        if not all(code.fixed for column in columns for code in column):
            raise LawtestError("with several outputs, results that are computed are not supported")
        spelt = ([v.literal(v.constant(x), x.kind).text for x in column] for column in columns)  # type: ignore[arg-type]
        return tuple(map(", ".join, zip(*spelt, strict=True)))


def _hit(table: DecisionTable) -> Hit:
    policy, aggregation = table.policy, table.aggregation
    if policy in _SINGLE:
        return _SINGLE[policy]
    if policy not in _LISTS:
        raise LawtestError(f'there is no hit policy "{policy}"{suggest(policy, [*_SINGLE, *_LISTS])}')
    if policy != "COLLECT" or not aggregation:
        raise LawtestError(f"the hit policy {policy} gives a list, which is not supported")
    if aggregation not in _AGGREGATED:
        raise LawtestError(f'there is no aggregation "{aggregation}"{suggest(aggregation, _AGGREGATED)}')
    if len(table.outputs) > 1:
        raise LawtestError(f"COLLECT with {aggregation} needs a table with one output")
    return _AGGREGATED[aggregation]
