"""A spec, with the files that it names."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lawtest.compare.bridges import Bridge
from lawtest.compare.pair import Pair, Setup, Tolerance
from lawtest.errors import LawtestError, Place, located, suggest
from lawtest.files import read_text, resolve
from lawtest.formats.document import place_of, read_document
from lawtest.formats.load import Declared, Loader
from lawtest.formats.matching import load_matching
from lawtest.formats.schema import validate
from lawtest.provision.project import Project, golden_name
from lawtest.provision.spec import Spec
from lawtest.rules.cases import lookup
from lawtest.rules.model import Fact
from lawtest.rules.rules import Rules

if TYPE_CHECKING:
    from lawtest.provision.python.calculators import Calculators


class Provision:
    """Reads the spec at once, and each file that it names when a check first needs it."""

    def __init__(self, path: Path, project: Project) -> None:
        self.path = path
        self.project = project
        self.name = project.home(path)[1].as_posix()
        self.data = read_document(path)
        if self.data is None:
            raise LawtestError("the spec is empty", Place(path))
        self.spec = validate(Spec, self.data, Place(path))
        self.goldens = project.goldens(path)
        self._rules: dict[str, Rules] = {}
        self._pairs: dict[int, Pair] = {}

    def place(self, *steps: str | int) -> Place:
        """The line of something in the spec, or of as much of the way to it as is written."""
        data: Any = self.data
        place = Place(self.path, 1)
        for step in steps:
            if not (isinstance(data, list) or (isinstance(data, dict) and step in data)):
                break
            place, data = place_of(data, step, place), data[step]  # type: ignore[index]
        return place

    def file(self, reference: str, place: Place) -> Path:
        """A file that the spec names."""
        return resolve(reference, place, self.project.boundary(self.path))

    def golden(self, kind: str, id_: str) -> Path:
        """The file of one item's golden."""
        return self.goldens / golden_name(kind, id_)

    def check_version(self, name: str, place: Place) -> None:
        """Refuse a name that is not one of the spec's versions."""
        if name not in self.spec.versions:
            raise LawtestError(f'unknown version "{name}"{suggest(name, self.spec.versions)}', place)

    def rules(self, version: str) -> Rules:
        """One version's rules, with the spec's outcome on trial."""
        if version not in self._rules:
            rules, (shared, own) = self._read(version), self.declared(version)
            own.check([rules])
            if len(self.spec.formal) == len(self.spec.versions):  # else the items of a Python version check them
                shared.check(rules if x == version else self._read(x) for x in (version, *self.spec.versions))
            self._rules[version] = rules
        return self._rules[version]

    def _read(self, version: str) -> Rules:
        entry, place = self.spec.versions[version], self.place("versions", version, "rules")
        if entry.rules is None:
            raise LawtestError(f"version {version} is Python, which can be sampled but not reasoned about", place)
        loader = Loader(self.project.boundary(self.path), *self.declared(version))
        return loader.on_trial(self.file(entry.rules, place), entry.outcome or self.spec.outcome, place)

    @cached_property
    def calculators(self) -> Calculators:
        """The versions as things to run."""
        from lawtest.provision.python.calculators import Calculators  # most specs have no need to wait for it

        return Calculators(self)

    def python_facts(self, version: str) -> dict[str, Fact]:
        """The facts that are declared for a Python version."""
        return {name: fact for declared in self.declared(version) for name, fact in declared.facts(None).items()}

    def known_keys(self, version: str) -> Iterable[str]:
        """What a case may state for one version."""
        return self.python_facts(version) if self.spec.versions[version].python else self.rules(version).keys.known()

    def has_key(self, key: str) -> bool:
        """Whether some version knows a fact or condition by this key."""
        return any(
            key in self.python_facts(name) if entry.python else lookup(key, self.rules(name), name) is not None
            for name, entry in self.spec.versions.items()
        )

    def tolerance(self, index: int) -> Tolerance | None:
        """That of one comparison."""
        written = self.spec.comparisons[index].tolerance
        with located(self.place("comparisons", index, "tolerance")):
            return Tolerance.parse(written) if written else None

    def declared(self, version: str) -> tuple[Declared, Declared]:
        """The `facts` of the spec, and those of one version."""
        own = self.data["versions"][version]
        return (
            Declared(self.data.get("facts"), self.place("facts")),
            Declared(own.get("facts") if isinstance(own, dict) else None, self.place("versions", version, "facts")),
        )

    def text(self, version: str) -> str | None:
        """One version's legal text, without the differences that editors make unasked."""
        reference = self.spec.versions[version].text
        if reference is None:
            return None
        text = read_text(self.file(reference, self.place("versions", version, "text")))
        return "\n".join(line.rstrip() for line in text.strip().split("\n")) + "\n"

    def pair(self, index: int) -> Pair:
        """The versions of one comparison."""
        if index not in self._pairs:
            self._pairs[index] = self._pair(index)
        return self._pairs[index]

    def _pair(self, index: int) -> Pair:
        entry = self.spec.comparisons[index]
        matching = None
        if entry.matching:
            matching = load_matching(self.file(entry.matching, self.place("comparisons", index, "matching")))
        bridges = (
            Bridge(*bridge, self.place("comparisons", index, "bridge", bridge[0])) for bridge in entry.bridge.items()
        )
        setup = Setup((entry.old, entry.new), matching, tuple(bridges), self.tolerance(index))
        with located(self.place("comparisons", index)):
            return Pair(self.rules(entry.old), self.rules(entry.new), setup)

    def release(self) -> None:
        """Forget the files that were read, so that a run over many provisions holds one at a time."""
        self._rules.clear()
        self._pairs.clear()
        vars(self).pop("calculators", None)
