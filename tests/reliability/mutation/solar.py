"""TBoxes: edits to their rules. No oracle can run every case, so each edit counts as changing a decision."""

import re

import yaml
import z3

from tests.reliability.mutation.oracle import Meaning, pick

_CALL = r"\b(?!not\b)\w+\([^()]*\)"
_EDITS = {
    "operator": (r"[<>]=?| and ", lambda rng, old: rng.choice([" or "] if old == " and " else ["<", "<=", ">", ">="])),
    "negation": (rf"(?<= and ){_CALL}", lambda rng, old: f"not {old}"),
    "threshold": (r"(?<![\w.])\d+", lambda rng, old: str(int(old) + rng.randint(1, 9))),
    "dropped": (rf" and (not )?{_CALL}(?= and |$)", lambda rng, old: ""),
    "added": (r"$", lambda rng, old: f" and 1 > {rng.randint(1, 99)}"),
}


def read(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


def write(document):
    return yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)


def meaning(path, documents, outcome=None):
    return Meaning(z3.BoolVal(True), (z3.Int(repr([rule.get("when") for rule in documents[path]["rules"]])),))


def edit(rng, document, kind):
    if kind == "reordering":  # of keys only: the order of the rules is part of the prompts
        for rule in document["rules"]:
            for key in rng.sample(list(rule), len(rule)):
                rule[key] = rule.pop(key)
        return
    pattern, replacement = pick(rng, [_EDITS[kind]] if kind in _EDITS else [])
    rules = (rule for rule in document["rules"] if "when" in rule)
    rule, found = pick(rng, ((rule, found) for rule in rules for found in re.finditer(pattern, rule["when"])))
    rule["when"] = rule["when"][: found.start()] + replacement(rng, found[0]) + rule["when"][found.end() :]
