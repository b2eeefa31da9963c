"""The command line's side of the model layer. The layer itself is imported only by a command that runs."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from lawtest.errors import LawtestError, quoted
from lawtest.llm.options import add_flags, recording_command

if TYPE_CHECKING:
    from lawtest.llm.client import Client


def add_model_arguments(parser: ArgumentParser) -> None:
    """Give a subcommand --model, --record, --dry-run and --budget."""
    add_flags(parser.add_argument_group("models").add_argument, "--")


@contextmanager
def open_client(args: Namespace) -> Iterator[Client]:
    """The client for a command, which ends by printing its totals. A dry run always ends in `DryRun`."""
    from lawtest.llm.client import Client
    from lawtest.llm.configuration import settings_at
    from lawtest.llm.errors import DryRun
    from lawtest.llm.summary import DRY_RUN
    from lawtest.provision.project import Project

    command = recording_command(["lawtest", *sys.argv[1:]], "--")
    with Client(settings_at(Path.cwd(), args, command, Project.around(Path.cwd()).root)) as client:
        try:
            yield client
        finally:
            for line in client.summary():
                print(line, file=sys.stderr)
        if client.settings.dry_run:
            raise DryRun(DRY_RUN)


def one_model(models: tuple[str, ...]) -> str:
    """The model on trial, for a command that has no use for several."""
    if len(models) > 1:
        raise LawtestError(f"this command takes one model; choose among {quoted(models)} with --model")
    return models[0]
