import random

from lawtest.errors import Place
from lawtest.rules.cases import read_facts, spell_facts

WORDS = "not", "nothing", "else", "·", "=", "", "é", '"', "Carer", "\n"


def test_an_example_reads_back_whatever_its_words():
    rng = random.Random(0)

    def text():
        return " ".join(rng.choices(WORDS, k=rng.randint(1, 4)))

    for _ in range(2000):
        facts = {text(): rng.choice([True, False, text()]) for _ in range(3)}
        assert read_facts(spell_facts(facts), Place()).values == facts
