"""Real litellm, against the loopback server."""

import logging
import threading
import traceback
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from email.utils import format_datetime

import pytest

from lawtest.llm.client import Client
from lawtest.llm.errors import CutOff, DryRun, ModelError, Outage, OverBudget, Rejected
from lawtest.llm.settings import ModelSettings, Settings
from tests.llm.loopback import INPUT_TOKENS, OUTPUT_TOKENS, Loopback, Turn
from tests.llm.sample import GOOD, ask, recordings

KEY = "not-a-real-key-4f9a1c77d2e0"
PRICES = {"input_price": 1, "output_price": 2}
both = pytest.mark.parametrize("model", ["openai/loopback", "anthropic/loopback"])


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(name, KEY)


@pytest.fixture
def waits(monkeypatch):
    """The waits between attempts, noted and not sat through."""
    noted = []

    class Unwaited(threading.Event):
        def wait(self, timeout=None):
            noted.append(timeout)

    monkeypatch.setattr("lawtest.llm.calls.Event", Unwaited)
    return noted


@pytest.fixture
def listed():
    """A model that litellm's list knows, with prices and native structured output."""
    from lawtest.llm.provider import litellm

    prices = {"input_cost_per_token": 3e-6, "output_cost_per_token": 5e-6}
    abilities = {"litellm_provider": "openai", "mode": "chat", "supports_response_schema": True}
    litellm.register_model({"openai/listed": {**prices, **abilities, "max_output_tokens": 4096}})
    return "openai/listed"


def client(root, server, tuning=None, **settings):
    per_model = [("*", ModelSettings(api_base=server.url, **tuning or {}))]
    return Client(Settings(root=root, record="missing", per_model=per_model, **settings))


@both
def test_a_reply_comes_with_its_usage_and_the_settings_arrive(root, model):
    with Loopback(GOOD) as server, client(root, server, {"temperature": 0.5, "max_tokens": 77, **PRICES}) as models:
        answer = ask(models, model)
    assert answer.value.age == 18
    assert (answer.usage.input_tokens, answer.usage.output_tokens) == (INPUT_TOKENS, OUTPUT_TOKENS)
    assert answer.usage.cost == Decimal("0.00018")
    [body] = server.bodies
    assert (body["temperature"], body["max_tokens"]) == (0.5, 77)
    assert not {"response_format", "tools", "output_format"} & body.keys()


@both
def test_native_structured_output_sends_the_schema(root, model):
    with Loopback(GOOD) as server, client(root, server, {"structured": "native"}) as models:
        assert ask(models, model).value.age == 18
    assert "'age'" in str({key: value for key, value in server.bodies[0].items() if key != "messages"})


def test_a_listed_model_gets_its_price_its_limit_and_native_output(root, listed):
    with Loopback(GOOD) as server, client(root, server, budget=1) as models:
        assert ask(models, listed).usage.cost == Decimal("0.00051")
    assert server.bodies[0]["max_tokens"] == 4096
    assert server.bodies[0]["response_format"]["type"] == "json_schema"


def test_a_schema_that_the_provider_refuses_is_left_to_the_prompt(root, listed):
    with Loopback(Turn("recursive schema", 400), GOOD) as server, client(root, server) as models:
        assert ask(models, listed).value.age == 18
    assert ["response_format" in body for body in server.bodies] == [True, False]


@both
def test_an_invalid_reply_is_corrected(root, model):
    with Loopback('{"age": "adult"}', f"```json\n{GOOD}\n```") as server, client(root, server) as models:
        assert ask(models, model).usage.calls == 2
    assert [message["role"] for message in server.bodies[1]["messages"]] == ["user", "assistant", "user"]
    assert "age: Input should be a valid integer" in str(server.bodies[1]["messages"][2])


@both
def test_429_waits_as_long_as_it_is_told(root, model, waits):
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=500), usegmt=True)
    script = [Turn("slow down", 429, {"Retry-After": value}) for value in ("17", date, "soon")]
    with Loopback(*script, GOOD) as server, client(root, server) as models:
        assert ask(models, model).usage.calls == 1
    assert waits[0] == 17
    assert 100 < waits[1] <= 500
    assert 2 <= waits[2] <= 4


def test_an_endless_retry_after_is_an_outage_at_once(root, waits):
    with (
        Loopback(Turn("quota", 429, {"Retry-After": "86400"})) as server,
        client(root, server) as models,
        pytest.raises(Outage, match="asks to wait 86,400 s"),
    ):
        ask(models, "openai/loopback")
    assert waits == []


@both
def test_500_then_a_good_reply_keeps_only_the_good_one(root, model, waits):
    with Loopback(Turn("broken", 500), GOOD) as server, client(root, server) as models:
        assert ask(models, model).value.age == 18
    [recording] = recordings(root)
    assert "broken" not in recording.read_text()


@both
def test_lasting_500_is_an_outage_that_uses_no_budget(root, model, waits):
    with (
        Loopback(Turn("broken", 500)) as server,
        client(root, server, PRICES, retries=3, budget="0.04") as models,
        pytest.raises(Outage, match=r"not a regression.* 4 attempts.*broken"),
    ):
        ask(models, model)
    assert len(server.bodies) == 4
    assert [low <= wait <= 2 * low for low, wait in zip([0.5, 1, 2], waits, strict=True)] == [True] * 3
    assert recordings(root) == []


@both
def test_a_dead_server_is_an_outage_that_uses_no_budget(root, model, waits):
    with Loopback(GOOD) as server:
        models = client(root, server, PRICES, retries=1, budget="0.04")
    with models, pytest.raises(Outage, match="2 attempts"):
        ask(models, model)


@both
def test_a_time_out_is_retried_and_then_an_outage(root, model, waits):
    with (
        Loopback(Turn(GOOD, delay=60)) as server,
        client(root, server, timeout=0.05, retries=1) as models,
        pytest.raises(Outage, match=r"2 attempts: Timeout"),
    ):
        ask(models, model)


@both
def test_a_time_out_counts_against_the_budget(root, model, waits):
    with (
        Loopback(Turn(GOOD, delay=60)) as server,
        client(root, server, PRICES, timeout=0.05, budget="0.04") as models,
        pytest.raises(OverBudget, match=r"\$0.03\d* is used"),
    ):
        ask(models, model)


@both
def test_a_cut_off_reply_is_not_kept_even_if_it_parses(root, model):
    with Loopback(Turn('{"age": 1}', cut_off=True), GOOD) as server:
        with client(root, server) as models, pytest.raises(CutOff, match="raise max_tokens"):
            ask(models, model)
        assert recordings(root) == []
        with client(root, server) as models:
            assert ask(models, model).value.age == 18
    assert len(recordings(root)) == 1


@both
@pytest.mark.parametrize("status", [400, 401, 404])
def test_a_refusal_is_not_retried(root, model, status):
    with Loopback(Turn("no", status)) as server, client(root, server) as models, pytest.raises(Rejected):
        ask(models, model)
    assert len(server.bodies) == 1


@both
def test_a_missing_key_is_not_an_outage(root, model, monkeypatch, waits):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.delenv(name)
    with Loopback(GOOD) as server, client(root, server) as models, pytest.raises(Rejected, match="API_KEY"):
        ask(models, model)


@both
@pytest.mark.parametrize(("status", "ending"), [(401, ""), (500, ""), (401, "\n")])
def test_an_echoed_key_is_in_no_message_traceback_or_log(root, model, status, ending, monkeypatch, capfd, caplog):
    caplog.set_level(logging.DEBUG)
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(name, KEY + ending)
    with (
        Loopback(Turn("bad key {key}", status)) as server,
        client(root, server, retries=0) as models,
        pytest.raises(ModelError) as caught,
    ):
        ask(models, model)
    shown = "".join(traceback.TracebackException.from_exception(caught.value, capture_locals=True).format())
    assert ending or "bad key [redacted]" in shown
    assert KEY not in shown + caplog.text + "".join(capfd.readouterr())


def test_a_key_from_a_named_variable_is_used_and_kept_out_of_the_recording(root, monkeypatch):
    monkeypatch.setenv("GATEWAY", "another-made-up-key-0099\n")
    with Loopback("you sent {key}") as server, client(root, server, {"api_key_env": "GATEWAY"}) as models:
        assert models.ask("openai/loopback", "age", {"text": ""}).value == "you sent [redacted]"
        monkeypatch.delenv("GATEWAY")
        with pytest.raises(Rejected, match="api_key_env"):
            ask(models, "openai/loopback")
    assert "made-up" not in recordings(root)[0].read_text()


@both
def test_an_unknown_price_is_never_taken_for_free(root, model):
    with Loopback(GOOD) as server:
        with client(root, server, budget=100) as models, pytest.raises(OverBudget, match="input_price"):
            ask(models, model)
        with client(root, server, dry_run=True) as models:
            with pytest.raises(DryRun):
                ask(models, model)
            assert models.summary()[0].endswith("cost unknown")
        assert server.bodies == []
        with client(root, server) as models:
            assert ask(models, model).usage.cost is None
