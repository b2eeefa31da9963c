"""The definitions that a translation makes, each under a name of its own."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace
from functools import partial
from itertools import count

from lawtest.errors import Place
from lawtest.formats.dmn import values as v
from lawtest.formats.dmn.values import Code, Record, Value
from lawtest.rules.expressions import name_text
from lawtest.rules.model import Node, Table


class Definitions:
    """Nodes by name. None takes the name of an input."""

    def __init__(self, inputs: Container[str], labels: dict[str, str]) -> None:
        """`labels` has the title of each decision by the name that expressions use."""
        self.inputs, self.labels = inputs, labels
        self.nodes: dict[str, Node] = {}
        self.referred: dict[str, Node] = {}  # by the source that refers to each
        self._made: dict[tuple[str, str | Table], str] = {}

    def add(self, path: str, body: str | Table, place: Place) -> str:
        """Define something, and give the source that refers to it."""
        if (path, body) not in self._made:
            others = (f"{path} ({'decision' if number == 1 else number})" for number in count(1 + (path in self.nodes)))
            name = path if self._is_free(path) else next(filter(self._is_free, others))
            head, dot, rest = name.partition(".")
            label = self.labels.get(name) or self.labels.get(head, head) + dot + rest
            source, table = (body, None) if isinstance(body, str) else (None, body)
            node = Node(label, source=source, table=table, is_condition=False, place=place)
            self.nodes[name] = self.referred[name_text(name)] = node
            self._made[path, body] = name_text(name)
        return self._made[path, body]

    def _is_free(self, name: str) -> bool:
        return name not in self.nodes and name not in self.inputs and name != "outcome"

    def named(self, path: str, value: Value, place: Place) -> Value:
        """A value by way of a definition, or a context by way of one for each entry."""
        if isinstance(value, Record):

            def entry(name: str) -> Value:
                return self.named(f"{path}.{name}", value.get(name), place)

            return Record({name: partial(entry, name) for name in value.fields}, value.shape)
        if not isinstance(value, Code) or self._is_own(path, value):
            return value
        return reference(self.add(path, value.text, place), value)

    def _is_own(self, path: str, code: Code) -> bool:
        node = self.referred.get(code.text)
        return node is not None and self._made.get((path, node.table or node.source or "")) == code.text


def reference(text: str, code: Code) -> Code:
    """Source that names a definition, with all that is known of its value."""
    return replace(code, text=text, binding=v.ATOM, fixed=False, plainer=None, among=code.options)
