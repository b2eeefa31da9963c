"""Case files: JSON Lines as in SARA, LegalBench's TSV, and plain CSV."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, Field

from lawtest.errors import LawtestError, Place, located
from lawtest.files import read_text
from lawtest.formats.document import parse_json
from lawtest.formats.schema import Schema, Text, validate
from lawtest.formats.tables import open_table
from lawtest.rules.values import read_number, spell
from lawtest.solar.abox import ABox, Fact
from lawtest.solar.scoring import as_amount, read_sum

_COLUMNS = {"id", "case id", "index", "description", "text", "question", "answer", "expected", "subject", "year"}


@dataclass(frozen=True)
class Case:
    """A question about some facts, with its right answer. `abox` is there if the file gives assertions."""

    id: str
    text: str
    question: str
    expected: Decimal
    subject: str | None = None
    year: int | None = None
    abox: ABox | None = None
    statute: str | None = None  # LegalBench repeats it in every row


class _Individual(Schema):
    type: Text


class _Row(Schema):
    id: Text | None = None
    description: str = Field("", validation_alias=AliasChoices("description", "text"))
    question: str = ""
    answer: Text = Field(validation_alias=AliasChoices("answer", "expected"))
    subject: Text | None = None
    year: int | None = Field(None, ge=1, le=9999)
    individuals: dict[str, _Individual] = Field(default_factory=dict)
    assertions: list[Any] | None = None
    statute: str | None = None
    note: str = ""


def read_cases(path: Path) -> list[Case]:
    """The cases in a file: a table if it is named `.csv` or `.tsv`, and JSON Lines otherwise."""
    cases: dict[str, Case] = {}
    for data, place in _table_rows(path) if path.suffix.lower() in (".csv", ".tsv") else _json_rows(path):
        row = validate(_Row, data, place)
        name = row.id or str(len(cases) + 1)
        place = place._replace(label=name)
        if name in cases:
            raise LawtestError("two cases have this id", place)
        if (expected := read_sum(row.answer)) is None:
            raise LawtestError(f'the answer "{row.answer}" is not an amount such as 1250 or $1,250.00', place)
        if not row.description and row.assertions is None:
            raise LawtestError('a case needs a "description" or "assertions"', place)
        individuals = {individual: each.type for individual, each in row.individuals.items()}
        abox = None if row.assertions is None else ABox(_facts(row.assertions, place), individuals)
        cases[name] = Case(name, row.description, row.question, expected, row.subject, row.year, abox, row.statute)
    if not cases:
        raise LawtestError("the file holds no cases", Place(path))
    return list(cases.values())


def _json_rows(path: Path) -> Iterator[tuple[Any, Place]]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            yield parse_json(line, Place(path, number)), Place(path, number)


def _table_rows(path: Path) -> Iterator[tuple[Any, Place]]:
    with open_table(path, lambda cell: cell.casefold() in _COLUMNS) as table:
        for line, cells in table.rows:
            row = {key.casefold(): cell for key, cell in zip(table.header, cells, strict=True) if cell}
            if "case id" in row:  # LegalBench: `text` is the other columns joined, and <br> is a line break
                row["id"] = row.pop("case id")
                kept = row.keys() - {"index", "text"}
                row = {key: row[key].replace(" <br> ", "\n").replace("<br>", "\n") for key in row if key in kept}
            for key in row.keys() & {"answer", "expected"}:
                with located(Place(path, line)):  # sums in dollars have a decimal point in any table
                    number = read_number(row[key], table.decimal_comma and "$" not in row[key])
                row[key] = row[key] if number is None else spell(number, "number")
            yield row, Place(path, line)


def _facts(assertions: list[Any], place: Place) -> tuple[Fact, ...]:
    facts = []
    for number, each in enumerate(assertions, 1):
        match each:
            case {"predicate": str(predicate), "args": list(args)} if all(map(_is_value, args)):
                facts.append(Fact(predicate, tuple(map(str, args))))
            case _:
                raise LawtestError(f'assertion {number} needs a "predicate" and "args", a list of values', place)
    # SARA's predicates end in "_", and the dataset drops it in places: "patient" beside "patient_".
    used = {fact.predicate for fact in facts}
    return tuple(Fact(f"{fact.predicate}_", fact.args) if f"{fact.predicate}_" in used else fact for fact in facts)


def _is_value(value: object) -> bool:
    return isinstance(value, str | bool) or as_amount(value) is not None
