"""Stage II: a model states a case in the TBox's vocabulary, and the rules and the interpreter answer it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pydantic import Field

from lawtest.errors import LawtestError
from lawtest.formats.schema import Schema, Text
from lawtest.llm.client import Client
from lawtest.llm.errors import BadAnswer
from lawtest.solar.abox import ABox, Statement, admit, parse_facts, unmentioned
from lawtest.solar.inference import infer
from lawtest.solar.knowledge import Answer, Knowledge, apply
from lawtest.solar.program import Program
from lawtest.solar.sandbox import Limits


class Group(Schema):
    facts: Text
    confidence: float = Field(ge=0, le=1)
    explanation: Text


class Extraction(Schema):
    subject: Text | None
    year: int | None = Field(ge=1, le=9999)
    assertions: list[Group]
    unexpressed: list[Text]


def ask(
    knowledge: Knowledge, text: str, question: str, client: Client, model: str, limits: Limits | None = None
) -> Answer:
    """The answer to a question about a text. A useless reply is a wrong answer; `NoAnswer` is raised."""
    program = knowledge.program
    variables = {"vocabulary": describe(program), "text": text, "question": question}
    try:
        reply = client.ask(model, "solar-extract", variables, Extraction, check=partial(_problems, program))
    except BadAnswer as error:
        return Answer(None, str(error), usage=error.usage)
    found = reply.value
    statements = tuple(
        Statement(tuple(parse_facts(each.facts)), each.confidence, each.explanation) for each in found.assertions
    )
    abox = ABox(tuple(fact for statement in statements for fact in statement.facts))
    answer = apply(knowledge, abox, found.subject, found.year, limits)
    return replace(answer, statements=statements, unexpressed=tuple(found.unexpressed), usage=reply.usage)


def describe(program: Program) -> str:
    """What a reader needs to state a case. Rules are left out, so that editing them keeps recorded replies."""
    tbox = program.tbox
    classes = [
        f"- {each.name}{f' (a kind of {each.parent})' if each.parent else ''}: {each.description}".rstrip(": ")
        for each in tbox.classes
    ]
    properties = [
        f"- {name}({', '.join(each.arguments)}){' [one value]' if each.single else ''}: {each.description}".rstrip(": ")
        for name, each in program.vocabulary.items()
    ]
    sections = {
        "Subject matter": tbox.description,
        "Classes": "\n".join(classes),
        "Properties": "\n".join(properties),
        "Usage": tbox.usage.strip(),
        "Contracts": "\n".join(f"- {contract}" for contract in tbox.contracts),
    }
    return "\n\n".join(f"## {heading}\n\n{body}" for heading, body in sections.items() if body)


def _problems(program: Program, extraction: Extraction) -> Iterator[str]:
    facts = []
    for group in extraction.assertions:
        try:
            facts += parse_facts(group.facts)
        except LawtestError as error:
            yield error.problem
    abox, problems = admit(program, ABox(tuple(facts)))
    yield from problems
    yield from unmentioned(abox, extraction.subject) if facts else ()
    try:
        yield from infer(program, abox, extraction.subject, extraction.year).breaches
    except LawtestError:
        return  # the fault of the rules, which the answer will report
