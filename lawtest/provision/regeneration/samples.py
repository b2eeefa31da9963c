"""Fresh rules for a version, from a model or from a file, each set against the approved ones."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from lawtest.compare.comparison import Decision, decide
from lawtest.compare.pair import Pair, Setup
from lawtest.drafting.bridging import tie
from lawtest.drafting.formalization import formalize
from lawtest.drafting.readings import MIN_COVERAGE
from lawtest.drafting.vocabulary import Vocabulary
from lawtest.errors import LawtestError
from lawtest.formats.load import Loader
from lawtest.llm.client import Client
from lawtest.llm.errors import BadAnswer
from lawtest.llm.options import Role
from lawtest.llm.usage import Usage
from lawtest.provision.provision import Provision
from lawtest.rules.model import kind_of
from lawtest.rules.rules import Rules


@dataclass(frozen=True)
class Author:
    """Where drafts come from: `model`, or else `files` that may reach no further than `boundary`."""

    name: str
    writer: Client
    matcher: Client
    model: str | None = None
    files: tuple[Path, ...] = ()
    boundary: Path | None = None


@dataclass(frozen=True)
class Sample:
    """One draft. It has a `decision` iff it has no `fault`, which is why it says nothing of use."""

    decision: Decision | None = None
    fault: str | None = None
    usage: Usage = field(default_factory=Usage)


@dataclass(frozen=True)
class _Draft:
    rules: Rules
    setup: Setup
    usage: Usage


def samples_of(provision: Provision, version: str, authors: Sequence[Author]) -> list[list[Sample]]:
    """Each author's samples. All are asked for at once, so that one round records or estimates them all."""
    approved, text = provision.rules(version), provision.text(version)
    entry = provision.spec.versions[version]
    outcome = entry.outcome or provision.spec.outcome
    vocabulary = Vocabulary.of(approved) if not entry.regenerate or entry.regenerate.vocabulary else None
    # The spec's consequence describes the file's outcome, and not a definition on trial in its place.
    consequence = (None if entry.outcome else provision.spec.consequence) or approved.root.title

    def tied(author: Author, rules: Rules, usage: Usage) -> _Draft | Sample:
        if kind_of(rules.root.type) != kind_of(approved.root.type):
            return Sample(None, f"its outcome is {rules.root.type}, and the approved one {approved.root.type}", usage)
        # A matcher that fails says nothing about the author, so its errors are not caught.
        return _Draft(rules, tie(author.matcher, approved, rules, text), usage)

    def written(author: Author, model: str, number: int) -> _Draft | Sample:
        if text is None:
            raise LawtestError(f'{model} needs the "text" of {version}', provision.place("versions", version))
        try:
            found = formalize(author.writer, model, text, consequence, vocabulary, number)
        except BadAnswer as error:
            return Sample(None, str(error), error.usage)
        return tied(author, found.rules, found.usage)

    def read(author: Author, file: Path) -> _Draft | Sample:
        try:
            rules = Loader(author.boundary, *provision.declared(version)).load(file)
            rules = rules.on_trial(outcome if outcome in rules.definitions or rules.outcome is None else None)
            rules.root  # noqa: B018  it raises where there is no outcome
        except LawtestError as error:
            return Sample(None, str(error))
        return tied(author, rules, Usage())

    numbers = range(1, (entry.regenerate.samples if entry.regenerate else 1) + 1)
    jobs = [
        [partial(written, author, author.model, number) for number in numbers]
        if author.model
        else [partial(read, author, file) for file in author.files]
        for author in authors
    ]
    client = authors[0].matcher
    drafts = iter(client.gather((job for own in jobs for job in own), f"regenerating {version}"))
    unmatched = "" if Role.MATCHER in client.settings.roles else "; set lawtest_matcher to match other wordings"
    return [[_compared(approved, next(drafts), unmatched) for _ in own] for own in jobs]


def _compared(approved: Rules, draft: _Draft | Sample, hint: str) -> Sample:
    if isinstance(draft, Sample):
        return draft
    try:
        decision = decide(Pair(approved, draft.rules, draft.setup))
    except LawtestError as error:
        return Sample(None, f"it cannot be compared: {error.problem}", draft.usage)
    if decision.limit:
        return Sample(None, f"inconclusive: {decision.limit}", draft.usage)
    # A proof that assumes nothing is conclusive however little is matched.
    if decision.coverage < MIN_COVERAGE and decision.verdict != "equivalent":
        fault = f"inconclusive: coverage is {decision.coverage:.2f}, under {MIN_COVERAGE}{hint}"
        return Sample(None, fault, draft.usage)
    return Sample(decision, None, draft.usage)
