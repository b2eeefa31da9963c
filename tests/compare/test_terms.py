import weakref

from lawtest.compare import terms as t
from lawtest.compare.terms import core
from lawtest.compare.valuation import Valuation


def test_a_sweep_forgets_unused_terms_and_keeps_the_others_unique(monkeypatch):
    def build(name):
        return t.or_(t.and_(t.var(name), t.bound(t.var("n", "integer"), 3)), t.var("other"))

    kept, dropped = build("kept"), weakref.ref(build("dropped"))
    monkeypatch.setattr(core, "_room", 0)
    t.var("one that is new")
    assert dropped() is None
    assert build("kept") is kept


def test_a_term_far_deeper_than_the_stack_has_a_value():
    n = t.var("n", "integer")
    term = t.const(-1)
    for row in range(5_000):
        term = t.ite(t.equal(n, t.const(row)), t.const(2 * row), term)
    assert [Valuation({n: value})(term) for value in (0, 77, 4_999, 5_000)] == [0, 154, 9_998, -1]
