"""The `lawtest` command. Each subcommand is a module with `add_arguments` and `run`, imported only when named."""

from __future__ import annotations

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from lawtest.errors import LawtestError
from lawtest.recursion import ALLOCATIONS
from lawtest.report.escaping import plain

BAD_INPUT = 2
COMMANDS = {
    "diff": "compare two rules files",
    "eval": "decide cases under one rules file",
    "cases": "write a table of cases that tries every condition and threshold",
    "lint": "find gaps and overlaps in tables, dead conditions, and labels that recur or nearly match",
    "convert": "write DMN, JsonLogic or any other rules as lawtest's YAML",
    "prune": "delete the goldens that no spec asks for",
    "init": "write a small working project",
    "review": "step through what is new, and approve it with a reason",
    "report": "write the report for a lawyer, a pull request or a program",
    "schema": "print the JSON Schema of a spec, rules file, matching or report",
    "formalize": "have a model formalize a text, or an amendment to it",
    "match": "match the nodes of several formalizations",
    "verbalize": "have a model tell the disagreements as scenarios",
    "study": "compare every pair of several formalizations",
    "solar": "answer and score questions of amount with a TBox and an interpreter",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand, and return its exit code."""
    gc.set_threshold(ALLOCATIONS)
    atexit.register(gc.freeze)  # or Python would take every rule and term apart before it ends
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = argparse.ArgumentParser(prog="lawtest", description="Regression tests for formalized law.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if words[:1] == [name]:
            module = import_module(f"lawtest.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    try:
        code: int = args.run(args)
        sys.stdout.flush()
    except LawtestError as error:
        print(plain(f"lawtest: {error}"), file=sys.stderr)
        return BAD_INPUT
    except OSError as error:  # such as a closed pipe or a full disk behind standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the last flush would complain again
        if isinstance(error, BrokenPipeError):
            return 141
        print(plain(f"lawtest: {error.filename or 'cannot write the output'}: {error.strerror}"), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    return code
