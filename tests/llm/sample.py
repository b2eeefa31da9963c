"""The one small question that these tests ask."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from lawtest.llm.client import Answer, Client
from tests.llm.scripted import MODEL

PROMPT = "Read this provision.\n\n{{ text }}\n\nWhat is the lowest age that it admits?\n"
TEXT = "An applicant must be\nat least 18 years old."
GOOD = '{"age": 18}'


class Age(BaseModel):
    age: int


def ask(client: Client, model: str = MODEL, text: str = TEXT, **options: Any) -> Answer[Age]:
    return client.ask(model, "age", {"text": text}, Age, **options)


def recordings(root: Path) -> list[Path]:
    return sorted((root / "goldens" / "recordings").glob("*"))
