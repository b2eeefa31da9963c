"""YAML and JSON into plain data that remembers its lines.

YAML scalars stay the text that was typed (`no`, `010`, `5.10`), and only an empty one is None. JSON keeps its
types, with fractions as exact decimals.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lawtest.errors import LawtestError, Place
from lawtest.files import read_text
from lawtest.recursion import deep_recursion

if TYPE_CHECKING:
    import yaml
else:
    # The C parser keeps the classes of the first import of yaml, which an in-process pytester run later undoes.
    from yaml._yaml import yaml

# Room for the largest rules that are allowed: a rulemap spends two levels and up to seven values on a node.
MAX_NESTING = 420
MAX_VALUES = 750_000
TOO_DEEP = "nested deeper than the limit of 200 levels"
TOO_MANY = "more than the limit of 100,000 nodes"


class Mapping(dict[str, Any]):
    """A mapping with its own line and that of each key. `flow` marks one written inside `{…}` in YAML."""

    __slots__ = ("flow", "line", "lines")

    def __init__(self, line: int = 0, flow: bool = False) -> None:
        self.line = line
        self.flow = flow
        self.lines: dict[str, int] = {}


class Sequence(list[Any]):
    """A list with the line of each item."""

    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: list[int] = []


def read_document(path: Path) -> Any:
    """The data in a file: JSON if it is named `.json`, and YAML otherwise."""
    parse = parse_json if path.suffix.lower() == ".json" else parse_yaml
    return parse(read_text(path), Place(path))


def place_of(data: Any, key: str | int, outer: Place) -> Place:
    """The place of `data[key]`, or `outer` where its line is not known."""
    if isinstance(data, Mapping):
        return Place(outer.file, data.lines.get(str(key), data.line), outer.label)
    if isinstance(data, Sequence) and isinstance(key, int) and key < len(data.lines):
        return Place(outer.file, data.lines[key], outer.label)
    return outer


def parse_yaml(text: str, place: Place) -> Any:
    """The one document in a YAML text."""
    loader = yaml.CBaseLoader(text)
    try:
        return _build(iter(loader.get_event, None), place)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        problem = f"not valid YAML: {error.problem}"
        if "nesting depth" in problem:
            problem = TOO_DEEP
        elif ":\xa0" in text:
            problem += '; a ":" is followed by a no-break space, as in text from a web page; type a plain one'
        elif "mapping values are not allowed" in problem:
            problem += '; put quotes around text that contains ": "'
        elif "flow" in (error.context or ""):
            problem += "; inside {…} and […] YAML splits text at commas, so write expressions in block style"
        elif mark and "\t" in text.split("\n")[min(mark.line, text.count("\n"))]:
            problem += "; indent with spaces, not tabs"
        raise LawtestError(problem, place._replace(line=mark.line + 1 if mark else None)) from None
    except yaml.YAMLError as error:
        raise LawtestError(f"not valid YAML: {str(error).splitlines()[0]}", place) from None


def _build(events: Iterator[Any], place: Place) -> Any:
    documents = Sequence()
    parent: Any = documents
    key: str | None = None
    stack: list[tuple[Any, str | None, int]] = []  # each open collection's parent, anchor, and count at its start
    anchors: dict[str, tuple[Any, int]] = {}
    count = 0
    for event in events:
        kind = type(event)
        if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            outer, anchor, start = stack.pop()
            if anchor:
                anchors[anchor] = parent, count - start
            parent = outer
            continue
        line = event.start_mark.line + 1
        size = 1
        if kind is yaml.ScalarEvent:
            value = event.value if event.value or event.style else None
            if event.anchor:
                anchors[event.anchor] = value, 1 + len(event.value) // 64
        elif kind is yaml.MappingStartEvent:
            value = Mapping(line, bool(event.flow_style))
        elif kind is yaml.SequenceStartEvent:
            value = Sequence()
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise LawtestError(f"the alias *{event.anchor} has no anchor above it", place._replace(line=line))
            value, size = anchors[event.anchor]
        else:
            continue
        if getattr(event, "tag", None):
            raise LawtestError('YAML tags are not read; quote text that starts with "!"', place._replace(line=line))
        if type(parent) is Sequence:
            parent.append(value)
            parent.lines.append(line)
        elif key is not None:
            parent[key], key = value, None
        elif not isinstance(value, str):
            raise LawtestError("a key must be text", place._replace(line=line))
        elif value in parent:
            raise _twice(value, parent, place._replace(line=line))
        else:
            key = value
            parent.lines[key] = line
            continue
        if kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            stack.append((parent, event.anchor, count))
            parent = value
        count += size
        if count > MAX_VALUES or len(stack) > MAX_NESTING:
            problem = f"{TOO_MANY}, with aliases counted as expanded" if count > MAX_VALUES else TOO_DEEP
            raise LawtestError(problem, place._replace(line=line))
    if len(documents) > 1:
        raise LawtestError("the file holds more than one YAML document", place_of(documents, 1, place))
    return documents[0] if documents else None


def parse_json(text: str, place: Place) -> Any:
    """The value in a JSON text whose first line is `place.line`."""
    if text.count(",") > MAX_VALUES and any(islice(_JSON_COMMA.finditer(text), MAX_VALUES, None)):
        raise LawtestError(TOO_MANY, place)
    first = place.line or 1
    objects = _object_lines(text, first, place)

    def mapping(pairs: list[tuple[str, Any]]) -> Mapping:
        line, *key_lines = next(objects)
        result = Mapping(line)
        for (key, value), key_line in zip(pairs, key_lines, strict=True):
            if key in result:
                raise _twice(key, result, place._replace(line=key_line))
            result[key] = value
            result.lines[key] = key_line
        return result

    try:
        data = json.loads(text, object_pairs_hook=mapping, parse_float=Decimal, parse_constant=Decimal)
        if re.search(r"\\u[dD][89a-fA-F]", text):
            json.dumps(data, ensure_ascii=False, default=str).encode()  # fails on half a surrogate pair
    except json.JSONDecodeError as error:
        before, at = text[: error.pos].rstrip()[-1:], text[error.pos : error.pos + 1]
        cause = "it allows no comments" if at in ("/", "#") else error.msg
        cause = "it allows no comma after the last item" if before == "," and at in ("]", "}") else cause
        raise LawtestError(f"not valid JSON: {cause}", place._replace(line=first + error.lineno - 1)) from None
    except RecursionError:
        raise LawtestError(TOO_DEEP, place) from None
    except (ValueError, ArithmeticError):
        raise LawtestError("not valid JSON: it holds an oversized number or half a character", place) from None
    return data


_JSON_COMMA = re.compile(r'(?:"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^",]++)*+(?:,|\Z)', re.DOTALL)  # up to one outside text
_JSON_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"(\s*+:)?|[{}]')


def _object_lines(text: str, line: int, place: Place) -> Iterator[list[int]]:
    """For each JSON object, in the order in which they close: its line, then the line of each key."""
    stack: list[list[int]] = []
    position = count = 0
    for token in _JSON_TOKEN.finditer(text):
        start = token.start()
        line += text.count("\n", position, start)
        position = start
        if token.lastindex:
            stack[-1].append(line)
        elif text[start] == "}":
            yield stack.pop()
        elif text[start] == "{":
            stack.append([line])
            count += 1
            if count > MAX_VALUES // 7:
                raise LawtestError(TOO_MANY, place._replace(line=line))


def _twice(key: str, mapping: Mapping, place: Place) -> LawtestError:
    return LawtestError(f'the key "{key}" appears twice (first on line {mapping.lines[key]})', place)


class _Dumper(yaml.CSafeDumper):
    """Writes text that spans lines as a block, so that it diffs line by line."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)
_Dumper.add_representer(Mapping, lambda dumper, data: dumper.represent_dict(data))
_Dumper.add_representer(Sequence, lambda dumper, data: dumper.represent_list(data))


def dump_yaml(data: Any) -> str:
    """Plain data as block-style YAML, keys in their given order and no line wrapped."""
    with deep_recursion():
        return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
