"""The one real run of Stage I, against the same law as formalized in rules."""

from fractions import Fraction
from random import Random

import lawtest
from lawtest.cli.main import main
from lawtest.solar.knowledge import apply, load_knowledge
from tests.solar.support import ROOT, abox

BUILT = ROOT / "provisions" / "housing-grant-solar"
FLAGS = {
    "Applied in time": "applied_in_time",
    "Resident": "resident",
    "Owns another home": "owns_another_home",
    "Convicted of benefit fraud": "convicted_of_benefit_fraud",
}


def test_the_run_replays_offline_into_the_files_that_are_shipped(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert main(["solar", "build", str(BUILT), "--out", str(tmp_path)]) == 0
    for name in "tbox.yaml", "interpreter.py":
        assert (tmp_path / name).read_text() == (BUILT / name).read_text()


def test_what_was_built_agrees_with_the_rules_of_the_same_text():
    knowledge, rules = load_knowledge(BUILT), lawtest.load(ROOT / "provisions" / "housing-grant" / "2026.yaml")
    random, amounts = Random(1), set()
    for _ in range(120):
        flags = {label: random.random() < chance for label, chance in zip(FLAGS, (0.9, 0.9, 0.1, 0.1), strict=True)}
        age, tenure = random.choice((15, 16, 17, 60)), random.choice(("owner", "tenant"))
        income = random.choice((1, 8000, 12000, 16000, 20000, 24000)) + random.choice((-1, 0, 1))
        stated = [f"{FLAGS[label]}(p)" for label, holds in flags.items() if holds]
        stated += ["Person(p)", f"age(p, {age})", "owns_home(p)" if tenure == "owner" else "tenant(p)"]
        stated += ["has_income(p, job)", f"yearly_amount(job, {income})"]
        amount = apply(knowledge, abox("; ".join(stated)), "p", None).amount
        assert (
            Fraction(amount)
            == lawtest.evaluate(rules, flags | {"age": age, "income": income, "tenure": tenure}).outcome
        )
        amounts.add(amount)
    assert len(amounts) > 5
