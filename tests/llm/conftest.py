from pathlib import Path

import pytest

from lawtest.files import write_text
from tests.llm.sample import PROMPT


@pytest.fixture
def root(tmp_path: Path) -> Path:
    """A project with one prompt."""
    write_text(tmp_path / "prompts" / "age.md", PROMPT)
    return tmp_path
