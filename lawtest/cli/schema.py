"""`lawtest schema`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from lawtest.report.schemas import KINDS, json_schema


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("kind", metavar="KIND", choices=KINDS, help=f"one of {', '.join(KINDS)}")


def run(args: Namespace) -> int:
    """Print the schema."""
    print(json_schema(args.kind), end="")
    return 0
