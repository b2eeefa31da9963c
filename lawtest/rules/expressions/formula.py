"""The source of an expression."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Container
from contextlib import nullcontext

from lawtest.errors import LawtestError
from lawtest.recursion import deep_recursion
from lawtest.rules.expressions.kinds import require
from lawtest.rules.expressions.names import CONSTANTS, USAGE, Vocabulary, dotted
from lawtest.rules.expressions.typer import Typer
from lawtest.rules.model import MAX_DEPTH, Expr, Node

MAX_LENGTH = 1_000_000
SHALLOW = 80  # characters, in which nothing is nested deeply
_FIRST_WORD = re.compile(r"([A-Z][a-z]*) ")
_RESERVED = {*CONSTANTS, "and", "or", "not", "in", "if", "else"}
_WORDS = re.compile(
    rf"""value\("([^"]*)"\)|"[^"]*"|'[^']*'|\d[\w.]*|(?:holds|{"|".join(USAGE)}) *\(|is +(?:not +)?null\b|([\w.]+)"""
)


class Formula:
    """An expression whose syntax has been read, and whose names have not yet been resolved."""

    def __init__(self, source: str) -> None:
        if len(source) > MAX_LENGTH:
            raise LawtestError(f"the expression is longer than the limit of {MAX_LENGTH:,} characters")
        text = f"({source.replace(chr(13), ' ')}\n)"
        self._is_long = len(source) > SHALLOW
        self._lines = text.encode().split(b"\n")
        try:
            with warnings.catch_warnings(action="ignore"):
                self._tree = ast.parse(text, mode="eval").body
        except (SyntaxError, ValueError) as error:
            reason = getattr(error, "msg", str(error)).split(". ")[0]
            if " = " in source:
                reason = 'compare with "==", not "="'
            elif source.count("(") + source.count("[") > source.count(")") + source.count("]"):
                reason = "a bracket is not closed (inside {…} YAML splits text at commas; write it in block style)"
            raise LawtestError(f"cannot read the expression `{source[:200]}`: {reason}") from None
        except (RecursionError, MemoryError):
            raise LawtestError(f"the expression is nested deeper than the limit of {MAX_DEPTH} levels") from None

    @property
    def binds_loosely(self) -> bool:
        """Whether it would need brackets as an operand of `and`."""
        loose = isinstance(self._tree, ast.IfExp) or isinstance(getattr(self._tree, "op", None), ast.Or)
        return loose and not self._lines[0][1 : self._tree.col_offset].strip()

    def resolve(self, vocabulary: Vocabulary) -> Expr:
        """The typed expression."""
        with deep_recursion() if self._is_long else nullcontext():
            return Typer(vocabulary, self._lines).read(self._tree)

    def mentions(self, vocabulary: Vocabulary) -> list[Node]:
        """The nodes that it names, whose types must be known before it is resolved."""
        found = []
        pending: list[ast.AST] = [self._tree]
        while pending:
            tree = pending.pop()
            match tree:
                case ast.Call(ast.Name(function), [ast.Constant(str(label))]) if function in vocabulary.quoting:
                    found.append(vocabulary.quoting[function](label))
                case ast.Call(ast.Name("value"), [ast.Constant(str(word))]):
                    found.append(vocabulary.name(word))
                case ast.Call(args=args):
                    pending.extend(args)
                case _ if name := dotted(tree):
                    found += [] if name in CONSTANTS else [vocabulary.name(name)]
                case ast.Lambda() | ast.GeneratorExp() | ast.ListComp():
                    pass  # refused when resolved, which says more than an unknown name would
                case _:
                    pending.extend(ast.iter_child_nodes(tree))
        return [target for target in found if isinstance(target, Node)]


def is_formula(text: str, names: Container[str]) -> bool:
    """Whether a bare label is really an expression: it parses, and it names only what is declared."""
    if (first := _FIRST_WORD.match(text)) and first[1] not in names:
        return False  # as most labels are, which is worth knowing early
    words = [word for word in map("".join, _WORDS.findall(text)) if word and word not in _RESERVED]
    if not words or not all(word in names for word in words):
        return False
    try:
        Formula(text)
    except LawtestError:
        return False
    return True


def condition(source: str, vocabulary: Vocabulary) -> Expr:
    """A yes/no expression."""
    return require(Formula(source).resolve(vocabulary), source, "boolean")
