"""A DMN file's XML into its model. No entity is expanded, and nothing outside the file is read."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from lxml import etree

from lawtest.errors import LawtestError, Place
from lawtest.files import MAX_BYTES, open_text
from lawtest.formats.dmn.model import (
    Box,
    DecisionTable,
    Element,
    Entry,
    Input,
    Item,
    Logic,
    Model,
    Output,
    Rule,
    Text,
    plain_name,
)
from lawtest.rules.model import MAX_DEPTH, MAX_NODES

MAX_TAGS = 2_000_000
_NAMESPACE = re.compile(r"https?://www\.omg\.org/spec/DMN/20\d{6}/(MODEL/?|dmn\d*\.xsd)")
_LOOSE = re.compile("camunda|operaton|cibseven|flowable|activiti")
_ELEMENTS = ("decision", "inputData", "businessKnowledgeModel", "decisionService")
_LOGIC = ("literalExpression", "decisionTable", "context", "invocation", "functionDefinition", "list", "conditional")
_LOGIC_REFUSED = ("relation", "filter", "for", "some", "every")


def read_model(path: Path) -> Model:
    """The model in a file."""
    root = _parse(path)
    name = etree.QName(root)
    if name.localname != "definitions" or not _NAMESPACE.fullmatch(name.namespace or ""):
        problem = f'this is not a DMN 1.1 to 1.5 model: it starts with <{name.localname}> of "{name.namespace or ""}"'
        raise LawtestError(problem, Place(path, root.sourceline))
    return _Reader(root, path, f"{{{name.namespace}}}").model()


def _parse(path: Path) -> Any:
    with open_text(path) as stream:
        data = stream.buffer.read(MAX_BYTES + 1)  # as bytes, since XML states its own encoding
    if len(data) > MAX_BYTES:
        raise LawtestError(f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB", Place(path))
    if not data.strip():
        raise LawtestError("the file is empty", Place(path))
    if data.count(b"<") > MAX_TAGS:
        raise LawtestError(f"more than the limit of {MAX_TAGS:,} XML tags", Place(path))
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    too_deep = f"nested deeper than the limit of {MAX_DEPTH} levels"
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        reason = re.sub(r", line \d+, column \d+$", "", error.msg).strip()
        problem = too_deep if "Excessive depth" in reason else f"the XML is not well-formed: {reason}"
        raise LawtestError(problem, Place(path, error.lineno)) from None
    if root.getroottree().docinfo.doctype:
        raise LawtestError("a DOCTYPE is not read, nor are its entities; remove it", Place(path))
    if deep := root.xpath("/*" * (MAX_DEPTH + 1)):
        raise LawtestError(too_deep, Place(path, deep[0].sourceline))
    return root


class _Reader:
    def __init__(self, root: Any, path: Path, prefix: str) -> None:
        self.root, self.path, self.prefix = root, path, prefix
        self.language, self.text_tag = root.get("expressionLanguage"), prefix + "text"

    def children(self, parent: Any, *tags: str) -> list[Any]:
        return [] if parent is None else list(parent.iterchildren(*(self.prefix + tag for tag in tags)))

    def child(self, parent: Any, *tags: str) -> Any:
        return next(iter(self.children(parent, *tags)), None)

    def model(self) -> Model:
        root = self.root
        if sum(1 for _ in root.iter(*(self.prefix + x for x in (*_ELEMENTS, "rule", "contextEntry")))) > MAX_NODES:
            raise LawtestError(f"more than the limit of {MAX_NODES:,} nodes", Place(self.path))
        elements: dict[str, Element] = {}
        for element in map(self.element, self.children(root, *_ELEMENTS)):
            if (first := elements.setdefault(element.id, element)) is not element:
                problem = f'the id "{element.id}" is already that of the element on line {first.line}'
                raise LawtestError(problem, Place(self.path, element.line, element.name))
        imports = frozenset(plain_name(x.get("name", "")) for x in self.children(root, "import"))
        loose = any(_LOOSE.search(uri) for uri in (*root.nsmap.values(), root.get("namespace", "")))
        return Model(self.path, elements, self.items(root, "itemDefinition"), imports, loose)

    def items(self, parent: Any, tag: str) -> dict[str, Item]:
        items = {}
        for item in self.children(parent, tag):
            base, function = self.child(item, "typeRef"), self.child(item, "functionItem")
            type_ref = None if base is None else base.text
            items[plain_name(item.get("name", ""))] = Item(
                type_ref if function is None else function.get("outputTypeRef"),
                self.optional(item, "typeConstraint") or self.optional(item, "allowedValues"),
                self.items(item, "itemComponent"),
                item.get("isCollection") in ("true", "1"),
                function is not None,
            )
        return items

    def element(self, element: Any) -> Element:
        name = plain_name(element.get("name", "")) or element.get("id", "")
        if not name:
            raise LawtestError(f"this <{_tag(element)}> has no name", Place(self.path, element.sourceline))
        variable, type_ref = self.variable(element, "variable")
        own = self.root.get("namespace", "")
        requires = (
            href.partition("#")[2] if href.startswith(("#", f"{own}#")) else href
            for requirement in self.children(element, "informationRequirement", "knowledgeRequirement")
            for href in requirement.xpath("*/@href", smart_strings=False)
        )
        key, line = element.get("id") or name, element.sourceline
        return Element(_tag(element), key, name, variable or name, type_ref, line, tuple(requires), self.logic(element))

    def variable(self, parent: Any, tag: str) -> tuple[str | None, str | None]:
        variable = self.child(parent, tag)
        return (None, None) if variable is None else (plain_name(variable.get("name", "")), variable.get("typeRef"))

    def logic(self, parent: Any) -> Logic:
        return self.expression(self.child(parent, *_LOGIC, *_LOGIC_REFUSED, "encapsulatedLogic"), parent)

    def expression(self, element: Any, parent: Any) -> Logic:
        if element is None:
            return Box("nothing", parent.sourceline)
        box = Box(_tag(element), element.sourceline, element.get("typeRef"))
        match box.tag:
            case "literalExpression":
                return self.text(element)
            case "decisionTable":
                return self.table(element)
            case "context":
                return box._replace(entries=self.entries(element, "contextEntry", "variable"))
            case "invocation":
                return box._replace(entries=self.entries(element, "binding", "parameter"), parts=(self.logic(element),))
            case "list":
                parts = self.children(element, *_LOGIC, *_LOGIC_REFUSED)
                return box._replace(parts=tuple(self.expression(part, element) for part in parts))
            case "conditional":
                return box._replace(parts=tuple(map(self.logic, self.children(element, "if", "then", "else"))))
            case "functionDefinition" | "encapsulatedLogic":
                kind = next((value for key, value in element.items() if key.endswith("kind")), "FEEL")
                if kind not in ("FEEL", "F"):
                    return box._replace(tag=f"{kind} function")
                nothing, parameters = Box("nothing", box.line), self.children(element, "formalParameter")
                entries = tuple(Entry(plain_name(x.get("name", "")), x.get("typeRef"), nothing) for x in parameters)
                return box._replace(tag="function", entries=entries, parts=(self.logic(element),))
        return box

    def entries(self, parent: Any, tag: str, naming: str) -> tuple[Entry, ...]:
        return tuple(Entry(*self.variable(entry, naming), self.logic(entry)) for entry in self.children(parent, tag))

    def text(self, element: Any) -> Text:
        source = ""
        for child in element:
            if child.tag == self.text_tag:
                source = child.text or ""
        language = element.get("expressionLanguage") or self.language
        if language and "feel" in language.lower():
            language = None
        return Text(source.strip(), element.sourceline, language, element.get("typeRef"))

    def optional(self, parent: Any, tag: str) -> Text | None:
        element = self.child(parent, tag)
        return text if element is not None and (text := self.text(element)).source else None

    def table(self, table: Any) -> DecisionTable:
        inputs, outputs, rules = [], [], []
        for column in self.children(table, "input"):
            expression = self.child(column, "inputExpression")
            alias = next((value for key, value in column.items() if key.endswith("}inputVariable")), None)
            text = self.text(column if expression is None else expression)
            inputs.append(Input(text, self.optional(column, "inputValues"), alias or "cellInput"))
        for column in self.children(table, "output"):
            lists = self.optional(column, "outputValues"), self.optional(column, "defaultOutputEntry")
            outputs.append(Output(plain_name(column.get("name", "")), column.get("typeRef"), *lists))
        for rule in self.children(table, "rule"):
            tests, results = (tuple(map(self.text, self.children(rule, x))) for x in ("inputEntry", "outputEntry"))
            notes = (plain_name("".join(x.itertext())) for x in self.children(rule, "description", "annotationEntry"))
            rules.append(Rule(tests, results, "; ".join(filter(None, notes)) or None, rule.sourceline))
        policy, aggregation = table.get("hitPolicy", "UNIQUE"), table.get("aggregation")
        parts = tuple(inputs), tuple(outputs), tuple(rules)
        return DecisionTable(policy, aggregation, *parts, table.sourceline, table.get("typeRef"))


def _tag(element: Any) -> str:
    return str(etree.QName(element).localname)
