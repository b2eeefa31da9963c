"""Asking models: the one object that a stage needs."""

from __future__ import annotations

import copy
import os
import tempfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, Self, TypedDict, TypeVar, Unpack, overload
from urllib.parse import unquote_to_bytes

from pydantic import BaseModel

from lawtest.errors import counted
from lawtest.llm.batch import Result, run_jobs
from lawtest.llm.calls import Caller, Provider
from lawtest.llm.errors import AwaitingReply, CutOff, InvalidReply, ModelError
from lawtest.llm.ledger import Ledger
from lawtest.llm.manual import awaiting
from lawtest.llm.options import Role
from lawtest.llm.prompts import Prompts
from lawtest.llm.recordings import Recordings
from lawtest.llm.request import correction, first_request
from lawtest.llm.settings import Settings
from lawtest.llm.source import Source
from lawtest.llm.summary import summarize
from lawtest.llm.usage import Usage
from lawtest.llm.validation import read_reply, schema_of

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)
Variables = Mapping[str, str | int]


class _How(TypedDict, Generic[T], total=False):
    check: Callable[[T], Iterable[str] | None] | None
    sample: int
    corrections: int | None


@dataclass(frozen=True)
class Answer(Generic[T]):
    """A valid reply. `usage` includes its corrections, and is the same when replayed as when recorded."""

    value: T
    text: str
    model: str
    usage: Usage
    recordings: tuple[str, ...] = ()  # the keys of the reply and of those that it corrects


class Client:
    """Asks models for one run, from any thread. Clients with one `scratch` folder share a cap, budget and totals."""

    def __init__(self, settings: Settings, scratch: Path | None = None, provider: Provider | None = None) -> None:
        self.settings = settings
        self._cleanup = ExitStack()
        scratch = scratch or Path(self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="lawtest-")))
        ledger = self._cleanup.enter_context(closing(Ledger(scratch)))
        recordings = Recordings(settings.root / "goldens" / "recordings")
        self._source = Source(settings, ledger, Caller(settings, ledger, provider), recordings)
        self._prompts = Prompts(settings.root / "prompts")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._cleanup.close()

    @overload
    def ask(
        self, model: Role | str, prompt: str, variables: Variables, reply: type[Shape], **how: Unpack[_How[Shape]]
    ) -> Answer[Shape]: ...

    @overload
    def ask(self, model: Role | str, prompt: str, variables: Variables, **how: Unpack[_How[str]]) -> Answer[str]: ...

    def ask(
        self,
        model: Role | str,
        prompt: str,
        variables: Variables,
        reply: type[BaseModel] | None = None,
        *,
        check: Callable[[Any], Iterable[str] | None] | None = None,
        sample: int = 1,
        corrections: int | None = None,
    ) -> Answer[Any]:
        """Fill `prompts/PROMPT.md` and get a valid `reply`, or plain text, from a model or a role's pinned one.

        `check` returns or yields the problems of a value, or raises one as a LawtestError. They go back to the
        model and so into the next request's key: word and order them the same on every run.
        """
        name = self.settings.pinned(model) if isinstance(model, Role) else model
        allowed = self.settings.corrections if corrections is None else corrections
        schema = schema_of(reply) if reply else None
        request = first_request(self._prompts, prompt, variables, schema, name, self.settings.of(name), sample)
        usage, keys = Usage(), []
        try:
            while True:
                got = self._source.reply(request)
                usage += got.usage
                keys.append(request.key)
                if got.cut_off:
                    raise CutOff(f"the reply to {request} was cut off {got.cut_off}")
                value, problems = read_reply(got.text, reply, check)
                if not problems:
                    return Answer(value, got.text, name, usage, tuple(keys))
                if len(request.messages) // 2 >= allowed:
                    listed = "".join(f"\n  {problem}" for problem in problems)
                    raise InvalidReply(
                        f'the reply of {name} to "{prompt}" is invalid after {counted(allowed, "correction")}:{listed}'
                    )
                request = correction(self._prompts, request, got.text, problems)
        except ModelError as error:
            error.usage += usage
            raise

    def fill(self, prompt: str, variables: Variables) -> str:
        """The text of `prompts/PROMPT.md`, for a part that goes into another prompt as a variable."""
        return self._prompts[prompt].fill(variables)

    def run(self, jobs: Iterable[Callable[[], T]], label: str = "asking") -> list[Result[T]]:
        """Run jobs at once, each to its end whatever becomes of the others. A job may ask in turn, or run jobs."""
        return run_jobs(list(jobs), label, self.settings.concurrency, self._source.caller.stopped)

    def gather(self, jobs: Iterable[Callable[[], T]], label: str = "asking") -> list[T]:
        """The values of `run`, or else the first error. Waits for manual replies come last, and as one."""
        results = self.run(jobs, label)
        waiting: set[Path] = set()
        for result in results:
            if isinstance(result.error, AwaitingReply):
                waiting.update(result.error.requests)
            elif result.error:
                raise result.error
        if len(waiting) > 1:
            raise awaiting(self.settings, tuple(sorted(waiting)))
        return [result.unwrap() for result in results]

    def reading(
        self, *, prompts: Path | None = None, recordings: Path | None = None, tuning: Settings | None = None
    ) -> Client:
        """This run as of another revision: with its `prompts` for the project's, and its `recordings` read first.

        Of `tuning`, only the settings of each model are taken.
        """
        other = copy.copy(self)
        other._cleanup = ExitStack()
        if tuning:
            other.settings = self.settings.model_copy(update={"per_model": tuning.per_model})
        if prompts:
            other._prompts = Prompts(prompts)
        if recordings:
            other._source = replace(self._source, archive=Recordings(recordings))
        return other

    def used_recordings(self) -> frozenset[Path]:
        """Every recording that the run has replayed or written, on any worker."""
        paths = (entry.detail for entry in self._source.ledger.entries() if entry.kind in ("replayed", "recorded"))
        return frozenset(Path(os.fsdecode(unquote_to_bytes(path))) for path in paths)

    def summary(self) -> list[str]:
        """The run's calls, tokens and cost so far, on all workers."""
        return summarize(self._source.ledger.entries(), self.settings.dry_run)
