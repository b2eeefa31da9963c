title: Heating allowance
consequence: The applicant is entitled to the heating allowance
note: An invented law, model-written. Its own words are the same in both years; it changes through the law on residence.
versions:
  "2024": {rules: 2024.yaml}
  "2026": {rules: 2026.yaml}
comparisons:
  - {old: "2024", new: "2026"}
cases:
  - name: Dunmarrow pensioner
    facts: {age: 80, district: Dunmarrow, settled_on: 1990-05-01}
    expect: {"2024": true, "2026": false}
properties:
  - name: the young can qualify
    possible: outcome and age < 30
