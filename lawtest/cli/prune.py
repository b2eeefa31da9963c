"""`lawtest prune`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lawtest.drafting.scenarios import recordings_behind, scenarios_file
from lawtest.errors import LawtestError, Place, counted
from lawtest.provision.project import Project
from lawtest.provision.pruning import goldens_in, stale_goldens
from lawtest.provision.regeneration.pruning import unused_recordings
from lawtest.report.escaping import plain


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument(
        "folder", type=Path, nargs="?", default=Path(), help="a folder of the project (default: this one)"
    )
    parser.add_argument("-n", "--dry-run", action="store_true", help="only list what would be deleted")
    parser.add_argument(
        "--recordings",
        action="store_true",
        help="replay the whole gate and, if it is green, also delete the recordings that it did not use",
    )
    parser.add_argument(
        "--keep-model",
        metavar="MODEL",
        action="append",
        default=[],
        help="keep this model's trial too; may be repeated",
    )


def run(args: Namespace) -> int:
    """Delete the stale goldens, any unused recordings if asked to, and the folders that this leaves empty."""
    if args.keep_model and not args.recordings:
        raise LawtestError("--keep-model goes with --recordings")
    project = Project.around(args.folder, confined=False)
    stale = stale_goldens(project, goldens_in(project))
    stale += [file for file in map(scenarios_file, stale) if file.exists()]
    unused = []
    if args.recordings:
        stored = (file for file in project.root.glob("goldens/**/*.scenarios.json") if file not in stale)
        told = {key for file in stored for key in recordings_behind(file)}
        unused = [path for path in unused_recordings(project, args.keep_model) if path.stem not in told]
    for path in *stale, *unused:
        print(plain(os.path.relpath(path)))
        if not args.dry_run:
            try:
                path.unlink()
                if not any(path.parent.iterdir()):
                    path.parent.rmdir()
            except OSError as error:
                raise LawtestError(f"cannot delete the file: {error.strerror}", Place(path)) from None
    recordings = f" and {counted(len(unused), 'unused recording')}" * args.recordings
    print(f"{counted(len(stale), 'stale golden')}{recordings} {'would be deleted' if args.dry_run else 'deleted'}")
    return 0
