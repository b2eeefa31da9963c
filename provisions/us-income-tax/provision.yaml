title: US income tax, as abridged in SARA
consequence: The tax that a person owes for a year
note: >-
  The TBox, interpreter and cases are model-written, and no lawyer has checked them. The statute is the abridged one of
  the SARA dataset (Holzenberger, Blair-Stanek and Van Durme), which is not included, and is not the law in force.
solar:
  cases: cases.jsonl
  methods: [facts, solar]
  models: [manual/blind-claude]
  tolerance: 10%
  min_accuracy:
    facts: 100%
    solar: 95%
