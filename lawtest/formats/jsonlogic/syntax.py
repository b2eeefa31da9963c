"""A JsonLogic rule as a checked tree, without the operators that only arrange others."""

from __future__ import annotations

from decimal import Decimal
from typing import Any, NamedTuple

from lawtest.errors import LawtestError, Place, suggest
from lawtest.formats.document import TOO_DEEP, TOO_MANY, place_of
from lawtest.rules.model import MAX_DEPTH, MAX_NODES

ORDERINGS = "<", "<=", ">", ">="
EQUALITIES = "==", "!=", "===", "!=="
ARITHMETIC = "+", "-", "*", "/", "%", "min", "max"
_MANY = MAX_NODES
_ARITY = dict.fromkeys((*EQUALITIES, ">", ">=", "/", "%", "in", "missing_some", "some", "all", "none"), (2, 2))
_ARITY |= dict.fromkeys(("and", "or", "*", "min", "max"), (1, _MANY)) | dict.fromkeys(("!", "!!", "log"), (1, 1))
_ARITY |= dict.fromkeys(("if", "?:", "+", "cat", "merge", "missing"), (0, _MANY))
_ARITY |= {"<": (2, 3), "<=": (2, 3), "substr": (2, 3), "-": (1, 2), "var": (0, 2)}
_OVER_LISTS = "map", "filter", "reduce"


class Rule(NamedTuple):
    """An operator with its arguments, a `list`, or a `const`. `value` is the constant, or the name of a `var`."""

    op: str
    place: Place
    args: tuple[Rule, ...] = ()
    value: Any = None

    def refused(self, why: str) -> LawtestError:
        """The error for a construct that cannot be stated exactly."""
        return LawtestError(f'JsonLogic\'s "{self.op}" is not supported {why}', self.place)


def parse(data: Any, place: Place) -> Rule:
    """The rule in a document."""
    return _Parser().read(data, place, None, 1)


class _Parser:
    def __init__(self) -> None:
        self.count = 0

    def read(self, data: Any, place: Place, item: Rule | None, depth: int) -> Rule:
        """Within `some`, `all` and `none`, `item` is the member of the list that a `var` sees."""
        self.count += 1
        if depth > MAX_DEPTH or self.count > MAX_NODES:
            raise LawtestError(TOO_DEEP if depth > MAX_DEPTH else TOO_MANY, place)
        if isinstance(data, list):
            return Rule("list", place, tuple(self.read(member, place, item, depth + 1) for member in data))
        if not isinstance(data, dict):
            if isinstance(data, Decimal) and not (data.is_finite() and abs(data.adjusted()) < 90):
                raise LawtestError(f"the number {data} is out of range", place)
            return Rule("const", place, value=data)
        if len(data) != 1:
            raise LawtestError("an object as a value is not supported; a rule has one key, its operator", place)
        ((op, raw),) = data.items()
        rule = Rule("if" if op == "?:" else op, place := place_of(data, op, place))
        if op in _OVER_LISTS:
            raise rule.refused("because lists are not facts in lawtest")
        if op not in _ARITY:
            raise LawtestError(f'unknown JsonLogic operator "{op}"{suggest(op, [*_ARITY, "outcome", "root"])}', place)
        raws = raw if isinstance(raw, list) else [raw]
        if not _ARITY[op][0] <= len(raws) <= _ARITY[op][1]:
            raise rule.refused(f"with {len(raws)} argument{'s' * (len(raws) != 1)}")
        if op in ("some", "all", "none"):
            members = self.read(raws[0], place, item, depth + 1)
            if members.op != "list":
                raise rule.refused("on a list that is not written out in the rule")
            tests = tuple(self.read(raws[1], place, member, depth + 1) for member in members.args)
            some = Rule("and" if op == "all" else "or", place, tests) if tests else Rule("const", place, value=False)
            return Rule("!" if op == "none" else "!!", place, (some,))
        return _simplified(rule._replace(args=tuple(self.read(x, place, item, depth + 1) for x in raws)), item)


def _simplified(rule: Rule, item: Rule | None) -> Rule:
    op, place, args, _ = rule
    if op == "log" or (op in ("*", "and", "or", "if") and len(args) == 1):
        return args[0]
    if op == "if" and len(args) % 2 == 0:
        return _simplified(rule._replace(args=(*args, Rule("const", place))), item)
    if op == "merge":
        if any(arg.op == "var" for arg in args):
            raise rule.refused("on a fact, which might be a list")
        return Rule("list", place, tuple(x for arg in args for x in (arg.args if arg.op == "list" else [arg])))
    if op == "var":
        if item and (not args or (args[0].op == "const" and args[0].value in ("", None))):
            return item
        name = _name(rule, args[0] if args else None, item)
        return Rule(op, place, tuple(x for x in args[1:] if (x.op, x.value) != ("const", None)), name)
    if op in ("missing", "missing_some"):
        # Both become `missing_some`: how many are needed, then the facts.
        keys = args[1:] if op == "missing_some" else args
        keys = keys[0].args if keys and keys[0].op == "list" else keys
        needed = args[0].value if op == "missing_some" else len(keys)
        if type(needed) is not int:
            raise rule.refused("with a count that is not a whole number")
        return Rule("missing", place, tuple(Rule("var", place, value=_name(rule, x, item)) for x in keys), needed)
    return rule


def _name(rule: Rule, name: Rule | None, item: Rule | None) -> str:
    if item:
        raise rule.refused("on a part of a list's member")
    if name is None or name.op != "const" or type(name.value) not in (str, int) or name.value == "":
        raise rule.refused("with a name that is computed or empty")
    return str(name.value)
