"""`lawtest review`."""

from __future__ import annotations

import json
import textwrap
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path

from lawtest.cli.arguments import add_allow_python
from lawtest.cli.models import add_model_arguments, open_client
from lawtest.errors import LawtestError, Place, counted
from lawtest.git import git
from lawtest.provision import SPEC_NAMES
from lawtest.provision.docket import Docket, Question
from lawtest.provision.project import Project
from lawtest.provision.results import Context
from lawtest.report.escaping import plain
from lawtest.report.sentences import question_words
from lawtest.report.text import WIDTH, problems_text

_PROMPT = "[a]ccept, [r]eject, [s]kip, accept [all] left in this check, [q]uit? "
_ALL = "all"
_CHOICES = {typed: word for word in ("accept", "reject", "skip", "quit") for typed in (word, word[0])} | {_ALL: _ALL}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.epilog = "Exit code: 0 nothing is left open, 1 something is skipped, rejected or failing, 2 bad input."
    about = "specs, or folders of provisions (default: the whole project)"
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="*", help=about)
    parser.add_argument("--by", metavar="NAME", help="who is reviewing (default: git's user.name)")
    parser.add_argument("--unsigned", action="store_true", help="also ask about what is pinned under nobody's name")
    parser.add_argument("--allow-outside", action="store_true", help="let specs read files outside the project")
    add_allow_python(parser)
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
    project, specs = chosen(args.paths, confined=not args.allow_outside)
    with ExitStack() as stack:
        context = Context(cache(lambda: stack.enter_context(open_client(args))), args)
        docket = Docket(replace(project, runs_python=args.allow_python), specs, context, args.unsigned)
    if args.json:
        print(json.dumps([_data(question) for question in docket.open], indent=2))
        return int(bool(docket.open or docket.failures))
    written = 0
    if listing:
        for question in docket.open:
            print(_text([question], question.id))
    else:
        try:
            (_answer if answering else _ask)(docket, args)
        finally:  # an interrupted review keeps what was answered
            written = docket.save()
    for name, why in docket.failures:
        print(plain(f"\n{name} fails, and a review cannot settle that:\n    {why}"))
    rejected = sum(docket.is_rejected(question) for question in docket.open)
    left = (
        f"{len(docket.open) - rejected:,} unanswered, {rejected:,} rejected" if docket.open else "No question is open"
    )
    print(f"\n{left}; {counted(written, 'golden')} written.")
    return int(bool(docket.open or docket.failures))


def chosen(paths: list[Path], confined: bool = True) -> tuple[Project, list[Path]]:
    """The project, and the specs that some paths name or else all of its own."""
    project = Project.around(paths[0] if paths else Path(), confined)
    if not any((project.root / name).is_dir() for name in ("provisions", "goldens")):
        project = Project(Path.cwd(), confined)  # where pytest would keep the goldens
        if not paths and not any(Path(name).exists() for name in SPEC_NAMES):  # do not search a whole home or disk
            raise LawtestError("no provisions folder was found here or above; name a PATH, or run `lawtest init`")
    specs = []
    for path in [path.absolute() for path in paths] or [project.root]:
        if not (found := [path] if path.is_file() else Project(path).specs()):
            raise LawtestError("no provision.yaml was found", Place(path))
        specs += found
    return project, list(dict.fromkeys(specs))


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
    groups = _grouped(docket.open)
    by = _reviewer(args, docket) if groups else ""
    pending = list(groups)
    with suppress(EOFError):
        while pending:
            group = pending.pop(0)
            print(_text(group, f"{len(groups) - len(pending)} of {len(groups)}"))
            while not (choice := _CHOICES.get(input(f"\n{_PROMPT}").strip().lower())):
                pass
            if choice == "quit":
                return
            if choice == "skip":
                continue
            while not (reason := input("Why? ").strip()):
                pass
            alike = (x for x in pending if x[0].sitting is group[0].sitting and not any(map(docket.is_rejected, x)))
            rest = list(alike) if choice == _ALL else []
            pending = [x for x in pending if x not in rest]
            for question in chain(group, *rest):
                docket.answer(question, question_words(question.problem), by, reason, choice == "reject")


def _grouped(questions: list[Question]) -> list[list[Question]]:
    """An edit to a version shows in a comparison too. Where it reads the same in both, it is asked about once."""
    groups: list[list[Question]] = []
    told: dict[object, list[Question]] = {}
    for question in questions:
        gist = question.folder, question_words(question.problem), *(x.when for x in question.problem.findings)
        if question.problem.findings and question.kind == "version" and gist in told:
            told.pop(gist).append(question)
        else:
            groups.append([question])
            if question.kind == "comparison":
                told.setdefault(gist, groups[-1])
    return groups


def _reviewer(args: Namespace, docket: Docket) -> str:
    name: str = (args.by or "").strip()
    with suppress(LawtestError):
        name = name or git(docket.project.root, "config", "user.name")
    if not name:
        raise LawtestError("say who is reviewing with --by NAME, or set git's user.name")
    return name


def _text(group: list[Question], title: str) -> str:
    question, *others = group
    lines = [f"\n── {title} · {question.check} ".ljust(WIDTH, "─"), problems_text([question.problem], question.folder)]
    notes = [question_words(question.problem)] * bool(question.problem.findings)
    notes += [f"Your answer also goes for the same finding in {other.check}." for other in others]
    notes += dict.fromkeys(f"Rejected by {x.earlier.by}: {x.earlier.reason}" for x in group if x.earlier)
    return plain("\n".join([*lines, *(f"\n{textwrap.fill(note, WIDTH)}" for note in notes)]))


def _data(question: Question) -> dict[str, object]:
    earlier = question.earlier
    return {
        "id": question.id,
        "check": question.check,
        "about": question.topic.about,
        "text": question_words(question.problem),
        "rejected": earlier and {"by": earlier.by, "reason": earlier.reason},
    }
