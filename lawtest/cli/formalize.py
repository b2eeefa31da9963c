"""`lawtest formalize`."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from lawtest.api import load
from lawtest.cli.models import add_model_arguments, open_client
from lawtest.drafting.amendment import amend
from lawtest.drafting.formalization import Formalization, formalize
from lawtest.drafting.vocabulary import Vocabulary
from lawtest.errors import LawtestError, Place, counted
from lawtest.files import read_text, write_text
from lawtest.formats.document import dump_yaml
from lawtest.llm.client import Client
from lawtest.llm.options import Role
from lawtest.llm.request import stem
from lawtest.report.escaping import plain

_MODEL = "{model}"


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("text", metavar="TEXT", type=Path, help="a file with the legal text")
    parser.add_argument("--consequence", help="what the rules decide (default: the outcome of the rules given)")
    parser.add_argument(
        "-o", "--output", metavar="FILE", help=f"YAML, or JSON if so named; {_MODEL} stands for each model's name"
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--amend", metavar="OLD_RULES", type=Path, help="change only what the amendment changes")
    start.add_argument("--vocabulary", metavar="RULES", help="give the model these rules' facts, without their logic")
    parser.add_argument("--old-text", metavar="OLD", type=Path, help="the text of OLD_RULES")
    add_model_arguments(parser)


def run(args: Namespace) -> int:
    """Have each model formalize the text, and write its rules."""
    if bool(args.amend) != bool(args.old_text):
        raise LawtestError("give --amend and --old-text together")
    text, old_text = _text(args.text), args.old_text and _text(args.old_text)
    known = load(args.amend or args.vocabulary) if args.amend or args.vocabulary else None
    if not (consequence := (args.consequence or "").strip() or (known and known.root.title)):
        raise LawtestError("say with --consequence what the rules are to decide")

    def draft(client: Client, model: str, target: Path | None) -> Formalization:
        if args.amend:
            at = (target or Path("-")).absolute()
            return amend(client, model, args.amend.absolute(), old_text, text, consequence, at)
        return formalize(client, model, text, consequence, Vocabulary.of(known) if known else None)

    with open_client(args) as client:
        models = client.settings.on_trial(Role.FORMALIZER)
        targets = {model: args.output and Path(args.output.replace(_MODEL, stem(model))) for model in models}
        if len(set(targets.values())) < len(models):
            raise LawtestError(f"several models need a file each; write -o with {_MODEL} in it")
        drafts = client.gather((partial(draft, client, *entry) for entry in targets.items()), "formalizing")
    for (model, target), found in zip(targets.items(), drafts, strict=True):
        _write(found, model, target)
    return 0


def _text(path: Path) -> str:
    if not (text := read_text(path)).strip():
        raise LawtestError("the text is empty", Place(path))
    return text


def _write(found: Formalization, model: str, target: Path | None) -> None:
    if target and target.suffix.lower() == ".json":
        content = json.dumps(found.document, indent=2, ensure_ascii=False, default=str) + "\n"
    else:
        credit = f"# Model-written by {json.dumps(model)}. Have it checked before you rely on it.\n"
        content = credit * bool(found.usage.calls) + dump_yaml(found.document)
    if target is None:
        print(content, end="")
        return
    write_text(target, content)
    print(plain(f"{target}: {counted(len(found.rules.nodes), 'node')}"), file=sys.stderr)
