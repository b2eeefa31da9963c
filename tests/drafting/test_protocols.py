"""The formalizer's recursive schema through real litellm."""

import json

import pytest

from lawtest.drafting.formalization import formalize
from lawtest.llm.client import Client
from lawtest.llm.settings import ModelSettings, Settings
from tests.drafting.support import TEXT, group
from tests.llm.loopback import Loopback


@pytest.mark.parametrize("model", ["openai/loopback", "anthropic/loopback"])
def test_native_structured_output_carries_a_tree(tmp_path, monkeypatch, model):
    monkeypatch.setenv("LOOPBACK_KEY", "x")
    with Loopback(
        json.dumps({"root": group("Entitled", "and", "Resident", group("Ground", "or", "Ill", "Carer"))})
    ) as server:
        tuning = ModelSettings(api_base=server.url, api_key_env="LOOPBACK_KEY", structured="native")
        with Client(Settings(root=tmp_path, record="missing", retries=0, per_model=[(model, tuning)])) as client:
            found = formalize(client, model, TEXT, "Entitled")
    assert [node.title for node in found.rules.nodes] == ["Resident", "Ill", "Carer", "Ground", "Entitled"]
    assert "negation" in json.dumps({key: value for key, value in server.bodies[0].items() if key != "messages"})
