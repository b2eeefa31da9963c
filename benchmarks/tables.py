"""Two DMN tables of 600 rows and 40 inputs, and of ten times the rows, read and compared."""

import random
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from benchmarks import generators
from benchmarks.timing import LAWTEST, Figure, process

ROWS, INPUTS = 600, 40
COLUMNS = {"mixed": ("number", "string", "boolean"), "numeric": ("number",), "yes/no": ("boolean",)}
WORDS = [f'"{word}"' for word in "abcdef"]
CLASSES = [f'"class {number}"' for number in range(10)]


class Shape(NamedTuple):
    """`layout` is the share of cells that are filled at random, or "tree" for rows that divide all cases among them."""

    policy: str
    columns: str
    layout: float | str
    output: str
    edits: int  # with none, the second table makes the same decisions in other words and another order

    def __str__(self):
        layout = "a decision tree" if self.layout == "tree" else f"{self.layout:.0%} filled"
        edits = f"{self.edits} edits" if self.edits else "reworded"
        return f"{self.policy}, {self.columns} inputs, {layout}, {self.output} output, {edits}"


SHAPES = [
    Shape("FIRST", "mixed", 0.15, "string", 0),
    Shape("FIRST", "mixed", 0.15, "number", 3),
    Shape("FIRST", "mixed", 0.9, "string", 3),
    Shape("FIRST", "yes/no", 0.3, "string", 3),
    Shape("FIRST", "numeric", 0.15, "string", 3),
    Shape("FIRST", "mixed", "tree", "number", 0),
    Shape("UNIQUE", "mixed", 0.15, "string", 3),
    Shape("UNIQUE", "mixed", 0.9, "number", 0),
    Shape("UNIQUE", "mixed", 0.9, "number", 3),
    Shape("UNIQUE", "mixed", "tree", "string", 0),
    Shape("UNIQUE", "numeric", "tree", "number", 3),
    Shape("UNIQUE", "yes/no", "tree", "string", 30),
    Shape("ANY", "mixed", "tree", "string", 3),
    Shape("PRIORITY", "mixed", 0.15, "string", 3),
    Shape("MAX", "mixed", 0.15, "number", 3),
    Shape("SUM", "mixed", 0.15, "number", 3),
]


def cell(rng, type_):
    if type_ == "boolean":
        return rng.choice(["true", "false"])
    if type_ == "string":
        return rng.choice(["{}", "{}, {}", "not({})"]).format(*rng.sample(WORDS, 2))
    low = rng.randrange(100) * 10
    return rng.choice(["< {1}", ">= {0}", "[{0}..{1})"]).format(low, low + rng.randrange(1, 50) * 10)


def scattered(rng, types, count, shape):
    """Random rows. Under UNIQUE, the first three inputs keep them apart."""
    table = [[cell(rng, x) if rng.random() < shape.layout else "-" for x in types] for _ in range(count)]
    for number, row in enumerate(table if shape.policy == "UNIQUE" else ()):
        band = number // 12 * 20
        row[:3] = f"[{band}..{band + 20})", WORDS[number % 6], ("true", "false")[number // 6 % 2]
    return table


def tree(rng, types, count):
    """The leaves of a random decision tree."""
    table = [["-"] * INPUTS]
    while len(table) < count:
        row, column = rng.choice(table), rng.randrange(INPUTS)
        if row[column] == "-":
            edge, word = rng.randrange(100) * 10, rng.choice(WORDS)
            halves = {"number": (f"< {edge}", f">= {edge}"), "string": (word, f"not({word})")}
            table.append(other := list(row))
            row[column], other[column] = halves.get(types[column], ("true", "false"))
    return table


def document(table, types, shape):
    def texts(tag, cells):
        return "".join(f"<{tag}><text>{escape(text)}</text></{tag}>" for text in cells)

    policy = f'COLLECT" aggregation="{shape.policy}' if shape.policy in ("SUM", "MAX") else shape.policy
    lines = ['<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" name="Large" namespace="large">']
    lines.append(f'<decision id="d" name="Class"><decisionTable hitPolicy="{policy}">')
    for index, type_ in enumerate(types):
        lines.append(f'<input><inputExpression typeRef="{type_}"><text>x{index}</text></inputExpression></input>')
    order = texts("outputValues", [", ".join(CLASSES[::-1])] * (shape.policy == "PRIORITY"))
    lines.append(f'<output typeRef="{shape.output}">{order}</output>')
    lines += [f"<rule>{texts('inputEntry', row[:-1])}{texts('outputEntry', row[-1:])}</rule>" for row in table]
    return "\n".join([*lines, "</decisionTable></decision></definitions>"])


def write_pair(folder, shape, count):
    """Two files. The edits, in turn, give a row a new result, give one a new cell, and delete one."""
    rng, types = random.Random(f"{generators.SEED} {shape}"), (COLUMNS[shape.columns] * INPUTS)[:INPUTS]
    old = tree(rng, types, count) if shape.layout == "tree" else scattered(rng, types, count, shape)
    for row in old:
        row.append(rng.choice(CLASSES[:8]) if shape.output == "string" else str(rng.randrange(2000)))
    new = [list(row) for row in old]
    for edit in range(shape.edits):
        row, column = rng.choice(new) if edit else new[5], rng.randrange(3, INPUTS)
        if edit % 3 == 0:
            row[-1] = CLASSES[-1] if shape.output == "string" else "2500"
        elif edit % 3 == 1:
            row[column] = cell(rng, types[column])
        else:
            new.remove(row)
    if not shape.edits:
        new = [[f"not(>={x[1:]})" if x[0] == "<" else x for x in row] for row in new]
        if shape.policy != "FIRST" or shape.layout == "tree":
            rng.shuffle(new)
    paths = Path(folder, "old.dmn"), Path(folder, "new.dmn")
    for path, table in zip(paths, (old, new), strict=True):
        path.write_text(document(table, types, shape), encoding="utf-8")
    return paths


def figures():
    for count in ROWS, 10 * ROWS:
        for shape in SHAPES:
            with tempfile.TemporaryDirectory() as folder:
                command = [*LAWTEST, "diff", *write_pair(folder, shape, count)]
                seconds, _ = process(command, repeats=1, codes=(int(shape.edits > 0),))
            yield Figure(f"`lawtest diff`, {count:,} rows: {shape}", seconds, "s", most=2 * count // ROWS)
