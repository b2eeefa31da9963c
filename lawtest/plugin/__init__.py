"""The pytest entry point. Without `--lawtest` it declares its options and does nothing more."""

import pytest

from lawtest.plugin import models, reports, solar

_PARTS = models, solar, reports


def pytest_addoption(parser: pytest.Parser) -> None:
    """Declare the options."""
    group = parser.getgroup("lawtest", "regression tests for formalized law")
    group.addoption("--lawtest", action="store_true", help="collect and check every provision.yaml")
    group.addoption("--lawtest-allow-outside", action="store_true", help="let specs read files outside the project")
    for part in _PARTS:
        part.add_options(parser)


def pytest_configure(config: pytest.Config) -> None:
    """Bring in the gate, if it is asked for."""
    if config.option.lawtest:
        from lawtest.plugin import gate

        config.pluginmanager.register(gate, "lawtest-gate")
        for part in _PARTS:
            part.configure(config)
    elif flags := [str(word) for word in config.invocation_params.args if str(word).startswith("--lawtest-")]:
        raise pytest.UsageError(f"{flags[0].partition('=')[0]} needs --lawtest")
