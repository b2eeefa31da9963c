"""The conformance kit and the Dutch models, through the command line."""

import json
from pathlib import Path

import pytest
from lxml import etree

from lawtest.cli.main import main

DATA = Path(__file__).parents[4] / "shared/data"
pytestmark = pytest.mark.skipif(not DATA.exists(), reason="the DMN models are not beside the checkout")
XSI = "{http://www.w3.org/2001/XMLSchema-instance}"


def value_of(element):
    if element.find("{*}list") is not None:
        return []
    if components := element.findall("{*}component"):
        return {part.get("name"): value_of(part) for part in components}
    value = element.find("{*}value")
    if value is None or value.get(XSI + "nil") == "true":
        return None
    read = {"decimal": float, "double": float, "boolean": "true".__eq__}
    return read.get(value.get(XSI + "type", "").rpartition(":")[2], str)(value.text or "")


def expectations(path):
    """The facts, outcome and value of each result, or of each of its components."""
    for case in etree.parse(path).iterfind("{*}testCase"):
        facts = {node.get("name"): value_of(node) for node in case.iterfind("{*}inputNode")}
        for result in case.iterfind("{*}resultNode"):
            name, value = result.get("name"), value_of(result.find("{*}expected"))
            parts = {f"{name}.{key}": x for key, x in value.items()} if isinstance(value, dict) else {name: value}
            yield from ((facts, *part) for part in parts.items())


@pytest.mark.parametrize("tests", sorted(DATA.glob("dmn-tck/*-test-*.xml")), ids=lambda path: path.name[:4])
def test_the_conformance_kit_gives_its_values_and_lists_are_refused(tests, tmp_path, capsys):
    model, cases = tests.with_name(tests.name.partition("-test-")[0] + ".dmn"), tmp_path / "cases.jsonl"
    for facts, outcome, expected in expectations(tests):
        cases.write_text(json.dumps({"facts": facts}))
        code = main(["eval", str(model), str(cases), "--outcome", outcome])
        out, err = capsys.readouterr()
        if expected == []:
            assert (code, "gives a list, which is not supported" in err) == (2, True)
        else:
            assert code == 0, err
            # The kit rounds its expected values, and its own runners compare them to eight places.
            close = pytest.approx(expected, abs=1e-8, rel=0) if isinstance(expected, float) else expected
            assert json.loads(out)["outcome"] == close and "missing" not in json.loads(out), outcome


REFUSED = {
    "Student-finance-application": "`not missendeMaand` is not FEEL",
    "ZorgtoeslagVoorwaardenCheck": 'the function "date and time" is not supported',
}


@pytest.mark.parametrize("model", sorted(DATA.glob("dmn-dutch/*.dmn")), ids=lambda path: path.stem)
def test_a_dutch_model_converts_or_is_refused_for_a_named_cause(model, capsys):
    assert main(["convert", str(model)]) == (2 if model.stem in REFUSED else 0)
    assert REFUSED.get(model.stem, "proved equivalent") in capsys.readouterr().err
