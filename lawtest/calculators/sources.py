"""What a callable rests on: the user's own modules, the files that it reads and the packages that it imports."""

from __future__ import annotations

import ast
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from lawtest.calculators.constants import Constants, constants_in_code

_STANDARD = Path(sysconfig.get_path("stdlib"))
_SCANNED = 1_000_000  # bytes of a data file in which to look for constants


class Sources(NamedTuple):
    """Digests by module and by file, versions by package, and the constants that are written in them."""

    modules: dict[str, str]
    files: dict[str, str]
    packages: dict[str, str]
    constants: Constants


def sources_of(module: str, name: str, loaded: Iterable[str], opened: Iterable[Path], root: Path) -> Sources:
    """The sources of `name` in `module`. Imports are followed also where they have not yet run.

    Of the files that were opened, those count that lie under `root` or in one of the user's own packages.
    """
    pending, seen = [module, *(x for x in loaded if _is_own(_file_of(x)))], {"lawtest", "__main__"}
    files: dict[str, Path] = {}
    trees: dict[str, ast.Module] = {}
    foreign = set()
    while pending:
        if (current := pending.pop()) in seen or current.partition(".")[0] == "lawtest":
            continue
        seen.add(current)
        if (file := _file_of(current)) and _is_own(file):
            files[current] = file
            with suppress(SyntaxError, ValueError):  # compiled, or else it fails when it is imported
                trees[current] = tree = ast.parse(file.read_bytes())
                pending += _imports(tree, current if file.stem == "__init__" else current.rpartition(".")[0])
        elif file and (top := current.partition(".")[0]) not in sys.stdlib_module_names:
            foreign.add(top)
    code = {file.resolve() for file in files.values()}
    packages = {key: x.resolve().parent for key, x in sorted(files.items()) if x.stem == "__init__" and "." not in key}
    data = {
        Path(prefix, file.relative_to(home)).as_posix(): file
        for file in {x.resolve() for x in opened if x.suffix != ".pyc" and _is_own(x) and x.is_file()} - code
        for prefix, home in [x for x in [("", root.resolve()), *packages.items()] if x[1] in file.parents][:1]
    }
    words = {word for file in data.values() for word in _words(file)}
    return Sources(
        {key: _digest(file) for key, file in files.items()},
        {key: _digest(file) for key, file in data.items()},
        _versions(foreign),
        constants_in_code(trees, module, name, words),
    )


def _file_of(module: str) -> Path | None:
    """Where a module is, found without running it."""
    if file := getattr(sys.modules.get(module), "__file__", None):
        return Path(file)
    path: Iterable[str] = sys.path
    for part in module.split("."):
        if (spec := PathFinder.find_spec(part, list(path))) is None:
            return None
        path = spec.submodule_search_locations or ()
    return Path(spec.origin) if spec and spec.origin else None


def _is_own(file: Path | None) -> bool:
    return bool(file and {"site-packages", "dist-packages"}.isdisjoint(file.parts) and _STANDARD not in file.parents)


def _imports(tree: ast.Module, package: str) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            with suppress(ImportError):
                base = resolve_name("." * node.level + (node.module or ""), package)
                yield from (base, *(f"{base}.{alias.name}" for alias in node.names))


def _versions(modules: set[str]) -> dict[str, str]:
    if not modules:
        return {}
    from importlib import metadata  # it is slow to import

    owners = metadata.packages_distributions()
    return {owner.lower(): metadata.version(owner) for module in modules for owner in owners.get(module, ())}


def _digest(file: Path) -> str:
    return sha256(file.read_bytes().removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")).hexdigest()[:16]


def _words(file: Path) -> list[str]:
    with file.open(encoding="ascii", errors="replace") as stream:
        return re.findall(r"\d{4}-\d\d-\d\d|\d+(?:\.\d+)?", stream.read(_SCANNED))
