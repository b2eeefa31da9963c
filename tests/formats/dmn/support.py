"""DMN files from a few words."""

from xml.sax.saxutils import escape, quoteattr

import lawtest
from lawtest.formats.dmn import read_dmn
from lawtest.rules.model import NULL

DMN = "https://www.omg.org/spec/DMN/20191111/MODEL/"
CAMUNDA = 'xmlns:camunda="http://camunda.org/schema/1.0/dmn"'


def tag(element, /, *body, **attributes):
    spelt = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items() if value is not None)
    return f"<{element}{spelt}>{''.join(body)}</{element}>"


def text(element, source, **attributes):
    return "" if source is None else tag(element, tag("text", escape(source)), **attributes)


def boxed(logic):
    return logic if logic.endswith(">") else text("literalExpression", logic)


def key(name):
    return "_" + name.encode().hex()


def given(name, type_=None):
    return tag("inputData", tag("variable", name=name, typeRef=type_), id=key(name), name=name)


def requirements(needs):
    return "".join(tag("informationRequirement", tag("requiredDecision", href=f"#{key(x)}")) for x in needs)


def decision(name, logic, *needs, type_=None):
    variable = tag("variable", name=name, typeRef=type_)
    return tag("decision", variable, requirements(needs), boxed(logic), id=key(name), name=name)


def knowledge(name, parameters, logic, *needs):
    formal = (tag("formalParameter", name=x, typeRef=type_) for x, type_ in parameters.items())
    body = tag("encapsulatedLogic", *formal, boxed(logic))
    return tag("businessKnowledgeModel", requirements(needs), body, id=key(name), name=name)


def context(entries):
    return tag("context", *(tag("contextEntry", tag("variable", name=x) if x else "", boxed(y)) for x, y in entries))


def invocation(name, arguments):
    bindings = (tag("binding", tag("parameter", name=x), boxed(y)) for x, y in arguments.items())
    return tag("invocation", boxed(name), *bindings)


def item(name, type_=None, allowed=None, *components, element="itemDefinition", **attributes):
    base = tag("typeRef", type_) if type_ else ""
    return tag(element, base, text("allowedValues", allowed), *components, name=name, **attributes)


def column(source, type_=None, allowed=None):
    return tag("input", text("inputExpression", source, typeRef=type_), text("inputValues", allowed))


def output(name=None, type_=None, allowed=None, default=None):
    return tag("output", text("outputValues", allowed), text("defaultOutputEntry", default), name=name, typeRef=type_)


def table(policy, inputs, rows, outputs=None):
    """A row is its cells between bars. Each stands on a line of its own."""
    inputs = [x if x.endswith(">") else column(x) for x in inputs]
    rules = []
    for row in rows:
        cells = [cell.strip() for cell in row.split("|")]
        entries = (text("inputEntry" if n < len(inputs) else "outputEntry", x) for n, x in enumerate(cells))
        rules.append("\n" + tag("rule", *entries))
    policy, aggregation = ("COLLECT", policy) if policy in ("SUM", "MIN", "MAX", "COUNT") else (policy, None)
    return tag("decisionTable", *inputs, *(outputs or [output()]), *rules, hitPolicy=policy, aggregation=aggregation)


def write(path, *elements, vendor="", namespace=DMN):
    head = f'<definitions xmlns="{namespace}" {vendor} name="m" namespace="m">'
    path.write_text("\n".join([head, *elements, "</definitions>"]), encoding="utf-8")
    return path


def read(folder, *elements, outcome=None, facts=None, **options):
    return read_dmn(write(folder / "model.dmn", *elements, **options), outcome, facts)


def decide(rules, facts=None, **more):
    """The outcome, with None for null."""
    ruling = lawtest.evaluate(rules, (facts or {}) | more, strict=False)
    assert not ruling.missing
    return None if ruling.outcome is NULL else ruling.outcome
