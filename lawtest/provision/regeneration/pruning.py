"""Recordings that a complete, green replay of the gate does not use."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from lawtest.errors import LawtestError, quoted
from lawtest.files import read_text
from lawtest.provision.project import Project

_LAST_LINES = 15


def unused_recordings(project: Project, models: Sequence[str] = ()) -> list[Path]:
    """Replay the gate as configured, and again with `models` on trial. Any doubt about a replay is an error."""
    trials = [[], [f"--lawtest-model={model}" for model in models]] if models else [[]]
    replays = [_replay(project, words) for words in trials]
    used = {path for _, paths in replays for path in paths}
    return sorted(path for path in replays[0][0].glob("*.json") if path not in used)


def _replay(project: Project, words: list[str]) -> tuple[Path, list[Path]]:
    """The folder of recordings, and those that were used."""
    with tempfile.TemporaryDirectory(prefix="lawtest-") as scratch:
        file = Path(scratch, "seen.json")
        # A cache of its own leaves --last-failed nothing to narrow the run by.
        own = [
            "--lawtest-record=none",
            f"--lawtest-witness={file}",
            "-n0",
            "-qq",
            "--tb=no",
            "-o",
            f"cache_dir={scratch}",
        ]
        done = subprocess.run(
            [sys.executable, "-m", "pytest", "--lawtest", *own, *words],
            cwd=project.root,
            env=os.environ | {"PYTEST_ADDOPTS": ""},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        if done.returncode or not file.exists():
            last = "\n".join(done.stdout.strip().splitlines()[-_LAST_LINES:])
            raise LawtestError(f"nothing is deleted, since the replay of the gate is not green:\n{last}")
        seen = json.loads(read_text(file))
    collected = {Path(name).resolve() for name in seen["files"]}
    missed = [spec.relative_to(project.root).as_posix() for spec in project.specs() if spec.resolve() not in collected]
    if left_out := [*missed, *seen["not run"]]:
        raise LawtestError(f"nothing is deleted, since the replay of the gate left out {quoted(left_out, most=5)}")
    return Path(seen["folder"]), list(map(Path, seen["used"]))
