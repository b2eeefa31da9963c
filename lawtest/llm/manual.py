"""`manual/NAME`: a person carries each request to a chat window, and the reply back."""

from __future__ import annotations

from pathlib import Path

from lawtest.errors import Place
from lawtest.files import read_text, write_text
from lawtest.llm.errors import AwaitingReply
from lawtest.llm.redaction import redact_content
from lawtest.llm.request import Reply, Request, stem
from lawtest.llm.settings import MANUAL, Settings
from lawtest.llm.usage import UNMEASURED


class Tray:
    """The two files of one request. They exist only until its reply is recorded."""

    def __init__(self, settings: Settings, request: Request) -> None:
        folder = settings.root / "manual" / stem(request.model.removeprefix(MANUAL))
        self._settings = settings
        self._request = request
        self._asked = folder / f"{request.key}.request.md"
        self._answered = folder / f"{request.key}.reply.md"

    def reply(self) -> Reply | None:
        """The saved reply, if there is one yet."""
        text = read_text(self._answered).strip() if self._answered.exists() else ""
        return Reply(text, UNMEASURED) if text else None

    def post(self) -> AwaitingReply:
        """Write the request out, and return the error that says what to do with it."""
        request = self._request
        text = request.text
        if len(request.messages) > 1:  # whole, so that it can be pasted into a fresh chat
            text = "\n\n".join(f"<{role}>\n{content}\n</{role}>" for role, content in request.messages)
        write_text(self._asked, redact_content(text, request.settings) + "\n")
        invalid = "".join(f"\n  the last reply was invalid: {problem}" for problem in request.problems)
        return awaiting(self._settings, (self._asked,), invalid)

    def clear(self) -> None:
        self._asked.unlink(missing_ok=True)
        self._answered.unlink(missing_ok=True)


def awaiting(settings: Settings, requests: tuple[Path, ...], note: str = "") -> AwaitingReply:
    """The error for requests that wait for a person."""
    files = "".join(f"\n  {Place(path).relative_to(settings.root)}" for path in requests)
    return AwaitingReply(
        f"waiting for a manual reply to:{files}{note}\n"
        "Paste each NAME.request.md into a fresh chat, save the answer beside it as NAME.reply.md, and run: "
        f"{settings.command}",
        requests,
    )
