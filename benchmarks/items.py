"""Every kind of item through pytest, at the usual size and at ten times that."""

from collections import Counter
from xml.etree import ElementTree

from benchmarks.timing import GATE, process, scratch, tenfold
from benchmarks.workspace import amend, record, write_workspace

PYTHON = "--lawtest-allow-python"


def by_kind(root, *words, codes=(0,)):
    """The seconds of a whole run, and of its items by provision and kind."""
    seconds, _ = process([*GATE, PYTHON, "--junitxml=times.xml", *words], root, 1, codes)
    times = Counter()
    for case in ElementTree.parse(root / "times.xml").iter("testcase"):
        provision, kind = case.get("classname").split(".")[1], case.get("name").partition("[")[0]
        times[f"`{kind}` items of {provision}"] += float(case.get("time"))
    return {**times, "the whole run": seconds}


def measured(times):
    with scratch() as root:
        write_workspace(root, times)
        record(root, "--lawtest", "provisions/drafted", "--snapshot-update")
        found = {"approving all": by_kind(root, "--snapshot-update")["the whole run"]} | by_kind(root)
        amend(root)
        failing = by_kind(root, "provisions/law", "-k", "version or comparison", codes=(1,))
        return found | {f"{what}, after an edit that fails": seconds for what, seconds in failing.items()}


def figures():
    return tenfold(measured)
