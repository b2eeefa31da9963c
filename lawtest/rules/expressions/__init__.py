"""The expression language: a subset of Python's syntax, read with `ast`, typed, and never run by `eval`."""

from lawtest.rules.expressions.formula import MAX_LENGTH, SHALLOW, Formula, condition, is_formula
from lawtest.rules.expressions.kinds import is_void, reference, require, unified
from lawtest.rules.expressions.names import Vocabulary, is_name, name_text
from lawtest.rules.expressions.unparsing import unparse

__all__ = [
    "MAX_LENGTH",
    "SHALLOW",
    "Formula",
    "Vocabulary",
    "condition",
    "is_formula",
    "is_name",
    "is_void",
    "name_text",
    "reference",
    "require",
    "unified",
    "unparse",
]
