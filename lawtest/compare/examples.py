"""A short example of a case, replayed by plain evaluation before anyone sees it."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from itertools import chain
from typing import Any, NamedTuple

from lawtest.compare.encoding import Encoding
from lawtest.compare.valuation import Valuation
from lawtest.graphs import postorder
from lawtest.recursion import deep_recursion
from lawtest.rules.cases import other_facts, qualified, spell_facts
from lawtest.rules.evaluate import Evaluation, Gap
from lawtest.rules.model import NULL, Expr, Fact, Node, Subject, Value, mentioned
from lawtest.rules.rules import parts_of
from lawtest.rules.values import Shown, out_of_range, show

_SHOWN_IN_FULL = 12  # nodes; a group with thresholds that is no larger is given by its facts
_SETTLING: dict[str | None, bool] = {"all": False, "not_all": False, "any": True, "none": True}

_about = lru_cache(maxsize=16_384)(mentioned)


class Example(NamedTuple):
    """Facts by key, and what each version makes of them: None where it does not admit the case."""

    facts: dict[str, Shown]
    outcomes: tuple[Shown | None, ...]
    nothing_else: bool = False  # no yes/no fact holds but those named, so the false ones need not be listed
    left_out: frozenset[str] = frozenset()  # facts that are null by not being given at all

    def __str__(self) -> str:
        return spell_facts(self.facts, self.nothing_else)


class ReplayError(RuntimeError):
    """The prover and the evaluator disagree, which is a fault in lawtest. It is never turned into a verdict."""


class _FullCase(Mapping[Subject, Value]):
    """A valuation as a version's facts, each looked up only if evaluation comes to it."""

    def __init__(self, encoding: Encoding, value: Valuation) -> None:
        self._encoding, self._value = encoding, value
        self.read: dict[Subject, Value] = {}

    def __contains__(self, subject: Any) -> bool:
        return type(subject) is str or self._encoding.is_fact(subject)

    def __getitem__(self, subject: Subject) -> Value:
        value: Value = self._value(self._encoding.term(subject))
        self.read[subject] = value
        return value

    def get(self, subject: Subject, default: Any = None) -> Value:
        return self[subject]  # it has them all, and `Mapping`'s own is slow

    def __iter__(self) -> Iterator[Subject]:
        return iter(self._encoding.subjects)

    def __len__(self) -> int:
        return len(self._encoding.subjects)


def _settler(encoding: Encoding, value: Valuation, group: Node) -> Node | None:
    """The child that settles a group according to the prover. Evaluating it first spares evaluating the others."""
    if value(encoding.term(group)) is (group.operator in ("any", "not_all")):
        settling = _SETTLING[group.operator]
        for child in group.children:
            if value(encoding.term(child)) is settling:
                return child
    return None


class Replay:
    """One version on one full case."""

    def __init__(self, encoding: Encoding, value: Valuation) -> None:
        self.encoding = encoding
        self.rules = encoding.rules
        self.value = value
        self.case = _FullCase(encoding, value)
        self.evaluation = Evaluation(self.case, hint=partial(_settler, encoding, value))
        self._settlers: dict[Node, Node] = {}  # the children that `needs` has chosen
        self.breaches: list[Subject] = [
            name
            for name, fact in self.rules.live_facts.items()
            if out_of_range(x := self.case[name], fact)
            or (fact.type == "integer" and isinstance(x, Fraction) and x.denominator > 1)
        ]
        self.breaches += [node for node in self.rules.constraints if self.evaluation.of(node) is False]

    @deep_recursion()
    def needs(
        self, roots: Iterable[Subject | Expr], is_named: Callable[[Node], bool], focus: Container[Node] = ()
    ) -> dict[Subject, Value]:
        """The facts and named conditions that settle the roots. Of several that would do, one in focus is taken."""
        found: dict[Subject, Value] = {}
        seen: set[Node] = set()
        spent: set[tuple[str, ...]] = set()  # facts that are all found, so that formulas on them have nothing to add
        pending: list[Any] = list(roots)[::-1]
        is_fact = self.encoding.is_fact
        while pending:
            item = pending.pop()
            if type(item) is Expr:
                pending += [item.atom] if item.op in ("fact", "node") else self._deciding(item, found, focus)[::-1]
            elif type(item) is str or is_fact(item):
                found[item] = self.value(self.encoding.term(item))
            elif item not in seen and (item.parts or item.facts not in spent):
                if not item.parts and all(map(found.__contains__, item.facts)):
                    spent.add(item.facts)
                    continue
                seen.add(item)
                value = self.evaluation.of(item)
                if isinstance(value, bool) and is_named(item):
                    found[item] = value
                else:
                    pending += self._deciding_children(item, found, focus)[::-1] if item.operator else [item.expr]
        return found

    def _deciding_children(self, group: Node, found: Container[Subject], focus: Container[Node]) -> Sequence[Node]:
        settling = _SETTLING[group.operator]
        if self.evaluation.of(group) is (group.operator in ("any", "not_all")):
            focused, known = (filter(these.__contains__, group.children) for these in (focus, found))
            for child in chain(focused, known, group.children):
                if self.value(self.encoding.term(child)) is settling is self.evaluation.of(child):
                    self._settlers[group] = child
                    return [child]
        # The facts of a formula in focus are needed anyway, and once they are found its like need no look.
        return [*(x for x in filter(focus.__contains__, group.children) if x.facts and not x.parts), *group.children]

    def _deciding(self, expr: Expr, found: Container[Subject], focus: Container[Node]) -> list[Expr]:
        value = self.evaluation.value
        if expr.op == "table":
            return self._deciding_table(expr)
        if expr.op == "default":
            last = next((n for n, arg in enumerate(expr.args) if value(arg) is not NULL), len(expr.args))
            return list(expr.args[: last + 1])
        if expr.op == "if":
            taken = next((n for n in range(0, len(expr.args) - 1, 2) if value(expr.args[n])), None)
            return (
                [*expr.args[:-1:2], expr.args[-1]]
                if taken is None
                else [*expr.args[: taken + 1 : 2], expr.args[taken + 1]]
            )
        if expr.op in ("and", "or") and value(expr) is (settling := expr.op == "or"):
            ranked = sorted(expr.args, key=lambda arg: (arg.atom not in focus, arg.atom not in found, arg.op != "fact"))
            return [next(arg for arg in ranked if value(arg) is settling)]
        return list(expr.args)

    def _deciding_table(self, table: Expr) -> list[Expr]:
        """The rows that apply, and for each that had the chance a cell that rules it out, on few further facts."""
        evaluation, whens = self.evaluation, table.args[:-1:2]
        if isinstance(rows := evaluation.applying(table), Gap):
            return list(table.args)
        parts = [arg for row in rows for arg in table.args[2 * row : 2 * row + 2]] or [table.args[-1]]
        known = {subject for part in parts for subject in _about(part)}
        chosen: set[Expr] = set()
        for when in whens[: rows[0]] if rows and table.atom.in_order else whens:
            if chosen.isdisjoint(cells := when.cells):
                free = (x for x in cells if known.issuperset(_about(x)) and evaluation.value(x) is False)
                parts.append(part := next(free, None) or evaluation.failing(when) or when)
                known.update(_about(part))
                chosen |= {part} if evaluation.value(part) is False else set()
        return parts

    @deep_recursion()
    def outcome(self, facts: Mapping[Subject, Value]) -> Shown:
        """The outcome, after checking that the proof, the full case and the short one all give it."""
        root = self.rules.root
        full = self.evaluation.of(root)
        short = full if self.case.read.items() <= facts.items() else Evaluation(facts, (), self._settlers.get).of(root)
        if isinstance(full, Gap) or not full == short == self.value(self.encoding.outcome):
            raise ReplayError(f'a case for "{root.title}" does not replay: {facts}')
        return show(full, root.type)

    def holds_nothing_else(self, facts: dict[Subject, Value]) -> bool:
        """Whether the facts that are not false, with every other yes/no fact false, are this case and settle it."""
        case = {subject: value for subject, value in facts.items() if value is not False}
        rest: dict[Subject, Value] = {}
        for subject in other_facts(self.rules, case):
            rest[subject] = False
            if self.case[subject] is not False:
                return False
        return Evaluation(case | rest).of(self.rules.root) == self.evaluation.of(self.rules.root)

    def can_name(self, node: Node) -> bool:
        """Whether a group reads better by its name than by its parts."""
        if not (node.label and node.operator) or node is self.rules.root or self.rules.omitted_as_null:
            return False
        return node in self.rules.sealed or len(postorder([node], parts_of)) > _SHOWN_IN_FULL


def key_for(
    encodings: Sequence[Encoding], names: Sequence[str], side: int, subject: Subject, value: Valuation | None
) -> tuple[str, list[tuple[int, Subject]]]:
    """A key that means the subject in its version, and in another either nothing or something of the same value.

    It comes with what it means in the others. Without a case, values are the same only where the terms are.
    """
    rules, term = encodings[side].rules, encodings[side].term(subject)
    for key in [subject] if isinstance(subject, str) else rules.keys.spellings(subject):
        meanings = [
            (other, target.name if isinstance(target, Fact) else target)
            for other, encoding in enumerate(encodings)
            if other != side
            for target in encoding.rules.keys.find(key)
        ]
        twins = [encodings[other].term(target) for other, target in meanings]
        if len(twins) < len(encodings) and all(
            twin is term or (value and twin.type == term.type and value(twin) == value(term)) for twin in twins
        ):
            return key, meanings
    return qualified(names[side], rules.key(subject)), []


def keyed(replays: Sequence[Replay], names: Sequence[str], needs: Sequence[dict[Subject, Value]]) -> dict[str, Shown]:
    """What each version needs, under keys that can be given to all of them."""
    encodings = [replay.encoding for replay in replays]
    facts: dict[str, Shown] = {}
    given: set[tuple[int, Subject]] = set()
    for side, replay in enumerate(replays):
        declared: dict[Subject, int] = {name: index for index, name in enumerate(replay.rules.facts)}
        for subject, value in sorted(needs[side].items(), key=lambda need: declared.get(need[0], len(declared))):
            if (side, subject) not in given:
                key, meanings = key_for(encodings, names, side, subject, replay.value)
                facts[key] = show(value, replay.rules.fact(subject).type)
                given.update(meanings)
    return facts


def single_example(encoding: Encoding, value: Valuation, roots: Iterable[Subject | Expr]) -> dict[str, Shown]:
    """The facts that settle some subjects or expressions of one version."""
    roots = list(roots)
    replay = Replay(encoding, value)
    return keyed([replay], [""], [replay.needs(roots, lambda node: node not in roots and replay.can_name(node))])
