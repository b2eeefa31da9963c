"""FEEL text into a syntax tree."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput

from lawtest.errors import LawtestError
from lawtest.formats.dmn.model import Text, plain_name
from lawtest.rules.expressions import MAX_LENGTH

Syntax = Tree[Token]

_KEYWORDS = r"and|or|in|if|then|else|between|instance\s+of|for|some|every|satisfies|return|function|true|false|null"
_PART = r"[\w?\u00b7\u0300-\u036f\u203f\u2040\U00010000-\U000effff]"
_WORD = rf"(?!(?:{_KEYWORDS})(?!{_PART})){_PART}+"
_NAME = re.compile(rf"(?!\d){_WORD}(?:\s+{_WORD})*")
_STRING = r'"(?:[^"\\]|\\.)*"'
_COMMENT = r"\/\/[^\n]*|\/\*[\s\S]*?\*\/"
_BUILT_IN = ("date and time", "years and months duration", "days and time duration", "get or else")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|U((?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4})|([\"'\\nrt]))")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t"}
_HINTS = {
    r"[$#]\{|&&|\|\||==": "this is JUEL or JavaScript, and only FEEL is supported",
    r"^[<>]=?[^,]*\s(and|or)\s+[<>]": "write a range such as [18..30), or separate alternatives with commas",
    r"^['“‘„]": 'text stands between straight double quotes, as in "text"',
}

# Where a rule could either end or go on, it goes on: so `else` takes all that follows it.
_GRAMMAR = rf"""
tests: test ("," test)*
?test: expr | COMPARE sum -> unary
?expr: conjunction (_OR conjunction)+ -> any | conjunction
?conjunction: comparison (_AND comparison)+ -> all | comparison
?comparison: sum
    | comparison COMPARE sum -> compare
    | comparison _BETWEEN sum _AND sum -> between
    | comparison _IN (sum | bound) -> within
    | comparison _INSTANCE NAME -> instance
bound: COMPARE sum -> unary
?sum: product ((PLUS | MINUS) product)+ -> chain | product
?product: power (TIMES power)+ -> chain | power
?power: signed (POWER signed)+ -> chain | signed
?signed: postfix | MINUS signed -> negative
?postfix: atom
    | postfix "." NAME -> member
    | postfix "[" expr "]" -> index
    | postfix "(" (test ("," test)*)? ")" -> call
    | postfix "(" entry ("," entry)* ")" -> call
?atom: NUMBER -> number | STRING -> string | CONSTANT -> constant | NAME -> name | "@" STRING -> temporal
    | "(" test ")" | "(" test ("," test)+ ")" -> tests
    | "[" test ("," test)* "]" -> list | _EMPTY -> list
    | "[" expr ".." expr end -> closed | ("(" | "]") expr ".." expr end -> open
    | "{{" (entry ("," entry)*)? "}}" -> context
    | _IF expr _THEN expr _ELSE expr -> conditional
    | QUANTIFIER NAME _IN expr ("," NAME _IN expr)* _SATISFIES expr -> quantified
    | _FUNCTION "(" (NAME ("," NAME)*)? ")" expr -> function
entry: (NAME | STRING) ":" test
end: "]" -> closed | (")" | _OPEN_END) -> open

NAME: /`[^`]+`|{_NAME.pattern}/
NUMBER: /([0-9]+(\.[0-9]+)?|\.[0-9]+)([eE][-+]?[0-9]+)?/
STRING: /{_STRING}/
CONSTANT: /(true|false|null)(?!{_PART})/
QUANTIFIER: /(some|every)(?!{_PART})/
COMPARE: /<=|>=|!=|[<>=]/
PLUS: "+"
MINUS: "-"
POWER.2: "**"
TIMES: /\*|\/(?![\/*])/
_EMPTY.3: /\[\s*\](?!\s*(?!(and|or|then|else|satisfies)\b)[-\w".])/
_OPEN_END.2: /\[(?=\s*($|[,)\]}}]|(and|or|then|else)\b))/
_INSTANCE: /instance\s+of\b/
%ignore /\s+/
%ignore /{_COMMENT}/
""" + "".join(
    f"_{word.upper()}: /{word}(?!{_PART})/\n"
    for word in ("and", "or", "in", "if", "then", "else", "between", "satisfies", "function")
)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", start="tests")


class Names:
    """The names in reach that hold keywords or symbols, which the grammar alone would split."""

    def __init__(self, names: Iterable[str] = (), members: Iterable[str] = ()) -> None:
        """`members` are names only after a dot."""
        self.awkward = frozenset(filter(_is_awkward, names))
        self.members = frozenset(filter(_is_awkward, members))

    def plus(self, names: Iterable[str]) -> Names:
        """These and some more."""
        more = set(filter(_is_awkward, names))
        return self if more <= self.awkward else Names(self.awkward | more, self.members)

    def parse(self, text: Text) -> list[Syntax]:
        """The unary tests in a text; an expression is one of them."""
        if text.language:
            raise LawtestError(f'the expression language "{text.language}" is not supported; only FEEL is')
        return _parse(text.source, self.awkward, self.members)


def is_simple(source: str) -> bool:
    """Whether a text is one name, or one path of names."""
    return all(_NAME.fullmatch(part) for part in source.split("."))


def _is_awkward(name: str) -> bool:
    return (
        not _NAME.fullmatch(name) and re.match(r"[^\W\d]", name) is not None and name not in ("true", "false", "null")
    )


@lru_cache(256)
def _quoting(names: frozenset[str], members: frozenset[str]) -> re.Pattern[str]:
    def either(some: Iterable[str]) -> str:
        longest_first = sorted(some, key=lambda name: (-len(name), name))
        return "|".join(re.escape(name).replace(r"\ ", r"\s+") for name in longest_first) or "(?!)"

    known = rf"{either({*names, *_BUILT_IN})}|(?<=\.)(?:{either(members)})"
    # A keyword or a number is passed over whole, or its tail would be taken for the start of a name.
    return re.compile(rf"{_STRING}|`[^`]+`|{_COMMENT}|({known})(?!{_PART})|{_NAME.pattern}|instance\s+of|{_PART}+")


@lru_cache(50_000)
def _parse(source: str, names: frozenset[str], members: frozenset[str]) -> list[Syntax]:
    if len(source) > MAX_LENGTH:
        raise LawtestError(f"the expression is longer than the limit of {MAX_LENGTH:,} characters")
    quoted = _quoting(names, members).sub(lambda found: f"`{found[1]}`" if found[1] else found[0], source)
    try:
        return _parser().parse(quoted).children  # type: ignore[return-value]
    except UnexpectedInput as error:
        ended = getattr(error, "token", None) is not None and error.token.type == "$END"  # type: ignore[attr-defined]
        rest = "" if ended else plain_name(quoted[error.pos_in_stream :].replace("`", ""))
    shown, bare = plain_name(source)[:200], re.sub(_STRING, '""', source)
    if re.search(r"\bfor\b.+\bin\b.+\breturn\b", bare, re.DOTALL):
        raise LawtestError(f"`for … return` makes a list, which is not supported: `{shown}`")
    hint = next((f"; {hint}" for pattern, hint in _HINTS.items() if re.search(pattern, bare)), "")
    where = f"from `{rest[:30]}` on" if rest else "as it ends too soon"
    raise LawtestError(f"cannot read `{shown}` as FEEL, {where}{hint}")


def name_of(token: str) -> str:
    """The name that a token spells, which in a context may be a string."""
    return string_of(token) if token.startswith('"') else plain_name(token.strip("`"))


def string_of(token: str) -> str:
    """The text that a string literal spells."""
    text = _ESCAPE.sub(lambda x: _ESCAPED.get(x[3], x[3]) if x[3] else chr(int(x[1] or x[2], 16)), token[1:-1])
    try:
        return text.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise LawtestError(f"{token[:200]} holds half of a character") from None
