"""Imports point down the list of folders, and only the model layer imports litellm."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "lawtest"
LAYERS = "rules", "formats", "compare", "llm", "calculators drafting solar", "provision", "report", "plugin cli"
RANKS = {folder: rank for rank, layer in enumerate(LAYERS) for folder in layer.split()}


def imports(folder):
    for path in (PACKAGE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = node.module.split(".") if isinstance(node, ast.ImportFrom) else []
                yield from ((path.name, [*prefix, *alias.name.split(".")]) for alias in node.names)


@pytest.mark.parametrize("folder", RANKS)
def test_imports_point_down(folder):
    found = list(imports(folder))
    own = [(file, name[1]) for file, name in found if name[0] == "lawtest" and name[1] != folder]
    assert [(file, target) for file, target in own if RANKS.get(target, -1) >= RANKS[folder]] == []
    assert folder == "llm" or not [file for file, name in found if name[0] == "litellm"]
