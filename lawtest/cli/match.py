"""`lawtest match`."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from lawtest.cli.models import add_model_arguments, one_model, open_client
from lawtest.cli.readings import add_sources, files_of, versions_of
from lawtest.drafting.matcher import Matched, jaccard, match, match_exactly, needs_model
from lawtest.errors import LawtestError
from lawtest.files import read_text, write_text
from lawtest.formats.document import dump_yaml
from lawtest.llm.errors import BadAnswer
from lawtest.llm.options import Role
from lawtest.provision.readings import provision_at
from lawtest.report.escaping import plain


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_sources(parser, "or a folder of them, or a provision")
    parser.add_argument("--text", metavar="FILE", type=Path, help="the legal text, for the model to consult")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="JSON, or YAML if so named")
    asking = parser.add_mutually_exclusive_group()
    asking.add_argument("--exact", action="store_true", help="ask no model, and match only by id and label")
    asking.add_argument("--repeat", metavar="N", type=int, default=1, help="match N times, and say how far they agree")
    add_model_arguments(parser)


def run(args: Namespace) -> int:
    """Match, and write the matching file."""
    if args.repeat < 1:
        raise LawtestError("--repeat must be 1 or more")
    text = read_text(args.text) if args.text else None
    if len(args.sources) == 1 and (provision := provision_at(Path(args.sources[0]))):
        versions = {name: provision.rules(name) for name in provision.spec.formal}
        text = text or "\n\n".join(dict.fromkeys(filter(None, map(provision.text, sorted(versions)))))
    else:
        versions = versions_of(files_of(args.sources))
    if len(versions) < 2:
        raise LawtestError("matching needs two formalizations or more")
    found = match_exactly(versions)
    if not args.exact and needs_model(found):
        found = _ask(args, found, text)
    elif args.repeat > 1:
        _say(f"J{args.repeat} = 1.00, since no model is needed")
    found.matching()
    credit = f"Model-matched by {found.model}." if found.model else "Matched by id and label alone."
    document = {"note": credit, **found.document()}
    is_yaml = args.output and args.output.suffix.lower() != ".json"
    content = dump_yaml(document) if is_yaml else json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    if args.output:
        write_text(args.output, content)
    else:
        print(content, end="")
    sizes = [len(class_.members) for class_ in found.classes]
    _say(f"{credit} Classes: {len(sizes) - sizes.count(1)} shared, {sizes.count(len(versions))} of them by all.")
    return 0


def _ask(args: Namespace, exact: Matched, text: str | None) -> Matched:
    """Of the valid runs, the one that agrees most with the others."""
    with open_client(args) as client:
        model = one_model(client.settings.on_trial(Role.MATCHER))

        def attempt(sample: int) -> Matched | BadAnswer:
            try:
                return match(client, model, exact, text, sample)
            except BadAnswer as error:
                return error

        runs = client.gather((partial(attempt, sample) for sample in range(1, args.repeat + 1)), "matching")
    if not (valid := [run for run in runs if isinstance(run, Matched)]):
        raise next(run for run in runs if isinstance(run, BadAnswer))
    if args.repeat > 1:
        agreement = f"J{len(valid)} = {float(jaccard(valid)):.2f}" if len(valid) > 1 else "no Jaccard"
        _say(f"{agreement}; {len(valid)} of {args.repeat} runs were valid")
    return max(valid, key=lambda run: sum(jaccard([run, other]) for other in valid))


def _say(line: str) -> None:
    print(plain(line), file=sys.stderr)
