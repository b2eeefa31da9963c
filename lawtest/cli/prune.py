"""`lawtest prune`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lawtest.errors import LawtestError, Place
from lawtest.provision.project import Project
from lawtest.provision.pruning import stale_goldens
from lawtest.report.escaping import plain
from lawtest.report.wording import count


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument(
        "folder", type=Path, nargs="?", default=Path(), help="a folder of the project (default: this one)"
    )
    parser.add_argument("-n", "--dry-run", action="store_true", help="only list what would be deleted")


def run(args: Namespace) -> int:
    """Delete the stale goldens, and the folders that this leaves empty."""
    stale = stale_goldens(Project.around(args.folder, confined=False))
    for path in stale:
        print(plain(os.path.relpath(path)))
        if not args.dry_run:
            try:
                path.unlink()
                if not any(path.parent.iterdir()):
                    path.parent.rmdir()
            except OSError as error:
                raise LawtestError(f"cannot delete the file: {error.strerror}", Place(path)) from None
    print(f"{count(len(stale), 'stale golden')} {'would be deleted' if args.dry_run else 'deleted'}")
    return 0
