"""A scripted model that can play every role for the small grant, and cases for it."""

from __future__ import annotations

import json
import re
from typing import Any

import yaml

from lawtest.llm.request import Request
from tests.llm.scripted import ScriptedModel
from tests.solar.support import GRANT_CODE, GRANT_TBOX

STATUTE = "s. 4. A person aged 18 or over whose income is at most 20,000 gets 500."
PEOPLE = {"al": (30, 500), "bo": (18, 500), "cy": (17, 0), "di": (70, 500)}
STRICT_TBOX = GRANT_TBOX.replace("A >= 18", "A > 18")
MEAN_CODE = GRANT_CODE.replace("500", "300")


def cases_text(people: dict[str, tuple[int, int]] = PEOPLE) -> str:
    rows = (
        {"id": name, "description": f"{name} is aged {age}.", "answer": answer, "subject": name}
        | {"assertions": [{"predicate": "age", "args": [name, age]}]}
        for name, (age, answer) in people.items()
    )
    return "".join(f"{json.dumps(row)}\n" for row in rows)


def extraction(name: str, age: int | str) -> dict[str, Any]:
    group = {"facts": f"age({name}, {age})", "confidence": 1, "explanation": "stated"}
    return {"subject": name, "year": None, "assertions": [group], "unexpressed": []}


def person(request: Request) -> tuple[str, str]:
    """The name and age in the case that a request ends with."""
    return re.findall(r"(\w+) is aged (\d+)\.", request.text)[-1]


def team(tboxes=(GRANT_TBOX,), codes=(GRANT_CODE,), routes=("code",), **special: Any) -> ScriptedModel:
    """Gives each TBox, program and route in turn, and the last from then on. `special` overrides a person's reply."""
    queues = {"solar-integrate": list(tboxes), "solar-code": list(codes), "solar-judge": list(routes)}

    def reply(request: Request) -> Any:
        queue = queues.get(request.prompt, [None])
        line = queue.pop(0) if queue[1:] else queue[0]
        if line is not None and not isinstance(line, str):
            return line
        match request.prompt:
            case "solar-concepts":
                return {"classes": [], "properties": [{"name": "years_lived", "arguments": ["Thing", "integer"]}]}
            case "solar-rules":
                return {"rules": [{"id": "adult", "when": "grown(P)", "then": "paid(P)"}], "computations": []}
            case "solar-integrate":
                return yaml.safe_load(line)
            case "solar-code":
                return f"```python\n{line}```"
            case "solar-judge":
                return {"feedback": f"advice for {line}", "route": line}
            case "solar-zero-shot":
                return "Answer: $500"
        name, age = person(request)
        return special.get(name) or extraction(name, age)

    return ScriptedModel(reply)


def asked(model: ScriptedModel, prompt: str) -> list[str]:
    """The text of each request made with a prompt."""
    return [request.text for request in model.requests if request.prompt == f"solar-{prompt}"]
