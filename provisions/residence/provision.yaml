title: Residence in the Highlands
consequence: The person is a resident of the Highlands
note: An invented law, model-written. The heating allowance uses it.
versions:
  "2024": {rules: 2024.yaml}
  "2026": {rules: 2026.yaml}
comparisons:
  - old: "2024"
    new: "2026"
    losses: district == "Dunmarrow"
