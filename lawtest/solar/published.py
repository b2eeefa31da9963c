"""The TBox format published with SOLAR, turned into ours."""

from __future__ import annotations

import re
from typing import Annotated, Any, Literal

from pydantic import Field

from lawtest.errors import LawtestError, Place, located
from lawtest.formats.schema import Schema, Text, validate
from lawtest.solar.syntax import Atom, Variable, parse_condition
from lawtest.solar.tbox import Class, Contract, Name, Property, Rule, TBox


class _Rule(Schema):
    fol_expression: Text
    implication_property_type: Literal["unary", "object", "datatype"]
    implication_property_name: Name
    implication_property_arguments: Annotated[list[Name], Field(min_length=1)]
    description: str = ""


class _TBox(Schema):
    classes: list[Class]
    properties: list[Property]
    rules: list[_Rule]


def is_published(data: Any) -> bool:
    """Whether a document has its rules in the published format."""
    rules = data.get("rules") if isinstance(data, dict) else None
    return isinstance(rules, list) and any(isinstance(rule, dict) and "fol_expression" in rule for rule in rules)


def convert(data: Any, place: Place) -> TBox:
    """A published TBox, with the exclusions that its descriptions state as contracts."""
    source = validate(_TBox, data, place)
    properties = {each.name: each for each in source.properties}
    for rule in source.rules:
        name = rule.implication_property_name
        properties.setdefault(name, Property(name=name, arguments=rule.implication_property_arguments, inferred=True))
    classes = {each.name for each in source.classes}
    with located(place):
        rules = [_rule(f"rule-{n}", rule, classes, properties) for n, rule in enumerate(source.rules, 1)]
    return TBox(
        classes=source.classes, properties=[*properties.values()], rules=rules, contracts=_exclusions(properties)
    )


def _rule(name: str, rule: _Rule, classes: set[str], properties: dict[str, Property]) -> Rule:
    when = rule.fol_expression.replace("&", " and ").replace("|", " or ").replace("~", " not ")
    kinds: dict[str, set[str]] = {}
    for atom in (each for body in parse_condition(when) for each in body if isinstance(each, Atom)):
        declared = properties[atom.predicate].arguments if atom.predicate in properties else [atom.predicate]
        for term, kind in zip(atom.args, declared, strict=False):
            if isinstance(term, Variable):
                kinds.setdefault(term.name, set()).add(kind)
    # A class that stands where an individual should means some member of it.
    members = [f"{variable}({variable})" for variable in kinds if variable in classes]
    # A conclusion lists classes, not variables: each takes the first unused variable of its class.
    head = []
    for kind in rule.implication_property_arguments:
        fitting = [variable for variable in kinds if kind in kinds[variable] or kind == variable]
        if not fitting:
            raise LawtestError(f'"{rule.implication_property_name}" needs a {kind}, and `{when}` has none')
        head.append(fitting[0])
        del kinds[fitting[0]]
    section = re.search(r"(?:section |§ ?)\d+(?:\(\w+\))*", rule.description)
    return Rule(
        id=name,
        when=" and ".join([f"({when})", *members]),
        then=f"{rule.implication_property_name}({', '.join(head)})",
        cite=section[0] if section else "",
        description=rule.description,
    )


def _exclusions(properties: dict[str, Property]) -> list[Contract]:
    def pattern(each: Property, shared: int) -> str:
        return f"{each.name}({', '.join(f'X{n}' if n < shared else '_' for n in range(len(each.arguments)))})"

    contracts = []
    for one in properties.values():
        for name in re.findall(r"[Mm]utually exclusive with (\w+)", one.description):
            if other := properties.get(name):
                shared = min(len(one.arguments), len(other.arguments))
                contracts.append(Contract(when=pattern(one, shared), excludes=pattern(other, shared)))
    return contracts
