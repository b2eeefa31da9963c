"""The four ways to answer a case."""

from __future__ import annotations

from dataclasses import replace

from lawtest.errors import LawtestError, Place, suggest
from lawtest.llm.client import Client
from lawtest.solar.abox import admit, unmentioned
from lawtest.solar.baselines import chain_of_code, zero_shot
from lawtest.solar.cases import Case
from lawtest.solar.extraction import ask
from lawtest.solar.knowledge import Answer, Knowledge, apply
from lawtest.solar.sandbox import Limits

BASELINES = ("zero-shot", "chain-of-code")
METHODS = ("facts", "solar", *BASELINES)


def answer_case(
    method: str,
    case: Case,
    *,
    knowledge: Knowledge | None = None,
    statute: str | None = None,
    client: Client | None = None,
    model: str = "",
    limits: Limits | None = None,
) -> Answer:
    """A case's answer. A crash or a useless reply is a wrong answer; a lack of input or of any reply is raised."""

    def lacks(what: str) -> LawtestError:
        return LawtestError(f'the method "{method}" needs {what}', Place(label=case.id))

    if method not in METHODS:
        raise LawtestError(f'unknown method "{method}"{suggest(method, METHODS)}')
    if method == "facts":
        if knowledge is None or case.abox is None:
            raise lacks("a TBox" if knowledge is None else 'the case\'s "assertions"; "solar" works from text')
        answer = apply(knowledge, case.abox, case.subject, case.year, limits)
        # An amount that was worked out without one of the case's facts may look right by chance.
        faults = admit(knowledge.program, case.abox)[1] if answer.warnings else []
        faults += unmentioned(case.abox, case.subject) if case.abox.assertions else []
        return replace(answer, amount=None, error=faults[0]) if faults else answer
    if client is None or not case.text:
        raise lacks("a model" if client is None else 'the case\'s "description"')
    if method == "solar":
        if knowledge is None:
            raise lacks("a TBox")
        return ask(knowledge, case.text, case.question, client, model, limits)
    if not (statute := statute or case.statute):
        raise lacks("the text of the statute")
    if method == "zero-shot":
        return zero_shot(statute, case, client, model)
    return chain_of_code(statute, case, client, model, limits)
