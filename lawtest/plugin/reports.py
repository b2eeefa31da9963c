"""Reports for review. Every pytest run imports this, so anything heavy is imported late."""

import os

import pytest


def add_options(parser: pytest.Parser) -> None:
    """Declare the options."""
    group = parser.getgroup("lawtest")
    group.addoption(
        "--lawtest-report",
        action="append",
        default=[],
        metavar="FILE",
        help="write a report as FILE.html, FILE.md or FILE.json; may be repeated",
    )
    group.addoption("--lawtest-base", metavar="GIT_REF", help="also report what the branch changes against this ref")


def configure(config: pytest.Config) -> None:
    """Register the hooks of a run under `--lawtest`, if anything is to be reported."""
    annotate = os.environ.get("GITHUB_ACTIONS") == "true"
    if config.option.lawtest_report or config.option.lawtest_base is not None or annotate:
        from lawtest.plugin.reporter import register

        register(config, annotate)
