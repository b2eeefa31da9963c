"""One request to a model, the key that identifies it, and its reply."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from lawtest.llm.prompts import Prompts
from lawtest.llm.settings import MANUAL, ModelSettings
from lawtest.llm.usage import Usage


class Message(NamedTuple):
    role: Literal["user", "assistant"]
    content: str


@dataclass(frozen=True)
class Reply:
    """What a model said. `cut_off` gives the reason if it was stopped early."""

    text: str
    usage: Usage
    cut_off: str | None = None


@dataclass(frozen=True)
class Request:
    """A conversation that awaits a reply.

    `parts` names everything that shapes the reply, with a digest in place of each text. `problems` are those of
    the reply before, if this asks for a correction.
    """

    model: str
    settings: ModelSettings
    prompt: str
    sample: int
    messages: tuple[Message, ...]
    schema: str | None
    parts: Mapping[str, str]
    problems: tuple[str, ...] = ()

    @cached_property
    def key(self) -> str:
        """The name of the request's files. Requests have one key iff they have the same parts."""
        return f"{stem(self.prompt)}-{_digest(json.dumps(dict(self.parts), sort_keys=True))}"

    @property
    def manual(self) -> bool:
        return self.model.startswith(MANUAL)

    @property
    def text(self) -> str:
        """All the messages, one after another."""
        return "\n\n".join(message.content for message in self.messages)

    def __str__(self) -> str:
        correction = f", correction {len(self.messages) // 2}" if self.problems else ""
        return f'"{self.prompt}" to {self.model} (sample {self.sample}{correction})'


def first_request(
    prompts: Prompts,
    name: str,
    variables: Mapping[str, str | int],
    schema: str | None,
    model: str,
    settings: ModelSettings,
    sample: int,
) -> Request:
    """The request that opens a conversation."""
    prompt = prompts[name]
    text = prompt.fill(variables)
    parts = {"model": model, "sample": str(sample), "prompt": name, f"prompts/{name}.md": _digest(prompt.template)}
    parts |= {f"variable {variable}": _digest(value) for variable, value in prompt.values(variables).items()}
    if not model.startswith(MANUAL):  # no setting reaches a chat window
        parts |= settings.shaping()
    if schema is not None:
        # Stated even where the provider enforces it, so that the text does not depend on what litellm knows.
        form = prompts["correction-schema"]
        text += "\n\n" + form.fill({"schema": schema})
        parts |= {"reply schema": _digest(schema), f"prompts/{form.name}.md": _digest(form.template)}
    return Request(model, settings, name, sample, (Message("user", text),), schema, parts)


def correction(prompts: Prompts, request: Request, reply: str, problems: Sequence[str]) -> Request:
    """The request that follows an invalid reply."""
    prompt = prompts["correction"]
    listed = "\n".join(f"- {problem}" for problem in problems)
    # Providers refuse a conversation with an empty turn.
    turns = Message("assistant", reply.strip() or "…"), Message("user", prompt.fill({"problems": listed}))
    number = len(request.messages) // 2 + 1
    parts = {
        **request.parts,
        f"prompts/{prompt.name}.md": _digest(prompt.template),
        f"reply {number}": _digest(reply),
        f"problems found in reply {number}": _digest(listed),
    }
    return replace(request, messages=request.messages + turns, parts=parts, problems=tuple(problems))


def stem(name: str) -> str:
    """A name made fit for a file."""
    return re.sub(r"[^\w-]+", "_", name)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]
