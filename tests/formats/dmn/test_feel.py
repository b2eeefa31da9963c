import datetime
import itertools
import operator
import random
from fractions import Fraction

import pytest

from lawtest import LawtestError
from tests.formats.dmn.support import CAMUNDA, column, decide, decision, given, read, table

day = datetime.date.fromisoformat

VALUES = {
    "10 + 20 / -5 - 3": 3,
    "-3 ** 2": 9,
    "2 ** 3 ** 2": 64,
    "10 ** -2 + .5 + 1.5e2": Fraction("150.51"),
    "1 - (2 - 3) * (8 / (4 / 2))": 5,
    "1 / 0": None,
    "1 + /* one */ 1 // two": 2,
    '1 + "a"': None,
    "null = null": True,
    "1 = null": False,
    "1 != null": True,
    '1 = "1"': None,
    "1 < null": None,
    '"a" < "b"': True,
    "false and 123": False,
    "true and 123": None,
    "true or null": True,
    "not(null)": None,
    "if null then 1 else 2 + 3": 5,
    "1 + if true then 1 else 2 + 3": 2,
    "2 between 1 and 2 and true": True,
    "2 in [1..2[": False,
    "1 in ]1..2]": False,
    "2 in (1..2]": True,
    "2 in (<1, >=2)": True,
    "2 in != 2": False,
    "2 in [[3..4], [1..2]]": True,
    "null in [1, 2]": False,
    "null in [1..2]": None,
    "null in (1, null)": True,
    '"a" instance of string': True,
    "null instance of Any": False,
    '"a\\"\\u00e9\\uD83D\\uDC0E" + " and b "': 'a"é🐎 and b ',
    "decimal(2.5, 0) + decimal(3.5, 0) * 10": 42,
    "decimal(-0.125, 2)": Fraction("-0.12"),
    "decimal(1250, -2)": 1200,
    "decimal(n: 1/3, scale: 2)": Fraction("0.33"),
    "floor(-1.56, 1)": Fraction("-1.6"),
    "ceiling(-1.5)": -1,
    "round up(-1.121, 2)": Fraction("-1.13"),
    "round down(-1.126, 2)": Fraction("-1.12"),
    "round half up(-5.5, 0)": -6,
    "round half down(-5.5, 0)": -5,
    "modulo(-10.1, 4.5)": Fraction("3.4"),
    "modulo(1, 0)": None,
    "sqrt(16) + abs(-1)": 5,
    "sqrt(-1)": None,
    "abs(1, 1)": None,
    "odd(-1) and even(0)": True,
    'substring("foobar", 3)': "obar",
    'substring("foobar", -2, 1)': "a",
    'substring(string: "foobar", start position: 3, length: 3.8)': "oba",
    'upper case("a") + lower case("B") + string(true)': "Abtrue",
    'string length(" é ")': 3,
    'contains("abc", "b") and starts with("abc", "a") and not(ends with("abc", "a"))': True,
    "min(3, 1) + max([1, 2]) + sum([1, 2]) + mean(1, 3) + product(2, 3) + count([0, 0])": 16,
    "sum([])": None,
    "all([]) and not(any(false, false))": True,
    "list contains([1, 2], 2)": True,
    "[4, 5, 6][-1]": 6,
    "[4][2]": None,
    "some x in [1, 2] satisfies x > 1": True,
    "every x in [1, 2] satisfies x > 1": False,
    "every x in [] satisfies x > 1": True,
    "some x in [1, 2], y in [x + 1, 5] satisfies y = 3": True,
    'duration("P1Y") instance of years and months duration': True,
    'substring before("foobar", "ob") + substring after("foobar", "ob") + substring after("a", "b")': "foar",
    '{a: 1, "b c": a + 1, d: {e: b c}}.d.e': 2,
    "{f: function(a, b) a - b, r: f(b: 1, a: 3)}.r": 2,
    "(if true then {a: 1} else null).a": 1,
    "get or else(null, 2)": 2,
    'date("2024-01-31") + duration("P1M")': day("2024-02-29"),
    '@"2024-02-29" - @"P1Y"': day("2023-02-28"),
    'date(2024, 3, 1) - duration("P1D") * 2': day("2024-02-28"),
    'date("2023-02-29")': None,
    "date(2023, 13, 1)": None,
    '(date("2024-03-01") - date("2024-02-01")).days': 29,
    'date("2024-03-01") - date("2024-02-01") > duration("P28D")': True,
    'years and months duration(date("2000-05-10"), date("2018-05-09")).years': 17,
    'years and months duration(date("2018-05-09"), date("2000-05-10")).years': -17,
    'years and months duration(date("2018-05-09"), date("2000-05-10")).months': -11,
    'duration("P1Y") = duration("P12M")': True,
    'duration("P1Y") = duration("P365D")': None,
    'date("2019-09-17").weekday + day of year(date("2019-09-17"))': 262,
    'day of week(date("2019-09-17")) + month of year(date("2019-09-17"))': "TuesdaySeptember",
}
REFUSED = {
    "[1, 2]": "an outcome that is a list",
    "for x in [1, 2] return x": "`for … return` makes a list",
    "[1, 2][item > 1]": "filtering a list",
    "n instance of date and time": "`instance of date and time` is not supported",
    "[1] = [1]": "comparing a list with a list",
    'time("10:00:00")': "no times of day",
    'date and time("2020-01-01T00:00:00")': '"date and time" is not supported',
    'duration("PT1H")': 'the duration "PT1H"',
    'duration("P1D")': "an outcome that is a duration",
    'matches("a", "a")': 'the function "matches"',
    "celing(1)": 'did you mean "ceiling"',
    "string(1.10)": "string(…) of a number",
    'if n > 1 then 1 else "a"': "results of one type",
    'n + "a"': "cannot join `n`, a number",
    "${n > 1}": "JUEL",
    "n == 1": "JUEL",
    "not n": "write not(n)",
    "nn + 1": 'unknown name "nn"; did you mean "n"',
    "n +": "ends too soon",
    "{f: function(x) x(x), r: f(f)}.r": "recursive",
    "-" * 300 + "1": "limit of 200 levels",
    "{f: function(x) x + x, r: " + "f(" * 30 + "n" + ")" * 30 + "}.r": "limit of 1,000,000 characters",
}


@pytest.mark.parametrize("source", VALUES)
def test_constant_expressions(tmp_path, source):
    found = decide(read(tmp_path, decision("D", source)))
    assert (found, type(found)) == (VALUES[source], type(VALUES[source]))


@pytest.mark.parametrize("source", REFUSED, ids=lambda source: source[:30])
def test_what_cannot_be_stated_exactly_is_refused_by_name_and_place(tmp_path, source):
    with pytest.raises(LawtestError) as refusal:
        read(tmp_path, given("n", "number"), decision("D", source, "n"))
    assert REFUSED[source] in refusal.value.problem
    assert refusal.value.place == (tmp_path / "model.dmn", 3, "D")


def test_names_hold_spaces_symbols_and_keywords(tmp_path):
    facts = {"Date of birth": 1, "Profit and loss": 10, "Pre-tax income": 100, "Tier 1": 1000, "Müller's": 10000}
    source = "Date  of\nbirth + Profit and loss+Pre-tax income+Tier 1 + Müller's"
    assert decide(read(tmp_path, *(given(x, "number") for x in facts), decision("D", source, *facts)), facts) == 11111


@pytest.mark.parametrize(
    "source",
    ["if X then X else X", "true and X", "false or X", "true in X", "some b in [X] satisfies X", "not(not(X))"],
)
@pytest.mark.parametrize("name", ["Pre-tax loss", "Profit and loss", "Paid in full", "order/return"])
def test_such_a_name_may_follow_a_keyword(tmp_path, source, name):
    rules = read(tmp_path, given(name, "boolean"), decision("D", source.replace("X", name), name), vendor=CAMUNDA)
    assert list(rules.facts) == [name]
    assert [decide(rules, {name: value}) for value in (True, False)] == [True, False]


ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
SUMS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": lambda a, b: Fraction(a, b) if b else None}
CASES = [
    dict(zip("xypq", values, strict=True))
    for values in itertools.product([None, 0, 2], [None, 0, 1], *[[None, False, True]] * 2)
]


def strict(function, *values):
    return None if None in values else function(*values)


def either(values, settling=True):
    return settling if settling in values else None if None in values else not settling


def unary_tests(rng, depth):
    """Some tests as text, and as a function of the subject and the case."""

    def one():
        (a, f), (b, g), sign = term(rng, "number", depth), term(rng, "number", 0), rng.choice(list(ORDER))
        return rng.choice(
            [
                (a, lambda s, c: s == f(c)),
                (a, lambda s, c: s == f(c)),
                (f"{sign} {a}", lambda s, c: strict(ORDER[sign], s, f(c))),
                (
                    f"({a}..{b}]",
                    lambda s, c: either([strict(operator.gt, s, f(c)), strict(operator.le, s, g(c))], False),
                ),
            ]
        )

    some = [one() for _ in range(rng.randint(1, 3))]
    return ", ".join(text for text, _ in some), lambda s, c: either([test(s, c) for _, test in some])


def term(rng, kind, depth):
    """An expression as text, and as a function of the case, by the standard's rules."""
    if not depth or rng.random() < 0.15:
        constants = {"0": 0, "1": 1, "2": 2} if kind == "number" else {"true": True, "false": False}
        word = rng.choice([*constants, "null", *("xyxy" if kind == "number" else "pqpq")])
        return word, lambda c: (c | constants).get(word)
    (a, f), (b, g) = (term(rng, "number", depth - 1) for _ in range(2))
    (p, h), (q, k) = (term(rng, "boolean", depth - 1) for _ in range(2))
    if kind == "number":
        sign = rng.choice(list(SUMS))
        return rng.choice(
            [
                (f"({a} {sign} {b})", lambda c: strict(SUMS[sign], f(c), g(c))),
                (f"(if {p} then {a} else {b})", lambda c: f(c) if h(c) else g(c)),
                (f"(-{a})", lambda c: strict(operator.neg, f(c))),
            ]
        )
    sign, (tests, passes) = rng.choice(list(ORDER)), unary_tests(rng, 0)
    return rng.choice(
        [
            (f"({a} {sign} {b})", lambda c: strict(ORDER[sign], f(c), g(c))),
            (f"({a} = {b})", lambda c: f(c) == g(c)),
            (f"({a} != {b})", lambda c: f(c) != g(c)),
            (f"({p} = {q})", lambda c: h(c) == k(c)),
            (f"({p} != {q})", lambda c: h(c) != k(c)),
            (f"({p} and {q})", lambda c: either([h(c), k(c)], False)),
            (f"({p} or {q})", lambda c: either([h(c), k(c)])),
            (f"not({p})", lambda c: strict(operator.not_, h(c))),
            (f"({a} in ({tests}))", lambda c: passes(f(c), c)),
            (f"(if {p} then {q} else {p})", lambda c: k(c) if h(c) else h(c)),
        ]
    )


INPUTS = [given("x", "number"), given("y", "number"), given("p", "boolean"), given("q", "boolean")]


@pytest.mark.parametrize("seed", range(10))
def test_random_expressions_treat_null_as_the_standard_does(tmp_path, seed):
    rng = random.Random(seed)
    for _ in range(20):
        source, meaning = term(rng, rng.choice(["number", "boolean", "boolean"]), rng.randint(1, 4))
        rules = read(tmp_path, *INPUTS, decision("D", source))
        assert [decide(rules, case) for case in CASES] == list(map(meaning, CASES)), source


@pytest.mark.parametrize("seed", range(5))
def test_random_cells_treat_null_as_the_standard_does(tmp_path, seed):
    rng = random.Random(seed)
    for _ in range(20):
        (cell, passes), wanted = unary_tests(rng, rng.randrange(2)), rng.random() < 0.5
        rows = [f"{cell if wanted else f'not({cell})'} | true", "- | false"]
        rules = read(tmp_path, *INPUTS, decision("D", table("FIRST", [column("x")], rows)))
        assert [decide(rules, case) for case in CASES] == [passes(c["x"], c) is wanted for c in CASES], rows
