title: Childcare subsidy
consequence: The monthly amount of the childcare subsidy
note: An invented law in DMN, model-written. The amendment widens the low band, and cuts one rate.
versions:
  "2025": 2025.dmn
  "2026": 2026.dmn
comparisons:
  - old: "2025"
    new: "2026"
    gains: 30000 <= income < 32000
    losses: care == "after school"
cases:
  - name: single parent at the edge
    facts: {income: 31000, children: 2, hours: 100, care: nursery, single: true}
    expect: {"2025": 450, "2026": 875}
