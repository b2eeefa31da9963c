"""Rules from a file of any form."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from lawtest.errors import LawtestError, Place, suggest
from lawtest.files import resolve
from lawtest.formats.document import place_of, read_document
from lawtest.formats.native import RulesFile, read_declaration, read_native
from lawtest.formats.rulemap import read_rulemap
from lawtest.rules.model import Fact, Nulls
from lawtest.rules.rules import Rules

MAX_USE_DEPTH = 50
_OWN_KEYS = {*RulesFile.model_fields, "root"}


class Declared(NamedTuple):
    """Entries like those under `facts` in a rules file, for a form that leaves types open, and where they stand."""

    entries: Any = None
    place: Place = Place()

    def facts(self, nulls: Nulls | None) -> dict[str, Fact]:
        """The facts that they declare."""
        if not isinstance(self.entries, Mapping | None):
            raise LawtestError('"facts" is a mapping of names to types', self.place)
        entries = self.entries or {}
        return {x: read_declaration(x, raw, place_of(entries, x, self.place), nulls) for x, raw in entries.items()}

    def check(self, versions: Iterable[Rules]) -> None:
        """Refuse an entry that none of these versions heeds."""
        known: set[str] = set()
        pending = iter(versions)  # each is read only if need be
        for name in self.entries or ():
            while name not in known and (rules := next(pending, None)):
                known |= {fact.name for fact in rules.facts.values() if fact.nulls}
            if name not in known:
                problem = (
                    f'"facts" names "{name}", which is no input of the DMN or JsonLogic rules{suggest(name, known)}'
                )
                raise LawtestError(problem, place_of(self.entries, name, self.place))


class Loader:
    """Reads each file once, so that a file reached twice by `use` is one set of facts. None may lie outside `root`.

    The facts in `declared` replace those of the same name in DMN and JsonLogic files.
    """

    def __init__(self, root: Path | None = None, *declared: Declared) -> None:
        self.root = root
        self.declared = declared
        self._loaded: dict[Path, Rules] = {}
        self._open: list[Path] = []

    def on_trial(self, path: Path, outcome: str | None, origin: Place | None = None) -> Rules:
        """The rules in a file, with a definition in the outcome's place if one is named."""
        return self._dmn(path, outcome) if is_dmn(path) else self.load(path, origin).on_trial(outcome)

    def load(self, path: Path, origin: Place | None = None) -> Rules:
        """All the rules in a file that is named at `origin`."""
        real = path.resolve()
        if real in self._open:
            chain = " -> ".join(file.name for file in [*self._open[self._open.index(real) :], real])
            raise LawtestError(f'circular "use": {chain}', origin)
        if len(self._open) > MAX_USE_DEPTH:
            raise LawtestError(f'"use" is nested deeper than the limit of {MAX_USE_DEPTH} files', origin)
        if real not in self._loaded:
            self._open.append(real)
            try:
                self._loaded[real] = (
                    self._dmn(path, every=True) if is_dmn(path) else self.read(read_document(path), Place(path))
                )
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
        if place.file and place.file.suffix.lower() == ".json" and _is_jsonlogic(data):
            from lawtest.formats.jsonlogic import read_jsonlogic

            return read_jsonlogic(data, place, self._facts("omitted"))
        if isinstance(data, dict) and "root" in data:
            return read_rulemap(data, place)
        return read_native(data, place, self.follow)

    def _dmn(self, path: Path, outcome: str | None = None, every: bool = False) -> Rules:
        from lawtest.formats.dmn import read_dmn  # its parsers are slow to import

        return read_dmn(path, outcome, self._facts("stated"), every=every)

    def _facts(self, nulls: Nulls) -> dict[str, Fact]:
        return {name: fact for declared in self.declared for name, fact in declared.facts(nulls).items()}


def is_dmn(path: Path) -> bool:
    """Whether a file is read as DMN."""
    return path.suffix.lower() in (".dmn", ".xml")


def _is_jsonlogic(data: Any) -> bool:
    """A rule is a constant, or has one key, which none of the other forms has."""
    return len(data) == 1 and _OWN_KEYS.isdisjoint(data) if isinstance(data, dict) else not isinstance(data, list)
