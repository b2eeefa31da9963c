"""JsonLogic, with the meaning that json-logic-js gives it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lawtest.errors import Place
from lawtest.formats.jsonlogic.inference import infer
from lawtest.formats.jsonlogic.syntax import parse
from lawtest.formats.jsonlogic.translation import Translator
from lawtest.recursion import deep_recursion
from lawtest.rules.link import link
from lawtest.rules.model import Fact
from lawtest.rules.rules import Rules


@deep_recursion()
def read_jsonlogic(data: Any, place: Place, declared: Mapping[str, Fact]) -> Rules:
    """The rules in a document. A fact that is not `declared` has the type that its uses imply."""
    rule = parse(data, place)
    translator = Translator(infer(rule, declared))
    root = translator.outcome(rule)
    rules = link(root, translator.facts.values(), file=place.file, nulls="omitted")
    return replace(rules, retyped=lambda others: read_jsonlogic(data, place, {**others, **declared}))
