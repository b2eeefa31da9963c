"""The reports of passing items, sent from xdist's workers as one string each.

execnet writes and reads every value of a report in Python, which takes about as long as a small check does.
"""

from __future__ import annotations

import json
from collections.abc import Generator
from typing import Any

import pytest

from lawtest.provision import SPEC_NAMES

_KEY = "lawtest_packed"
_PLAIN = [
    "nodeid",
    "location",
    "keywords",
    "outcome",
    "longrepr",
    "when",
    "sections",
    "duration",
    "start",
    "stop",
    "lawtest_row",
    "$report_type",
]

Data = dict[str, Any]


@pytest.hookimpl(wrapper=True)
def pytest_report_to_serializable(config: pytest.Config, report: Any) -> Generator[None, Data | None, Data | None]:
    """Pack the fields that are sure to be JSON, as those of other plugins may not be."""
    data = yield
    ours = type(report) is pytest.TestReport and report.passed and report.location[0].endswith(SPEC_NAMES)
    if not (data and ours and hasattr(config, "workerinput")):
        return data
    plain = {key: data.pop(key) for key in _PLAIN if key in data}
    return data | {_KEY: json.dumps(plain)}


@pytest.hookimpl(tryfirst=True)
def pytest_report_from_serializable(data: Data) -> None:
    """Unpack, before pytest reads the data."""
    if _KEY in data:
        data |= json.loads(data.pop(_KEY))
        data["location"] = tuple(data["location"])
        data["sections"] = list(map(tuple, data["sections"]))
