"""`lawtest init`."""

from __future__ import annotations

import os
import shlex
import shutil
from argparse import ArgumentParser, Namespace
from importlib.resources import files
from pathlib import Path

from lawtest.errors import LawtestError, Place
from lawtest.files import write_text
from lawtest.provision.docket import Docket
from lawtest.provision.project import Project
from lawtest.report.escaping import plain
from lawtest.report.schemas import json_schema

_NAME = "library-card"
_PROVISION = "provision.yaml", "2025.yaml", "2026.yaml", "2025.txt", "2026.txt"
_CONFIGURATIONS = "pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml", "pyproject.toml", "tox.ini", "setup.cfg"
_NEXT = f"""pytest --lawtest    is green; now change an age in provisions/{_NAME}/2026.yaml, and it is red
lawtest report      writes a page that says who gains and who loses
lawtest review      approves the change, with your name and your reason"""


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("folder", type=Path, nargs="?", default=Path(), help="where to write it (default: this folder)")


def run(args: Namespace) -> int:
    """Write the example with its goldens, and whichever of the files around it the folder lacks."""
    root = args.folder.absolute()
    provision, goldens = root / "provisions" / _NAME, root / "goldens" / _NAME
    for folder in provision, goldens:
        if os.path.lexists(folder):
            raise LawtestError("this exists already, so nothing was written", Place(folder))
    texts = {provision / name: _template(name) for name in _PROVISION}
    texts |= {root / "schemas" / f"{kind}.json": json_schema(kind) for kind in ("spec", "rules")}
    texts |= {
        root / ".github/workflows/lawtest.yml": _template("workflow.yml"),
        root / ".gitignore": _template("ignore"),
    }
    if not any((root / name).exists() for name in _CONFIGURATIONS):  # a new one would hide the user's own
        texts[root / "pytest.ini"] = _template("pytest.ini")
    try:
        for path, text in texts.items():
            if not (kept := os.path.lexists(path)):
                write_text(path, text)
            print(plain(f"{'kept ' if kept else 'wrote'} {os.path.relpath(path)}"))
        Docket(Project(root), [provision / "provision.yaml"]).pin_unsigned()
    except BaseException:
        for folder in provision, goldens:  # half an example would stand in the way of the next attempt
            shutil.rmtree(folder, ignore_errors=True)
        raise
    enter = f"cd {shlex.quote(str(args.folder))}\n" * (root != Path.cwd())
    print(plain(f"wrote {os.path.relpath(goldens)}\n\n{enter}{_NEXT}"))
    return 0


def _template(name: str) -> str:
    # The suffix keeps the gate from taking the template for a provision.
    return (files("lawtest.cli") / "template" / f"{name}.in").read_text("utf-8")
