"""Time `lawtest study` on 9 formalizations of each of 10 provisions: 360 pairs.

The formalizations are made here, by seeded edits to the readings in provisions/. They say nothing about any model.
Run from the project's root: python -m benchmarks.study
"""

from __future__ import annotations

import copy
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from lawtest import load
from lawtest.files import write_text
from lawtest.formats.document import dump_yaml
from lawtest.formats.native import OPERATORS
from lawtest.formats.writing import to_document

PROVISIONS = "ai-act dma gdpr-art17 gdpr-art22 gdpr-art6 gdpr-art9 procurement state-aid ucpd uctd"
FORMALIZATIONS, EDITS, MOST_SECONDS = 9, 3, 15


def groups(node: Any) -> list[tuple[dict[str, Any], str]]:
    """Each group with its operator, from the top down."""
    operator = next((name for name in OPERATORS if isinstance(node, dict) and name in node), None)
    return [(node, operator), *(group for part in node[operator] for group in groups(part))] if operator else []


def edited(rng: random.Random, document: dict[str, Any], name: str) -> dict[str, Any]:
    """Rules with some operators changed, and some conditions added or dropped."""
    document = copy.deepcopy(document)
    for number in range(EDITS):
        node, operator = rng.choice(groups(document["outcome"])[1:])
        parts = node[operator]
        match rng.randrange(3):
            case 0:
                node[rng.choice([other for other in OPERATORS if other != operator])] = node.pop(operator)
            case 1 if len(parts) > 1:
                parts.pop(rng.randrange(len(parts)))
            case _:
                parts.append(f"Condition {number} of {name}")
    return document


def main() -> int:
    rng, sizes = random.Random(0), []
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in PROVISIONS.split()]
        for folder in folders:
            rules = max(
                map(load, sorted(Path("provisions", folder.name, "rules").iterdir())), key=lambda x: len(x.nodes)
            )
            sizes.append(len(rules.nodes))
            for name in (f"variant-{number}" for number in range(FORMALIZATIONS)):
                write_text(folder / f"{name}.yaml", dump_yaml(edited(rng, to_document(rules), name)))
        command = [sys.executable, "-m", "lawtest", "study", *map(str, folders), "-o", f"{scratch}/out", "--json"]
        start = time.perf_counter()
        found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        seconds = time.perf_counter() - start
    differing = sum(pair["verdict"] == "different" for pair in found["pairs"])
    print(f"{len(found['pairs'])} pairs of {min(sizes)} to {max(sizes)} nodes, of which {differing} differ")
    print(f"the whole command, with its plots: {seconds:.1f} s (target: {MOST_SECONDS} s)")
    return int(seconds > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
