"""Answer, score, check and compare with a statute's TBox and interpreter."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from lawtest.cli.models import add_model_arguments, open_client
from lawtest.errors import LawtestError, Place, located, suggest
from lawtest.files import read_text
from lawtest.llm.client import Client
from lawtest.llm.options import Role
from lawtest.solar import rendering
from lawtest.solar.cases import read_cases
from lawtest.solar.comparison import compare
from lawtest.solar.extraction import ask
from lawtest.solar.knowledge import Answer, load_knowledge, tbox_file
from lawtest.solar.methods import BASELINES, METHODS, answer_case
from lawtest.solar.program import load_tbox
from lawtest.solar.scoring import TOLERANCE, as_amount, score

CASES_FILE, STATUTE_FILE = "cases.jsonl", "statute.txt"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(name: str, function: Callable[[argparse.Namespace], int], *folders: str) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=function.__doc__, description=function.__doc__)
        added.set_defaults(solar_action=function)
        for folder in folders:
            added.add_argument(folder, type=Path, help="a folder with a TBox and interpreter.py")
        added.add_argument("--json", action="store_true", help="print JSON")
        return added

    scoring = action("score", _score, "provision")
    scoring.add_argument("--method", choices=METHODS, default="facts", help="how to answer (default: facts)")
    scoring.add_argument("--tolerance", type=_share, default=TOLERANCE, help="a share of the answer (default: 0.1)")
    scoring.add_argument("--min-accuracy", type=_share, default=0, help="exit with 1 below this share")
    scoring.add_argument("--statute", type=Path, help=f"for the baselines (default: the folder's {STATUTE_FILE})")
    asking = action("ask", _ask, "provision")
    source = asking.add_mutually_exclusive_group(required=True)
    source.add_argument("text", nargs="?", help="the facts and the question, in plain words")
    source.add_argument("--file", type=Path, help="a file with that text")
    tracing = action("trace", _trace, "provision")
    tracing.add_argument("case", help="the case's id")
    action("check", _check).add_argument("tbox", type=Path, help="a TBox file, or its folder")
    comparing = action("compare", _compare, "old", "new")
    comparing.add_argument("--samples", type=int, default=500, help="how many ABoxes to generate (default: 500)")
    comparing.add_argument("--seed", type=int, default=0, help="chooses the samples (default: 0)")
    for each in scoring, tracing, comparing:
        each.add_argument("--cases", type=Path, help=f"JSON Lines, TSV or CSV (default: the folder's {CASES_FILE})")
    for each in asking, tracing:
        each.add_argument("--all", action="store_true", help="also show the steps that cite no provision")
    for each in scoring, asking:
        add_model_arguments(each)


def run(args: argparse.Namespace) -> int:
    return int(args.solar_action(args))


def _score(args: argparse.Namespace) -> int:
    """Answer a file of cases and report the accuracy."""
    file = args.cases or args.provision / CASES_FILE
    knowledge = None if args.method in BASELINES else load_knowledge(args.provision)
    cases = read_cases(file)
    answer = partial(answer_case, args.method, knowledge=knowledge)
    if args.method == "facts":
        with located(Place(file)):
            answers = [answer(case) for case in cases]
    else:
        text = args.statute or args.provision / STATUTE_FILE
        statute = read_text(text) if args.statute or text.exists() else None
        with open_client(args) as client:
            answer = partial(answer, statute=statute, client=client, model=_model(client))
            answers = client.gather((partial(answer, case) for case in cases), "answering")
    results = list(zip(cases, answers, strict=True))
    _print(args, rendering.score_data, rendering.score_lines, results, args.tolerance)
    accuracy = score(((each.amount, case.expected) for case, each in results), args.tolerance).accuracy
    return int(accuracy.value < args.min_accuracy)


def _ask(args: argparse.Namespace) -> int:
    """Answer a question put in plain words, with its trace."""
    knowledge = load_knowledge(args.provision)
    text = (read_text(args.file) if args.file else args.text).strip()
    if not text:
        raise LawtestError("the question is empty", Place(args.file))
    with open_client(args) as client:
        answer = ask(knowledge, text, "", client, _model(client))
    return _show(args, answer)


def _trace(args: argparse.Namespace) -> int:
    """Show how a case's own assertions lead to its answer."""
    knowledge = load_knowledge(args.provision)
    file = args.cases or args.provision / CASES_FILE
    cases = {case.id: case for case in read_cases(file)}
    if args.case not in cases:
        raise LawtestError(f'there is no case "{args.case}"{suggest(args.case, cases)}', Place(file))
    return _show(args, answer_case("facts", cases[args.case], knowledge=knowledge))


def _check(args: argparse.Namespace) -> int:
    """Look for rules that contradict each other or can never fire."""
    from lawtest.solar.consistency import find_flaws  # the one action that needs Z3

    program = load_tbox(tbox_file(args.tbox) if args.tbox.is_dir() else args.tbox)
    flaws = find_flaws(program)
    data = {"flaws": [{"kind": flaw.kind, "rules": flaw.rules, "problem": str(flaw)} for flaw in flaws]}
    lines = [*map(str, flaws), f"rules: {len(program.tbox.rules)}; flaws found: {len(flaws)}"]
    _print(args, lambda: data, lambda: lines)
    return int(bool(flaws))


def _compare(args: argparse.Namespace) -> int:
    """Look for cases that two versions answer differently."""
    old, new = load_knowledge(args.old), load_knowledge(args.new)
    own = [file for folder in (args.new, args.old) if (file := folder / CASES_FILE).exists()]
    cases = read_cases(args.cases or own[0]) if args.cases or own else []
    comparison = compare(old, new, cases, args.samples, args.seed)
    _print(args, rendering.comparison_data, rendering.comparison_lines, comparison)
    return 1 if comparison.verdict == "different" else 3


def _show(args: argparse.Namespace, answer: Answer) -> int:
    _print(args, rendering.answer_data, partial(rendering.answer_lines, everything=args.all), answer)
    return int(answer.amount is None)


def _print(args: argparse.Namespace, data: Callable[..., Any], lines: Callable[..., list[str]], *result: Any) -> None:
    print(json.dumps(data(*result), indent=2) if args.json else "\n".join(lines(*result)))


def _model(client: Client) -> str:
    model, *others = client.settings.on_trial(Role.SOLAR_ANSWERER)
    if others:
        raise LawtestError("this command takes one --model")
    return model


def _share(text: str) -> Fraction:
    amount = as_amount(text.removesuffix("%"))
    if amount is None or not 0 <= (share := Fraction(amount) / (100 if text.endswith("%") else 1)) <= 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a share such as 0.1 or 10%')
    return share
