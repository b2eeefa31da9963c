"""The repository's own gate, copied so that it can be damaged."""

import argparse
import shutil
from contextlib import contextmanager
from pathlib import Path

from lawtest.cli.models import add_model_arguments
from lawtest.llm.client import Client
from lawtest.llm.configuration import settings_at
from lawtest.provision.results import Context

REPOSITORY = Path(__file__).parents[2]


@contextmanager
def copied_gate(root):
    """Copy the provisions, goldens and configuration to `root`, and lend the context that their checks need."""
    for name in "provisions", "goldens":
        shutil.copytree(REPOSITORY / name, root / name)
    shutil.copy(REPOSITORY / "pyproject.toml", root)
    add_model_arguments(parser := argparse.ArgumentParser())
    options = parser.parse_args([])
    with Client(settings_at(root, options, "")) as client:
        yield Context(lambda: client, options)
