"""The item that fails a run in which something was taken out of the gate, and its goldens were not."""

from __future__ import annotations

import os
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

import pytest

from lawtest.errors import LawtestError, counted, rest
from lawtest.plugin.items import CheckItem, broken
from lawtest.provision.project import Project
from lawtest.provision.pruning import goldens_in, stale_goldens

_LISTED = 10


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_collection_modifyitems(session: pytest.Session, items: list[pytest.Item]) -> Generator[None, None, None]:
    """It is added before `-k` and `-m` select, so they leave it out as they do any other."""
    if stale := _stale(session.config, [item for item in items if isinstance(item, CheckItem)]):
        lines = [f"  {os.path.relpath(path)}" for path in stale[:_LISTED]]
        lines += [f"  {words}" for words in rest(stale, _LISTED)]
        headline = f"No spec asks for {counted(len(stale), 'golden')} any more, so what was approved goes unchecked."
        advice = "If the version, comparison or provision was removed on purpose, confirm that: lawtest prune"
        items.append(broken(session, "goldens", "\n".join([headline, "", *lines, "", advice])))
    yield


def _stale(config: pytest.Config, items: list[CheckItem]) -> list[Path]:
    """The stale goldens of the provisions that are, or were, in the paths that the run was given."""
    project = Project(config.rootpath, confined=False)
    start = config.rootpath if config.args_source is pytest.Config.ArgsSource.TESTPATHS else Path.cwd()
    given = (Path(os.path.normpath(start / arg)) for arg in config.args if "::" not in arg)
    folders = {path.parent if path.name.startswith("provision.") else path for path in given}
    used = {item.check.golden for item in items if item.check}
    stale = []
    for root in sorted({project.root, *(project.home(spec)[0] for spec in {item.path for item in items})}):
        unused = [path for path in goldens_in(Project(root)) if path not in used]
        among = [path for path in unused if not folders.isdisjoint(_homes(root, path))]
        with suppress(LawtestError):  # a spec that cannot be read fails an item of its own
            stale += stale_goldens(Project(root, confined=False), among)
    return stale


def _homes(root: Path, golden: Path) -> list[Path]:
    """The folders in or beneath which a golden's spec would be."""
    name = golden.parent.relative_to(root / "goldens")
    return [root / name, root / "provisions" / name, *(root / "provisions" / name).parents]
