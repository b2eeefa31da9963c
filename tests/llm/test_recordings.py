"""Record modes, keys and the files themselves."""

import shutil
from functools import partial

import pytest
from pydantic import BaseModel

from lawtest.errors import LawtestError
from lawtest.llm.errors import CutOff, DryRun, MissingRecording, Outage
from lawtest.llm.settings import ModelSettings
from tests.llm.sample import GOOD, PROMPT, TEXT, ask, recordings
from tests.llm.scripted import CUT_OFF, MODEL, OUTAGE, ScriptedModel


def replaying(root, **tuning):
    return ScriptedModel().client(root, record="none", per_model=[("*", ModelSettings(**tuning))])


@pytest.fixture
def recorded(root):
    with ScriptedModel(GOOD).client(root) as client:
        return ask(client)


def test_replay_gives_the_same_answer_and_usage(root, recorded):
    with replaying(root) as client:
        assert ask(client) == recorded
        assert client.summary() == [f"{MODEL}: 1 call replayed, 100 tokens in, 20 out, $0.00014 when recorded"]


def test_a_recording_holds_no_text_of_the_request(root, recorded):
    text = recordings(root)[0].read_text()
    assert '"format": 1' in text
    assert not [word for word in ("applicant", "provision", "properties", str(root)) if word in text]


def test_a_first_miss_gives_the_command_and_writes_nothing(root):
    with replaying(root) as client, pytest.raises(MissingRecording) as caught:
        ask(client)
    assert str(caught.value) == (
        'no recording of "age" to scripted/model (sample 1). Nothing is recorded for this prompt.\n'
        "Record it with: pytest --lawtest --lawtest-record=missing"
    )
    assert [path.name for path in root.iterdir()] == ["prompts"]


@pytest.mark.parametrize(
    ("tuning", "options", "change"),
    [
        ({"temperature": 0}, {}, "temperature (unset -> 0.0)"),
        ({"max_tokens": 50}, {}, "max_tokens (16000 -> 50)"),
        ({"reasoning_effort": "high"}, {}, "reasoning_effort (unset -> high)"),
        ({"structured": "prompt"}, {}, "structured (auto -> prompt)"),
        ({}, {"sample": 2}, "sample (1 -> 2)"),
        ({}, {"model": "other"}, "model (scripted/model -> other)"),
        ({}, {"text": "At least 16."}, "variable text"),
    ],
)
def test_a_miss_names_the_one_part_that_changed(root, recorded, tuning, options, change):
    with replaying(root, **tuning) as client, pytest.raises(MissingRecording) as caught:
        ask(client, **options)
    assert f"nearest recording: {change}.\n" in str(caught.value)


def test_another_schema_is_a_miss(root, recorded):
    class Age(BaseModel):
        age: float

    with replaying(root) as client, pytest.raises(MissingRecording, match=r"recording: reply schema\."):
        client.ask(MODEL, "age", {"text": TEXT}, Age)


def test_editing_a_prompt_misses_only_what_uses_it(root, recorded):
    with ScriptedModel("{}", GOOD).client(root) as client:
        ask(client, text="needs a correction")
    (root / "prompts" / "correction.md").write_text("Again: {{ problems }}")
    with replaying(root) as client:
        assert ask(client) == recorded
        with pytest.raises(MissingRecording, match=r"correction 1\).*recording: prompts/correction.md\."):
            ask(client, text="needs a correction")
    (root / "prompts" / "age.md").write_text(f"Please. {PROMPT}")
    with replaying(root) as client, pytest.raises(MissingRecording, match=r"recording: prompts/age.md\."):
        ask(client)


def test_crlf_a_bom_another_folder_and_another_endpoint_miss_nothing(root, recorded, tmp_path_factory):
    moved = shutil.copytree(root, tmp_path_factory.mktemp("moved") / "project")
    for path in [*recordings(moved), moved / "prompts" / "age.md"]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    with replaying(moved, api_base="http://127.0.0.1:1", input_price=9, output_price=9) as client:
        assert ask(client, text="\ufeff" + TEXT.replace("\n", "\r\n")) == recorded


def test_three_samples_are_three_calls_and_three_recordings(root):
    model = ScriptedModel(lambda request: {"age": request.sample})
    with model.client(root) as client:
        answers = client.gather(partial(ask, client, sample=sample) for sample in (1, 2, 3))
    assert [answer.value.age for answer in answers] == [1, 2, 3]
    assert len(model.requests) == len(recordings(root)) == 3


def test_an_interrupted_correction_resumes_where_it_stopped(root):
    with ScriptedModel("{}", OUTAGE).client(root) as client, pytest.raises(Outage):
        ask(client)
    model = ScriptedModel(GOOD)
    with model.client(root) as client:
        assert ask(client).usage.calls == 2
    assert [len(request.messages) for request in model.requests] == [3]


def test_all_records_afresh_once_a_run(root, recorded):
    with ScriptedModel({"age": 21}).client(root, record="all") as client:
        assert [ask(client).value.age for _ in range(2)] == [21, 21]
    assert len(recordings(root)) == 1


@pytest.mark.parametrize(("line", "error"), [(OUTAGE, Outage), (CUT_OFF, CutOff)])
def test_a_failure_under_all_leaves_the_old_recording(root, recorded, line, error):
    with ScriptedModel(line).client(root, record="all") as client, pytest.raises(error):
        ask(client)
    with replaying(root) as client:
        assert ask(client) == recorded


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"usage"', "<<<<<<<", "not valid JSON"),
        ('"format": 1', '"format": 2', "it has format 2"),
        ('"calls": 1', '"calls": "many"', '"calls" must be a whole number'),
        ('"sample": "1"', '"sample": "2"', "another request"),
    ],
)
def test_a_damaged_recording_is_named_and_all_repairs_it(root, recorded, old, new, message):
    [path] = recordings(root)
    whole = path.read_text()
    path.write_text(whole.replace(old, new))
    with replaying(root) as client, pytest.raises(LawtestError, match=f"{path.name}.*{message}"):
        ask(client)
    with ScriptedModel(GOOD).client(root, record="all") as client:
        ask(client)
    assert path.read_text() == whole


def test_a_dry_run_replays_what_it_can_and_estimates_the_rest(root, recorded):
    with ScriptedModel().client(root, dry_run=True) as client:
        results = client.run(partial(ask, client, sample=sample) for sample in (1, 2, 3, 3))
        estimate = client.summary()[0]
    assert [type(result.error) for result in results] == [type(None), DryRun, DryRun, DryRun]
    assert estimate.startswith(f"{MODEL}: 2 calls estimated, about ")
    assert "up to 32,000 out, up to $0.064" in estimate
    assert len(recordings(root)) == 1


def test_another_revision_is_read_from_its_own_folders_and_never_written(root, recorded, tmp_path_factory):
    old = shutil.copytree(root, tmp_path_factory.mktemp("old") / "project")
    shutil.rmtree(root / "goldens")
    (root / "prompts" / "age.md").write_text("Newer: {{ text }}")
    model = ScriptedModel({"age": 1}, {"age": 2})
    with model.client(root, record="all") as client:
        baseline = client.reading(prompts=old / "prompts", recordings=old / "goldens" / "recordings")
        assert [ask(baseline).value.age, ask(client).value.age, ask(baseline, sample=2).value.age] == [18, 1, 2]
    assert [request.text[:5] for request in model.requests] == ["Newer", "Read "]
    assert (len(recordings(old)), len(recordings(root))) == (1, 2)


def test_a_run_knows_the_recordings_that_it_used(root, recorded):
    [stale] = recordings(root)
    model = ScriptedModel("{}", GOOD)
    for record in ("missing", "none"):
        with model.client(root, record=record) as client:
            ask(client, sample=2)
            assert client.used_recordings() == set(recordings(root)) - {stale}
