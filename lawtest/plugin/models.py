"""pytest's side of the model layer. Every pytest run imports this, so the layer itself is imported late."""

from __future__ import annotations

from argparse import SUPPRESS
from collections.abc import Generator
from typing import TYPE_CHECKING, Any

import pytest

from lawtest.llm.options import KEYS, add_flags, recording_command

if TYPE_CHECKING:
    from pathlib import Path

    from lawtest.llm.client import Client

_NAME = "lawtest-models"


def add_options(parser: pytest.Parser) -> None:
    """Declare the flags and configuration keys."""
    add = parser.getgroup("lawtest").addoption
    add_flags(add, "--lawtest-")
    add(
        "--lawtest-baseline",
        metavar="MODEL_OR_GIT_REF",
        help="pass regenerated rules that are no worse than those of this model, or of this commit's model and prompts",
    )
    add("--lawtest-witness", help=SUPPRESS)  # `lawtest prune --recordings` learns through this file what was used
    for key, (kind, description) in KEYS.items():
        parser.addini(key, description, type=kind, default=None)


def configure(config: pytest.Config) -> None:
    """Check the settings, open the run's client, and see to the closing summary."""
    import tempfile
    from pathlib import Path

    from lawtest.errors import LawtestError
    from lawtest.llm.client import Client
    from lawtest.llm.settings import read_settings
    from lawtest.provision.project import Project

    scratch, command = getattr(config, "workerinput", {}).get(_NAME, (None, None))
    command = command or recording_command(["pytest", *config.invocation_params.args], "--lawtest-")
    is_remote = scratch is not None and not Path(scratch).is_dir()
    if scratch is None or is_remote:
        folder = tempfile.TemporaryDirectory(prefix="lawtest-")
        config.add_cleanup(folder.cleanup)
        scratch = folder.name

    def configured(key: str) -> Any:
        try:
            return config.getini(key)
        except (pytest.UsageError, TypeError, ValueError) as error:  # pytest's message does not name the key
            raise pytest.UsageError(f"{key}: {error}") from None

    # With no configuration, pytest's root is wherever the run starts.
    root = config.rootpath if config.inipath else Project.around(config.rootpath).root
    try:
        settings = read_settings(config.option, configured, root, config.inipath, command)
    except LawtestError as error:
        raise pytest.UsageError(str(error)) from None
    if is_remote and settings.record != "none":
        raise pytest.UsageError("workers on other machines share no budget and no recordings, so record on one machine")
    client = Client(settings, Path(scratch))
    config.add_cleanup(client.close)
    config.pluginmanager.register(_Hooks(client, Path(scratch)), _NAME)
    if config.option.lawtest_baseline is not None:
        from lawtest.plugin import baseline

        config.pluginmanager.register(baseline, "lawtest-baseline")
    if config.option.lawtest_witness:
        from lawtest.plugin.replay import Witness

        config.pluginmanager.register(Witness(client, Path(config.option.lawtest_witness)), "lawtest-witness")


def client_of(config: pytest.Config) -> Client:
    """The run's client."""
    hooks = config.pluginmanager.get_plugin(_NAME)
    if not isinstance(hooks, _Hooks):
        raise pytest.UsageError("models are asked only under --lawtest")
    return hooks.client


class _Hooks:
    def __init__(self, client: Client, scratch: Path) -> None:
        self.client = client
        self._scratch = scratch

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_NAME] = str(self._scratch), self.client.settings.command

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        from lawtest.llm.errors import DryRun, MissingRecording, ModelError, NoAnswer

        report = yield
        error = call.excinfo.value if call.excinfo else None
        if isinstance(error, NoAnswer):
            vars(report).pop("wasxfail", None)  # a model that was not heard did not fail as expected
            report.outcome = "failed"
            vars(report)["lawtest_unanswered"] = not isinstance(error, MissingRecording | DryRun)
        if isinstance(error, DryRun):
            report.outcome = "skipped"
            report.longrepr = str(item.path), (item.location[1] or 0) + 1, str(error)
        elif isinstance(error, ModelError) and report.failed:
            report.longrepr = str(error)
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        return ("error", "E", "ERROR") if getattr(report, "lawtest_unanswered", False) else None

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        from lawtest.llm.summary import DRY_RUN

        if self.client.settings.dry_run and not hasattr(session.config, "workerinput"):
            session.shouldfail = DRY_RUN
            session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if lines := self.client.summary():
            terminalreporter.section("lawtest models")
            for line in lines:
                terminalreporter.line(line)
