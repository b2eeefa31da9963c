import datetime
import json

import pytest

import lawtest
from lawtest import LawtestError
from lawtest.cli.main import main
from lawtest.compare.table_lint import table_remarks
from lawtest.formats.dmn import read_dmn
from lawtest.rules.model import Fact
from tests.formats.dmn.support import (
    CAMUNDA,
    column,
    context,
    decide,
    decision,
    given,
    invocation,
    item,
    knowledge,
    output,
    read,
    table,
    tag,
    text,
    write,
)

BANDS = table("FIRST", ["n"], ['< 10 | "low" | 1', '- | "high" | 2'], [output("band"), output("rank")])


def refusal(folder, *elements, **options):
    with pytest.raises(LawtestError) as caught:
        read(folder, *elements, **options)
    return caught.value


def types(rules):
    return {name: fact.type for name, fact in rules.facts.items()}


def test_knowledge_models_and_contexts_are_inlined(tmp_path):
    part = {"element": "itemComponent"}
    rules = read(
        tmp_path,
        item(
            "tPerson",
            None,
            None,
            item("Net-income", "number", **part),
            item("pets", "string", isCollection="true", **part),
        ),
        given("Person", "tPerson"),
        knowledge("Bands", {"n": "number"}, BANDS),
        knowledge("Twice", {"who": "tPerson"}, "Bands(who.Net-income * 2).rank", "Bands"),
        decision(
            "Total",
            context(
                [("Own", invocation("Bands", {"n": "Person.Net-income"})), (None, "Own.rank * 10 + Twice(Person)")]
            ),
            *("Person", "Bands", "Twice"),
        ),
    )
    assert types(rules) == {"Person.Net-income": "number"}
    assert [decide(rules, Person={"Net-income": n}) for n in (1, 7, 10)] == [11, 12, 22]


def test_a_result_outside_its_declared_type_is_null(tmp_path):
    rules = read(tmp_path, item("tSmall", "number", "[0..5)"), given("n", "number"), decision("D", "n", type_="tSmall"))
    assert [decide(rules, n=n) for n in (4, 5)] == [4, None]
    assert decide(read(tmp_path, decision("D", "1 + 1", type_="string"))) is None


def test_allowed_values_are_the_range_of_a_fact(tmp_path):
    rules = read(
        tmp_path,
        *(item("tAge", "number", "[0..120]"), item("tShare", "number", "(0..1]")),
        *(given("age", "tAge"), given("share", "tShare"), given("kind", "string")),
        decision("D", table("UNIQUE", [column("kind", allowed='"a", " b"')], ['"a" | age', '" b" | share'])),
    )
    assert (rules.facts["age"].min, rules.facts["age"].max, rules.facts["kind"].choices) == (0, 120, ("a", " b"))
    assert decide(rules, kind=" b", share=1) == 1
    with pytest.raises(LawtestError, match="share has an allowed value"):
        decide(rules, kind=" b", share=0)


def test_lists_of_two_tables_that_differ_narrow_no_case_away(tmp_path):
    def rank(name, allowed):
        return decision(name, table("FIRST", [column("kind", allowed=allowed)], ["- | 1"]))

    model = given("kind", "string"), rank("A", '"a"'), rank("B", '"a", "b"')
    rules = read(tmp_path, *model, decision("D", "if A = null then B + 1 else B", "A", "B"))
    assert [decide(rules, kind=kind) for kind in "abc"] == [1, 2, None]


def test_a_list_that_camunda_rows_go_beyond_is_no_range(tmp_path):
    logic = table("FIRST", [column("kind", "string", '"a"')], ['"b" | "x"', '- | "y"'], [output("r", allowed='"x"')])
    rules = read(tmp_path, decision("D", logic), vendor=CAMUNDA)
    assert [decide(rules, kind=kind) for kind in "bc"] == ["x", "y"]


def test_types_are_inferred_from_use(tmp_path):
    inputs = [column("count", "long"), "born", "a + b", "person.role", "flag", "x = y", "y"]
    row = '> 1 | < today() - duration("P18Y") | "ab" | "chair" | true | true | > 0 | price * 2'
    rules = read(
        tmp_path,
        decision("D", table("UNIQUE", [*inputs[:2], "a", *inputs[2:]], [row.replace('| "ab"', '| "a" | "ab"')])),
    )
    assert types(rules) == {"count": "integer", "born": "date", "today()": "date", "flag": "boolean"} | {
        **dict.fromkeys(("a", "b", "person.role"), "text"),
        **dict.fromkeys(("x", "y", "price"), "number"),
    }


def test_a_later_use_corrects_a_guess(tmp_path):
    rules = read(tmp_path, decision("D", 'start < end and start.year > 2000 and end < date("2030-01-01")'))
    assert types(rules) == {"start": "date", "end": "date"}


def test_text_that_is_only_read_as_a_date_is_one(tmp_path):
    assert decide(read(tmp_path, given("on", "string"), decision("D", "date(on).year")), on="2020-05-01") == 2020
    both = decision("D", 'on != "" and date(on).year > 2000')
    assert "is text, where a date is needed" in refusal(tmp_path, given("on", "string"), both).problem


def test_a_fact_can_be_given_another_type(tmp_path):
    model = given("on", "dateTime"), decision("D", "on.year")
    assert "is a date and time" in refusal(tmp_path, *model).problem
    assert decide(read(tmp_path, *model, facts={"on": Fact("on", "date")}), on=datetime.date(2020, 5, 1)) == 2020


def test_camunda_chains_go_by_output_names(tmp_path):
    last = table("FIRST", ["band", "name"], ['"low" | name != null and string length(?) > 1 | rank', "|| Null"])
    model = decision("Bands", BANDS), decision("Between", "1", "Bands"), decision("D", last, "Between")
    rules = read(tmp_path, *model, vendor=CAMUNDA)
    assert [decide(rules, n=1, name=name) for name in ("ab", "a", None)] == [1, None, None]
    assert {name for name, fact in rules.facts.items() if fact.optional} == {"name"}


def test_a_decision_may_have_the_name_of_its_input(tmp_path):
    assert decide(read(tmp_path, decision("age", "age + 1"), vendor=CAMUNDA), age=1) == 2


def test_a_change_for_an_absent_fact_is_found_where_the_model_tests_for_it(tmp_path):
    def version(name, amount):
        model = given("n", "number"), decision("Twice", "n * 2")
        return read_dmn(write(tmp_path / name, *model, decision("D", f"if Twice = null then {amount} else 0", "Twice")))

    assert lawtest.compare(version("old.dmn", 1), version("new.dmn", 2)).verdict == "different"


@pytest.mark.parametrize(
    ("outcome", "expected"),
    [("Bands.band", "low"), ("rank", 1), ("_42616e6473.rank", 1), ("Pair.a.b", 5), ("c", 6), ("_4f6e65", 7)],
)
def test_an_outcome_is_a_decision_or_an_output(tmp_path, outcome, expected):
    others = decision("Pair", "{a: {b: 5}, c: 6, d: now()}"), decision("One", "7"), decision("Broken", "1 +")
    assert decide(read(tmp_path, decision("Bands", BANDS), *others, outcome=outcome), n=1) == expected


@pytest.mark.parametrize(
    ("outcome", "message"),
    [
        (None, 'several final decisions; choose with --outcome, or "outcome:" in a spec: "A.band", "A.rank", "B.band"'),
        ("A", 'several outputs; choose with --outcome, or "outcome:" in a spec: "A.band", "A.rank"'),
        ("band", '"band" is ambiguous'),
        ("A.bnad", 'did you mean "band"'),
        ("rnak", 'did you mean "rank"'),
    ],
)
def test_an_outcome_that_is_unclear_lists_the_choices(tmp_path, outcome, message):
    assert message in refusal(tmp_path, decision("A", BANDS), decision("B", BANDS), outcome=outcome).problem


@pytest.mark.parametrize(
    ("logic", "line", "message"),
    [
        (table("COLLECT", ["n"], ["1 | 1"]), 3, "the hit policy COLLECT gives a list"),
        (table("FRIST", ["n"], ["1 | 1"]), 3, 'did you mean "FIRST"'),
        (table("PRIORITY", ["n"], ["1 | 1"]), 3, "no output lists its values"),
        (table("FIRST", ["n"], ["1 | 1", "1 | 1 | 1"]), 5, "row 2 has 1 input cell and 2 output cells"),
        (table("FIRST", ["n"], ["1 | 1", ">= 1 and < 3 | 1"]), 5, 'row 2, "n": cannot read `>= 1 and < 3`'),
        (table("FIRST", ["n"], ['"1" | 1']), 4, 'row 1, "n": `"1"` is text, where a number is needed'),
        (table("FIRST", ["n"], ['< date("2026-02-30") | 1']), 4, 'there is no day "2026-02-30"'),
        (table("FIRST", ["n"], ["1 | 1", '2 | "a"']), 5, 'row 2, output: `"a"` is text'),
        (table("FIRST", ["n"], ["1 | [1, 2]"]), 4, "row 1, output: a result that is a list"),
        (table("FIRST", ["n"], ["1 | 3"], [output(allowed="1, 2")]), 4, "3 is not one of the output's allowed values"),
        (text("literalExpression", "n", expressionLanguage="javascript"), 3, 'the expression language "javascript"'),
        (tag("relation"), 3, "a boxed relation is not supported"),
        (tag("description"), 3, "there is no table or expression here"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_defect_or_a_construct_is_refused_at_its_line(tmp_path, logic, line, message):
    error = refusal(tmp_path, given("n", "number"), decision("D", logic))
    assert message in error.problem
    assert error.place == (tmp_path / "model.dmn", line, "D")


@pytest.mark.parametrize(
    ("elements", "message"),
    [
        ([decision("D", "A", "A"), decision("A", "D", "D")], "rests on itself"),
        ([decision("D", "1", "Gone")], "which is not in the file"),
        ([decision("D", "1"), decision("D", "2")], "is already that of the element on line 2"),
        ([decision("D", "f(1)", "f"), knowledge("f", {"n": None}, "f(n)", "f")], "recursion"),
        ([decision("D", "t = null"), given("t", "time")], 'the input "t" is a time'),
        ([decision("D", "t"), given("t", "tList"), item("tList", "number", isCollection="true")], "is a list"),
        ([decision("D", "t"), given("t", "tLoop"), item("tLoop", "tLoop")], "defined by itself"),
        ([decision("D", "t"), given("t", "numbre")], 'did you mean "number"'),
        ([decision("D", "A + 1", "A"), decision("A", "t", type_="number"), given("t", "string")], "is text"),
        ([decision("D", "a != null and a.b > 1")], "a whole context is null"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_model_that_does_not_hold_together_is_refused(tmp_path, elements, message):
    assert message in refusal(tmp_path, *elements, outcome="D").problem


def test_a_long_chain_of_decisions(tmp_path):
    chain = [decision(f"d{n + 1}", f"d{n} + 1", f"d{n}") for n in range(400)]
    assert decide(read(tmp_path, given("d0", "number"), *chain), d0=1) == 401


@pytest.mark.parametrize("result", ["1", '"a"', "true"])
@pytest.mark.parametrize("rows", [[], ["> 1 | null"]])
def test_a_table_that_gives_nothing_compares_with_any_other(tmp_path, result, rows):
    def version(name, rows):
        return write(tmp_path / name, given("n", "number"), decision("D", table("UNIQUE", ["n"], rows)))

    full, void = version("full.dmn", [f"> 1 | {result}"]), version("void.dmn", rows)
    (lost,), (won,) = lawtest.compare(full, void).findings, lawtest.compare(void, full).findings
    assert lost.direction.endswith(" -> no rule applies")
    assert won.direction.split(" -> ") == lost.direction.split(" -> ")[::-1]


def test_a_number_is_not_taken_for_text(tmp_path):
    with pytest.raises(LawtestError, match='"n" is of type text, and 5 is not'):
        decide(read(tmp_path, given("n"), decision("D", "n")), n=5)


def test_a_finding_says_that_an_edit_breaks_the_hit_policy(tmp_path):
    def version(name, test):
        logic = table("UNIQUE", ["n"], [f"{test} | 1", ">= 5 | 2"])
        return write(tmp_path / name, given("n", "number"), decision("D", logic))

    (finding,) = lawtest.compare(version("old.dmn", "< 5"), version("new.dmn", "<= 5")).findings
    assert finding.changes[-1].text.startswith("rows 1 and 2 of new apply together")


def test_lint_shows_each_gap_once_and_those_among_named_texts_first(tmp_path, capsys):
    rows = ['"a" | < 10 | 1 | 2', '"a" | >= 20 | 1 | 2', '"b" | < 20 | 3 | 4']
    logic = table("UNIQUE", ["kind", "n"], rows, [output("x"), output("y")])
    assert main(["lint", str(write(tmp_path / "m.dmn", decision("D", logic))), "--json"]) == 1
    gaps = [(x["subject"], x["example"]["kind"]) for x in json.loads(capsys.readouterr().out)]
    assert [*sorted(gaps[:2]), *gaps[2:]] == [("D", "a"), ("D", "b"), ("D", "other")]


def test_lint_keeps_what_it_found_before_it_was_stuck(tmp_path):
    logic = table("UNIQUE", ["n", "2 ** n"], ["> 5 | - | 1", "< 0 | < 0 | 2"])
    remarks = table_remarks(read(tmp_path, given("n", "number"), decision("D", logic)))
    assert (remarks[0].kind, remarks[-1].kind) == ("gap", "undecided")


def test_the_gate_says_what_its_proofs_cover_and_watches_each_listed_output(pytester):
    def version(name, rows):
        logic = table("FIRST", ["n"], rows, [output("band"), output("rank")])
        write(pytester.path / name, given("n", "number"), decision("D", logic))

    version("a.dmn", ['< 10 | "low" | 1', '>= 10 | "high" | 2'])
    version("b.dmn", ['< 10 | "low" | 1', '- | "high" | 2'])
    versions = {x + y: {"rules": f"{x}.dmn", "outcome": y} for x in "ab" for y in ("band", "rank")}
    comparisons = [{"old": "aband", "new": "bband", "expect": "equivalent"}]
    pytester.makefile(".yaml", provision=json.dumps({"versions": versions, "comparisons": comparisons}))
    pytester.makeini("[pytest]")
    approved = pytester.runpytest("--lawtest", "--snapshot-update")
    assert approved.ret == 0
    approved.stdout.fnmatch_lines(["*the proofs cover only cases in which every fact is present."])
    version("b.dmn", ['< 10 | "low" | 1', '- | "high" | 3'])
    pytester.runpytest("--lawtest").assert_outcomes(passed=4, failed=1)
