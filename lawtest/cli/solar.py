"""Build a statute's TBox and interpreter, and answer, score, check and compare with them."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from lawtest.cli.models import add_model_arguments, one_model, open_client
from lawtest.errors import LawtestError, Place, located, suggest
from lawtest.files import read_text
from lawtest.llm.errors import Outage
from lawtest.provision.solar.section import Section
from lawtest.provision.solar.spec import ROUNDS
from lawtest.report.escaping import plain
from lawtest.solar import rendering
from lawtest.solar.cases import Case, read_cases
from lawtest.solar.comparison import compare
from lawtest.solar.extraction import ask
from lawtest.solar.knowledge import Answer, tbox_file
from lawtest.solar.methods import BASELINES, METHODS, answer_case
from lawtest.solar.program import load_tbox
from lawtest.solar.scoring import read_share, score


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def action(name: str, function: Callable[[argparse.Namespace], int], *folders: str) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=function.__doc__, description=function.__doc__)
        added.set_defaults(solar_action=function)
        for folder in folders:
            added.add_argument(folder, type=Path, help="a provision's folder")
        added.add_argument("--json", action="store_true", help="print JSON")
        added.add_argument("--allow-outside", action="store_true", help="let a spec read files outside the project")
        return added

    building = action("build", _build, "provision")
    building.add_argument("--cases", type=Path, help="the training cases (default: the spec's, or cases.jsonl)")
    building.add_argument("--rounds", type=_count, help=f"the most versions to test (default: the spec's, or {ROUNDS})")
    building.add_argument("--out", type=Path, help="the folder to write to (default: the provision's)")
    scoring = action("score", _score, "provision")
    scoring.add_argument("--method", choices=METHODS, help="how to answer (default: the spec's first, or facts)")
    scoring.add_argument("--min-accuracy", type=_share, help="exit with 1 below this share (default: the spec's)")
    for each in building, scoring:
        each.add_argument("--tolerance", type=_share, help="a share of the answer (default: the spec's, or 0.1)")
        each.add_argument("--statute", type=Path, help="the legal text (default: the spec's, or statute.txt)")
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
        each.add_argument("--cases", type=Path, help="JSON Lines, TSV or CSV (default: the spec's, or cases.jsonl)")
    for each in asking, tracing:
        each.add_argument("--all", action="store_true", help="also show the steps that cite no provision")
    for each in building, scoring, asking:
        add_model_arguments(each)


def run(args: argparse.Namespace) -> int:
    return int(args.solar_action(args))


def _build(args: argparse.Namespace) -> int:
    """Have models write a TBox and an interpreter from a statute, and refine them on training cases."""
    from lawtest.cli.solar_build import run_build  # it needs Z3, which is slow to import

    return run_build(args, _section(args))


def _score(args: argparse.Namespace) -> int:
    """Answer a file of cases and report the accuracy."""
    section = _section(args)
    method = args.method or section.entry.methods[0]
    tolerance = section.entry.tolerance if args.tolerance is None else args.tolerance
    # The spec's floor is a claim about the spec's cases.
    own_floor = None if args.cases else section.entry.min_accuracy.of(method)
    floor = (own_floor or 0) if args.min_accuracy is None else args.min_accuracy
    answer = partial(answer_case, method, knowledge=None if method in BASELINES else section.knowledge())
    file = args.cases or section.cases_file
    cases = read_cases(file)
    outages: list[Outage] = []

    def heard(case: Case) -> Answer:
        try:
            return answer(case)
        except Outage as outage:
            outages.append(outage)
            return Answer(None, str(outage), usage=outage.usage)

    if method == "facts":
        with located(Place(file)):
            answers = [answer(case) for case in cases]
    else:
        statute = read_text(args.statute) if args.statute else section.statute()
        with open_client(args) as client:
            answer = partial(
                answer, statute=statute, client=client, model=one_model(section.answerers(client.settings))
            )
            answers = client.gather((partial(heard, case) for case in cases), "answering")
    results = list(zip(cases, answers, strict=True))
    _print(args, rendering.score_data, rendering.score_lines, results, tolerance)
    if outages:
        raise Outage(
            f"the provider did not answer {len(outages)} of the cases, which count as wrong above; run it again"
        )
    return int(score(((each.amount, case.expected) for case, each in results), tolerance).accuracy.value < floor)


def _ask(args: argparse.Namespace) -> int:
    """Answer a question put in plain words, with its trace."""
    section = _section(args)
    knowledge = section.knowledge()
    text = (read_text(args.file) if args.file else args.text).strip()
    if not text:
        raise LawtestError("the question is empty", Place(args.file))
    with open_client(args) as client:
        answer = ask(knowledge, text, "", client, one_model(section.answerers(client.settings)))
    return _show(args, answer)


def _trace(args: argparse.Namespace) -> int:
    """Show how a case's own assertions lead to its answer."""
    section = _section(args)
    knowledge, file = section.knowledge(), args.cases or section.cases_file
    cases = {case.id: case for case in read_cases(file)}
    if args.case not in cases:
        raise LawtestError(f'there is no case "{args.case}"{suggest(args.case, cases)}', Place(file))
    return _show(args, answer_case("facts", cases[args.case], knowledge=knowledge))


def _check(args: argparse.Namespace) -> int:
    """Look for rules that contradict each other or can never fire."""
    from lawtest.solar.consistency import find_flaws  # the one action that needs Z3

    program = load_tbox(tbox_file(_section(args, args.tbox).folder()) if args.tbox.is_dir() else args.tbox)
    flaws = find_flaws(program)
    data = {"flaws": [{"kind": flaw.kind, "rules": flaw.rules, "problem": str(flaw)} for flaw in flaws]}
    lines = [*map(str, flaws), f"rules: {len(program.tbox.rules)}; flaws found: {len(flaws)}"]
    _print(args, lambda: data, lambda: lines)
    return int(bool(flaws))


def _compare(args: argparse.Namespace) -> int:
    """Look for cases that two versions answer differently."""
    old, new = _section(args, args.old), _section(args, args.new)
    own = (each.cases for each in (new, old) if each.has_cases)
    cases = read_cases(args.cases) if args.cases else next(own, [])
    comparison = compare(old.knowledge(), new.knowledge(), cases, args.samples, args.seed)
    _print(args, rendering.comparison_data, rendering.comparison_lines, comparison)
    return 1 if comparison.verdict == "different" else 3


def _show(args: argparse.Namespace, answer: Answer) -> int:
    _print(args, rendering.answer_data, partial(rendering.answer_lines, everything=args.all), answer)
    return int(answer.amount is None)


def _print(args: argparse.Namespace, data: Callable[..., Any], lines: Callable[..., list[str]], *result: Any) -> None:
    print(json.dumps(data(*result), indent=2) if args.json else plain("\n".join(lines(*result))))


def _section(args: argparse.Namespace, folder: Path | None = None) -> Section:
    return Section.at(folder or args.provision, confined=not args.allow_outside)


def _share(text: str) -> Fraction:
    try:
        return read_share(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number above 0')
    return int(text)
