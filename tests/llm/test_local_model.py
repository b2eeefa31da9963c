"""A real model, if LAWTEST_LOCAL_MODEL_URL names an OpenAI-compatible server. It tests plumbing, not accuracy."""

import os

import pytest

from lawtest.llm.client import Client
from lawtest.llm.errors import CutOff
from lawtest.llm.settings import ModelSettings, Settings
from tests.llm.sample import ask, recordings

URL = os.environ.get("LAWTEST_LOCAL_MODEL_URL")
MODEL = "openai/local"


@pytest.mark.skipif(not URL, reason="set LAWTEST_LOCAL_MODEL_URL to ask a real local model")
def test_a_real_model_is_recorded_replayed_and_cut_off(root, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "x")

    def client(record, max_tokens):
        tuning = ModelSettings(api_base=URL, structured="native", temperature=0, max_tokens=max_tokens)
        return Client(Settings(root=root, record=record, per_model=[(MODEL, tuning)]))

    with client("missing", 2) as models, pytest.raises(CutOff):
        ask(models, MODEL)
    assert recordings(root) == []
    with client("missing", 40) as models:
        answer = ask(models, MODEL)
    assert answer.usage.input_tokens > answer.usage.output_tokens > 0
    with client("none", 40) as models:
        assert ask(models, MODEL) == answer
