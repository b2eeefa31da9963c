"""A server on this machine that speaks the OpenAI and Anthropic protocols, for tests through real litellm."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

INPUT_TOKENS, OUTPUT_TOKENS = 120, 30


@dataclass(frozen=True)
class Turn:
    """One response. `{key}` in its text becomes the key that the client sent."""

    text: str = ""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    cut_off: bool = False
    delay: float = 0


class Loopback(ThreadingHTTPServer):
    """Serves its script in turn, and the last line from then on. `bodies` holds what it was sent."""

    request_queue_size = 128

    def __init__(self, *script: str | Turn | Callable[[dict[str, Any]], str | Turn]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.bodies: list[dict[str, Any]] = []
        self.closing = threading.Event()
        self._script = script
        self._mutex = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()

    def turn(self, body: dict[str, Any]) -> Turn:
        with self._mutex:
            line = self._script[min(len(self.bodies), len(self._script) - 1)]
            self.bodies.append(body)
        line = line(body) if callable(line) else line
        return Turn(line) if isinstance(line, str) else line


class _Handler(BaseHTTPRequestHandler):
    server: Loopback
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        turn = self.server.turn(body)
        self.server.closing.wait(turn.delay)
        key = self.headers["x-api-key"] or self.headers.get("Authorization", "").removeprefix("Bearer ")
        text = turn.text.replace("{key}", key)
        if turn.status != 200:
            answer = {"type": "error", "error": {"type": "api_error", "message": text}}
        else:
            answer = (_anthropic if self.path.endswith("/messages") else _openai)(body, text, turn.cut_off)
        data = json.dumps(answer).encode()
        with suppress(ConnectionError):  # the client may have timed out
            self.send_response(turn.status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(data),
                **turn.headers,
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the tests' output clear."""


def _openai(body: dict[str, Any], text: str, cut_off: bool) -> dict[str, Any]:
    message = {"role": "assistant", "content": text}
    return {
        "id": "loopback",
        "object": "chat.completion",
        "created": 1,
        "model": body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": "length" if cut_off else "stop"}],
        "usage": {"prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS},
    }


def _anthropic(body: dict[str, Any], text: str, cut_off: bool) -> dict[str, Any]:
    block: dict[str, Any] = {"type": "text", "text": text}
    stop = "end_turn"
    if tools := body.get("tools"):  # one of the ways in which structured output is asked for
        block, stop = {"type": "tool_use", "id": "t", "name": tools[0]["name"], "input": json.loads(text)}, "tool_use"
    return {
        "id": "loopback",
        "type": "message",
        "role": "assistant",
        "model": body["model"],
        "content": [block],
        "stop_reason": "max_tokens" if cut_off else stop,
        "usage": {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS},
    }
