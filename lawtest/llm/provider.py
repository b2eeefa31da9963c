"""One attempt at one call, through litellm. Nothing else imports litellm."""

from __future__ import annotations

import json
import logging
import os
import time
from datetime import UTC, datetime
from decimal import Decimal
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any

from lawtest.llm.calls import Failure
from lawtest.llm.redaction import redact_message
from lawtest.llm.request import Reply, Request
from lawtest.llm.usage import Usage

# Without these, importing litellm downloads files and loads any .env that it finds.
os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
os.environ.setdefault("LITELLM_MODE", "PRODUCTION")

import litellm

litellm.suppress_debug_info = True
# These log raw errors and headers, keys included, and pytest shows what is logged.
for _name in ("LiteLLM", "openai", "httpx", "httpcore", "httpx2", "httpcore2"):
    logging.getLogger(_name).setLevel(logging.CRITICAL + 1)

_CUT_OFF = {"length": "at the token limit; raise max_tokens", "content_filter": "by the provider's content filter"}


def send(request: Request, timeout: float) -> Reply | Failure:
    """Ask once, with native structured output where the model has it."""
    variable = request.settings.api_key_env
    if variable and not os.environ.get(variable):
        return Failure("the environment variable that api_key_env names is not set", transient=False)
    mode = request.settings.structured
    known = _model_info(request.model).get("supports_response_schema")
    native = request.schema is not None and (mode == "native" or (mode == "auto" and bool(known)))
    try:
        try:
            return _complete(request, timeout, native)
        except litellm.exceptions.BadRequestError:
            if not native or mode != "auto":
                raise
            return _complete(request, timeout, native=False)  # providers refuse some schemas, such as recursive ones
    except Exception as error:
        return _failure(error, request)


def list_price(model: str, input_tokens: int, output_tokens: int) -> Decimal | None:
    """The cost by litellm's price list. A price of zero there often means a missing one, and is not trusted."""
    if not _model_info(model).get("output_cost_per_token"):
        return None
    costs = litellm.cost_per_token(model=model, prompt_tokens=input_tokens, completion_tokens=output_tokens)
    return Decimal(f"{sum(costs):.9f}")


@cache
def _model_info(model: str) -> dict[str, Any]:
    try:
        return dict(litellm.get_model_info(model))
    except Exception:  # litellm raises nothing narrower for a model that it does not know
        return {}


def _complete(request: Request, timeout: float, native: bool) -> Reply:
    settings = request.settings
    options: dict[str, Any] = {
        "temperature": settings.temperature,
        "reasoning_effort": settings.reasoning_effort,
        "api_base": settings.api_base,
        "api_key": os.environ[settings.api_key_env].strip() if settings.api_key_env else None,
    }
    if native and request.schema:
        schema = {"name": "reply", "schema": json.loads(request.schema)}
        options["response_format"] = {"type": "json_schema", "json_schema": schema}
    start = time.perf_counter()
    response = litellm.completion(
        model=request.model,
        messages=[message._asdict() for message in request.messages],
        max_tokens=min(settings.max_tokens, _model_info(request.model).get("max_output_tokens") or settings.max_tokens),
        timeout=timeout,
        max_retries=0,  # its own retries do not wait, and would escape the budget
        drop_params=True,  # reasoning models refuse a temperature
        **{name: value for name, value in options.items() if value is not None},
    )
    milliseconds = round((time.perf_counter() - start) * 1000)
    used = getattr(response, "usage", None)
    read, written = (used.prompt_tokens, used.completion_tokens) if used and used.prompt_tokens else (None, None)
    choice = response.choices[0]
    usage = Usage(1, read, written, None, milliseconds)
    return Reply(choice.message.content or "", usage, _CUT_OFF.get(choice.finish_reason))


def _failure(error: Exception, request: Request) -> Failure:
    status = getattr(error, "status_code", None) or 0
    text = redact_message(str(error), request.settings).partition("Traceback (most recent")[0]
    headers = getattr(error, "litellm_response_headers", None) or {}
    turned_away = bool(headers) or 400 <= status < 500  # free, unlike a reply that was lost on its way
    return Failure(
        " ".join(text.split()).removeprefix("litellm.")[:500] or type(error).__name__,
        # litellm calls a missing OpenAI key a server error.
        transient=(status in (408, 409, 429) or status >= 500) and "Missing credentials" not in text,
        retry_after=_seconds(headers.get("retry-after", "")),
        maybe_billed=status in (408, 502, 504) or not (turned_away or _never_connected(error)),
    )


def _never_connected(error: BaseException | None) -> bool:
    # By name, since the providers' clients do not share one HTTP library.
    return error is not None and (type(error).__name__ == "ConnectError" or _never_connected(error.__context__))


def _seconds(retry_after: str) -> float:
    """The wait that a Retry-After header asks for, in seconds or as a date."""
    try:
        if retry_after.replace(".", "", 1).isdecimal():
            return float(retry_after)
        return max(0, (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return 0
