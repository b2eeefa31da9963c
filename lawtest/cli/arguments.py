"""Arguments that several subcommands take."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from lawtest.calculators import REFERENCE
from lawtest.errors import Place
from lawtest.formats.document import read_document
from lawtest.formats.load import Declared, Loader
from lawtest.rules.rules import Rules


def add_reading(parser: ArgumentParser) -> None:
    """Give a subcommand --outcome and --facts."""
    parser.add_argument("--outcome", metavar="NAME", help="put this definition or decision in the outcome's place")
    about = "a YAML file whose `facts` give types to the inputs of DMN, JsonLogic or Python; a spec will do"
    parser.add_argument("--facts", metavar="FILE", type=Path, help=about)


def add_allow_python(parser: ArgumentParser) -> None:
    """Give a subcommand --allow-python."""
    parser.add_argument("--allow-python", action="store_true", help="run versions that are Python functions")


def python_reference(argument: str) -> str | None:
    """The `module:function` in a `[NAME=]VERSION`, if it is one."""
    version = argument.partition("=")[2] or argument
    return version if REFERENCE.fullmatch(version) and not Path(version).exists() else None


def loader(args: Namespace) -> Loader:
    """A loader that heeds --facts."""
    if not (path := getattr(args, "facts", None)):
        return Loader()
    data = read_document(path := path.absolute())
    return Loader(None, Declared(data.get("facts", data) if isinstance(data, dict) else [], Place(path)))


def named_rules(arguments: Sequence[str | Path], args: Namespace) -> list[tuple[str | None, Rules]]:
    """The name, if one is given, and the rules of each `[NAME=]FILE`."""
    found = []
    for argument in map(str, arguments):
        name, equals, file = argument.partition("=")
        named = bool(equals) and not Path(argument).exists()
        path = Path(file if named else argument).absolute()
        found.append((name if named else None, loader(args).on_trial(path, getattr(args, "outcome", None))))
    for declared in loader(args).declared:
        declared.check(rules for _, rules in found)
    return found
