"""Reports for review. Every pytest run imports this, so anything heavy is imported late."""

import pytest


def add_options(parser: pytest.Parser) -> None:
    """Declare the options."""


def configure(config: pytest.Config) -> None:
    """Register the hooks of a run under `--lawtest`."""
