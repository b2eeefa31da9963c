import itertools
import random

import pytest

from lawtest.compare import terms as t
from lawtest.compare.overlaps import may_overlap
from lawtest.compare.valuation import Valuation

X, K, P = t.var("x", "number"), t.var("k", "text"), t.var("p")
CASES = [
    Valuation({X: x, K: k, P: p}) for x, k, p in itertools.product([n / 2 for n in range(-1, 6)], "abcd", (False, True))
]


def literal(rng):
    atoms = t.bound(X, rng.randrange(3), rng.random() < 0.5), t.among(K, rng.sample("abc", rng.randint(1, 2))), P
    return t.signed(rng.choice(atoms), rng.random() < 0.5)


@pytest.mark.parametrize("seed", range(5))
def test_no_row_that_overlaps_is_left_out_and_of_two_plain_cells_no_other_is_kept(seed):
    rng = random.Random(seed)
    for _ in range(200):
        size, count = rng.choice([(1, 2), (3, 2), (4, 5)])
        tests = [t.and_(*(literal(rng) for _ in range(size))) for _ in range(count)]
        pairs = itertools.combinations(tests, 2)
        overlapping = {test for pair in pairs if any(all(map(case, pair)) for case in CASES) for test in pair}
        assert overlapping <= set(may_overlap(tests))
        assert size > 1 or overlapping == set(may_overlap(tests))
