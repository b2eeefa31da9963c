"""Where a project keeps its specs and its goldens."""

from __future__ import annotations

import os
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from lawtest.errors import LawtestError, Place
from lawtest.provision import SPEC_NAMES

_LONGEST_NAME = 120


@dataclass(frozen=True)
class Project:
    """A folder of provisions. No spec may read outside it, unless `confined` is off, or run code unless allowed."""

    root: Path
    confined: bool = True
    runs_python: bool = False

    @classmethod
    def around(cls, folder: Path, confined: bool = True) -> Project:
        """The nearest project at or above a folder."""
        folder = folder.absolute()
        marked = (
            above
            for above in (folder, *folder.parents)
            if (above / "provisions").is_dir() or (above / "goldens").is_dir()
        )
        return cls(next(marked, folder), confined)

    def specs(self) -> list[Path]:
        """Every spec in the project, outside hidden folders and virtual environments."""
        found, seen = [], set()
        for folder, folders, files in os.walk(self.root, followlinks=True):
            real = os.path.realpath(folder)
            skip = "pyvenv.cfg" in files or real in seen  # a link may lead back up
            seen.add(real)
            folders[:] = [] if skip else [x for x in folders if not x.startswith(".") and x != "node_modules"]
            found += [Path(folder, name) for name in SPEC_NAMES if name in files]
        return sorted(found)

    def home(self, spec: Path) -> tuple[Path, Path]:
        """The folder that holds a spec's `goldens`, and the provision's name. Neither depends on where a run starts."""
        for above in spec.parents:
            if above.name == "provisions":
                return above.parent, spec.parent.relative_to(above)
            if above == self.root and not any(higher.name == "provisions" for higher in above.parents[:3]):
                break
        return self.root, spec.parent.relative_to(self.root) if spec.is_relative_to(self.root) else Path(
            spec.parent.name
        )

    def goldens(self, spec: Path) -> Path:
        """The folder of one provision's goldens."""
        base, name = self.home(spec)
        if name.parts[:1] == ("recordings",):
            raise LawtestError('a provision cannot be named "recordings": model replies are kept there', Place(spec))
        twins = (folder / name / file for folder in (base, base / "provisions") for file in SPEC_NAMES)
        if twin := next((path for path in twins if path != spec and path.exists()), None):
            raise LawtestError(f"it would share its goldens with {twin.relative_to(base).as_posix()}", Place(spec))
        return base / "goldens" / name

    def boundary(self, spec: Path) -> Path | None:
        """The folder that a spec may not read beyond."""
        base = self.home(spec)[0]
        return None if not self.confined else self.root if base.is_relative_to(self.root) else base


def golden_name(kind: str, id_: str) -> str:
    """A file name that is safe everywhere, and that no other id has."""
    name = quote(id_, safe="")
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 20]}-{sha256(id_.encode()).hexdigest()[:16]}"
    return f"{kind}-{name}.yaml"
