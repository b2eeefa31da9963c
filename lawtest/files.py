"""Reading and writing users' files."""

from __future__ import annotations

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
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


def lines_of(stream: TextIO, path: Path) -> Iterator[str]:
    """The lines of a file of any size. Each must be within the size limit."""
    for number, line in enumerate(iter(partial(stream.readline, MAX_BYTES + 1), ""), 1):
        if len(line) > MAX_BYTES:
            raise LawtestError(f"the line is longer than the limit of {MAX_BYTES // 1_000_000} MB", Place(path, number))
        yield line


def write_text(path: Path, text: str) -> None:
    """Replace a file atomically: whatever happens, it is the old one or the new one, whole."""
    data = text.encode(errors="surrogateescape")  # a file's name may hold bytes that the locale cannot decode
    try:
        if path.is_char_device() or path.is_fifo():  # such as /dev/null, which must stay what it is
            path.write_bytes(data)
        else:
            _replace(path.absolute(), data)
    except OSError as error:
        raise LawtestError(f"cannot write the file: {error.strerror}", Place(path)) from None


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".lawtest-{zlib.crc32(os.fsencode(path.name)):08x}-"
    for left in _drafts_in(path.parent):
        if left.name.startswith(prefix):
            left.unlink(missing_ok=True)
    draft = path.parent / f"{prefix}{os.urandom(8).hex()}.tmp"
    try:
        with draft.open("xb") as stream:
            with suppress(OSError):  # there may be no old file, or no such thing as a mode
                shutil.copymode(path, draft)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@cache
def _drafts_in(folder: Path) -> list[Path]:
    """What killed runs left in a folder. Each goes when its file is next written."""
    return list(folder.glob(".lawtest-*.tmp"))


def resolve(reference: str, place: Place, root: Path | None) -> Path:
    """The file that the file at `place` refers to, refused if it lies outside `root`."""
    if "\0" in reference:
        raise LawtestError("a file name cannot hold a NUL character", place)
    path = Path(os.path.normpath((place.file.parent if place.file else Path()) / reference.replace("\\", "/")))
    if root is not None and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root)):
        raise LawtestError(f'"{reference}" lies outside the project; --lawtest-allow-outside permits that', place)
    if not os.path.exists(path):  # noqa: PTH110  pathlib raises on a name that is too long
        beside: list[str] = []
        with suppress(OSError):
            beside = [file.name for file in path.parent.iterdir()]
        raise LawtestError(f'the file "{reference}" does not exist{suggest(path.name, beside)}', place)
    return path
