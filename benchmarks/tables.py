"""Two DMN tables of 600 rows and 40 inputs, read and compared."""

import random
import sys
import tempfile
import time
from pathlib import Path
from xml.sax.saxutils import escape

from benchmarks.timing import Figure, process

ROWS, INPUTS = 600, 40
TYPES = [("number", "string", "boolean")[index % 3] for index in range(INPUTS)]
WORDS = [f'"{word}"' for word in "abcdef"]
# Hit policy, the share of cells that are filled, the type of the output, and whether three rows are edited.
PAIRS = [
    ("FIRST", 0.15, "string", False),
    ("FIRST", 0.15, "number", True),
    ("FIRST", 0.9, "string", True),
    ("UNIQUE", 0.15, "string", True),
    ("UNIQUE", 0.9, "number", False),
    ("UNIQUE", 0.9, "number", True),
]


def cell(rng, type_):
    if type_ == "boolean":
        return rng.choice(["true", "false"])
    if type_ == "string":
        return rng.choice(["{}", "{}, {}", "not({})"]).format(*rng.sample(WORDS, 2))
    low = rng.randrange(100) * 10
    return rng.choice(["< {1}", ">= {0}", "[{0}..{1})"]).format(low, low + rng.randrange(1, 50) * 10)


def result(rng, type_):
    return f'"class {rng.randrange(8)}"' if type_ == "string" else str(rng.randrange(2000))


def rows(rng, policy, density, output):
    """Random rows. Under UNIQUE, the first three inputs keep them apart."""
    table = [[cell(rng, x) if rng.random() < density else "-" for x in TYPES] for _ in range(ROWS)]
    for number, row in enumerate(table):
        if policy == "UNIQUE":
            band = number // 12 * 20
            row[:3] = f"[{band}..{band + 20})", WORDS[number % 6], ("true", "false")[number // 6 % 2]
        row.append(result(rng, output))
    return table


def document(table, policy, output):
    def texts(tag, cells):
        return "".join(f"<{tag}><text>{escape(text)}</text></{tag}>" for text in cells)

    lines = ['<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" name="Large" namespace="large">']
    lines.append(f'<decision id="d" name="Class"><decisionTable hitPolicy="{policy}">')
    for index, type_ in enumerate(TYPES):
        lines.append(f'<input><inputExpression typeRef="{type_}"><text>x{index}</text></inputExpression></input>')
    lines.append(f'<output typeRef="{output}"/>')
    lines += [f"<rule>{texts('inputEntry', row[:-1])}{texts('outputEntry', row[-1:])}</rule>" for row in table]
    return "\n".join([*lines, "</decisionTable></decision></definitions>"])


def write_pair(folder, policy, density, output, edited):
    """Two files. The second has three edited rows, or else the same decisions in other words and another order."""
    rng = random.Random(1)
    old = rows(rng, policy, density, output)
    new = [list(row) for row in old]
    if edited:
        new[5][-1] = '"class 9"' if output == "string" else "2500"
        new[ROWS // 2][3] = "[15..25]"
        del new[-20]
    else:
        new = [[f"not(>={x[1:]})" if x[0] == "<" else x for x in row] for row in new]
        if policy == "UNIQUE":
            rng.shuffle(new)
    paths = Path(folder, "old.dmn"), Path(folder, "new.dmn")
    for path, table in zip(paths, (old, new), strict=True):
        path.write_text(document(table, policy, output), encoding="utf-8")
    return paths


def figures():
    import lawtest

    for policy, density, output, edited in PAIRS:
        what = f"{policy}, {density:.0%} of cells filled, {output} output, {'edited' if edited else 'equivalent'}"
        with tempfile.TemporaryDirectory() as folder:
            paths = write_pair(folder, policy, density, output, edited)
            start = time.perf_counter()
            verdict = lawtest.compare(*paths).verdict
            yield Figure(f"{what}: `lawtest.compare`", time.perf_counter() - start, "s", most=2)
            assert verdict == ("different" if edited else "equivalent"), verdict
            seconds, _ = process([sys.executable, "-m", "lawtest", "diff", *paths], repeats=1, codes=(int(edited),))
            yield Figure(f"{what}: `lawtest diff`", seconds, "s", most=2)
