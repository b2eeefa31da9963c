"""Two versions of a TBox and interpreter, compared by example. Examples never show equivalence."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lawtest.compare.sampling import examples_of, explore
from lawtest.errors import LawtestError
from lawtest.solar.abox import ABox, Fact
from lawtest.solar.cases import Case
from lawtest.solar.generation import Generator, Query
from lawtest.solar.knowledge import Answer, Knowledge, apply
from lawtest.solar.sandbox import Limits

SHRINK_TRIALS = 400
MAX_FAILURES = 20  # an interpreter that loops takes its whole time limit on each


class Difference(NamedTuple):
    """A query with the answers that the two versions really gave. `origin` is the case that it was made from."""

    query: Query
    old: Answer
    new: Answer
    origin: str

    @property
    def differs(self) -> bool:
        return self.old.amount != self.new.amount

    @property
    def faults(self) -> int:
        return min(len(self.old.warnings), len(self.new.warnings))

    @property
    def failed(self) -> bool:
        return self.old.amount is None or self.new.amount is None

    @property
    def direction(self) -> str:
        if self.old.amount is None or self.new.amount is None:
            return "now answered" if self.old.amount is None else "now fails"
        return "rises" if self.new.amount > self.old.amount else "falls"

    @property
    def lost_and_gained(self) -> tuple[list[Fact], list[Fact]]:
        """The facts that only the old version infers, and those that only the new one does."""
        old, new = (each.inference.inferred if each.inference else () for each in (self.old, self.new))
        return sorted({*old} - {*new}), sorted({*new} - {*old})


@dataclass(frozen=True)
class Comparison:
    cases: int
    changed: tuple[str, ...]  # the ids of the cases whose answer changed
    samples: int  # generated ABoxes that were valid and answered
    differing: int  # of those
    examples: tuple[Difference, ...]

    @property
    def verdict(self) -> Literal["different", "unknown"]:
        return "different" if self.examples else "unknown"


def compare(
    old: Knowledge,
    new: Knowledge,
    cases: Sequence[Case],
    samples: int = 500,
    seed: int = 0,
    examples: int = 3,
    limits: Limits | None = None,
) -> Comparison:
    """Run both versions on the cases that have assertions, then on `samples` tries near their thresholds."""

    def run(query: Query, origin: str) -> Difference:
        return Difference(query, apply(old, *query, limits), apply(new, *query, limits), origin)

    known = [run(Query(case.abox, case.subject, case.year), case.id) for case in cases if case.abox is not None]
    starts = known or [run(Query(ABox(()), "someone", 2000), "nothing")]
    generator = Generator(old, new, seed)

    def near(start: Difference) -> list[Difference]:
        return [run(generator.near(start.query, start.old), start.origin)]

    generated = explore(starts, near, generator.random, samples, MAX_FAILURES)
    if all(each.failed and not each.differs for each in (*known, *generated)):
        raise LawtestError(f"neither version answered any case: {starts[0].new.error or 'none was tried'}")
    found = sorted((each for each in (*known, *generated) if each.differs), key=_size)
    shown = examples_of(found, lambda each: _shrink(each, run), _predicates, examples)
    changed = tuple(each.origin for each in known if each.differs)
    return Comparison(len(known), changed, len(generated), sum(each.differs for each in generated), tuple(shown))


def _predicates(difference: Difference) -> frozenset[str]:
    return frozenset(fact.predicate for fact in difference.query.abox.assertions)


def _size(difference: Difference) -> tuple[int, int]:
    return difference.faults, len(difference.query.abox.assertions)


def _shrink(best: Difference, run: Callable[[Query, str], Difference]) -> Difference:
    """Drop whole individuals, in runs and then singly, and then single facts, while the difference stays."""
    trials = MAX_FAILURES if best.failed else SHRINK_TRIALS
    keys: list[Callable[[Fact], object]] = [lambda fact: fact.args[:1], lambda fact: fact]
    size = None
    while size != (size := len(best.query.abox.assertions)):
        for key in keys:
            units = list(dict.fromkeys(map(key, best.query.abox.assertions)))
            width = len(units) if key is keys[0] else 1
            while width:
                for start in reversed(range(0, len(units), width)):
                    if (trials := trials - 1) < 0:
                        return best
                    gone = set(units[start : start + width])
                    trial = run(
                        best.query.stating(f for f in best.query.abox.assertions if key(f) not in gone), best.origin
                    )
                    if trial.differs and trial.direction == best.direction and trial.faults <= best.faults:
                        best = trial
                        del units[start : start + width]
                width //= 2
    return best
