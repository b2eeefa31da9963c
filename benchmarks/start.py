"""Whole processes against a bare pytest start."""

import statistics

from benchmarks.timing import GATE, LAWTEST, PYTEST, ROOT, Figure, process, scratch

PAPER = "ai-act dma gdpr-art6 gdpr-art9 gdpr-art17 gdpr-art22 procurement state-aid ucpd uctd"
STUDIES = "ai-act-biometric uctd-negotiation"
PAIRS = {
    "the AI Act of 2024 and 2026": ("ai-act/rules/2024", "ai-act/rules/2026"),
    "the housing grant, which needs Z3": ("housing-grant/2024", "housing-grant/2026"),
}


def figures():
    with scratch() as empty:
        commands = [*PYTEST, "-p", "no:lawtest"], PYTEST
        rounds = [[process(command, empty, 1, codes=(5,))[0] for command in commands] for _ in range(40)]
    bare = min(without for without, _ in rounds)
    yield Figure("pytest in an empty folder, without lawtest", bare, "s")
    added = statistics.median(with_it - without for without, with_it in rounds)
    yield Figure("what an idle lawtest adds to that: median of 40 paired runs", added * 1000, "ms", most=10)
    for what, (old, new) in PAIRS.items():
        seconds, _ = process([*LAWTEST, "diff", f"{old}.yaml", f"{new}.yaml"], ROOT / "provisions", 9, codes=(1,))
        yield Figure(f"`lawtest diff` on {what}: {seconds:.2f} s", seconds / bare, "x", most=1)
    paper = [f"provisions/{name}" for name in f"{PAPER} {STUDIES}".split()]
    for what, folders, most in ("the paper's provisions", paper, 6), ("all of provisions/", [], 10):
        seconds, peak = process([*GATE, *folders], ROOT)
        yield Figure(f"the gate on {what}: {seconds:.2f} s", seconds / bare, "x", most=most)
        yield Figure("  its peak memory", peak, "MB", most=300)
