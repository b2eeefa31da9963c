"""A slice of the fuzzer's run, for each reader."""

import random

import pytest

from tests.reliability.copies import copied_gate
from tests.reliability.fuzzing import READERS, Fuzzer


@pytest.fixture(scope="module")
def fuzzer(tmp_path_factory):
    with copied_gate(root := tmp_path_factory.mktemp("fuzzed")) as context:
        yield Fuzzer(root, context)


@pytest.mark.parametrize("reader", READERS)
def test_damaged_input_is_used_or_refused_without_a_traceback(fuzzer, reader):
    assert {fuzzer.attempt(reader, random.Random(seed)) for seed in range(12)} <= {True, False}
