"""Two versions of which at least one is a Python callable, compared on generated cases."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Literal, NamedTuple

from lawtest.calculators.calculator import Calculator, Case, Outcome, admits, shown, spell_outcome
from lawtest.calculators.calling import Failure
from lawtest.calculators.constants import Constants
from lawtest.calculators.generation import Generator, is_ordered, plainest, step
from lawtest.calculators.outcomes import direction_of, is_amount
from lawtest.compare.impact import STAY
from lawtest.compare.pair import Tolerance
from lawtest.compare.sampling import examples_of, explore
from lawtest.errors import LawtestError, counted
from lawtest.rules.cases import spell_facts
from lawtest.rules.model import Value
from lawtest.rules.values import Shown, exact, spell

SAMPLES = 2_000
_STARTS = 20
_EXAMPLES = 6
_EDGE_STEPS = 80


class Trial(NamedTuple):
    """A case, with what the two versions really gave."""

    case: Case
    old: Outcome
    new: Outcome
    direction: str

    @property
    def differs(self) -> bool:
        return self.direction != STAY

    @property
    def failed(self) -> bool:
        return any(outcome is None or isinstance(outcome, Failure) for outcome in (self.old, self.new))

    @property
    def faults(self) -> int:
        return 0


class Example(NamedTuple):
    """A small case that differs. `when` says how far each fact can move from it, by itself, with the same effect."""

    direction: str
    facts: dict[str, Shown]
    old: Outcome
    new: Outcome
    when: tuple[str, ...]


@dataclass(frozen=True)
class Sampled:
    """What sampling found. It counts distinct cases, and `failing` those on which both versions raise one exception."""

    samples: int
    differing: dict[str, int]
    failing: int
    examples: tuple[Example, ...]

    @property
    def verdict(self) -> Literal["different", "unknown"]:
        """Samples never show that two versions are equivalent."""
        return "different" if self.examples else "unknown"

    def __str__(self) -> str:
        both = f", and both versions fail on {self.failing:,} more" * bool(self.failing)
        return f"the outcome changed in {sum(self.differing.values()):,} of {counted(self.samples, 'sample')}{both}"


class Search:
    """Runs both versions on `cases`, and then on `samples` generated ones."""

    def __init__(
        self,
        old: Calculator,
        new: Calculator,
        samples: int | None = None,
        seed: int = 0,
        tolerance: Tolerance | None = None,
        cases: Iterable[Case] = (),
        constants: Constants | None = None,
    ) -> None:
        self._versions, self._tolerance = (old, new), tolerance
        self._generator = generator = Generator(old, new, seed, constants)
        self.facts = generator.facts
        self._trials: dict[tuple[Value, ...], Trial] = {}
        known = [*cases, *old.starts(), *(new.starts() if new is not old else ()), *[{}] * _STARTS]
        starts = [self.run({**generator.fresh(), **case}) for case in known]
        explore(starts, self._near, generator.random, SAMPLES if samples is None else samples)
        self.trials = [x for x in self._trials.values() if x.differs or not x.failed]
        self._failing = sum(isinstance(x.old, Failure) and not x.differs for x in self._trials.values())
        if all(trial.failed for trial in self.trials):
            raise LawtestError(self._why_none())
        self._replay(self.trials[:_STARTS])

    def run(self, case: Case) -> Trial:
        """Both versions on a case, which is run only once."""
        key = tuple(case[name] for name in self.facts)
        if key not in self._trials:
            old, new = self._outcomes(case)
            self._trials[key] = Trial(case, old, new, direction_of(old, new, self._tolerance))
        return self._trials[key]

    def result(self) -> Sampled:
        """The counts, and examples of every direction."""
        differing = Counter(trial.direction for trial in self.trials if trial.differs)
        examples = self.examples(lambda trial: trial.differs)
        return Sampled(len(self.trials), dict(sorted(differing.items())), self._failing, examples)

    def examples(self, wanted: Callable[[Trial], bool]) -> tuple[Example, ...]:
        """A few small cases of those that are wanted, at least one for each direction."""

        def like(trial: Trial) -> Callable[[Case], bool]:
            return lambda case: (found := self.run(case)).direction == trial.direction and wanted(found)

        def shrink(trial: Trial) -> Trial:
            return self.run(self._shrunk(trial.case, like(trial)))

        def stated(trial: Trial) -> tuple[str, ...]:
            return tuple(key for key, fact in self.facts.items() if trial.case[key] != plainest(fact))

        found = sorted(filter(wanted, self.trials), key=lambda trial: len(stated(trial)))
        # One of each shape first, or the examples would all come from the commonest difference.
        found = [*reversed({stated(x): x for x in reversed(found)}.values()), *found[:: len(found) // 20 + 1], *found]
        most = min(max(_EXAMPLES, len({trial.direction for trial in found})), 5 * _EXAMPLES)
        small = sorted(examples_of(found, shrink, stated, most), key=lambda trial: trial.direction)
        self._replay(small)
        return tuple(
            Example(x.direction, shown(x.case, self.facts), x.old, x.new, tuple(self._when(x.case, like(x))))
            for x in small
        )

    def _outcomes(self, case: Case) -> tuple[Outcome, Outcome]:
        old, new = self._versions
        return (first := old.decide([case])[0]), first if new is old else new.decide([case])[0]

    def _near(self, start: Trial) -> Iterator[Trial]:
        generator = self._generator
        way, side = generator.random.random(), generator.random.choice(("old", "new"))
        yield self.run(case := generator.fresh() if way < 0.2 else generator.near(start.case))
        if way < 0.1 or way > 0.9:
            before = len(self._trials)
            for found in generator.along(case, lambda case: getattr(self.run(case), side)):
                self.run(found)
            yield from list(islice(reversed(self._trials.values()), len(self._trials) - before))

    def _replay(self, trials: Sequence[Trial]) -> None:
        for trial in reversed(trials):
            for first, again in zip((trial.old, trial.new), self._outcomes(trial.case), strict=True):
                if first != again:
                    raise LawtestError(
                        f"one case gave {spell_outcome(first)} and then {spell_outcome(again)}, so the outcome depends"
                        f" on more than the facts: {spell_facts(shown(trial.case, self.facts))}"
                    )

    def _why_none(self) -> str:
        for trial in self._trials.values():
            if failure := next((x for x in (trial.old, trial.new) if isinstance(x, Failure)), None):
                case = spell_facts(shown(trial.case, self.facts))
                return f"no sample was answered; on {case}, the function {spell_outcome(failure)}"
        return "no sample lies within the ranges of both versions"

    def _shrunk(self, case: Case, holds: Callable[[Case], bool]) -> Case:
        """Each fact at its plainest, or else as round as can be."""
        for key, fact in [*self.facts.items()] * 2:
            options = [plainest(fact)]
            if is_amount(value := case[key]) and fact.type != "date":
                options += [exact(round(Fraction(value), places)) for places in range(1 - len(str(abs(int(value)))), 1)]
            for option in options:
                if admits(fact, option) and holds(trial := {**case, key: option}):
                    case = trial
                    break
        return case

    def _when(self, case: Case, holds: Callable[[Case], bool]) -> Iterator[str]:
        for key, fact in self.facts.items():
            value = case[key]
            if is_ordered(fact) and is_amount(value):
                low, high = (self._edge(case, key, way, holds) for way in (-1, 1))
                ends = [
                    f"{word} {spell(x, fact.type)}" for word, x in (("from", low), ("up to", high)) if x is not None
                ]
                if ends:
                    yield f"{key} = {spell(value, fact.type)}" if low == high else " ".join([key, *ends])
            elif fact.type == "boolean" and isinstance(value, bool):
                yield from [spell_facts({key: value})] * (not holds({**case, key: not value}))
            else:
                tried = dict.fromkeys([value, *(fact.choices or [plainest(fact)])])
                if len(kept := [x for x in tried if holds({**case, key: x})]) < len(tried):
                    yield f"{key} = {' or '.join(map(spell, kept))}"

    def _edge(self, case: Case, key: str, way: int, holds: Callable[[Case], bool]) -> Value | None:
        """The last value, going one way, before one with another effect. None if its range ends first."""
        fact, start = self.facts[key], case[key]
        assert is_amount(start)
        inside, outside = 0, None
        for _ in range(_EDGE_STEPS):
            steps = 2 * inside + 1 if outside is None else (inside + outside) // 2
            if steps == inside or steps > (10**5 if fact.type == "date" else 10**10):
                break
            value = exact(start + way * steps * step(fact))
            inside, outside = (
                (steps, outside) if admits(fact, value) and holds({**case, key: value}) else (inside, steps)
            )
        if outside is None or not admits(fact, exact(start + way * outside * step(fact))):
            return None
        return exact(start + way * inside * step(fact))
