"""The Python API: what the command line does, for use in ordinary tests."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lawtest.compare.bridges import Bridge
from lawtest.compare.budget import Budget
from lawtest.compare.comparison import Comparison, compare_pair
from lawtest.compare.deciding import Decider, Ruling
from lawtest.compare.pair import Pair, Setup, Tolerance
from lawtest.errors import LawtestError, suggest
from lawtest.formats.load import Declared, Loader
from lawtest.formats.matching import load_matching
from lawtest.rules.cases import Facts, bind
from lawtest.rules.matching import Matching
from lawtest.rules.model import NULL
from lawtest.rules.rules import Rules

if TYPE_CHECKING:
    from lawtest.calculators.calculator import Calculator
    from lawtest.calculators.comparison import Sampled

__all__ = [
    "NULL",
    "Budget",
    "Comparison",
    "LawtestError",
    "Rules",
    "Ruling",
    "compare",
    "evaluate",
    "load",
    "pair",
    "sample",
]

File = str | PathLike[str]


def load(path: File, outcome: str | None = None, *, facts: Mapping[str, Any] | None = None) -> Rules:
    """The rules in a file. `outcome` puts a definition on trial, and `facts` gives types to DMN's and JsonLogic's."""
    declared = Declared(facts)
    rules = Loader(None, declared).on_trial(Path(path).absolute(), outcome)
    declared.check([rules])
    return rules


def pair(
    old: Rules | File,
    new: Rules | File,
    matching: Matching | File | None = None,
    *,
    names: tuple[str, str] | None = None,
    bridge: Mapping[str, str] | None = None,
    tolerance: str | float | None = None,
    budget: Budget | None = None,
) -> Pair:
    """Two versions, aligned. The arguments are those of `compare`."""
    before, after = (rules if isinstance(rules, Rules) else load(rules) for rules in (old, new))
    if matching is not None and not isinstance(matching, Matching):
        matching = load_matching(Path(matching).absolute())
    names = names or default_names(before, after, matching)
    if names[0] == names[1]:
        raise LawtestError(f'both versions are named "{names[0]}"')
    bridges = tuple(Bridge(*entry) for entry in (bridge or {}).items())
    margin = None if tolerance is None else Tolerance.parse(str(tolerance))
    return Pair(before, after, Setup(names, matching, bridges, margin, budget))


def compare(
    old: Rules | File,
    new: Rules | File,
    matching: Matching | File | None = None,
    *,
    names: tuple[str, str] | None = None,
    bridge: Mapping[str, str] | None = None,
    tolerance: str | float | None = None,
    budget: Budget | None = None,
) -> Comparison:
    """Prove two versions equivalent, or find where they differ. `names` are the versions' names in the matching."""
    return compare_pair(pair(old, new, matching, names=names, bridge=bridge, tolerance=tolerance, budget=budget))


def sample(
    old: Callable[..., Any] | Rules | File,
    new: Callable[..., Any] | Rules | File,
    facts: Mapping[str, Any],
    *,
    outcome: str | None = None,
    samples: int | None = None,
    seed: int = 0,
    tolerance: str | float | None = None,
) -> Sampled:
    """Look for differences between Python callables, or one and some rules. Finding none proves nothing."""
    from lawtest.calculators.calculator import of_function, of_rules
    from lawtest.calculators.comparison import Search

    def runnable(version: Callable[..., Any] | Rules | File) -> Calculator:
        if callable(version):
            return of_function(version, Declared(facts).facts(None), outcome)
        if isinstance(version, Rules):
            return of_rules(version)
        return of_rules(Loader(None, Declared(facts)).on_trial(Path(version).absolute(), outcome))

    margin = None if tolerance is None else Tolerance.parse(str(tolerance))
    return Search(runnable(old), runnable(new), samples, seed, margin).result()


def evaluate(rules: Rules, facts: Mapping[str, Any], *, strict: bool = True) -> Ruling:
    """The outcome that every completion of the facts has. Unless `strict`, facts of other versions are passed over."""
    case, unknown = bind(Facts(facts, typed=True), rules)
    if unknown and strict:
        raise LawtestError(f'unknown fact "{unknown[0]}"{suggest(unknown[0], rules.keys.known())}')
    return Decider(rules).decide(case)


def default_names(old: Rules, new: Rules, matching: Matching | None) -> tuple[str, str]:
    """The names of the files, or of their folders, or `old` and `new`: the first that a matching, if any, knows."""
    known = {version for class_ in matching.classes for version in class_.members} if matching else set()
    options = [("old", "new")]
    if old.file and new.file:
        options[:0] = [(old.file.stem, new.file.stem), (old.file.parent.name, new.file.parent.name)]
    options = [(first, second) for first, second in options if first != second]
    return next((names for names in options if known.issuperset(names)), options[0])
