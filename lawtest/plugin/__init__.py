"""The pytest entry point. Without `--lawtest` it declares its options and does nothing more."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

import pytest

from lawtest.plugin import models, reports, solar

_PARTS = models, solar, reports
_KEPT: dict[str, Any] = {}


class _PlainImports:
    """pytest would rewrite the asserts of every module of a plugin, which costs more than the gate itself."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith("lawtest.") else None


def _keep_modules() -> None:
    """pytester forgets what a run imported. NumPy refuses a second import, and two copies of our own would clash."""
    for name, module in [*sys.modules.items()]:
        file = getattr(module, "__dict__", {}).get("__file__") or ""
        if name.startswith("lawtest.") or file.startswith((sys.prefix, sys.base_prefix)):
            _KEPT[name] = module


def pytest_addoption(parser: pytest.Parser) -> None:
    """Declare the options."""
    group = parser.getgroup("lawtest", "regression tests for formalized law")
    group.addoption("--lawtest", action="store_true", help="collect and check every provision.yaml")
    group.addoption("--lawtest-allow-outside", action="store_true", help="let specs read files outside the project")
    group.addoption("--lawtest-allow-python", action="store_true", help="run the Python functions that specs name")
    for part in _PARTS:
        part.add_options(parser)


def pytest_configure(config: pytest.Config) -> None:
    """Bring in the gate, if it is asked for."""
    if config.option.lawtest:
        sys.modules.update(_KEPT | sys.modules)
        config.add_cleanup(_keep_modules)
        sys.meta_path.insert(0, finder := _PlainImports())
        config.add_cleanup(lambda: sys.meta_path.remove(finder))
        from lawtest.plugin import gate, stale, transport

        config.pluginmanager.register(gate, "lawtest-gate")
        config.pluginmanager.register(stale, "lawtest-stale")
        config.pluginmanager.register(transport, "lawtest-transport")
        for part in _PARTS:
            part.configure(config)
    elif flags := [str(word) for word in config.invocation_params.args if str(word).startswith("--lawtest-")]:
        raise pytest.UsageError(f"{flags[0].partition('=')[0]} needs --lawtest")
