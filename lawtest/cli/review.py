"""`lawtest review`."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

from lawtest.cli.models import add_model_arguments, open_client
from lawtest.errors import LawtestError, Place
from lawtest.git import git
from lawtest.provision.docket import Docket, Question
from lawtest.provision.project import Project
from lawtest.provision.results import Context
from lawtest.report.escaping import plain
from lawtest.report.sentences import question_words
from lawtest.report.text import problems_text
from lawtest.report.wording import count

_CHOICES = "[a]ccept, [r]eject, [s]kip, accept [all] the rest of this check, [q]uit? "
_ALL = "all"


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.epilog = "Exit code: 0 nothing is left open, 1 something is skipped, rejected or failing, 2 bad input."
    about = "specs, or folders of provisions (default: the whole project)"
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="*", help=about)
    parser.add_argument("--by", metavar="NAME", help="who is reviewing (default: git's user.name)")
    parser.add_argument("--unsigned", action="store_true", help="also ask about what is pinned under nobody's name")
    parser.add_argument("--allow-outside", action="store_true", help="let specs read files outside the project")
    batch = parser.add_argument_group("without prompts")
    batch.add_argument("--list", action="store_true", help="print the open questions with their ids, and write nothing")
    batch.add_argument("--json", action="store_true", help="the same, as JSON")
    about = '"all" is every open question that has not been rejected; may be repeated'
    batch.add_argument("--accept", metavar="ID", action="append", default=[], help=about)
    batch.add_argument("--reject", metavar="ID", action="append", default=[], help="may be repeated")
    batch.add_argument("--reason", metavar="TEXT", help="why; it is kept in the golden")
    add_model_arguments(parser)


def run(args: Namespace) -> int:
    """Ask or list the open questions, and keep the answers."""
    listing, answering = args.list or args.json, args.accept or args.reject
    if listing and answering:
        raise LawtestError("--list and --json write nothing, so they do not go with --accept or --reject")
    if bool(answering) != bool(args.reason and args.reason.strip()):
        raise LawtestError("--accept and --reject need a --reason, and a --reason needs one of them")
    project = Project.around(args.paths[0] if args.paths else Path(), confined=not args.allow_outside)
    with ExitStack() as stack:
        context = Context(cache(lambda: stack.enter_context(open_client(args))), args)
        docket = Docket(project, specs_under(project, args.paths), context, args.unsigned)
    if args.json:
        print(json.dumps([_data(question) for question in docket.open], indent=2))
        return int(bool(docket.open or docket.failures))
    written = 0
    if listing:
        for question in docket.open:
            print(_text(question, question.id))
    else:
        try:
            (_answer if answering else _ask)(docket, args)
        finally:  # an interrupted review keeps what was answered
            written = docket.save()
    for name, why in docket.failures:
        print(plain(f"\n{name} fails, and no approval can change that:\n    {why}"))
    rejected = sum(docket.is_rejected(question) for question in docket.open)
    left = (
        f"{len(docket.open) - rejected:,} unanswered, {rejected:,} rejected" if docket.open else "Nothing is left open"
    )
    print(f"\n{left}; {count(written, 'golden')} written.")
    return int(bool(docket.open or docket.failures))


def specs_under(project: Project, paths: list[Path]) -> list[Path]:
    """The specs that some paths name, or else all of the project's."""
    specs = []
    for path in [path.absolute() for path in paths] or [project.root]:
        if not (found := [path] if path.is_file() else Project(path).specs()):
            raise LawtestError("no provision.yaml was found", Place(path))
        specs += found
    return list(dict.fromkeys(specs))


def _answer(docket: Docket, args: Namespace) -> None:
    by, known = _reviewer(args, docket), {question.id: question for question in docket.open}
    if unknown := [id_ for id_ in (*args.accept, *args.reject) if id_ not in known and id_ != _ALL]:
        raise LawtestError(
            f'no open question has the id "{unknown[0]}"; ids change with the rules, so --list them anew'
        )
    if both := set(args.accept) & set(args.reject):
        raise LawtestError(f'"{min(both)}" is both accepted and rejected')
    for id_, question in known.items():
        if id_ in args.accept or id_ in args.reject:
            docket.answer(question, question_words(question.problem), by, args.reason, id_ in args.reject)
        elif _ALL in (*args.accept, *args.reject) and not docket.is_rejected(question):
            docket.answer(question, question_words(question.problem), by, args.reason, _ALL in args.reject)


def _ask(docket: Docket, args: Namespace) -> None:
    questions, reason, settled = docket.open, "", set[Question]()
    by = _reviewer(args, docket) if questions else ""
    with suppress(EOFError):
        for number, question in enumerate(questions, 1):
            if question in settled:
                continue
            print(_text(question, f"{number} of {len(questions)}"))
            while (choice := input(f"\n{_CHOICES}").strip().lower()) not in _words("accept", "reject", "skip", "quit"):
                pass
            if choice[0] == "q":
                return
            if choice[0] == "s":
                continue
            last = reason if choice[0] == "a" else ""
            while not (typed := input(plain(f"Why? [{last}] " if last else "Why? ")).strip() or last):
                pass
            reason = typed if choice[0] == "a" else reason
            rest = [x for x in questions[number:] if x.sitting is question.sitting and not docket.is_rejected(x)]
            for one in [question, *rest] if choice == _ALL else [question]:
                docket.answer(one, question_words(one.problem), by, typed, choice[0] == "r")
                settled.add(one)


def _words(*choices: str) -> set[str]:
    return {_ALL, *choices, *(choice[0] for choice in choices)}


def _reviewer(args: Namespace, docket: Docket) -> str:
    name: str = (args.by or "").strip()
    with suppress(LawtestError):
        name = name or git(docket.project.root, "config", "user.name")
    if not name:
        raise LawtestError("say who is reviewing with --by NAME, or set git's user.name")
    return name


def _text(question: Question, title: str) -> str:
    lines = [f"\n── {title} · {question.check} ".ljust(100, "─"), problems_text([question.problem], question.folder)]
    if question.problem.findings:
        lines.append(f"\n{question_words(question.problem)}")
    if earlier := question.earlier:
        lines.append(f"\nRejected by {earlier.by}: {earlier.reason}")
    return plain("\n".join(lines))


def _data(question: Question) -> dict[str, object]:
    earlier = question.earlier
    return {
        "id": question.id,
        "check": question.check,
        "about": question.topic.about,
        "text": question_words(question.problem),
        "rejected": earlier and {"by": earlier.by, "reason": earlier.reason},
    }
