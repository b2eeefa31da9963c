"""The words of the language, and what an expression may name."""

from __future__ import annotations

import ast
import json
import keyword
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from lawtest.rules.functions import FUNCTIONS
from lawtest.rules.model import NULL, Fact, Node, Value

CONSTANTS: dict[str, Value] = {"true": True, "false": False, "null": NULL}
USAGE = dict.fromkeys(("abs", "ceil", "floor"), "x") | dict.fromkeys(("max", "min", "modulo", "default"), "a, b")
USAGE |= {"round": "x, 2", "brackets": "x, [(0, 0.1), (20000, 0.3)]", "value": '"A name"'}
USAGE |= {name: function.usage for name, function in FUNCTIONS.items()}
COMPARISONS: dict[type, str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}


@dataclass(frozen=True)
class Vocabulary:
    """What an expression may name: `name` resolves names, and `quoting` the functions that take a label.

    With `verbatim`, text keeps its spaces and its form, as it does in the facts of other engines.
    """

    name: Callable[[str], Fact | Node]
    quoting: Mapping[str, Callable[[str], Fact | Node]]
    verbatim: bool = False


def is_name(name: str) -> bool:
    """Whether an expression can spell this name as it is."""
    sound = all(word.isidentifier() and not keyword.iskeyword(word) for word in name.split("."))
    return sound and name not in CONSTANTS and name == unicodedata.normalize("NFKC", name)


def name_text(name: str) -> str:
    """The source that refers to a fact or definition of any name."""
    return name if is_name(name) else f"value({json.dumps(name, ensure_ascii=False)})"


def dotted(tree: ast.AST) -> str | None:
    """The name that a piece of syntax spells, if it is one."""
    names = []
    while isinstance(tree, ast.Attribute):
        names.append(tree.attr)
        tree = tree.value
    return ".".join([tree.id, *reversed(names)]) if isinstance(tree, ast.Name) else None
