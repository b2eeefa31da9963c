"""The words for results, shared by every rendering."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from itertools import takewhile

from lawtest.compare.assumptions import Assumption
from lawtest.compare.comparison import Decision
from lawtest.compare.directions import ENTERS, GAIN, LEAVES, LOSS
from lawtest.compare.findings import Extreme, Finding
from lawtest.compare.phrases import for_reading, listed
from lawtest.errors import quoted
from lawtest.rules.keys import JOINT
from lawtest.rules.model import NULL, Number
from lawtest.rules.values import Shown, spell, spell_ruling

NO_PROOF = "sampling is no proof"
PRESENT_ONLY = "only cases in which every fact is present"


def amount(number: Number) -> str:
    """A sum for reading: grouped from a million up, and at most two decimals unless it is small."""
    shown = for_reading(number)
    whole, point, decimals = spell(shown).lstrip("-").partition(".")
    digits = f"{int(whole):,}" if len(whole) > 6 else whole
    return f"{'about ' * (shown != number)}{'-' * (shown < 0)}{digits}{point and point + decimals.ljust(2, '0')}"


def count(number: int) -> str:
    """A count in full, or as a power of ten where nobody could read it."""
    return f"{number:,}" if number < 10**18 else f"about {Decimal(number):.1e}".replace("e+", " × 10^")


def verdict(decision: Decision) -> str:
    """The verdict, with what qualifies it."""
    tolerance = decision.pair.setup.tolerance
    return {
        "equivalent": f"equivalent, within the tolerance of {tolerance}" if tolerance else "equivalent",
        "conditional": "conditional: no difference, if the assumptions hold",
        "different": f"different, beyond the tolerance of {tolerance}" if tolerance else "different",
        "unknown": f"unknown: {decision.limit}",
    }[decision.verdict] + f"; the proof covers {PRESENT_ONLY}" * decision.present_only


def direction(decision: Decision, name: str) -> str:
    """A direction in the outcome's own words, since a gain is not always good news."""
    type_ = decision.pair.rules[1].root.type
    up, down = {"boolean": ("newly", "no longer"), "date": ("later", "earlier")}.get(type_, ("rises", "falls"))
    old, new = decision.pair.names
    if name in (ENTERS, LEAVES):
        return f"{name}: cases that only {new if name == ENTERS else old} admits"
    return f"{ {GAIN: up, LOSS: down}.get(name, name) }: {decision.outcome}"


def where(finding: Finding) -> str:
    """A finding's label with its citation, or else under its heading, which in a rulemap often carries one."""
    if finding.cite:
        return f"{finding.where} ({finding.cite})"
    return f"{finding.context}{JOINT}{finding.where}" if finding.context and "(" not in finding.where else finding.where


def outcome(decision: Decision, value: Shown | None) -> str:
    """One version's outcome on an example."""
    return decision.pair.null_name if value is NULL else spell_ruling(value) or '""'


def rows(applying: Iterable[tuple[int, ...] | None]) -> str:
    """The rows of the old and the new table that an example meets."""

    def named(numbers: tuple[int, ...]) -> str:
        return f"row{'s' * (len(numbers) > 1)} {listed(list(map(str, numbers)), 'and')}" if numbers else "no row"

    return " -> ".join("no table" if numbers is None else named(numbers) for numbers in applying)


def extreme(direction: str, found: Extreme) -> str:
    """The largest gain or loss."""
    if found.bound == "unbounded":
        return f"{direction} unbounded"
    qualifier = {"approached": "just under ", "at least": "at least "}.get(found.bound, "")
    days = " days" * isinstance(found.example.outcomes[0], date)
    return f"{direction} {qualifier}{amount(found.amount)}{days}" + " (no bound was proved)" * (
        found.bound == "at least"
    )


def assumptions(found: Iterable[Assumption]) -> Iterator[tuple[str, str]]:
    """Each assumption's kind and its sentence. Leaves whose headings changed alike share one."""
    moved: dict[tuple[str, str], list[str]] = {}
    for one in found:
        is_ = "is the contrary of" if one.opposite else "is"
        if one.kind == "headings":
            old, new = one.old.split(JOINT), one.new.split(JOINT)
            shared = len(list(takewhile(lambda steps: steps[0] == steps[1], zip(old[:-1], new[:-1], strict=False))))
            headings = (JOINT.join(path[max(0, min(shared, len(path) - 2)) : -1]) for path in (old, new))
            moved.setdefault(tuple(f'"{text}"' if text else "no heading" for text in headings), []).append(one.key)  # type: ignore[arg-type]
        elif one.kind == "presence":
            yield (
                one.kind,
                one.key + f"; where some are left out they differ, as for: {one.new}" * bool(one.new),
            )
        elif one.kind == "bridge":
            yield one.kind, f'"{one.key}" is {one.new if one.subjects[0] else one.old}'
        elif one.kind == "parts":
            old_is_leaf = getattr(one.subjects[0], "is_leaf", False)
            leaf, whole = (one.old, one.new) if old_is_leaf else (one.new, one.old)
            stands = "is the contrary of" if one.opposite else "stands for"
            parts = "the parts that it has" if leaf == whole else f'the parts of "{whole}"'
            yield (
                one.kind,
                f'the single fact "{leaf}" {stands} {parts} in the {"later" if old_is_leaf else "earlier"} rules',
            )
        else:
            yield one.kind, f'"{one.old}" {is_} "{one.new}"' + ", whatever their parts" * (one.kind == "cut point")
    for (before, after), keys in moved.items():
        yield "headings", f"the same under {before} as under {after}: {quoted(keys, most=len(keys))}"
