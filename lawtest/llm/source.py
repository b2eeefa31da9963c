"""Where the reply to one request comes from: a recording, a person or a call."""

from __future__ import annotations

from dataclasses import dataclass, replace
from urllib.parse import quote

from lawtest.errors import LawtestError
from lawtest.llm.calls import Caller
from lawtest.llm.errors import DryRun, MissingRecording, NoAnswer
from lawtest.llm.ledger import Entry, Ledger
from lawtest.llm.manual import Tray
from lawtest.llm.prompts import plain
from lawtest.llm.recordings import Recordings
from lawtest.llm.redaction import redact_content
from lawtest.llm.request import Reply, Request
from lawtest.llm.settings import Settings


@dataclass(frozen=True)
class Source:
    """Replies under a run's record mode. `archive` is read before the project's `recordings`, and never written."""

    settings: Settings
    ledger: Ledger
    caller: Caller
    recordings: Recordings
    archive: Recordings | None = None

    def reply(self, request: Request) -> Reply:
        if self.archive and (reply := self._replay(self.archive, request)):
            return reply
        if self.settings.dry_run or self.settings.record == "none":
            return self._without_calling(request)
        # Whoever comes second waits here, and then finds the reply of the first.
        with self.ledger.lock(request.key):
            return self._by_hand(request) if request.manual else self._by_call(request)

    def _without_calling(self, request: Request) -> Reply:
        if reply := self._kept(request):
            return reply
        if self.settings.dry_run:
            self.ledger.note(request.key, Entry("estimated", request.model, self.caller.estimate(request)))
            raise DryRun(f"dry run: {request.model} was not called")
        change = (self.archive or self.recordings).explain_miss(request)
        raise MissingRecording(f"no recording of {request}. {change}\nRecord it with: {self.settings.command}")

    def _by_hand(self, request: Request) -> Reply:
        tray = Tray(self.settings, request)
        if saved := tray.reply():  # newer than any recording, since recording clears the tray
            reply = self._record(request, saved)
            tray.clear()
            return reply
        if kept := self._kept(request):
            return kept
        raise tray.post()

    def _by_call(self, request: Request) -> Reply:
        if reply := self._kept(request):
            return reply
        if earlier := self.ledger.find(request.key, "cut off"):
            return Reply("", earlier.usage, earlier.detail)
        reply = self.caller.call(request)
        if not reply.cut_off:
            return self._record(request, reply)
        self.ledger.note(request.key, Entry("cut off", request.model, reply.usage, reply.cut_off))
        return replace(reply, text="")

    def _kept(self, request: Request) -> Reply | None:
        """The recording, unless the mode wants a fresh one that this run has yet to make."""
        if self.ledger.find(request.key, "recorded"):
            return self.recordings.read(request)
        return None if self.settings.record == "all" else self._replay(self.recordings, request)

    def _replay(self, recordings: Recordings, request: Request) -> Reply | None:
        if reply := recordings.read(request):
            path = quote(bytes(recordings.path(request)))
            self.ledger.note(path, Entry("replayed", request.model, reply.usage, path))
        return reply

    def _record(self, request: Request, reply: Reply) -> Reply:
        reply = replace(reply, text=redact_content(plain(reply.text), request.settings))
        try:
            self.recordings.write(request, reply)
        except LawtestError as error:
            self.caller.stop(f"no model is called while replies cannot be kept: {error.problem}")  # each is paid for
            raise NoAnswer(error.problem, error.place) from None
        path = quote(bytes(self.recordings.path(request)))
        self.ledger.note(request.key, Entry("recorded", request.model, reply.usage, path))
        return reply
