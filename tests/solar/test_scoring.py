import itertools
import json
from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from lawtest.errors import LawtestError
from lawtest.provision.solar.runs import Run
from lawtest.report.solar import accuracy_rows
from lawtest.solar.cases import Case, read_cases
from lawtest.solar.knowledge import Answer
from lawtest.solar.scoring import Change, Share, paired, read_amount, score, to_the_dollar, within
from tests.solar.support import SARA, abox, needs_sara


@pytest.mark.parametrize(
    ("predicted", "expected", "tolerance", "right"),
    [
        ("7.7", "7", "0.1", True),
        ("7.7000000000000000000000000000001", "7", "0.1", False),
        ("25000001", "25000000", "0", False),
        ("0", "0", "0.1", True),
        ("0.01", "0", "0.1", False),
        ("-11", "-10", "0.1", True),
    ],
)
def test_within(predicted, expected, tolerance, right):
    assert within(Decimal(predicted), Decimal(expected), Fraction(tolerance)) is right


def test_to_the_dollar_rounds_halves_up():
    assert [to_the_dollar(Decimal(text), Decimal(3)) for text in ("2.49", "2.5", "3.49", "3.5")] == [0, 1, 1, 0]


def test_crashes_count_as_wrong():
    assert score([(Decimal(5), Decimal(5))] + [(None, Decimal(0))] * 9) == (Share(1, 10),) * 3


@pytest.mark.parametrize(
    ("reply", "amount"),
    [
        ("$1,000.00", "1000"),
        ("-5", "-5"),
        ("In 2017 she owes $50", "50"),
        ("She owes $50 for 2017.", "50"),
        ("She owes 1,250 dollars under section 1.", "1250"),
        ("Income was $9,000.\n**Answer:** 600 (for 2017)", "600"),
        ("Answer: $12.50, down from $20", "12.5"),
        ("a refund: -$30", "-30"),
        ("$100-$40", "40"),
        ("Income was $9,000. Answer: I cannot say", None),
        ("I will not answer.", None),
        ("9" * 5000, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_read_amount(reply, amount):
    assert read_amount(reply) == (amount and Decimal(amount))


def test_wilson_bounds_are_where_the_score_statistic_is_critical():
    for right, total in (1, 10), (76, 80), (19, 20):
        for bound in Share(right, total).wilson:
            assert abs(right / total - bound) / (bound * (1 - bound) / total) ** 0.5 == pytest.approx(1.959964)
    assert (Share(0, 7).wilson[0], Share(7, 7).wilson[1], Share(0, 0).wilson) == (0, 1, (0, 1))


def test_mcnemar_is_the_share_of_coin_tosses_at_least_as_uneven():
    for fixed, broken in itertools.product(range(6), repeat=2):
        tosses = list(itertools.product((1, -1), repeat=fixed + broken))
        uneven = sum(abs(sum(toss)) >= abs(fixed - broken) for toss in tosses)
        assert Change(("x",) * fixed, ("y",) * broken).mcnemar == Fraction(uneven, len(tosses))


def test_only_cases_in_both_runs_are_paired():
    before, after = {"a": True, "b": False, "c": True, "gone": True}, {"a": False, "b": True, "c": True, "new": False}
    assert paired(before, after) == (("b",), ("a",))


def test_csv(tmp_path):
    (tmp_path / "cases.csv").write_bytes('\ufeffID,Text,Question,Expected\r\nx,"A, B",Why?,"$1,200.50"\r\n'.encode())
    (case,) = read_cases(tmp_path / "cases.csv")
    assert (case.id, case.text, case.question, case.expected) == ("x", "A, B", "Why?", Decimal("1200.5"))


def test_a_dropped_underscore_is_put_back(tmp_path):
    assertions = [{"predicate": "patient", "args": ["e", 1.10]}, {"predicate": "patient_", "args": ["f", "b"]}]
    (tmp_path / "c.jsonl").write_text(json.dumps({"answer": 0.1, "assertions": assertions}))
    (case,) = read_cases(tmp_path / "c.jsonl")
    assert (case.expected, case.abox) == (Decimal("0.1"), abox("patient_(e, 1.1); patient_(f, b)"))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("\n", "holds no cases"),
        ('\n{"text": "t"', "c.jsonl:2: not valid JSON"),
        ('{"text": "t"}', '"answer" is missing'),
        ('{"text": "t", "answer": true}', '"answer" must be'),
        ('{"text": "t", "answer": "about 5 or 6"}', "is not an amount"),
        ('{"text": "t", "answer": 1, "yaer": 2}', 'did you mean "year"?'),
        ('{"answer": 1}', 'needs a "description" or "assertions"'),
        ('{"answer": 1, "assertions": [{"predicate": "p", "args": [[1]]}]}', "assertion 1 needs"),
        ('{"id": "a", "text": "t", "answer": 1}\n' * 2, 'c.jsonl:2: in "a": two cases have this id'),
    ],
)
def test_bad_case_file(tmp_path, text, problem):
    (tmp_path / "c.jsonl").write_text(text)
    with pytest.raises(LawtestError) as caught:
        read_cases(tmp_path / "c.jsonl")
    assert problem in str(caught.value)


@needs_sara
def test_legalbench_rows_are_the_same_cases_with_the_statute():
    known = {case.id: case for case in read_cases(SARA / "cases.jsonl")}
    rows = read_cases(SARA / "legalbench-train.tsv")
    assert len(rows) == 4
    for row in rows:
        assert (row.expected, row.question) == (known[row.id].expected, known[row.id].question)
        assert "§7703" in row.statute and "<br>" not in row.statute and "§7703" not in row.text


def test_the_accuracy_rows_do_not_depend_on_how_items_split_the_cases():
    random = Random(5)
    for _ in range(30):
        amounts = [random.choice([None, 100, 101, 110, 111]) for _ in range(random.randint(1, 9))]
        cases = [Case(str(n), "", "", Decimal(100)) for n in range(len(amounts))]
        answers = {case.id: Answer(amount and Decimal(amount)) for case, amount in zip(cases, amounts, strict=True)}
        run = Run("p", "file", "facts", "", Fraction(1, 10), cases, lambda case, answers=answers: answers[case.id])
        entries = [run.entry(case) for case in cases]
        records = [run.record([entry]) for entry in entries] + [run.record(entries)] * random.randint(0, 1) + [None]
        random.shuffle(records)
        (row,) = accuracy_rows(json.loads(json.dumps(records)))
        wanted = [sum(amount in right for amount in amounts) for right in ({100, 101, 110}, {100, 101}, {100})]
        assert list(row.score) == [(right, len(amounts)) for right in wanted]


def test_a_point_that_may_separate_thousands_is_not_guessed_at(tmp_path):
    file = tmp_path / "cases.csv"
    file.write_text("id;text;answer\na;words;3,5\nb;words;1.200,25\n")
    assert [case.expected for case in read_cases(file)] == [Decimal("3.5"), Decimal("1200.25")]
    file.write_text("id;text;answer\na;words;3.500\n")
    with pytest.raises(LawtestError, match=r"cases.csv:2.*ambiguous; write 3500"):
        read_cases(file)
