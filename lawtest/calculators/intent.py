"""Intent, tried on samples: does any of them change outside what is declared?"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NoReturn

from lawtest.calculators.comparison import Example, Search, Trial
from lawtest.compare.directions import ENTERS, GAIN, LEAVES, LOSS
from lawtest.compare.intent import SPEAKS_FOR, WORDS, Declaration
from lawtest.compare.pair import ANY, DOWN, UP
from lawtest.errors import LawtestError, located, suggest
from lawtest.rules.evaluate import Evaluation
from lawtest.rules.expressions import Vocabulary, condition
from lawtest.rules.model import Expr, Fact

_WAYS: dict[str, int | str] = {GAIN: UP, LOSS: DOWN, ENTERS: ENTERS, LEAVES: LEAVES}


def region_of(declaration: Declaration, facts: Mapping[str, Fact]) -> Expr:
    """The cases that a declaration lets change."""

    def name(word: str) -> Fact:
        if word not in facts:
            raise LawtestError(f'unknown name "{word}"{suggest(word, facts)}')
        return facts[word]

    def refuse(key: str) -> NoReturn:
        raise LawtestError("with a Python version, an intent can name only facts")

    with located(declaration.place):
        source = WORDS.get(declaration.source.lower(), declaration.source)
        return condition(source, Vocabulary(name, {"holds": name, "old": refuse, "new": refuse}))


def breaches(search: Search, regions: Mapping[Declaration, Expr]) -> Iterator[tuple[str, tuple[Example, ...]]]:
    """Each way in which the samples depart from the declarations, in words and with examples."""

    def speaking(trial: Trial) -> list[Declaration]:
        return [one for one in regions if trial.differs and one.key in SPEAKS_FOR[_WAYS.get(trial.direction, ANY)]]

    def allows(declaration: Declaration, trial: Trial) -> bool:
        return Evaluation({key: trial.case[key] for key in search.facts}).value(regions[declaration]) is True

    def is_odd(trial: Trial) -> bool:
        """Neither a gain nor a loss, so it passes only where something allows it."""
        return trial.differs and trial.direction not in (GAIN, LOSS)

    def breaks(declaration: Declaration, trial: Trial) -> bool:
        return not is_odd(trial) and declaration in speaking(trial) and not allows(declaration, trial)

    for declaration in regions:
        if examples := search.examples(partial(breaks, declaration)):
            outside = " outside that" * (declaration.source.lower() != "never")
            yield f'Declared "{declaration}", but some cases{outside} change that way.', examples
        elif declaration.source.lower() not in WORDS and not any(
            declaration in speaking(trial) and allows(declaration, trial) for trial in search.trials
        ):
            yield f'Declared "{declaration}", but no sample of such a case changes that way.', ()
    if examples := search.examples(lambda trial: is_odd(trial) and not any(allows(x, trial) for x in speaking(trial))):
        yield (
            'Some changes are no gain or loss, and neither "changes" nor "scope" allows them.',
            examples,
        )
