"""Asking, validating and correcting."""

from decimal import Decimal

import pytest
from pydantic import BaseModel

from lawtest.errors import LawtestError, Place
from lawtest.llm.errors import CutOff, InvalidReply, Outage
from lawtest.llm.options import Role
from lawtest.llm.usage import Usage
from tests.llm.sample import GOOD, Age, ask
from tests.llm.scripted import COST, CUT_OFF, OUTAGE, ScriptedModel


@pytest.mark.parametrize(
    "text",
    [
        GOOD,
        f"```json\n{GOOD}\n```",
        f"Here {{it}} is:\r\n```JSON\r\n{GOOD}\r\n```\r\nAnything else?",
        f"```\n{GOOD}```",
        f'A draft:\n```json\n{{"age": 1}}\n```\nBetter:\n```json\n{GOOD}\n```',
        f"```python\nage = 18\n```\nSo:\n```json\n{GOOD}\n```",
        f"The answer is {GOOD}.",
        f"```json {GOOD} ```",
        '```json\n{"age": 18, "note": "a ``` inside"}\n```',
    ],
)
def test_json_is_found_in_a_reply(root, text):
    with ScriptedModel(text).client(root) as client:
        assert ask(client).value == Age(age=18)


def test_numbers_stay_exact(root):
    class Rate(BaseModel):
        rate: Decimal

    with ScriptedModel('{"rate": 0.10000000000000000001}').client(root) as client:
        assert client.ask("m", "age", {"text": ""}, Rate).value.rate == Decimal("0.10000000000000000001")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "the reply is empty"),
        ("I would rather not.", "not valid JSON"),
        ("{}", "age: Field required"),
        ("[]", "the reply: Input should be"),
        ('{"age": 1, "age": 2}', 'the key "age" appears twice'),
        ("[" * 100_000, "nested deeper"),
    ],
    ids=["empty", "prose", "missing", "list", "twice", "deep"],
)
def test_problems_go_back_to_the_model(root, text, problem):
    model = ScriptedModel(text, GOOD)
    with model.client(root) as client:
        assert ask(client).usage == Usage(2, 200, 40, 2 * COST, 500)
    assert problem in model.requests[1].messages[-1].content
    assert all(message.content for message in model.requests[1].messages)


def test_a_check_may_yield_problems_or_raise_one_and_no_path_is_sent(root):
    def check(value):
        if value.age == 1:
            yield from ("too young", "not in the text")
        if value.age == 2:
            raise LawtestError("unknown fact", Place(root / "rules.yaml", 3, "Of age"))

    model = ScriptedModel({"age": 1}, {"age": 2}, GOOD)
    with model.client(root) as client:
        assert ask(client, check=check).value.age == 18
    assert "- too young\n- not in the text" in model.requests[1].text
    assert model.requests[2].problems == ('in "Of age": unknown fact',)


def test_corrections_are_bounded_and_the_failure_replays(root):
    model = ScriptedModel(lambda _: "{}")
    for record in ("missing", "none"):
        with model.client(root, record=record) as client, pytest.raises(InvalidReply, match="2 corrections") as caught:
            ask(client)
        assert caught.value.usage.cost == 3 * COST
    assert len(model.requests) == 3


def test_an_outage_inside_a_check_is_not_blamed_on_the_reply(root):
    model = ScriptedModel(GOOD, OUTAGE)
    with model.client(root) as client, pytest.raises(Outage):
        ask(client, check=lambda _: [ask(client, text="another").text])
    assert len(model.requests) == 2


def test_a_cut_off_reply_is_paid_for_once_a_run(root):
    with ScriptedModel(CUT_OFF).client(root) as client:
        for _ in range(2):
            with pytest.raises(CutOff) as caught:
                ask(client)
            assert caught.value.usage.cost == COST
        assert client.summary() == ["scripted/model: 1 call cut off, 100 tokens in, 20 out, $0.00014"]


def test_plain_text_is_asked_for_without_a_schema(root):
    model = ScriptedModel("Eighteen.")
    with model.client(root) as client:
        assert client.ask("m", "age", {"text": "x"}).value == "Eighteen."
    assert model.requests[0].text == "Read this provision.\n\nx\n\nWhat is the lowest age that it admits?"


def test_a_role_stays_pinned_while_another_model_is_on_trial(root):
    with ScriptedModel(GOOD).client(root, roles={Role.MATCHER: "old"}, trial=["new"]) as client:
        assert ask(client, Role.MATCHER).model == "old"
        assert client.settings.on_trial(Role.FORMALIZER) == ("new",)
        with pytest.raises(LawtestError, match="set lawtest_verbalizer"):
            ask(client, Role.VERBALIZER)


def test_text_put_into_a_prompt_stays_text(root):
    text = r"{{ text }} {{ schema }} {0} $x \1 \g<0> %s"
    model = ScriptedModel(GOOD)
    with model.client(root) as client:
        ask(client, text=text)
    assert f"\n{text}\n" in model.requests[0].text


def test_a_project_overrides_a_shipped_prompt(root):
    (root / "prompts" / "correction.md").write_text("Again! {{problems}}")
    model = ScriptedModel("{}", GOOD)
    with model.client(root) as client:
        ask(client)
    assert model.requests[1].messages[-1].content == "Again! - age: Field required"


@pytest.mark.parametrize(
    ("name", "template", "message"),
    [
        ("age", "Read\n{{ txet }}", r'age.md:2: unknown placeholder "txet"; did you mean "text"'),
        ("age", "\n", "age.md: the prompt is empty"),
        ("ages", "Read", 'there is no prompt "ages"; did you mean "age"'),
    ],
)
def test_a_bad_prompt_is_named(root, name, template, message):
    (root / "prompts" / "age.md").write_text(template)
    with ScriptedModel().client(root) as client, pytest.raises(LawtestError, match=message):
        client.ask("m", name, {"text": ""})
