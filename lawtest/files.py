"""Reading and writing users' files."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from lawtest.errors import LawtestError, Place, suggest

MAX_BYTES = 50_000_000


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """A UTF-8 file for streaming, without its BOM and with every line ending read as `\\n`."""
    try:
        with path.open(encoding="utf-8-sig") as stream:
            yield stream
    except UnicodeDecodeError:
        raise LawtestError("the file is not UTF-8 text; save it as UTF-8", Place(path)) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise LawtestError(f"cannot read the file: {error.strerror}", Place(path)) from None


def read_text(path: Path) -> str:
    """The whole of a file that is within the size limit."""
    with open_text(path) as stream:
        text = "" if os.fstat(stream.fileno()).st_size > MAX_BYTES else stream.read(MAX_BYTES + 1)
        if os.fstat(stream.fileno()).st_size > MAX_BYTES or len(text) > MAX_BYTES:
            raise LawtestError(f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB", Place(path))
        return text


def write_text(path: Path, text: str) -> None:
    """Replace a file atomically: whatever happens, it is the old one or the new one, whole."""
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("x", encoding="utf-8", newline="\n") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise LawtestError(f"cannot write the file: {error.strerror}", Place(path)) from None


def resolve(reference: str, place: Place, root: Path | None) -> Path:
    """The file that the file at `place` refers to, refused if it lies outside `root`."""
    if "\0" in reference:
        raise LawtestError("a file name cannot hold a NUL character", place)
    path = Path(os.path.normpath((place.file.parent if place.file else Path()) / reference.replace("\\", "/")))
    if root is not None and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root)):
        raise LawtestError(f'"{reference}" lies outside the project; --lawtest-allow-outside permits that', place)
    if not path.exists():
        beside = [file.name for file in path.parent.iterdir()] if path.parent.is_dir() else []
        raise LawtestError(f'the file "{reference}" does not exist{suggest(path.name, beside)}', place)
    return path
