"""A folder of replies, one file each, named by the key of its request."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from lawtest.errors import LawtestError, Place
from lawtest.files import read_text, write_text
from lawtest.formats.document import parse_json
from lawtest.formats.schema import Schema, validate
from lawtest.llm.request import Reply, Request, stem
from lawtest.llm.usage import Usage


class _Recording(Schema):
    format: Literal[1]
    request: dict[str, str]
    usage: Usage
    reply: list[str]  # a line each, so that it reads well in a diff


class Recordings:
    """The recordings in `folder`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._parts: dict[str, list[dict[str, str]]] = {}

    def path(self, request: Request) -> Path:
        return self.folder / f"{request.key}.json"

    def read(self, request: Request) -> Reply | None:
        """The recorded reply, if there is one."""
        if not (path := self.path(request)).exists():
            return None
        recording = _load(path)
        if recording.request != request.parts:
            raise LawtestError("this is the recording of another request; delete it and record it again", Place(path))
        return Reply("\n".join(recording.reply), recording.usage)

    def write(self, request: Request, reply: Reply) -> None:
        parts = dict(sorted(request.parts.items()))
        recording = _Recording(format=1, request=parts, usage=reply.usage, reply=reply.text.split("\n"))
        write_text(self.path(request), recording.model_dump_json(indent=2) + "\n")

    def explain_miss(self, request: Request) -> str:
        """How `request` differs from the recorded request that is most like it."""
        if request.prompt not in self._parts:
            self._parts[request.prompt] = list(self._recorded(request.prompt))
        changes = (_changes(parts, request.parts) for parts in self._parts[request.prompt])
        if not (fewest := min(changes, key=_distance, default=None)):
            return "Nothing is recorded for this prompt."
        return f"Changed since the nearest recording: {', '.join(fewest.values())}."

    def _recorded(self, prompt: str) -> Iterator[dict[str, str]]:
        for path in sorted(self.folder.glob(f"{stem(prompt)}-*.json")):
            with suppress(LawtestError):  # a damaged recording is reported to the request that needs it
                if (parts := _load(path).request).get("prompt") == prompt:
                    yield parts


def _load(path: Path) -> _Recording:
    try:
        data = parse_json(read_text(path), Place(path))
        if isinstance(data, dict) and data.get("format", 1) != 1:
            found = json.dumps(data["format"], default=str)
            raise LawtestError(f"it has format {found}, and this version of lawtest reads format 1", Place(path))
        return validate(_Recording, data, Place(path))
    except LawtestError as error:
        problem = f"the recording cannot be used ({error.problem}); delete it and record it again"
        raise LawtestError(problem, error.place) from None


_SHOWN = {"model", "sample", "temperature", "max_tokens", "reasoning_effort", "structured"}


def _changes(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """Each part that differs, with how to say so."""
    return {
        name: f"{name} ({old.get(name, 'unset')} -> {new.get(name, 'unset')})" if name in _SHOWN else name
        for name in sorted(old.keys() | new.keys())
        if old.get(name) != new.get(name)
    }


def _distance(changes: dict[str, str]) -> tuple[int, int]:
    # Other variables mostly mean another provision or case, so a recording with the same ones is nearer.
    return sum(name.startswith("variable ") for name in changes), len(changes)
