"""A spec's `solar` section, with the files and models that it names."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from lawtest.errors import LawtestError, Place
from lawtest.files import read_text
from lawtest.llm.options import Role
from lawtest.llm.settings import Settings
from lawtest.provision import SPEC_NAMES
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.provision.solar.spec import SolarEntry
from lawtest.solar.cases import Case, read_cases
from lawtest.solar.knowledge import INTERPRETER_FILE, Knowledge, load_knowledge, tbox_file

if TYPE_CHECKING:
    from lawtest.solar.agents import Models

STATUTE_FILE = "statute.txt"


class Section:
    """Reads each file when it is first needed. A folder with no spec has every default."""

    def __init__(self, folder: Path, provision: Provision | None = None) -> None:
        self._folder = folder
        self._provision = provision
        self.entry = (provision and provision.spec.solar) or SolarEntry()
        self.versions = self.entry.versions or {"": "."}
        *_, self.latest = self.versions
        self._knowledge: dict[str, Knowledge | LawtestError] = {}

    @classmethod
    def at(cls, folder: Path, confined: bool = True) -> Section:
        """The section of the spec in a folder, if it has one."""
        spec = next((path for name in SPEC_NAMES if (path := folder.resolve() / name).exists()), None)
        return cls(folder, Provision(spec, Project.around(spec.parent, confined)) if spec else None)

    def place(self, *steps: str | int) -> Place:
        return self._provision.place("solar", *steps) if self._provision else Place(self._folder)

    def file(self, reference: str, *steps: str) -> Path:
        """A file that the section names at `steps`, or takes by default."""
        return self._provision.file(reference, self.place(*steps)) if self._provision else self._folder / reference

    def folder(self, version: str | None = None) -> Path:
        """Where a version's TBox and interpreter are; by default, the last one listed."""
        return self._in_version(version, ".")

    def knowledge(self, version: str | None = None) -> Knowledge:
        version = version or self.latest
        if version not in self._knowledge:
            try:
                for name in tbox_file(self.folder(version)).name, INTERPRETER_FILE:
                    self._in_version(version, name)  # either could be a link that leads out of the project
                self._knowledge[version] = load_knowledge(self.folder(version))
            except LawtestError as error:  # kept, or each of many items would read the files again
                self._knowledge[version] = error
        if isinstance(found := self._knowledge[version], LawtestError):
            raise found.with_traceback(None)
        return found

    def statute(self, version: str | None = None) -> str | None:
        """A version's legal text, if it has one."""
        if self.entry.statute and version in (None, self.latest):
            return read_text(self.file(self.entry.statute, "statute"))
        has_one = (self.folder(version) / STATUTE_FILE).exists()
        return read_text(self._in_version(version, STATUTE_FILE)) if has_one else None

    @property
    def cases_file(self) -> Path:
        return self.file(self.entry.cases, "cases")

    @property
    def has_cases(self) -> bool:
        return "cases" in self.entry.model_fields_set or (self._folder / self.entry.cases).exists()

    @cached_property
    def cases(self) -> list[Case]:
        return read_cases(self.cases_file)

    @property
    def training_file(self) -> Path:
        """The cases that Stage I may learn from."""
        entry = self.entry.regenerate
        return self.file(entry.training, "regenerate", "training") if entry else self.cases_file

    def answerers(self, settings: Settings) -> tuple[str, ...]:
        """The models on trial as answerers."""
        return self._on_trial(settings, Role.SOLAR_ANSWERER, self.entry.models, "models")

    def usual_answerer(self, settings: Settings) -> str | None:
        """The first answerer of a run that has no model on trial."""
        return next(iter(self.entry.models), settings.roles.get(Role.SOLAR_ANSWERER))

    def builders(self, settings: Settings) -> tuple[str, ...]:
        """The models on trial as builders."""
        named = self.entry.regenerate.models if self.entry.regenerate else []
        return self._on_trial(settings, Role.SOLAR_BUILDER, named, "regenerate")

    def team(self, settings: Settings, builder: str) -> Models:
        """A builder with the judge and the answerer, which are not on trial. It fills any role that is vacant."""
        from lawtest.solar.agents import Models  # only a build needs the agents

        judge = self.entry.regenerate.judge if self.entry.regenerate else None
        judge = judge or settings.roles.get(Role.SOLAR_JUDGE)
        return Models(builder, judge or builder, self.usual_answerer(settings) or builder)

    def _on_trial(self, settings: Settings, role: Role, named: list[str], key: str) -> tuple[str, ...]:
        if not (settings.trial or named or role in settings.roles):
            problem = f'no model is named; give one on the command line, in the spec\'s "models" or as lawtest_{role}'
            raise LawtestError(problem, self.place(key))
        return settings.trial or tuple(dict.fromkeys(named)) or (settings.pinned(role),)

    def _in_version(self, version: str | None, name: str) -> Path:
        version = version or self.latest
        return self.file(Path(self.versions[version], name).as_posix(), "versions", version)
