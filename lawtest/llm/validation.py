"""A reply's text into a checked value, or into the problems to tell the model."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError

from lawtest.errors import LawtestError, Place, rest
from lawtest.formats.document import parse_json
from lawtest.llm.errors import ModelError

MAX_PROBLEMS = 20
_FENCE = re.compile(r"```(\w*)[ \t]*\n(.*?)```[ \t]*$", re.DOTALL | re.MULTILINE)


@cache
def schema_of(reply: type[BaseModel]) -> str:
    """The JSON Schema of a reply type, as text."""
    return json.dumps(reply.model_json_schema(), ensure_ascii=False)


def read_reply(
    text: str, reply: type[BaseModel] | None, check: Callable[[Any], Iterable[str] | None] | None
) -> tuple[Any, list[str]]:
    """The value in `text`, and its problems. The value is good iff there are none."""
    if not text.strip():
        return None, ["the reply is empty"]
    value = None
    try:
        value = text if reply is None else reply.model_validate(_json_in(text))
        found = (check(value) if check else None) or ()
        problems = [found] if isinstance(found, str) else list(found)
    except ModelError:
        raise  # a check that asks a model itself was left without an answer, which is no fault of this reply
    except ValidationError as invalid:
        problems = [f"{'.'.join(map(str, error['loc'])) or 'the reply'}: {error['msg']}" for error in invalid.errors()]
    except LawtestError as error:
        # Without the file, whose path would tie the correction's key to one machine.
        problems = [str(LawtestError(error.problem, Place(label=error.place.label)))]
    return value, [*problems[:MAX_PROBLEMS], *rest(problems, MAX_PROBLEMS)]


def _json_in(text: str) -> Any:
    errors = []
    for candidate in _candidates(text.strip()):
        try:
            return parse_json(candidate, Place())
        except LawtestError as error:
            errors.append(error)
    raise errors[-1]


def _candidates(text: str) -> Iterator[str]:
    """Where the JSON may be. The last is the likeliest, so its fault is the one to report."""
    yield text
    if fenced := [block for language, block in _FENCE.findall(text) if language.lower() in ("", "json")]:
        yield fenced[-1]  # earlier blocks are drafts
    elif 0 <= (start := text.find("{")) < (end := text.rfind("}")):
        yield text[start : end + 1]
