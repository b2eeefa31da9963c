"""YAML rules: edits to them, and their meaning. A leaf carries its identity through the edits under `fact`."""

import json
import os
from contextlib import suppress
from pathlib import Path

import yaml
import z3

from tests.reliability.mutation import expressions
from tests.reliability.mutation.oracle import Meaning, NotApplicable, pick

_GROUPS = {
    "all": z3.And,
    "any": z3.Or,
    "not_all": lambda parts: z3.Not(z3.And(parts)),
    "none": lambda parts: z3.Not(z3.Or(parts)),
}
_CONTRARY = {"all": "not_all", "not_all": "all", "any": "none", "none": "any"}
_BODIES = *_GROUPS, "when", "value"


def read(path):
    document = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
    defined = document.get("define", {})
    defined |= {name: {"value": source} for name, source in defined.items() if isinstance(source, str)}
    for number, node in enumerate(_nodes(document)):
        _parts(node)[:] = [{"label": part} if isinstance(part, str) else part for part in _parts(node)]
        if _body(node) is None:
            node["fact"] = f"{path} {number}"
    return document


def write(document):
    def plain(data):
        if isinstance(data, list):
            return list(map(plain, data))
        if not isinstance(data, dict):
            return data
        kept = {key: plain(value) for key, value in data.items() if key != "fact"}
        return next(iter(kept.values())) if kept.keys() in ({"label"}, {"value"}) else kept

    return yaml.dump(plain(document), Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=10**6)


def uses(document, path):
    return {name: Path(os.path.normpath(path.parent / file)) for name, file in document.get("use", {}).items()}


def meaning(path, documents, outcome=None):
    document = documents[path]
    used = {name: meaning(file, documents) for name, file in uses(document, path).items()}
    facts = {name: declared(name, entry) for name, entry in document.get("facts", {}).items()}

    def named(name):
        if name in facts:
            return facts[name][0]
        prefix, _, rest = name.partition(".")
        return used[prefix].outcome[0] if rest == "outcome" else of(document["define"][name])

    def formula(source):
        return expressions.term(source, named, lambda label: of(_labelled(document)[label]))

    def of(node):
        if (body := _body(node)) is None:
            return z3.Bool(node["fact"])
        return _GROUPS[body](list(map(of, node[body]))) if body in _GROUPS else formula(node[body])

    limits = [*(x.scope for x in used.values()), *(limit for _, limit in facts.values())]
    scope = z3.And([*limits, *map(formula, document.get("given", ()))])
    return Meaning(scope, (named(outcome) if outcome else of(document["outcome"]),))


def declared(name, entry):
    """A fact's term, and that it is within its range."""
    if (type_ := entry["type"]) == "boolean":
        return z3.Bool(name), True
    if type_ in ("choice", "text"):
        return z3.String(name), z3.Or([z3.String(name) == choice for choice in entry["of"]]) if "of" in entry else True
    term = z3.Real(name) if type_ == "number" else z3.ToReal(z3.Int(name))
    number = expressions.day if type_ == "date" else z3.RealVal
    ends = [sign * (term - number(entry[end])) >= 0 for end, sign in (("min", 1), ("max", -1)) if end in entry]
    return term, z3.And(ends)


def _body(node):
    return next((key for key in _BODIES if key in node), None)


def _parts(node):
    return node[_body(node)] if _body(node) in _GROUPS else []


def _beneath(node):
    yield node
    for part in _parts(node):
        yield from _beneath(part)


def _nodes(document):
    for top in document["outcome"], *document.get("define", {}).values():
        yield from _beneath(top)


def _labelled(document):
    """The conditions that their label alone names."""
    nodes = [node for node in _nodes(document) if "label" in node]
    labels = [node["label"].casefold() for node in nodes]
    return {x["label"]: x for x in nodes if "value" not in x and labels.count(x["label"].casefold()) == 1}


def edit(rng, document, kind):
    """Make one edit of a kind in place."""
    nodes = list(_nodes(document))
    groups = [node for node in nodes if _body(node) in _GROUPS]
    formulas = [node for node in nodes if _body(node) in ("when", "value")]
    if kind == "reordering":
        return _reorder(rng, document, groups, formulas)
    if kind == "given":
        return _edit_scope(rng, document)
    if kind == "threshold" or rng.random() * len(groups + formulas) < len(formulas):
        node = pick(rng, formulas)
        node[_body(node)] = expressions.edited(rng, node[_body(node)], kind)
        return None
    group = pick(rng, groups)
    body, parts = _body(group), _parts(group)
    index = rng.randrange(len(parts))
    if kind == "operator":
        group[pick(rng, (other for other in _GROUPS if other not in (body, _CONTRARY[body])))] = group.pop(body)
    elif kind == "negation" and rng.random() < 0.3:
        group[_CONTRARY[body]] = group.pop(body)
    elif kind == "negation":
        parts[index] = {"none": [parts[index]]}
    elif kind == "added":
        parts.insert(index, {"label": (label := f"Added condition {rng.randrange(10**6)}"), "fact": label})
    elif len(parts) < 2:
        raise NotApplicable
    elif kind == "dropped":
        del parts[index]
    else:
        excluded = set(map(id, [group, *_beneath(parts[index])]))
        _parts(pick(rng, (other for other in groups if id(other) not in excluded))).append(parts.pop(index))
    return None


def _reorder(rng, document, groups, formulas):
    for parts in *map(_parts, groups), *(fact.get("of", []) for fact in document.get("facts", {}).values()):
        rng.shuffle(parts)
    for node in formulas:
        with suppress(NotApplicable):
            node[_body(node)] = expressions.edited(rng, node[_body(node)], "reordering")
    for mapping in document, document.get("facts", {}), document.get("define", {}), *groups:
        for key in rng.sample(list(mapping), len(mapping)):
            mapping[key] = mapping.pop(key)


def _edit_scope(rng, document):
    """Move the end of a range, or add something given, or change or drop what is."""
    facts = document.get("facts", {})
    numbers = [name for name, fact in facts.items() if fact["type"] in ("integer", "number")]
    given = document.pop("given", [])
    if given and rng.random() < 0.7:
        given = [expressions.edited(rng, given[0], rng.choice(["operator", "negation", "threshold", "dropped"]))]
    elif given:
        given = []
    elif numbers and rng.random() < 0.4:
        fact, end = facts[rng.choice(numbers)], rng.choice(["min", "max"])
        fact[end] = str(int(fact.get(end, rng.randrange(200, 10**6))) + rng.choice([1, -1, 2]))
    else:
        conditions = [f"holds({json.dumps(label, ensure_ascii=False)})" for label in _labelled(document)]
        conditions += [f"{name} > {rng.randrange(1, 20)}" for name in numbers]
        given = [f"not ({pick(rng, conditions)} and {pick(rng, conditions)})"]
    document |= {"given": given} if given else {}
