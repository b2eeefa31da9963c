"""SOLAR's options and closing table. Every pytest run imports this, so anything heavy is imported late."""

from argparse import ArgumentTypeError
from collections.abc import Generator
from typing import Any

import pytest

_OPTION = "--lawtest-solar-cases"


def add_options(parser: pytest.Parser) -> None:
    """Declare the options."""
    parser.getgroup("lawtest").addoption(
        _OPTION,
        action="append",
        type=_named_file,
        metavar="PROVISION=FILE",
        help="also run a provision's solar section on the cases in a file, pinning nothing; may be repeated",
    )


def configure(config: pytest.Config) -> None:
    """Register the hooks of a run under `--lawtest`."""
    config.pluginmanager.register(_Hooks(), "lawtest-solar")


def _named_file(text: str) -> str:
    if not all(text.partition("=")):
        raise ArgumentTypeError(f'"{text}" is not PROVISION=FILE, such as income-tax=more/cases.jsonl')
    return text


class _Hooks:
    def __init__(self) -> None:
        self._records: list[dict[str, Any]] = []

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        """Cases that were asked for, and that no provision took, must not pass for having run."""
        from lawtest.errors import suggest
        from lawtest.plugin.items import broken

        provisions = (getattr(item, "provision", None) for item in items)
        known = {provision.name for provision in provisions if provision and provision.spec.solar}
        yield
        for name in sorted({given.partition("=")[0] for given in session.config.getoption(_OPTION) or ()} - known):
            problem = f'{_OPTION}: no provision "{name}" with a sound solar section was collected{suggest(name, known)}'
            items.append(broken(session, f"solar-cases[{name}]", problem))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """An unanswered item has no result, yet its cases stay in the table's denominator."""
        report = yield
        if call.excinfo and (record := getattr(call.excinfo.value, "lawtest_record", None)):
            vars(report)["lawtest_record"] = record
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if (record := getattr(report, "lawtest_record", None)) and record.get("kind") == "solar":
            self._records.append(record)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._records:
            from lawtest.report.solar import accuracy_lines, accuracy_rows

            terminalreporter.section("lawtest solar")
            for line in accuracy_lines(accuracy_rows(self._records)):
                terminalreporter.line(line)
