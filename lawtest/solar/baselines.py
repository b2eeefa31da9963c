"""The two baselines, which give a model the statute itself. Each has one reply and no corrections."""

from __future__ import annotations

import re

from lawtest.errors import LawtestError
from lawtest.llm.client import Client
from lawtest.llm.errors import BadAnswer
from lawtest.solar.cases import Case
from lawtest.solar.knowledge import Answer
from lawtest.solar.sandbox import Limits, run_code
from lawtest.solar.scoring import read_amount

_CODE = re.compile(r"^```(?:py\w*)?[ \t]*\n(.*?)^```", re.DOTALL | re.MULTILINE | re.IGNORECASE)


def zero_shot(statute: str, case: Case, client: Client, model: str) -> Answer:
    """The amount that the model says."""
    try:
        reply = client.ask(model, "solar-zero-shot", _variables(statute, case), corrections=0)
    except BadAnswer as error:
        return Answer(None, str(error), usage=error.usage)
    amount = read_amount(reply.text)
    problem = "the reply gives no amount" if amount is None else None
    return Answer(amount, problem, working=tuple(reply.text.splitlines()), usage=reply.usage)


def chain_of_code(statute: str, case: Case, client: Client, model: str, limits: Limits | None = None) -> Answer:
    """The amount that the model's program computes in the sandbox."""
    try:
        reply = client.ask(model, "solar-chain-of-code", _variables(statute, case), corrections=0)
    except BadAnswer as error:
        return Answer(None, str(error), usage=error.usage)
    source = code_in(reply.text)
    working = tuple(source.splitlines())
    try:
        return Answer(run_code(source, "solve()", {}, limits=limits).amount, working=working, usage=reply.usage)
    except LawtestError as error:
        return Answer(None, str(error), working=working, usage=reply.usage)


def code_in(reply: str) -> str:
    """The program in a reply: its last fenced block that defines a function, or else all of it."""
    return next((block for block in reversed(_CODE.findall(reply)) if "def " in block), reply)


def _variables(statute: str, case: Case) -> dict[str, str]:
    return {"statute": statute.strip(), "text": case.text, "question": case.question}
