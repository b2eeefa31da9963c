import pytest

from lawtest.compare.alignment import align
from lawtest.compare.lint import lint, near_misses
from lawtest.errors import Place
from lawtest.formats.document import parse_yaml
from tests.trees import read


def rules(body):
    return read(parse_yaml(f"facts: {{n: {{type: integer, min: 0}}}}\noutcome: {{label: O, {body}}}", Place()))


@pytest.mark.parametrize(
    ("body", "remarks"),
    [
        ("all: [a, {when: n > 3}]", []),
        ("any: [a, {label: X, when: n < 0}]", [("can never hold", "X")]),
        ("all: [{label: X, when: n > 3}, {label: Y, when: n > 5}]", [("can never matter", "X")]),
        ("value: 1 if n < 9 else 2 if n < 5 else 3", [("can never matter", "n < 5")]),
        ("all: [{when: n > 5}, {when: n < 3}]", [("constant", "O")]),
        ("all: [{label: G, any: [a, b]}, {label: H, any: [a, n > 1]}]", [("recurs", "a")]),
        ("all: [a, N]", [("unused", "n")]),
    ],
)
def test_remarks(body, remarks):
    assert [(remark.kind, remark.subject) for remark in lint(rules(body))] == remarks


def test_a_near_identical_label_that_did_not_match():
    found = near_misses(align(rules("all: [Habitual residence, Carer]"), rules("all: [Habitual residency, Veteran]")))
    assert [remark.subject for remark in found] == ["Habitual residency"]
