title: Free school meals
consequence: The pupil is entitled to free school meals
note: An invented law in JsonLogic, model-written. The amendment raises the income limit, and drops one benefit.
facts:
  age: {type: integer, min: 0}
  householdSize: {type: integer, min: 1}
  income: {type: number, min: 0}
versions:
  "2025": 2025.json
  "2026": 2026.json
comparisons:
  - old: "2025"
    new: "2026"
    gains: income <= 7800 * householdSize
    losses: benefit == "asylum support"
cases:
  - name: asylum support
    facts: {enrolled: true, age: 9, benefit: asylum support, income: 25000, householdSize: 3}
    expect: {"2025": true, "2026": false}
