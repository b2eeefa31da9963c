"""The arguments that name several formalizations, for `match`, `verbalize` and `study`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from operator import attrgetter
from pathlib import Path

from lawtest.cli.arguments import named_rules
from lawtest.drafting.readings import Readings
from lawtest.errors import LawtestError
from lawtest.files import read_text
from lawtest.formats.matching import load_matching
from lawtest.provision.readings import folder_files, readings_of
from lawtest.rules.rules import Rules


def add_sources(parser: ArgumentParser, description: str) -> None:
    """Give a subcommand its formalizations."""
    parser.add_argument(
        "sources", metavar="SOURCE", nargs="+", help=f"[NAME=]RULES for each formalization, {description}"
    )


def versions_of(arguments: Iterable[str]) -> dict[str, Rules]:
    """The rules of each `[NAME=]FILE`. Without a NAME, they go by their files' names, or else by their folders'."""
    found = [(*named_rules([argument], Namespace())[0], Path(argument).absolute()) for argument in arguments]
    for default in attrgetter("stem"), attrgetter("parent.name"):
        versions = {name or default(path): rules for name, rules, path in found}
        if len(versions) == len(found):
            return versions
    raise LawtestError("two formalizations have one name; write NAME=FILE to tell them apart")


def files_of(sources: list[str]) -> list[str]:
    """The files named, or those in the one folder named."""
    is_folder = len(sources) == 1 and Path(sources[0]).is_dir()
    return list(map(str, folder_files(Path(sources[0]))[0])) if is_folder else sources


def loose_readings(sources: list[str], args: Namespace) -> Readings:
    """The readings in some files, or in one folder, under the command's --matching and --text."""
    folder = Path(sources[0]).absolute() if len(sources) == 1 and Path(sources[0]).is_dir() else None
    matching = load_matching(args.matching.absolute()) if args.matching else folder_files(folder)[1] if folder else None
    text = read_text(args.text) if getattr(args, "text", None) else None
    return readings_of(folder.resolve().name if folder else "provision", versions_of(files_of(sources)), matching, text)
