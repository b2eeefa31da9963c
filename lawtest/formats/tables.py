"""CSV and TSV as spreadsheets save them."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from lawtest.errors import LawtestError, Place
from lawtest.files import lines_of, open_text

MAX_COLUMNS = 200_000
_SEPARATORS = ",;\t|"
_TOTAL = re.compile(r"(grand )?totals?:?|sum:?", re.IGNORECASE)
_PREVIEW = 1 << 18


@dataclass(frozen=True)
class Table:
    """A header, and then each row with its line. Rows are as wide as the header, and no cell has space around it."""

    header: list[str]
    place: Place
    rows: Iterator[tuple[int, list[str]]]
    decimal_comma: bool  # a file that is not separated by commas may use them as its decimal mark


@contextmanager
def open_table(path: Path, is_column: Callable[[str], bool]) -> Iterator[Table]:
    """A table for streaming. Its header is the row, and its separator the one, that give the most known columns."""
    with open_text(path) as stream:
        preview = stream.read(_PREVIEW)
        stream.seek(0)
        candidates = [
            (sum(map(is_column, filter(None, map(str.strip, row)))), -index, len(row), -rank, separator)
            for rank, separator in enumerate(_SEPARATORS)
            for index, row in enumerate(_first_rows(preview, separator))
            if any(row)
        ]
        if not candidates:
            raise LawtestError("the table is empty", Place(path))
        _, skipped, _, _, separator = max(candidates)
        reader = csv.reader(lines_of(stream, path), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            header = [cell.strip() for cell in next(islice(reader, -skipped, None))]
            while header and not header[-1]:
                header.pop()
            place, width = Place(path, reader.line_num), len(header)
            if width > MAX_COLUMNS:
                raise LawtestError(f"more than the limit of {MAX_COLUMNS:,} columns", place)
            uses = Counter(cell.casefold() for cell in header if cell)
            if twice := next((cell for cell in header if uses[cell.casefold()] > 1), None):
                raise LawtestError(f'the column "{twice}" appears twice', place)

            def rows() -> Iterator[tuple[int, list[str]]]:
                last = 0, [""]
                for cells in reader:
                    row = list(map(str.strip, cells))
                    if len(row) != width:
                        if any(row[width:]):
                            problem = f"the row has {len(row)} cells, and the header {width}"
                            raise LawtestError(problem, Place(path, reader.line_num))
                        row = row[:width] + [""] * (width - len(row))
                    if any(row):
                        last = reader.line_num, row
                        yield last
                if _TOTAL.fullmatch(next(filter(None, last[1]), "")):
                    raise LawtestError("the last row looks like a row of totals; delete it", Place(path, last[0]))

            yield Table(header, place, rows(), separator != ",")
        except csv.Error as error:
            raise LawtestError(f"not a valid table: {error}", Place(path, reader.line_num)) from None


def _first_rows(text: str, separator: str) -> list[list[str]]:
    try:
        return list(islice(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 20))
    except csv.Error:
        return []


def write_table(rows: list[list[str]]) -> str:
    """CSV in which no cell can be taken for a formula: see `guard`."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([guard(cell) for cell in row] for row in rows)
    return text.getvalue()


def guard(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    is_number = cell.removeprefix("-").replace(".", "", 1).isdecimal()
    return f"'{cell}" if cell.lstrip("'").startswith(("=", "+", "-", "@", "\t", "\r")) and not is_number else cell


def unguard(cell: str) -> str:
    """The cell as it was before `guard`."""
    return cell[1:] if cell.startswith("'") and guard(cell[1:]) == cell else cell
