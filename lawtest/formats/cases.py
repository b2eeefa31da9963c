"""Cases: in a spec, in JSON Lines, or in a table."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lawtest.errors import LawtestError, Place
from lawtest.files import open_text
from lawtest.formats.document import Mapping, parse_json, place_of, read_document
from lawtest.formats.schema import Schema, Text, validate
from lawtest.formats.tables import open_table, unguard
from lawtest.rules.cases import Facts, read_facts

_EXPECT = re.compile(r"expect(?:ed)?(?:[\s:._\[(]+(.+?)[\])]?)?", re.IGNORECASE)
_NOTES = ("name", "note", "notes", "tries")


@dataclass(frozen=True)
class Case:
    """Facts, and the outcome expected of each version. The version None stands for all of them."""

    name: str
    facts: Facts
    expect: dict[str | None, Any]
    place: Place
    in_table: bool = False


class CaseEntry(Schema):
    name: Text | None = None
    note: str | None = None
    facts: Any
    expect: Any = None


def read_case(raw: Any, place: Place, default_name: str, typed: bool = False) -> Case:
    """One case of a spec or of a JSON Lines file."""
    if isinstance(raw, dict) and isinstance(raw.get("name"), str):
        place = place._replace(label=raw["name"])
    entry = validate(CaseEntry, raw, place)
    at = place_of(raw, "facts", place)
    if isinstance(entry.facts, str):
        facts = read_facts(entry.facts, at)
    elif isinstance(entry.facts, dict):
        facts = Facts(entry.facts, at, entry.facts.lines if isinstance(entry.facts, Mapping) else {}, typed=typed)
        if getattr(entry.facts, "flow", False) and (cut := [key for key, x in entry.facts.items() if x is None]):
            raise LawtestError(f'"{cut[0]}" has no value; inside {{…}} YAML splits text at commas, so quote it', at)
    else:
        raise LawtestError('"facts" is a mapping of keys to values, or an example as a report prints it', at)
    expect = (
        entry.expect
        if isinstance(entry.expect, dict)
        else {}
        if entry.expect is None and not (typed and "expect" in raw)
        else {None: entry.expect}
    )
    return Case(entry.name or default_name, facts, dict(expect), place)


def read_cases(path: Path, is_fact: Callable[[str], bool], lenient: bool = False) -> Iterator[Case]:
    """The cases in a file, one by one. `is_fact` helps to find the header of a table."""
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        yield from _read_table(path, is_fact)
    elif path.suffix.lower() in (".yaml", ".yml"):
        data = read_document(path)
        if not isinstance(data, list):
            raise LawtestError("a file of cases is a list", Place(path))
        yield from (read_case(raw, place_of(data, n, Place(path)), str(n + 1)) for n, raw in enumerate(data))
    else:
        with open_text(path) as stream:
            yield from read_lines(stream, path, lenient)


def read_lines(lines: Iterable[str], path: Path, lenient: bool = False) -> Iterator[Case]:
    """The cases in JSON Lines. If `lenient`, only `facts` is read, so that lines of other tools can be passed on."""
    number = 0
    for line, text in enumerate(lines, 1):
        if text.strip():
            number += 1
            raw = parse_json(text.strip(), Place(path, line))
            if lenient and isinstance(raw, dict) and "facts" in raw:
                raw = {"facts": raw["facts"]}
            yield read_case(raw, Place(path, line), str(number), typed=True)


def _read_table(path: Path, is_fact: Callable[[str], bool]) -> Iterator[Case]:
    def is_column(name: str) -> bool:
        return name.casefold() in _NOTES or bool(_EXPECT.fullmatch(name)) or is_fact(unguard(name))

    with open_table(path, is_column) as table:
        header = [unguard(name) for name in table.header]
        # Where a fact is called `name` or `note`, the column is the fact's.
        expects = {name: found[1] for name in header if not is_fact(name) and (found := _EXPECT.fullmatch(name))}
        notes = {name.casefold(): name for name in header if not is_fact(name) and name.casefold() in _NOTES}
        for number, (line, cells) in enumerate(table.rows, 1):
            row = dict(zip(header, map(unguard, cells), strict=True))
            if any(cell for name, cell in zip(header, cells, strict=True) if not name):
                raise LawtestError("a column with values has no heading", Place(path, line))
            name = row.get(notes.get("name", "")) or str(number)
            place = Place(path, line, name if "name" in notes else None)
            values = _without(row, [*expects, *notes.values(), ""])
            expect = {version: row[column] for column, version in expects.items() if row[column]}
            yield Case(name, Facts(values, place, decimal_comma=table.decimal_comma), expect, place, in_table=True)


def _without(row: dict[str, str], columns: Collection[str]) -> dict[str, str | None]:
    return {name: cell or None for name, cell in row.items() if name not in columns}
