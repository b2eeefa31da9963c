"""In this repository `pytest` runs the tests, and `pytest --lawtest` the gate."""

from pathlib import Path

import pytest

pytest_plugins = ["pytester"]


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """The gate leaves out lawtest's own tests."""
    return (config.option.lawtest and collection_path.is_relative_to(config.rootpath / "tests")) or None
