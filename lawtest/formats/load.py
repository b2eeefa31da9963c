"""Rules from a file of any form."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from lawtest.errors import LawtestError, Place
from lawtest.files import resolve
from lawtest.formats.document import read_document
from lawtest.formats.native import read_native
from lawtest.formats.rulemap import read_rulemap
from lawtest.rules.rules import Rules

MAX_USE_DEPTH = 50


class Loader:
    """Reads each file once, so that a file reached twice by `use` is one set of facts. None may lie outside `root`."""

    def __init__(self, root: Path | None = None) -> None:
        self.root = root
        self._loaded: dict[Path, Rules] = {}
        self._open: list[Path] = []

    def load(self, path: Path, origin: Place | None = None) -> Rules:
        """The rules in a file that is named at `origin`."""
        real = path.resolve()
        if real in self._open:
            chain = " -> ".join(file.name for file in [*self._open[self._open.index(real) :], real])
            raise LawtestError(f'circular "use": {chain}', origin)
        if len(self._open) > MAX_USE_DEPTH:
            raise LawtestError(f'"use" is nested deeper than the limit of {MAX_USE_DEPTH} files', origin)
        if real not in self._loaded:
            self._open.append(real)
            try:
                self._loaded[real] = self.read(read_document(path), Place(path))
            finally:
                self._open.pop()
        return self._loaded[real]

    def follow(self, reference: str, origin: Place) -> Rules:
        """The rules in the file that another file refers to."""
        return self.load(resolve(reference, origin, self.root), origin)

    def read(self, data: Any, place: Place) -> Rules:
        """The rules in a document."""
        if data is None:
            raise LawtestError("the file is empty", place)
        if isinstance(data, dict) and "root" in data:
            return read_rulemap(data, place)
        return read_native(data, place, self.follow)
