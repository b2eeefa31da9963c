"""Many jobs at once: the cap, the budget and paying once."""

import threading
from decimal import Decimal
from functools import partial

import pytest

from lawtest.llm.errors import NoAnswer, Outage, OverBudget
from lawtest.llm.ledger import Ledger
from lawtest.llm.request import Reply
from lawtest.llm.settings import ModelSettings
from lawtest.llm.usage import UNMEASURED, Usage
from tests.llm.sample import GOOD, ask, recordings
from tests.llm.scripted import OUTAGE, ScriptedModel

# A call can cost $1 at most.
DEAR = [("*", ModelSettings(input_price=0, output_price=10_000, max_tokens=100))]


def samples(client, count, **options):
    return [partial(ask, client, sample=sample, **options) for sample in range(count)]


def test_every_job_ends_with_its_own_result_in_order(root):
    model = ScriptedModel(lambda request: OUTAGE if request.sample == 1 else {"age": request.sample})
    with model.client(root) as client:
        results = client.run([*samples(client, 3), lambda: 1 / 0])
        assert [type(result.error) for result in results] == [type(None), Outage, type(None), ZeroDivisionError]
        assert results[2].unwrap().value.age == 2
        with pytest.raises(Outage):
            client.gather(samples(client, 4))
    assert len(recordings(root)) == 3


def test_nested_batches_fill_one_cap_and_never_pass_it(root):
    together, places = threading.Barrier(3, timeout=30), threading.Semaphore(3)

    def reply(request):
        assert places.acquire(blocking=False)
        together.wait()
        places.release()
        return GOOD

    with ScriptedModel(reply).client(root, concurrency=3) as client:
        client.gather(partial(client.gather, samples(client, 3, text=text)) for text in "abc")
    assert len(recordings(root)) == 9


@pytest.mark.parametrize("record", ["missing", "all"])
def test_one_request_from_many_threads_is_paid_once(root, record):
    model = ScriptedModel(GOOD)
    with model.client(root, record=record) as client:
        assert {answer.value.age for answer in client.gather([partial(ask, client)] * 20)} == {18}
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    ("usage", "calls"),
    [(Usage(1, 5, 100), 3), (Usage(1, 5, 20), 11), (UNMEASURED, 3)],
    ids=["dear", "cheap", "unreported"],
)
def test_the_budget_is_used_as_far_as_is_safe_and_no_further(root, usage, calls):
    model = ScriptedModel(lambda _: Reply(GOOD, usage))
    with model.client(root, budget=3, per_model=DEAR) as client:
        errors = [result.error for result in client.run(samples(client, 20)) if result.error]
    assert len(model.requests) == len(recordings(root)) == calls
    assert {type(error) for error in errors} == {OverBudget}


def test_replay_is_free(root):
    model = ScriptedModel(GOOD)
    for budget in (1, 0):
        with model.client(root, budget=budget, per_model=DEAR) as client:
            assert ask(client).usage.cost == Decimal("0.2")


def test_what_a_dead_worker_set_aside_stands_and_is_not_waited_for(tmp_path):
    ledger = Ledger(tmp_path)
    ledger.reserve(Decimal(2), Decimal(3), seconds=0)
    with pytest.raises(OverBudget, match=r"\$2.00 is used"):
        ledger.reserve(Decimal(2), Decimal(3), seconds=60)
    ledger.close()


def test_an_interruption_starts_no_more_calls(root):
    def interrupt():
        raise KeyboardInterrupt

    with ScriptedModel().client(root) as client:
        with pytest.raises(KeyboardInterrupt):
            client.run([interrupt])
        with pytest.raises(NoAnswer, match="interrupted"):
            ask(client)
