"""The agents of Stage I: each is one prompt, with the checks that its reply must pass."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from lawtest.formats.schema import Schema, Text
from lawtest.llm.client import Client
from lawtest.solar.baselines import code_in
from lawtest.solar.cases import Case
from lawtest.solar.consistency import find_flaws
from lawtest.solar.knowledge import Answer, Knowledge
from lawtest.solar.program import Program, compile_tbox
from lawtest.solar.rendering import answer_lines
from lawtest.solar.sandbox import run_code
from lawtest.solar.tbox import Class, Property, Rule, TBox, spell

EXAMPLES = 5
VALIDATIONS = 4  # times that a TBox goes back to integration with its flaws
_NONE = "None."


class Concepts(Schema):
    classes: list[Class]
    properties: Annotated[list[Property], Field(min_length=1)]


class Rules(Schema):
    rules: list[Rule]
    computations: list[Text]


class Verdict(Schema):
    feedback: Text
    route: Literal["integration", "code"]


class Models(NamedTuple):
    """The model in each role."""

    builder: str
    judge: str
    answerer: str


@dataclass(frozen=True)
class Agents:
    """The agents for one statute. Only the judge is ever shown a case's answer."""

    statute: str
    cases: Sequence[Case]
    client: Client
    models: Models

    def candidates(self) -> dict[str, str]:
        """The concepts and the rules, extracted at once and apart, as integration is shown them."""

        def extract(prompt: str, reply: type[BaseModel]) -> str:
            return spell(self.client.ask(self.models.builder, prompt, self._shared(), reply).value)

        jobs = lambda: extract("solar-concepts", Concepts), lambda: extract("solar-rules", Rules)
        return dict(zip(("concepts", "rules"), self.client.gather(jobs, "extracting"), strict=True))

    def integrate(self, candidates: dict[str, str], last: Program | None, faults: list[str], round_: int) -> Program:
        """One TBox that passes validation."""
        variables = self._shared() | candidates | _revision(spell(last.tbox) if last else None, faults)
        reply = self.client.ask(
            self.models.builder,
            "solar-integrate",
            variables,
            TBox,
            check=_flaws,
            sample=round_,
            corrections=VALIDATIONS,
        )
        return compile_tbox(reply.value)

    def write_code(self, program: Program, last: str | None, faults: list[str], round_: int) -> str:
        """An interpreter that loads in the sandbox."""
        variables = self._shared() | {"tbox": spell(program.tbox)} | _revision(last, faults)
        reply = self.client.ask(self.models.builder, "solar-code", variables, check=_loads, sample=round_)
        return code_in(reply.text).strip() + "\n"

    def judge(self, knowledge: Knowledge, case: Case, answer: Answer) -> Verdict:
        """Whose fault a wrong answer is."""
        variables = self._shared() | {
            "tbox": spell(knowledge.program.tbox),
            "interpreter": knowledge.interpreter,
            "text": case.text,
            "question": case.question,
            "expected": f"{case.expected:f}",
            "trace": "\n".join(answer_lines(answer, everything=True)),
        }
        return self.client.ask(self.models.judge, "solar-judge", variables, Verdict).value

    def _shared(self) -> dict[str, str]:
        examples = (f"- {case.text} {case.question}".rstrip() for case in self.cases[:EXAMPLES])
        return {"statute": self.statute.strip(), "examples": "\n".join(examples)}


def _revision(last: str | None, faults: list[str]) -> dict[str, str]:
    return {"previous": last or _NONE, "feedback": "\n".join(f"- {fault}" for fault in faults) or _NONE}


def _flaws(tbox: TBox) -> Iterator[str]:
    """The validation agent is the compiler and Z3, whose findings need no second opinion."""
    program = compile_tbox(tbox)
    if not program.vocabulary:
        yield "every property is inferred, so no case can be stated"
    yield from (str(flaw) for flaw in find_flaws(program) if flaw.kind != "undecided")


def _loads(reply: str) -> None:
    run_code(code_in(reply), "calculate\n0", {})
