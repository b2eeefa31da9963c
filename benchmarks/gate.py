"""Whole processes against a bare pytest start."""

import sys
import tempfile
from pathlib import Path

from tabulate import tabulate
from timing import process

ROOT = Path(__file__).parents[1]
PAPER = "ai-act dma gdpr-art6 gdpr-art9 gdpr-art17 gdpr-art22 procurement state-aid ucpd uctd"
STUDIES = "ai-act-biometric uctd-negotiation"
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]


def main():
    with tempfile.TemporaryDirectory() as empty:
        runs = {
            "bare pytest start": process(PYTEST, empty, 9, codes=(5,)),
            "the same without lawtest": process([*PYTEST, "-p", "no:lawtest"], empty, 9, codes=(5,)),
        }
    folders = [f"provisions/{name}" for name in f"{PAPER} {STUDIES}".split()]
    runs["gate on the paper's provisions"] = process([*PYTEST, "--lawtest", *folders], ROOT)
    runs["gate on all provisions"] = process([*PYTEST, "--lawtest"], ROOT)
    for name, old, new in ("uctd-negotiation", "either", "both"), ("ai-act/rules", "2024", "2026"):
        files = [f"provisions/{name}/{version}.yaml" for version in (old, new)]
        runs[f"lawtest diff, {name}"] = process([sys.executable, "-m", "lawtest", "diff", *files], ROOT, codes=(1,))
    bare = runs["bare pytest start"][0]
    rows = [[name, f"{seconds:.3f}", f"{seconds / bare:.1f}x", f"{peak:.0f}"] for name, (seconds, peak) in runs.items()]
    print(tabulate(rows, ["process", "s", "of bare", "MB"], disable_numparse=True))


if __name__ == "__main__":
    main()
