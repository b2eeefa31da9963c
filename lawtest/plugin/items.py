"""A spec as a pytest file, and each of its checks as an item."""

from __future__ import annotations

import os
import shlex
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from lawtest.errors import LawtestError
from lawtest.plugin.models import client_of
from lawtest.plugin.snapshots import is_approved
from lawtest.provision.checks import checks_of
from lawtest.provision.project import Project
from lawtest.provision.provision import Provision
from lawtest.provision.results import Check, Context, Result
from lawtest.report.escaping import plain
from lawtest.report.text import problems_text

_APPROVE = "If this is right, approve it: {}pytest --lawtest{} --snapshot-update"


class _ParsedId(pytest.Item):
    """Has pytest parse `kind[id]` as it parses the ids in its cache. Otherwise `--lf` would know no item again."""

    def __init__(self, name: str, parent: pytest.Collector, **options: Any) -> None:
        options["nodeid"] = f"{parent.nodeid}::{name}"
        super().__init__(name, parent, **options)


class CheckItem(pytest.Function, _ParsedId):
    """One check. It is a Function because syrupy works with no other kind of item."""

    line: int | None = None
    provision: Provision | None = None
    check: Check | None = None
    result: Result | None = None  # from its call until its teardown

    def teardown(self) -> None:
        """Let go of the result, which holds the diagrams."""
        self.result = None
        super().teardown()

    def reportinfo(self) -> tuple[Path, int, str]:
        """Point at the spec, not at lawtest's code."""
        return self.path, (self.line or 1) - 1, f"{self.path.parent.name}::{self.name}"

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:  # type: ignore[override]
        """Bad input and failed checks are shown as their message alone."""
        if isinstance(excinfo.value, LawtestError):
            excinfo = _as_failure(plain(str(excinfo.value)))
        return super().repr_failure(excinfo)


class SpecFile(pytest.File):
    """A `provision.yaml`."""

    provision: Provision | None = None

    def collect(self) -> Iterator[pytest.Item]:
        """A spec that cannot be read becomes one failing item, so that the other specs still run."""
        try:
            self.provision = provision = Provision(self.path, project_of(self.config))
            checks = checks_of(provision, _context(self.config))
        except LawtestError as error:
            yield broken(self, "spec", str(error), error.place.line if error.place.file == self.path else None)
            return
        provision.release()
        fixtures = None  # the same for every item, and slow to work out
        for check in checks:
            run = _runner(provision, check)
            item = CheckItem.from_parent(self, name=_printable(check.name), callobj=run, fixtureinfo=fixtures)
            fixtures = item._fixtureinfo
            item.provision, item.check = provision, check
            item.line = check.place.line if check.place.file == self.path else provision.place("cases").line
            yield item

    def teardown(self) -> None:
        """Let go of the provision's rules."""
        if self.provision:
            self.provision.release()


def project_of(config: pytest.Config) -> Project:
    """The project of a run, with what its options allow."""
    return Project(config.rootpath, not config.option.lawtest_allow_outside, config.option.lawtest_allow_python)


def broken(parent: pytest.Collector, name: str, message: str, line: int | None = None) -> CheckItem:
    """An item that fails with a message."""

    def fail() -> None:
        pytest.fail(plain(message), pytrace=False)

    item = CheckItem.from_parent(parent, name=name, callobj=fail)
    item.line = line
    return item


def _runner(provision: Provision, check: Check) -> Any:
    def run(request: pytest.FixtureRequest) -> None:
        result = request.node.result = check.run(_context(request.config))
        folder = provision.path.parent
        if result.problems:
            pytest.fail(problems_text(result.problems, folder), pytrace=False)
        if result.pin and result.pin.rejected:
            pytest.fail(problems_text(result.pin.unapproved, folder), pytrace=False)
        if result.pin and not is_approved(result.pin, request.getfixturevalue("snapshot")):
            on_trial = request.config.getoption("--lawtest-model") or ()
            models = "".join(f" --lawtest-model={shlex.quote(model)}" for model in on_trial)
            models += " --lawtest-allow-python" * provision.project.runs_python
            reviewable = result.pin.path.name.startswith(("version-", "comparison-", "regenerated-"))
            review = f"lawtest review{models.replace(' --lawtest-', ' --')}, or " * reviewable
            advice = _APPROVE.format(review, models)
            pytest.fail(f"{problems_text(result.pin.unapproved, folder)}\n\n{advice}", pytrace=False)
        if result.expected_failure:
            pytest.xfail(plain(result.expected_failure))

    return run


def _context(config: pytest.Config) -> Context:
    return Context(partial(client_of, config), config.option, brief=not config.option.lawtest_report)


def _printable(name: str) -> str:
    """pytest puts the name of the running item in the environment, whose encoding may be ASCII."""
    return os.fsdecode(plain(name).replace("\n", " ").encode(sys.getfilesystemencoding(), "backslashreplace"))


def _as_failure(message: str) -> pytest.ExceptionInfo[BaseException]:
    try:
        pytest.fail(message, pytrace=False)
    except pytest.fail.Exception:
        return pytest.ExceptionInfo.from_current()
