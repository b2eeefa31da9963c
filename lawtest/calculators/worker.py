"""The process in which one version runs. It answers pickled requests until its input ends."""

from __future__ import annotations

import os
import pickle
import sys
import time
from contextlib import suppress
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from lawtest.calculators.calling import Caller
from lawtest.calculators.sources import Sources, sources_of
from lawtest.errors import LawtestError, suggest
from lawtest.rules.model import Type

_PATIENCE = 0.2  # seconds after which the outcomes so far are sent, to show that no call hangs


class Target(NamedTuple):
    """A callable as `module:name` or `file.py:name`, and the folders in which to look for it, the outermost last."""

    reference: str
    folders: tuple[Path, ...]
    types: dict[str, Type]
    outcome: str | None


def _load(target: Target) -> tuple[str, Any]:
    name, _, attribute = target.reference.rpartition(":")
    sys.path[:0] = map(str, target.folders)
    if name.endswith(".py"):
        file = target.folders[0] / name
        sys.path.insert(0, str(file.parent))
        name = file.stem
    if name in sys.modules and any((folder / f"{name}.py").exists() for folder in target.folders):
        raise LawtestError(f'"{name}" is also the name of a module of Python\'s; rename the file')
    try:
        module = import_module(name)
    except (Exception, SystemExit) as error:
        raise LawtestError(f'cannot import "{name}": {type(error).__name__}: {error}') from None
    try:
        return name, reduce(getattr, attribute.split("."), module)
    except AttributeError:
        known = [key for key, value in vars(module).items() if callable(value)]
        raise LawtestError(f'"{name}" has no "{attribute}"{suggest(attribute, known)}') from None


def main() -> None:
    """The first request is a Target. Each later one is a list of cases, or None to ask for the sources."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in 0, 1, 2:  # the user's code may print, or ask
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def reply(value: object) -> None:
        replies.write(pickle.dumps(value))
        replies.flush()

    def watch(event: str, args: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(args[0], str | os.PathLike) and not args[2] & (os.O_WRONLY | os.O_RDWR):
            opened.add(Path(args[0]).absolute())

    def sources() -> Sources:
        name = target.reference.rpartition(":")[2]
        return sources_of(module, name, sys.modules.keys() - before, [*opened], target.folders[-1])

    target, opened, before = pickle.load(requests), set[Path](), set(sys.modules)
    sys.addaudithook(watch)
    with suppress(EOFError):
        try:
            module, function = _load(target)
            call = Caller(function, target.reference, target.types, target.outcome)
            reply(call.taken)
            while True:
                if (cases := pickle.load(requests)) is None:
                    reply(sources())
                outcomes, since = [], time.monotonic()
                for number, case in enumerate(cases or (), 1):
                    outcomes.append(call(case))
                    if number == len(cases) or time.monotonic() - since > _PATIENCE:
                        reply(outcomes)
                        outcomes, since = [], time.monotonic()
        except LawtestError as error:
            reply(error)


if __name__ == "__main__":
    main()
