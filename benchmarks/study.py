"""`lawtest study` on 9 formalizations of each of 10 provisions, with its plots.

The formalizations are seeded edits to the readings in provisions/. They say nothing about any model.
"""

import random

from benchmarks import generators
from benchmarks.start import PAPER
from benchmarks.timing import LAWTEST, ROOT, Figure, process, scratch
from lawtest import load
from lawtest.formats.writing import to_document


def figures():
    rng = random.Random(generators.SEED)
    with scratch() as folder:
        for provision in PAPER.split():
            readings = map(load, sorted((ROOT / "provisions" / provision / "rules").iterdir()))
            document = to_document(max(readings, key=lambda rules: len(rules.nodes)))
            for name in (f"variant-{number}" for number in range(9)):
                generators.write_yaml(folder / provision / f"{name}.yaml", generators.edited(rng, document, 3, name))
        yield Figure("360 pairs", process([*LAWTEST, "study", *PAPER.split(), "-o", "out"], folder, 1)[0], "s", most=15)
