"""Prompt files, and the filling of their `{{ name }}` placeholders."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from lawtest.errors import LawtestError, Place, suggest
from lawtest.files import read_text

_PACKAGE = Path(__file__).parent.parent
# The wheel holds the prompts inside the package, and a checkout beside it.
SHIPPED = _PACKAGE / "prompts" if (_PACKAGE / "prompts").is_dir() else _PACKAGE.parent / "prompts"
_PLACEHOLDER = re.compile(r"\{\{ *([A-Za-z_]\w*) *\}\}")


def plain(text: str) -> str:
    """Text as it is on every machine: no BOM, and `\\n` for each line ending."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace").decode()


@dataclass(frozen=True)
class Prompt:
    """One prompt file."""

    name: str
    template: str
    file: Path

    def values(self, variables: Mapping[str, str | int]) -> dict[str, str]:
        """The text of each variable that the template uses."""
        values = {}
        for match in _PLACEHOLDER.finditer(self.template):
            name = match[1]
            if name not in variables:
                place = Place(self.file, self.template.count("\n", 0, match.start()) + 1)
                raise LawtestError(f'unknown placeholder "{name}"{suggest(name, variables)}', place)
            values[name] = plain(str(variables[name]))
        return values

    def fill(self, variables: Mapping[str, str | int]) -> str:
        """The template filled in one pass, so that a placeholder inside a value stays text."""
        values = self.values(variables)
        return _PLACEHOLDER.sub(lambda match: values[match[1]], self.template)


class Prompts:
    """The shipped prompts, overridden by name by those in `folder`. Each is read once."""

    def __init__(self, folder: Path) -> None:
        self._folders = (folder, SHIPPED)
        self._read: dict[str, Prompt] = {}

    def __getitem__(self, name: str) -> Prompt:
        if name not in self._read:
            self._read[name] = self._find(name)
        return self._read[name]

    def _find(self, name: str) -> Prompt:
        for folder in self._folders:
            if (file := folder / f"{name}.md").is_file():
                if not (template := read_text(file).rstrip()):
                    raise LawtestError("the prompt is empty", Place(file))
                return Prompt(name, template, file)
        known = {file.stem for folder in self._folders for file in folder.glob("*.md")}
        raise LawtestError(f'there is no prompt "{name}"{suggest(name, known)}')
