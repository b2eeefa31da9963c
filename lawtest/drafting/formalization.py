"""The first stage: a model turns a legal text into rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lawtest.drafting.draft import Draft, DraftNode, fact_entries, misquotes, named, node_entry
from lawtest.drafting.vocabulary import NOUNS, Vocabulary, literal
from lawtest.errors import LawtestError, Place
from lawtest.formats.load import Loader
from lawtest.llm.client import Client
from lawtest.llm.usage import Usage
from lawtest.rules.keys import fold
from lawtest.rules.model import Type, kind_of
from lawtest.rules.rules import Rules


@dataclass(frozen=True)
class Formalization:
    """Model-written rules, with the document of their file and what they took to get."""

    rules: Rules
    document: dict[str, Any]
    usage: Usage


def formalize(
    client: Client, model: str, text: str, consequence: str, vocabulary: Vocabulary | None = None, sample: int = 1
) -> Formalization:
    """A model's rules for the consequence, in terms of `vocabulary` where that has the words."""

    def check(draft: Draft) -> Iterator[str]:
        yield from misquotes(draft.nodes(), text)
        ids = [node.id for node in draft.nodes() if node.id is not None]
        yield from (f"the id {id_} is used twice" for id_ in sorted(set(ids)) if ids.count(id_) > 1)
        root = Loader().read(_document(draft, vocabulary), Place()).root
        if vocabulary and kind_of(root.type) != kind_of(vocabulary.type):
            yield f"the root's value must be {_noun(vocabulary.type)}, and it is {_noun(root.type)}"

    known = ""
    if vocabulary:
        outcome = {"outcome": literal(vocabulary.outcome), "type": _noun(vocabulary.type)}
        known = client.fill("formalize-vocabulary", vocabulary.variables() | outcome)
    variables = {"text": text.strip(), "consequence": consequence, "vocabulary": known, **notation(client)}
    answer = client.ask(model, "formalize", variables, Draft, check=check, sample=sample)
    document = _document(answer.value, vocabulary)
    return Formalization(Loader().read(document, Place()), document, answer.usage)


def notation(client: Client) -> dict[str, str]:
    """The variable that explains nodes and formulas."""
    return {"notation": client.fill("formalize-notation", {})}


def _noun(type_: Type) -> str:
    return NOUNS[kind_of(type_)]


def _document(draft: Draft, vocabulary: Vocabulary | None) -> dict[str, Any]:
    on_file = {fold(words): node for words, node in vocabulary.leaves.items()} if vocabulary else {}
    used: dict[str, str] = {}

    def leaf(entry: dict[str, Any]) -> Any:
        """A fact of the vocabulary keeps its identity, and is one fact wherever it is used."""
        if (words := fold(entry["label"])) not in on_file:
            return entry
        if words in used:
            return {"when": f"holds({literal(used[words])})"}
        entry = entry | ({"id": on_file[words].id} if on_file[words].id else {})
        used[words] = entry.get("id", entry["label"])
        return entry

    def write(node: DraftNode, top: bool = False) -> Any:
        return node_entry(node, [write(child) for child in node.children], top, leaf)

    declared = vocabulary.declarations if vocabulary else {}
    facts = fact_entries(draft.facts)
    for name, entry in declared.get("facts", {}).items():
        if facts.get(name, entry)["type"] != entry["type"]:
            raise LawtestError(f'the fact "{name}" is declared already, as {entry["type"]}')
        facts[name] = entry
    define = named((node.name, write(node, top=True)) for node in draft.define)
    document = {"facts": facts, "given": declared.get("given"), "define": define, "outcome": write(draft.root, True)}
    return {key: value for key, value in document.items() if value}
