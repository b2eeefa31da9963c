title: Income tax schedule
consequence: The income tax due for the year
note: An invented law, model-written. The amendment cuts the lowest rate from 15% to 12% and raises the top rate to 45%.
versions:
  "2025": {rules: 2025.yaml}
  "2026": {rules: 2026.yaml}
comparisons:
  - old: "2025"
    new: "2026"
    gains: income > 175000 # a gain is a rise in the outcome, here in the tax
cases:
  - name: nurse
    facts: {income: 42000, status: single, children: 1}
    expect: {"2025": 4150, "2026": 3400}
  - name: surgeons
    facts: {income: 324000, status: joint, children: 2}
    expect: {"2025": 95900, "2026": 99400}
properties:
  - name: work pays
    never_decreases:
      value: income - outcome
      with: income
  - name: a child never raises the tax
    never_increases:
      value: outcome
      with: children
