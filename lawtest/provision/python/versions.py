"""The `version` and `case` items of a Python callable. No proof can match two programs, so digests do."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lawtest.calculators.calculator import Calculator, Case, read_case, shown, spell_outcome
from lawtest.calculators.calling import Failure
from lawtest.calculators.outcomes import is_same
from lawtest.digests import changed_parts
from lawtest.errors import LawtestError, Place, located, quoted
from lawtest.formats import cases
from lawtest.formats.schema import Schema, validate
from lawtest.provision.goldens import pin
from lawtest.provision.provision import Provision
from lawtest.provision.results import Problem, Result
from lawtest.provision.versions import text_change, unapproved
from lawtest.rules.cases import read_facts, spell_facts
from lawtest.rules.model import NULL, Fact
from lawtest.rules.values import read_value

_PINNED = 200
_SHOWN = 3


class PythonGolden(Schema):
    format: int
    text: str | None = None
    parts: dict[str, str]
    decisions: list[tuple[str, str]] = []


def check_version(provision: Provision, name: str) -> Result:
    """The code, data and packages are the approved ones, and the approved samples are decided as they were."""
    version, text = provision.calculators.version(name), provision.text(name)
    calculator = version.calculator
    provision.calculators.check_taken(name)

    def document() -> dict[str, Any]:
        trials = version.trials[:: len(version.trials) // _PINNED + 1]
        decisions = [[spell_facts(shown(x.case, calculator.facts)), spell_outcome(x.old, False)] for x in trials]
        return {"text": text, "parts": version.parts, "decisions": sorted(decisions)}

    def review(data: Any, place: Place) -> Iterator[Problem]:
        golden = validate(PythonGolden, data, place)
        parts, moved = changed_parts(golden.parts, version.parts), list(_moved(calculator, golden.decisions, place))
        if golden.text != text:
            yield text_change(name, golden.text, text)
        if moved:
            count = f"{len(moved):,} of its {len(golden.decisions):,} pinned samples"
            rows = (row for pair in moved[:_SHOWN] for row in zip(("example", "outcome"), pair, strict=True))
            yield Problem(f"Version {name} no longer decides as approved in {count}.", (*parts, *rows))
        elif parts:
            doubt = "Its pinned samples are decided as before, which proves nothing of other cases."
            yield Problem(f"Version {name} is not the approved one. {doubt}", parts)

    return Result(pin=pin(provision.golden("version", name), document, review, [unapproved(name)]))


def _moved(calculator: Calculator, decisions: list[tuple[str, str]], place: Place) -> Iterator[tuple[str, str]]:
    for facts, was in decisions:
        case: Case = {}
        with suppress(LawtestError):  # the facts have changed, and their digest with them
            case = read_case(read_facts(facts, place), calculator.facts)
        if case.keys() == calculator.facts.keys():
            outcome = calculator.decide([case])[0]
            if spell_outcome(outcome, False) != was and not _is(outcome, was):
                yield facts, f"{was} -> {spell_outcome(outcome)}"


def check_case(provision: Provision, case: cases.Case, name: str, expected: Any) -> Result:
    """A callable cannot be run on every completion, so the case must give all its facts."""
    calculator = provision.calculators.version(name).calculator
    with located(case.place):
        given = read_case(case.facts, calculator.facts)
        if missing := [key for key in calculator.facts if key not in given]:
            headline = f'"{case.name}" lacks facts that the function of {name} takes.'
            return Result((Problem(headline, (("missing", quoted(missing, most=20)),)),))
        outcome = calculator.decide([given])[0]
    if _is(outcome, expected, case.facts.decimal_comma):
        return Result()
    rows = ("expected", str(expected)), ("got", spell_outcome(outcome))
    return Result((Problem(f'Under {name}, the outcome is not as expected for "{case.name}".', rows),))


def _is(outcome: Any, written: Any, decimal_comma: bool = False) -> bool:
    """Whether an outcome is the one that someone wrote."""
    if outcome is None or outcome is NULL or isinstance(outcome, Failure):
        return ("null" if written is None else str(written).casefold()) == spell_outcome(outcome, False).casefold()
    if isinstance(outcome, str):
        return outcome == str(written)
    type_ = "boolean" if isinstance(outcome, bool) else "date" if hasattr(outcome, "year") else "number"
    with suppress(LawtestError):
        fact = Fact("expect", type_)  # type: ignore[arg-type]
        return is_same(outcome, shown({"": read_value(written, fact, decimal_comma)}, {"": fact})[""])
    return False
