"""One message for each item that an xdist worker runs, in place of six.

execnet writes and reads every value of a message in Python, so six cost half as much as a small check does.
"""

from __future__ import annotations

import marshal
from collections.abc import Generator
from typing import Any

import pytest

from lawtest.plugin.items import CheckItem

_BUNDLE = "lawtest_bundle"
_OF_AN_ITEM = "logstart", "testreport", "logfinish"


def pytest_sessionstart(session: pytest.Session) -> None:
    """In a worker, stand between xdist and its channel."""
    manager = session.config.pluginmanager
    for plugin in manager.get_plugins():
        if type(plugin).__name__ == "WorkerInteractor":  # execnet runs its source anew, so the class cannot be imported
            manager.register(_Bundler(plugin), "lawtest-bundler")


class _Bundler:
    def __init__(self, worker: Any) -> None:
        self._send, worker.sendevent = worker.sendevent, self._add
        self._held: list[tuple[str, dict[str, Any]]] = []
        self._is_checking = False

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        self._is_checking = isinstance(item, CheckItem)
        return (yield)

    def _add(self, name: str, **details: Any) -> None:
        """Any other event takes along those that are held, and xdist follows each item with one."""
        self._held.append((name, details))
        if not (self._is_checking and name in _OF_AN_ITEM):
            events, self._held = self._held, []
            if len(events) > 1:
                self._send(_BUNDLE, events=marshal.dumps(events))
            else:
                self._send(name, **details)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    """In the process that started the run, hand xdist a bundle's events one by one."""
    process = node.process_from_remote

    def unbundle(event: Any) -> None:
        is_bundle = isinstance(event, tuple) and event[0] == _BUNDLE
        for each in marshal.loads(event[1]["events"]) if is_bundle else [event]:
            process(each)

    node.process_from_remote = unbundle
