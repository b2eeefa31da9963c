"""`manual/NAME`."""

from functools import partial

import pytest

from lawtest.llm.errors import AwaitingReply, DryRun, MissingRecording
from lawtest.llm.settings import ModelSettings
from lawtest.llm.usage import UNMEASURED
from tests.llm.sample import GOOD, TEXT, ask, recordings
from tests.llm.scripted import ScriptedModel

CHAT = "manual/chat"


def run(root, **settings):
    with ScriptedModel().client(root, **settings) as client:
        return ask(client, CHAT)


def posted(root, **settings):
    with pytest.raises(AwaitingReply) as caught:
        run(root, **settings)
    return caught.value.requests[0]


def answer(request, text):
    request.with_name(request.name.replace(".request.", ".reply.")).write_bytes(text.encode())


def test_a_saved_reply_is_recorded_and_then_replays(root):
    request = posted(root)
    assert request.parent == root / "manual" / "chat"
    assert TEXT in request.read_text()
    assert '"properties"' in request.read_text()
    answer(request, f"\ufeff```json\r\n{GOOD}\r\n```\r\n")
    assert run(root, budget=0).usage == UNMEASURED
    assert list(request.parent.iterdir()) == []
    assert run(root, record="none", per_model=[("*", ModelSettings(temperature=1))]).value.age == 18


def test_a_batch_writes_all_its_requests_in_one_run(root):
    with ScriptedModel().client(root, concurrency=2) as client, pytest.raises(AwaitingReply) as caught:
        client.gather(partial(ask, client, CHAT, sample=sample) for sample in range(5))
    assert list(caught.value.requests) == sorted((root / "manual" / "chat").iterdir())
    assert str(caught.value).count("\n  manual/chat/age-") == 5


def test_an_empty_reply_is_still_awaited(root):
    request = posted(root)
    answer(request, "\n")
    assert posted(root) == request
    assert recordings(root) == []


def test_an_invalid_reply_gets_a_correction_that_stands_alone(root):
    answer(posted(root), '{"years": 18}')
    with pytest.raises(AwaitingReply, match="the last reply was invalid: age: Field required") as caught:
        run(root)
    [request] = caught.value.requests
    assert all(part in request.read_text() for part in (TEXT, '{"years": 18}', "age: Field required"))
    answer(request, GOOD)
    assert run(root).usage.calls == 2


def test_an_invalid_reply_can_be_saved_again_instead(root):
    request = posted(root)
    answer(request, "pasted the wrong thing")
    assert posted(root) != request
    answer(request, GOOD)
    assert run(root).usage.calls == 1


def test_all_asks_again_and_the_new_reply_replaces_the_old(root):
    answer(posted(root), GOOD)
    run(root)
    answer(posted(root, record="all"), '{"age": 21}')
    assert run(root).value.age == 21


@pytest.mark.parametrize(("settings", "error"), [({"record": "none"}, MissingRecording), ({"dry_run": True}, DryRun)])
def test_nothing_is_written_unless_recording(root, settings, error):
    with pytest.raises(error):
        run(root, **settings)
    assert not (root / "manual").exists()
