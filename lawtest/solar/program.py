"""A TBox checked and turned into strata of clauses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lawtest.errors import LawtestError, Place, located, suggest
from lawtest.formats.document import place_of, read_document
from lawtest.formats.schema import validate
from lawtest.solar import published
from lawtest.solar.clauses import Clause, Signatures, make_clause, sort_of, sorts_of
from lawtest.solar.syntax import (
    RESERVED,
    Atom,
    Body,
    Comparison,
    Constant,
    Variable,
    both,
    parse_atom,
    parse_condition,
    variables,
)
from lawtest.solar.tbox import ANYTHING, Property, Rule, TBox
from lawtest.solar.values import DATATYPES, Sort

SUBJECT, YEAR = "asked_about", "asked_year"
# The names of these two kinds of predicate cannot be written in a TBox, and their facts are never passed on.
APPLIES, BROKEN = "#applies ", "#broken "
MAX_CLAUSES = 2_000


@dataclass(frozen=True, eq=False)
class Program:
    """A valid TBox. Each stratum negates and aggregates only what earlier ones conclude."""

    tbox: TBox
    properties: Mapping[str, Property]
    lineage: Mapping[str, tuple[str, ...]]  # each class, then those above it
    signatures: Signatures
    strata: tuple[tuple[Clause, ...], ...]
    contracts: Mapping[str, str]  # the predicate that holds where a contract is broken, and what the contract says

    @property
    def clauses(self) -> list[Clause]:
        return [clause for stratum in self.strata for clause in stratum]

    @property
    def vocabulary(self) -> dict[str, Property]:
        """The properties that a case may state."""
        return {name: each for name, each in self.properties.items() if not each.inferred}


def load_tbox(path: Path) -> Program:
    """The TBox in a JSON or YAML file, ours or in the published format."""
    data, place = read_document(path), Place(path)
    tbox = published.convert(data, place) if published.is_published(data) else validate(TBox, data, place)
    return compile_tbox(tbox, place, data)


def compile_tbox(tbox: TBox, place: Place | None = None, document: Any = None) -> Program:
    """Check a TBox's names, sorts, variables, priorities and negation. `document` supplies line numbers."""

    def at(section: str, index: int, label: str | None = None) -> Place:
        outer = (place or Place())._replace(label=label)
        entries = document.get(section, []) if document else []
        return place_of(entries[index], "", place_of(entries, index, outer)) if index < len(entries) else outer

    lineage = _lineage(tbox, [at("classes", n) for n in range(len(tbox.classes))])
    signatures: dict[str, tuple[Sort, ...]] = {SUBJECT: ("text",), YEAR: ("number",)}
    signatures |= dict.fromkeys(lineage, ("text",))
    for index, each in enumerate(tbox.properties):
        with located(at("properties", index, each.name)):
            if each.name in signatures or each.name in RESERVED:
                raise LawtestError(f'the name "{each.name}" is already taken')
            kinds = [ANYTHING, *lineage, *DATATYPES]
            if unknown := next((kind for kind in each.arguments if kind not in kinds), None):
                raise LawtestError(f'unknown class or datatype "{unknown}"{suggest(unknown, kinds)}')
            signatures[each.name] = tuple(DATATYPES.get(kind, "text") for kind in each.arguments)
    properties = {each.name: each for each in tbox.properties}
    clauses = list(_rule_clauses([(rule, at("rules", n, rule.id)) for n, rule in enumerate(tbox.rules)], properties))
    for name in sorted({clause.head.predicate for clause in clauses} & lineage.keys()):
        for above in lineage[name][1:]:  # a concluded member is also one of each class above
            inherit = Rule(id=f"{name} is a kind of {above}", when=f"{name}(X)", then=f"{above}(X)")
            clauses += _rule_clauses([(inherit, place or Place())], properties)
    contracts: dict[str, str] = {}
    demands = [(str(each), at("contracts", n)) for n, each in enumerate(tbox.contracts)]
    breaches = []
    for contract, (_, where) in zip(tbox.contracts, demands, strict=True):
        with located(where):
            fault = parse_condition(contract.requires or contract.excludes or "", negated=bool(contract.requires))
            breaches.append(both(parse_condition(contract.when), fault))
    for index, each in enumerate(tbox.properties):
        if each.single:
            demands.append((f'"{each.name}" has a single value', at("properties", index, each.name)))
            breaches.append([_two_values(each)])
    for index, ((says, where), bodies) in enumerate(zip(demands, breaches, strict=True)):
        for number, body in enumerate(bodies):
            contracts[name := f"{BROKEN}{index}.{number}"] = says
            # One breach is reported for each individual that the contract is about.
            about = sorted(variables(body[0]) - {"#one"}) if isinstance(body[0], Atom) else []
            clauses.append(make_clause(Atom(name, tuple(map(Variable, about)) or (Constant("", "text"),)), body, where))
    if len(clauses) > MAX_CLAUSES:
        raise LawtestError(f"the rules have more than the limit of {MAX_CLAUSES:,} alternatives in all", place)
    _infer_signatures(clauses, signatures)
    return Program(tbox, properties, lineage, signatures, _stratify(clauses), contracts)


def _lineage(tbox: TBox, places: list[Place]) -> dict[str, tuple[str, ...]]:
    parents = {each.name: each.parent for each in tbox.classes}
    lineage: dict[str, tuple[str, ...]] = {}
    for each, place in zip(tbox.classes, places, strict=True):
        if each.name in {*lineage, *DATATYPES, *RESERVED, ANYTHING, SUBJECT, YEAR}:
            raise LawtestError(f'the name "{each.name}" is already taken', place)
        chain = [each.name]
        while (parent := parents[chain[-1]]) not in (None, ANYTHING):
            if parent in chain:
                raise LawtestError(f'the class "{parent}" is beneath itself', place)
            if parent not in parents:
                raise LawtestError(f'unknown class "{parent}"{suggest(str(parent), parents)}', place)
            chain.append(parent)
        lineage[each.name] = tuple(chain)
    return lineage


def _two_values(each: Property) -> Body:
    key = tuple(Variable(f"K{n}") for n in range(len(each.arguments) - 1))
    one, other = Variable("#one"), Variable("#other")
    return Atom(each.name, (*key, one)), Atom(each.name, (*key, other)), Comparison("!=", one, other)


def _rule_clauses(rules: list[tuple[Rule, Place]], properties: Mapping[str, Property]) -> Iterator[Clause]:
    """Each rule's clauses. A priority becomes a condition: the overriding rule does not apply to the same things."""
    heads: dict[str, Atom] = {}
    for rule, place in rules:
        with located(place):
            if rule.id in heads:
                raise LawtestError(f'two rules have the id "{rule.id}"')
            heads[rule.id] = parse_atom(rule.then)

    def key(name: str) -> Atom:
        head = heads[name]
        single = head.predicate in properties and properties[head.predicate].single
        return Atom(APPLIES + name, (head.args[:-1] if single else head.args) or (Constant("", "text"),))

    for rule, place in rules:
        for name in rule.overrides:
            if name not in heads:
                raise LawtestError(f'it overrides the unknown rule "{name}"{suggest(name, heads)}', place)
            if len(key(name).args) != len(key(rule.id).args):
                raise LawtestError(f'it cannot override "{name}", which concludes about other things', place)
    overrides = {rule.id: rule.overrides for rule, _ in rules}
    beaten = {name: _reachable(name, overrides) for name in overrides}
    for rule, place in rules:
        with located(place):
            if rule.id in beaten[rule.id]:
                raise LawtestError(f"priorities go round in a circle: {' > '.join(_path(rule.id, rule.id, overrides))}")
            guards = tuple(Atom(APPLIES + name, key(rule.id).args, True) for name in beaten if rule.id in beaten[name])
            for body in parse_condition(rule.when):
                yield make_clause(heads[rule.id], body + guards, place, rule)
                if rule.overrides:
                    yield make_clause(key(rule.id), body, place, rule)


def _infer_signatures(clauses: list[Clause], signatures: dict[str, tuple[Sort, ...]]) -> None:
    """Check every clause's sorts. A conclusion that was not declared takes those of its first rule."""
    concluded = {clause.head.predicate for clause in clauses}
    waiting = [(clause, {atom.predicate for atom in clause.atoms}) for clause in clauses]
    for clause, reads in waiting:
        if unknown := min(reads - concluded - signatures.keys(), default=None):
            known = [name for name in (*signatures, *concluded) if not name.startswith("#")]
            raise LawtestError(f'unknown property "{unknown}"{suggest(unknown, known)}', clause.place)
    while waiting:
        later = []
        for clause, reads in waiting:
            if not reads <= signatures.keys():
                later.append((clause, reads))
                continue
            with located(clause.place):
                sorts = sorts_of(clause, signatures)
            head = tuple(sort_of(term, sorts, signatures) for term in clause.head.args if term)
            signatures.setdefault(clause.head.predicate, head)
        if len(later) == len(waiting):
            _stratify(clauses)  # a cycle through negation is the better thing to report
            name = min(later[0][1] - signatures.keys())
            raise LawtestError(f'"{name}" is not declared, and is concluded only from itself', later[0][0].place)
        waiting = later


def _stratify(clauses: list[Clause]) -> tuple[tuple[Clause, ...], ...]:
    """Clauses grouped by mutual recursion, each group after all that it reads."""
    reads: dict[str, dict[str, None]] = {}
    for clause in clauses:
        reads.setdefault(clause.head.predicate, {}).update(dict.fromkeys(atom.predicate for atom in clause.atoms))
    below = {name: _reachable(name, reads).keys() | {name} for name in reads}
    strata: dict[frozenset[str], list[Clause]] = {}
    for clause in clauses:
        name = clause.head.predicate
        matched = set(map(id, clause.matches))
        for atom in clause.atoms:
            if id(atom) not in matched and name in below.get(atom.predicate, ()):
                cycle = [name, name] if atom.predicate == name else [name, *_path(atom.predicate, name, reads)]
                shown = " -> ".join(step.replace(APPLIES, "the overriding rule ") for step in cycle)
                through = "negation" if atom.negated else "an aggregate"
                raise LawtestError(f'"{name}" depends on itself through {through}: {shown}', clause.place)
        strata.setdefault(frozenset(below[name]), []).append(clause)
    return tuple(tuple(strata[group]) for group in sorted(strata, key=len))


def _reachable(start: str, edges: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """All that lies one or more steps from `start`, each with the step before it on a shortest way."""
    before: dict[str, str] = {}
    queue = [start]
    for node in queue:
        for step in edges.get(node, ()):
            if step not in before:
                before[step] = node
                queue.append(step)
    return before


def _path(start: str, end: str, edges: Mapping[str, Iterable[str]]) -> list[str]:
    before, path = _reachable(start, edges), [end]
    while len(path) == 1 or path[-1] != start:
        path.append(before[path[-1]])
    return path[::-1]
