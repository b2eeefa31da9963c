import random
from collections import Counter
from fractions import Fraction

import pytest

from lawtest import LawtestError, api
from lawtest.compare.population import impact
from tests import formulas
from tests.compare.test_formulas import changes, versions
from tests.trees import read


@pytest.mark.parametrize("seed", range(30))
def test_counts_cost_and_worst_rows_agree_with_brute_force(tmp_path, seed):
    old, new = versions(seed)
    rng = random.Random(seed)
    rows = [(*row, rng.randint(1, 9)) for row in rng.choices(changes(old, new), k=150) if row[2:] != (None, None)]
    lines = [[*formulas.FACTS, "weight"], *([*case.values(), weight / 2] for case, *_, weight in rows)]
    (tmp_path / "p.csv").write_text("\n".join(",".join(map(str, line)) for line in lines))
    found = impact(api.pair(read(old), read(new)), tmp_path / "p.csv")
    assert +Counter(found.rows) == Counter(name or "stay" for _, name, *_ in rows)
    for name, total in found.weights.items():
        assert total == sum(Fraction(row[-1], 2) for row in rows if (row[1] or "stay") == name)
    moved = [(after - before, weight) for _, name, before, after, weight in rows if name in ("gain", "loss")]
    if found.cost is not None:
        assert found.cost == sum(change * Fraction(weight, 2) for change, weight in moved)
    assert [hit.new - hit.old for hit in found.worst] == sorted(change for change, _ in moved if change < 0)[:5]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("tenant,rent\nno,\nyes,100", None),
        ("tenant,rent\nno,\nyes,", r'p.csv:3: the outcome depends on "rent"'),
        ("tenant,rnet\nno,1", r'no column for "rent"; did you mean "rnet"'),
        ("tenant,rent\nyes,-1", r"p.csv:2: .*below its minimum"),
        ("tenant;rent\nyes;1.234", r"p.csv:2: .*ambiguous"),
        ("tenant,rent,weight\nyes,1,", r"p.csv:2: a weight"),
        ("tenant,rent\n", "no rows"),
        ("id,tenant,rent\na,yes,100\nTotal,no,100", "p.csv:3: .*row of totals"),
    ],
)
def test_blank_and_bad_cells(tmp_path, table, message):
    facts = {"tenant": "boolean", "rent": {"type": "number", "min": "0"}}
    old, new = (read({"facts": facts, "outcome": {"value": f"rent * {n} if tenant else 0"}}) for n in (1, 2))
    (tmp_path / "p.csv").write_text(table)
    if message is None:
        assert impact(api.pair(old, new), tmp_path / "p.csv").cost == 100
    else:
        with pytest.raises(LawtestError, match=message):
            impact(api.pair(old, new), tmp_path / "p.csv")


@pytest.mark.parametrize("source", ["a * b", "a / (b + 1)", "floor(a * a * a / 7) + b", "a * 1000000 * b + 1 / 3"])
def test_numbers_too_large_for_machine_integers_stay_exact(tmp_path, source):
    rng = random.Random(source)
    rows = [[Fraction(rng.randrange(10 ** rng.randint(1, 13)), rng.choice([1, 100])) for _ in "ab"] for _ in range(50)]
    (tmp_path / "p.csv").write_text("\n".join(["a,b", *(f"{a},{b}" for a, b in rows)]))
    old, new = (read({"facts": {"a": "number", "b": "number"}, "outcome": {"value": value}}) for value in ("0", source))
    total = sum(formulas.run(source, {"a": a, "b": b}) for a, b in rows)
    assert impact(api.pair(old, new), tmp_path / "p.csv").cost == total
