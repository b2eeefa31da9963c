"""A project as it was at a git ref."""

from __future__ import annotations

import os
import subprocess
import tempfile
from pathlib import Path

from lawtest.errors import LawtestError


def git(folder: Path, *arguments: str, env: dict[str, str] | None = None) -> str:
    """The output of a git command."""
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, env=os.environ | (env or {}), capture_output=True)
    except OSError as error:
        raise LawtestError(f"cannot run git: {error.strerror}") from None
    if done.returncode:
        raise LawtestError(f"git {arguments[0]} failed: {done.stderr.decode(errors='replace').strip()}")
    return os.fsdecode(done.stdout).strip()


def commit_of(folder: Path, ref: str) -> str | None:
    """The commit that a ref names, if the folder is in a repository that has it."""
    try:
        return git(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    except LawtestError:
        return None


def export(folder: Path, commit: str, target: Path) -> Path:
    """Write the files of a commit under `target`, touching nothing in the repository. It returns `folder`'s copy."""
    top = Path(git(folder, "rev-parse", "--show-toplevel"))
    with tempfile.TemporaryDirectory() as scratch:
        index = {"GIT_INDEX_FILE": str(Path(scratch, "index"))}
        git(top, "read-tree", commit, env=index)
        git(top, "checkout-index", "--all", f"--prefix={target.absolute().as_posix()}/", env=index)
    return target / git(folder, "rev-parse", "--show-prefix")
