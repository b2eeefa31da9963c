"""Arguments that several subcommands take."""

from __future__ import annotations

from argparse import ArgumentParser
from pathlib import Path

from lawtest.api import load
from lawtest.rules.rules import Rules


def add_outcome(parser: ArgumentParser) -> None:
    """Give a subcommand --outcome."""
    parser.add_argument("--outcome", metavar="NAME", help="put this definition on trial in the outcome's place")


def named_rules(argument: str, outcome: str | None) -> tuple[str | None, Rules]:
    """The name, if one is given, and the rules of `[NAME=]FILE`."""
    name, equals, file = argument.partition("=")
    if not equals or Path(argument).exists():
        return None, load(argument, outcome)
    return name, load(file, outcome)
