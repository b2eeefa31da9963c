"""The one error type for bad input, and its one style."""

from __future__ import annotations

import difflib
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

_KEPT = 1_000  # characters at each end of a line of a message, and of a word whose spelling is looked up


class Place(NamedTuple):
    """Where something was written, and the legal heading that it stands under."""

    file: Path | None = None
    line: int | None = None
    label: str | None = None

    def relative_to(self, folder: Path) -> str:
        """`file:line`, with the file as seen from `folder`."""
        if self.file is None:
            return ""
        name = Path(os.path.relpath(self.file, folder)).as_posix()
        return f"{name}:{self.line}" if self.line else name


class LawtestError(Exception):
    """Bad input. It is shown as its message alone, never as a traceback."""

    def __init__(self, problem: str, place: Place | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.place = place or Place()

    def __str__(self) -> str:
        file, line, label = self.place
        parts = []
        if file is not None:
            shown = file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
            parts.append(f"{shown.as_posix()}:{line}" if line else shown.as_posix())
        if label:
            parts.append(f'in "{label}"')
        return "\n".join(map(_clipped, ": ".join([*parts, self.problem]).split("\n")))


def _clipped(line: str) -> str:
    """A line without the middle of any huge input that it quotes."""
    return line if len(line) <= 2 * _KEPT else f"{line[:_KEPT]} … {line[-_KEPT:]}"


@contextmanager
def located(place: Place) -> Iterator[None]:
    """Give `place` to any error raised inside that has none of its own."""
    try:
        yield
    except LawtestError as error:
        if error.place.file is None:
            error.place = place
        raise


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known spelling closest to `word`, if any is close."""
    spellings = {name[:_KEPT].casefold(): name for name in sorted(known)}
    close = difflib.get_close_matches(word[:_KEPT].casefold(), spellings, n=1, cutoff=cutoff)
    return spellings[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown `word`: its nearest spelling, or else what is known."""
    names = sorted(known)
    if close := nearest(word, names):
        return f'; did you mean "{close}"?'
    return f"; known are {quoted(names)}" if names else ""


def quoted(names: Iterable[str], most: int = 12) -> str:
    """Names in quotes, with a count in place of those past `most`."""
    return some([f'"{name}"' for name in names], most, ", ")


def some(things: Sequence[object], most: int = 8, separator: str = "; ") -> str:
    """The first few of a list, and how many more there are."""
    return " ".join([separator.join(map(str, things[:most])), *rest(things, most)])


def capped(rows: Sequence[tuple[str, str]], most: int) -> tuple[tuple[str, str], ...]:
    """The first few rows of a name and a text, and a last one that counts the others."""
    return (*rows[:most], *(("", words) for words in rest(rows, most)))


def rest(things: Sequence[object], most: int) -> list[str]:
    """The words that stand for all but the first few, if there are more."""
    return [f"and {len(things) - most} more"] * (len(things) > most)


def counted(number: int, noun: str) -> str:
    """`1 finding`, `2 findings`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
