"""The command line's side of the model layer. The layer itself is imported only by a command that runs."""

from __future__ import annotations

import shlex
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from lawtest.llm.options import add_flags

if TYPE_CHECKING:
    from lawtest.llm.client import Client


def add_model_arguments(parser: ArgumentParser) -> None:
    """Give a subcommand --model, --record, --dry-run and --budget."""
    add_flags(parser.add_argument_group("models").add_argument, "--")


@contextmanager
def open_client(args: Namespace) -> Iterator[Client]:
    """The client for a command, which ends by printing its totals. A dry run always ends in `DryRun`."""
    import pytest
    from _pytest.config.findpaths import locate_config  # the public way in would run the project's conftest.py

    from lawtest.errors import LawtestError
    from lawtest.llm.client import Client
    from lawtest.llm.errors import DryRun
    from lawtest.llm.settings import read_settings
    from lawtest.llm.summary import DRY_RUN

    try:
        root, file, found, *_ = locate_config(Path.cwd(), [])
    except (pytest.UsageError, pytest.fail.Exception, OSError, UnicodeDecodeError) as error:
        raise LawtestError(f"cannot read the pytest configuration: {error}") from None
    values = {key: entry.value for key, entry in found.items()}
    given = [word for word in sys.argv[1:] if not word.startswith("--record=")]
    command = shlex.join(["lawtest", *given, "--record=missing"])
    with Client(read_settings(args, values.get, root or Path.cwd(), file, command)) as client:
        try:
            yield client
        finally:
            for line in client.summary():
                print(line, file=sys.stderr)
        if client.settings.dry_run:
            raise DryRun(DRY_RUN)
