"""Stage II: a model states a case in the TBox's vocabulary, and the rules and the interpreter answer it."""

from __future__ import annotations

from dataclasses import replace

from pydantic import Field

from lawtest.errors import LawtestError
from lawtest.formats.schema import Schema, Text
from lawtest.llm.client import Client
from lawtest.llm.errors import BadAnswer
from lawtest.solar.abox import ABox, Statement, parse_facts, unmentioned
from lawtest.solar.knowledge import Answer, Knowledge, interpret, reason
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
    readings: list[Answer] = []  # checking a reply takes inference, which is then not done again

    def check(extraction: Extraction) -> list[str]:
        reasoned, problems = _read(program, extraction)
        readings.append(reasoned)
        return problems

    try:
        reply = client.ask(model, "solar-extract", variables, Extraction, check=check)
    except BadAnswer as error:
        return Answer(None, str(error), usage=error.usage)
    answer = interpret(knowledge, readings[-1], reply.value.subject, reply.value.year, limits)
    return replace(answer, usage=reply.usage)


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


def _read(program: Program, extraction: Extraction) -> tuple[Answer, list[str]]:
    """What follows from an extraction, and the problems to send back. An error of the rules is not among them."""
    statements, problems = [], []
    for group in extraction.assertions:
        try:
            statements.append(Statement(tuple(parse_facts(group.facts)), group.confidence, group.explanation))
        except LawtestError as error:
            problems.append(error.problem)
    abox = ABox(tuple(fact for statement in statements for fact in statement.facts))
    reasoned = reason(program, abox, extraction.subject, extraction.year)
    excused = [] if abox.assertions else unmentioned(abox, extraction.subject)  # a text may state nothing
    problems += (warning for warning in reasoned.warnings if warning not in excused)
    return replace(reasoned, statements=tuple(statements), unexpressed=tuple(extraction.unexpressed)), problems
