"""A provision's TBox with its interpreter, and the answer that they give for some facts."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, replace
from decimal import Decimal
from pathlib import Path

from lawtest.digests import digest_of
from lawtest.errors import LawtestError, Place
from lawtest.files import read_text
from lawtest.llm.usage import Usage
from lawtest.solar.abox import ABox, Statement, admit, unmentioned
from lawtest.solar.inference import Inference, infer
from lawtest.solar.program import Program, load_tbox
from lawtest.solar.sandbox import Limits, run_code

TBOX_FILES = ("tbox.yaml", "tbox.json")
INTERPRETER_FILE = "interpreter.py"


@dataclass(frozen=True)
class Knowledge:
    """What Stage I produces and Stage II applies. `interpreter` is source that defines `calculate`."""

    program: Program
    interpreter: str
    interpreter_file: Path | None = None

    @property
    def digest(self) -> str:
        """Changes with any edit to the TBox's content or to the interpreter."""
        return digest_of([self.program.tbox.model_dump(exclude_defaults=True), self.interpreter])


@dataclass(frozen=True)
class Answer:
    """An amount, or the error in its place, with what each stage made on the way."""

    amount: Decimal | None
    error: str | None = None
    warnings: tuple[str, ...] = ()  # assertions that were set aside, and contracts that are broken
    abox: ABox | None = None
    inference: Inference | None = None
    working: tuple[str, ...] = ()  # what the interpreter printed, or the reply of a baseline
    statements: tuple[Statement, ...] = ()
    unexpressed: tuple[str, ...] = ()  # what the text states and the TBox has no words for
    usage: Usage = field(default_factory=Usage)


def load_knowledge(folder: Path) -> Knowledge:
    """The TBox and interpreter in a provision's folder."""
    interpreter = folder / INTERPRETER_FILE
    return Knowledge(load_tbox(tbox_file(folder)), read_text(interpreter), interpreter)


def tbox_file(folder: Path) -> Path:
    """The one TBox file in a provision's folder."""
    found = [folder / name for name in TBOX_FILES if (folder / name).exists()]
    if len(found) != 1:
        raise LawtestError(f"expected a folder with either {' or '.join(TBOX_FILES)}", Place(folder))
    return found[0]


def apply(
    knowledge: Knowledge, abox: ABox, subject: str | None, year: int | None, limits: Limits | None = None
) -> Answer:
    """Validate, infer and interpret. A failure is this answer's error, and is never raised."""
    return interpret(knowledge, reason(knowledge.program, abox, subject, year), subject, year, limits)


def reason(program: Program, abox: ABox, subject: str | None, year: int | None) -> Answer:
    """An answer as far as inference takes it, with no amount yet."""
    abox, warnings = admit(program, abox)
    warnings += unmentioned(abox, subject)
    try:
        inference = infer(program, abox, subject, year)
        return Answer(None, None, (*warnings, *inference.breaches), abox, inference)
    except LawtestError as error:
        return Answer(None, str(error), tuple(warnings), abox)


def interpret(
    knowledge: Knowledge, reasoned: Answer, subject: str | None, year: int | None, limits: Limits | None = None
) -> Answer:
    """What `reason` began, finished by the interpreter."""
    if reasoned.abox is None or reasoned.inference is None:
        return reasoned
    enriched = ABox((*reasoned.abox.assertions, *reasoned.inference.inferred), reasoned.abox.individuals)
    # One string crosses into the sandbox several times faster than the same data as objects.
    inputs = {"_abox": json.dumps(enriched.as_data()), "_subject": subject, "_year": year}
    call = "import json as _json\ncalculate(_json.loads(_abox), _subject, _year)"
    try:
        amount, working = run_code(knowledge.interpreter, call, inputs, Place(knowledge.interpreter_file), limits)
    except LawtestError as error:
        return replace(reasoned, error=str(error))
    return replace(reasoned, amount=amount, working=working)
