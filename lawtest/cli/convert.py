"""`lawtest convert`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lawtest.cli.arguments import add_reading, loader
from lawtest.compare.comparison import decide
from lawtest.compare.pair import Pair, Setup
from lawtest.errors import LawtestError, Place
from lawtest.files import write_text
from lawtest.formats.document import dump_yaml, parse_yaml
from lawtest.formats.load import Loader
from lawtest.formats.writing import to_document
from lawtest.report.escaping import plain
from lawtest.report.wording import verdict


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("rules", metavar="RULES", type=Path, help="DMN, JsonLogic, a rulemap, or YAML that uses others")
    parser.add_argument("out", metavar="OUT", type=Path, nargs="?", help="the file to write (default: standard output)")
    parser.add_argument("-o", "--out", "--output", dest="output", metavar="OUT", type=Path, help="the same")
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    add_reading(parser)


def run(args: Namespace) -> int:
    """Write the YAML, once it has been read back and proved."""
    path, out, reader = args.rules.absolute(), args.output or args.out, loader(args)
    if out and out.exists() and not args.force:
        raise LawtestError(f"{out} exists; --force replaces it")
    if out and out.suffix.lower() not in (".yaml", ".yml"):
        raise LawtestError(f'the result is YAML, so its name must end in ".yaml", which {out} does not')
    rules = reader.on_trial(path, args.outcome) if args.outcome else reader.load(path)
    trials = [None, *rules.finals] if rules.outcome else rules.finals
    document = to_document(rules.on_trial(trials[0]), keep=[*rules.definitions.values(), *rules.facts])
    if rules.outcome is None:
        del document["outcome"]
    text = dump_yaml(document)
    written = Loader().read(parse_yaml(text, Place()), Place())
    setup = Setup(optional=frozenset(name for name, fact in rules.facts.items() if fact.nullable))
    for name in trials:
        decision = decide(Pair(rules.on_trial(name), written.on_trial(name), setup))
        if decision.verdict != "equivalent":
            raise LawtestError(
                f"nothing was written, since the YAML is not proved equivalent: {verdict(decision)}", Place(path)
            )
    if out:
        write_text(out.absolute(), text)
    else:
        sys.stdout.write(text)
    print(plain(f"lawtest: {f'wrote {out}, ' if out else ''}proved {verdict(decision)}"), file=sys.stderr)
    return 0
