from decimal import Decimal

import pytest

from lawtest.errors import LawtestError
from lawtest.llm.errors import NoAnswer
from lawtest.solar.abox import Fact, parse_facts
from lawtest.solar.cases import Case
from lawtest.solar.knowledge import load_knowledge
from lawtest.solar.methods import answer_case
from tests.llm.scripted import CUT_OFF, MODEL, OUTAGE, ScriptedModel
from tests.solar.support import GRANT_TBOX, write_grant

CASE = Case("al", "Al is 30, earns $900 and keeps bees.", "What is Al's grant?", Decimal(500))


def extraction(facts, subject="al"):
    group = {"facts": facts, "confidence": 0.9, "explanation": "stated"}
    return {"subject": subject, "year": None, "assertions": [group], "unexpressed": ["Al keeps bees"]}


@pytest.fixture
def answer(tmp_path):
    def answer(method, model, tbox=GRANT_TBOX):
        knowledge = load_knowledge(write_grant(tmp_path, tbox))
        with model.client(tmp_path) as client:
            return answer_case(method, CASE, knowledge=knowledge, statute="s. 4", client=client, model=MODEL)

    return answer


def test_an_extraction_is_checked_corrected_and_answered(answer):
    good = extraction("Person(al); age(al, 30); income(al, 900)")
    model = ScriptedModel(extraction("income(al, 900); entitled(al); tenent(al)", "Al"), extraction("age(al, 30"), good)
    result = answer("solar", model)
    assert model.requests[1].problems == (
        'entitled(al): "entitled" cannot be asserted: state the facts that it follows from',
        'tenent(al): unknown property "tenent"; did you mean "tenant"?',
        'the subject "Al" is in no assertion',
        "income(al, 900): whoever has an income has an age",
    )
    assert "cannot read `age(al, 30`" in model.requests[2].problems[0]
    assert (result.amount, result.unexpressed, result.usage.calls) == (500, ("Al keeps bees",), 3)
    assert (result.statements[0].confidence, result.abox.individuals) == (0.9, {"al": "Person"})
    assert [step.rule.cite for step in result.inference.trace()] == ["s. 4"]


def test_the_request_has_the_vocabulary_and_survives_an_edit_to_the_rules(answer):
    model = ScriptedModel(extraction("age(al, 30)"))
    assert answer("solar", model).amount == 500
    for part in "age(Person, integer) [one value]: in whole years", "whoever has an income", CASE.text, CASE.question:
        assert part in model.requests[0].text
    assert answer("solar", ScriptedModel(), GRANT_TBOX.replace("18", "31")).amount == 0


@pytest.mark.parametrize(
    ("method", "reply", "amount"),
    [
        ("zero-shot", "In 2020 Al gets $500.", 500),
        ("zero-shot", "I would rather not.", None),
        ("zero-shot", CUT_OFF, None),
        ("chain-of-code", "So:\n```python\ndef solve():\n    return 5 * 100\n```\nIt prints\n```\n500\n```", 500),
        ("chain-of-code", "def solve():\n    return 1 / 0", None),
        ("chain-of-code", "I would rather not.", None),
        ("chain-of-code", CUT_OFF, None),
        ("solar", "I would rather not.", None),
    ],
)
def test_a_useless_reply_is_a_wrong_answer(answer, method, reply, amount):
    model = ScriptedModel(lambda request: reply)
    result = answer(method, model)
    assert (result.amount, result.error is None) == (amount, amount is not None)
    assert result.usage.calls == len(model.requests) == (3 if method == "solar" else 1)
    assert ("s. 4" in model.requests[0].text) == (method != "solar")


@pytest.mark.parametrize("method", ["solar", "zero-shot", "chain-of-code"])
def test_an_outage_is_not_scored(answer, method):
    with pytest.raises(NoAnswer):
        answer(method, ScriptedModel(OUTAGE))


def test_facts_need_assertions(answer):
    with pytest.raises(LawtestError, match='needs the case\'s "assertions"'):
        answer("facts", ScriptedModel())


def test_facts_read_back_as_they_are_printed():
    facts = [Fact("p", ("a", 'say "x"; (y, z) \\', "-1.5", "", "é")), Fact("q", ("2017-01-01",))]
    assert parse_facts("; ".join(map(str, facts))) == facts
    assert parse_facts("p(e , farm work)\nq('a');") == [Fact("p", ("e", "farm work")), Fact("q", ("a",))]
