"""The housing grant's recorded, model-written drafts, against the law written out here."""

import random
from fractions import Fraction

import pytest

import lawtest
from lawtest.drafting.formalization import formalize
from lawtest.drafting.vocabulary import Vocabulary
from lawtest.llm.client import Client
from lawtest.llm.settings import Settings
from lawtest.provision.readings import provision_at

NEEDED, BARRING = ["Applied in time", "Resident"], ["Owns another home", "Convicted of benefit fraud"]


@pytest.mark.parametrize("sample", [1, 2])
def test_a_recorded_draft_replays_and_pays_what_the_text_says(pytestconfig, sample):
    provision = provision_at(pytestconfig.rootpath / "provisions" / "housing-grant")
    asked = provision.text("2026"), provision.spec.consequence, Vocabulary.of(provision.rules("2026"))
    with Client(Settings(root=pytestconfig.rootpath)) as client:
        rules = formalize(client, "manual/blind-claude", *asked, sample).rules
    rng = random.Random(sample)
    for _ in range(100):
        facts = {name: (rng.random() < 0.9) == (name in NEEDED) for name in NEEDED + BARRING}
        tenure, ceiling = rng.choice([("owner", 20000), ("tenant", 24000)])
        age, income = rng.choice([15, 16, 40]), rng.choice([ceiling, ceiling + 1, rng.randrange(ceiling)])
        entitled = all(facts[name] == (name in NEEDED) for name in facts) and age >= 16 and income <= ceiling
        due = 3600 - Fraction(max(0, income - ceiling + 12000), 4) if entitled else 0
        assert lawtest.evaluate(rules, facts | {"age": age, "income": income, "tenure": tenure}).outcome == due
