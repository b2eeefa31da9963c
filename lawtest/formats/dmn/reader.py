"""A DMN file as rules."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lawtest.errors import LawtestError, Place
from lawtest.formats.dmn.decisions import Decisions
from lawtest.formats.dmn.document import read_model
from lawtest.formats.dmn.inputs import Inputs
from lawtest.formats.dmn.outcomes import Undetermined, on_trial, translate_finals, translate_parts
from lawtest.recursion import deep_recursion
from lawtest.rules.link import link
from lawtest.rules.model import Fact, Node
from lawtest.rules.rules import Rules


@deep_recursion(50_000)
def read_dmn(
    path: Path, outcome: str | None = None, facts: Mapping[str, Fact] | None = None, every: bool = False
) -> Rules:
    """The decision that `outcome` names, or else the final one, with what it rests on.

    `facts` take the place of the inputs of their names. With `every`, all other decisions that can be read are
    definitions too, and a model with several final outcomes has none on trial.
    """
    inputs = Inputs(read_model(path), facts or {})
    while True:
        inputs.begin()
        known, decisions, refusal = inputs.knowledge(), Decisions(inputs), None
        try:
            root = _translate(decisions, outcome, every)
        except LawtestError as error:
            root, refusal = None, error
        except RecursionError:
            raise LawtestError("the decisions rest on each other in too long a chain", Place(path)) from None
        if inputs.knowledge() == known:
            inputs.settle_guesses()
        if inputs.knowledge() == known and inputs.slots.keys().isdisjoint(decisions.definitions.nodes):
            break
    if refusal:
        raise refusal
    own, given = inputs.facts()
    return replace(link(None, own, decisions.definitions.nodes, given, file=path, nulls="stated"), outcome=root)


def _translate(decisions: Decisions, outcome: str | None, every: bool) -> Node | None:
    root, model = None, decisions.model
    decisions.feel.steps = 0
    with suppress(*[Undetermined] * every):
        root = decisions.definitions.referred[on_trial(decisions, outcome).text]
    if every:
        translate_finals(decisions)
    for element in [*model.all("inputData"), *model.all("decision") * every]:
        with suppress(LawtestError):
            translate_parts(decisions.value(element))
    return root
