"""Comparing by example, for versions that are programs. Examples can show a difference, and never equivalence."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence, Set
from itertools import islice
from random import Random
from typing import Any, Generic, Protocol, TypeVar


class Trial(Protocol):
    """One case, with what the two versions really gave."""

    @property
    def differs(self) -> bool: ...

    @property
    def direction(self) -> str: ...

    @property
    def failed(self) -> bool:
        """Whether either version gave no answer."""

    @property
    def faults(self) -> int:
        """How far it is from being a valid case of either version."""


T = TypeVar("T", bound=Trial)
C = TypeVar("C", bound=Any)


class Pool(Generic[C]):
    """Constants to draw from. Those that only one version has come up as often as all the rest."""

    def __init__(self, old: Set[C], new: Set[C]) -> None:
        self.groups = [sorted(group) for group in (old ^ new, old | new) if group]

    def draw(self, random: Random, default: C) -> C:
        """One of them, or the default if there are none."""
        return random.choice(random.choice(self.groups or [[default]]))


def explore(
    starts: Sequence[T], near: Callable[[T], Iterable[T]], random: Random, samples: int, patience: int | None = None
) -> list[T]:
    """The valid ones of `samples` trials, each near a start or an earlier one. `patience` bounds a run of failures."""
    kept: list[T] = []
    failures = 0
    while samples > 0:
        start = random.choice(random.choice([starts, starts, kept or starts]))
        for trial in islice(near(start), samples):
            samples -= 1
            if trial.faults <= start.faults and (trial.differs or not trial.failed):
                kept.append(trial)
            if (failures := failures + 1 if trial.failed else 0) == patience:
                return kept
    return kept


def examples_of(found: Sequence[T], shrink: Callable[[T], T], gist: Callable[[T], Hashable], most: int) -> list[T]:
    """The first trial of each direction, then others while they have a new gist, all shrunk."""
    firsts = list({each.direction: each for each in reversed(found)}.values())[::-1]
    shown: dict[Hashable, T] = {}
    for each in [*firsts, *(each for each in found if not any(each is first for first in firsts))][: 2 * most]:
        if len(shown) < most:
            small = shrink(each)
            shown.setdefault((small.direction, gist(small)), small)
    return list(shown.values())
