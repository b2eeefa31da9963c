"""The model settings of a project's pytest configuration, read outside a pytest run."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

import pytest
from _pytest.config.findpaths import locate_config  # the public way in would run the project's conftest.py

from lawtest.errors import LawtestError
from lawtest.llm.settings import Settings, read_settings


def settings_at(folder: Path, flags: Namespace, command: str, project: Path | None = None) -> Settings:
    """The settings that pytest would have if started in `folder`. With no configuration, the root is `project`."""
    try:
        root, file, found, *_ = locate_config(folder, [])
    except (pytest.UsageError, pytest.fail.Exception, OSError, UnicodeDecodeError) as error:
        raise LawtestError(f"cannot read the pytest configuration: {error}") from None
    values = {key: entry.value for key, entry in found.items()}
    return read_settings(flags, values.get, root or project or folder, file, command)
