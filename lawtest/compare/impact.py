"""What an amendment does to a population: who gains, who loses, what it costs, and who is hit hardest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lawtest.compare.directions import GAIN, LOSS
from lawtest.errors import LawtestError, nearest, quoted, suggest
from lawtest.formats.tables import Table
from lawtest.rules.model import Number
from lawtest.rules.values import Shown

STAY = "stay"
WORST = 5
BAD_WEIGHT = "a weight must be a number that is not negative"


class Hit(NamedTuple):
    """A row that loses: its line, its id if the file has one, and its outcomes."""

    line: int
    id: str | None
    old: Shown
    new: Shown


@dataclass(frozen=True)
class Impact:
    """Rows and total weight by direction, with `stay` for the unchanged. `cost` is the weighted sum of the changes."""

    rows: dict[str, int]
    weights: dict[str, Number] | None
    cost: Number | None
    worst: tuple[Hit, ...]


def is_id_or_weight(name: str) -> bool:
    """Whether a column that is no fact still marks a row as the header."""
    return name.casefold() in ("id", "weight")


def no_column(keys: Sequence[str], table: Table) -> LawtestError:
    """The error of a population that lacks these facts."""
    return LawtestError(f"there is no column for {quoted(keys)}{suggest(keys[0], table.header)}", table.place)


def weight_and_id(table: Table, spare: Mapping[str, int], weight: str | None) -> tuple[int | None, int | None]:
    """The positions of those two among the `spare` columns, which are no facts and are named in lower case."""
    if weight and weight.casefold() not in spare:
        raise LawtestError(f'there is no column "{weight}"{suggest(weight, table.header)}', table.place)
    found = spare.get(weight.casefold()) if weight else spare.get("weight", spare.get("weights"))
    if found is None and (close := nearest("weight", spare, cutoff=0.8)) and close[0] == "w":
        raise LawtestError(f'is the column "{close}" meant to be "weight"? If not, rename it', table.place)
    return found, spare.get("id", spare.get("name"))


def listed_directions(rows: Mapping[str, int], table: Table, ordered: bool) -> list[str]:
    """The directions to report. An outcome that is `ordered` has gains and losses, even if no row does."""
    if not rows:
        raise LawtestError("the population has no rows", table.place)
    return list(dict.fromkeys([*((GAIN, LOSS) if ordered else ()), STAY, *sorted(rows)]))
