import pytest

from lawtest.errors import LawtestError
from lawtest.solar.abox import ABox
from lawtest.solar.consistency import find_flaws
from lawtest.solar.inference import infer
from lawtest.solar.program import load_tbox
from tests.solar.support import GRANT_TBOX, SARA, abox, inferred, needs_sara, program, run

WORDS = "p q n:Thing,integer d:Thing,date kind!:Thing,string"


@pytest.mark.parametrize(
    ("rules", "problem"),
    [
        (["a(X) <- p(X) and not b(X)", "b(X) <- c(X)", "c(X) <- a(X)"], "through negation: a -> b -> c -> a"),
        (["q(X) <- p(X) and not q(X)"], '"q" depends on itself through negation: q -> q'),
        (["n(X, 1) <- p(X) and sum(A, n(_, A)) < 3"], "through an aggregate"),
        (["a(X) <- a(X)"], "concluded only from itself"),
        (["a(X) <- kinds(X, _)"], 'unknown property "kinds"; did you mean "kind"?'),
        (["a(X) <- p(X, X)"], '"p" takes 1 argument(s), not 2'),
        (["a(Y) <- p(X)"], 'nothing gives "Y" a value'),
        (["a(X) <- p(X) and not n(X, A)"], 'nothing gives "A" a value'),
        (["a(X) <- n(X, A) and A > B"], 'nothing gives "B" a value'),
        (["a(X) <- p(X) and sum(B, n(X, _)) > 1"], 'nothing gives "B" a value'),
        (["a(_) <- p(X)"], "cannot hold `_`"),
        (["a(X) <- d(X, D) and D > 2017"], "compares date with number"),
        (["a(X) <- n(X, A) and d(X, A)"], 'argument 2 of "d" is date, but is given number'),
        (["a(X) <- p(X)", "a(A) <- n(_, A)"], 'argument 1 of "a" is text'),
        (["a(X) <- p(X) and X < 'm'"], "not text"),
        (["a(X) <- n(X, A) and A / 2 > 1"], "do not divide"),
        (["a(X) <- n(X, A) and yaer(A) > 1"], 'did you mean "year"?'),
        (["a(X) <- p(X) and"], "cannot read"),
        (["a(X) <- X.y"], "is not a property"),
        (["a(X) <- " + "not " * 50 + "p(X)"], "nested deeper"),
        (["a(X) <- " + " and ".join(["(p(X) or q(X))"] * 30)], "more than 64 alternatives"),
        ([{"then": "a(X)", "when": "p(X)", "overrides": ["r9"]}], 'unknown rule "r9"'),
        ([{"then": "a(X)", "when": "p(X)", "overrides": [f"r{n}"]} for n in (2, 1)], "circle: r1 > r2 > r1"),
        (["a(X) <- p(X)", {"id": "r1", "then": "a(X)", "when": "q(X)"}], 'two rules have the id "r1"'),
    ],
)
def test_bad_rule(rules, problem):
    with pytest.raises(LawtestError) as caught:
        program(WORDS, *rules)
    assert problem in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("income(P, I)", "incme(P, I)", 'tbox.yaml:9: in "entitled": unknown property "incme"; did you mean "income"?'),
        ("cite:", "cites:", 'tbox.yaml:10: unknown key "cites"; did you mean "cite"?'),
        ("[Person, decimal]", "[Person, decimel]", 'tbox.yaml:4: in "income": unknown class or datatype "decimel"'),
        ("name: tenant", "name: age", 'tbox.yaml:5: in "age": the name "age" is already taken'),
        ("{name: Person}", "{name: Person, parent: Person}", 'the class "Person" is beneath itself'),
        ('requires: "age(P, _)", ', "", 'tbox.yaml:7: "contracts": a contract has either'),
        ("name: tenant", "name: tenant, type: object", "make its type unary, not object"),
    ],
)
def test_an_error_in_a_file_gives_its_line(tmp_path, old, new, problem):
    (tmp_path / "tbox.yaml").write_text(GRANT_TBOX.replace(old, new))
    with pytest.raises(LawtestError) as caught:
        load_tbox(tmp_path / "tbox.yaml")
    assert problem in str(caught.value)


@needs_sara
def test_the_published_tbox_loads_and_each_of_its_rules_fires():
    tbox = load_tbox(SARA / "published-tbox.json")
    facts = "isMarriedIndividual(a); isMarriedIndividual(b); filesJointReturn(b); isUnmarriedIndividual(c)"
    assert inferred(tbox, facts) == {"IsTaxedAsMarriedFilingSeparately(a)", "IsTaxedAsUnmarriedIndividual(c)"}
    work = abox("isService(s); performedFor(s, navy); isService(t); performedFor(t, shop)").assertions
    (step,) = infer(tbox, ABox(work, {"navy": "USGovernment", "shop": "Employer"})).trace()
    assert (str(step.fact), step.rule.cite) == ("IsNotEmployment(s)", "section 3306(c)(6)")
    assert len(run(tbox, "isBlind(a); isNotBlind(a)").breaches) == 1
    assert find_flaws(tbox) == []


NEVER = "never fires"
APART = [{"when": "p(X)", "excludes": "q(X)"}]


@pytest.mark.parametrize(
    ("rules", "contracts", "flaws"),
    [
        (["a(X) <- n(X, A) and A < 16 and A > 18"], [], [(NEVER, "r1")]),
        (["a(X) <- n(X, A) and 17 < A < 18"], [], [(NEVER, "r1")]),
        (["a(X) <- n(X, A) and n(X, B) and A < 16 and B > 18"], [], []),
        (["a(X) <- p(X) and not p(X) or q(X)"], [], []),
        (
            ["a(X) <- p(X) and least(A, n(X, A)) > 1 or p(X) and least(A, n(X, A)) < 2", "b(X) <- p(X) and not a(X)"],
            [],
            [],
        ),
        (["a(X) <- n(X, 1) and not n(X, _)"], [], [(NEVER, "r1")]),
        (["a(X) <- kind(X, 'a') and kind(X, 'b')"], [], [(NEVER, "r1")]),
        (["a(X) <- p(X) and q(X)"], APART, [(NEVER, "r1")]),
        (["a(X) <- p(X) and not q(X)"], [{"when": "p(X)", "requires": "q(X)"}], [(NEVER, "r1")]),
        (["a(X, A) <- n(X, A) and A > 9", "b(X) <- a(X, A) and A < 5"], [], [(NEVER, "r2")]),
        (["a(X) <- p(X)", "b(X) <- p(X) and not a(X)"], [], [(NEVER, "r2")]),
        (["a(X) <- p(X) and q(X)", {"then": "b(X)", "when": "p(X)", "overrides": ["r1"]}], [], [(NEVER, "r1")]),
        (["p(X) <- n(X, A) and A >= 18", "q(X) <- n(X, 18)"], APART, [("contradiction", "r1", "r2")]),
        (["kind(X, 'a') <- p(X)", "kind(X, 'b') <- q(X)"], [], [("contradiction", "r1", "r2")]),
        (["kind(X, 'a') <- p(X)", "kind(X, 'b') <- q(X)"], APART, []),
        (["kind(X, 'a') <- p(X)", "kind(X, 'a') <- q(X)"], [], []),
        (["kind(X, 'a') <- p(X)", {"then": "kind(X, 'b')", "when": "q(X)", "overrides": ["r1"]}], [], []),
        (["kind(X, 'a') <- p(X) and sum(A, n(X, A)) > 5", "kind(Y, 'b') <- p(Y) and sum(B, n(Y, B)) <= 5"], [], []),
    ],
)
def test_flaws(rules, contracts, flaws):
    found = find_flaws(program(WORDS, *rules, contracts=contracts))
    assert [(flaw.kind, *flaw.rules) for flaw in found] == flaws
