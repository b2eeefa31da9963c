"""A model that follows a script, for any test of a stage. It needs neither litellm nor a socket.

model = ScriptedModel('{"age": "old"}', {"age": 18})           # replies in turn
model = ScriptedModel(lambda request: {"echo": request.prompt})  # or by request, which suits concurrent jobs
with model.client(tmp_path) as client: ...
model.install(monkeypatch)                                     # for a command or pytester run in this process
"""

from __future__ import annotations

import json
import threading
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import Any

import pytest
from pydantic import BaseModel

from lawtest.llm import calls
from lawtest.llm.calls import Failure
from lawtest.llm.client import Client
from lawtest.llm.options import Role
from lawtest.llm.request import Reply, Request
from lawtest.llm.settings import Settings
from lawtest.llm.usage import Usage

MODEL = "scripted/model"
USAGE = Usage(1, 100, 20, None, 250)
COST = Decimal("0.00014")  # of one reply: $1 a million tokens in, and $2 out
CUT_OFF = Reply('{"half', USAGE, "at the token limit; raise max_tokens")
OUTAGE = Failure("503 overloaded", transient=True)

Line = str | dict[str, Any] | list[Any] | BaseModel | Reply | Failure


class ScriptedModel:
    """Gives each line of its script once, except that a function answers every request from there on."""

    def __init__(self, *script: Line | Callable[[Request], Line]) -> None:
        self.requests: list[Request] = []
        self._script = list(script)
        self._mutex = threading.Lock()

    def client(self, root: Path, **settings: Any) -> Client:
        """A client for the project at `root` that records what is missing, with this model in every role."""
        defaults = {"record": "missing", "retries": 0, "roles": dict.fromkeys(Role, MODEL)}
        return Client(Settings(root=root, **defaults | settings), provider=self)

    def install(self, monkeypatch: pytest.MonkeyPatch) -> None:
        """Stand in for litellm in every client of this process."""
        monkeypatch.setattr(calls, "default_provider", lambda: self)

    def send(self, request: Request, timeout: float) -> Reply | Failure:
        with self._mutex:
            self.requests.append(request)
            assert self._script, f"the script has no reply left for {request}"
            line = self._script[0] if callable(self._script[0]) else self._script.pop(0)
        if callable(line):
            line = line(request)
        if isinstance(line, Reply | Failure):
            return line
        if isinstance(line, BaseModel):
            line = line.model_dump_json(by_alias=True)
        return Reply(line if isinstance(line, str) else json.dumps(line), USAGE)

    def list_price(self, model: str, input_tokens: int, output_tokens: int) -> Decimal | None:
        return Decimal(input_tokens + 2 * output_tokens) / 1_000_000
