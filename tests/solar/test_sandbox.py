from decimal import Decimal

import pytest

from lawtest.solar.knowledge import apply
from lawtest.solar.sandbox import Limits
from tests.solar.support import abox, coded

FACTS = abox("n(bad, 1); n(good, 2.50)")


def misbehaving(statement):
    return coded(f"def calculate(abox, subject, year):\n    if subject == 'bad':\n        {statement}\n    return 7\n")


@pytest.mark.parametrize(
    ("statement", "problem"),
    [
        ("while True: pass", "TimeoutError"),
        ("x = ['x' * 10**7 + str(n) for n in range(10**4)]", "MemoryError"),
        ("calculate(abox, subject, year)", "RecursionError"),
        ("for _ in range(200): print('x' * 1000)", "MemoryError"),
        ("1 / 0", "ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        ("return True", "returned bool"),
        ("return '7'", "returned str"),
        ("return None", "returned NoneType"),
        ("return float('nan')", "not finite"),
        ("return 10**5000", "too large"),
    ],
)
def test_a_failure_is_that_of_its_own_case_alone(statement, problem):
    knowledge = misbehaving(statement)
    limits = Limits(seconds=0.2 if problem == "TimeoutError" else 20, memory=30_000_000)
    failed = apply(knowledge, FACTS, "bad", 2017, limits)
    assert failed.amount is None and problem in failed.error
    assert apply(knowledge, FACTS, "good", 2017).amount == 7


def test_files_can_be_neither_read_nor_written(tmp_path):
    (tmp_path / "amount").write_text("5")
    for statement in f"return int(open({str(tmp_path / 'amount')!r}).read())", f"open({str(tmp_path / 'new')!r}, 'w')":
        answer = apply(misbehaving(statement), FACTS, "bad", 2017)
        assert answer.amount is None and "(line 3)" in answer.error
    assert not (tmp_path / "new").exists()


def test_nothing_carries_over_and_chance_and_the_clock_are_fixed():
    knowledge = coded(
        "import random, time\nseen = []\ndef calculate(abox, subject, year):\n"
        "    seen.append(1)\n    time.sleep(1000)\n    return len(seen) + random.random() + time.time()\n"
    )
    first, second = (apply(knowledge, FACTS, "good", 2017).amount for _ in range(2))
    assert first is not None and first == second


def test_the_interpreter_is_given_the_abox_as_text_and_may_show_its_working():
    knowledge = coded("def calculate(abox, subject, year):\n    print(abox, subject, year)\n    return 0.1\n")
    answer = apply(knowledge, abox("n(al, 2.50)"), "al", 2017)
    assert answer.amount == Decimal("0.1")
    assert answer.working == ("{'individuals': {}, 'assertions': [{'predicate': 'n', 'args': ['al', '2.5']}]} al 2017",)


@pytest.mark.parametrize(("code", "problem"), [("def calculate(:", "line 1"), ("x = 1", "calculate")])
def test_code_that_cannot_be_called(code, problem):
    assert problem in apply(coded(code), FACTS, "good", 2017).error
