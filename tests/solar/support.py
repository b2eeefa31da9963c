"""What the tests of SOLAR share."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import pytest

from lawtest.solar.abox import ABox, admit, parse_facts
from lawtest.solar.inference import Inference, infer
from lawtest.solar.knowledge import Knowledge
from lawtest.solar.program import Program, compile_tbox
from lawtest.solar.tbox import TBox

ROOT = Path(__file__).parents[2]
TAX = ROOT / "provisions" / "us-income-tax"
SARA = ROOT.parent / "shared" / "data" / "sara"
needs_sara = pytest.mark.skipif(not SARA.is_dir(), reason="the SARA dataset is not in ../shared/data/sara")

GRANT_TBOX = """\
classes: [{name: Person}]
properties:
  - {name: age, arguments: [Person, integer], single: true, description: in whole years}
  - {name: income, arguments: [Person, decimal]}
  - {name: tenant, arguments: [Person]}
contracts:
  - {when: "income(P, _)", requires: "age(P, _)", description: whoever has an income has an age}
rules:
  - id: entitled
    cite: s. 4
    when: age(P, A) and A >= 18 and sum(I, income(P, I)) <= 20000
    then: entitled(P)
"""
GRANT_CODE = """\
def calculate(abox, subject, year):
    return 500 if {"predicate": "entitled", "args": [subject]} in abox["assertions"] else 0
"""


def write_grant(folder: Path, tbox: str = GRANT_TBOX, code: str = GRANT_CODE) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "tbox.yaml").write_text(tbox)
    (folder / "interpreter.py").write_text(code)
    return folder


def program(properties: str, *rules: str | dict[str, Any], **more: Any) -> Program:
    """A TBox from `name:Type,Type` words (`!` marks a single value) and `THEN <- WHEN` rules named r1, r2, …"""
    declared = [
        {"name": name.rstrip("!"), "arguments": (kinds or "Thing").split(","), "single": name.endswith("!")}
        for name, _, kinds in (word.partition(":") for word in properties.split())
    ]
    written = [
        dict(zip(("then", "when"), rule.split(" <- "), strict=True)) if isinstance(rule, str) else rule
        for rule in rules
    ]
    listed = [{"id": f"r{n}"} | rule for n, rule in enumerate(written, 1)]
    return compile_tbox(TBox.model_validate({"properties": declared, "rules": listed, **more}))


def abox(facts: str) -> ABox:
    return ABox(tuple(parse_facts(facts)))


def run(compiled: Program, facts: str, **options: Any) -> Inference:
    admitted, problems = admit(compiled, abox(facts))
    assert not problems
    return infer(compiled, admitted, **options)


def inferred(compiled: Program, facts: str) -> set[str]:
    return set(map(str, run(compiled, facts).inferred))


def coded(code: str) -> Knowledge:
    return Knowledge(program("n:Thing,decimal"), code)
