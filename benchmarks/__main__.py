"""Measure lawtest against its targets. The exit code is 1 if one is missed."""

import argparse
import subprocess
import sys
from importlib import import_module

from benchmarks import generators

PARTS = "start cover stream pairs tables population scale commands items models solar study report"


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {PARTS} (default: all)")
    parser.add_argument("--seed", type=int, default=0, help="generate other inputs")
    args = parser.parse_args()
    if unknown := set(args.parts).difference(PARTS.split()):
        parser.error(f"no part is called {min(unknown)}; there are: {PARTS}")
    if len(args.parts) != 1:  # a process each, so that none inherits another's imports or memory
        command = [sys.executable, "-m", "benchmarks", f"--seed={args.seed}"]
        return max(subprocess.call([*command, part]) != 0 for part in args.parts or PARTS.split())
    generators.SEED = args.seed
    part, missed = import_module(f"benchmarks.{args.parts[0]}"), False
    print(f"\n{args.parts[0]}: {part.__doc__.splitlines()[0]}", flush=True)
    for figure in part.figures():
        print(figure, flush=True)
        missed |= figure.missed
    return missed


sys.exit(int(main()))
