"""Live calls: under the cap, within the budget, and repeated while the provider is unwell."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from threading import Event
from typing import Protocol

from lawtest.errors import counted
from lawtest.llm.errors import NoAnswer, Outage, OverBudget, Rejected
from lawtest.llm.ledger import Ledger
from lawtest.llm.request import Reply, Request
from lawtest.llm.settings import Settings
from lawtest.llm.usage import Usage

FIRST_WAIT = 1.0
LONGEST_BACKOFF = 60
LONGEST_RETRY_AFTER = 600
BYTES_PER_TOKEN = 4
FRAMING_TOKENS = 1_000  # room for what providers add: roles, and their own words about structured output


@dataclass(frozen=True)
class Failure:
    """A call that gave no reply. It is a value, since the exception behind it holds the key in its frames."""

    problem: str
    transient: bool
    retry_after: float = 0
    maybe_billed: bool = False


class Provider(Protocol):
    """What reaches models: the module `provider`, or a stand-in for it."""

    def send(self, request: Request, timeout: float) -> Reply | Failure:
        """Make one attempt."""

    def list_price(self, model: str, input_tokens: int, output_tokens: int) -> Decimal | None:
        """What so many tokens cost, if that is known."""


def default_provider() -> Provider:
    from lawtest.llm import provider  # it imports litellm, which replay must not wait for

    return provider


class Caller:
    """Makes the live calls of a run. Once `stopped` is set, it starts no more."""

    def __init__(self, settings: Settings, ledger: Ledger, provider: Provider | None) -> None:
        self._settings = settings
        self._ledger = ledger
        self._provider: Callable[[], Provider] = lambda: provider or default_provider()
        self.stopped = Event()
        self._why = "the run was interrupted"

    def stop(self, why: str) -> None:
        """Start no more calls."""
        self._why = why
        self.stopped.set()

    def call(self, request: Request) -> Reply:
        """The model's reply, whole or cut off."""
        # The slot is kept while waiting, so that a provider that asks for less gets less.
        with self._ledger.slot(self._settings.concurrency):
            attempts = 1
            while isinstance(result := self._attempt(request), Failure):
                if not result.transient:
                    raise Rejected(f"the request {request} was rejected: {result.problem}")
                if attempts > self._settings.retries or result.retry_after > LONGEST_RETRY_AFTER:
                    wait = f" (it asks to wait {result.retry_after:,.0f} s)" if result.retry_after else ""
                    raise Outage(
                        f"outage, not a regression: no reply to {request} in {counted(attempts, 'attempt')}{wait}: "
                        f"{result.problem}"
                    )
                backoff = min(FIRST_WAIT * 2 ** (attempts - 1), LONGEST_BACKOFF) * random.uniform(0.5, 1)
                self.stopped.wait(max(result.retry_after, backoff))
                attempts += 1
            return result

    def estimate(self, request: Request) -> Usage:
        """The likely input of a call, with the longest reply that it allows."""
        tokens = -(-len(request.text.encode()) // BYTES_PER_TOKEN)
        if request.manual:
            return Usage(1, tokens, None, None, None)
        limit = request.settings.max_tokens
        return Usage(1, tokens, limit, self._price(request, tokens, limit), None)

    def _attempt(self, request: Request) -> Reply | Failure:
        if (budget := self._settings.budget) is None:
            return self._send(request)
        # No token is shorter than a byte, so this bound holds for any tokenizer.
        tokens = len((request.text + (request.schema or "")).encode()) + FRAMING_TOKENS
        if (cost := self._price(request, tokens, request.settings.max_tokens)) is None:
            raise OverBudget(
                f"the price of {request.model} is unknown, so the budget cannot be kept; "
                "give its input_price and output_price in lawtest_model_settings"
            )
        charge = self._ledger.reserve(cost, budget, self._settings.timeout * 2)
        try:
            result = self._send(request)
            if isinstance(result, Failure):
                cost = cost if result.maybe_billed else Decimal(0)
            elif result.usage.cost is not None:
                cost = result.usage.cost
            return result
        finally:
            self._ledger.settle(charge, cost)

    def _send(self, request: Request) -> Reply | Failure:
        if self.stopped.is_set():
            raise NoAnswer(self._why)
        result = self._provider().send(request, self._settings.timeout)
        if isinstance(result, Failure) or result.usage.input_tokens is None or result.usage.output_tokens is None:
            return result
        cost = self._price(request, result.usage.input_tokens, result.usage.output_tokens)
        return replace(result, usage=replace(result.usage, cost=cost))

    def _price(self, request: Request, input_tokens: int, output_tokens: int) -> Decimal | None:
        given = request.settings
        if given.input_price is None or given.output_price is None:
            return self._provider().list_price(request.model, input_tokens, output_tokens)
        return (given.input_price * input_tokens + given.output_price * output_tokens) / 1_000_000
